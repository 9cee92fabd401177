# A cooperative launch, which must fit the device at once, and a reference with repeat and swap.
name: real/diffusion
source: diffusion.cu
kernel: diffuse
sizes:
  n: [1 << 20]
params:
  block: [128, 256, 1024]
  share: [1, 2, 4] # the grid is this fraction of the blocks that fit
default: {block: 256, share: 1}
launch:
  cooperative: true
  block: block
  grid: ceil_div(resident_blocks, share)
  args: [heat, spare, n, 8]
reference:
  kernel: diffuse_reference
  repeat: 8
  swap: [heat, spare]
  block: 256
  grid: ceil_div(n, 256)
  args: [spare, heat, n]
args:
  - {name: heat, type: float, count: n, init: random, role: inout}
  - {name: spare, type: float, count: n, role: scratch}
  - {name: n, type: int, value: n}
