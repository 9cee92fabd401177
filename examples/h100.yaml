format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.201
    ties: 3
    best:
      params: {access: plain, block: 128, waves: 1}
      grid: [2112, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.011232
      time_low_ms: 0.0112
      time_high_ms: 0.011264
      occupancy: 1.0
      achieved_occupancy: 0.895
      sm_imbalance: 0.086
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "5f2d623a32f177bbfba113d3cb57d7bf"
      checksum: "99fbc7f4-c853a36b-4e3ea89f"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013488
      time_low_ms: 0.01328
      time_high_ms: 0.014144
      occupancy: 1.0
      achieved_occupancy: 0.734
      sm_imbalance: 0.02
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-369d590d"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.01488
      time_low_ms: 0.014688
      time_high_ms: 0.015168
      occupancy: 1.0
      achieved_occupancy: 0.741
      sm_imbalance: 0.056
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-c3c8914b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:23Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: f7197e66
  - sizes: {"n": 4194304, forest: 1}
    pinned: false
    speedup: 1.014
    ties: 0
    best:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.114403
      time_low_ms: 0.114178
      time_high_ms: 0.114467
      occupancy: 1.0
      achieved_occupancy: 0.784
      sm_imbalance: 0.006
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-a77a50a7"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.116035
      time_low_ms: 0.115779
      time_high_ms: 0.116355
      occupancy: 1.0
      achieved_occupancy: 0.856
      sm_imbalance: 0.004
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-810cdfe3"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.114403
      time_low_ms: 0.114178
      time_high_ms: 0.114467
      occupancy: 1.0
      achieved_occupancy: 0.784
      sm_imbalance: 0.006
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-8c4db79c"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:23Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: bd82e1fe
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 9
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.462987
      time_low_ms: 0.455851
      time_high_ms: 0.466155
      occupancy: 1.0
      achieved_occupancy: 0.957
      sm_imbalance: 0.001
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-fc8ea1ba"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.462987
      time_low_ms: 0.455851
      time_high_ms: 0.466155
      occupancy: 1.0
      achieved_occupancy: 0.957
      sm_imbalance: 0.001
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-0bfe0ef3"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.47598
      time_low_ms: 0.466795
      time_high_ms: 0.484683
      occupancy: 1.0
      achieved_occupancy: 0.923
      sm_imbalance: 0.001
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-0ac91ab3"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:24Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: "1e47fd37"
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
    sizes: ["n", forest]
    exact: [forest]
    compiled_sizes: []
    params: [access, block, waves]
    named_values: {access: [plain, volatile, atomic]}
    constraints: []
    args:
    - {name: parent, kind: buffer, bytes: 8, type: int32, count: "n", role: inout}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    launch:
    - steps:
      - {grid: ["waves ? min(waves * resident_blocks, ceil_div(n, block)) : ceil_div(n, block)", "1", "1"], block: [block, "1", "1"], shared: "0", args: [parent, "n"]}
    compiled_params: [access]
    default: {access: plain, block: 256, waves: 0}
    fingerprint: "9a45af7438d3003911823cf53fa765a6"
- name: suite/imbalance
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {tasks: 2, m: 16}
    pinned: false
    speedup: 1.0
    ties: 0
    best:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.04128
      time_low_ms: 0.041248
      time_high_ms: 0.041312
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.848
      waves: 0.03
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-539ecdf4"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.04128
      time_low_ms: 0.041248
      time_high_ms: 0.041312
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.848
      waves: 0.03
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-3b8c7a0a"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:24Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: da99c356
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.447
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053392
      time_low_ms: 0.053248
      time_high_ms: 0.053536
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.001
      waves: 0.125
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_task, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      key: d5136dab74cd501d812ecf4e9ae10d92
      checksum: "574e1a94-13960583-09c9125b"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.07728
      time_low_ms: 0.077088
      time_high_ms: 0.077504
      occupancy: 1.0
      achieved_occupancy: 0.192
      sm_imbalance: 0.376
      waves: 0.25
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-36ca601c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:24Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: e7453439
  - sizes: {tasks: 2, m: 528}
    pinned: false
    speedup: 1.638
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 2}
      grid: [264, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.175328
      time_low_ms: 0.175232
      time_high_ms: 0.175488
      occupancy: 1.0
      achieved_occupancy: 0.242
      sm_imbalance: 0.003
      waves: 0.25
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: "0d3dfb1a468068363aa5c8a8b943f02b"
      checksum: "10a06bf3-89c0ecea-4f8d9fd5"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.287232
      time_low_ms: 0.286976
      time_high_ms: 0.287328
      occupancy: 1.0
      achieved_occupancy: 0.57
      sm_imbalance: 0.374
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-b65d3e78"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:25Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: d900fe6b
  - sizes: {tasks: 2, m: 4224}
    pinned: false
    speedup: 1.109
    ties: 1
    best:
      params: {method: queue, blocks_per_sm: 4}
      grid: [528, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 1.340144
      time_low_ms: 1.339808
      time_high_ms: 1.340384
      occupancy: 1.0
      achieved_occupancy: 0.485
      sm_imbalance: 0.006
      waves: 0.5
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: b712cf46e566b6e7b24afe6326e20b50
      checksum: f8eed7ad-89c0ecea-5bd88279
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.486192
      time_low_ms: 1.477088
      time_high_ms: 1.519968
      occupancy: 1.0
      achieved_occupancy: 0.944
      sm_imbalance: 0.07
      waves: 8.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-6eb61b5c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:25Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: c9159153
  - sizes: {tasks: 8, m: 16}
    pinned: false
    speedup: 1.0
    ties: 0
    best:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041408
      time_low_ms: 0.041376
      time_high_ms: 0.04144
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.804
      waves: 0.121
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-7d483c30"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041408
      time_low_ms: 0.041376
      time_high_ms: 0.04144
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.804
      waves: 0.121
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-0b0355c5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:25Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "57574606"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.255
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.068592
      time_low_ms: 0.068448
      time_high_ms: 0.068704
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.008
      waves: 0.125
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: "3ec1b59666e7866360c7ea74f5035166"
      checksum: "606a9468-89c0ecea-3c462566"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.154672
      time_low_ms: 0.153632
      time_high_ms: 0.155008
      occupancy: 1.0
      achieved_occupancy: 0.526
      sm_imbalance: 0.631
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-60ebaad8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:26Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "0ef1b07a"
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
    sizes: [tasks, m]
    exact: []
    compiled_sizes: []
    params: [method, blocks_per_sm]
    named_values: {method: [grid, launches, queue]}
    constraints: ["(method == queue) == (blocks_per_sm > 0)", "method != grid || m <= 65535"]
    args:
    - {name: out, kind: buffer, bytes: 8, type: uint32, count: tasks * m * 256, role: out}
    - {name: multiplier, kind: scalar, bytes: 4, type: uint32, value: ["1664525"]}
    - {name: taken, kind: buffer, bytes: 8, type: int32, count: "1", role: scratch}
    launch:
    - repeat: method == grid
      steps:
      - {grid: [tasks, m, "1"], block: ["256", "1", "1"], shared: "0", args: [out, multiplier, m]}
    - repeat: "method == launches ? tasks : 0"
      steps:
      - {grid: [m, "1", "1"], block: ["256", "1", "1"], shared: "0", args: [out, multiplier, m, i]}
    - repeat: method == queue
      steps:
      - {fill: taken, value: "0"}
      - {grid: ["min(blocks_per_sm * sm_count, tasks * m)", "1", "1"], block: ["256", "1", "1"], shared: "0", args: [out, multiplier, m, tasks, taken]}
    compiled_params: []
    default: {method: grid, blocks_per_sm: 0}
    fingerprint: "004d9b8154612214640f0891d4f86678"
- name: suite/mergesort
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 30000000}
    pinned: false
    speedup: 1.369
    ties: 1
    best:
      params: {sort_block: 1024, merge_block: 256, items: 31}
      grid: [946, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 21
      time_ms: 1.339136
      time_low_ms: 1.33696
      time_high_ms: 1.345472
      occupancy: 0.5
      achieved_occupancy: 0.493
      sm_imbalance: 0.08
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
      checksum: d2715098-bf85e710-75258161
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.833344
      time_low_ms: 1.830048
      time_high_ms: 1.83776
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
      checksum: "6482263f-670a3370-f27e595a"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:30Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "1d78f1a1"
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.34
    ties: 1
    best:
      params: {sort_block: 1024, merge_block: 512, items: 19}
      grid: [7710, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 77824
      launches: 27
      time_ms: 7.125392
      time_low_ms: 7.121504
      time_high_ms: 7.133472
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
      checksum: "2e21c5dd-653179c2-94f4ffe8"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 9.551216
      time_low_ms: 9.546656
      time_high_ms: 9.555168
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
      checksum: "6482263f-670a3370-46bad15e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:31Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "328f27b8"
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
    fingerprint: "4b727bb946b241482bc044ce7c299e6e"
- name: suite/reduce
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.683
    ties: 6
    bytes: 4096.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004032
      time_low_ms: 0.004
      time_high_ms: 0.004032
      occupancy: 1.0
      achieved_occupancy: 0.213
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f6d78746cd09eedfe5f6a1dc0d4b055"
      checksum: "0e79f3e1-08e29842-955f768f"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006784
      time_low_ms: 0.006304
      time_high_ms: 0.00688
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.992
      waves: 0.001
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-4d596adc"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:38Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: c56db9ba
  - sizes: {"n": 1280}
    pinned: false
    speedup: 1.77
    ties: 4
    bytes: 5120.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004032
      time_low_ms: 0.004032
      time_high_ms: 0.00416
      occupancy: 1.0
      achieved_occupancy: 0.213
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f6d78746cd09eedfe5f6a1dc0d4b055"
      checksum: "0e79f3e1-08e29842-f6943daa"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007136
      time_low_ms: 0.006496
      time_high_ms: 0.008224
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.985
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-5b1d0116"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:45Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "52eb8fe5"
  - sizes: {"n": 1664}
    pinned: false
    speedup: 1.762
    ties: 4
    bytes: 6656.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004032
      time_low_ms: 0.004032
      time_high_ms: 0.004128
      occupancy: 1.0
      achieved_occupancy: 0.213
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f6d78746cd09eedfe5f6a1dc0d4b055"
      checksum: "0e79f3e1-08e29842-22e9ccad"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007104
      time_low_ms: 0.006144
      time_high_ms: 0.008224
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.985
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-e22dcdd5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:43Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: ce1a0cc7
  - sizes: {"n": 2048}
    pinned: false
    speedup: 1.841
    ties: 3
    bytes: 8192.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004032
      time_low_ms: 0.004
      time_high_ms: 0.00416
      occupancy: 1.0
      achieved_occupancy: 0.215
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f6d78746cd09eedfe5f6a1dc0d4b055"
      checksum: "0e79f3e1-08e29842-10b4fe9c"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007424
      time_low_ms: 0.006304
      time_high_ms: 0.007936
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.985
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-d716a909"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:45Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "9eb86160"
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.538
    ties: 3
    bytes: 11264.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.004192
      time_high_ms: 0.004192
      occupancy: 1.0
      achieved_occupancy: 0.436
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-7d969ba1
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006448
      time_low_ms: 0.006336
      time_high_ms: 0.007008
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.978
      waves: 0.003
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-fed4d0b8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:42Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "526ae196"
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.511
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00432
      time_low_ms: 0.00416
      time_high_ms: 0.004352
      occupancy: 1.0
      achieved_occupancy: 0.433
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-8337e47d
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006528
      time_low_ms: 0.006144
      time_high_ms: 0.007008
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.94
      waves: 0.008
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-773c07e4"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:39Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "99c669e9"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.405
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005216
      time_low_ms: 0.005152
      time_high_ms: 0.005408
      occupancy: 1.0
      achieved_occupancy: 0.464
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-27369d47
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007328
      time_low_ms: 0.006496
      time_high_ms: 0.008
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.842
      waves: 0.021
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-d36fe774"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:43Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: edae47fa
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.046
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006208
      time_low_ms: 0.006208
      time_high_ms: 0.006336
      occupancy: 1.0
      achieved_occupancy: 0.473
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-3a71ef77
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006464
      time_high_ms: 0.006688
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.745
      waves: 0.034
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-c1e28641"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:43Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: caa4822e
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.025
    ties: 2
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 4}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006368
      time_low_ms: 0.006336
      time_high_ms: 0.006496
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.667
      waves: 0.045
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: "57cc239538796574854204bfdee3f0fb"
      checksum: e77e30c9-2e4f40b0-8d936655
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006528
      time_low_ms: 0.006528
      time_high_ms: 0.00656
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.682
      waves: 0.045
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-5b2c3272"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:44Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: fdb3cb7c
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 3
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00656
      time_low_ms: 0.006528
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.567
      waves: 0.061
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-9f4ca31d"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00656
      time_low_ms: 0.006528
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.567
      waves: 0.061
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-fefe6d57"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:39Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "6602b993"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.023
    ties: 2
    bytes: 2097152.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 16}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007072
      time_low_ms: 0.00704
      time_high_ms: 0.007072
      occupancy: 1.0
      achieved_occupancy: 0.403
      sm_imbalance: 0.077
      waves: 0.485
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: "2fab45d5ca27c9ecaadd3dd681fc1980"
      checksum: efa22fdb-2e4f40b0-a6486f29
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007232
      time_low_ms: 0.0072
      time_high_ms: 0.007328
      occupancy: 1.0
      achieved_occupancy: 0.421
      sm_imbalance: 0.124
      waves: 0.485
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-e65a5d35"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:40Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d2e6ad69
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.024
    ties: 7
    bytes: 5767168.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 1}
      grid: [352, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008544
      time_low_ms: 0.008512
      time_high_ms: 0.008576
      occupancy: 1.0
      achieved_occupancy: 0.558
      sm_imbalance: 0.088
      waves: 0.667
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "3ce2634d00d29a05bd4bbadf6f094ea8"
      checksum: "88ca3234-2dd289f1-fa385f2c"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008752
      time_low_ms: 0.00864
      time_high_ms: 0.008928
      occupancy: 1.0
      achieved_occupancy: 0.848
      sm_imbalance: 0.125
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-c76b7fc2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:44Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d0bc9b59
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.02
    ties: 4
    bytes: 16777216.0
    best:
      params: {method: two_stage, block: 256, loads: 2, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.011856
      time_low_ms: 0.011808
      time_high_ms: 0.011904
      occupancy: 1.0
      achieved_occupancy: 0.854
      sm_imbalance: 0.038
      waves: 1.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9a8b726b021269b23cfc98d13031c15
      checksum: d18f6025-a0f44a4f-6f3287ef
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.012096
      time_low_ms: 0.012032
      time_high_ms: 0.012256
      occupancy: 1.0
      achieved_occupancy: 0.932
      sm_imbalance: 0.043
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-33ff7762"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:40Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "976de859"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.049
    ties: 5
    bytes: 134217728.0
    best:
      params: {method: atomic, block: 1024, loads: 2, waves: 16}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.047872
      time_low_ms: 0.047744
      time_high_ms: 0.04848
      occupancy: 1.0
      achieved_occupancy: 0.894
      sm_imbalance: 0.015
      waves: 15.515
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "98957d42019e8b1589deafe8a582c2db"
      checksum: "46125cf7-4951b3c7-88e1cfc9"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.05024
      time_low_ms: 0.049312
      time_high_ms: 0.051552
      occupancy: 1.0
      achieved_occupancy: 0.98
      sm_imbalance: 0.026
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-49af621e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:41Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70ad164e"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.029
    ties: 2
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 1024, loads: 2, waves: 16}
      grid: [4224, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.343088
      time_low_ms: 0.342528
      time_high_ms: 0.343456
      occupancy: 1.0
      achieved_occupancy: 0.982
      sm_imbalance: 0.011
      waves: 16.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "98957d42019e8b1589deafe8a582c2db"
      checksum: "46125cf7-4951b3c7-5bebbaec"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.353024
      time_low_ms: 0.35136
      time_high_ms: 0.354304
      occupancy: 1.0
      achieved_occupancy: 0.991
      sm_imbalance: 0.009
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-292723a9"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:42Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "8658275f"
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
    params: [method, block, loads, waves]
    named_values: {method: [one_block, two_stage, atomic]}
    constraints: ["method != one_block || waves == 1", "method != one_block || n <= 1 << 20 || block == 1024"]
    args:
    - {name: total, kind: buffer, bytes: 8, type: float, count: "1", role: out}
    - {name: partial, kind: buffer, bytes: 8, type: float, count: partials.grid, role: scratch}
    - {name: x, kind: buffer, bytes: 8, type: float, count: "n", role: in}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    launch:
    - repeat: method == one_block
      steps:
      - {grid: ["1", "1", "1"], block: [block, "1", "1"], shared: "0", args: [total, x, "n"]}
    - repeat: method == two_stage
      steps:
      - {name: partials, grid: ["min(waves * resident_blocks, ceil_div(n, 4 * block * loads))", "1", "1"], block: [block, "1", "1"], shared: "0", args: [partial, x, "n"]}
      - {grid: ["1", "1", "1"], block: [block, "1", "1"], shared: "0", args: [total, partial, partials.grid]}
    - repeat: method == atomic
      steps:
      - {fill: total, value: "0"}
      - {grid: ["min(waves * resident_blocks, ceil_div(n, 4 * block * loads))", "1", "1"], block: [block, "1", "1"], shared: "0", args: [total, x, "n"]}
    compiled_params: [method, loads]
    default: {method: two_stage, block: 256, loads: 1, waves: 1}
    fingerprint: "588dc2f86d9b9decb6be8969f655f367"
- name: suite/saxpy
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.0
    ties: 13
    bytes: 12288.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003232
      time_low_ms: 0.0032
      time_high_ms: 0.003264
      occupancy: 1.0
      achieved_occupancy: 0.124
      sm_imbalance: 0.97
      waves: 0.004
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-8f108119"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003232
      time_low_ms: 0.0032
      time_high_ms: 0.003264
      occupancy: 1.0
      achieved_occupancy: 0.124
      sm_imbalance: 0.97
      waves: 0.004
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-7beedbfe"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003264
      time_low_ms: 0.003232
      time_high_ms: 0.003296
      occupancy: 1.0
      achieved_occupancy: 0.399
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-7cff10e2"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:49Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c926c760
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.0
    ties: 12
    bytes: 98304.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003328
      time_low_ms: 0.003297
      time_high_ms: 0.00336
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.787
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-03bb7163"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003328
      time_low_ms: 0.003297
      time_high_ms: 0.00336
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.787
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ed194ef4"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003392
      time_low_ms: 0.00336
      time_high_ms: 0.003424
      occupancy: 1.0
      achieved_occupancy: 0.447
      sm_imbalance: 0.944
      waves: 0.03
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-b49bc08f"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:50Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: e05b9a41
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 12
    bytes: 786432.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003456
      time_low_ms: 0.003424
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.232
      sm_imbalance: 0.083
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-e12a1ad2"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003456
      time_low_ms: 0.003424
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.232
      sm_imbalance: 0.083
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-92e33d3f"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003424
      time_high_ms: 0.003488
      occupancy: 1.0
      achieved_occupancy: 0.446
      sm_imbalance: 0.576
      waves: 0.242
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-425334da"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:50Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f52eed20
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.02
    ties: 1
    bytes: 6291456.0
    best:
      params: {block: 512, items: 1, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004864
      time_low_ms: 0.004864
      time_high_ms: 0.004865
      occupancy: 1.0
      achieved_occupancy: 0.801
      sm_imbalance: 0.061
      waves: 1.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "075b3b8062521deac93cbcfc4f021e1f"
      checksum: "93aca9bd-e1b90ab8-75f4e58b"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00496
      time_low_ms: 0.004928
      time_high_ms: 0.004992
      occupancy: 1.0
      achieved_occupancy: 0.77
      sm_imbalance: 0.061
      waves: 1.939
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-c69b5cbe"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005232
      time_low_ms: 0.00512
      time_high_ms: 0.005856
      occupancy: 1.0
      achieved_occupancy: 0.698
      sm_imbalance: 0.068
      waves: 1.939
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-51e1aed8"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:51Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: bac93284
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.06
    ties: 5
    bytes: 50331648.0
    best:
      params: {block: 128, items: 2, waves: 0}
      grid: [16384, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015456
      time_low_ms: 0.015424
      time_high_ms: 0.015488
      occupancy: 1.0
      achieved_occupancy: 0.813
      sm_imbalance: 0.019
      waves: 7.758
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "7ded107e062f004e20c986eab7693927"
      checksum: "26dab2d9-21c9ee1e-8bfb737e"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015937
      time_low_ms: 0.015808
      time_high_ms: 0.016288
      occupancy: 1.0
      achieved_occupancy: 0.826
      sm_imbalance: 0.03
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "4f2ee6072656410a42f9728446d44e8d"
      checksum: "30cf15e1-d56fd2b1-5c203777"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016385
      time_low_ms: 0.01632
      time_high_ms: 0.017313
      occupancy: 1.0
      achieved_occupancy: 0.76
      sm_imbalance: 0.018
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-d114387a"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.018529
      time_low_ms: 0.018497
      time_high_ms: 0.018721
      occupancy: 1.0
      achieved_occupancy: 0.707
      sm_imbalance: 0.029
      waves: 15.515
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-9b781381"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:51Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "9b4187f4"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.144
    ties: 8
    bytes: 402653184.0
    best:
      params: {block: 128, items: 2, waves: 0}
      grid: [131072, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.126227
      time_low_ms: 0.126115
      time_high_ms: 0.126755
      occupancy: 1.0
      achieved_occupancy: 0.839
      sm_imbalance: 0.005
      waves: 62.061
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "7ded107e062f004e20c986eab7693927"
      checksum: "26dab2d9-21c9ee1e-3b481bac"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.140835
      time_low_ms: 0.13962
      time_high_ms: 0.141539
      occupancy: 1.0
      achieved_occupancy: 0.936
      sm_imbalance: 0.016
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "4f2ee6072656410a42f9728446d44e8d"
      checksum: "30cf15e1-d56fd2b1-5375dfa5"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.144452
      time_low_ms: 0.143363
      time_high_ms: 0.144707
      occupancy: 1.0
      achieved_occupancy: 0.763
      sm_imbalance: 0.005
      waves: 124.121
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ae243e61"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.157812
      time_low_ms: 0.157092
      time_high_ms: 0.158724
      occupancy: 1.0
      achieved_occupancy: 0.659
      sm_imbalance: 0.008
      waves: 124.121
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-f2740026"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:52Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "6246df05"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.127
    ties: 0
    bytes: 3221225472.0
    best:
      params: {block: 512, items: 2, waves: 0}
      grid: [262144, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.033497
      time_low_ms: 1.032473
      time_high_ms: 1.034393
      occupancy: 1.0
      achieved_occupancy: 0.713
      sm_imbalance: 0.001
      waves: 496.485
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "4f486003ca42491446f6ca5511286fec"
      checksum: "3e4650db-fbfe9a76-40e286ba"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.148444
      time_low_ms: 1.146428
      time_high_ms: 1.151612
      occupancy: 1.0
      achieved_occupancy: 0.974
      sm_imbalance: 0.009
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "4f2ee6072656410a42f9728446d44e8d"
      checksum: "30cf15e1-d56fd2b1-574ea0be"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.165021
      time_low_ms: 1.164828
      time_high_ms: 1.166396
      occupancy: 1.0
      achieved_occupancy: 0.766
      sm_imbalance: 0.001
      waves: 992.97
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-29796f7b"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.271855
      time_low_ms: 1.270143
      time_high_ms: 1.27299
      occupancy: 1.0
      achieved_occupancy: 0.656
      sm_imbalance: 0.003
      waves: 992.97
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-f7e0c24d"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:53Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "05fc51e7"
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
    params: [block, items, waves]
    named_values: {}
    constraints: []
    args:
    - {name: "y", kind: buffer, bytes: 8, type: float, count: "n", role: inout}
    - {name: x, kind: buffer, bytes: 8, type: float, count: "n", role: in}
    - {name: a, kind: scalar, bytes: 4, type: float, value: ["0.5"]}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    launch:
    - steps:
      - {grid: ["min(waves ? waves * resident_blocks : n, ceil_div(n, block * items))", "1", "1"], block: [block, "1", "1"], shared: "0", args: ["y", x, a, "n"]}
    compiled_params: [items]
    default: {block: 256, items: 1, waves: 0}
    fingerprint: cf320e3e08e96822a85e9927f146d4b6
- name: suite/sgemm
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {m: 4096, "n": 4096, k: 4096}
    pinned: false
    speedup: 1.571
    ties: 5
    flops: 137438953472.0
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.757253
      time_low_ms: 2.756582
      time_high_ms: 2.757477
      occupancy: 0.125
      achieved_occupancy: 0.125
      sm_imbalance: 0.035
      waves: 3.879
      limited_by: registers
      registers: 254
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 49664, resident_blocks: 132, code: {kernel: "sgemm<1, 8, 8, 16, 8, 16, 1, 1>", defines: [], options: [], source: sgemm.cu}}
      key: b0aa3c361baf31b803e6536d186ff4b0
      checksum: "34aeef0b-d98aa056-3364edaf"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331869
      time_low_ms: 4.330157
      time_high_ms: 4.332653
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.03
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-87f05c73"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331869
      time_low_ms: 4.330157
      time_high_ms: 4.332653
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.03
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-cef5b82c"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:07:23Z"
    fingerprints:
      setup: e270c04f213af8cb7b6b0ea35955c54d
      oracle: "9b19baf3174f27289f8630a5d7a8e6aa"
      settled: "d8934015b3b2e2ea2f96f65369716731:1"
      checksum: "35ff3ba7"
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
    sizes: [m, "n", k]
    exact: []
    compiled_sizes: []
    params: [warps_m, warps_n, lanes_m, tm, tn, bk, min_blocks, zigzag, band]
    named_values: {}
    constraints:
    - "4 <= warps_m * warps_n <= 16"
    - "64 <= warps_m * lanes_m * tm <= 256"
    - "64 <= warps_n * (32 / lanes_m) * tn <= 256"
    - tm * tn * bk <= 2048
    - "tm * tn + 2 * (tm + tn) + bk * (warps_m * lanes_m * tm + warps_n * (32 / lanes_m) * tn) / (32 * warps_m * warps_n) + 24 <= min(240, 2048 / (warps_m * warps_n * min_blocks))"
    - "min_blocks * 8 * bk * (warps_m * lanes_m * tm + 4 + warps_n * (32 / lanes_m) * tn) <= max_shared_bytes"
    - "max(n, k) <= 1 << 22"
    args:
    - {name: c, kind: buffer, bytes: 8, type: float, count: m * n, role: out}
    - {name: a, kind: buffer, bytes: 8, type: float, count: m * k, role: in}
    - {name: b, kind: buffer, bytes: 8, type: float, count: k * n, role: in}
    - {name: m, kind: scalar, bytes: 4, type: int32, value: [m]}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    - {name: k, kind: scalar, bytes: 4, type: int32, value: [k]}
    launch:
    - steps:
      - {grid: ["ceil_div(m, warps_m * lanes_m * tm) * ceil_div(n, warps_n * (32 / lanes_m) * tn)", "1", "1"], block: ["32 * warps_m * warps_n", "1", "1"], shared: "8 * bk * (warps_m * lanes_m * tm + 4 + warps_n * (32 / lanes_m) * tn)", args: [c, a, b, m, "n", k, band]}
    compiled_params: [warps_m, warps_n, lanes_m, tm, tn, bk, min_blocks, zigzag]
    default: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
    fingerprint: "596791bf5c5e206336a4efd782c90a72"
- name: suite/stencil
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {w: 512, h: 512}
    pinned: false
    speedup: 1.12
    ties: 5
    bytes: 2097152.0
    best:
      params: {bx: 16, by: 16, columns: 4, rows: 1, waves: 4}
      grid: [8, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003744
      time_low_ms: 0.003744
      time_high_ms: 0.003776
      occupancy: 0.625
      achieved_occupancy: 0.218
      sm_imbalance: 0.08
      waves: 0.388
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 660, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: "9edd1e15c51fe263b23f3bd958821131"
      checksum: "6b67d876-0c476f18-49f3bcf9"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.004096
      time_high_ms: 0.004257
      occupancy: 1.0
      achieved_occupancy: 0.849
      sm_imbalance: 0.034
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-33344d99"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.004096
      time_high_ms: 0.004257
      occupancy: 1.0
      achieved_occupancy: 0.849
      sm_imbalance: 0.034
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-acb7d695"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:07:27Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af0645c"
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.38
    ties: 5
    bytes: 16588800.0
    best:
      params: {bx: 16, by: 16, columns: 4, rows: 1, waves: 4}
      grid: [30, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007745
      time_low_ms: 0.007744
      time_high_ms: 0.007776
      occupancy: 0.625
      achieved_occupancy: 0.479
      sm_imbalance: 0.036
      waves: 3.091
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 660, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: "9edd1e15c51fe263b23f3bd958821131"
      checksum: "6b67d876-0c476f18-e09b6a24"
    plain:
      params: {bx: 128, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [15, 282, 1]
      block: [128, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009665
      time_low_ms: 0.009408
      time_high_ms: 0.010369
      occupancy: 1.0
      achieved_occupancy: 0.853
      sm_imbalance: 0.018
      waves: 4.006
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b69b0afa8daecc24810893d213695154
      checksum: "7c3ebf49-ddbf0526-ac93b67f"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010689
      time_low_ms: 0.010592
      time_high_ms: 0.011008
      occupancy: 1.0
      achieved_occupancy: 0.782
      sm_imbalance: 0.018
      waves: 7.727
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-5fb6f7bd"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:07:27Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "1d5496d2"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 1.65
    ties: 10
    bytes: 536870912.0
    best:
      params: {bx: 32, by: 4, columns: 4, rows: 4, waves: 0}
      grid: [64, 512, 1]
      block: [32, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.175924
      time_low_ms: 0.174789
      time_high_ms: 0.176709
      occupancy: 0.5
      achieved_occupancy: 0.42
      sm_imbalance: 0.007
      waves: 31.03
      limited_by: registers
      registers: 64
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<4, 4>", defines: [], options: [], source: stencil.cu}}
      key: "40feb2d13c2033aa6f5284afbf8414b9"
      checksum: "125cf434-754a922f-a7fe9208"
    plain:
      params: {bx: 128, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [64, 66, 1]
      block: [128, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.244247
      time_low_ms: 0.242854
      time_high_ms: 0.246086
      occupancy: 1.0
      achieved_occupancy: 0.963
      sm_imbalance: 0.022
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b69b0afa8daecc24810893d213695154
      checksum: "7c3ebf49-ddbf0526-e241b6b9"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.290312
      time_low_ms: 0.290119
      time_high_ms: 0.290599
      occupancy: 1.0
      achieved_occupancy: 0.777
      sm_imbalance: 0.003
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-85d50f66"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:07:28Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: f62cbedb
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
    sizes: [w, h]
    exact: []
    compiled_sizes: []
    params: [bx, by, columns, rows, waves]
    named_values: {}
    constraints: ["64 <= bx * by <= 512"]
    args:
    - {name: out, kind: buffer, bytes: 8, type: float, count: w * h, role: out}
    - {name: in, kind: buffer, bytes: 8, type: float, count: w * h, role: in}
    - {name: w, kind: scalar, bytes: 4, type: int32, value: [w]}
    - {name: h, kind: scalar, bytes: 4, type: int32, value: [h]}
    launch:
    - steps:
      - {grid: ["ceil_div(w, bx * columns)", "min(ceil_div(h, by * rows), waves ? ceil_div(waves * resident_blocks, ceil_div(w, bx * columns)) : 65535)", "1"], block: [bx, by, "1"], shared: "0", args: [out, in, w, h]}
    compiled_params: [columns, rows]
    default: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
    fingerprint: "5e74a2a27a41a653968e81d68ad7bed0"
