# How many threads and blocks?
name: suite/saxpy
source: ../kernels/saxpy.cu
kernel: saxpy<{items}>
sizes:
  n: {from: 1 << 10, to: 1 << 28}
bytes: 12 * n
params:
  block: [32, 64, 128, 256, 512, 768, 1024]
  items: [1, 2, 4, 8]  # a thread
  waves: [0, 1, 2, 8]  # of resident blocks; 0 covers n in one pass
default: {block: 256, items: 1, waves: 0}
launch:
  block: block
  grid: "min(waves ? waves * resident_blocks : n, ceil_div(n, block * items))"
reference: {kernel: saxpy_reference, block: 256, grid: "ceil_div(n, 256)"}
args:
  - {name: y, type: float, count: n, init: random, role: inout, tolerance: {rel: 1e-6}}
  - {name: x, type: float, count: n, init: random}
  - {name: a, type: float, value: 0.5}
  - {name: n, type: int32, value: n}
