source: paced.cu
kernel: paced
sizes: {n: 1000}
params:
  block: [32, 64, 128]
default: {block: 128}
launch: {block: block, grid: "ceil_div(n, block)"}
args:
  - {name: out, type: int32, count: n, role: out}
  - {name: in, type: int32, count: n, init: random}
  - {name: n, type: int32, value: n}
  - {name: ns, type: int32, value: "block == 64 ? 5000 : 100 * block + 4000"}
