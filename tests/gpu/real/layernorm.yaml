# half, a template in a namespace, a project's header and a null pointer.
name: real/layernorm
source: layernorm.cu
kernel: nn::layernorm<__half, {unroll}>
options: [-Iinclude]
sizes:
  - {rows: 4096, width: 768}
params:
  warps: [1, 4, 8, 16]
  unroll: [1, 4]
default: {warps: 4, unroll: 1}
launch:
  block: 32 * warps
  grid: ceil_div(rows, warps)
reference:
  kernel: layernorm_reference
  block: 64
  grid: ceil_div(rows, 64)
  args: [out, in, weight, rows, width, epsilon]
args:
  - {name: out, type: half, count: rows * width, role: out, tolerance: {rel: 2e-3}}
  - {name: in, type: half, count: rows * width, init: {random: [-1, 3]}}
  - {name: weight, type: half, count: width, init: {random: [0.5, 1.5]}}
  - {name: bias, type: half, value: null}
  - {name: rows, type: int, value: rows}
  - {name: width, type: int, value: width}
  - {name: epsilon, type: float, value: 1e-5}
