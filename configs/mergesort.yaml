# How do I sort with no barrier across blocks? With a launch for each pass, tuned as a whole: a larger first
# tile is slower to sort, but may save a pass.
name: suite/mergesort
source: ../kernels/mergesort.cu
sizes:
  n: [30_000_000, 150_000_000]
params:
  sort_block: [256, 512, 1024]
  merge_block: [128, 256, 512]
  items: [7, 11, 15, 19, 23, 31]
default: {sort_block: 256, merge_block: 256, items: 7}
constraints:
  - merge_block <= sort_block # a run is a whole number of the merge's tiles
  - 4 * sort_block * items <= max_shared_bytes
  - n <= 1 << 30 # indices are 32-bit
launch:
  - name: sort
    kernel: sort_tiles<{sort_block}, {items}>
    block: sort_block
    grid: ceil_div(n, sort_block * items)
    shared: 4 * sort_block * items
    args: [keys, n]
  - repeat: ceil_log2(sort.grid)
    swap: [keys, spare]
    steps:
      - kernel: find_splits
        block: 64
        grid: ceil_div(n, 64 * merge_block * items)
        args: [splits, keys, n, merge_block * items, (sort_block / merge_block) << i]
      - kernel: merge_tiles<{merge_block}, {items}>
        block: merge_block
        grid: ceil_div(n, merge_block * items)
        shared: 4 * merge_block * items
        args: [spare, keys, splits, n, (sort_block / merge_block) << i]
args:
  - name: keys
    type: uint32
    count: n
    role: inout
    init: {kernel: make_keys<true>}
    expect: {kernel: make_keys<false>}
  - {name: spare, type: uint32, count: n, role: scratch}
  - {name: splits, type: int32, count: "ceil_div(n, merge_block * items)", role: scratch}
  - {name: n, type: int32, value: n}
