// out = 2 * in, with one planted fault for each mode. Mode 0 is right.
#if BROKEN
#error this variant does not compile
#endif

__device__ int runs;

__global__ void twice(float *out, float *in, int n, int mode) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float value = 2 * in[i];
  if (mode == 1 && i == 0) out[1L << 40] = 0;
  if (mode == 2 && i == 0) *reinterpret_cast<float *>(reinterpret_cast<char *>(out) + 1) = 0;
  if (mode == 3) __trap();
  while (mode == 4 && static_cast<volatile float *>(in)[0] >= 0) continue;
  if (mode == 5 && i == n - 1) return;
  if (mode == 6 && i == n / 2) value = nanf("");
  if (mode == 7 && i == 0) out[n] = 1;
  if (mode == 8 && i == 0) out[-3] = 1;
  if (mode == 9 && i == 7) in[i] = 5;
  if (mode == 10 && i == 0 && ++runs % 16 == 0) value = 0;
  out[i] = value;
}
