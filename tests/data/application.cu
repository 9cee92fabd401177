// A kernel as it sits in an application: a namespace, a template, half, a struct with a pointer, constant
// memory and, with WITH_HOST, host code.
#include <cuda_fp16.h>

struct View {
  char tag;
  const __half *data;
  int count;
};
__constant__ float gain[2];

namespace dsp {
template <typename Out, int ITEMS>
__global__ void scale(Out *out, View in) {
  for (int k = 0; k < ITEMS; k++) {
    int i = (blockIdx.x * ITEMS + k) * blockDim.x + threadIdx.x;
    if (i < in.count) out[i] = gain[i % 2] * __half2float(in.data[i]) + in.tag;
  }
}
}  // namespace dsp

#if WITH_HOST
#include <cstdio>
int main() { std::puts("hello"); }
#endif
