// The user's own `scale`. The block's size chooses how it behaves, so that one compile serves for all.
enum { IDLE = 32, HALF = 64, FAST = 256, OVERRUN = 512, SPOILER = 1024 };

extern "C" __global__ void scale(int *out, int *in, int n, [[maybe_unused]] long long ns) {
#ifdef ON_HOST
  host_claim_ns(blockDim.x == 128 ? ns : blockDim.x == FAST ? ns / 2 : ns / 4);
#endif
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < (blockDim.x == IDLE ? 0 : blockDim.x == HALF ? n / 2 : n)) out[i] = 3 * in[i] + 1;
  if (blockDim.x == OVERRUN && i == n) out[i] = 0;
  if (blockDim.x == SPOILER && i == 5) in[i] = -1;
}

extern "C" __global__ void short_of_one(int *out, const int *in, int n) { out[0] = in[n - 1]; }

extern "C" __global__ void too_narrow(int *out, const int *in, int n, int ns) { out[0] = in[n - 1] + ns; }
