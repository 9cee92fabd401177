# Which 2-D block and tile?
name: suite/stencil
source: ../kernels/stencil.cu
kernel: stencil<{columns}, {rows}>
sizes:
  - {w: 512, h: 512}
  - {w: 1920, h: 1080}
  - {w: 8192, h: 8192}
bytes: 8 * w * h
params:
  bx: [16, 32, 64, 128, 256]
  by: [1, 2, 4, 8, 16]
  columns: [1, 2, 4]  # a thread
  rows: [1, 2, 4, 8]
  waves: [0, 4]       # of resident blocks; 0 covers the image in one pass
default: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
constraints:
  - 64 <= bx * by <= 512
launch:
  block: [bx, by]
  grid:
    - ceil_div(w, bx * columns)
    - "min(ceil_div(h, by * rows), waves ? ceil_div(waves * resident_blocks, ceil_div(w, bx * columns)) : 65535)"
reference: {kernel: stencil_reference, block: 256, grid: "ceil_div(w * h, 256)"}
args:
  - {name: out, type: float, count: w * h, role: out, tolerance: {rel: 1e-6}}
  - {name: in, type: float, count: w * h, init: random}
  - {name: w, type: int32, value: w}
  - {name: h, type: int32, value: h}
