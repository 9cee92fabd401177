// A module with variables, and with a kernel of the same name as one in kernels.cu.
__constant__ int factor;
__device__ const int *addends;
namespace app {
__device__ int calls;
}

extern "C" __global__ void scale(int *out, const int *in, int n, [[maybe_unused]] long long ns) {
#ifdef ON_HOST
  host_claim_ns(ns);
#endif
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0) app::calls++;
  if (i < n) out[i] = factor * in[i] + addends[i];
}
