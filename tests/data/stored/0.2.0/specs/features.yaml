name: features
source: features.cu
compiler: nvcc
sizes: {n: [4096]}
params: {block: [128, 256]}
default: {block: 256}
launch:
  - {fill: sums, value: (1 << 32) + 2}
  - kernel: advance
    repeat: 3
    swap: [now, next]
    block: block
    grid: ceil_div(n, block)
    shared: 65536
    args: [next, now, n, i]
  - kernel: add_up
    cooperative: true
    block: block
    grid: min(resident_blocks, ceil_div(n, block))
    args: [sums, now, n, 1]
args:
  - {name: now, type: int32, count: n, init: random, role: inout}
  - {name: next, type: int32, count: n, role: scratch}
  - {name: sums, type: uint64, count: 3, role: out}
  - {name: n, type: int32, value: n}
symbols:
  - {name: offset, type: int32, value: 5}
  - {name: taps, type: int32, count: 4, init: iota}
