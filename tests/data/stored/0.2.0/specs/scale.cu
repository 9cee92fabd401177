#include "include/gain.h"

struct View {
  const float *data;
  int count;
};

template <int ITEMS>
__global__ void scale(float *out, View in, const float *ramp, const unsigned char *bias, const float *unused,
                      int mode) {
  extern __shared__ float staged[];
  for (int k = 0; k < ITEMS; k++) {
    const int i = (blockIdx.x * ITEMS + k) * blockDim.x + threadIdx.x;
    if (i >= in.count || unused) return;
    const float value = STAGED ? staged[threadIdx.x] = in.data[i] : in.data[i];
    out[i] += GAIN * value + ramp[i] + bias[mode];
  }
}

__global__ void make_ramp(float *ramp, long long count, long long n, long long mode) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    ramp[i] = (i + n) % 7 + mode;
}
