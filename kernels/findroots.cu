// Makes every node of a forest point at its root, in place, by pointer jumping. A root is its own parent.
//
// Threads read entries that others are writing, with no barrier. The answer is still right: only a node's own
// thread writes its entry, and whatever is read there, old or new, is one of its ancestors. The race decides only
// the speed, as a newer value is a longer jump.

enum Access {
  plain_access,     // may read old values from the SM's own L1 cache; to C++ a data race, and so undefined
  volatile_access,  // goes to L2, which all SMs share
  atomic_access,    // relaxed atomics, as cuda::atomic_ref makes them: the form that the memory model promises
};

template <Access ACCESS>
__device__ int load(const int *entry) {
  if (ACCESS == plain_access) return *entry;
  if (ACCESS == volatile_access) return *static_cast<const volatile int *>(entry);
  int value;
  asm volatile("ld.relaxed.gpu.s32 %0, [%1];" : "=r"(value) : "l"(entry) : "memory");
  return value;
}

template <Access ACCESS>
__device__ void store(int *entry, int value) {
  if (ACCESS == plain_access) *entry = value;
  if (ACCESS == volatile_access) *static_cast<volatile int *>(entry) = value;
  if (ACCESS == atomic_access) asm volatile("st.relaxed.gpu.s32 [%0], %1;" : : "l"(entry), "r"(value) : "memory");
}

template <Access ACCESS>
__global__ void findroots(int *parent, int n) {
  for (long long node = blockIdx.x * blockDim.x + threadIdx.x; node < n; node += gridDim.x * blockDim.x) {
    int ancestor = load<ACCESS>(&parent[node]);
    // Every step is stored, not just the last: that is what lets the nodes below jump.
    for (int next; (next = load<ACCESS>(&parent[ancestor])) != ancestor; ancestor = next)
      store<ACCESS>(&parent[node], next);
  }
}

// The forests are defined on ranks, where a parent comes before its children. Node numbers are shuffled ranks.

enum Forest { ALL_ROOTS, RANDOM_TREES, ONE_CHAIN };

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

__device__ unsigned parent_rank(unsigned rank, unsigned n, long long forest) {
  if (forest == ALL_ROOTS || rank == 0) return rank;
  if (forest == ONE_CHAIN) return rank - 1;
  return rank <= n / 1024 + 2 ? rank : shuffle(rank, 0x7fffffff) % rank;
}

__global__ void make_forest(int *parent, long long count, long long n, long long forest) {
  for (long long rank = blockIdx.x * blockDim.x + threadIdx.x; rank < count; rank += gridDim.x * blockDim.x)
    parent[shuffle(rank, n)] = shuffle(parent_rank(rank, n, forest), n);
}

// Each node walks to its root alone, a parent at a time, and reads no memory. Along the chain that would take
// n * n / 2 steps, but there the root is known.
__global__ void findroots_reference(int *root, long long count, long long n, long long forest) {
  for (long long rank = blockIdx.x * blockDim.x + threadIdx.x; rank < count; rank += gridDim.x * blockDim.x) {
    unsigned top = forest == ONE_CHAIN ? 0 : rank;
    for (unsigned above; (above = parent_rank(top, n, forest)) != top;) top = above;
    root[shuffle(rank, n)] = shuffle(top, n);
  }
}
