source: hungry.cu
limits: {stack: 16384, heap: 64 << 20}
params: {block: [32, 64]}
launch:
  - {kernel: recurse, block: block, grid: 256 / block, args: [depths, 64]}
  - {kernel: hoard, block: 1, grid: 1, args: [taken, 20]}
args:
  - {name: depths, type: int, count: 256, role: out, expect: 64}
  - {name: taken, type: int, count: 1, role: out, expect: 20}
