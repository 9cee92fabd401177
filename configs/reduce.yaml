# Why is my sum slow, or wrong?
name: suite/reduce
source: ../kernels/reduce.cu
kernel: sum_blocks<{loads}, {method == atomic}>
sizes:
  n: {from: 1 << 10, to: 1 << 28}
bytes: 4 * n
params:
  method: [one_block, two_stage, atomic]
  block: [64, 128, 256, 512, 1024]
  loads: [1, 2, 4, 8]   # of 16 bytes, in flight in each thread
  waves: [1, 2, 4, 16]  # of resident blocks
default: {method: two_stage, block: 256, loads: 1, waves: 1}
constraints:
  - method != one_block || waves == 1
  - method != one_block || n <= 1 << 20 || block == 1024  # the others only take long to lose
launch:
  - {repeat: method == one_block, block: block, grid: 1, args: [total, x, n]}
  - repeat: method == two_stage
    steps:
      - name: partials
        block: block
        grid: min(waves * resident_blocks, ceil_div(n, 4 * block * loads))
        args: [partial, x, n]
      - {block: block, grid: 1, args: [total, partial, partials.grid]}
  - repeat: method == atomic
    steps:
      - {fill: total, value: 0}  # part of the price of atomics, so it is timed
      - block: block
        grid: min(waves * resident_blocks, ceil_div(n, 4 * block * loads))
        args: [total, x, n]
reference: {kernel: sum_reference, block: 1024, grid: 1, args: [total, x, n]}
args:
  - {name: total, type: float, count: 1, role: out}
  - {name: partial, type: float, count: partials.grid, role: scratch}
  - {name: x, type: float, count: n, init: random}
  - {name: n, type: int32, value: n}
