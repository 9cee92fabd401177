// A sum from CUB's block primitives: each block adds up a tile, and then adds its share to the total.
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>

template <int BLOCK, int ITEMS, cub::BlockReduceAlgorithm ALGORITHM>
__global__ void __launch_bounds__(BLOCK) tile_sum(unsigned *total, const unsigned *x, int n) {
  using Reduce = cub::BlockReduce<unsigned, BLOCK, ALGORITHM>;
  __shared__ typename Reduce::TempStorage storage;
  unsigned items[ITEMS];
  int first = blockIdx.x * BLOCK * ITEMS;
  cub::LoadDirectStriped<BLOCK>(threadIdx.x, x + first, items, n - first, 0u);
  unsigned sum = Reduce(storage).Sum(items);
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
