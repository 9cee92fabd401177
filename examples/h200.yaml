format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.25
    ties: 3
    best:
      params: {access: plain, block: 128, waves: 1}
      grid: [2112, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010608
      time_low_ms: 0.010591
      time_high_ms: 0.010656
      occupancy: 1.0
      achieved_occupancy: 0.888
      sm_imbalance: 0.064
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
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "5f2d623a32f177bbfba113d3cb57d7bf"
      checksum: "99fbc7f4-c853a36b-7b0695e4"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013264
      time_low_ms: 0.012928
      time_high_ms: 0.013407
      occupancy: 1.0
      achieved_occupancy: 0.722
      sm_imbalance: 0.015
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
      checksum: "5f15e0bc-cba37be8-4dca08af"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014559
      time_low_ms: 0.014304
      time_high_ms: 0.014784
      occupancy: 1.0
      achieved_occupancy: 0.74
      sm_imbalance: 0.055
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
      checksum: "6edc73cf-27875714-41bbf950"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-31T21:46:44Z"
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
      time_ms: 0.096576
      time_low_ms: 0.096447
      time_high_ms: 0.096703
      occupancy: 1.0
      achieved_occupancy: 0.819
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
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "48ef4a0ccc35a5049a7ff0c9c7674403"
      checksum: "641b4004-6922cd40-bd6b1616"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.097023
      time_low_ms: 0.096896
      time_high_ms: 0.097055
      occupancy: 1.0
      achieved_occupancy: 0.861
      sm_imbalance: 0.007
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
      checksum: "5f15e0bc-cba37be8-923956d9"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.097279
      time_low_ms: 0.097024
      time_high_ms: 0.097567
      occupancy: 1.0
      achieved_occupancy: 0.811
      sm_imbalance: 0.01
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
      checksum: "6edc73cf-27875714-5a6f18eb"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-31T21:46:44Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: bd82e1fe
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 6
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.401566
      time_low_ms: 0.394365
      time_high_ms: 0.40483
      occupancy: 1.0
      achieved_occupancy: 0.956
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
      checksum: "5f15e0bc-cba37be8-e75280d3"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.401566
      time_low_ms: 0.394365
      time_high_ms: 0.40483
      occupancy: 1.0
      achieved_occupancy: 0.956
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
      checksum: "5f15e0bc-cba37be8-315ea398"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.428238
      time_low_ms: 0.410301
      time_high_ms: 0.437885
      occupancy: 1.0
      achieved_occupancy: 0.928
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
      checksum: "6edc73cf-27875714-320a3ca0"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-31T21:46:44Z"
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
      time_low_ms: 0.041472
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
      checksum: "4fa0c049-ba8d97e6-48ae2474"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041472
      time_low_ms: 0.041472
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
      checksum: "4fa0c049-ba8d97e6-582f27ff"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:45Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: da99c356
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.442
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053824
      time_low_ms: 0.053728
      time_high_ms: 0.053888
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
      checksum: "574e1a94-13960583-da19142a"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.077616
      time_low_ms: 0.077472
      time_high_ms: 0.077632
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
      checksum: "4fa0c049-ba8d97e6-d145dfe5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:45Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: e7453439
  - sizes: {tasks: 2, m: 528}
    pinned: false
    speedup: 1.641
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 2}
      grid: [264, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.176384
      time_low_ms: 0.176288
      time_high_ms: 0.176448
      occupancy: 1.0
      achieved_occupancy: 0.242
      sm_imbalance: 0.002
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
      checksum: "10a06bf3-89c0ecea-8a3797ea"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.28952
      time_low_ms: 0.289344
      time_high_ms: 0.289728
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
      checksum: "4fa0c049-ba8d97e6-c2c24756"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:45Z"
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
      time_ms: 1.341824
      time_low_ms: 1.341664
      time_high_ms: 1.342176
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
      checksum: f8eed7ad-89c0ecea-56c78a94
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.505216
      time_low_ms: 1.496256
      time_high_ms: 1.522912
      occupancy: 1.0
      achieved_occupancy: 0.943
      sm_imbalance: 0.06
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
      checksum: "4fa0c049-ba8d97e6-1dd96c5c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:45Z"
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
      time_ms: 0.041472
      time_low_ms: 0.041472
      time_high_ms: 0.041504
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
      checksum: "4fa0c049-ba8d97e6-3012f860"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041472
      time_low_ms: 0.041472
      time_high_ms: 0.041504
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
      checksum: "4fa0c049-ba8d97e6-32a11d13"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:45Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "57574606"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.242
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.068784
      time_low_ms: 0.068672
      time_high_ms: 0.068832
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
      checksum: "606a9468-89c0ecea-0e91eb6e"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.15424
      time_low_ms: 0.15408
      time_high_ms: 0.154304
      occupancy: 1.0
      achieved_occupancy: 0.522
      sm_imbalance: 0.633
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
      checksum: "4fa0c049-ba8d97e6-3e1f442e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:46:46Z"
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
    speedup: 1.41
    ties: 3
    best:
      params: {sort_block: 512, merge_block: 256, items: 31}
      grid: [1891, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 63488
      launches: 23
      time_ms: 1.129056
      time_low_ms: 1.127104
      time_high_ms: 1.13312
      occupancy: 0.75
      achieved_occupancy: 0.704
      sm_imbalance: 0.046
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
      checksum: "0ee25569-3349e4f9-20835df7"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.592384
      time_low_ms: 1.587488
      time_high_ms: 1.595136
      occupancy: 1.0
      achieved_occupancy: 0.97
      sm_imbalance: 0.008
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
      checksum: "6482263f-670a3370-13968c15"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2026-12-31T21:46:50Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "1d78f1a1"
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.412
    ties: 8
    best:
      params: {sort_block: 512, merge_block: 256, items: 31}
      grid: [9451, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 63488
      launches: 29
      time_ms: 5.71936
      time_low_ms: 5.712
      time_high_ms: 5.956
      occupancy: 0.75
      achieved_occupancy: 0.737
      sm_imbalance: 0.007
      waves: 23.866
      limited_by: registers shared_memory
      registers: 38
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [18750000, 512102462]}
      steps:
      - {max_threads: 512, max_shared_bytes: 232448, threads: 512, shared_bytes: 63488, resident_blocks: 396, code: {kernel: "sort_tiles<512, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "3a1153393a981234080e9b14892c63f6"
      checksum: "0ee25569-3349e4f9-714b1da4"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 8.077264
      time_low_ms: 8.051712
      time_high_ms: 8.330176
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
      checksum: "6482263f-670a3370-79038144"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      conditions: throttled
      tuned_at: "2026-12-31T21:46:52Z"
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
    speedup: 1.708
    ties: 8
    bytes: 4096.0
    best:
      params: {method: one_block, block: 512, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003776
      time_low_ms: 0.003776
      time_high_ms: 0.003776
      occupancy: 1.0
      achieved_occupancy: 0.218
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f6d78746cd09eedfe5f6a1dc0d4b055"
      checksum: "0e79f3e1-08e29842-84916abf"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006448
      time_low_ms: 0.006048
      time_high_ms: 0.006912
      occupancy: 1.0
      achieved_occupancy: 0.108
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
      checksum: "763efe5c-2e4f40b0-b095fc73"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:00Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: c56db9ba
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.687
    ties: 4
    bytes: 11264.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003936
      time_low_ms: 0.003936
      time_high_ms: 0.003936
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
      reach: {"n": [352, 22528]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-a49e3c30
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00664
      time_low_ms: 0.006208
      time_high_ms: 0.007232
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.979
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
      checksum: "763efe5c-2e4f40b0-d4f175d8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "526ae196"
  - sizes: {"n": 3584}
    pinned: false
    speedup: 1.541
    ties: 2
    bytes: 14336.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003936
      time_low_ms: 0.003936
      time_high_ms: 0.003968
      occupancy: 1.0
      achieved_occupancy: 0.432
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [448, 28672]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-5d64c8c8
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006064
      time_low_ms: 0.005888
      time_high_ms: 0.006592
      occupancy: 1.0
      achieved_occupancy: 0.11
      sm_imbalance: 0.972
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
      checksum: "763efe5c-2e4f40b0-93cab415"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:05Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "44af2375"
  - sizes: {"n": 4608}
    pinned: false
    speedup: 1.477
    ties: 0
    bytes: 18432.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.003968
      time_high_ms: 0.004128
      occupancy: 1.0
      achieved_occupancy: 0.428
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
      checksum: ce52abdb-d3a52695-89286b64
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [5, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006048
      time_low_ms: 0.005888
      time_high_ms: 0.00608
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.964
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
      checksum: "763efe5c-2e4f40b0-6f4c07ff"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:05Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "87c779c4"
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.598
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004096
      time_low_ms: 0.004032
      time_high_ms: 0.004128
      occupancy: 1.0
      achieved_occupancy: 0.442
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [1024, 65536]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-80b3a411
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006544
      time_low_ms: 0.006048
      time_high_ms: 0.007424
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.943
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
      checksum: "763efe5c-2e4f40b0-c111a189"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:00Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "99c669e9"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.252
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00496
      time_low_ms: 0.004928
      time_high_ms: 0.00512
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
      checksum: ce52abdb-d3a52695-d38d5d85
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006208
      time_low_ms: 0.005888
      time_high_ms: 0.0064
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.849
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
      checksum: "763efe5c-2e4f40b0-b3822b6a"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: edae47fa
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.116
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005792
      time_low_ms: 0.00576
      time_high_ms: 0.005952
      occupancy: 1.0
      achieved_occupancy: 0.473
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
      checksum: ce52abdb-d3a52695-c8d0ab11
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006464
      time_low_ms: 0.006208
      time_high_ms: 0.0072
      occupancy: 1.0
      achieved_occupancy: 0.108
      sm_imbalance: 0.739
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
      checksum: "763efe5c-2e4f40b0-05fb5d27"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: caa4822e
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.0
    ties: 4
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007072
      time_low_ms: 0.006944
      time_high_ms: 0.007104
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.66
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
      checksum: "763efe5c-2e4f40b0-564293d7"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007072
      time_low_ms: 0.006944
      time_high_ms: 0.007104
      occupancy: 1.0
      achieved_occupancy: 0.104
      sm_imbalance: 0.66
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
      checksum: "763efe5c-2e4f40b0-411e3078"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:04Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: fdb3cb7c
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 6
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006208
      time_low_ms: 0.006048
      time_high_ms: 0.006208
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.573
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
      checksum: "763efe5c-2e4f40b0-49b910f1"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006208
      time_low_ms: 0.006048
      time_high_ms: 0.006208
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.573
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
      checksum: "763efe5c-2e4f40b0-e3eea646"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:01Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "6602b993"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.08
    ties: 0
    bytes: 2097152.0
    best:
      params: {method: atomic, block: 512, loads: 1, waves: 16}
      grid: [256, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006784
      time_low_ms: 0.006752
      time_high_ms: 0.006912
      occupancy: 1.0
      achieved_occupancy: 0.417
      sm_imbalance: 0.106
      waves: 0.485
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [65536, 1482910]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 1>", defines: [], options: [], source: reduce.cu}}
      key: "537b4b213c58504f8a769ac03e476cbd"
      checksum: c0438b21-7d7e1f78-2f909121
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007328
      time_low_ms: 0.0072
      time_high_ms: 0.00736
      occupancy: 1.0
      achieved_occupancy: 0.395
      sm_imbalance: 0.129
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
      checksum: "763efe5c-2e4f40b0-a23332a9"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:01Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d2e6ad69
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.118
    ties: 1
    bytes: 5767168.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 4}
      grid: [352, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007712
      time_low_ms: 0.00768
      time_high_ms: 0.007712
      occupancy: 1.0
      achieved_occupancy: 0.565
      sm_imbalance: 0.069
      waves: 0.667
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "47ae67fbf9d18fc1ee2217fcdd219800"
      checksum: "0f3b4da5-2dd289f1-a00a667e"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008624
      time_low_ms: 0.007904
      time_high_ms: 0.0088
      occupancy: 1.0
      achieved_occupancy: 0.794
      sm_imbalance: 0.126
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-1e036c45"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:05Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d0bc9b59
  - sizes: {"n": 2359296}
    pinned: false
    speedup: 1.041
    ties: 8
    bytes: 9437184.0
    best:
      params: {method: two_stage, block: 256, loads: 2, waves: 2}
      grid: [1152, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008576
      time_low_ms: 0.00848
      time_high_ms: 0.00864
      occupancy: 1.0
      achieved_occupancy: 0.765
      sm_imbalance: 0.062
      waves: 1.091
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [294912, 18874368]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: "42468c582de9a8717de2f27290af5263"
      checksum: "7cbc521e-a0f44a4f-062b88f2"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008928
      time_low_ms: 0.008832
      time_high_ms: 0.009088
      occupancy: 1.0
      achieved_occupancy: 0.859
      sm_imbalance: 0.1
      waves: 1.0
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [294912, 18874368]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-c698dc85"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:05Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: ecd938e4
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.028
    ties: 6
    bytes: 16777216.0
    best:
      params: {method: two_stage, block: 256, loads: 2, waves: 2}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.010208
      time_low_ms: 0.010112
      time_high_ms: 0.0104
      occupancy: 1.0
      achieved_occupancy: 0.781
      sm_imbalance: 0.034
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
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: "42468c582de9a8717de2f27290af5263"
      checksum: "7cbc521e-a0f44a4f-e56132e0"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.010496
      time_low_ms: 0.010432
      time_high_ms: 0.010624
      occupancy: 1.0
      achieved_occupancy: 0.911
      sm_imbalance: 0.061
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
      checksum: "763efe5c-2e4f40b0-7c120709"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:01Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "976de859"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.029
    ties: 8
    bytes: 134217728.0
    best:
      params: {method: two_stage, block: 512, loads: 2, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.037072
      time_low_ms: 0.036736
      time_high_ms: 0.037312
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.027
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
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: fc71153f5d0d76e583c0c4e206280576
      checksum: "5cf69c0d-9a56994e-2e5b7685"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.03816
      time_low_ms: 0.03744
      time_high_ms: 0.03952
      occupancy: 1.0
      achieved_occupancy: 0.969
      sm_imbalance: 0.029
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
      checksum: "763efe5c-2e4f40b0-51da4b59"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:02Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70ad164e"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.038
    ties: 2
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8448, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.238448
      time_low_ms: 0.238112
      time_high_ms: 0.238816
      occupancy: 1.0
      achieved_occupancy: 0.975
      sm_imbalance: 0.013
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
      checksum: db09abb2-2dd289f1-1062b1b8
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.24744
      time_low_ms: 0.24672
      time_high_ms: 0.251168
      occupancy: 1.0
      achieved_occupancy: 0.984
      sm_imbalance: 0.017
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
      checksum: "763efe5c-2e4f40b0-6d181862"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:03Z"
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
    ties: 13
    bytes: 12288.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002752
      time_low_ms: 0.00272
      time_high_ms: 0.002784
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.973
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
      checksum: "9f840a3d-decd3094-fb9a5780"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002752
      time_low_ms: 0.00272
      time_high_ms: 0.002784
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.973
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
      checksum: "9f840a3d-decd3094-0f82fb2d"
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
      achieved_occupancy: 0.462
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
      checksum: "4a2500e1-6bf33da7-24362b28"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:10Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c926c760
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.0
    ties: 7
    bytes: 98304.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002848
      time_low_ms: 0.002816
      time_high_ms: 0.00288
      occupancy: 1.0
      achieved_occupancy: 0.121
      sm_imbalance: 0.841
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
      checksum: "9f840a3d-decd3094-188b0074"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002848
      time_low_ms: 0.002816
      time_high_ms: 0.00288
      occupancy: 1.0
      achieved_occupancy: 0.121
      sm_imbalance: 0.841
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
      checksum: "9f840a3d-decd3094-3e8a4031"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002928
      time_low_ms: 0.00288
      time_high_ms: 0.002976
      occupancy: 1.0
      achieved_occupancy: 0.459
      sm_imbalance: 0.945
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
      checksum: "4a2500e1-6bf33da7-2712859a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:10Z"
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
      time_ms: 0.003009
      time_low_ms: 0.003008
      time_high_ms: 0.003168
      occupancy: 1.0
      achieved_occupancy: 0.216
      sm_imbalance: 0.205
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
      checksum: "9f840a3d-decd3094-f6cfe9ec"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003009
      time_low_ms: 0.003008
      time_high_ms: 0.003168
      occupancy: 1.0
      achieved_occupancy: 0.216
      sm_imbalance: 0.205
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
      checksum: "9f840a3d-decd3094-8fda0d26"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003008
      time_low_ms: 0.002976
      time_high_ms: 0.003104
      occupancy: 1.0
      achieved_occupancy: 0.422
      sm_imbalance: 0.596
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
      checksum: "4a2500e1-6bf33da7-d292ea9e"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:11Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f52eed20
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.0
    ties: 11
    bytes: 6291456.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004385
      time_low_ms: 0.004352
      time_high_ms: 0.00448
      occupancy: 1.0
      achieved_occupancy: 0.689
      sm_imbalance: 0.077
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
      checksum: "9f840a3d-decd3094-8011db11"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004385
      time_low_ms: 0.004352
      time_high_ms: 0.00448
      occupancy: 1.0
      achieved_occupancy: 0.689
      sm_imbalance: 0.077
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
      checksum: "9f840a3d-decd3094-6088f7c5"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004497
      time_low_ms: 0.004416
      time_high_ms: 0.004863
      occupancy: 1.0
      achieved_occupancy: 0.703
      sm_imbalance: 0.117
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
      checksum: "4a2500e1-6bf33da7-2c3bd38a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:11Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: bac93284
  - sizes: {"n": 655360}
    pinned: false
    speedup: 1.042
    ties: 9
    bytes: 7864320.0
    best:
      params: {block: 64, items: 8, waves: 8}
      grid: [1280, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004576
      time_low_ms: 0.004544
      time_high_ms: 0.00464
      occupancy: 1.0
      achieved_occupancy: 0.208
      sm_imbalance: 0.139
      waves: 0.303
      limited_by: warps registers blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [81920, 5242880]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "5127d462d78b846bfbedbb0fc20cba86"
      checksum: b47e93ab-53630e3b-e056d9fb
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [2560, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004768
      time_low_ms: 0.004736
      time_high_ms: 0.004864
      occupancy: 1.0
      achieved_occupancy: 0.701
      sm_imbalance: 0.137
      waves: 2.424
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [81920, 5242880]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-e44434d3"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2560, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004768
      time_low_ms: 0.004736
      time_high_ms: 0.004864
      occupancy: 1.0
      achieved_occupancy: 0.701
      sm_imbalance: 0.137
      waves: 2.424
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [81920, 5242880]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-6649adb6"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [640, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005088
      time_low_ms: 0.004928
      time_high_ms: 0.00528
      occupancy: 1.0
      achieved_occupancy: 0.695
      sm_imbalance: 0.15
      waves: 2.424
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-67949b87"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:14Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "17a45e82"
  - sizes: {"n": 851968}
    pinned: false
    speedup: 1.042
    ties: 11
    bytes: 10223616.0
    best:
      params: {block: 256, items: 2, waves: 0}
      grid: [1664, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005344
      time_low_ms: 0.00528
      time_high_ms: 0.005376
      occupancy: 1.0
      achieved_occupancy: 0.685
      sm_imbalance: 0.083
      waves: 1.576
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "5677db766298f397e0a64a79536af4fd"
      checksum: "5286e584-44bcf293-36b5745b"
    plain:
      params: {block: 256, items: 1, waves: 2}
      grid: [2112, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00544
      time_low_ms: 0.005407
      time_high_ms: 0.005472
      occupancy: 1.0
      achieved_occupancy: 0.772
      sm_imbalance: 0.071
      waves: 2.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: c1dfa06041868d83cddf2f5d867b9b00
      checksum: "65d797d7-decd3094-90ed8943"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [3328, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005568
      time_low_ms: 0.005504
      time_high_ms: 0.005632
      occupancy: 1.0
      achieved_occupancy: 0.705
      sm_imbalance: 0.06
      waves: 3.152
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-2fba86ec"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [832, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005921
      time_low_ms: 0.005665
      time_high_ms: 0.00624
      occupancy: 1.0
      achieved_occupancy: 0.71
      sm_imbalance: 0.11
      waves: 3.152
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-9b3e713b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:14Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: df2aae6d
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.065
    ties: 5
    bytes: 17301504.0
    best:
      params: {block: 32, items: 8, waves: 0}
      grid: [5632, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00688
      time_low_ms: 0.006815
      time_high_ms: 0.006943
      occupancy: 0.5
      achieved_occupancy: 0.314
      sm_imbalance: 0.069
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
      checksum: "9ed0fb4f-65cc0677-05f5f7a0"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007328
      time_low_ms: 0.007168
      time_high_ms: 0.007488
      occupancy: 1.0
      achieved_occupancy: 0.746
      sm_imbalance: 0.057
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
      checksum: "9f840a3d-decd3094-b9bf8c25"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007328
      time_low_ms: 0.007168
      time_high_ms: 0.007488
      occupancy: 1.0
      achieved_occupancy: 0.746
      sm_imbalance: 0.057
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
      checksum: "9f840a3d-decd3094-f78a9929"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1408, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008224
      time_low_ms: 0.00768
      time_high_ms: 0.008736
      occupancy: 1.0
      achieved_occupancy: 0.717
      sm_imbalance: 0.058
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
      checksum: "4a2500e1-6bf33da7-7c295e7f"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:13Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c9a4b966
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.107
    ties: 9
    bytes: 50331648.0
    best:
      params: {block: 32, items: 8, waves: 0}
      grid: [16384, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013728
      time_low_ms: 0.013665
      time_high_ms: 0.013824
      occupancy: 0.5
      achieved_occupancy: 0.406
      sm_imbalance: 0.026
      waves: 3.879
      limited_by: blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "4fc9deb12278b91cdf390ab8cf42dfad"
      checksum: "9ed0fb4f-65cc0677-7068ee46"
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0152
      time_low_ms: 0.015008
      time_high_ms: 0.016065
      occupancy: 1.0
      achieved_occupancy: 0.747
      sm_imbalance: 0.024
      waves: 15.515
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 4194304]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-ba6d61cb"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0152
      time_low_ms: 0.015008
      time_high_ms: 0.016065
      occupancy: 1.0
      achieved_occupancy: 0.747
      sm_imbalance: 0.024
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
      checksum: "9f840a3d-decd3094-ac4c9d18"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.017424
      time_low_ms: 0.01696
      time_high_ms: 0.018719
      occupancy: 1.0
      achieved_occupancy: 0.701
      sm_imbalance: 0.04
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
      checksum: "4a2500e1-6bf33da7-72788f02"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:11Z"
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
      time_ms: 0.092127
      time_low_ms: 0.091904
      time_high_ms: 0.092255
      occupancy: 0.5
      achieved_occupancy: 0.467
      sm_imbalance: 0.008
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
      checksum: "9ed0fb4f-65cc0677-ad89530d"
    plain:
      params: {block: 512, items: 1, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.109007
      time_low_ms: 0.108319
      time_high_ms: 0.110047
      occupancy: 1.0
      achieved_occupancy: 0.951
      sm_imbalance: 0.027
      waves: 1.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "075b3b8062521deac93cbcfc4f021e1f"
      checksum: "93aca9bd-e1b90ab8-6aafa89a"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.116911
      time_low_ms: 0.116223
      time_high_ms: 0.117087
      occupancy: 1.0
      achieved_occupancy: 0.743
      sm_imbalance: 0.008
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
      checksum: "9f840a3d-decd3094-455c546d"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.138063
      time_low_ms: 0.137599
      time_high_ms: 0.139264
      occupancy: 1.0
      achieved_occupancy: 0.657
      sm_imbalance: 0.012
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
      checksum: "4a2500e1-6bf33da7-d0971d16"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:12Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "6246df05"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.28
    ties: 1
    bytes: 3221225472.0
    best:
      params: {block: 768, items: 4, waves: 0}
      grid: [87382, 1, 1]
      block: [768, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.729117
      time_low_ms: 0.728125
      time_high_ms: 0.729916
      occupancy: 0.75
      achieved_occupancy: 0.581
      sm_imbalance: 0.005
      waves: 330.992
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 768, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<4>, defines: [], options: [], source: saxpy.cu}}
      key: "42fd2e4a4f6a9049c0cc2378f4f53977"
      checksum: d5f19093-589042dd-963e653c
    plain:
      params: {block: 128, items: 1, waves: 8}
      grid: [16896, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.86614
      time_low_ms: 0.863931
      time_high_ms: 0.872795
      occupancy: 1.0
      achieved_occupancy: 0.971
      sm_imbalance: 0.014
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
      checksum: "30cf15e1-d56fd2b1-3a533306"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.933211
      time_low_ms: 0.931834
      time_high_ms: 0.934363
      occupancy: 1.0
      achieved_occupancy: 0.744
      sm_imbalance: 0.002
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
      checksum: "9f840a3d-decd3094-850e3036"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.104362
      time_low_ms: 1.103546
      time_high_ms: 1.105626
      occupancy: 1.0
      achieved_occupancy: 0.65
      sm_imbalance: 0.004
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
      checksum: "4a2500e1-6bf33da7-3b7d3cb4"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:13Z"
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
    speedup: 1.572
    ties: 9
    tried: 947
    configurations: 10440.0
    flops: 137438953472.0
    note: "The search was cut short: it tried 947 of about 1.04e+04 configurations. To go on, sweep with a longer --budget or more --evals."
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.761586
      time_low_ms: 2.75877
      time_high_ms: 2.774417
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
      checksum: "34aeef0b-d98aa056-72a47861"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.342522
      time_low_ms: 4.335658
      time_high_ms: 4.36705
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.03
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
      checksum: "5ac116f8-b27bb278-08c170f7"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.342522
      time_low_ms: 4.335658
      time_high_ms: 4.36705
      occupancy: 0.25
      achieved_occupancy: 0.247
      sm_imbalance: 0.03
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
      checksum: "5ac116f8-b27bb278-32e3ddd2"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:44Z"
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
    speedup: 1.169
    ties: 7
    bytes: 2097152.0
    best:
      params: {bx: 32, by: 8, columns: 4, rows: 1, waves: 4}
      grid: [4, 64, 1]
      block: [32, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003312
      time_low_ms: 0.003296
      time_high_ms: 0.003488
      occupancy: 0.625
      achieved_occupancy: 0.214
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
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 660, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: a7b993cdfb03a90887ad551259ba9c43
      checksum: "6e9e140d-0c476f18-9de9169c"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.003744
      time_high_ms: 0.004192
      occupancy: 1.0
      achieved_occupancy: 0.786
      sm_imbalance: 0.066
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
      checksum: "41d2393b-ddbf0526-0cd72a52"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003872
      time_low_ms: 0.003744
      time_high_ms: 0.004192
      occupancy: 1.0
      achieved_occupancy: 0.786
      sm_imbalance: 0.066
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
      checksum: "41d2393b-ddbf0526-c0610740"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:48Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af0645c"
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.572
    ties: 3
    bytes: 16588800.0
    best:
      params: {bx: 32, by: 8, columns: 4, rows: 4, waves: 0}
      grid: [15, 34, 1]
      block: [32, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00696
      time_low_ms: 0.006912
      time_high_ms: 0.007008
      occupancy: 0.5
      achieved_occupancy: 0.389
      sm_imbalance: 0.081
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
      checksum: d9b88723-996341c2-c8e57c30
    plain:
      params: {bx: 128, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [15, 282, 1]
      block: [128, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009648
      time_low_ms: 0.009407
      time_high_ms: 0.010048
      occupancy: 1.0
      achieved_occupancy: 0.844
      sm_imbalance: 0.041
      waves: 4.006
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [240, 10346], h: [135, 5819]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b69b0afa8daecc24810893d213695154
      checksum: "7c3ebf49-ddbf0526-c249cf5f"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.010944
      time_low_ms: 0.010624
      time_high_ms: 0.011615
      occupancy: 1.0
      achieved_occupancy: 0.754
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
      checksum: "41d2393b-ddbf0526-253275ee"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:49Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "1d5496d2"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 2.095
    ties: 9
    bytes: 536870912.0
    best:
      params: {bx: 128, by: 1, columns: 4, rows: 8, waves: 0}
      grid: [16, 1024, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.130415
      time_low_ms: 0.129792
      time_high_ms: 0.131231
      occupancy: 0.375
      achieved_occupancy: 0.325
      sm_imbalance: 0.013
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
      checksum: "3b63e619-236c4b77-5d96e3da"
    plain:
      params: {bx: 256, by: 1, columns: 1, rows: 1, waves: 4}
      grid: [32, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.207343
      time_low_ms: 0.205087
      time_high_ms: 0.208383
      occupancy: 1.0
      achieved_occupancy: 0.952
      sm_imbalance: 0.021
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1024, 22146], h: [1024, 22146]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: df2e7f8fa0aae1b8436900f467abf736
      checksum: ed372523-ddbf0526-438ce5d7
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.273279
      time_low_ms: 0.271999
      time_high_ms: 0.274527
      occupancy: 1.0
      achieved_occupancy: 0.77
      sm_imbalance: 0.007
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
      checksum: "41d2393b-ddbf0526-c4742058"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-31T21:47:49Z"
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
