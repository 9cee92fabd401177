source: boxes.cu
sizes: {h: 100}
params: {columns: [8, 4, 6], cluster: [1, 3, 16]}
default: {columns: 8, cluster: 3}
constraints: [columns == 8 || cluster == 1]
launch: {block: 1, grid: resident_blocks, cluster: cluster, args: [second, map, cluster]}
args:
  - {name: out, type: float, count: 8 * (h + 1), role: inout, init: 0}
  - {name: second, view: out, offset: 8}
  - {name: in, type: float, count: 12 * h, init: {normal: [0, 1]}}
  - {name: map, tensor_map: in, shape: [8, h], strides: 12, box: [columns, 2]}
