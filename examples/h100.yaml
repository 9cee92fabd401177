format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.217
    ties: 3
    best:
      params: {access: plain, block: 128, waves: 1}
      grid: [2112, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.011264
      time_low_ms: 0.011201
      time_high_ms: 0.011296
      occupancy: 1.0
      achieved_occupancy: 0.896
      sm_imbalance: 0.066
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "5f2d623a32f177bbfba113d3cb57d7bf"
      checksum: "99fbc7f4-c853a36b-7fdba2de"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013713
      time_low_ms: 0.01328
      time_high_ms: 0.014272
      occupancy: 1.0
      achieved_occupancy: 0.74
      sm_imbalance: 0.013
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-19c3cd2c"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014736
      time_low_ms: 0.014369
      time_high_ms: 0.015392
      occupancy: 1.0
      achieved_occupancy: 0.748
      sm_imbalance: 0.063
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-5d53cadf"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:16:09Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: ee6131a9
  - sizes: {"n": 4194304, forest: 1}
    pinned: false
    speedup: 1.01
    ties: 1
    best:
      params: {access: plain, block: 512, waves: 0}
      grid: [8192, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.114769
      time_low_ms: 0.114721
      time_high_ms: 0.114977
      occupancy: 1.0
      achieved_occupancy: 0.797
      sm_imbalance: 0.004
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "48ef4a0ccc35a5049a7ff0c9c7674403"
      checksum: "641b4004-6922cd40-0551d6f4"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.115906
      time_low_ms: 0.115585
      time_high_ms: 0.116193
      occupancy: 1.0
      achieved_occupancy: 0.857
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
      checksum: "5f15e0bc-cba37be8-209af90d"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.114481
      time_low_ms: 0.114338
      time_high_ms: 0.114658
      occupancy: 1.0
      achieved_occupancy: 0.787
      sm_imbalance: 0.005
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-9678f3ad"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:16:09Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: ae179269
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 5
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.456597
      time_low_ms: 0.447877
      time_high_ms: 0.464613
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
      checksum: "5f15e0bc-cba37be8-465f2848"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.456597
      time_low_ms: 0.447877
      time_high_ms: 0.464613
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
      checksum: "5f15e0bc-cba37be8-9e2b5be5"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.478261
      time_low_ms: 0.468837
      time_high_ms: 0.488901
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
      checksum: "6edc73cf-27875714-98afca4a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:16:10Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: "77e357f2"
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
      time_ms: 0.041568
      time_low_ms: 0.041408
      time_high_ms: 0.041568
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
      checksum: "4fa0c049-ba8d97e6-ab53ef5b"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041568
      time_low_ms: 0.041408
      time_high_ms: 0.041568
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
      checksum: "4fa0c049-ba8d97e6-2e027fac"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:16Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "14ea5095"
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.446
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053824
      time_low_ms: 0.053792
      time_high_ms: 0.053952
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
      checksum: "574e1a94-13960583-3556ec74"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.077824
      time_low_ms: 0.077792
      time_high_ms: 0.078016
      occupancy: 1.0
      achieved_occupancy: 0.191
      sm_imbalance: 0.373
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
      checksum: "4fa0c049-ba8d97e6-efaa95b9"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:16Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "3bcafbcf"
  - sizes: {tasks: 2, m: 528}
    pinned: false
    speedup: 1.639
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 2}
      grid: [264, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.176496
      time_low_ms: 0.176448
      time_high_ms: 0.176576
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
      checksum: "10a06bf3-89c0ecea-fde2c703"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.289216
      time_low_ms: 0.28912
      time_high_ms: 0.289696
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
      checksum: "4fa0c049-ba8d97e6-a8b03ffe"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:16Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "83b193d2"
  - sizes: {tasks: 2, m: 4224}
    pinned: false
    speedup: 1.115
    ties: 1
    best:
      params: {method: queue, blocks_per_sm: 4}
      grid: [528, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 1.350224
      time_low_ms: 1.349888
      time_high_ms: 1.350336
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
      checksum: f8eed7ad-89c0ecea-5d802d72
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.505504
      time_low_ms: 1.496608
      time_high_ms: 1.53152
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
      checksum: "4fa0c049-ba8d97e6-3fea1f49"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:17Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: fbd0eb43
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
      time_ms: 0.041536
      time_low_ms: 0.041536
      time_high_ms: 0.041696
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.803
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
      checksum: "4fa0c049-ba8d97e6-d485efd6"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041536
      time_low_ms: 0.041536
      time_high_ms: 0.041696
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.803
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
      checksum: "4fa0c049-ba8d97e6-b0b53e39"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:17Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "90ce6988"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.256
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.069008
      time_low_ms: 0.068896
      time_high_ms: 0.069248
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.009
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
      checksum: "606a9468-89c0ecea-926c040f"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.155696
      time_low_ms: 0.15472
      time_high_ms: 0.156064
      occupancy: 1.0
      achieved_occupancy: 0.524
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
      checksum: "4fa0c049-ba8d97e6-8232d58a"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:17Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: cd622dfb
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
- name: suite/reduce
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.74
    ties: 7
    bytes: 4096.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004064
      time_low_ms: 0.004064
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.21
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
      checksum: "0e79f3e1-08e29842-1abf098b"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007072
      time_low_ms: 0.00656
      time_high_ms: 0.007936
      occupancy: 1.0
      achieved_occupancy: 0.114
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
      checksum: "763efe5c-2e4f40b0-e2189560"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:25Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: cd047e2a
  - sizes: {"n": 1280}
    pinned: false
    speedup: 1.758
    ties: 6
    bytes: 5120.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004064
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.211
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
      checksum: "0e79f3e1-08e29842-0dcd62cb"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.0072
      time_low_ms: 0.006464
      time_high_ms: 0.008064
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
      checksum: "763efe5c-2e4f40b0-ca4e0da7"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:32Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "1250c264"
  - sizes: {"n": 1664}
    pinned: false
    speedup: 1.614
    ties: 5
    bytes: 6656.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004064
      time_low_ms: 0.004064
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.214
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
      checksum: "0e79f3e1-08e29842-66ad3683"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00656
      time_low_ms: 0.006272
      time_high_ms: 0.007264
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
      checksum: "763efe5c-2e4f40b0-d996eb76"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:29Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: f5a4ed65
  - sizes: {"n": 2048}
    pinned: false
    speedup: 1.727
    ties: 3
    bytes: 8192.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004064
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.211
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
      checksum: "0e79f3e1-08e29842-c3937a0c"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007072
      time_low_ms: 0.0064
      time_high_ms: 0.007968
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
      checksum: "763efe5c-2e4f40b0-16baa747"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:31Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: bfb5f039
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.766
    ties: 0
    bytes: 11264.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004064
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.218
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
      checksum: "0e79f3e1-08e29842-baa88319"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007232
      time_low_ms: 0.006592
      time_high_ms: 0.007904
      occupancy: 1.0
      achieved_occupancy: 0.112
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
      checksum: "763efe5c-2e4f40b0-90d60b1f"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:28Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70810ff9"
  - sizes: {"n": 3584}
    pinned: false
    speedup: 1.556
    ties: 2
    bytes: 14336.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004256
      time_low_ms: 0.004224
      time_high_ms: 0.004256
      occupancy: 1.0
      achieved_occupancy: 0.428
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
      checksum: ce52abdb-d3a52695-2a64a8ee
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006624
      time_low_ms: 0.0064
      time_high_ms: 0.007264
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.97
      waves: 0.004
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
      checksum: "763efe5c-2e4f40b0-1bfed879"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:33Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d8bc41fa
  - sizes: {"n": 4608}
    pinned: false
    speedup: 1.707
    ties: 0
    bytes: 18432.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004256
      time_low_ms: 0.004256
      time_high_ms: 0.004384
      occupancy: 1.0
      achieved_occupancy: 0.434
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
      checksum: ce52abdb-d3a52695-3cc4b02b
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [5, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007264
      time_low_ms: 0.006752
      time_high_ms: 0.008096
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.963
      waves: 0.005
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
      checksum: "763efe5c-2e4f40b0-7b20be39"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:31Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: aa43d2c4
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.582
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0044
      time_low_ms: 0.004224
      time_high_ms: 0.004448
      occupancy: 1.0
      achieved_occupancy: 0.432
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
      checksum: ce52abdb-d3a52695-f92a2244
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00696
      time_low_ms: 0.006208
      time_high_ms: 0.007712
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.941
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
      checksum: "763efe5c-2e4f40b0-657467ae"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:25Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "390af507"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.278
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00536
      time_low_ms: 0.00528
      time_high_ms: 0.005472
      occupancy: 1.0
      achieved_occupancy: 0.462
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
      checksum: ce52abdb-d3a52695-e6b12a71
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006848
      time_low_ms: 0.006592
      time_high_ms: 0.007424
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.843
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
      checksum: "763efe5c-2e4f40b0-e2c66039"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:29Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "04d26357"
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.135
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006288
      time_low_ms: 0.006144
      time_high_ms: 0.006336
      occupancy: 1.0
      achieved_occupancy: 0.474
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
      checksum: ce52abdb-d3a52695-71133dd4
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007136
      time_low_ms: 0.006752
      time_high_ms: 0.007872
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.743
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
      checksum: "763efe5c-2e4f40b0-e44bf053"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:29Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: e8633449
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.0
    ties: 3
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006592
      time_low_ms: 0.006592
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.661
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
      checksum: "763efe5c-2e4f40b0-75d233d7"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006592
      time_low_ms: 0.006592
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.661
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
      checksum: "763efe5c-2e4f40b0-877b5cc2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:30Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: acd2b366
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.025
    ties: 0
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 16}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007552
      time_low_ms: 0.00752
      time_high_ms: 0.007584
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.546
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
      key: "2fab45d5ca27c9ecaadd3dd681fc1980"
      checksum: efa22fdb-2e4f40b0-e3f1fca2
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007744
      time_low_ms: 0.007712
      time_high_ms: 0.007776
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.56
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
      checksum: "763efe5c-2e4f40b0-9d022b45"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:25Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "9eaaa0d3"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.022
    ties: 4
    bytes: 2097152.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 2}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007168
      time_low_ms: 0.007136
      time_high_ms: 0.007168
      occupancy: 1.0
      achieved_occupancy: 0.403
      sm_imbalance: 0.105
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
      key: c64a05b532742e89e8014f5364850768
      checksum: "35e3433f-2e4f40b0-2a7db343"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007328
      time_low_ms: 0.007296
      time_high_ms: 0.00736
      occupancy: 1.0
      achieved_occupancy: 0.419
      sm_imbalance: 0.093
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
      checksum: "763efe5c-2e4f40b0-de21ff3c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:26Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: bac16f01
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.043
    ties: 1
    bytes: 16777216.0
    best:
      params: {method: two_stage, block: 512, loads: 2, waves: 2}
      grid: [1024, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.011872
      time_low_ms: 0.01184
      time_high_ms: 0.011904
      occupancy: 1.0
      achieved_occupancy: 0.813
      sm_imbalance: 0.043
      waves: 1.939
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: da0cd6a7823f5522bf806fd18c7994f3
      checksum: ab980fff-9a56994e-bc0fd0a0
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.012384
      time_low_ms: 0.012096
      time_high_ms: 0.012512
      occupancy: 1.0
      achieved_occupancy: 0.935
      sm_imbalance: 0.061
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
      checksum: "763efe5c-2e4f40b0-1990f3e5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:26Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: eb99a785
  - sizes: {"n": 5242880}
    pinned: false
    speedup: 1.035
    ties: 3
    bytes: 20971520.0
    best:
      params: {method: two_stage, block: 512, loads: 2, waves: 2}
      grid: [1056, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.014256
      time_low_ms: 0.014208
      time_high_ms: 0.014336
      occupancy: 1.0
      achieved_occupancy: 0.846
      sm_imbalance: 0.025
      waves: 2.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: da0cd6a7823f5522bf806fd18c7994f3
      checksum: ab980fff-9a56994e-4ae1b023
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.014752
      time_low_ms: 0.014592
      time_high_ms: 0.01488
      occupancy: 1.0
      achieved_occupancy: 0.942
      sm_imbalance: 0.044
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
      checksum: "763efe5c-2e4f40b0-d629925d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:32Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "71171cf0"
  - sizes: {"n": 6815744}
    pinned: false
    speedup: 1.069
    ties: 3
    bytes: 27262976.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.015328
      time_low_ms: 0.015296
      time_high_ms: 0.01536
      occupancy: 1.0
      achieved_occupancy: 0.93
      sm_imbalance: 0.026
      waves: 1.0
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
      checksum: "88ca3234-2dd289f1-3de7b4d7"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.016384
      time_low_ms: 0.015712
      time_high_ms: 0.017248
      occupancy: 1.0
      achieved_occupancy: 0.94
      sm_imbalance: 0.045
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
      checksum: "763efe5c-2e4f40b0-a8602e7b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:31Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "5276cd98"
  - sizes: {"n": 11534336}
    pinned: false
    speedup: 1.043
    ties: 4
    bytes: 46137344.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [2816, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.021056
      time_low_ms: 0.020992
      time_high_ms: 0.02112
      occupancy: 1.0
      achieved_occupancy: 0.869
      sm_imbalance: 0.024
      waves: 5.333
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
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-aadd66d4
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.021968
      time_low_ms: 0.021728
      time_high_ms: 0.022784
      occupancy: 1.0
      achieved_occupancy: 0.96
      sm_imbalance: 0.046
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
      checksum: "763efe5c-2e4f40b0-5806d17b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:30Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "07a7f1f3"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.039
    ties: 4
    bytes: 134217728.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8192, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.048304
      time_low_ms: 0.04784
      time_high_ms: 0.04848
      occupancy: 1.0
      achieved_occupancy: 0.892
      sm_imbalance: 0.01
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
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-25474cb3
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.050208
      time_low_ms: 0.0496
      time_high_ms: 0.051424
      occupancy: 1.0
      achieved_occupancy: 0.979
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
      checksum: "763efe5c-2e4f40b0-c4362461"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:27Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "72ec22b4"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.029
    ties: 0
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 1024, loads: 2, waves: 16}
      grid: [4224, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.341424
      time_low_ms: 0.341056
      time_high_ms: 0.34208
      occupancy: 1.0
      achieved_occupancy: 0.982
      sm_imbalance: 0.009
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
      checksum: "46125cf7-4951b3c7-a2cb6132"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.3512
      time_low_ms: 0.3496
      time_high_ms: 0.351904
      occupancy: 1.0
      achieved_occupancy: 0.991
      sm_imbalance: 0.01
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
      checksum: "763efe5c-2e4f40b0-bbcdc6e1"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:28Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d60e62b2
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
- name: suite/saxpy
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.0
    ties: 14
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
      achieved_occupancy: 0.123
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
      checksum: "9f840a3d-decd3094-03472984"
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
      achieved_occupancy: 0.123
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
      checksum: "9f840a3d-decd3094-7bb915f7"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003296
      time_low_ms: 0.003264
      time_high_ms: 0.003328
      occupancy: 1.0
      achieved_occupancy: 0.46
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
      checksum: "4a2500e1-6bf33da7-37dda87e"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:37Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: b0236bbf
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.0
    ties: 13
    bytes: 98304.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.003392
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.794
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-e2997357"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.003392
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.794
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-dbed3fde"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003424
      time_low_ms: 0.003392
      time_high_ms: 0.003456
      occupancy: 1.0
      achieved_occupancy: 0.42
      sm_imbalance: 0.95
      waves: 0.03
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-cf77c0ee"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:37Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f53993c5
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 13
    bytes: 786432.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003456
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.231
      sm_imbalance: 0.094
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-364846fb"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003456
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.231
      sm_imbalance: 0.094
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-d8ca1736"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003456
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.437
      sm_imbalance: 0.567
      waves: 0.242
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-47c77cea"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:38Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "9a1a0ad2"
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
      time_ms: 0.004896
      time_low_ms: 0.004864
      time_high_ms: 0.004896
      occupancy: 1.0
      achieved_occupancy: 0.806
      sm_imbalance: 0.054
      waves: 1.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "075b3b8062521deac93cbcfc4f021e1f"
      checksum: "93aca9bd-e1b90ab8-3cb2d74e"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004992
      time_low_ms: 0.004929
      time_high_ms: 0.005024
      occupancy: 1.0
      achieved_occupancy: 0.766
      sm_imbalance: 0.053
      waves: 1.939
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-addc6afe"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00528
      time_low_ms: 0.005184
      time_high_ms: 0.00576
      occupancy: 1.0
      achieved_occupancy: 0.701
      sm_imbalance: 0.081
      waves: 1.939
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-d807f371"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:38Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "0d004a60"
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.078
    ties: 5
    bytes: 50331648.0
    best:
      params: {block: 512, items: 2, waves: 0}
      grid: [4096, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015392
      time_low_ms: 0.015328
      time_high_ms: 0.015424
      occupancy: 1.0
      achieved_occupancy: 0.765
      sm_imbalance: 0.037
      waves: 7.758
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "4f486003ca42491446f6ca5511286fec"
      checksum: "3e4650db-fbfe9a76-5246d5de"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016593
      time_low_ms: 0.016384
      time_high_ms: 0.017216
      occupancy: 1.0
      achieved_occupancy: 0.758
      sm_imbalance: 0.017
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-68ef2d9c"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016593
      time_low_ms: 0.016384
      time_high_ms: 0.017216
      occupancy: 1.0
      achieved_occupancy: 0.758
      sm_imbalance: 0.017
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-32634650"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.018672
      time_low_ms: 0.018496
      time_high_ms: 0.019968
      occupancy: 1.0
      achieved_occupancy: 0.701
      sm_imbalance: 0.026
      waves: 15.515
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-1368ed34"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:39Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f47b6068
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.145
    ties: 2
    bytes: 402653184.0
    best:
      params: {block: 128, items: 2, waves: 0}
      grid: [131072, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.126209
      time_low_ms: 0.126081
      time_high_ms: 0.126369
      occupancy: 1.0
      achieved_occupancy: 0.839
      sm_imbalance: 0.007
      waves: 62.061
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "7ded107e062f004e20c986eab7693927"
      checksum: "26dab2d9-21c9ee1e-1703518a"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.140098
      time_low_ms: 0.139809
      time_high_ms: 0.141665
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
      checksum: "30cf15e1-d56fd2b1-2c393e11"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.144481
      time_low_ms: 0.143233
      time_high_ms: 0.144705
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
      checksum: "9f840a3d-decd3094-617deb14"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.15797
      time_low_ms: 0.157473
      time_high_ms: 0.158881
      occupancy: 1.0
      achieved_occupancy: 0.661
      sm_imbalance: 0.007
      waves: 124.121
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-f4a17970"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:39Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "17be4faa"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.129
    ties: 1
    bytes: 3221225472.0
    best:
      params: {block: 512, items: 2, waves: 0}
      grid: [262144, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.033035
      time_low_ms: 1.032746
      time_high_ms: 1.034059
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
      checksum: "3e4650db-fbfe9a76-4089180a"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.150092
      time_low_ms: 1.147403
      time_high_ms: 1.151468
      occupancy: 1.0
      achieved_occupancy: 0.975
      sm_imbalance: 0.01
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "4f2ee6072656410a42f9728446d44e8d"
      checksum: "30cf15e1-d56fd2b1-aadb49ec"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.166508
      time_low_ms: 1.16494
      time_high_ms: 1.166828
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
      checksum: "9f840a3d-decd3094-b0a088c8"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.273677
      time_low_ms: 1.271213
      time_high_ms: 1.274605
      occupancy: 1.0
      achieved_occupancy: 0.656
      sm_imbalance: 0.002
      waves: 992.97
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-481d0cc4"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:16:40Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: d84d003d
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
- name: suite/sgemm
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {m: 4096, "n": 4096, k: 4096}
    pinned: false
    speedup: 1.57
    ties: 8
    flops: 137438953472.0
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.758783
      time_low_ms: 2.757375
      time_high_ms: 2.765791
      occupancy: 0.125
      achieved_occupancy: 0.125
      sm_imbalance: 0.036
      waves: 3.879
      limited_by: registers
      registers: 254
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 49664, resident_blocks: 132, code: {kernel: "sgemm<1, 8, 8, 16, 8, 16, 1, 1>", defines: [], options: [], source: sgemm.cu}}
      key: b0aa3c361baf31b803e6536d186ff4b0
      checksum: "34aeef0b-d98aa056-fa6893cf"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331552
      time_low_ms: 4.329552
      time_high_ms: 4.340913
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.029
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-2c979fd0"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331552
      time_low_ms: 4.329552
      time_high_ms: 4.340913
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.029
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-f2e1e007"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:10Z"
    fingerprints:
      setup: e270c04f213af8cb7b6b0ea35955c54d
      oracle: "9b19baf3174f27289f8630a5d7a8e6aa"
      settled: "d8934015b3b2e2ea2f96f65369716731:1"
      checksum: bb03608f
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
- name: suite/stencil
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {w: 512, h: 512}
    pinned: false
    speedup: 1.11
    ties: 1
    bytes: 2097152.0
    best:
      params: {bx: 64, by: 8, columns: 4, rows: 1, waves: 0}
      grid: [2, 64, 1]
      block: [64, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003776
      time_low_ms: 0.003776
      time_high_ms: 0.003808
      occupancy: 0.5
      achieved_occupancy: 0.227
      sm_imbalance: 0.104
      waves: 0.485
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 264, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: fe118259bd3bb5da8ecbe4dd8209c74d
      checksum: "6098d9a6-6eaf0802-28e19234"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.004
      time_high_ms: 0.004864
      occupancy: 1.0
      achieved_occupancy: 0.856
      sm_imbalance: 0.048
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-cbcdc476"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.004
      time_high_ms: 0.004864
      occupancy: 1.0
      achieved_occupancy: 0.856
      sm_imbalance: 0.048
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-cd9f0c87"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:13Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: c33a8010
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.392
    ties: 5
    bytes: 16588800.0
    best:
      params: {bx: 16, by: 8, columns: 4, rows: 1, waves: 0}
      grid: [30, 135, 1]
      block: [16, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007808
      time_low_ms: 0.007777
      time_high_ms: 0.00784
      occupancy: 0.625
      achieved_occupancy: 0.486
      sm_imbalance: 0.033
      waves: 3.068
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 1320, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: c77f65670fb9421d6848f25c8418d062
      checksum: "8cfe4089-615baa5b-4cabf213"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 4}
      grid: [120, 36, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009696
      time_low_ms: 0.009536
      time_high_ms: 0.009888
      occupancy: 1.0
      achieved_occupancy: 0.836
      sm_imbalance: 0.031
      waves: 4.091
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "3d729904c75ec19be10da38f60abc753"
      checksum: "624c4bb0-ddbf0526-69819cb1"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010865
      time_low_ms: 0.010752
      time_high_ms: 0.011456
      occupancy: 1.0
      achieved_occupancy: 0.781
      sm_imbalance: 0.012
      waves: 7.727
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-c9f71447"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:14Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "682ca811"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 1.65
    ties: 11
    bytes: 536870912.0
    best:
      params: {bx: 32, by: 4, columns: 4, rows: 4, waves: 0}
      grid: [64, 512, 1]
      block: [32, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.175986
      time_low_ms: 0.17501
      time_high_ms: 0.176578
      occupancy: 0.5
      achieved_occupancy: 0.421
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
      checksum: "125cf434-754a922f-a0344f91"
    plain:
      params: {bx: 128, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [64, 66, 1]
      block: [128, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.244451
      time_low_ms: 0.243554
      time_high_ms: 0.245987
      occupancy: 1.0
      achieved_occupancy: 0.963
      sm_imbalance: 0.028
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b69b0afa8daecc24810893d213695154
      checksum: "7c3ebf49-ddbf0526-d5faf278"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.290451
      time_low_ms: 0.289667
      time_high_ms: 0.290723
      occupancy: 1.0
      achieved_occupancy: 0.777
      sm_imbalance: 0.004
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-f52d6c17"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:17:14Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af79bfd"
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
