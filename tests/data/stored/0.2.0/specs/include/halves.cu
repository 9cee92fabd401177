// Appends the sums of two halves to a list, in any order.
__global__ void halves(int *sums, unsigned *count, const int *low, const int *high, const unsigned char *weights,
                       int half) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < half) sums[atomicAdd(count, 1)] = low[i] + high[i] + weights[i % 4];
}
