source: leftovers.cu
sizes: {blocks: [1, 4096]}
exact: blocks
params: {mode: [0, 1, 2, 3]}
default: {mode: 0}
launch: {block: 64, grid: blocks}
args:
  - {name: y, type: float, count: 64 * blocks, role: out}
  - {name: x, type: float, count: 64 * blocks, init: random}
  - {name: mode, type: int32, value: mode}
