// The sum of n floats. Blocks cannot wait for each other, so a sum is one block's (which leaves the other
// SMs idle), or every block's partial sum is added by a second launch, or by atomics.

// The block's sum, in its thread 0. The block is a whole number of warps, but need not be a power of two.
__device__ float block_sum(float sum) {
  __shared__ float warp_sums[32];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(~0u, sum, offset);
  if (threadIdx.x % 32 == 0) warp_sums[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x >= 32) return 0;
  sum = threadIdx.x < blockDim.x / 32 ? warp_sums[threadIdx.x] : 0;
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(~0u, sum, offset);
  return sum;
}

// Each block sums its share of x into out[blockIdx.x], or with ATOMIC adds it to out[0]. A thread starts
// LOADS 16-byte loads before it needs any of them. x must be aligned to 16 bytes.
template <int LOADS, bool ATOMIC>
__global__ void sum_blocks(float *__restrict__ out, const float *__restrict__ x, int n) {
  const float4 *quads = reinterpret_cast<const float4 *>(x);
  const long long tile = blockDim.x * LOADS;
  float sum = 0;
#pragma unroll 1
  for (long long first = blockIdx.x * tile + threadIdx.x; first < n / 4; first += gridDim.x * tile) {
    float4 loaded[LOADS];
#pragma unroll
    for (int k = 0; k < LOADS; k++)
      loaded[k] = first + k * blockDim.x < n / 4 ? quads[first + k * blockDim.x] : float4{};
#pragma unroll
    for (int k = 0; k < LOADS; k++) sum += (loaded[k].x + loaded[k].y) + (loaded[k].z + loaded[k].w);
  }
  if (blockIdx.x == 0 && threadIdx.x < n % 4) sum += x[n - 1 - threadIdx.x];
  sum = block_sum(sum);
  if (threadIdx.x != 0) return;
  if (ATOMIC)
    atomicAdd(out, sum);
  else
    out[blockIdx.x] = sum;
}

// In doubles: a float that has reached 2^24 no longer notices a 1 being added.
__global__ void sum_reference(float *total, const float *x, int n) {
  __shared__ double sums[1024];
  double sum = 0;
#pragma unroll 16
  for (long long i = threadIdx.x; i < n; i += blockDim.x) sum += x[i];
  sums[threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (int k = 1; k < blockDim.x; k++) sum += sums[k];
  *total = float(sum);
}
