source: steps.cu
sizes: {n: 1 << 16}
params:
  items: [4]
launch:
  - {fill: b, value: -1}
  - {kernel: add, block: 128, grid: resident_blocks, args: [b, a, n, i], repeat: 3, swap: [a, b], cooperative: true}
  - {kernel: "tally<{items}>", block: 128, grid: "ceil_div(n, 128 * items)", args: [a, n]}
symbols:
  - {name: increment, type: int32, value: 5}
  - {name: total, type: uint64, count: 1, init: 0, role: inout, expect: n}
args:
  - {name: a, type: int32, count: n, init: {kernel: count_up}, role: scratch}
  - {name: b, type: int32, count: n, role: scratch}
  - {name: n, type: int32, value: n}
