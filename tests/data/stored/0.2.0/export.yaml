format: tuner-export
version: 1
kernels:
- name: features
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 4096}
    pinned: false
    speedup: 1.0
    ties: 1
    best:
      params: {block: 256}
      grid: [16, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 65536
      launches: 5
      time_ms: 0.014912
      time_low_ms: 0.014912
      time_high_ms: 0.014944
      occupancy: 0.375
      achieved_occupancy: 0.124
      sm_imbalance: 0.881
      waves: 0.04
      limited_by: shared_memory
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [512, 32768]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 65536, resident_blocks: 396, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: c4af5418f32be9f76fe20aafe145ade4
      checksum: "0e4fb655-d4823030-30a1837d"
    default:
      params: {block: 256}
      grid: [16, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 65536
      launches: 5
      time_ms: 0.014912
      time_low_ms: 0.014912
      time_high_ms: 0.014944
      occupancy: 0.375
      achieved_occupancy: 0.124
      sm_imbalance: 0.881
      waves: 0.04
      limited_by: shared_memory
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [512, 32768]}
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 65536, resident_blocks: 396, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: c4af5418f32be9f76fe20aafe145ade4
      checksum: "0e4fb655-d4823030-ad9b9836"
    occupancy_api:
      params: {block: 1024}
      grid: [4, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 65536
      launches: 5
      time_ms: 0.015136
      time_low_ms: 0.015104
      time_high_ms: 0.015424
      occupancy: 1.0
      achieved_occupancy: 0.458
      sm_imbalance: 0.97
      waves: 0.015
      limited_by: warps
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 65536, resident_blocks: 264, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: f73100dcc197a6f7e3104f98eea4d71a
      checksum: "27789a33-860deaee-552b161d"
    default_is_right: true
    measured_with:
      timer: events
      compiler: nvcc 13.0.88
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: default
      tuned_at: "2027-01-01T01:20:19Z"
    fingerprints:
      setup: "9ec2b1d0fdfbffe0ac42f7d8d5515d27"
      oracle: edb8bb0751c891bd64c13529b4ad88e0
      settled: "61886e2ed0c8a48b9626c50c50ecf309:1"
      checksum: d1db84b7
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
    params: [block]
    named_values: {}
    constraints: []
    args:
    - {name: now, kind: buffer, bytes: 8, type: int32, count: "n", role: inout}
    - {name: next, kind: buffer, bytes: 8, type: int32, count: "n", role: scratch}
    - {name: sums, kind: buffer, bytes: 8, type: uint64, count: "3", role: out}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    - {name: offset, kind: scalar, bytes: 4, type: int32, symbol: true, value: ["5"]}
    - {name: taps, kind: buffer, bytes: 8, type: int32, symbol: true, count: "4", role: in}
    launch:
    - {steps: [{fill: sums, value: "(1 << 32) + 2"}]}
    - repeat: "3"
      swap: [[now, next]]
      steps:
      - {grid: ["ceil_div(n, block)", "1", "1"], block: [block, "1", "1"], shared: "65536", args: [next, now, "n", i]}
    - steps:
      - {grid: ["min(resident_blocks, ceil_div(n, block))", "1", "1"], block: [block, "1", "1"], shared: "0", args: [sums, now, "n", "1"], cooperative: true}
    compiled_params: []
    default: {block: 256}
    fingerprint: f95a2cf32f56d832c78cea45ffec1616
- name: filled
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {threads: 65536}
    pinned: false
    speedup: 3.11
    ties: 0
    best:
      params: {block: 256}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002305
      time_low_ms: 0.002303
      time_high_ms: 0.002336
      occupancy: 1.0
      achieved_occupancy: 0.203
      sm_imbalance: 0.223
      waves: 0.242
      limited_by: warps
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: fill, defines: [], options: [], source: filled.cu}}
      key: "9c60cd14b45f9b321ef0a5e5c1ec721b"
      checksum: "0e4fb655-0add68cd-f825c3ca"
    plain: best
    default:
      params: {block: 8}
      grid: [8192, 1, 1]
      block: [8, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007168
      time_low_ms: 0.00704
      time_high_ms: 0.007265
      occupancy: 0.5
      achieved_occupancy: 0.042
      sm_imbalance: 0.192
      waves: 1.939
      limited_by: blocks
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 8, shared_bytes: 0, resident_blocks: 4224, code: {kernel: fill, defines: [], options: [], source: filled.cu}}
      key: c8ce41cf94b93619626930f9afc2bcf4
      checksum: "526dc77c-dc250ef1-e0460790"
    occupancy_api:
      params: {block: 1024}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002272
      time_low_ms: 0.002272
      time_high_ms: 0.002303
      occupancy: 1.0
      achieved_occupancy: 0.419
      sm_imbalance: 0.542
      waves: 0.242
      limited_by: warps
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: fill, defines: [], options: [], source: filled.cu}}
      key: "14796164ea4f3c38461a0536c60fe503"
      checksum: "27789a33-21d748ef-bf544223"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:19Z"
    fingerprints:
      setup: edc54abab434000c16cc9c27de8317b3
      oracle: "0f621f4ca9314502cf65f13ceecf2cf7"
      settled: "4bdd01da281b5e074e8d31ff549b1cb6:1"
      checksum: dbc0ffd0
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
    sizes: [threads]
    exact: [threads]
    compiled_sizes: []
    params: [block]
    named_values: {}
    constraints: [threads == 65536]
    args:
    - {name: "y", kind: buffer, bytes: 8, type: int32, count: "65536", role: inout}
    - {name: value, kind: scalar, bytes: 4, type: uint32, value: ["0"]}
    launch:
    - steps:
      - {grid: [threads / block, "1", "1"], block: [block, "1", "1"], shared: "0", args: ["y", value]}
    compiled_params: []
    default: {block: 8}
    fingerprint: "4c214909e46863824818617f3a07b99c"
