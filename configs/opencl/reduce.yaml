# How much of a sum should each work-item take?
name: suite/reduce
source: ../../kernels/opencl/reduce.cl
defines: {ITEMS: items}
sizes:
  n: [1 << 12, 1 << 16, 1 << 20]
bytes: 4 * n
params:
  block: [32, 96, 256]
  items: [1, 4, 64]   # a work-item
  waves: [0, 1, 16]   # work-groups a compute unit; 0 covers n in one pass
default: {block: 256, items: 1, waves: 0}
launch:
  block: block
  grid: "min(waves ? waves * resident_blocks : n, ceil_div(n, block * items))"
reference: {kernel: reduce_reference, block: 1, grid: 1, args: [total, x, n]}
args:
  - {name: total, type: uint32, count: 1, init: 0, role: inout}
  - {name: x, type: uint32, count: n, init: random}
  - {name: n, type: int32, value: n}
  - {name: sums, type: uint32, count: block, role: local}
