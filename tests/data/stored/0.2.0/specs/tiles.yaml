source: tiles.cu
kernel: double_tiles<{rows}, {swizzle}>
sizes: {w: 1000, h: 300}
params:
  rows: [8, 32]
  swizzle: [0, 128]
  cluster: [1, 2, 16, 32]
default: {rows: 8, swizzle: 128, cluster: 2}
let: {across: "ceil_div(w, 32)"}
launch:
  block: 128
  grid: ["round_up(across, cluster)", "ceil_div(h, rows)"]
  cluster: cluster
  args: [out, map, w, h, cluster]
reference: {kernel: double_plainly, block: 256, grid: "ceil_div(w * h, 256)", args: [out, in, w * h]}
args:
  - {name: out, type: float, count: w * h, role: out}
  - {name: in, type: float, count: w * h, init: {normal: [0, 1]}}
  - {name: map, tensor_map: in, shape: [w, h], box: [32, rows], swizzle: swizzle, l2_promotion: 128}
