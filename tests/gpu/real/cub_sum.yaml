# CUB's headers with no flags, named values in a template's arguments, a fill step, and a step's own source.
name: real/cub_sum
source: cub_sum.cu
kernel: tile_sum<{block}, 8, cub::BLOCK_REDUCE_{algorithm}>
sizes:
  n: [1 << 22]
params:
  block: [128, 512]
  algorithm: [RAKING, WARP_REDUCTIONS]
default: {block: 128, algorithm: WARP_REDUCTIONS}
launch:
  - {fill: total, value: 0}
  - {block: block, grid: "ceil_div(n, block * 8)"}
reference:
  - {fill: total, value: 0}
  - {source: cub_sum_reference.cu, kernel: sum_reference, block: 1024, grid: 1}
args:
  - {name: total, type: unsigned, count: 1, role: out}
  - {name: x, type: unsigned, count: n, init: random}
  - {name: n, type: int, value: n}
