format: tuner-export
version: 1
kernels:
- name: features
  backend: cuda
  device: NVIDIA H100 80GB HBM3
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
      time_ms: 0.016608
      time_low_ms: 0.01648
      time_high_ms: 0.01664
      occupancy: 0.375
      achieved_occupancy: 0.124
      sm_imbalance: 0.881
      waves: 0.04
      limited_by: shared_memory
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 65536, resident_blocks: 396, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: c4af5418f32be9f76fe20aafe145ade4
      checksum: "0e4fb655-d4823030-c78f0cf2"
    default:
      params: {block: 256}
      grid: [16, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 65536
      launches: 5
      time_ms: 0.016608
      time_low_ms: 0.01648
      time_high_ms: 0.01664
      occupancy: 0.375
      achieved_occupancy: 0.124
      sm_imbalance: 0.881
      waves: 0.04
      limited_by: shared_memory
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 65536, resident_blocks: 396, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: c4af5418f32be9f76fe20aafe145ade4
      checksum: "0e4fb655-d4823030-83625b8d"
    occupancy_api:
      params: {block: 1024}
      grid: [4, 1, 1]
      block: [1024, 1, 1]
      dynamic_shared_bytes: 65536
      launches: 5
      time_ms: 0.016992
      time_low_ms: 0.016832
      time_high_ms: 0.017152
      occupancy: 1.0
      achieved_occupancy: 0.463
      sm_imbalance: 0.97
      waves: 0.015
      limited_by: warps
      registers: 12
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: false
      steps:
      - {}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 65536, resident_blocks: 264, code: {kernel: advance, defines: [], options: [], source: features.cu}}
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 1024, shared_bytes: 0, resident_blocks: 264, code: {kernel: add_up, defines: [], options: [], source: features.cu}}
      key: f73100dcc197a6f7e3104f98eea4d71a
      checksum: "27789a33-860deaee-88987da9"
    default_is_right: true
    measured_with:
      timer: events
      compiler: nvcc 13.0.88
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: default
      tuned_at: "2026-12-26T07:06:18Z"
    fingerprints:
      setup: "9ec2b1d0fdfbffe0ac42f7d8d5515d27"
      oracle: edb8bb0751c891bd64c13529b4ad88e0
      settled: "61886e2ed0c8a48b9626c50c50ecf309:1"
      checksum: d1db84b7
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
- name: stored/scale
  backend: cuda
  device: NVIDIA H100 80GB HBM3
  tunings:
  - sizes: {"n": 4096, mode: 1}
    pinned: true
    speedup: 1.044
    ties: 1
    bytes: 65536.0
    flops: 16384.0
    best:
      params: {block: 256, items: 1, path: direct}
      grid: [16, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.00288
      time_low_ms: 0.00288
      time_high_ms: 0.00288
      occupancy: 1.0
      achieved_occupancy: 0.121
      sm_imbalance: 0.887
      waves: 0.015
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-9291f288
    plain: best
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [64, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.003008
      time_low_ms: 0.002912
      time_high_ms: 0.003008
      occupancy: 1.0
      achieved_occupancy: 0.031
      sm_imbalance: 0.569
      waves: 0.015
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-c2a7ccc8"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:19Z"
    fingerprints:
      setup: c486af91b45c3e48884772afbf078f5d
      oracle: "4547e5a62286c956a284b2c01a204ece"
      settled: "c1e39c2fde3b87900b537be3c93d7906:1"
      checksum: "757ef6b6"
  - sizes: {"n": 4194304, mode: 1}
    pinned: false
    speedup: 2.166
    ties: 3
    bytes: 67108864.0
    flops: 16777216.0
    best:
      params: {block: 64, items: 4, path: staged}
      grid: [16384, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 256
      launches: 1
      time_ms: 0.019777
      time_low_ms: 0.019745
      time_high_ms: 0.01984
      occupancy: 1.0
      achieved_occupancy: 0.841
      sm_imbalance: 0.032
      waves: 3.879
      limited_by: warps blocks
      registers: 20
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 256, resident_blocks: 4224, code: {kernel: scale<4>, defines: [STAGED=1], options: [], source: scale.cu}}
      key: "5f072152244b21cf4be8999f3df3f619"
      checksum: ad8730ed-29117411-cc45ac2e
    plain:
      params: {block: 256, items: 1, path: direct}
      grid: [16384, 1, 1]
      block: [256, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.019984
      time_low_ms: 0.019905
      time_high_ms: 0.020065
      occupancy: 1.0
      achieved_occupancy: 0.747
      sm_imbalance: 0.018
      waves: 15.515
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-d243205c
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [65536, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.042833
      time_low_ms: 0.042465
      time_high_ms: 0.043073
      occupancy: 1.0
      achieved_occupancy: 0.301
      sm_imbalance: 0.013
      waves: 15.515
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-3186c9e5"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:19Z"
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
      time_ms: 0.019969
      time_low_ms: 0.019873
      time_high_ms: 0.020065
      occupancy: 1.0
      achieved_occupancy: 0.746
      sm_imbalance: 0.018
      waves: 15.515
      limited_by: warps
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 256, shared_bytes: 0, resident_blocks: 1056, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: "76b15a918ce31cc1d90bc476e3ad04ff"
      checksum: e3b931a0-5b7e70de-faaa4710
    default:
      params: {block: 64, items: 1, path: direct}
      grid: [65536, 1, 1]
      block: [64, 1, 1]
      dynamic_shared_bytes: 0
      launches: 1
      time_ms: 0.042657
      time_low_ms: 0.042497
      time_high_ms: 0.042977
      occupancy: 1.0
      achieved_occupancy: 0.296
      sm_imbalance: 0.011
      waves: 15.515
      limited_by: warps blocks
      registers: 16
      spill_bytes: 0
      static_shared_bytes: 0
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 232448, threads: 64, shared_bytes: 0, resident_blocks: 4224, code: {kernel: scale<1>, defines: [STAGED=0], options: [], source: scale.cu}}
      key: ecc5b8d1349a66b2120711697b571cd7
      checksum: "9b437563-e7d70e3e-f0e0b1b8"
    default_is_right: true
    measured_with:
      timer: cupti
      compiler: "NVRTC 13.0 (6845dd0)"
      driver: "580.178.04 (CUDA 13.0)"
      checked_against: reference
      tuned_at: "2026-12-26T07:06:20Z"
    fingerprints:
      setup: c486af91b45c3e48884772afbf078f5d
      oracle: "4547e5a62286c956a284b2c01a204ece"
      settled: "c1e39c2fde3b87900b537be3c93d7906:1"
      checksum: f2a8bd4d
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
- name: twice
  backend: opencl
  device: NVIDIA H100 80GB HBM3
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
      time_ms: 0.003808
      time_low_ms: 0.003808
      time_high_ms: 0.003808
      static_shared_bytes: 1
      any_size: true
      steps:
      - {max_threads: 1024, max_shared_bytes: 49151, threads: 16, shared_bytes: 0, resident_blocks: 132, code: {kernel: twice, defines: [], options: [], source: twice.cl}}
      key: ce63e6218f088a85647a0335ad310241
      checksum: "0703d1d2-55c3fd25-68b8d854"
    measured_with:
      timer: opencl
      compiler: the OpenCL driver
      driver: "580.178.04"
      checked_against: expect
      tuned_at: "2026-12-26T07:06:21Z"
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
