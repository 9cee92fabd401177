// Sorts 32-bit keys with no barrier across blocks: the end of a launch is the barrier.
//
// sort_tiles sorts a tile a block. Then each pass merges pairs of runs into runs twice as long, in two launches:
// find_splits says where each tile of the output comes from, and merge_tiles merges it. Every block has the same
// amount to do, even in the last pass, when only one pair is left. A pass reads and writes all the keys, so
// the larger the first tiles, the fewer trips through memory.
//
// Block sizes are powers of two. ITEMS, the keys a thread, is odd, which puts the threads of a warp in different
// banks of shared memory.

constexpr unsigned PADDING = 0xffffffff;  // fills the last tile, and sorts to its end

// The merge path: how many of the first `rank` keys of the merge of a and b come from a. With it any thread can
// start in the middle of a merge. b ascends in steps of B_STEP.
template <int B_STEP>
__device__ int merge_path(const unsigned *a, int a_count, const unsigned *b, int b_count, int rank) {
  int low = max(0, rank - b_count), high = min(rank, a_count);
  while (low < high) {
    int middle = (low + high) >> 1;
    if (a[middle] <= b[B_STEP * (rank - 1 - middle)])
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Takes ITEMS keys of a merge, from `rank` on. The second run lies backwards after the first, so the merge eats
// inwards from both ends and needs no bounds checks: a run that is used up goes on into the other's largest keys.
template <int ITEMS>
__device__ void merge_items(unsigned (&mine)[ITEMS], const unsigned *runs, int a_count, int count, int rank) {
  const unsigned *front = runs + merge_path<-1>(runs, a_count, runs + count - 1, count - a_count, rank);
  const unsigned *back = front + (count - 1 - rank);
  unsigned left = *front, right = *back;
#pragma unroll
  for (int k = 1; k < ITEMS; k++) {
    bool take_left = left <= right;
    mine[k - 1] = min(left, right);
    unsigned next = *(take_left ? ++front : --back);
    left = take_left ? next : left;
    right = take_left ? right : next;
  }
  mine[ITEMS - 1] = min(left, right);
}

// Batcher's odd-even network. Unrolled, every index is a constant, so the keys stay in registers.
template <int ITEMS>
__device__ void sort_items(unsigned (&mine)[ITEMS]) {
#pragma unroll
  for (int level = 0; 1 << level < ITEMS; level++)
#pragma unroll
    for (int bit = level; bit >= 0; bit--)
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        int j = i + (1 << bit);
        if (j >= ITEMS || (i >> bit & 1) == (bit == level) || (i ^ j) >> (level + 1)) continue;
        unsigned low = min(mine[i], mine[j]);
        mine[j] = max(mine[i], mine[j]);
        mine[i] = low;
      }
}

// A thread holds consecutive keys, but memory wants neighbouring threads on neighbouring addresses.
template <int BLOCK, int ITEMS>
__device__ void store_tile(unsigned *out, int count, const unsigned (&mine)[ITEMS], unsigned *tile) {
  __syncthreads();
#pragma unroll
  for (int k = 0; k < ITEMS; k++) tile[threadIdx.x * ITEMS + k] = mine[k];
  __syncthreads();
#pragma unroll
  for (int k = 0; k < (ITEMS + 3) / 4; k++) {
    int quad = k * BLOCK + threadIdx.x;
    if (quad < count / 4) reinterpret_cast<uint4 *>(out)[quad] = reinterpret_cast<const uint4 *>(tile)[quad];
  }
  int tail = count / 4 * 4 + threadIdx.x;
  if (tail < count) out[tail] = tile[tail];
}

template <int BLOCK, int ITEMS>
__global__ void __launch_bounds__(BLOCK) sort_tiles(unsigned *keys, int n) {
  extern __shared__ __align__(16) unsigned tile[];
  int thread = threadIdx.x, first = blockIdx.x * BLOCK * ITEMS, count = min(BLOCK * ITEMS, n - first);
  unsigned mine[ITEMS];
  keys += first;
#pragma unroll
  for (int k = 0; k < ITEMS; k++) mine[k] = k * BLOCK + thread < count ? keys[k * BLOCK + thread] : PADDING;
  sort_items(mine);

  // Teams of 2, 4, 8... threads merge the runs that their halves hold.
#pragma unroll 1
  for (int half = 1; half < BLOCK; half *= 2) {
    int member = thread & (2 * half - 1), step = member < half ? 1 : -1;
    unsigned *runs = tile + (thread - member) * ITEMS;
    unsigned *place = runs + (member < half ? member * ITEMS : (3 * half - member) * ITEMS - 1);
    half <= 32 ? __syncwarp() : __syncthreads();
#pragma unroll
    for (int k = 0; k < ITEMS; k++) place[k * step] = mine[k];
    half < 32 ? __syncwarp() : __syncthreads();
    merge_items(mine, runs, half * ITEMS, 2 * half * ITEMS, member * ITEMS);
  }
  store_tile<BLOCK>(keys, count, mine, tile);
}

// The two runs that a tile of the output is merged from. The last pair may be short, or have no second run.
struct Pair {
  int first, a_count, b_count;
  __device__ Pair(int tile, int tile_keys, int tiles_per_run, int n)
      : first((tile & -(2 * tiles_per_run)) * tile_keys),
        a_count(min(tiles_per_run * tile_keys, n - first)),
        b_count(min(tiles_per_run * tile_keys, n - first - a_count)) {}
};

// A search is some twenty dependent reads of memory. In merge_tiles a whole block would wait for them.
__global__ void find_splits(int *splits, const unsigned *keys, int n, int tile_keys, int tiles_per_run) {
  int tile = blockIdx.x * blockDim.x + threadIdx.x;
  if (tile > (n - 1) / tile_keys) return;
  Pair pair(tile, tile_keys, tiles_per_run, n);
  const unsigned *a = keys + pair.first;
  splits[tile] = merge_path<1>(a, pair.a_count, a + pair.a_count, pair.b_count, tile * tile_keys - pair.first);
}

template <int BLOCK, int ITEMS>
__global__ void __launch_bounds__(BLOCK) merge_tiles(unsigned *__restrict__ out, const unsigned *__restrict__ keys,
                                                     const int *__restrict__ splits, int n, int tiles_per_run) {
  constexpr int TILE = BLOCK * ITEMS;
  extern __shared__ __align__(16) unsigned tile[];
  Pair pair(blockIdx.x, TILE, tiles_per_run, n);
  int first = blockIdx.x * TILE, count = min(TILE, n - first), end = first + count - pair.first;
  int a_begin = splits[blockIdx.x];
  int a_end = end < pair.a_count + pair.b_count ? splits[blockIdx.x + 1] : pair.a_count;
  int a_count = a_end - a_begin, b_place = TILE - (count - a_count);

  // The tile is a's share, any padding, then b's share backwards. All the loads start before any is waited for.
  int a_origin = pair.first + a_begin, b_origin = pair.first + pair.a_count + (end - a_end) - 1 + b_place;
  unsigned mine[ITEMS];
#pragma unroll
  for (int k = 0; k < ITEMS; k++) {
    int i = k * BLOCK + threadIdx.x;
    mine[k] = i < a_count || i >= b_place ? keys[i < a_count ? a_origin + i : b_origin - i] : PADDING;
  }
#pragma unroll
  for (int k = 0; k < ITEMS; k++) tile[k * BLOCK + threadIdx.x] = mine[k];
  __syncthreads();
  merge_items(mine, tile, b_place, TILE, threadIdx.x * ITEMS);
  store_tile<BLOCK>(out + first, count, mine, tile);
}

// The reference needs no sort: the answer is written down first, and the input is a shuffle of it.

// A permutation of [0, n). Each step permutes the next power of two, and is repeated until it lands below n.
__device__ unsigned shuffle(unsigned i, unsigned n) {
  int bits = 32 - __clz(n);
  do {
    for (int round = 0; round < 4; round++) {
      i = (i * 0x9e3779b1 + 0x7f4a7c15) & ((1u << bits) - 1);
      i ^= i >> (bits + 1) / 2;
    }
  } while (i >= n);
  return i;
}

// The keys span all 32 bits, and about half of them have a twin.
template <bool SHUFFLED>
__global__ void make_keys(unsigned *keys, long long count, long long n) {
  for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    unsigned rank = SHUFFLED ? shuffle(i, n) : i;
    keys[i] = (rank + (rank * 0x9e3779b1 >> 31)) * 0xffffffffull / n;
  }
}
