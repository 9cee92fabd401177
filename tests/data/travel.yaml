# For tests of exports and imports: `items` only shapes the launch, and `bug` reaches the compiler.
source: travel.cl
defines: {BUG: bug}
sizes:
  n: [1024, 8192]
params:
  block: [16, 32]
  items: [1, 2]
  bug: [0]
default: {block: 16, items: 1, bug: 0}
constraints: [items <= 16]
bytes: 8 * n
launch:
  block: block
  grid: ceil_div(n, block * items)
args:
  - {name: out, type: float, count: n, role: out, expect: 2}
  - {name: in, type: float, count: n, init: 1}
  - {name: n, type: int32, value: n}
