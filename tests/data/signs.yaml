source: signs.cl
sizes: {n: [1024]}
exact: [n]
params: {mode: [0, 1]}
default: {mode: 0}
launch: {block: 16 << mode, grid: "ceil_div(n, 16 << mode)"}
args:
  - {name: out, type: float, count: n, role: out}
  - {name: in, type: float, count: n, init: random}
  - {name: n, type: int32, value: n}
  - {name: bad, type: int32, value: 1}
