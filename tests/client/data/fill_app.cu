// For header_gpu.sh.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "fill.cu"
#define TUNED_FILL_SOURCE "fill.cu"
#include "tuned_fill.h"

int main() {
  const int n = 1 << 22;
  const int64_t size[] = {n};
  std::vector<int> host(n);
  int *out = nullptr;
  cudaMalloc(&out, n * sizeof(int));
  cudaMemset(out, 0, n * sizeof(int));
  tuner_kernel *kernel = tuned_fill_find(tuned_fill_open(), nullptr);
  tuner_config c = {};
  const int chosen = tuner_query(kernel, size, 1, &c) ? tuner_variant(kernel, &c, -1) : -1;
  switch (chosen) {
#define LAUNCH(variant, step, ...) \
  case variant: __VA_ARGS__<<<c.grid.x, c.block.x>>>(out, n); break;
    TUNED_FILL_KERNELS(LAUNCH)
    default: fill<<<n / 32, 32>>>(out, n);
  }
  cudaMemcpy(host.data(), out, n * sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("%d wrong, from variant %d\n", n - static_cast<int>(std::count(host.begin(), host.end(), 7)), chosen);
}
