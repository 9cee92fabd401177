format: tuner-export
version: 1
kernels:
- name: suite/mergesort
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 30000000}
    pinned: false
    speedup: 1.366
    ties: 0
    best:
      params: {sort_block: 1024, merge_block: 256, items: 31}
      grid: [946, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 21
      time_ms: 1.342592
      time_low_ms: 1.33296
      time_high_ms: 1.344416
      occupancy: 0.5
      achieved_occupancy: 0.493
      sm_imbalance: 0.075
      waves: 7.167
      limited_by: registers shared_memory
      registers: 57
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 126976, resident_blocks: 132, code: {kernel: "sort_tiles<1024, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "6e86936ae534986c719e14ceb4c17b15"
      checksum: d2715098-bf85e710-62a57a36
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.83376
      time_low_ms: 1.827968
      time_high_ms: 1.84432
      occupancy: 1.0
      achieved_occupancy: 0.971
      sm_imbalance: 0.003
      waves: 15.854
      limited_by: warps registers
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "sort_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "merge_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      key: f6f4442f05002ee2c61dbf5940e6bcad
      checksum: "6482263f-670a3370-146f4803"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:16:16Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: ab1360aa
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.341
    ties: 1
    best:
      params: {sort_block: 1024, merge_block: 512, items: 19}
      grid: [7710, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 77824
      launches: 27
      time_ms: 7.124928
      time_low_ms: 7.12064
      time_high_ms: 7.130208
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.01
      waves: 29.205
      limited_by: warps registers shared_memory
      registers: 32
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 77824, resident_blocks: 264, code: {kernel: "sort_tiles<1024, 19>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 512, max_shared_bytes: 232448, threads: 512, shared_bytes: 38912, resident_blocks: 528, code: {kernel: "merge_tiles<512, 19>", defines: [], options: [], source: mergesort.cu}}
      key: "23104f62b5a92a61ad3c40415c20af4d"
      checksum: "2e21c5dd-653179c2-d32aff0a"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 9.554608
      time_low_ms: 9.549856
      time_high_ms: 9.558432
      occupancy: 1.0
      achieved_occupancy: 0.987
      sm_imbalance: 0.001
      waves: 79.267
      limited_by: warps registers
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "sort_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "merge_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      key: f6f4442f05002ee2c61dbf5940e6bcad
      checksum: "6482263f-670a3370-e7852403"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:16:17Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: d599c411
  peak_bytes_per_s: 3352320000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 52428800
    max_shared_bytes: 232448
    compute_capability: 90
    max_threads: 1024
    max_block_x: 1024
    max_block_y: 1024
    max_block_z: 64
    max_grid_x: 2147483647
    max_grid_y: 65535
    max_grid_z: 65535
  recipe:
    sizes: ["n"]
    exact: []
    compiled_sizes: []
    params: [sort_block, merge_block, items]
    named_values: {}
    constraints: [merge_block <= sort_block, "4 * sort_block * items <= max_shared_bytes", n <= 1 << 30]
    args:
    - {name: keys, kind: buffer, bytes: 8, type: uint32, count: "n", role: inout}
    - {name: spare, kind: buffer, bytes: 8, type: uint32, count: "n", role: scratch}
    - name: splits
      kind: buffer
      bytes: 8
      type: int32
      count: "ceil_div(n, merge_block * items)"
      role: scratch
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    launch:
    - steps:
      - {name: sort, grid: ["ceil_div(n, sort_block * items)", "1", "1"], block: [sort_block, "1", "1"], shared: "4 * sort_block * items", args: [keys, "n"]}
    - repeat: "ceil_log2(sort.grid)"
      swap: [[keys, spare]]
      steps:
      - {grid: ["ceil_div(n, 64 * merge_block * items)", "1", "1"], block: ["64", "1", "1"], shared: "0", args: [splits, keys, "n", merge_block * items, "(sort_block / merge_block) << i"]}
      - {grid: ["ceil_div(n, merge_block * items)", "1", "1"], block: [merge_block, "1", "1"], shared: "4 * merge_block * items", args: [spare, keys, splits, "n", "(sort_block / merge_block) << i"]}
    compiled_params: [sort_block, merge_block, items]
    default: {sort_block: 256, merge_block: 256, items: 7}
