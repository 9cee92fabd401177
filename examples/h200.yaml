format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.255
    ties: 2
    best:
      params: {access: plain, block: 256, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010624
      time_low_ms: 0.010591
      time_high_ms: 0.010656
      occupancy: 1.0
      achieved_occupancy: 0.869
      sm_imbalance: 0.11
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      blind: true
      check_message: "the right answer changes nothing that is compared, so a kernel that does nothing would pass"
      any_size: false
      any_size_message: "at n=524287 forest=0, the right answer changes nothing that is compared, so a kernel that does nothing would pass"
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: bc2160bca46783653c960344e3edce13
      checksum: ed1fba32-cba37be8-c5027e5b
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013328
      time_low_ms: 0.012864
      time_high_ms: 0.014337
      occupancy: 1.0
      achieved_occupancy: 0.723
      sm_imbalance: 0.023
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      blind: true
      check_message: "the right answer changes nothing that is compared, so a kernel that does nothing would pass"
      any_size: false
      any_size_message: "at n=524287 forest=0, the right answer changes nothing that is compared, so a kernel that does nothing would pass"
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-96b670c1"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014624
      time_low_ms: 0.01424
      time_high_ms: 0.014688
      occupancy: 1.0
      achieved_occupancy: 0.734
      sm_imbalance: 0.05
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      blind: true
      check_message: "the right answer changes nothing that is compared, so a kernel that does nothing would pass"
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-8bf0ed8a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T01:45:45Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: f7197e66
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
      time_ms: 0.096864
      time_low_ms: 0.096641
      time_high_ms: 0.096992
      occupancy: 1.0
      achieved_occupancy: 0.818
      sm_imbalance: 0.005
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "48ef4a0ccc35a5049a7ff0c9c7674403"
      checksum: "641b4004-6922cd40-dfc7c5bf"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.097345
      time_low_ms: 0.097057
      time_high_ms: 0.097472
      occupancy: 1.0
      achieved_occupancy: 0.865
      sm_imbalance: 0.008
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-e76b1058"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.097521
      time_low_ms: 0.097281
      time_high_ms: 0.098113
      occupancy: 1.0
      achieved_occupancy: 0.809
      sm_imbalance: 0.011
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-1337a186"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T01:45:45Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: bd82e1fe
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 7
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.405633
      time_low_ms: 0.39856
      time_high_ms: 0.412033
      occupancy: 1.0
      achieved_occupancy: 0.954
      sm_imbalance: 0.002
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-6c7c0886"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.405633
      time_low_ms: 0.39856
      time_high_ms: 0.412033
      occupancy: 1.0
      achieved_occupancy: 0.954
      sm_imbalance: 0.002
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-597390dd"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.424017
      time_low_ms: 0.408161
      time_high_ms: 0.438209
      occupancy: 1.0
      achieved_occupancy: 0.926
      sm_imbalance: 0.003
      waves: 15.515
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: ac9e88c41f0f81eac78a0c0819f9b5e7
      checksum: "6edc73cf-27875714-194a7ced"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T01:45:46Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: "1e47fd37"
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
    fingerprint: "9a45af7438d3003911823cf53fa765a6"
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
      time_ms: 0.041472
      time_low_ms: 0.04144
      time_high_ms: 0.041472
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.848
      waves: 0.03
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 16], m: [2, 128]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-23252e2b"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041472
      time_low_ms: 0.04144
      time_high_ms: 0.041472
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.848
      waves: 0.03
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 16], m: [2, 128]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-514ad4a3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:46Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: da99c356
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.449
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053536
      time_low_ms: 0.053504
      time_high_ms: 0.053728
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.001
      waves: 0.125
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 3], m: [48, 160]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_task, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      key: d5136dab74cd501d812ecf4e9ae10d92
      checksum: "574e1a94-13960583-40e32280"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0776
      time_low_ms: 0.077536
      time_high_ms: 0.0776
      occupancy: 1.0
      achieved_occupancy: 0.191
      sm_imbalance: 0.374
      waves: 0.25
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 16], m: [17, 1056]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-bc62876d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:46Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: e7453439
  - sizes: {tasks: 2, m: 528}
    pinned: false
    speedup: 1.635
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 2}
      grid: [264, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.176864
      time_low_ms: 0.176416
      time_high_ms: 0.176896
      occupancy: 1.0
      achieved_occupancy: 0.242
      sm_imbalance: 0.003
      waves: 0.25
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      check_version: 2
      any_size: true
      reach: {tasks: [2, 16], m: [187, 4224]}
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: "0d3dfb1a468068363aa5c8a8b943f02b"
      checksum: "10a06bf3-89c0ecea-32f36589"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.289152
      time_low_ms: 0.28896
      time_high_ms: 0.290016
      occupancy: 1.0
      achieved_occupancy: 0.57
      sm_imbalance: 0.375
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 16], m: [66, 4224]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-3a873331"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:46Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: d900fe6b
  - sizes: {tasks: 2, m: 4224}
    pinned: false
    speedup: 1.122
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 4}
      grid: [528, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 1.34216
      time_low_ms: 1.342016
      time_high_ms: 1.342432
      occupancy: 1.0
      achieved_occupancy: 0.485
      sm_imbalance: 0.0
      waves: 0.5
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      check_version: 2
      any_size: true
      reach: {tasks: [1, 12], m: [528, 27447]}
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: b712cf46e566b6e7b24afe6326e20b50
      checksum: f8eed7ad-89c0ecea-e3273e0b
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.50552
      time_low_ms: 1.49904
      time_high_ms: 1.533696
      occupancy: 1.0
      achieved_occupancy: 0.943
      sm_imbalance: 0.054
      waves: 8.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 12], m: [528, 27447]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-c77eca98"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:47Z"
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
      time_ms: 0.041664
      time_low_ms: 0.041664
      time_high_ms: 0.041696
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.807
      waves: 0.121
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 64], m: [2, 128]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-aed0b505"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041664
      time_low_ms: 0.041664
      time_high_ms: 0.041696
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.807
      waves: 0.121
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 64], m: [2, 128]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-fbd7fee7"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:47Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "57574606"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.238
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.068928
      time_low_ms: 0.0688
      time_high_ms: 0.06896
      occupancy: 1.0
      achieved_occupancy: 0.125
      sm_imbalance: 0.01
      waves: 0.125
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 4
      check_version: 2
      any_size: true
      reach: {tasks: [7, 22], m: [48, 160]}
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: "3ec1b59666e7866360c7ea74f5035166"
      checksum: "606a9468-89c0ecea-86648ed2"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.154256
      time_low_ms: 0.15408
      time_high_ms: 0.154496
      occupancy: 1.0
      achieved_occupancy: 0.522
      sm_imbalance: 0.632
      waves: 1.0
      limited_by: warps
      registers: 14
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {tasks: [1, 64], m: [17, 1056]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: one_grid, defines: [], options: [], source: imbalance.cu}}
      - {}
      - {}
      - {}
      key: "524f81c14d10a91e9bf3d4b830719cc7"
      checksum: "4fa0c049-ba8d97e6-73db0d6d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:45:47Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "0ef1b07a"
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
    fingerprint: "004d9b8154612214640f0891d4f86678"
