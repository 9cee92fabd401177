// Holds LIVE values across a barrier, so that registers or their spills can be asked for.
template <int LIVE>
__global__ void hold(float *out, const float *in, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  float values[LIVE];
#pragma unroll
  for (int k = 0; k < LIVE; k++) values[k] = static_cast<const volatile float *>(in)[(i + k) % n];
  __syncthreads();
  float most = 0;
#pragma unroll
  for (int k = LIVE - 1; k >= 0; k--) most = fmaxf(most, values[k] * static_cast<const volatile float *>(in)[k]);
  if (i < n) out[i] = most;
}
