// What a launch costs the host, for run.py. `idle` is never captured; `fill` has a block that any variant beats.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

constexpr int COUNT = 1 << 16, BATCH = 200, BATCHES = 200;

__global__ void fill(int *y, int value) { y[blockIdx.x * blockDim.x + threadIdx.x] = value; }
__global__ void idle() {}

static double now_us() {
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// In batches that fit the queue, so that the host never waits for the GPU.
template <typename Launch>
static double median_us(Launch launch) {
  std::vector<double> times(BATCHES);
  for (double &time : times) {
    const double start = now_us();
    for (int k = 0; k < BATCH; k++) launch();
    time = (now_us() - start) / BATCH;
    cudaDeviceSynchronize();
  }
  std::sort(times.begin(), times.end());
  return times[BATCHES / 2];
}

int main() {
  const double start = now_us();
  int *y = nullptr;
  if (cudaMalloc(&y, COUNT * sizeof *y) != cudaSuccess) return 1;
  const auto launch_fill = [&] { fill<<<COUNT / 8, 8>>>(y, 7); };
  launch_fill();
  cudaDeviceSynchronize();
  const double started_us = now_us() - start;
  const double variant_us = median_us(launch_fill);
  std::printf("%f %f %f\n", started_us, variant_us, median_us([] { idle<<<1, 1>>>(); }));
  return cudaGetLastError() != cudaSuccess;
}