- name: suite/mergesort
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 30000000}
    pinned: false
    speedup: 1.411
    ties: 3
    best:
      params: {sort_block: 512, merge_block: 256, items: 31}
      grid: [1891, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 63488
      launches: 23
      time_ms: 1.13024
      time_low_ms: 1.12816
      time_high_ms: 1.134016
      occupancy: 0.75
      achieved_occupancy: 0.705
      sm_imbalance: 0.047
      waves: 4.775
      limited_by: registers shared_memory
      registers: 38
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [3750000, 240000000]}
      steps:
      - {max_threads: 512, max_shared_bytes: 232448, threads: 512, shared_bytes: 63488, resident_blocks: 396, code: {kernel: "sort_tiles<512, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "3a1153393a981234080e9b14892c63f6"
      checksum: "0ee25569-3349e4f9-58d1c7b7"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.594816
      time_low_ms: 1.590592
      time_high_ms: 1.60032
      occupancy: 1.0
      achieved_occupancy: 0.97
      sm_imbalance: 0.003
      waves: 15.854
      limited_by: warps registers
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [3750000, 240000000]}
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "sort_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "merge_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      key: f6f4442f05002ee2c61dbf5940e6bcad
      checksum: "6482263f-670a3370-c6b9cfb8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T01:45:51Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "1d78f1a1"
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.416
    ties: 2
    best:
      params: {sort_block: 1024, merge_block: 256, items: 31}
      grid: [4726, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 27
      time_ms: 5.685456
      time_low_ms: 5.680224
      time_high_ms: 5.690784
      occupancy: 0.5
      achieved_occupancy: 0.494
      sm_imbalance: 0.01
      waves: 35.803
      limited_by: registers shared_memory
      registers: 57
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [18750000, 512102462]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 126976, resident_blocks: 132, code: {kernel: "sort_tiles<1024, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "6e86936ae534986c719e14ceb4c17b15"
      checksum: d2715098-bf85e710-cb7619c2
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 8.050336
      time_low_ms: 8.045568
      time_high_ms: 8.055968
      occupancy: 1.0
      achieved_occupancy: 0.987
      sm_imbalance: 0.002
      waves: 79.267
      limited_by: warps registers
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [18750000, 512102462]}
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "sort_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 7168, resident_blocks: 1056, code: {kernel: "merge_tiles<256, 7>", defines: [], options: [], source: mergesort.cu}}
      key: f6f4442f05002ee2c61dbf5940e6bcad
      checksum: "6482263f-670a3370-1a4b5afd"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T01:45:52Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "328f27b8"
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
    fingerprint: "4b727bb946b241482bc044ce7c299e6e"
- name: suite/reduce
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 1024}
    pinned: false
    speedup: 1.607
    ties: 6
    bytes: 4096.0
    best:
      params: {method: one_block, block: 1024, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.003872
      time_high_ms: 0.003904
      occupancy: 1.0
      achieved_occupancy: 0.418
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: d952b3a5afa16ad3b98722fe7bc2e0f3
      checksum: c550a403-3c637428-3dfe092a
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006224
      time_low_ms: 0.005984
      time_high_ms: 0.006432
      occupancy: 1.0
      achieved_occupancy: 0.109
      sm_imbalance: 0.992
      waves: 0.001
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-03e8fc85"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: c56db9ba
  - sizes: {"n": 1280}
    pinned: false
    speedup: 1.603
    ties: 6
    bytes: 5120.0
    best:
      params: {method: one_block, block: 1024, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.003872
      time_high_ms: 0.003904
      occupancy: 1.0
      achieved_occupancy: 0.433
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [160, 10240]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: d952b3a5afa16ad3b98722fe7bc2e0f3
      checksum: c550a403-3c637428-b37b0f43
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006208
      time_low_ms: 0.006016
      time_high_ms: 0.0064
      occupancy: 1.0
      achieved_occupancy: 0.103
      sm_imbalance: 0.986
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [160, 10240]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-bb455eef"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:07Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "52eb8fe5"
  - sizes: {"n": 1664}
    pinned: false
    speedup: 1.702
    ties: 7
    bytes: 6656.0
    best:
      params: {method: one_block, block: 1024, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.003872
      time_high_ms: 0.003904
      occupancy: 1.0
      achieved_occupancy: 0.412
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [208, 13312]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: d952b3a5afa16ad3b98722fe7bc2e0f3
      checksum: c550a403-3c637428-9e8262e2
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [2, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006592
      time_low_ms: 0.006176
      time_high_ms: 0.00736
      occupancy: 1.0
      achieved_occupancy: 0.103
      sm_imbalance: 0.986
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [208, 13312]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-80d32eef"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:06Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: ce1a0cc7
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.668
    ties: 1
    bytes: 11264.0
    best:
      params: {method: one_block, block: 1024, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003904
      time_low_ms: 0.003904
      time_high_ms: 0.003904
      occupancy: 1.0
      achieved_occupancy: 0.421
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [352, 3584]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: d952b3a5afa16ad3b98722fe7bc2e0f3
      checksum: c550a403-3c637428-31e32d49
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006512
      time_low_ms: 0.005984
      time_high_ms: 0.0072
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.978
      waves: 0.003
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [352, 22528]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-c14f600e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:06Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "526ae196"
  - sizes: {"n": 3584}
    pinned: false
    speedup: 1.594
    ties: 1
    bytes: 14336.0
    best:
      params: {method: one_block, block: 1024, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003904
      time_low_ms: 0.003904
      time_high_ms: 0.003904
      occupancy: 1.0
      achieved_occupancy: 0.42
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [448, 28672]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: d952b3a5afa16ad3b98722fe7bc2e0f3
      checksum: c550a403-3c637428-ad4a5392
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006224
      time_low_ms: 0.006016
      time_high_ms: 0.006432
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.971
      waves: 0.004
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [448, 28672]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-031386d9"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:07Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "44af2375"
  - sizes: {"n": 4608}
    pinned: false
    speedup: 1.52
    ties: 0
    bytes: 18432.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004096
      time_high_ms: 0.004096
      occupancy: 1.0
      achieved_occupancy: 0.427
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [576, 36864]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-2e847f81
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [5, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006224
      time_low_ms: 0.005984
      time_high_ms: 0.006432
      occupancy: 1.0
      achieved_occupancy: 0.105
      sm_imbalance: 0.963
      waves: 0.005
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [576, 36864]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-fd6674c1"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:06Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "87c779c4"
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.469
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004096
      time_high_ms: 0.004288
      occupancy: 1.0
      achieved_occupancy: 0.433
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [1024, 23170]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-644e11bd
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006016
      time_low_ms: 0.005984
      time_high_ms: 0.00624
      occupancy: 1.0
      achieved_occupancy: 0.108
      sm_imbalance: 0.942
      waves: 0.008
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [1024, 65536]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-cecfe50b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "99c669e9"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.208
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005152
      time_low_ms: 0.005152
      time_high_ms: 0.005184
      occupancy: 1.0
      achieved_occupancy: 0.462
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [2816, 63718]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-c7382770
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006224
      time_low_ms: 0.006016
      time_high_ms: 0.006464
      occupancy: 1.0
      achieved_occupancy: 0.105
      sm_imbalance: 0.845
      waves: 0.021
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [2816, 180224]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-18eb7ed2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:06Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: edae47fa
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.107
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005984
      time_low_ms: 0.005792
      time_high_ms: 0.006016
      occupancy: 1.0
      achieved_occupancy: 0.474
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [4608, 47806]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-3c8d1aca
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006624
      time_low_ms: 0.006432
      time_high_ms: 0.006656
      occupancy: 1.0
      achieved_occupancy: 0.108
      sm_imbalance: 0.765
      waves: 0.034
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [4608, 294912]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-187100dc"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:06Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: caa4822e
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.0
    ties: 10
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00624
      time_low_ms: 0.006208
      time_high_ms: 0.00624
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.661
      waves: 0.045
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [45056, 393216]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-052af347"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00624
      time_low_ms: 0.006208
      time_high_ms: 0.00624
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.661
      waves: 0.045
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [6144, 393216]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-bf1e1f7f"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:07Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: fdb3cb7c
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 11
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006432
      time_low_ms: 0.0064
      time_high_ms: 0.006432
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.614
      waves: 0.061
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [40960, 524288]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-bd5600d7"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006432
      time_low_ms: 0.0064
      time_high_ms: 0.006432
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.614
      waves: 0.061
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-ef994b2b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "6602b993"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.0
    ties: 6
    bytes: 2097152.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006848
      time_low_ms: 0.006688
      time_high_ms: 0.00688
      occupancy: 1.0
      achieved_occupancy: 0.395
      sm_imbalance: 0.11
      waves: 0.485
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-695b647d"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006848
      time_low_ms: 0.006688
      time_high_ms: 0.00688
      occupancy: 1.0
      achieved_occupancy: 0.395
      sm_imbalance: 0.11
      waves: 0.485
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-3c5a6974"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d2e6ad69
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.031
    ties: 8
    bytes: 16777216.0
    best:
      params: {method: two_stage, block: 512, loads: 2, waves: 2}
      grid: [1024, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.010304
      time_low_ms: 0.010208
      time_high_ms: 0.010464
      occupancy: 1.0
      achieved_occupancy: 0.783
      sm_imbalance: 0.046
      waves: 1.939
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: da0cd6a7823f5522bf806fd18c7994f3
      checksum: ab980fff-9a56994e-1abd6582
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.010624
      time_low_ms: 0.010528
      time_high_ms: 0.010944
      occupancy: 1.0
      achieved_occupancy: 0.899
      sm_imbalance: 0.072
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-ca1bf9cb"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:03Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "976de859"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.053
    ties: 5
    bytes: 134217728.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.035904
      time_low_ms: 0.03584
      time_high_ms: 0.036384
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.024
      waves: 1.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "3ce2634d00d29a05bd4bbadf6f094ea8"
      checksum: "88ca3234-2dd289f1-511ad6fe"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.037824
      time_low_ms: 0.03712
      time_high_ms: 0.038688
      occupancy: 1.0
      achieved_occupancy: 0.97
      sm_imbalance: 0.035
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-f4a7744b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70ad164e"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.034
    ties: 2
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8448, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.240336
      time_low_ms: 0.23936
      time_high_ms: 0.240736
      occupancy: 1.0
      achieved_occupancy: 0.974
      sm_imbalance: 0.009
      waves: 16.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 1050406060]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-a80c4c62
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.248464
      time_low_ms: 0.247456
      time_high_ms: 0.249696
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.019
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 1050406060]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-3fe0c89d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:05Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "8658275f"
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
    fingerprint: "588dc2f86d9b9decb6be8969f655f367"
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
      time_low_ms: 0.002624
      time_high_ms: 0.00272
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.97
      waves: 0.004
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-86f98799"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002688
      time_low_ms: 0.002624
      time_high_ms: 0.00272
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.97
      waves: 0.004
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-b1ede587"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00272
      time_low_ms: 0.002688
      time_high_ms: 0.002784
      occupancy: 1.0
      achieved_occupancy: 0.465
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-13d0ca34"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:12Z"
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
      time_ms: 0.002784
      time_low_ms: 0.002752
      time_high_ms: 0.002816
      occupancy: 1.0
      achieved_occupancy: 0.118
      sm_imbalance: 0.833
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [1024, 65536]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ef57e5c4"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002784
      time_low_ms: 0.002752
      time_high_ms: 0.002816
      occupancy: 1.0
      achieved_occupancy: 0.118
      sm_imbalance: 0.833
      waves: 0.03
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [1024, 65536]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ec5010d6"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002848
      time_low_ms: 0.002816
      time_high_ms: 0.00288
      occupancy: 1.0
      achieved_occupancy: 0.433
      sm_imbalance: 0.953
      waves: 0.03
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-c8dc8832"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: e05b9a41
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.033
    ties: 14
    bytes: 786432.0
    best:
      params: {block: 32, items: 8, waves: 8}
      grid: [256, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00288
      time_low_ms: 0.002848
      time_high_ms: 0.002913
      occupancy: 0.5
      achieved_occupancy: 0.029
      sm_imbalance: 0.235
      waves: 0.061
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: f62623f6d68af48d8d7f29e8186a5d27
      checksum: feb70aa7-65cc0677-a0aacf4a
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002976
      time_low_ms: 0.002944
      time_high_ms: 0.003008
      occupancy: 1.0
      achieved_occupancy: 0.219
      sm_imbalance: 0.213
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-dd4fe108"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002976
      time_low_ms: 0.002944
      time_high_ms: 0.003008
      occupancy: 1.0
      achieved_occupancy: 0.219
      sm_imbalance: 0.213
      waves: 0.242
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-a5038f98"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002976
      time_low_ms: 0.002944
      time_high_ms: 0.003008
      occupancy: 1.0
      achieved_occupancy: 0.443
      sm_imbalance: 0.614
      waves: 0.242
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-3d0e03c6"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f52eed20
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.092
    ties: 14
    bytes: 6291456.0
    best:
      params: {block: 32, items: 8, waves: 8}
      grid: [2048, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.00416
      time_high_ms: 0.004224
      occupancy: 0.5
      achieved_occupancy: 0.164
      sm_imbalance: 0.15
      waves: 0.485
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: f62623f6d68af48d8d7f29e8186a5d27
      checksum: feb70aa7-65cc0677-b0535fec
    plain:
      params: {block: 256, items: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004224
      time_low_ms: 0.004192
      time_high_ms: 0.004256
      occupancy: 1.0
      achieved_occupancy: 0.777
      sm_imbalance: 0.112
      waves: 1.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: c1e256ff311c12c11904456a959338f4
      checksum: "5e80126e-decd3094-f027c66f"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004576
      time_low_ms: 0.00432
      time_high_ms: 0.004703
      occupancy: 1.0
      achieved_occupancy: 0.683
      sm_imbalance: 0.089
      waves: 1.939
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-c1614d22"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004528
      time_low_ms: 0.004384
      time_high_ms: 0.004768
      occupancy: 1.0
      achieved_occupancy: 0.706
      sm_imbalance: 0.109
      waves: 1.939
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-6de63862"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: bac93284
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.062
    ties: 6
    bytes: 17301504.0
    best:
      params: {block: 32, items: 8, waves: 0}
      grid: [5632, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006736
      time_low_ms: 0.006656
      time_high_ms: 0.00688
      occupancy: 0.5
      achieved_occupancy: 0.334
      sm_imbalance: 0.045
      waves: 1.333
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "4fc9deb12278b91cdf390ab8cf42dfad"
      checksum: "9ed0fb4f-65cc0677-a990e9f7"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007152
      time_low_ms: 0.006944
      time_high_ms: 0.007423
      occupancy: 1.0
      achieved_occupancy: 0.73
      sm_imbalance: 0.056
      waves: 5.333
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-d91bba6c"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007152
      time_low_ms: 0.006944
      time_high_ms: 0.007423
      occupancy: 1.0
      achieved_occupancy: 0.73
      sm_imbalance: 0.056
      waves: 5.333
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-3f16f0b5"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1408, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00816
      time_low_ms: 0.007744
      time_high_ms: 0.008288
      occupancy: 1.0
      achieved_occupancy: 0.706
      sm_imbalance: 0.078
      waves: 5.333
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-8d7e903a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:16Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c9a4b966
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.109
    ties: 0
    bytes: 50331648.0
    best:
      params: {block: 768, items: 4, waves: 2}
      grid: [528, 1, 1]
      block: [768, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0136
      time_low_ms: 0.013537
      time_high_ms: 0.0136
      occupancy: 0.75
      achieved_occupancy: 0.641
      sm_imbalance: 0.037
      waves: 2.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 768, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<4>, defines: [], options: [], source: saxpy.cu}}
      key: eb34b1fb1167fd3a5a23ae2ab791b84f
      checksum: "6aa5c404-589042dd-f4c8c118"
    plain:
      params: {block: 256, items: 1, waves: 8}
      grid: [8448, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014208
      time_low_ms: 0.013857
      time_high_ms: 0.014464
      occupancy: 1.0
      achieved_occupancy: 0.825
      sm_imbalance: 0.025
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "1b075a5c98a3583518f29423d125fe52"
      checksum: c25f640d-decd3094-d045a2b2
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015088
      time_low_ms: 0.014816
      time_high_ms: 0.015168
      occupancy: 1.0
      achieved_occupancy: 0.743
      sm_imbalance: 0.023
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-55c3bedd"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.017505
      time_low_ms: 0.01712
      time_high_ms: 0.017792
      occupancy: 1.0
      achieved_occupancy: 0.704
      sm_imbalance: 0.046
      waves: 15.515
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-4fe6bc66"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:14Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "9b4187f4"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.269
    ties: 6
    bytes: 402653184.0
    best:
      params: {block: 32, items: 8, waves: 0}
      grid: [131072, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.092097
      time_low_ms: 0.092032
      time_high_ms: 0.092224
      occupancy: 0.5
      achieved_occupancy: 0.466
      sm_imbalance: 0.011
      waves: 31.03
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "4fc9deb12278b91cdf390ab8cf42dfad"
      checksum: "9ed0fb4f-65cc0677-60919cee"
    plain:
      params: {block: 64, items: 1, waves: 1}
      grid: [4224, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.108657
      time_low_ms: 0.108288
      time_high_ms: 0.108928
      occupancy: 1.0
      achieved_occupancy: 0.948
      sm_imbalance: 0.029
      waves: 1.0
      limited_by: warps blocks
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "845205b5c24133512a4cb5044dadf225"
      checksum: edef035e-0d72c715-c547d872
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.116848
      time_low_ms: 0.116288
      time_high_ms: 0.118465
      occupancy: 1.0
      achieved_occupancy: 0.743
      sm_imbalance: 0.006
      waves: 124.121
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-69f47bf7"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.138145
      time_low_ms: 0.137377
      time_high_ms: 0.139488
      occupancy: 1.0
      achieved_occupancy: 0.659
      sm_imbalance: 0.01
      waves: 124.121
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-a6b52c99"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:14Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "6246df05"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.272
    ties: 2
    bytes: 3221225472.0
    best:
      params: {block: 128, items: 4, waves: 0}
      grid: [524288, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.73349
      time_low_ms: 0.73245
      time_high_ms: 0.736098
      occupancy: 1.0
      achieved_occupancy: 0.857
      sm_imbalance: 0.005
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<4>, defines: [], options: [], source: saxpy.cu}}
      key: a93d898aa206b3b7e8b6028855012563
      checksum: "146a0431-397d0c03-4a570c56"
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.867188
      time_low_ms: 0.866243
      time_high_ms: 0.869123
      occupancy: 1.0
      achieved_occupancy: 0.972
      sm_imbalance: 0.015
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "4f2ee6072656410a42f9728446d44e8d"
      checksum: "30cf15e1-d56fd2b1-bc97f33f"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.933124
      time_low_ms: 0.931811
      time_high_ms: 0.93482
      occupancy: 1.0
      achieved_occupancy: 0.745
      sm_imbalance: 0.003
      waves: 992.97
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-cdf00c11"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.104148
      time_low_ms: 1.102884
      time_high_ms: 1.105796
      occupancy: 1.0
      achieved_occupancy: 0.651
      sm_imbalance: 0.005
      waves: 992.97
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-c3603847"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:15Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "05fc51e7"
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
    fingerprint: cf320e3e08e96822a85e9927f146d4b6
- name: suite/sgemm
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {m: 4096, "n": 4096, k: 4096}
    pinned: false
    speedup: 1.613
    ties: 8
    tried: 707
    configurations: 10440.0
    flops: 137438953472.0
    note: "The search was cut short: it tried 707 of about 1.04e+04 configurations. To go on, sweep with a longer --budget or more --evals."
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.756986
      time_low_ms: 2.755401
      time_high_ms: 2.758506
      occupancy: 0.125
      achieved_occupancy: 0.125
      sm_imbalance: 0.036
      waves: 3.879
      limited_by: registers
      registers: 254
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {m: [2437, 10023], "n": [2437, 10023], k: [2437, 10023]}
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 49664, resident_blocks: 132, code: {kernel: "sgemm<1, 8, 8, 16, 8, 16, 1, 1>", defines: [], options: [], source: sgemm.cu}}
      key: b0aa3c361baf31b803e6536d186ff4b0
      checksum: "34aeef0b-d98aa056-761e65bc"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.445952
      time_low_ms: 4.442096
      time_high_ms: 4.455951
      occupancy: 0.25
      achieved_occupancy: 0.245
      sm_imbalance: 0.024
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {m: [512, 10023], "n": [512, 10023], k: [512, 10023]}
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-962fb8bf"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.445952
      time_low_ms: 4.442096
      time_high_ms: 4.455951
      occupancy: 0.25
      achieved_occupancy: 0.245
      sm_imbalance: 0.024
      waves: 15.515
      limited_by: registers
      registers: 95
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {m: [512, 10023], "n": [512, 10023], k: [512, 10023]}
      steps:
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 16896, resident_blocks: 264, code: {kernel: "sgemm<4, 2, 4, 4, 4, 16, 1, 0>", defines: [], options: [], source: sgemm.cu}}
      key: "842af46d3bbeb1d86f30a24b2a1bbb07"
      checksum: "5ac116f8-b27bb278-38a198b6"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:46Z"
    fingerprints:
      setup: e270c04f213af8cb7b6b0ea35955c54d
      oracle: "9b19baf3174f27289f8630a5d7a8e6aa"
      settled: "d8934015b3b2e2ea2f96f65369716731:1"
      checksum: "35ff3ba7"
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
    fingerprint: "596791bf5c5e206336a4efd782c90a72"
- name: suite/stencil
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {w: 512, h: 512}
    pinned: false
    speedup: 1.189
    ties: 8
    bytes: 2097152.0
    best:
      params: {bx: 32, by: 4, columns: 4, rows: 1, waves: 0}
      grid: [4, 128, 1]
      block: [32, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003296
      time_low_ms: 0.003264
      time_high_ms: 0.003328
      occupancy: 0.625
      achieved_occupancy: 0.213
      sm_imbalance: 0.112
      waves: 0.388
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [64, 4096], h: [64, 4096]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 1320, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: "3edc950752446334d772a28235467704"
      checksum: faacec6f-615baa5b-c945564c
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00392
      time_low_ms: 0.003744
      time_high_ms: 0.004192
      occupancy: 1.0
      achieved_occupancy: 0.767
      sm_imbalance: 0.063
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [64, 4096], h: [64, 4096]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-39f413e2"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00392
      time_low_ms: 0.003744
      time_high_ms: 0.004192
      occupancy: 1.0
      achieved_occupancy: 0.767
      sm_imbalance: 0.063
      waves: 0.97
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [64, 4096], h: [64, 4096]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-efb467e8"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:50Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af0645c"
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.571
    ties: 0
    bytes: 16588800.0
    best:
      params: {bx: 32, by: 8, columns: 4, rows: 4, waves: 0}
      grid: [15, 34, 1]
      block: [32, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007008
      time_low_ms: 0.006975
      time_high_ms: 0.007072
      occupancy: 0.5
      achieved_occupancy: 0.389
      sm_imbalance: 0.113
      waves: 0.966
      limited_by: registers
      registers: 64
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [679, 10346], h: [382, 5819]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 528, code: {kernel: "stencil<4, 4>", defines: [], options: [], source: stencil.cu}}
      key: bad8535a77e3170ac152adb870a978e2
      checksum: d9b88723-996341c2-b018c73c
    plain:
      params: {bx: 64, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [30, 282, 1]
      block: [64, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009632
      time_low_ms: 0.009217
      time_high_ms: 0.00976
      occupancy: 1.0
      achieved_occupancy: 0.821
      sm_imbalance: 0.056
      waves: 4.006
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1664, 10346], h: [960, 5819]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "9371add93da97576a9df947c51dc439e"
      checksum: "9b060a83-3f843d43-acb16f61"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.011008
      time_low_ms: 0.010848
      time_high_ms: 0.011361
      occupancy: 1.0
      achieved_occupancy: 0.74
      sm_imbalance: 0.02
      waves: 7.727
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [240, 10346], h: [135, 5819]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-e170dd62"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:50Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "1d5496d2"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 2.098
    ties: 7
    bytes: 536870912.0
    best:
      params: {bx: 128, by: 1, columns: 4, rows: 8, waves: 0}
      grid: [16, 1024, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.130177
      time_low_ms: 0.12992
      time_high_ms: 0.130529
      occupancy: 0.375
      achieved_occupancy: 0.325
      sm_imbalance: 0.008
      waves: 20.687
      limited_by: registers
      registers: 80
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1024, 22146], h: [1024, 22146]}
      steps:
      - {max_threads: 768, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 792, code: {kernel: "stencil<4, 8>", defines: [], options: [], source: stencil.cu}}
      key: "7596c5fd79ac2ee39b4797cc063a6798"
      checksum: "3b63e619-236c4b77-66356983"
    plain:
      params: {bx: 128, by: 1, columns: 1, rows: 1, waves: 4}
      grid: [64, 132, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.206609
      time_low_ms: 0.205344
      time_high_ms: 0.210881
      occupancy: 1.0
      achieved_occupancy: 0.951
      sm_imbalance: 0.021
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [2897, 13469], h: [2897, 13469]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "19cf0a534783ff87b712094acef0c16f"
      checksum: "6e214b66-3f843d43-137838cb"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.273057
      time_low_ms: 0.272034
      time_high_ms: 0.274146
      occupancy: 1.0
      achieved_occupancy: 0.77
      sm_imbalance: 0.004
      waves: 248.242
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1024, 22146], h: [1024, 22146]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: "1e799bfce4067a01fb17bc12c46b7504"
      checksum: "41d2393b-ddbf0526-8da5eccb"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:46:51Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: f62cbedb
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
    fingerprint: "5e74a2a27a41a653968e81d68ad7bed0"
