# Every candidate is the same launch.
source: faults.cu
kernel: twice
sizes: {n: [1 << 12, 1 << 22]}
params:
  twin: {from: 1, to: 30}
default: {twin: 17}
launch: {block: 256, grid: "ceil_div(n, 256) + 0 * twin"}
args:
  - {name: out, type: float, count: n, role: out}
  - {name: in, type: float, count: n, init: random}
  - {name: n, type: int32, value: n}
  - {name: mode, type: int32, value: 0}
