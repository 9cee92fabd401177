# As much of the recipe as one small spec can use, for tests of the table that holds it.
source: steps.cl
sizes: {n: [4, 1000]}
params: {method: [twice], waves: [1, 2]}
default: {waves: 1}
constraints: [n * waves < 1e6]
launch:
  - {fill: out, value: 1}
  - {name: first, kernel: mark_groups, block: 1, grid: waves * resident_blocks, args: [marks]}
  - repeat: ceil_log2(n)
    swap: [out, spare]
    steps:
      - {kernel: add, block: 1, grid: 1, args: [spare, out, i]}
      - {kernel: "{method}", block: 1, grid: 1, args: [spare]}
args:
  - {name: out, type: int32, count: 1, role: out}
  - {name: spare, type: int32, count: 1, role: scratch}
  - {name: marks, type: int32, count: first.grid, role: scratch}
