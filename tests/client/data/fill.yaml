# Blocks are so small that fewer of them are much faster, so the default never wins.
source: fill.cu
defines: {PER_THREAD: per_thread}
sizes: {n: [1 << 22]}
params: {per_thread: [1, 8]}
default: {per_thread: 1}
launch: {block: 32, grid: "ceil_div(n, 32 * per_thread)"}
args:
  - {name: out, type: int32, count: n, role: out, expect: 7}
  - {name: n, type: int32, value: n}
