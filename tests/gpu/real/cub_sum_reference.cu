// In a file of its own, so that it is built without CUB.

__global__ void sum_reference(unsigned *total, const unsigned *x, int n) {
  unsigned sum = 0;
  for (int i = threadIdx.x; i < n; i += blockDim.x) sum += x[i];
  atomicAdd(total, sum);
}
