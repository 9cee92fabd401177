# `bad` stands for an edit of the source: it changes what is right, but no recipe and no binary.
source: fickle.cl
sizes:
  n: [1000, 3000]
params:
  fast: [0, 1]
default: {fast: 0}
launch:
  block: 16
  grid: ceil_div(n, 16)
args:
  - {name: out, type: int32, count: n, role: out, expect: 2}
  - {name: bad, type: int32, count: 1, init: 0}
  - {name: n, type: int32, value: n}
  - {name: fast, type: int32, value: fast}
