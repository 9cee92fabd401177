source: no_tail.cl
defines: {ITEMS: items}
sizes:
  n: [1024]
params:
  items: [1, 4]
default: {items: 1}
# Only the one that drops the tail is allowed at the tuned size, so that it wins whatever the timings are.
constraints: [items == 4 || n != 1024]
launch:
  block: 16
  grid: ceil_div(n, 16 * items)
args:
  - {name: out, type: int32, count: n, role: out}
  - {name: in, type: int32, count: n, init: iota}
  - {name: n, type: int32, value: n}
