format: tuner-export
version: 1
kernels:
- name: suite/findroots
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 4194304, forest: 0}
    pinned: false
    speedup: 1.216
    ties: 3
    best:
      params: {access: plain, block: 128, waves: 1}
      grid: [2112, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.011488
      time_low_ms: 0.011456
      time_high_ms: 0.01152
      occupancy: 1.0
      achieved_occupancy: 0.893
      sm_imbalance: 0.071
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
      checksum: "99fbc7f4-c853a36b-9dbb0d3b"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.013968
      time_low_ms: 0.013472
      time_high_ms: 0.0144
      occupancy: 1.0
      achieved_occupancy: 0.741
      sm_imbalance: 0.017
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
      checksum: "5f15e0bc-cba37be8-b1a9b797"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.014896
      time_low_ms: 0.014785
      time_high_ms: 0.0152
      occupancy: 1.0
      achieved_occupancy: 0.745
      sm_imbalance: 0.051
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
      checksum: "6edc73cf-27875714-e0c989e5"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T00:35:20Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: f7197e66
  - sizes: {"n": 4194304, forest: 1}
    pinned: false
    speedup: 1.006
    ties: 1
    best:
      params: {access: plain, block: 512, waves: 0}
      grid: [8192, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.112609
      time_low_ms: 0.112513
      time_high_ms: 0.112705
      occupancy: 1.0
      achieved_occupancy: 0.819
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
      checksum: "641b4004-6922cd40-2fbe69ec"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.113233
      time_low_ms: 0.113025
      time_high_ms: 0.113441
      occupancy: 1.0
      achieved_occupancy: 0.864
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
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: findroots<plain_access>, defines: [], options: [], source: findroots.cu}}
      key: "00482096cc93467624b4bc4b96a289f6"
      checksum: "5f15e0bc-cba37be8-fd2c6ce7"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.112833
      time_low_ms: 0.112737
      time_high_ms: 0.112992
      occupancy: 1.0
      achieved_occupancy: 0.801
      sm_imbalance: 0.006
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
      checksum: "6edc73cf-27875714-441f89ea"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T00:35:20Z"
    fingerprints:
      setup: "2d27021449a908d6fd3294ff1d77da59"
      oracle: c43bffb0ac265b91f1a9565f4b004c18
      settled: "3cfde8534185928cf9ad5c37e8b5a746:1"
      checksum: bd82e1fe
  - sizes: {"n": 4194304, forest: 2}
    pinned: false
    speedup: 1.0
    ties: 4
    best:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.450196
      time_low_ms: 0.443395
      time_high_ms: 0.463299
      occupancy: 1.0
      achieved_occupancy: 0.957
      sm_imbalance: 0.001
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
      checksum: "5f15e0bc-cba37be8-da7219ed"
    plain: best
    default:
      params: {access: plain, block: 256, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.450196
      time_low_ms: 0.443395
      time_high_ms: 0.463299
      occupancy: 1.0
      achieved_occupancy: 0.957
      sm_imbalance: 0.001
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
      checksum: "5f15e0bc-cba37be8-26730880"
    occupancy_api:
      params: {access: plain, block: 1024, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.477908
      time_low_ms: 0.468196
      time_high_ms: 0.487076
      occupancy: 1.0
      achieved_occupancy: 0.927
      sm_imbalance: 0.001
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
      checksum: "6edc73cf-27875714-142958b6"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T00:35:20Z"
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
      time_ms: 0.041696
      time_low_ms: 0.041664
      time_high_ms: 0.041728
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
      checksum: "4fa0c049-ba8d97e6-a7b9cd0d"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041696
      time_low_ms: 0.041664
      time_high_ms: 0.041728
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
      checksum: "4fa0c049-ba8d97e6-61d1790c"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: da99c356
  - sizes: {tasks: 2, m: 132}
    pinned: false
    speedup: 1.448
    ties: 0
    best:
      params: {method: launches, blocks_per_sm: 0}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.053584
      time_low_ms: 0.053376
      time_high_ms: 0.053696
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
      checksum: "574e1a94-13960583-36866118"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.077616
      time_low_ms: 0.077536
      time_high_ms: 0.07776
      occupancy: 1.0
      achieved_occupancy: 0.191
      sm_imbalance: 0.375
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
      checksum: "4fa0c049-ba8d97e6-9c28a3d2"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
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
      time_ms: 0.176528
      time_low_ms: 0.176384
      time_high_ms: 0.176672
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
      checksum: "10a06bf3-89c0ecea-3ab753c0"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 528, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.289104
      time_low_ms: 0.289024
      time_high_ms: 0.289312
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
      checksum: "4fa0c049-ba8d97e6-54e9c1d3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: d900fe6b
  - sizes: {tasks: 2, m: 4224}
    pinned: false
    speedup: 1.121
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 4}
      grid: [528, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 1.342448
      time_low_ms: 1.342272
      time_high_ms: 1.349952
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
      checksum: f8eed7ad-89c0ecea-07bd4ba3
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [2, 4224, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.505104
      time_low_ms: 1.495936
      time_high_ms: 1.523072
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
      checksum: "4fa0c049-ba8d97e6-e7f06155"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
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
      time_ms: 0.041744
      time_low_ms: 0.041728
      time_high_ms: 0.04176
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
      checksum: "4fa0c049-ba8d97e6-764b7ac6"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 16, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.041744
      time_low_ms: 0.041728
      time_high_ms: 0.04176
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
      checksum: "4fa0c049-ba8d97e6-d4c420d0"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
    fingerprints:
      setup: "0cbe9aa616dcb20793f90f9f11e4f3e6"
      oracle: "1f491005368e234d5fbc39a20bc77e06"
      settled: "743b63e1ecf927b4294571d1ffd41196:1"
      checksum: "57574606"
  - sizes: {tasks: 8, m: 132}
    pinned: false
    speedup: 2.26
    ties: 0
    best:
      params: {method: queue, blocks_per_sm: 1}
      grid: [132, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.069008
      time_low_ms: 0.068736
      time_high_ms: 0.06912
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
      reach: {tasks: [6, 22], m: [48, 192]}
      steps:
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232444, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: work_queue, defines: [], options: [], source: imbalance.cu}}
      key: "3ec1b59666e7866360c7ea74f5035166"
      checksum: "606a9468-89c0ecea-b6be942e"
    default:
      params: {method: grid, blocks_per_sm: 0}
      grid: [8, 132, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.155984
      time_low_ms: 0.155808
      time_high_ms: 0.15616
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
      checksum: "4fa0c049-ba8d97e6-91f88d1d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:21Z"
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
    speedup: 1.367
    ties: 1
    best:
      params: {sort_block: 1024, merge_block: 256, items: 31}
      grid: [946, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 21
      time_ms: 1.341136
      time_low_ms: 1.336864
      time_high_ms: 1.344928
      occupancy: 0.5
      achieved_occupancy: 0.493
      sm_imbalance: 0.079
      waves: 7.167
      limited_by: registers shared_memory
      registers: 57
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [3750000, 240000000]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 126976, resident_blocks: 132, code: {kernel: "sort_tiles<1024, 31>", defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: find_splits, defines: [], options: [], source: mergesort.cu}}
      - {max_threads: 256, max_shared_bytes: 232448, threads: 256, shared_bytes: 31744, resident_blocks: 660, code: {kernel: "merge_tiles<256, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "6e86936ae534986c719e14ceb4c17b15"
      checksum: d2715098-bf85e710-2df1b8ed
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [16742, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 31
      time_ms: 1.83272
      time_low_ms: 1.826848
      time_high_ms: 1.834176
      occupancy: 1.0
      achieved_occupancy: 0.97
      sm_imbalance: 0.009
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
      checksum: "6482263f-670a3370-bcd062cc"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T00:35:25Z"
    fingerprints:
      setup: "0ee120e90107840dae5fcf83c9eef53c"
      oracle: fae274d0e82bbd2c1336de7234ea3111
      settled: "d590cbbf486d4073a00a49aaca1e5034:1"
      checksum: "1d78f1a1"
  - sizes: {"n": 150000000}
    pinned: false
    speedup: 1.338
    ties: 2
    best:
      params: {sort_block: 1024, merge_block: 512, items: 31}
      grid: [4726, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 126976
      launches: 27
      time_ms: 7.132704
      time_low_ms: 7.128
      time_high_ms: 7.1392
      occupancy: 0.5
      achieved_occupancy: 0.494
      sm_imbalance: 0.013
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
      - {max_threads: 512, max_shared_bytes: 232448, threads: 512, shared_bytes: 63488, resident_blocks: 264, code: {kernel: "merge_tiles<512, 31>", defines: [], options: [], source: mergesort.cu}}
      key: "1a2335d1dda566d408f1c2929db53ab7"
      checksum: "5b3e4bc6-4932a627-48bf5b7e"
    default:
      params: {sort_block: 256, merge_block: 256, items: 7}
      grid: [83706, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 7168
      launches: 35
      time_ms: 9.541024
      time_low_ms: 9.53312
      time_high_ms: 9.547744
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
      checksum: "6482263f-670a3370-ba8e431e"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: expect
      tuned_at: "2027-01-01T00:35:26Z"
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
    speedup: 1.673
    ties: 2
    bytes: 4096.0
    best:
      params: {method: one_block, block: 512, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003968
      time_low_ms: 0.003936
      time_high_ms: 0.004064
      occupancy: 1.0
      achieved_occupancy: 0.21
      sm_imbalance: 0.992
      waves: 0.002
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [128, 8192]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: "7f000085d07fb4754e2bd7a44a3ad015"
      checksum: "8ffd5de4-f653aca9-e76eb57e"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00664
      time_low_ms: 0.006304
      time_high_ms: 0.007616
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
      checksum: "763efe5c-2e4f40b0-c620729f"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:33Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: c56db9ba
  - sizes: {"n": 2816}
    pinned: false
    speedup: 1.523
    ties: 2
    bytes: 11264.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004224
      time_low_ms: 0.004128
      time_high_ms: 0.004256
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
      reach: {"n": [352, 22528]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-f2d42de9
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [3, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006432
      time_low_ms: 0.006272
      time_high_ms: 0.006816
      occupancy: 1.0
      achieved_occupancy: 0.106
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
      checksum: "763efe5c-2e4f40b0-c7d95055"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:38Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "526ae196"
  - sizes: {"n": 8192}
    pinned: false
    speedup: 1.5
    ties: 0
    bytes: 32768.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004288
      time_low_ms: 0.004256
      time_high_ms: 0.004448
      occupancy: 1.0
      achieved_occupancy: 0.444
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
      checksum: ce52abdb-d3a52695-c0c424ab
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [8, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006432
      time_low_ms: 0.00624
      time_high_ms: 0.006592
      occupancy: 1.0
      achieved_occupancy: 0.107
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
      checksum: "763efe5c-2e4f40b0-18abdfd5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:33Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "99c669e9"
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.25
    ties: 0
    bytes: 90112.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005312
      time_low_ms: 0.00528
      time_high_ms: 0.005472
      occupancy: 1.0
      achieved_occupancy: 0.466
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
      checksum: ce52abdb-d3a52695-dff6bfad
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [22, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.00664
      time_low_ms: 0.006496
      time_high_ms: 0.007136
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.861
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
      checksum: "763efe5c-2e4f40b0-58be03a3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:37Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: edae47fa
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.093
    ties: 0
    bytes: 147456.0
    best:
      params: {method: one_block, block: 1024, loads: 2, waves: 1}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006224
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
      check_version: 2
      any_size: true
      reach: {"n": [4608, 61997]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      - {}
      - {}
      key: f598decedbfd17eccd0555866217f4cf
      checksum: ce52abdb-d3a52695-398cdc76
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [36, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.0068
      time_low_ms: 0.006592
      time_high_ms: 0.006944
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.755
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
      checksum: "763efe5c-2e4f40b0-c064c360"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:37Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: caa4822e
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.16
    ties: 0
    bytes: 196608.0
    best:
      params: {method: two_stage, block: 128, loads: 2, waves: 2}
      grid: [48, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006592
      time_low_ms: 0.006464
      time_high_ms: 0.006624
      occupancy: 1.0
      achieved_occupancy: 0.055
      sm_imbalance: 0.654
      waves: 0.023
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [6144, 393216]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "sum_blocks<2, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: "36710fb9f75011811a3d5ee1c8262905"
      checksum: "112fbb70-68d7af58-8ed8ef57"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [48, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007648
      time_low_ms: 0.007456
      time_high_ms: 0.00784
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.692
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
      checksum: "763efe5c-2e4f40b0-8a431b6b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:38Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: fdb3cb7c
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 5
    bytes: 262144.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006464
      time_high_ms: 0.006592
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.571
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
      checksum: "763efe5c-2e4f40b0-0bd3a173"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [64, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006496
      time_low_ms: 0.006464
      time_high_ms: 0.006592
      occupancy: 1.0
      achieved_occupancy: 0.107
      sm_imbalance: 0.571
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
      checksum: "763efe5c-2e4f40b0-21397ec5"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:34Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "6602b993"
  - sizes: {"n": 180224}
    pinned: false
    speedup: 1.0
    ties: 4
    bytes: 720896.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [176, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006624
      time_low_ms: 0.006592
      time_high_ms: 0.006656
      occupancy: 1.0
      achieved_occupancy: 0.145
      sm_imbalance: 0.147
      waves: 0.167
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [22528, 1441792]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-593a13b9"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [176, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.006624
      time_low_ms: 0.006592
      time_high_ms: 0.006656
      occupancy: 1.0
      achieved_occupancy: 0.145
      sm_imbalance: 0.147
      waves: 0.167
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [22528, 1441792]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-c218d7f1"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:37Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: a4094498
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.0
    ties: 8
    bytes: 2097152.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007296
      time_low_ms: 0.007104
      time_high_ms: 0.007392
      occupancy: 1.0
      achieved_occupancy: 0.398
      sm_imbalance: 0.108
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
      checksum: "763efe5c-2e4f40b0-6340c73d"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007296
      time_low_ms: 0.007104
      time_high_ms: 0.007392
      occupancy: 1.0
      achieved_occupancy: 0.398
      sm_imbalance: 0.108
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
      checksum: "763efe5c-2e4f40b0-67d7c4f3"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:34Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d2e6ad69
  - sizes: {"n": 655360}
    pinned: false
    speedup: 1.0
    ties: 9
    bytes: 2621440.0
    best:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [640, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007424
      time_low_ms: 0.007392
      time_high_ms: 0.007552
      occupancy: 1.0
      achieved_occupancy: 0.489
      sm_imbalance: 0.079
      waves: 0.606
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [81920, 5242880]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-596d547a"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [640, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007424
      time_low_ms: 0.007392
      time_high_ms: 0.007552
      occupancy: 1.0
      achieved_occupancy: 0.489
      sm_imbalance: 0.079
      waves: 0.606
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [81920, 5242880]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-ea0642c6"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:38Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "63ee6851"
  - sizes: {"n": 851968}
    pinned: false
    speedup: 1.103
    ties: 3
    bytes: 3407872.0
    best:
      params: {method: atomic, block: 256, loads: 2, waves: 4}
      grid: [416, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.007744
      time_low_ms: 0.007744
      time_high_ms: 0.007776
      occupancy: 1.0
      achieved_occupancy: 0.345
      sm_imbalance: 0.044
      waves: 0.394
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "5ad887dbac82351c505f2159773b1204"
      checksum: "65ae2055-f6e509b6-438b23cf"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [832, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008544
      time_low_ms: 0.008512
      time_high_ms: 0.008704
      occupancy: 1.0
      achieved_occupancy: 0.618
      sm_imbalance: 0.058
      waves: 0.788
      limited_by: warps
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "sum_blocks<1, 0>", defines: [], options: [], source: reduce.cu}}
      - {}
      - {}
      key: b9ec995235599f23ddbc5e1019c5508a
      checksum: "763efe5c-2e4f40b0-642d98ed"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:38Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: c55a59d3
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.102
    ties: 3
    bytes: 5767168.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [352, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.008512
      time_low_ms: 0.008448
      time_high_ms: 0.008576
      occupancy: 1.0
      achieved_occupancy: 0.561
      sm_imbalance: 0.09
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
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-565aff4a
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.009376
      time_low_ms: 0.008736
      time_high_ms: 0.00976
      occupancy: 1.0
      achieved_occupancy: 0.802
      sm_imbalance: 0.083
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
      checksum: "763efe5c-2e4f40b0-6aea978b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:37Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: d0bc9b59
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.086
    ties: 4
    bytes: 16777216.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.011936
      time_low_ms: 0.011904
      time_high_ms: 0.012
      occupancy: 1.0
      achieved_occupancy: 0.882
      sm_imbalance: 0.037
      waves: 1.0
      limited_by: warps registers
      registers: 26
      spill_bytes: 0
      static_shared_bytes: 128
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {}
      - {}
      - {}
      - {}
      - {max_threads: 1024, max_shared_bytes: 232320, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: "sum_blocks<2, 1>", defines: [], options: [], source: reduce.cu}}
      key: "3ce2634d00d29a05bd4bbadf6f094ea8"
      checksum: "88ca3234-2dd289f1-9cfe82e0"
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.01296
      time_low_ms: 0.012544
      time_high_ms: 0.013152
      occupancy: 1.0
      achieved_occupancy: 0.923
      sm_imbalance: 0.067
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
      checksum: "763efe5c-2e4f40b0-e57c9d5b"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:34Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "976de859"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.042
    ties: 1
    bytes: 134217728.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8192, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.048128
      time_low_ms: 0.047872
      time_high_ms: 0.048352
      occupancy: 1.0
      achieved_occupancy: 0.891
      sm_imbalance: 0.011
      waves: 15.515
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
      key: "15a72583596f2601babdf47e423b6cd8"
      checksum: db09abb2-2dd289f1-34ed523b
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.05016
      time_low_ms: 0.0496
      time_high_ms: 0.050752
      occupancy: 1.0
      achieved_occupancy: 0.981
      sm_imbalance: 0.016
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
      checksum: "763efe5c-2e4f40b0-69ef8dc8"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:35Z"
    fingerprints:
      setup: "9a918b85260141730615474d547775b8"
      oracle: "3cf27670ffec462701461e72231b561b"
      settled: "1ed3f49f87cbcf69d2e638fcbe2f4557:1"
      checksum: "70ad164e"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.022
    ties: 2
    bytes: 1073741824.0
    best:
      params: {method: atomic, block: 512, loads: 2, waves: 16}
      grid: [8448, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.34384
      time_low_ms: 0.343392
      time_high_ms: 0.344288
      occupancy: 1.0
      achieved_occupancy: 0.98
      sm_imbalance: 0.007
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
      checksum: db09abb2-2dd289f1-34b89f21
    default:
      params: {method: two_stage, block: 256, loads: 1, waves: 1}
      grid: [1056, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 2
      time_ms: 0.351536
      time_low_ms: 0.350656
      time_high_ms: 0.352064
      occupancy: 1.0
      achieved_occupancy: 0.992
      sm_imbalance: 0.016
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
      checksum: "763efe5c-2e4f40b0-2c579309"
    default_is_right: true
    measured_with:
      timer: events
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:37Z"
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
      time_ms: 0.0032
      time_low_ms: 0.0032
      time_high_ms: 0.003232
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.971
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
      checksum: "9f840a3d-decd3094-430f0d87"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [4, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0032
      time_low_ms: 0.0032
      time_high_ms: 0.003232
      occupancy: 1.0
      achieved_occupancy: 0.123
      sm_imbalance: 0.971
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
      checksum: "9f840a3d-decd3094-bd9535df"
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
      checksum: "4a2500e1-6bf33da7-529a7a81"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:44Z"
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
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.00336
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.78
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
      checksum: "9f840a3d-decd3094-38b019c4"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [32, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.00336
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.78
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
      checksum: "9f840a3d-decd3094-07fb706d"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [8, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003392
      time_low_ms: 0.003392
      time_high_ms: 0.003424
      occupancy: 1.0
      achieved_occupancy: 0.426
      sm_imbalance: 0.942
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
      checksum: "4a2500e1-6bf33da7-467b11d9"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:45Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: e05b9a41
  - sizes: {"n": 22528}
    pinned: false
    speedup: 1.0
    ties: 13
    bytes: 270336.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [88, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003408
      time_low_ms: 0.00336
      time_high_ms: 0.003424
      occupancy: 1.0
      achieved_occupancy: 0.12
      sm_imbalance: 0.388
      waves: 0.083
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [2816, 180224]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-0a9335dd"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [88, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003408
      time_low_ms: 0.00336
      time_high_ms: 0.003424
      occupancy: 1.0
      achieved_occupancy: 0.12
      sm_imbalance: 0.388
      waves: 0.083
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [2816, 180224]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-2af5ccc7"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [22, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00344
      time_low_ms: 0.003424
      time_high_ms: 0.003456
      occupancy: 1.0
      achieved_occupancy: 0.462
      sm_imbalance: 0.838
      waves: 0.083
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-2be7ec14"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:47Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "7880aebe"
  - sizes: {"n": 36864}
    pinned: false
    speedup: 1.0
    ties: 13
    bytes: 442368.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [144, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003424
      time_low_ms: 0.003392
      time_high_ms: 0.003456
      occupancy: 1.0
      achieved_occupancy: 0.128
      sm_imbalance: 0.247
      waves: 0.136
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4608, 294912]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-2bfb322d"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [144, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003424
      time_low_ms: 0.003392
      time_high_ms: 0.003456
      occupancy: 1.0
      achieved_occupancy: 0.128
      sm_imbalance: 0.247
      waves: 0.136
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4608, 294912]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-8ca0eb5d"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [36, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00344
      time_low_ms: 0.003424
      time_high_ms: 0.003488
      occupancy: 1.0
      achieved_occupancy: 0.429
      sm_imbalance: 0.762
      waves: 0.136
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-b0a396cd"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:48Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "477072f2"
  - sizes: {"n": 49152}
    pinned: false
    speedup: 1.0
    ties: 14
    bytes: 589824.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [192, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003456
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.167
      sm_imbalance: 0.166
      waves: 0.182
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [6144, 393216]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-22628f25"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [192, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003488
      time_low_ms: 0.003456
      time_high_ms: 0.00352
      occupancy: 1.0
      achieved_occupancy: 0.167
      sm_imbalance: 0.166
      waves: 0.182
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [6144, 393216]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-67bc0c3c"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [48, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003456
      time_low_ms: 0.003456
      time_high_ms: 0.003488
      occupancy: 1.0
      achieved_occupancy: 0.418
      sm_imbalance: 0.681
      waves: 0.182
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-2553d57b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:49Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "10ea30c8"
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.0
    ties: 15
    bytes: 786432.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003584
      time_low_ms: 0.003552
      time_high_ms: 0.003616
      occupancy: 1.0
      achieved_occupancy: 0.209
      sm_imbalance: 0.174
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
      checksum: "9f840a3d-decd3094-d7fe9769"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003584
      time_low_ms: 0.003552
      time_high_ms: 0.003616
      occupancy: 1.0
      achieved_occupancy: 0.209
      sm_imbalance: 0.174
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
      checksum: "9f840a3d-decd3094-113d64e3"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003616
      time_low_ms: 0.003584
      time_high_ms: 0.003744
      occupancy: 1.0
      achieved_occupancy: 0.437
      sm_imbalance: 0.583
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
      checksum: "4a2500e1-6bf33da7-b298870d"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:45Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: f52eed20
  - sizes: {"n": 106496}
    pinned: false
    speedup: 1.0
    ties: 9
    bytes: 1277952.0
    best:
      params: {block: 256, items: 1, waves: 0}
      grid: [416, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003616
      time_low_ms: 0.003584
      time_high_ms: 0.003648
      occupancy: 1.0
      achieved_occupancy: 0.328
      sm_imbalance: 0.176
      waves: 0.394
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [13312, 851968]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-8dad903a"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [416, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003616
      time_low_ms: 0.003584
      time_high_ms: 0.003648
      occupancy: 1.0
      achieved_occupancy: 0.328
      sm_imbalance: 0.176
      waves: 0.394
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [13312, 851968]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-86bb0ef4"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [104, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003616
      time_low_ms: 0.003616
      time_high_ms: 0.003648
      occupancy: 1.0
      achieved_occupancy: 0.422
      sm_imbalance: 0.371
      waves: 0.394
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-f4c2772e"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:49Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: cc95d094
  - sizes: {"n": 180224}
    pinned: false
    speedup: 1.017
    ties: 8
    bytes: 2162688.0
    best:
      params: {block: 64, items: 8, waves: 8}
      grid: [352, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003776
      time_low_ms: 0.003744
      time_high_ms: 0.003776
      occupancy: 1.0
      achieved_occupancy: 0.072
      sm_imbalance: 0.129
      waves: 0.083
      limited_by: warps registers blocks
      registers: 30
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [22528, 1441792]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: saxpy<8>, defines: [], options: [], source: saxpy.cu}}
      key: "5127d462d78b846bfbedbb0fc20cba86"
      checksum: b47e93ab-53630e3b-922463fa
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [704, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00384
      time_low_ms: 0.003808
      time_high_ms: 0.003872
      occupancy: 1.0
      achieved_occupancy: 0.513
      sm_imbalance: 0.132
      waves: 0.667
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [22528, 1441792]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-3f2ca5b2"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [704, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00384
      time_low_ms: 0.003808
      time_high_ms: 0.003872
      occupancy: 1.0
      achieved_occupancy: 0.513
      sm_imbalance: 0.132
      waves: 0.667
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [22528, 1441792]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: aeb475098de00b55ca5441d925b4f31e
      checksum: "9f840a3d-decd3094-2574fe46"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [176, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003825
      time_low_ms: 0.003776
      time_high_ms: 0.00384
      occupancy: 1.0
      achieved_occupancy: 0.544
      sm_imbalance: 0.17
      waves: 0.667
      limited_by: warps registers
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "421e86cc7d77e8040aabc816cfcda52e"
      checksum: "4a2500e1-6bf33da7-108d92fa"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:48Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "4d73b40f"
  - sizes: {"n": 524288}
    pinned: false
    speedup: 1.019
    ties: 7
    bytes: 6291456.0
    best:
      params: {block: 512, items: 1, waves: 1}
      grid: [528, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00496
      time_low_ms: 0.004897
      time_high_ms: 0.004992
      occupancy: 1.0
      achieved_occupancy: 0.803
      sm_imbalance: 0.081
      waves: 1.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [65536, 4194304]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "075b3b8062521deac93cbcfc4f021e1f"
      checksum: "93aca9bd-e1b90ab8-178b5c7b"
    plain: best
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [2048, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005056
      time_low_ms: 0.005024
      time_high_ms: 0.00512
      occupancy: 1.0
      achieved_occupancy: 0.73
      sm_imbalance: 0.057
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
      checksum: "9f840a3d-decd3094-5a3c1439"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [512, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005488
      time_low_ms: 0.005248
      time_high_ms: 0.0056
      occupancy: 1.0
      achieved_occupancy: 0.721
      sm_imbalance: 0.082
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
      checksum: "4a2500e1-6bf33da7-eaf0bee5"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:45Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: bac93284
  - sizes: {"n": 851968}
    pinned: false
    speedup: 1.024
    ties: 6
    bytes: 10223616.0
    best:
      params: {block: 512, items: 2, waves: 2}
      grid: [832, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.005937
      time_low_ms: 0.00592
      time_high_ms: 0.005952
      occupancy: 1.0
      achieved_occupancy: 0.703
      sm_imbalance: 0.1
      waves: 1.576
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [106496, 6815744]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: aa60926ff5b7fa5d9466277d32ac5f71
      checksum: f5127aad-fbfe9a76-37b53f3a
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [3328, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00608
      time_low_ms: 0.005984
      time_high_ms: 0.006368
      occupancy: 1.0
      achieved_occupancy: 0.731
      sm_imbalance: 0.046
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
      checksum: "9f840a3d-decd3094-78610a21"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [3328, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00608
      time_low_ms: 0.005984
      time_high_ms: 0.006368
      occupancy: 1.0
      achieved_occupancy: 0.731
      sm_imbalance: 0.046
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
      checksum: "9f840a3d-decd3094-72609621"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [832, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.006512
      time_low_ms: 0.006432
      time_high_ms: 0.006656
      occupancy: 1.0
      achieved_occupancy: 0.707
      sm_imbalance: 0.099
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
      checksum: "4a2500e1-6bf33da7-842b6923"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:49Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: df2aae6d
  - sizes: {"n": 1441792}
    pinned: false
    speedup: 1.016
    ties: 11
    bytes: 17301504.0
    best:
      params: {block: 512, items: 2, waves: 2}
      grid: [1056, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008
      time_low_ms: 0.007968
      time_high_ms: 0.008032
      occupancy: 1.0
      achieved_occupancy: 0.764
      sm_imbalance: 0.062
      waves: 2.0
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [180224, 11534336]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: aa60926ff5b7fa5d9466277d32ac5f71
      checksum: f5127aad-fbfe9a76-3088c7f0
    plain:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008128
      time_low_ms: 0.008096
      time_high_ms: 0.008192
      occupancy: 1.0
      achieved_occupancy: 0.744
      sm_imbalance: 0.044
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
      checksum: "9f840a3d-decd3094-7f3bdbb9"
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [5632, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008128
      time_low_ms: 0.008096
      time_high_ms: 0.008192
      occupancy: 1.0
      achieved_occupancy: 0.744
      sm_imbalance: 0.044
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
      checksum: "9f840a3d-decd3094-ac4f60f9"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [1408, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.008992
      time_low_ms: 0.008832
      time_high_ms: 0.009728
      occupancy: 1.0
      achieved_occupancy: 0.712
      sm_imbalance: 0.064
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
      checksum: "4a2500e1-6bf33da7-4d10121b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:48Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: c9a4b966
  - sizes: {"n": 4194304}
    pinned: false
    speedup: 1.061
    ties: 6
    bytes: 50331648.0
    best:
      params: {block: 256, items: 2, waves: 0}
      grid: [8192, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015776
      time_low_ms: 0.015712
      time_high_ms: 0.01584
      occupancy: 1.0
      achieved_occupancy: 0.784
      sm_imbalance: 0.021
      waves: 7.758
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "5677db766298f397e0a64a79536af4fd"
      checksum: "5286e584-44bcf293-a33ccdf8"
    plain:
      params: {block: 256, items: 1, waves: 8}
      grid: [8448, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.01624
      time_low_ms: 0.01616
      time_high_ms: 0.016544
      occupancy: 1.0
      achieved_occupancy: 0.832
      sm_imbalance: 0.02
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
      checksum: c25f640d-decd3094-f74d95ce
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016736
      time_low_ms: 0.016576
      time_high_ms: 0.01712
      occupancy: 1.0
      achieved_occupancy: 0.759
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
      checksum: "9f840a3d-decd3094-1f550b3b"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [4096, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.01896
      time_low_ms: 0.018272
      time_high_ms: 0.020064
      occupancy: 1.0
      achieved_occupancy: 0.699
      sm_imbalance: 0.036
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
      checksum: "4a2500e1-6bf33da7-f1b2f80b"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:45Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "9b4187f4"
  - sizes: {"n": 33554432}
    pinned: false
    speedup: 1.137
    ties: 2
    bytes: 402653184.0
    best:
      params: {block: 256, items: 2, waves: 0}
      grid: [65536, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.126752
      time_low_ms: 0.126529
      time_high_ms: 0.126945
      occupancy: 1.0
      achieved_occupancy: 0.791
      sm_imbalance: 0.009
      waves: 62.061
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "5677db766298f397e0a64a79536af4fd"
      checksum: "5286e584-44bcf293-220ea303"
    plain:
      params: {block: 256, items: 1, waves: 8}
      grid: [8448, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.141569
      time_low_ms: 0.139937
      time_high_ms: 0.141985
      occupancy: 1.0
      achieved_occupancy: 0.923
      sm_imbalance: 0.016
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [4194304, 268435456]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "1b075a5c98a3583518f29423d125fe52"
      checksum: c25f640d-decd3094-591f0480
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [131072, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.144161
      time_low_ms: 0.143169
      time_high_ms: 0.145025
      occupancy: 1.0
      achieved_occupancy: 0.764
      sm_imbalance: 0.005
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
      checksum: "9f840a3d-decd3094-ec4db9a6"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [32768, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.157218
      time_low_ms: 0.156641
      time_high_ms: 0.158465
      occupancy: 1.0
      achieved_occupancy: 0.66
      sm_imbalance: 0.008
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
      checksum: "4a2500e1-6bf33da7-1968b145"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:46Z"
    fingerprints:
      setup: "7a1346a0ef1d945c223f359a12778feb"
      oracle: "07a6d3a730b15488564fc6f634e1c385"
      settled: "8d7ec572c22049687e961ac311a26eb3:1"
      checksum: "6246df05"
  - sizes: {"n": 268435456}
    pinned: false
    speedup: 1.129
    ties: 0
    bytes: 3221225472.0
    best:
      params: {block: 512, items: 2, waves: 0}
      grid: [262144, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.032984
      time_low_ms: 1.032776
      time_high_ms: 1.0338
      occupancy: 1.0
      achieved_occupancy: 0.714
      sm_imbalance: 0.003
      waves: 496.485
      limited_by: warps
      registers: 24
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: saxpy<2>, defines: [], options: [], source: saxpy.cu}}
      key: "4f486003ca42491446f6ca5511286fec"
      checksum: "3e4650db-fbfe9a76-3ab987c7"
    plain:
      params: {block: 256, items: 1, waves: 8}
      grid: [8448, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.150761
      time_low_ms: 1.148169
      time_high_ms: 1.15348
      occupancy: 1.0
      achieved_occupancy: 0.967
      sm_imbalance: 0.012
      waves: 8.0
      limited_by: warps
      registers: 18
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [33554432, 411887010]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: saxpy<1>, defines: [], options: [], source: saxpy.cu}}
      key: "1b075a5c98a3583518f29423d125fe52"
      checksum: c25f640d-decd3094-8b96666b
    default:
      params: {block: 256, items: 1, waves: 0}
      grid: [1048576, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.165833
      time_low_ms: 1.165096
      time_high_ms: 1.166281
      occupancy: 1.0
      achieved_occupancy: 0.766
      sm_imbalance: 0.001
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
      checksum: "9f840a3d-decd3094-c94f915b"
    occupancy_api:
      params: {block: 1024, items: 1, waves: 0}
      grid: [262144, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 1.272617
      time_low_ms: 1.270282
      time_high_ms: 1.273258
      occupancy: 1.0
      achieved_occupancy: 0.655
      sm_imbalance: 0.003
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
      checksum: "4a2500e1-6bf33da7-f58340ec"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:35:47Z"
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
    speedup: 1.572
    ties: 8
    tried: 1240
    configurations: 10440.0
    flops: 137438953472.0
    note: "The search was cut short: it tried 1240 of about 1.04e+04 configurations. To go on, sweep with a longer --budget or more --evals."
    best:
      params: {warps_m: 1, warps_n: 8, lanes_m: 8, tm: 16, tn: 8, bk: 16, min_blocks: 1, zigzag: 1, band: 1}
      grid: [512, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 49664
      launches: 1
      time_ms: 2.755749
      time_low_ms: 2.755124
      time_high_ms: 2.756948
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
      checksum: "34aeef0b-d98aa056-6ac23443"
    plain:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331344
      time_low_ms: 4.329632
      time_high_ms: 4.334528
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
      checksum: "5ac116f8-b27bb278-0a303aac"
    default:
      params: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
      grid: [4096, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 16896
      launches: 1
      time_ms: 4.331344
      time_low_ms: 4.329632
      time_high_ms: 4.334528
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
      checksum: "5ac116f8-b27bb278-7231f6bb"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:36:20Z"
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
    speedup: 1.108
    ties: 10
    bytes: 2097152.0
    best:
      params: {bx: 16, by: 8, columns: 4, rows: 1, waves: 0}
      grid: [8, 64, 1]
      block: [16, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003841
      time_low_ms: 0.00384
      time_high_ms: 0.003904
      occupancy: 0.625
      achieved_occupancy: 0.216
      sm_imbalance: 0.092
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
      key: c77f65670fb9421d6848f25c8418d062
      checksum: "8cfe4089-615baa5b-7f1eeda6"
    plain:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004256
      time_low_ms: 0.004097
      time_high_ms: 0.004512
      occupancy: 1.0
      achieved_occupancy: 0.749
      sm_imbalance: 0.106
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
      checksum: "41d2393b-ddbf0526-862d394a"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [32, 32, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004256
      time_low_ms: 0.004097
      time_high_ms: 0.004512
      occupancy: 1.0
      achieved_occupancy: 0.749
      sm_imbalance: 0.106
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
      checksum: "41d2393b-ddbf0526-df6f5e1a"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:36:24Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "8af0645c"
  - sizes: {w: 1920, h: 1080}
    pinned: false
    speedup: 1.373
    ties: 7
    bytes: 16588800.0
    best:
      params: {bx: 16, by: 8, columns: 4, rows: 1, waves: 0}
      grid: [30, 135, 1]
      block: [16, 8, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00816
      time_low_ms: 0.008128
      time_high_ms: 0.008192
      occupancy: 0.625
      achieved_occupancy: 0.484
      sm_imbalance: 0.03
      waves: 3.068
      limited_by: registers
      registers: 48
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [240, 2816], h: [135, 1792]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 1320, code: {kernel: "stencil<4, 1>", defines: [], options: [], source: stencil.cu}}
      key: c77f65670fb9421d6848f25c8418d062
      checksum: "8cfe4089-615baa5b-c9cf8615"
    plain:
      params: {bx: 64, by: 4, columns: 1, rows: 1, waves: 4}
      grid: [30, 141, 1]
      block: [64, 4, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.009856
      time_low_ms: 0.009568
      time_high_ms: 0.010016
      occupancy: 1.0
      achieved_occupancy: 0.843
      sm_imbalance: 0.036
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
      key: c1a3b43958e3389fded0578b9b4465ba
      checksum: befe2b5e-ddbf0526-d72deec7
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [120, 68, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.0112
      time_low_ms: 0.010784
      time_high_ms: 0.011872
      occupancy: 1.0
      achieved_occupancy: 0.767
      sm_imbalance: 0.027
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
      checksum: "41d2393b-ddbf0526-6dfa32ee"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:36:24Z"
    fingerprints:
      setup: "47fc761a249fd5d0e4d644a05b85fc92"
      oracle: d5e468f2c739e87eeba578fb998d2ade
      settled: "c8a781915cfcb3c05afb3d86e03de84b:1"
      checksum: "1d5496d2"
  - sizes: {w: 8192, h: 8192}
    pinned: false
    speedup: 1.639
    ties: 10
    bytes: 536870912.0
    best:
      params: {bx: 32, by: 2, columns: 4, rows: 4, waves: 0}
      grid: [64, 1024, 1]
      block: [32, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.176898
      time_low_ms: 0.175585
      time_high_ms: 0.178337
      occupancy: 0.5
      achieved_occupancy: 0.44
      sm_imbalance: 0.011
      waves: 31.03
      limited_by: registers
      registers: 64
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1024, 22146], h: [1024, 22146]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "stencil<4, 4>", defines: [], options: [], source: stencil.cu}}
      key: "4ef18407de97ad60007ac9ac1be93161"
      checksum: "88cf86c4-44b2a5d7-de9c853e"
    plain:
      params: {bx: 128, by: 2, columns: 1, rows: 1, waves: 4}
      grid: [64, 66, 1]
      block: [128, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.24389
      time_low_ms: 0.241794
      time_high_ms: 0.247842
      occupancy: 1.0
      achieved_occupancy: 0.965
      sm_imbalance: 0.013
      waves: 4.0
      limited_by: warps registers
      registers: 28
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [1024, 13469], h: [1024, 13469]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "stencil<1, 1>", defines: [], options: [], source: stencil.cu}}
      key: b69b0afa8daecc24810893d213695154
      checksum: "7c3ebf49-ddbf0526-f49f6181"
    default:
      params: {bx: 16, by: 16, columns: 1, rows: 1, waves: 0}
      grid: [512, 512, 1]
      block: [16, 16, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.289906
      time_low_ms: 0.288707
      time_high_ms: 0.290402
      occupancy: 1.0
      achieved_occupancy: 0.777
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
      checksum: "41d2393b-ddbf0526-16fc69ad"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T00:36:25Z"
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
