source: faults.cu
kernel: twice
defines: {BROKEN: mode == 11}
sizes: {n: 10000}
params:
  mode: {from: 0, to: 12}
launch:
  block: "mode == 12 ? 2048 : 64"
  grid: ceil_div(n, 64)
args:
  - {name: out, type: float, count: n, role: out}
  - {name: in, type: float, count: n, init: 1.5}
  - {name: n, type: int32, value: n}
  - {name: mode, type: int32, value: mode}
