# Tasks of unequal length, m blocks each: one (tasks, m) grid, a launch per task, or persistent blocks on a
# work queue? The answer changes with m, and sm_imbalance in the results says why.
name: suite/imbalance
source: ../kernels/imbalance.cu
sizes:
  - {tasks: 2, m: [16, sm_count, 4 * sm_count, 32 * sm_count]}
  - {tasks: 8, m: [16, sm_count]}
params:
  method: [grid, launches, queue]
  blocks_per_sm: [0, 1, 2, 4, 8] # the queue's alone
default: {method: grid, blocks_per_sm: 0}
constraints:
  - (method == queue) == (blocks_per_sm > 0)
  - method != grid || m <= 65535 # the limit of a grid's y
launch:
  - repeat: method == grid
    kernel: one_grid
    block: 256
    grid: [tasks, m]
    args: [out, multiplier, m]
  - repeat: "method == launches ? tasks : 0"
    kernel: one_task
    block: 256
    grid: m
    args: [out, multiplier, m, i]
  - repeat: method == queue
    steps:
      - {fill: taken, value: 0}
      - kernel: work_queue
        block: 256
        grid: min(blocks_per_sm * sm_count, tasks * m)
        args: [out, multiplier, m, tasks, taken]
reference:
  kernel: imbalance_reference
  block: 256
  grid: resident_blocks
  args: [out, multiplier, m, tasks]
args:
  - {name: out, type: uint32, count: tasks * m * 256, role: out}
  - {name: multiplier, type: uint32, value: 1664525}
  - {name: taken, type: int32, count: 1, role: scratch}
