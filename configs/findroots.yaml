# Is my racy in-place pointer jumping right, and really that fast? As `parent` is inout, it is restored before
# every run. A loop that times the kernel again and again would time it on a forest that is already solved.
name: suite/findroots
source: ../kernels/findroots.cu
kernel: findroots<{access}_access>
sizes:
  n: [1 << 22]
  forest: [0, 1, 2] # all roots, random trees, one scrambled chain
exact: [forest]
params:
  access: [plain, volatile, atomic]
  block: [64, 128, 256, 512, 1024]
  waves: [0, 1, 4] # 0: a thread for each node
default: {access: plain, block: 256, waves: 0}
launch:
  block: block
  grid: "waves ? min(waves * resident_blocks, ceil_div(n, block)) : ceil_div(n, block)"
args:
  - name: parent
    type: int32
    count: n
    role: inout
    init: {kernel: make_forest}
    expect: {kernel: findroots_reference}
  - {name: n, type: int32, value: n}
