// Reverses each block's elements through shared memory of both kinds, and reads a half's bits as they are.
__global__ void staged(float *out, const int *in, const unsigned short *half, int n) {
  extern __shared__ int dynamic[];
  __shared__ int fixed[256];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int mirror = blockDim.x - 1 - threadIdx.x;
  dynamic[threadIdx.x] = in[i];
  __syncthreads();
  fixed[threadIdx.x] = dynamic[mirror];
  __syncthreads();
  if (i < n) out[i] = fixed[mirror] - i + (half[i] == 0xc100 ? 7 : 0);
}
