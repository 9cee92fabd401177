# A space too large to enumerate, searched on a budget. The constraints cost nothing to check, so they rule out
# what is sure to be slow before any time goes into compiling it.
name: suite/sgemm
source: ../kernels/sgemm.cu
kernel: sgemm<{warps_m}, {warps_n}, {lanes_m}, {tm}, {tn}, {bk}, {min_blocks}, {zigzag}>
budget: 30s
sizes:
  - {m: 4096, n: 4096, k: 4096}
flops: 2 * m * n * k
params:
  # A block's tile of c has warps_m * lanes_m * tm rows and warps_n * (32 / lanes_m) * tn columns.
  warps_m: [1, 2, 4, 8]
  warps_n: [1, 2, 4, 8]
  lanes_m: [4, 8]
  tm: [4, 8, 12, 16]
  tn: [4, 8, 12, 16]
  bk: [8, 16, 32]
  min_blocks: [1, 2, 3, 4]
  zigzag: [0, 1]
  band: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32]
default: {warps_m: 4, warps_n: 2, lanes_m: 4, tm: 4, tn: 4, bk: 16, min_blocks: 1, zigzag: 0, band: 1}
constraints:
  - 4 <= warps_m * warps_n <= 16
  - 64 <= warps_m * lanes_m * tm <= 256
  - 64 <= warps_n * (32 / lanes_m) * tn <= 256
  - tm * tn * bk <= 2048 # the unrolled loop fits the instruction cache
  # Registers: the sums, two fragments, a share of the next slice, and some for addresses.
  - >-
    tm * tn + 2 * (tm + tn) + bk * (warps_m * lanes_m * tm + warps_n * (32 / lanes_m) * tn) / (32 * warps_m * warps_n)
    + 24 <= min(240, 2048 / (warps_m * warps_n * min_blocks))
  - min_blocks * 8 * bk * (warps_m * lanes_m * tm + 4 + warps_n * (32 / lanes_m) * tn) <= max_shared_bytes
  - max(n, k) <= 1 << 22 # offsets within a tile are 32-bit
launch:
  block: 32 * warps_m * warps_n
  grid: ceil_div(m, warps_m * lanes_m * tm) * ceil_div(n, warps_n * (32 / lanes_m) * tn)
  shared: 8 * bk * (warps_m * lanes_m * tm + 4 + warps_n * (32 / lanes_m) * tn)
  args: [c, a, b, m, n, k, band]
reference:
  kernel: sgemm_reference
  block: [32, 16]
  grid: [ceil_div(m, 16), ceil_div(n, 32)]
args:
  - {name: c, type: float, count: m * n, role: out}
  - {name: a, type: float, count: m * k, init: {random: [-1, 1]}}
  - {name: b, type: float, count: k * n, init: {random: [-1, 1]}}
  - {name: m, type: int32, value: m}
  - {name: n, type: int32, value: n}
  - {name: k, type: int32, value: k}
