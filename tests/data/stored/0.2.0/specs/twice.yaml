source: twice.cl
sizes: {n: [1000]}
params: {block: [16, 32]}
launch:
  steps:
    - {name: doubling, block: block, grid: "ceil_div(n, block)"}
args:
  - {name: out, type: int32, count: n, init: 3, role: inout, expect: 6}
  - {name: in, type: int32, count: n, init: {copy: out}}
  - {name: staged, type: int32, count: block, role: local}
  - {name: n, type: int32, value: n}
