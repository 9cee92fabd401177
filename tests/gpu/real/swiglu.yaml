# bfloat16, which the kernel reads in pairs.
name: real/swiglu
source: swiglu.cu
kernel: swiglu
sizes:
  pairs: [1 << 21]
params:
  block: [128, 256, 1024]
  waves: [1, 4]
default: {block: 256, waves: 1}
launch:
  block: block
  grid: min(waves * resident_blocks, ceil_div(pairs, block))
reference: {kernel: swiglu_reference, block: 256, grid: "ceil_div(2 * pairs, 256)"}
args:
  - {name: out, type: bfloat16, count: 2 * pairs, role: out, tolerance: {rel: 1 / 100}}
  - {name: gate, type: bfloat16, count: 2 * pairs, init: {random: [-4, 4]}}
  - {name: up, type: bfloat16, count: 2 * pairs, init: {random: [-1, 1]}}
  - {name: pairs, type: size_t, value: pairs}
