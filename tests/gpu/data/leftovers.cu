// Mode 0 is right. Modes 1 and 2 read shared memory that they never wrote, in a sum and in a maximum; mode 3 reads
// their threads' own.
__global__ void leftovers(float *y, const float *x, int mode) {
  __shared__ volatile float slots[256];
  volatile float own[32];
  int t = threadIdx.x;
  for (int k = t; k < 256 && mode % 3 == 0; k += 64) slots[k] = 0;
  for (int k = 0; k < 32 && mode != 3; k++) own[k] = 0;
  __syncthreads();
  float result = x[blockIdx.x * 64 + t];
  for (int k = t; k < 256; k += 64) result = mode == 2 ? fmaxf(result, slots[k]) : result + slots[k] + own[k % 32];
  y[blockIdx.x * 64 + t] = result;
}
