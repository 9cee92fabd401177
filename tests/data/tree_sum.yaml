source: sums.cl
sizes:
  n: [1000]
params:
  flipped: [1, 0]
  block: [12, 16]
  groups: [1, 2]
default: {flipped: 1, block: 16, groups: 1}
launch: {block: block, grid: groups}
args:
  - {name: total, type: int32, count: 1, init: 0, role: inout, expect: n}
  - {name: x, type: int32, count: n, init: 1}
  - {name: n, type: int32, value: n}
  - {name: flipped, type: int32, value: flipped}
  - {name: part, type: int32, count: block, role: local}
