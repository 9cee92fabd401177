# How many work-items and work-groups?
name: suite/saxpy
source: ../../kernels/opencl/saxpy.cl
defines: {ITEMS: items}
sizes:
  n: [1 << 12, 1 << 16, 1 << 20]
bytes: 12 * n
params:
  block: [64, 128, 256]
  items: [1, 4, 16]   # a work-item
  waves: [0, 8, 64]   # work-groups a compute unit; 0 covers n in one pass
default: {block: 256, items: 1, waves: 0}
launch:
  block: block
  grid: "min(waves ? waves * resident_blocks : n, ceil_div(n, block * items))"
reference: {kernel: saxpy_reference, block: 64, grid: "ceil_div(n, 64)"}
args:
  - {name: y, type: float, count: n, init: random, role: inout, tolerance: {rel: 1e-6}}
  - {name: x, type: float, count: n, init: random}
  - {name: a, type: float, value: 0.5}
  - {name: n, type: int32, value: n}
