source: staged.cu
sizes: {n: 64}
exact: [n]
params:
  kib: [1, 100, 227]
launch: {block: 32, grid: n / 32, shared: kib << 10}
args:
  - {name: out, type: float, count: n, role: out, expect: 7}
  - {name: in, type: int32, count: n, init: iota}
  - {name: half, type: half, count: n, init: {random: [-2.5, -2.5]}}
  - {name: n, type: int32, value: n}
