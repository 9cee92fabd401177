# With features.yaml and twice.yaml, it uses every key of release 0.1.0.
version: 1
x-floats: &floats float
name: stored/scale
source: scale.cu
kernel: scale<{items}>
defines: {STAGED: path == staged}
options: [-Iinclude]
sizes:
  - {n: 4096, mode: 1}
  - {n: 1 << 22, mode: 1}
  - {n: 1 << 22, mode: 2}
exact: [mode]
params:
  block: {from: 64, to: 256, times: 2}
  items: {from: 1, to: 4, step: 3}
  path: [direct, staged]
default: {block: 64, items: 1, path: direct}
constraints: [block * items <= 512]
launch:
  block: block
  grid: ceil_div(n, block * items)
  shared: 4 * block * path
reference:
  kernel: scale<1>
  source: scale.cu
  defines: {STAGED: 0}
  block: 32
  grid: ceil_div(n, 32)
args:
  - {name: out, type: *floats, count: n, init: iota, role: inout, tolerance: {rel: 1e-5, abs: 1e-6}}
  - name: in
    fields:
      - {name: data, type: float, count: n, init: {random: [-1, 1]}}
      - {name: count, type: int32, value: n}
  - {name: ramp, type: float, count: n, init: {kernel: make_ramp}}
  - {name: bias, type: uint8, count: 4, init: {file: bias.raw}}
  - {name: unused, value: null}
  - {name: mode, type: int32, value: mode}
cache: warm
deterministic: true
budget: 1m
bytes: 16 * n
flops: 4 * n
