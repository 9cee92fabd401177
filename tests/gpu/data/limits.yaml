source: limits.cu
kernel: "hold<{kind == registers || kind == spills ? 100 : 1}>"
options: ["--maxrregcount={kind == spills ? 32 : 255}"]
sizes: {n: 1 << 22}
params:
  kind: [warps, blocks, shared_memory, registers, spills]
launch:
  block: "kind == blocks ? 32 : 256"
  grid: "ceil_div(n, kind == blocks ? 32 : 256)"
  shared: "kind == shared_memory ? max_shared_bytes : 0"
args:
  - {name: out, type: float, count: n, role: out, expect: 4}
  - {name: in, type: float, count: "max(n, 100)", init: 2}
  - {name: n, type: int32, value: n}
