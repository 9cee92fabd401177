#include "fill.h"

__global__ void fill(int *out, int n) {
  for (int k = 0; k < kPerThread; k++) {
    const int i = (blockIdx.x * kPerThread + k) * blockDim.x + threadIdx.x;
    if (i < n) out[i] = 7;
  }
}
