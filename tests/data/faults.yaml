source: faults.cl
defines: {BROKEN: mode == 3}
sizes:
  n: [1000]
params:
  mode: [0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
launch:
  block: "mode == 13 ? 1 << 20 : 16"
  grid: ceil_div(n, 16)
args:
  - {name: out, type: float, count: n, role: out}
  - {name: in, type: float, count: n, init: 1.5}
  - {name: n, type: int32, value: n}
  - {name: mode, type: int32, value: mode}
