// Each block loads a tile with TMA, and then doubles the tile of the next block of its cluster, from that one's shared
// memory. So the result is right only if the map's box and swizzle and the launch's cluster are as the kernel was told.
struct alignas(64) TensorMap {
  unsigned long long opaque[16];
};

constexpr int COLUMNS = 32;

__device__ unsigned shared_address(const void *pointer) {
  unsigned long long address = 0;
  asm("cvta.to.shared.u64 %0, %1;" : "=l"(address) : "l"(pointer));
  return (unsigned)address;
}

__device__ void sync_cluster() { asm volatile("barrier.cluster.arrive;\nbarrier.cluster.wait;" ::: "memory"); }

__device__ void load_tile(unsigned tile, unsigned bytes, const TensorMap *map, int x, int y, unsigned barrier) {
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;\nfence.proxy.async;" ::"r"(barrier) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes) : "memory");
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], "
        "[%4];" ::"r"(tile),
        "l"(map), "r"(x), "r"(y), "r"(barrier)
        : "memory");
  }
  __syncthreads();
  for (int done = 0; !done;)  // NOLINT(bugprone-infinite-loop)
    asm volatile("{\n.reg .pred p;\nmbarrier.try_wait.parity.shared::cta.b64 p, [%1], 0;\nselp.b32 %0, 1, 0, p;\n}"
                 : "=r"(done)
                 : "r"(barrier)
                 : "memory");
}

template <int ROWS, int SWIZZLE>
__global__ void double_tiles(float *out, const __grid_constant__ TensorMap map, int w, int h, unsigned cluster) {
  alignas(1024) __shared__ float tile[ROWS * COLUMNS];
  __shared__ unsigned long long barrier;
  unsigned launched = 0;
  asm("mov.u32 %0, %%cluster_nctaid.x;" : "=r"(launched));
  if (launched != cluster) return;
  load_tile(shared_address(tile), sizeof tile, &map, blockIdx.x * COLUMNS, blockIdx.y * ROWS, shared_address(&barrier));
  sync_cluster();
  const unsigned rank = (blockIdx.x + 1) % cluster;
  const float *theirs = nullptr;
  asm("mapa.u64 %0, %1, %2;" : "=l"(theirs) : "l"(tile), "r"(rank));
  for (int k = threadIdx.x; k < ROWS * COLUMNS; k += blockDim.x) {
    const int x = (blockIdx.x / cluster * cluster + rank) * COLUMNS + k % COLUMNS;
    const int y = blockIdx.y * ROWS + k / COLUMNS;
    // The swizzle moves groups of 16 bytes within a row, by the row's number.
    if (x < w && y < h) out[y * w + x] = 2 * theirs[SWIZZLE ? k ^ (k / COLUMNS % 8 * 4) : k];
  }
  sync_cluster();
}

__global__ void double_plainly(float *out, const float *in, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}
