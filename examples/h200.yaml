format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.261
    ties: 3
    best:
      params: {access: plain, block: 128, waves: 1}
      grid: [2112, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010464
      time_low_ms: 0.010432
      time_high_ms: 0.010496
      occupancy: 1.0
      achieved_occupancy: 0.897
      sm_imbalance: 0.071
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "5f2d623a32f177bbfba113d3cb57d7bf"
      checksum: "99fbc7f4-c853a36b-ac18f643"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0132
      time_low_ms: 0.01296
      time_high_ms: 0.014464
      occupancy: 1.0
      achieved_occupancy: 0.728
      sm_imbalance: 0.032
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-18f89715"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014352
      time_low_ms: 0.014208
      time_high_ms: 0.015328
      occupancy: 1.0
      achieved_occupancy: 0.727
      sm_imbalance: 0.044
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-29a1d9f4"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:51:34Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: ee6131a9
  - sizes: {"n": 4194304, forest: 1}
    pinned: false
    speedup: 1.005
    ties: 0
    best:
      params: {access: plain, block: 512, waves: 0}
      grid: [8192, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.09568
      time_low_ms: 0.095552
      time_high_ms: 0.095776
      occupancy: 1.0
      achieved_occupancy: 0.82
      sm_imbalance: 0.006
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "48ef4a0ccc35a5049a7ff0c9c7674403"
      checksum: "641b4004-6922cd40-c475f019"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.096113
      time_low_ms: 0.096032
      time_high_ms: 0.096256
      occupancy: 1.0
      achieved_occupancy: 0.865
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
      checksum: "5f15e0bc-cba37be8-1ccf8c86"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.096257
      time_low_ms: 0.096128
      time_high_ms: 0.096801
      occupancy: 1.0
      achieved_occupancy: 0.819
      sm_imbalance: 0.008
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-0f3bab08"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:51:34Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: ae179269
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 8
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.401042
      time_low_ms: 0.392737
      time_high_ms: 0.407714
      occupancy: 1.0
      achieved_occupancy: 0.955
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
      checksum: "5f15e0bc-cba37be8-bc1c8306"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.401042
      time_low_ms: 0.392737
      time_high_ms: 0.407714
      occupancy: 1.0
      achieved_occupancy: 0.955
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
      checksum: "5f15e0bc-cba37be8-3526f87b"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.435042
      time_low_ms: 0.418722
      time_high_ms: 0.450882
      occupancy: 1.0
      achieved_occupancy: 0.922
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
      checksum: "6edc73cf-27875714-2ba95712"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:51:34Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: "77e357f2"
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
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
      time_ms: 0.041536
      time_low_ms: 0.041344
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
      checksum: "4fa0c049-ba8d97e6-35e689ce"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041536
      time_low_ms: 0.041344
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
      checksum: "4fa0c049-ba8d97e6-9d319b0b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:50Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "14ea5095"
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.453
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053408
      time_low_ms: 0.053216
      time_high_ms: 0.05344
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
      checksum: "574e1a94-13960583-2e9846e4"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0776
      time_low_ms: 0.077568
      time_high_ms: 0.077856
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
      checksum: "4fa0c049-ba8d97e6-dda112fb"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:50Z"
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
      time_ms: 0.17624
      time_low_ms: 0.176032
      time_high_ms: 0.176256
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
      checksum: "10a06bf3-89c0ecea-ea3d520d"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.288816
      time_low_ms: 0.288768
      time_high_ms: 0.289248
      occupancy: 1.0
      achieved_occupancy: 0.571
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
      checksum: "4fa0c049-ba8d97e6-f9153a7b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:51Z"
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
      time_ms: 1.349904
      time_low_ms: 1.342816
      time_high_ms: 1.35024
      occupancy: 1.0
      achieved_occupancy: 0.485
      sm_imbalance: 0.0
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
      checksum: f8eed7ad-89c0ecea-1f6362b5
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.505808
      time_low_ms: 1.48768
      time_high_ms: 1.522784
      occupancy: 1.0
      achieved_occupancy: 0.944
      sm_imbalance: 0.065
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
      checksum: "4fa0c049-ba8d97e6-93e40fac"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:51Z"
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
      time_ms: 0.041568
      time_low_ms: 0.041536
      time_high_ms: 0.04176
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.802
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
      checksum: "4fa0c049-ba8d97e6-14cf1766"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041568
      time_low_ms: 0.041536
      time_high_ms: 0.04176
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.802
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
      checksum: "4fa0c049-ba8d97e6-b4d26559"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:52Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: "90ce6988"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.259
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.06896
      time_low_ms: 0.068736
      time_high_ms: 0.06896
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
      checksum: "606a9468-89c0ecea-50fb3ab6"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.155792
      time_low_ms: 0.154944
      time_high_ms: 0.156032
      occupancy: 1.0
      achieved_occupancy: 0.524
      sm_imbalance: 0.632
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
      checksum: "4fa0c049-ba8d97e6-8b8e55d2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:52Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:2"
      checksum: cd622dfb
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 30000000}
    pinned: false
    speedup: 1.407
    ties: 3
    best:
      params: {sort_block: 512, merge_block: 256, items: 31}
      grid: [1891, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 63488
      launches: 23
      time_ms: 1.143056
      time_low_ms: 1.13808
      time_high_ms: 1.144096
      occupancy: 0.75
      achieved_occupancy: 0.705
      sm_imbalance: 0.046
      waves: 4.775
      limited_by: registers shared_memory
      registers: 38
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 512, max_shared_bytes: 232448, threads: 512, shared_bytes: 63488, resident_blocks: 396, code: {kernel: "sort_tiles<512, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "3a1153393a981234080e9b14892c63f6"
      checksum: "0ee25569-3349e4f9-9b5f4de4"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.608544
      time_low_ms: 1.604352
      time_high_ms: 1.613504
      occupancy: 1.0
      achieved_occupancy: 0.97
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
      checksum: "6482263f-670a3370-e7db35b2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:51:40Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: ab1360aa
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.408
    ties: 2
    best:
      params: {sort_block: 1024, merge_block: 256, items: 31}
      grid: [4726, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 27
      time_ms: 5.702752
      time_low_ms: 5.700128
      time_high_ms: 5.714336
      occupancy: 0.5
      achieved_occupancy: 0.494
      sm_imbalance: 0.011
      waves: 35.803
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
      checksum: d2715098-bf85e710-3276b56a
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 8.030256
      time_low_ms: 8.0168
      time_high_ms: 8.044768
      occupancy: 1.0
      achieved_occupancy: 0.987
      sm_imbalance: 0.002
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
      checksum: "6482263f-670a3370-04483119"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-25T19:51:41Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: d599c411
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.773
    ties: 5
    bytes: 4096.0
    best:
      params: {method: one_block, block: 512, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.00384
      time_high_ms: 0.004032
      occupancy: 1.0
      achieved_occupancy: 0.216
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f000085d07fb4754e2bd7a44a3ad015"
      checksum: "8ffd5de4-f653aca9-2c5734f7"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006864
      time_low_ms: 0.006048
      time_high_ms: 0.007392
      occupancy: 1.0
      achieved_occupancy: 0.113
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
      checksum: "763efe5c-2e4f40b0-c994d547"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:52Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: cd047e2a
  - sizes: {"n": 1664}
    pinned: false
    speedup: 1.756
    ties: 2
    bytes: 6656.0
    best:
      params: {method: one_block, block: 512, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003936
      time_low_ms: 0.003872
      time_high_ms: 0.004032
      occupancy: 1.0
      achieved_occupancy: 0.219
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f000085d07fb4754e2bd7a44a3ad015"
      checksum: "8ffd5de4-f653aca9-991ea994"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006912
      time_low_ms: 0.006048
      time_high_ms: 0.007456
      occupancy: 1.0
      achieved_occupancy: 0.111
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
      checksum: "763efe5c-2e4f40b0-f7115afb"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:59Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: f5a4ed65
  - sizes: {"n": 2048}
    pinned: false
    speedup: 1.634
    ties: 7
    bytes: 8192.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004064
      time_low_ms: 0.004064
      time_high_ms: 0.004064
      occupancy: 1.0
      achieved_occupancy: 0.217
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
      checksum: "0e79f3e1-08e29842-e34b74f1"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00664
      time_low_ms: 0.006048
      time_high_ms: 0.007392
      occupancy: 1.0
      achieved_occupancy: 0.111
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
      checksum: "763efe5c-2e4f40b0-3581bf88"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:01Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: bfb5f039
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.736
    ties: 1
    bytes: 11264.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004064
      time_low_ms: 0.004064
      time_high_ms: 0.004064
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
      checksum: "0e79f3e1-08e29842-92fcb0be"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007056
      time_low_ms: 0.00624
      time_high_ms: 0.007424
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.979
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
      checksum: "763efe5c-2e4f40b0-43a6a7d3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:58Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70810ff9"
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.646
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004288
      time_low_ms: 0.00416
      time_high_ms: 0.004352
      occupancy: 1.0
      achieved_occupancy: 0.447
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
      checksum: ce52abdb-d3a52695-56ab715d
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007056
      time_low_ms: 0.00624
      time_high_ms: 0.007456
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.945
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
      checksum: "763efe5c-2e4f40b0-7eb5a89c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:53Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "390af507"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.268
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005376
      time_low_ms: 0.005152
      time_high_ms: 0.005632
      occupancy: 1.0
      achieved_occupancy: 0.467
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
      checksum: ce52abdb-d3a52695-03164268
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006816
      time_low_ms: 0.00624
      time_high_ms: 0.012672
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.844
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
      checksum: "763efe5c-2e4f40b0-5971060e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:57Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "04d26357"
  - sizes: {"n": 28672}
    pinned: false
    speedup: 1.216
    ties: 0
    bytes: 114688.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005632
      time_low_ms: 0.0056
      time_high_ms: 0.005824
      occupancy: 1.0
      achieved_occupancy: 0.47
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
      checksum: ce52abdb-d3a52695-9306e57c
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [28, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006848
      time_low_ms: 0.006464
      time_high_ms: 0.007904
      occupancy: 1.0
      achieved_occupancy: 0.113
      sm_imbalance: 0.807
      waves: 0.027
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
      checksum: "763efe5c-2e4f40b0-5551b39c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:00Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "97fc6c81"
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.214
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006272
      time_low_ms: 0.00608
      time_high_ms: 0.006304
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
      checksum: ce52abdb-d3a52695-8a76d0d5
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007616
      time_low_ms: 0.006976
      time_high_ms: 0.008032
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.75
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
      checksum: "763efe5c-2e4f40b0-51d0f867"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:58Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: e8633449
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.0
    ties: 6
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006464
      time_high_ms: 0.006688
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.656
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
      checksum: "763efe5c-2e4f40b0-de99007e"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006464
      time_high_ms: 0.006688
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.656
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
      checksum: "763efe5c-2e4f40b0-c3429c09"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:01Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: acd2b366
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 9
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006464
      time_low_ms: 0.006464
      time_high_ms: 0.006464
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.568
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
      checksum: "763efe5c-2e4f40b0-29206f9b"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006464
      time_low_ms: 0.006464
      time_high_ms: 0.006464
      occupancy: 1.0
      achieved_occupancy: 0.112
      sm_imbalance: 0.568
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
      checksum: "763efe5c-2e4f40b0-19380721"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:53Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "9eaaa0d3"
  - sizes: {"n": 106496}
    pinned: false
    speedup: 1.0
    ties: 4
    bytes: 425984.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [104, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007488
      time_low_ms: 0.007456
      time_high_ms: 0.007488
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.276
      waves: 0.098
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
      checksum: "763efe5c-2e4f40b0-ee52d17e"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [104, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007488
      time_low_ms: 0.007456
      time_high_ms: 0.007488
      occupancy: 1.0
      achieved_occupancy: 0.114
      sm_imbalance: 0.276
      waves: 0.098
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
      checksum: "763efe5c-2e4f40b0-6a0f960c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: ec50690d
  - sizes: {"n": 180224}
    pinned: false
    speedup: 1.0
    ties: 1
    bytes: 720896.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [176, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007456
      time_low_ms: 0.007424
      time_high_ms: 0.007456
      occupancy: 1.0
      achieved_occupancy: 0.151
      sm_imbalance: 0.123
      waves: 0.167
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
      checksum: "763efe5c-2e4f40b0-13d5740e"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [176, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007456
      time_low_ms: 0.007424
      time_high_ms: 0.007456
      occupancy: 1.0
      achieved_occupancy: 0.151
      sm_imbalance: 0.123
      waves: 0.167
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
      checksum: "763efe5c-2e4f40b0-d405e79b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:00Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "502c90f7"
  - sizes: {"n": 229376}
    pinned: false
    speedup: 1.0
    ties: 4
    bytes: 917504.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [224, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006496
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.192
      sm_imbalance: 0.104
      waves: 0.212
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
      checksum: "763efe5c-2e4f40b0-f2ebc8da"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [224, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006496
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.192
      sm_imbalance: 0.104
      waves: 0.212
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
      checksum: "763efe5c-2e4f40b0-625aac63"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "1d3bc886"
  - sizes: {"n": 294912}
    pinned: false
    speedup: 1.0
    ties: 6
    bytes: 1179648.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [288, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006656
      time_low_ms: 0.00656
      time_high_ms: 0.00672
      occupancy: 1.0
      achieved_occupancy: 0.253
      sm_imbalance: 0.064
      waves: 0.273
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
      checksum: "763efe5c-2e4f40b0-cd1f46f1"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [288, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006656
      time_low_ms: 0.00656
      time_high_ms: 0.00672
      occupancy: 1.0
      achieved_occupancy: 0.253
      sm_imbalance: 0.064
      waves: 0.273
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
      checksum: "763efe5c-2e4f40b0-a3829ab2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:00Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "2373743e"
  - sizes: {"n": 393216}
    pinned: false
    speedup: 1.0
    ties: 5
    bytes: 1572864.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006832
      time_low_ms: 0.006752
      time_high_ms: 0.006976
      occupancy: 1.0
      achieved_occupancy: 0.322
      sm_imbalance: 0.069
      waves: 0.364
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
      checksum: "763efe5c-2e4f40b0-b2ba64a6"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006832
      time_low_ms: 0.006752
      time_high_ms: 0.006976
      occupancy: 1.0
      achieved_occupancy: 0.322
      sm_imbalance: 0.069
      waves: 0.364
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
      checksum: "763efe5c-2e4f40b0-d6aa8381"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:03Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: f2cb61f7
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.0
    ties: 5
    bytes: 2097152.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006912
      time_low_ms: 0.006912
      time_high_ms: 0.006944
      occupancy: 1.0
      achieved_occupancy: 0.419
      sm_imbalance: 0.101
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
      checksum: "763efe5c-2e4f40b0-13e2d7e2"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006912
      time_low_ms: 0.006912
      time_high_ms: 0.006944
      occupancy: 1.0
      achieved_occupancy: 0.419
      sm_imbalance: 0.101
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
      checksum: "763efe5c-2e4f40b0-afd321ee"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:54Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: bac16f01
  - sizes: {"n": 655360}
    pinned: false
    speedup: 1.0
    ties: 6
    bytes: 2621440.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [640, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006976
      time_low_ms: 0.006944
      time_high_ms: 0.007008
      occupancy: 1.0
      achieved_occupancy: 0.521
      sm_imbalance: 0.064
      waves: 0.606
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
      checksum: "763efe5c-2e4f40b0-3243af05"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [640, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006976
      time_low_ms: 0.006944
      time_high_ms: 0.007008
      occupancy: 1.0
      achieved_occupancy: 0.521
      sm_imbalance: 0.064
      waves: 0.606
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
      checksum: "763efe5c-2e4f40b0-ecdb78a8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:03Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d9cf6186
  - sizes: {"n": 851968}
    pinned: false
    speedup: 1.0
    ties: 8
    bytes: 3407872.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [832, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007184
      time_low_ms: 0.007168
      time_high_ms: 0.00736
      occupancy: 1.0
      achieved_occupancy: 0.658
      sm_imbalance: 0.054
      waves: 0.788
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
      checksum: "763efe5c-2e4f40b0-47223485"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [832, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007184
      time_low_ms: 0.007168
      time_high_ms: 0.00736
      occupancy: 1.0
      achieved_occupancy: 0.658
      sm_imbalance: 0.054
      waves: 0.788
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
      checksum: "763efe5c-2e4f40b0-4f2cf0f3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:58Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: cba8c598
  - sizes: {"n": 1048576}
    pinned: false
    speedup: 1.023
    ties: 2
    bytes: 4194304.0
    best:
      params: {method: two_stage, block: 512, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008352
      time_low_ms: 0.008352
      time_high_ms: 0.008384
      occupancy: 1.0
      achieved_occupancy: 0.801
      sm_imbalance: 0.054
      waves: 0.97
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: fbcb65a4b5648edea1a90c908a4b65b5
      checksum: a409a521-5db8b6be-87815358
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1024, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008544
      time_low_ms: 0.008512
      time_high_ms: 0.008544
      occupancy: 1.0
      achieved_occupancy: 0.792
      sm_imbalance: 0.047
      waves: 0.97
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
      checksum: "763efe5c-2e4f40b0-b363f778"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "2271f169"
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.077
    ties: 8
    bytes: 5767168.0
    best:
      params: {method: two_stage, block: 256, loads: 2, waves: 4}
      grid: [704, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007872
      time_low_ms: 0.007808
      time_high_ms: 0.007968
      occupancy: 1.0
      achieved_occupancy: 0.542
      sm_imbalance: 0.057
      waves: 0.667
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
      key: "9f35865ef585a27c543641bd5c82cd3a"
      checksum: "0a2e4fa7-a0f44a4f-0c1684bb"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00848
      time_low_ms: 0.008192
      time_high_ms: 0.008928
      occupancy: 1.0
      achieved_occupancy: 0.822
      sm_imbalance: 0.155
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
      checksum: "763efe5c-2e4f40b0-147eb780"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:57Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: a757e49d
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.022
    ties: 7
    bytes: 16777216.0
    best:
      params: {method: two_stage, block: 256, loads: 2, waves: 2}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.011392
      time_low_ms: 0.011328
      time_high_ms: 0.011456
      occupancy: 1.0
      achieved_occupancy: 0.783
      sm_imbalance: 0.041
      waves: 1.939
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
      key: "42468c582de9a8717de2f27290af5263"
      checksum: "7cbc521e-a0f44a4f-90418977"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.011648
      time_low_ms: 0.011584
      time_high_ms: 0.011744
      occupancy: 1.0
      achieved_occupancy: 0.91
      sm_imbalance: 0.051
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
      checksum: "763efe5c-2e4f40b0-723f6457"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:54Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: eb99a785
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.067
    ties: 0
    bytes: 134217728.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 4}
      grid: [2112, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.035536
      time_low_ms: 0.035456
      time_high_ms: 0.035648
      occupancy: 1.0
      achieved_occupancy: 0.948
      sm_imbalance: 0.019
      waves: 4.0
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
      key: "47ae67fbf9d18fc1ee2217fcdd219800"
      checksum: "0f3b4da5-2dd289f1-e167cca8"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.037904
      time_low_ms: 0.037568
      time_high_ms: 0.03888
      occupancy: 1.0
      achieved_occupancy: 0.97
      sm_imbalance: 0.035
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
      checksum: "763efe5c-2e4f40b0-16dc6451"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:55Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "72ec22b4"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.036
    ties: 2
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8448, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.235088
      time_low_ms: 0.23456
      time_high_ms: 0.235936
      occupancy: 1.0
      achieved_occupancy: 0.974
      sm_imbalance: 0.008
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
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-1f66792f
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.243584
      time_low_ms: 0.242304
      time_high_ms: 0.244448
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.02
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
      checksum: "763efe5c-2e4f40b0-915d23bc"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:51:56Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d60e62b2
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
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
      time_ms: 0.002688
      time_low_ms: 0.002656
      time_high_ms: 0.002751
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
      checksum: "9f840a3d-decd3094-111a0af2"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002688
      time_low_ms: 0.002656
      time_high_ms: 0.002751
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
      checksum: "9f840a3d-decd3094-0c467dc1"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002752
      time_low_ms: 0.00272
      time_high_ms: 0.002784
      occupancy: 1.0
      achieved_occupancy: 0.386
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
      checksum: "4a2500e1-6bf33da7-f8441715"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:09Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: b0236bbf
  - sizes: {"n": 1664}
    pinned: false
    speedup: 1.0
    ties: 10
    bytes: 19968.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [7, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002784
      time_low_ms: 0.002752
      time_high_ms: 0.002816
      occupancy: 1.0
      achieved_occupancy: 0.117
      sm_imbalance: 0.947
      waves: 0.007
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-40a4f9be"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [7, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002784
      time_low_ms: 0.002752
      time_high_ms: 0.002816
      occupancy: 1.0
      achieved_occupancy: 0.117
      sm_imbalance: 0.947
      waves: 0.007
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-c45c931a"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [2, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002816
      time_low_ms: 0.002784
      time_high_ms: 0.002816
      occupancy: 1.0
      achieved_occupancy: 0.421
      sm_imbalance: 0.985
      waves: 0.008
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-fefa90ae"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:14Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c157c34f
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.0
    ties: 14
    bytes: 33792.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [11, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002815
      time_low_ms: 0.002784
      time_high_ms: 0.002817
      occupancy: 1.0
      achieved_occupancy: 0.124
      sm_imbalance: 0.921
      waves: 0.01
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-b0754c6c"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [11, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002815
      time_low_ms: 0.002784
      time_high_ms: 0.002817
      occupancy: 1.0
      achieved_occupancy: 0.124
      sm_imbalance: 0.921
      waves: 0.01
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-daf52310"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [3, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002784
      time_low_ms: 0.002752
      time_high_ms: 0.002817
      occupancy: 1.0
      achieved_occupancy: 0.433
      sm_imbalance: 0.98
      waves: 0.011
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-12902fe3"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: efe5d47c
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.0
    ties: 11
    bytes: 98304.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002816
      time_low_ms: 0.002785
      time_high_ms: 0.002848
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.775
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-2285c229"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002816
      time_low_ms: 0.002785
      time_high_ms: 0.002848
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.775
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-bb83f4a2"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002896
      time_low_ms: 0.002849
      time_high_ms: 0.002944
      occupancy: 1.0
      achieved_occupancy: 0.437
      sm_imbalance: 0.941
      waves: 0.03
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-2ad2f3f0"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:09Z"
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
      time_ms: 0.003008
      time_low_ms: 0.002976
      time_high_ms: 0.00304
      occupancy: 1.0
      achieved_occupancy: 0.23
      sm_imbalance: 0.139
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-9aa19433"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003008
      time_low_ms: 0.002976
      time_high_ms: 0.00304
      occupancy: 1.0
      achieved_occupancy: 0.23
      sm_imbalance: 0.139
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-97e6e205"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002977
      time_low_ms: 0.002944
      time_high_ms: 0.003008
      occupancy: 1.0
      achieved_occupancy: 0.43
      sm_imbalance: 0.572
      waves: 0.242
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-acacdb31"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:10Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "9a1a0ad2"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.047
    ties: 0
    bytes: 6291456.0
    best:
      params: {block: 512, items: 8, waves: 2}
      grid: [128, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004128
      time_low_ms: 0.004096
      time_high_ms: 0.00416
      occupancy: 1.0
      achieved_occupancy: 0.189
      sm_imbalance: 0.151
      waves: 0.242
      limited_by: warps registers
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: d5dfcf9008e302da8989bb6f779ed264
      checksum: "8a1d9d72-3a2adfb2-40a1e758"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00432
      time_low_ms: 0.004224
      time_high_ms: 0.004385
      occupancy: 1.0
      achieved_occupancy: 0.776
      sm_imbalance: 0.051
      waves: 1.939
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-01357a1b"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00432
      time_low_ms: 0.004224
      time_high_ms: 0.004385
      occupancy: 1.0
      achieved_occupancy: 0.776
      sm_imbalance: 0.051
      waves: 1.939
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-626d87b7"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004656
      time_low_ms: 0.004352
      time_high_ms: 0.005505
      occupancy: 1.0
      achieved_occupancy: 0.708
      sm_imbalance: 0.116
      waves: 1.939
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-d4882699"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:10Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "0d004a60"
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.053
    ties: 12
    bytes: 17301504.0
    best:
      params: {block: 256, items: 2, waves: 0}
      grid: [2816, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006688
      time_low_ms: 0.006624
      time_high_ms: 0.00672
      occupancy: 1.0
      achieved_occupancy: 0.729
      sm_imbalance: 0.086
      waves: 2.667
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "5677db766298f397e0a64a79536af4fd"
      checksum: "5286e584-44bcf293-76350fc6"
    plain:
      params: {block: 256, items: 1, waves: 2}
      grid: [2112, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006816
      time_low_ms: 0.00672
      time_high_ms: 0.006912
      occupancy: 1.0
      achieved_occupancy: 0.833
      sm_imbalance: 0.083
      waves: 2.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: c1dfa06041868d83cddf2f5d867b9b00
      checksum: "65d797d7-decd3094-dd5f89db"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00704
      time_low_ms: 0.006944
      time_high_ms: 0.00832
      occupancy: 1.0
      achieved_occupancy: 0.751
      sm_imbalance: 0.039
      waves: 5.333
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ea1dcd51"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1408, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008
      time_low_ms: 0.00784
      time_high_ms: 0.009057
      occupancy: 1.0
      achieved_occupancy: 0.75
      sm_imbalance: 0.097
      waves: 5.333
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-f9057bd3"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "60c3b906"
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.113
    ties: 2
    bytes: 50331648.0
    best:
      params: {block: 768, items: 4, waves: 2}
      grid: [528, 1, 1]
      block: [768, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013312
      time_low_ms: 0.01328
      time_high_ms: 0.013344
      occupancy: 0.75
      achieved_occupancy: 0.639
      sm_imbalance: 0.044
      waves: 2.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 768, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<4>, defines: [], options: [], source: saxpy.cu}}
      key: eb34b1fb1167fd3a5a23ae2ab791b84f
      checksum: "6aa5c404-589042dd-ffe868bb"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014816
      time_low_ms: 0.014656
      time_high_ms: 0.015872
      occupancy: 1.0
      achieved_occupancy: 0.75
      sm_imbalance: 0.021
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-f362d116"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014816
      time_low_ms: 0.014656
      time_high_ms: 0.015872
      occupancy: 1.0
      achieved_occupancy: 0.75
      sm_imbalance: 0.021
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-03ef9a03"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.017472
      time_low_ms: 0.017088
      time_high_ms: 0.01856
      occupancy: 1.0
      achieved_occupancy: 0.704
      sm_imbalance: 0.038
      waves: 15.515
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-267afb6b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:11Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f47b6068
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.289
    ties: 6
    bytes: 402653184.0
    best:
      params: {block: 32, items: 8, waves: 0}
      grid: [131072, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.091553
      time_low_ms: 0.091425
      time_high_ms: 0.091777
      occupancy: 0.5
      achieved_occupancy: 0.465
      sm_imbalance: 0.01
      waves: 31.03
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "4fc9deb12278b91cdf390ab8cf42dfad"
      checksum: "9ed0fb4f-65cc0677-980fda76"
    plain:
      params: {block: 64, items: 1, waves: 1}
      grid: [4224, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.109665
      time_low_ms: 0.109184
      time_high_ms: 0.110177
      occupancy: 1.0
      achieved_occupancy: 0.942
      sm_imbalance: 0.021
      waves: 1.0
      limited_by: warps blocks
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "845205b5c24133512a4cb5044dadf225"
      checksum: edef035e-0d72c715-a9bff879
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.118049
      time_low_ms: 0.117664
      time_high_ms: 0.119329
      occupancy: 1.0
      achieved_occupancy: 0.746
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
      checksum: "9f840a3d-decd3094-bf39f3b7"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.139377
      time_low_ms: 0.138945
      time_high_ms: 0.140896
      occupancy: 1.0
      achieved_occupancy: 0.66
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
      checksum: "4a2500e1-6bf33da7-881f5d17"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:11Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "17be4faa"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.296
    ties: 3
    bytes: 3221225472.0
    best:
      params: {block: 128, items: 4, waves: 0}
      grid: [524288, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.731076
      time_low_ms: 0.729283
      time_high_ms: 0.732515
      occupancy: 1.0
      achieved_occupancy: 0.857
      sm_imbalance: 0.002
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<4>, defines: [], options: [], source: saxpy.cu}}
      key: a93d898aa206b3b7e8b6028855012563
      checksum: "146a0431-397d0c03-5cb65dcb"
    plain:
      params: {block: 256, items: 1, waves: 8}
      grid: [8448, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.87682
      time_low_ms: 0.874244
      time_high_ms: 0.880164
      occupancy: 1.0
      achieved_occupancy: 0.965
      sm_imbalance: 0.013
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "1b075a5c98a3583518f29423d125fe52"
      checksum: c25f640d-decd3094-49229b15
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.947316
      time_low_ms: 0.946277
      time_high_ms: 0.948676
      occupancy: 1.0
      achieved_occupancy: 0.746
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
      checksum: "9f840a3d-decd3094-a7dacb66"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.121062
      time_low_ms: 1.120517
      time_high_ms: 1.122021
      occupancy: 1.0
      achieved_occupancy: 0.653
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
      checksum: "4a2500e1-6bf33da7-269c3546"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:12Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: d84d003d
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
  tunings:
  - sizes: {m: 4096, "n": 4096, k: 4096}
    pinned: false
    speedup: 1.555
    ties: 7
    flops: 137438953472.0
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.759421
      time_low_ms: 2.757101
      time_high_ms: 2.766189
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
      checksum: "34aeef0b-d98aa056-e8a2e854"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.291348
      time_low_ms: 4.289172
      time_high_ms: 4.29426
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.026
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-aae60bff"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.291348
      time_low_ms: 4.289172
      time_high_ms: 4.29426
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.026
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-0aca2c80"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:44Z"
    fingerprints:
      setup: e270c04f213af8cb7b6b0ea35955c54d
      oracle: "9b19baf3174f27289f8630a5d7a8e6aa"
      settled: "d8934015b3b2e2ea2f96f65369716731:1"
      checksum: bb03608f
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
  device: NVIDIA H200
  tunings:
  - sizes: {w: 512, h: 512}
    pinned: false
    speedup: 1.176
    ties: 8
    bytes: 2097152.0
    best:
      params: {bx: 32, by: 8, columns: 4, rows: 1, waves: 0}
      grid: [4, 64, 1]
      block: [32, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00328
      time_low_ms: 0.003264
      time_high_ms: 0.003296
      occupancy: 0.625
      achieved_occupancy: 0.215
      sm_imbalance: 0.092
      waves: 0.388
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 660, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: "496d3fddf8ea3c611b1583d3c542ddfb"
      checksum: "84a5240d-0c476f18-71cda9d5"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003856
      time_low_ms: 0.003616
      time_high_ms: 0.004128
      occupancy: 1.0
      achieved_occupancy: 0.802
      sm_imbalance: 0.05
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-2932389a"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003856
      time_low_ms: 0.003616
      time_high_ms: 0.004128
      occupancy: 1.0
      achieved_occupancy: 0.802
      sm_imbalance: 0.05
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-da4770d0"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:48Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: c33a8010
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.581
    ties: 5
    bytes: 16588800.0
    best:
      params: {bx: 32, by: 4, columns: 4, rows: 4, waves: 0}
      grid: [15, 68, 1]
      block: [32, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006752
      time_low_ms: 0.00672
      time_high_ms: 0.006783
      occupancy: 0.5
      achieved_occupancy: 0.384
      sm_imbalance: 0.084
      waves: 0.966
      limited_by: registers
      registers: 64
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<4, 4>", defines: [], options: [], source: stencil.cu}}
      key: "40feb2d13c2033aa6f5284afbf8414b9"
      checksum: "125cf434-754a922f-29e299f2"
    plain:
      params: {bx: 32, by: 8, columns: 1, rows: 1, waves: 4}
      grid: [60, 71, 1]
      block: [32, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009232
      time_low_ms: 0.009089
      time_high_ms: 0.010431
      occupancy: 1.0
      achieved_occupancy: 0.833
      sm_imbalance: 0.025
      waves: 4.034
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b3d08d68152f63e5334ee24e3648dcc5
      checksum: e72caf61-ddbf0526-c00909b4
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010672
      time_low_ms: 0.010496
      time_high_ms: 0.011393
      occupancy: 1.0
      achieved_occupancy: 0.76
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
      checksum: "41d2393b-ddbf0526-c88ae0e0"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:48Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "682ca811"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 2.113
    ties: 7
    bytes: 536870912.0
    best:
      params: {bx: 32, by: 4, columns: 4, rows: 8, waves: 0}
      grid: [64, 256, 1]
      block: [32, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.131153
      time_low_ms: 0.130657
      time_high_ms: 0.132096
      occupancy: 0.375
      achieved_occupancy: 0.33
      sm_imbalance: 0.009
      waves: 20.687
      limited_by: registers
      registers: 80
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 768, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 792, code: {kernel: "stencil<4, 8>", defines: [], options: [], source: stencil.cu}}
      key: "45e6c732f6573c9250c66b538fec8d5e"
      checksum: a508a92b-236c4b77-894d555d
    plain:
      params: {bx: 128, by: 1, columns: 1, rows: 1, waves: 4}
      grid: [64, 132, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.207569
      time_low_ms: 0.206433
      time_high_ms: 0.208546
      occupancy: 1.0
      achieved_occupancy: 0.955
      sm_imbalance: 0.016
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "19cf0a534783ff87b712094acef0c16f"
      checksum: "6e214b66-3f843d43-12dd415d"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.277154
      time_low_ms: 0.275234
      time_high_ms: 0.277346
      occupancy: 1.0
      achieved_occupancy: 0.773
      sm_imbalance: 0.002
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-0acf380a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-25T19:52:49Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af79bfd"
  peak_bytes_per_s: 4814304000000.0
  peak_flops: 66908160000000.0
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 62914560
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
