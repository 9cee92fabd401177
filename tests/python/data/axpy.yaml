source: calls.cu
kernel: axpy<{items}>
sizes: {n: 4096}
params:
  items: [1, 4]
  block: [32, 128]
default: {items: 1, block: 32}
launch: {block: block, grid: "ceil_div(n, block * items)"}
args:
  - {name: y, type: float, count: n, init: random, role: inout}
  - {name: x, type: float, count: n, init: random}
  - {name: a, type: float, value: 2}
  - {name: n, type: int32, value: n}
