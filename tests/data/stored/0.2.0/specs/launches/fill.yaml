# fill
# 40001 launches with this grid and block took 90.6% of the kernel time on NVIDIA H200.
# This is launch 3, which took 5.73 us.
name: launches/fill
recording: data/fill.capture
# The grid times the block. Queries name this size, so you may put the program's own in its place.
sizes: {threads: 65536}
budget: 41s

# What was recorded:
#   arg0       points to 262144 bytes
#   arg1       a value of 4 bytes: 7

# As it is, this tunes the program's own PTX for 'tuner run'. To tune your source on this data, fill in these lines:
# source: FILE.cu
# kernel: "fill"
# params: {block: [64, 128, 256, 512, 1024]}
# default: {block: 8}
# launch: {grid: ["ceil_div(threads, block)"], block: [block]}
# Results must have the program's bits, unless a buffer is given a tolerance:
# args: [{name: arg0, type: float, tolerance: {rel: 1e-5}}]
