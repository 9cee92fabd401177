// A kernel as it sits in an application: host code, a namespace, a template, half, a struct with a pointer,
// constant memory, and dynamic shared memory over 48 KB.
#include <cuda_fp16.h>

#include <cstdio>
#include <vector>

struct View {
  char bias;
  const __half *data;
  int count;
};

namespace dsp {
__constant__ float gain[2];

template <typename Out, int ITEMS>
__global__ void scale(Out *out, View in) {
  extern __shared__ float staged[];
  const int first = blockIdx.x * blockDim.x * ITEMS;
  for (int slot = threadIdx.x; slot < blockDim.x * ITEMS && first + slot < in.count; slot += blockDim.x) {
    staged[slot] = __half2float(in.data[first + slot]);
    out[first + slot] = gain[slot % 2] * staged[slot] + in.bias;
  }
}
}  // namespace dsp

int main() { std::printf("%zu\n", std::vector<View>(1).size()); }