- name: halves
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 512}
    pinned: false
    speedup: 1.0
    ties: 2
    best:
      params: {block: 32}
      grid: [8, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002624
      time_low_ms: 0.002592
      time_high_ms: 0.002625
      occupancy: 0.5
      achieved_occupancy: 0.016
      sm_imbalance: 0.94
      waves: 0.002
      limited_by: blocks
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [64, 4096]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: e87f333db4b22481e60d9828acd110fa
      checksum: "4f48c366-fe452852-24821e9a"
    plain: best
    default:
      params: {block: 32}
      grid: [8, 1, 1]
      block: [32, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002624
      time_low_ms: 0.002592
      time_high_ms: 0.002625
      occupancy: 0.5
      achieved_occupancy: 0.016
      sm_imbalance: 0.94
      waves: 0.002
      limited_by: blocks
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [64, 4096]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: e87f333db4b22481e60d9828acd110fa
      checksum: "4f48c366-fe452852-180a0be2"
    occupancy_api:
      params: {block: 1024}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002592
      time_low_ms: 0.002592
      time_high_ms: 0.002624
      occupancy: 1.0
      achieved_occupancy: 0.211
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: eff994547c12c882bc758034f45b9408
      checksum: "27789a33-a38f7b44-a140e07f"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: default
      tuned_at: "2027-01-01T01:20:20Z"
    fingerprints:
      setup: aa0ff4458ab2d76b36477a7daee0b5de
      oracle: "05874de79225708b45b04ad92fe72116"
      settled: "1e7e1ccb51cb29fe22b9cb24a2591ada:1"
      checksum: "0b9a6454"
  - sizes: {"n": 2048}
    pinned: false
    speedup: 1.0
    ties: 1
    best:
      params: {block: 128}
      grid: [8, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002688
      time_low_ms: 0.002656
      time_high_ms: 0.002688
      occupancy: 1.0
      achieved_occupancy: 0.062
      sm_imbalance: 0.94
      waves: 0.004
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [256, 16384]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: "6556fd6aa101ea833e09efaeb5cd0f9e"
      checksum: "9484fef5-7740cf98-bfb214f3"
    plain: best
    default:
      params: {block: 128}
      grid: [8, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002688
      time_low_ms: 0.002656
      time_high_ms: 0.002688
      occupancy: 1.0
      achieved_occupancy: 0.062
      sm_imbalance: 0.94
      waves: 0.004
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [256, 16384]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: "6556fd6aa101ea833e09efaeb5cd0f9e"
      checksum: "9484fef5-7740cf98-4e3fe746"
    occupancy_api:
      params: {block: 1024}
      grid: [1, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002752
      time_low_ms: 0.00272
      time_high_ms: 0.002784
      occupancy: 1.0
      achieved_occupancy: 0.391
      sm_imbalance: 0.992
      waves: 0.004
      limited_by: warps registers
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: eff994547c12c882bc758034f45b9408
      checksum: "27789a33-a38f7b44-705972d8"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: default
      tuned_at: "2027-01-01T01:20:26Z"
    fingerprints:
      setup: aa0ff4458ab2d76b+eb027d291b7fc49
      oracle: fc46ad5d0884b1da56b5ed3af75227c6
      settled: "1e7e1ccb51cb29fe22b9cb24a2591ada:1"
      checksum: "28f995d4"
  - sizes: {"n": 65536}
    pinned: false
    speedup: 1.038
    ties: 0
    best:
      params: {block: 512}
      grid: [64, 1, 1]
      block: [512, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003392
      time_low_ms: 0.003329
      time_high_ms: 0.003424
      occupancy: 1.0
      achieved_occupancy: 0.192
      sm_imbalance: 0.614
      waves: 0.121
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 512, shared_bytes: 0, resident_blocks: 528, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: ebbfc4b8dfdf98240fd9c21985fd450a
      checksum: "255583ea-b47f8b9f-d18dd29b"
    plain: best
    default:
      params: {block: 128}
      grid: [256, 1, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00352
      time_low_ms: 0.003456
      time_high_ms: 0.003616
      occupancy: 1.0
      achieved_occupancy: 0.106
      sm_imbalance: 0.333
      waves: 0.121
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [8192, 524288]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: "6556fd6aa101ea833e09efaeb5cd0f9e"
      checksum: "9484fef5-7740cf98-ce45acd7"
    occupancy_api:
      params: {block: 1024}
      grid: [32, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003376
      time_low_ms: 0.00336
      time_high_ms: 0.003392
      occupancy: 1.0
      achieved_occupancy: 0.387
      sm_imbalance: 0.798
      waves: 0.121
      limited_by: warps registers
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: halves, defines: [], options: [], source: halves.cu}}
      key: eff994547c12c882bc758034f45b9408
      checksum: "27789a33-a38f7b44-6c9fc1d9"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: default
      tuned_at: "2027-01-01T01:20:20Z"
    fingerprints:
      setup: aa0ff4458ab2d76b36477a7daee0b5de
      oracle: fc46ad5d0884b1da56b5ed3af75227c6
      settled: "1e7e1ccb51cb29fe22b9cb24a2591ada:1"
      checksum: "31a14abc"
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
    params: [block]
    named_values: {}
    default_by_size: ["n < 1024 ? 32 : 128"]
    constraints: []
    args:
    - {name: sums, kind: buffer, bytes: 8, type: int32, count: "(n / 2)", role: out}
    - {name: count, kind: buffer, bytes: 8, type: uint32, count: "1", role: inout}
    - {name: low, kind: buffer, bytes: 8, type: int32, count: "n", role: in}
    - {name: high, kind: view, bytes: 8, type: int32, of: low, start: ["(n / 2)"]}
    - {name: weights, kind: buffer, bytes: 8, type: e4m3, count: "4", role: in}
    - {name: pairs, kind: scalar, bytes: 4, type: int32, value: ["(n / 2)"]}
    launch:
    - steps:
      - {grid: ["ceil_div((n / 2), block)", "1", "1"], block: [block, "1", "1"], shared: "0", args: [sums, count, low, high, weights, pairs]}
    limits: {stack: 2048, heap: 1048576}
    compiled_params: []
    fingerprint: "71f66043daff1c69dad8d55e7365d0d0"
- name: launches/fill
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {threads: 65536}
    pinned: false
    speedup: 3.096
    ties: 1
    tried: 6
    configurations: 36.0
    note: "The search was cut short: it tried 6 of 36 configurations. To go on, sweep with a longer --budget or more --evals."
    best:
      params: {block_x: 256, items: 1, fold: 1}
      grid: [256, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002305
      time_low_ms: 0.002304
      time_high_ms: 0.002336
      occupancy: 1.0
      achieved_occupancy: 0.225
      sm_imbalance: 0.108
      waves: 0.242
      limited_by: warps
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056}
      key: "3207eb16ac317654aa224d71ce8e54a8"
      checksum: "7411c516-268796b8-ddcbb998"
    plain:
      params: {block_x: 1024, items: 1, fold: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002303
      time_low_ms: 0.00224
      time_high_ms: 0.002304
      occupancy: 1.0
      achieved_occupancy: 0.426
      sm_imbalance: 0.569
      waves: 0.242
      limited_by: warps
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264}
      key: "1cc7cb1f9fff72b5af09f110b3ad403f"
      checksum: a174c557-1c7a4a18-a2d51387
    default:
      params: {block_x: 8, items: 1, fold: 0}
      grid: [8192, 1, 1]
      block: [8, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.007136
      time_low_ms: 0.00704
      time_high_ms: 0.007328
      occupancy: 0.5
      achieved_occupancy: 0.063
      sm_imbalance: 0.26
      waves: 1.939
      limited_by: blocks
      registers: 10
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 8, shared_bytes: 0, resident_blocks: 4224}
      key: b1f8c544ca3cfea0a5d8b76fcee01ab4
      checksum: bf46cbde-316387d5-b0d69b5c
    occupancy_api:
      params: {block_x: 1024, items: 1, fold: 0}
      grid: [64, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002303
      time_low_ms: 0.00224
      time_high_ms: 0.002304
      occupancy: 1.0
      achieved_occupancy: 0.426
      sm_imbalance: 0.569
      waves: 0.242
      limited_by: warps
      registers: 10
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264}
      key: "1cc7cb1f9fff72b5af09f110b3ad403f"
      checksum: a174c557-1c7a4a18-db484db8
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: ptxas 13.0.88
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:24Z"
    fingerprints:
      setup: d3a00c861c4448c480338de437e6b8d9
      oracle: "58141af6cd0bc4a2fc75d1e524504253"
      settled: "412538e1b97a373c9cabfc3c0db66ccf:1"
      checksum: da123071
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
    sizes: [threads]
    exact: [threads]
    compiled_sizes: []
    params: [block_x, items, fold]
    named_values: {}
    constraints:
    - "block_x == 8 && 1 == 1 && 1 == 1 || block_x * 1 * 1 % 32 == 0 && 64 <= block_x * 1 * 1 <= 1024"
    - "items == 1 || 0 == 0 || 0 > 10"
    - "0 * round_up(block_x * 1 * 1, 128) <= 65536"
    - threads == 65536
    args:
    - {name: arg0, kind: buffer, bytes: 8, type: uint8, count: "262144", role: inout}
    - {name: arg1, kind: scalar, bytes: 4, type: uint32, value: ["0"]}
    launch:
    - steps:
      - {grid: ["ceil_div(65536, block_x * items)", "ceil_div(1, 1 * 1)", "ceil_div(1, 1 * 1)"], block: [block_x, "1", "1"], shared: "0", args: [arg0, arg1]}
    compiled_params: [block_x, items, fold]
    default: {block_x: 8, items: 1, fold: 0}
    program:
      function: "_Z4fillPii"
      code: deaf796b29be6f5f
      grid: [8192, 1, 1]
      block: [8, 1, 1]
      shared: 0
      variables: []
      folded: ["----------------", "07000000"]
    fingerprint: "7e7aa0be16f7f248757437b8cdfe3da6"
- name: stored/scale
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 4096, mode: 1}
    pinned: true
    speedup: 1.068
    ties: 1
    bytes: 65536.0
    flops: 16384.0
    best:
      params: {block: 256, items: 1, path: direct}
      grid: [16, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002367
      time_low_ms: 0.002273
      time_high_ms: 0.002368
      occupancy: 1.0
      achieved_occupancy: 0.122
      sm_imbalance: 0.887
      waves: 0.015
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [512, 32768]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-6b4e652c
    plain: best
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [64, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.002528
      time_low_ms: 0.002432
      time_high_ms: 0.00256
      occupancy: 1.0
      achieved_occupancy: 0.031
      sm_imbalance: 0.561
      waves: 0.015
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [512, 32768]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-9ed151ce"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:20Z"
    fingerprints:
      setup: c486af91b45c3e48884772afbf078f5d
      oracle: "4547e5a62286c956a284b2c01a204ece"
      settled: "c1e39c2fde3b87900b537be3c93d7906:1"
      checksum: "757ef6b6"
  - sizes: {"n": 4194304, mode: 1}
    pinned: false
    speedup: 2.69
    ties: 3
    bytes: 67108864.0
    flops: 16777216.0
    best:
      params: {block: 64, items: 4, path: direct}
      grid: [16384, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.015744
      time_low_ms: 0.01568
      time_high_ms: 0.015808
      occupancy: 1.0
      achieved_occupancy: 0.803
      sm_imbalance: 0.039
      waves: 3.879
      limited_by: warps blocks
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<4>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "60d31427391c0d2314aa5a5db842ee3a"
      checksum: bdf41144-bf5c4239-2965bd01
    plain:
      params: {block: 256, items: 1, path: direct}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016576
      time_low_ms: 0.016032
      time_high_ms: 0.017408
      occupancy: 1.0
      achieved_occupancy: 0.722
      sm_imbalance: 0.025
      waves: 15.515
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-e2bb50dd
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [65536, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.042352
      time_low_ms: 0.042112
      time_high_ms: 0.04272
      occupancy: 1.0
      achieved_occupancy: 0.268
      sm_imbalance: 0.011
      waves: 15.515
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-1155f485"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:20Z"
    fingerprints:
      setup: c486af91b45c3e48884772afbf078f5d
      oracle: "4547e5a62286c956a284b2c01a204ece"
      settled: "c1e39c2fde3b87900b537be3c93d7906:1"
      checksum: c8dac92e
  - sizes: {"n": 4194304, mode: 2}
    pinned: false
    bytes: 67108864.0
    flops: 16777216.0
    best:
      params: {block: 96, items: 4, path: direct}
      edited: true
      grid: [10923, 1, 1]
      block: [96, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      any_size: false
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 96, shared_bytes: 0, resident_blocks: 2772, code: {kernel: scale<4>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: edited-52fe6cbb64b49a69
      checksum: "8693154c-97e5c6ce-34eece5c"
    plain:
      params: {block: 256, items: 1, path: direct}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.016672
      time_low_ms: 0.016576
      time_high_ms: 0.017184
      occupancy: 1.0
      achieved_occupancy: 0.717
      sm_imbalance: 0.024
      waves: 15.515
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-c9c65a4a
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [65536, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.042688
      time_low_ms: 0.042624
      time_high_ms: 0.042752
      occupancy: 1.0
      achieved_occupancy: 0.271
      sm_imbalance: 0.014
      waves: 15.515
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {"n": [524288, 33554432]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-6e0e7f71"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:21Z"
    fingerprints:
      setup: c486af91b45c3e48884772afbf078f5d
      oracle: "4547e5a62286c956a284b2c01a204ece"
      settled: "c1e39c2fde3b87900b537be3c93d7906:1"
      checksum: f2a8bd4d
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
    sizes: ["n", mode]
    exact: [mode]
    compiled_sizes: []
    params: [block, items, path]
    named_values: {path: [direct, staged]}
    constraints: [block * items <= 512]
    args:
    - {name: out, kind: buffer, bytes: 8, type: float, count: "n", role: inout}
    - {name: in, kind: struct, bytes: 16}
    - name: in.data
      kind: buffer
      bytes: 8
      type: float
      within: in
      offset: 0
      count: "n"
      role: in
    - {name: in.count, kind: scalar, bytes: 4, type: int32, within: in, offset: 8, value: ["n"]}
    - {name: ramp, kind: buffer, bytes: 8, type: float, count: "n", role: in}
    - {name: bias, kind: buffer, bytes: 8, type: uint8, count: "4", role: in}
    - {name: unused, kind: "null", bytes: 8}
    - {name: mode, kind: scalar, bytes: 4, type: int32, value: [mode]}
    launch:
    - steps:
      - {grid: ["ceil_div(n, block * items)", "1", "1"], block: [block, "1", "1"], shared: "4 * block * path", args: [out, in, ramp, bias, unused, mode]}
    compiled_params: [items, path]
    default: {block: 64, items: 1, path: direct}
    fingerprint: a2ef11b9c317cca21b6dabe844acf244
- name: textures
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {w: 50, h: 20}
    pinned: false
    speedup: 1.0
    ties: 1
    best:
      params: {rows: 2}
      grid: [4, 10, 1]
      block: [16, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.00336
      occupancy: 0.5
      achieved_occupancy: 0.016
      sm_imbalance: 0.705
      waves: 0.009
      limited_by: blocks
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [7, 400], h: [3, 160]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: sample, defines: [], options: [], source: textures.cu}}
      key: "3362e6726737b73142f6e0e0da1fbda9"
      checksum: d57d91b4-62c749fc-fd60c13e
    plain: best
    default:
      params: {rows: 2}
      grid: [4, 10, 1]
      block: [16, 2, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00336
      time_low_ms: 0.003328
      time_high_ms: 0.00336
      occupancy: 0.5
      achieved_occupancy: 0.016
      sm_imbalance: 0.705
      waves: 0.009
      limited_by: blocks
      registers: 22
      spill_bytes: 0
      static_shared_bytes: 0
      check_version: 2
      any_size: true
      reach: {w: [7, 400], h: [3, 160]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 32, shared_bytes: 0, resident_blocks: 4224, code: {kernel: sample, defines: [], options: [], source: textures.cu}}
      key: "3362e6726737b73142f6e0e0da1fbda9"
      checksum: d57d91b4-62c749fc-37d43ff2
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:21Z"
    fingerprints:
      setup: daba90ef73df30b9d0ea73174ad055ac
      oracle: "061067bdc57edaabd60f62f082796326"
      settled: "d92f4f10eccc2fafa3fcd6cf8110e522:1"
      checksum: b58d8690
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
    params: [rows]
    named_values: {}
    constraints: []
    args:
    - {name: out, kind: buffer, bytes: 8, type: float, count: w * h, role: out}
    - {name: image, kind: buffer, bytes: 8, type: float, count: "(round_up(w, 32)) * h", role: in}
    - {name: bytes, kind: buffer, bytes: 8, type: uint8, count: "2 * w * h", role: in}
    - {name: smooth, kind: texture, bytes: 8, type: float, of: image, shape: [w, h]}
    - {name: wrapped, kind: texture, bytes: 8, type: float, of: image, shape: [w, h]}
    - name: pitched
      kind: texture
      bytes: 8
      type: float
      of: image
      shape: [w, h]
      strides: ["(round_up(w, 32))"]
    - {name: fetched, kind: texture, bytes: 8, type: float, of: image, shape: ["(round_up(w, 32)) * h"]}
    - {name: volume, kind: texture, bytes: 8, type: uint8, of: bytes, shape: [w, h, "2"]}
    - {name: line, kind: texture, bytes: 8, type: float, of: image, shape: [w]}
    launch:
    - steps:
      - {grid: ["ceil_div(w, 16)", "ceil_div(h, rows)", "1"], block: ["16", rows, "1"], shared: "0", args: [out, smooth, wrapped, pitched, fetched, volume, line, w, h]}
    compiled_params: []
    default: {rows: 2}
    fingerprint: ffaa9455a74b0f4fa3d73b87e056c58f
- name: tiles
  backend: cuda
  device: NVIDIA H200
  tunings:
  - sizes: {w: 1000, h: 300}
    pinned: false
    speedup: 1.794
    ties: 1
    best:
      params: {rows: 8, swizzle: 0, cluster: 1}
      grid: [32, 38, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.004192
      time_low_ms: 0.00416
      time_high_ms: 0.004224
      occupancy: 1.0
      achieved_occupancy: 0.499
      sm_imbalance: 0.055
      waves: 0.576
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 1032
      check_version: 2
      any_size: true
      reach: {w: [125, 8000], h: [38, 2400]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 231416, threads: 128, shared_bytes: 0, resident_blocks: 2112, code: {kernel: "double_tiles<8, 0>", defines: [], options: [], source: tiles.cu}}
      key: "922c875f946891af6880eb8b99354b13"
      checksum: ffdd9700-180ec64c-38452b16
    plain:
      params: {rows: 8, swizzle: 128, cluster: 2}
      grid: [32, 38, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00752
      time_low_ms: 0.007296
      time_high_ms: 0.008257
      occupancy: 1.0
      achieved_occupancy: 0.366
      sm_imbalance: 0.264
      waves: 1.152
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 1032
      check_version: 2
      any_size: true
      reach: {w: [125, 8000], h: [38, 2400]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 231416, threads: 128, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "double_tiles<8, 128>", defines: [], options: [], source: tiles.cu}}
      key: "94631e242e40e83603f0eb737a198187"
      checksum: eeb245cb-534a2d1a-06116f64
    default:
      params: {rows: 8, swizzle: 128, cluster: 2}
      grid: [32, 38, 1]
      block: [128, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00752
      time_low_ms: 0.007296
      time_high_ms: 0.008257
      occupancy: 1.0
      achieved_occupancy: 0.366
      sm_imbalance: 0.264
      waves: 1.152
      limited_by: warps
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 1032
      check_version: 2
      any_size: true
      reach: {w: [125, 8000], h: [38, 2400]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 231416, threads: 128, shared_bytes: 0, resident_blocks: 1056, code: {kernel: "double_tiles<8, 128>", defines: [], options: [], source: tiles.cu}}
      key: "94631e242e40e83603f0eb737a198187"
      checksum: eeb245cb-534a2d1a-5098d7f4
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2027-01-01T01:20:21Z"
    fingerprints:
      setup: cb34f92f26c5546f8506ee5f8ea0ee12
      oracle: a3f65e59a774548ced788906687a6b6e
      settled: "f9585eb00160062e6cc136ec8acd77ef:1"
      checksum: c3d5d00c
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
    params: [rows, swizzle, cluster]
    named_values: {}
    constraints: []
    args:
    - {name: out, kind: buffer, bytes: 8, type: float, count: w * h, role: out}
    - {name: in, kind: buffer, bytes: 8, type: float, count: w * h, role: in}
    - name: map
      kind: tensor_map
      bytes: 128
      type: float
      of: in
      shape: [w, h]
      box: ["32", rows]
      swizzle: [swizzle]
      l2_promotion: ["128"]
    launch:
    - steps:
      - {grid: ["round_up((ceil_div(w, 32)), cluster)", "ceil_div(h, rows)", "1"], block: ["128", "1", "1"], shared: "0", args: [out, map, w, h, cluster], cluster: [cluster, "1", "1"]}
    compiled_params: [rows, swizzle]
    default: {rows: 8, swizzle: 128, cluster: 2}
    fingerprint: ea7b6e5b07b9cf791f678dcc64098ad2
- name: twice
  backend: opencl
  device: NVIDIA H200
  tunings:
  - sizes: {"n": 1000}
    pinned: false
    ties: 1
    best:
      params: {block: 16}
      grid: [63, 1, 1]
      block: [16, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00352
      time_low_ms: 0.00352
      time_high_ms: 0.00352
      static_shared_bytes: 1
      check_version: 2
      any_size: true
      reach: {"n": [125, 8000]}
      steps:
      - {max_threads: 1024, max_shared_bytes: 49151, threads: 16, shared_bytes: 0, resident_blocks: 132, code: {kernel: twice, defines: [], options: [], source: twice.cl}}
      key: ce63e6218f088a85647a0335ad310241
      checksum: "0703d1d2-55c3fd25-d8dea3c8"
    measured_with:
      timer: opencl
      compiler: the OpenCL driver
      driver: "580.178.04"
      checked_against: expect
      conditions: busy
      tuned_at: "2027-01-01T01:20:24Z"
    fingerprints:
      setup: "5a252f74c471fdfc9444301cbe18d7ff"
      oracle: fe56ae6b5cc738db59a53841bfa64735
      settled: "0a19e114b8730bf9f40967ffea93ca5b:1"
      checksum: "43db137a"
  facts:
    sm_count: 132
    warp_size: 32
    l2_bytes: 4325376
    max_shared_bytes: 49152
    compute_capability: 0
    max_threads: 1024
    max_block_x: 1024
    max_block_y: 1024
    max_block_z: 64
    max_grid_x: 2147483647
    max_grid_y: 2147483647
    max_grid_z: 2147483647
  recipe:
    sizes: ["n"]
    exact: []
    compiled_sizes: []
    params: [block]
    named_values: {}
    constraints: []
    args:
    - {name: out, kind: buffer, bytes: 8, type: int32, count: "n", role: inout}
    - {name: in, kind: buffer, bytes: 8, type: int32, count: "n", role: in}
    - {name: staged, kind: local, bytes: 8, type: int32, count: block, role: scratch}
    - {name: "n", kind: scalar, bytes: 4, type: int32, value: ["n"]}
    launch:
    - steps:
      - {name: doubling, grid: ["ceil_div(n, block)", "1", "1"], block: [block, "1", "1"], shared: "0", args: [out, in, staged, "n"]}
    compiled_params: []
    fingerprint: c7681ac27514c4f745e36bea322fd878
