// Uses all that tuner_launch must set up: 64 KB of shared memory, symbols, a swap and a fill.
__constant__ int offset;
__constant__ int taps[4];

__global__ void advance(int *next, const int *now, int n, int round) {
  extern __shared__ int tile[];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[16383 - threadIdx.x] = i < n ? now[i] : 0;
  __syncthreads();
  if (i < n) next[i] = tile[16383 - threadIdx.x] + offset + taps[i % 4] + round;
}

__global__ void add_up(unsigned long long *sums, const int *now, int n, int slot) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&sums[slot], (unsigned long long)now[i]);
}
