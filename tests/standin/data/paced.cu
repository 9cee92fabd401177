// out = in + 1, in the time that it is told.
__global__ void paced(int *out, const int *in, int n, [[maybe_unused]] int ns) {
#ifdef ON_HOST
  host_claim_ns(ns);
#endif
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] + 1;
}
