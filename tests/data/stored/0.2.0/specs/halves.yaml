# With tiles.yaml, textures.yaml and the recording, it uses every key that is new in release 0.2.0.
folder: include
source: halves.cu
sizes: {n: [512, 1 << 16]}
params: {block: [32, 128, 512]}
default: {block: "n < 1024 ? 32 : 128"}
let: {half: n / 2}
limits: {stack: 2048, heap: 1 << 20}
launch: {block: block, grid: "ceil_div(half, block)"}
args:
  - {name: sums, type: int32, count: half, role: out, order: any}
  - {name: count, type: uint32, count: 1, init: 0, role: inout}
  - {name: low, type: int32, count: n, init: random}
  - {name: high, view: low, offset: half}
  - {name: weights, type: e4m3, count: 4, init: 1}
  - {name: pairs, type: int32, value: half}
