# Constant memory, macros, a size that reaches the compiler, and a vector argument.
name: real/convolution
source: convolution.cu
kernel: convolve
defines: {RADIUS: radius, BLOCK_X: bx, BLOCK_Y: by}
sizes:
  - {w: 1920, h: 1080, radius: 3}
params:
  bx: [16, 32, 64]
  by: [4, 8, 16]
default: {bx: 16, by: 16}
launch:
  block: [bx, by]
  grid: [ceil_div(w, bx), ceil_div(h, by)]
  args: [out, in, size]
reference:
  kernel: convolve_reference
  block: 256
  grid: ceil_div(w * h, 256)
args:
  - {name: out, type: float, count: w * h, role: out}
  - {name: in, type: float, count: w * h, init: random}
  - {name: size, type: int2, value: [w, h]}
  - {name: weights, type: float, count: (2 * radius + 1) * (2 * radius + 1), init: {random: [-1, 1]}}
symbols:
  - {name: filter, type: float, count: (2 * radius + 1) * (2 * radius + 1), init: {copy: weights}}
