source: scale.cl
sizes:
  n: [1024]
params:
  items: [1, 2]
default: {items: 1}
launch:
  block: 16
  grid: ceil_div(n, 16 * items)
args:
  - {name: out, type: float, count: n, role: out}
  - {name: in, type: float, count: n, init: random}
  - {name: n, type: int32, value: n}
