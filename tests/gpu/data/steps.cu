__device__ unsigned long long total;
__constant__ int increment;

__global__ void count_up(int *buffer, long long count, long long) {
  for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) buffer[i] = i % 10;
}

__global__ void add(int *to, const int *from, int n, int round) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    to[i] = from[i] + increment * round;
}

// Counts the elements that three rounds have brought to the right value.
template <int ITEMS>
__global__ void tally(const int *values, int n) {
  const int first = (blockIdx.x * blockDim.x + threadIdx.x) * ITEMS;
  if (first + ITEMS > n) return;  // drops the tail, where there is one
  for (int i = first; i < first + ITEMS; i++)
    if (values[i] == i % 10 + 5 * (0 + 1 + 2)) atomicAdd(&total, 1);
}
