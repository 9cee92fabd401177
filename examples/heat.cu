// An ordinary program that knows nothing of tuner: heat spreads through a plate. Its launches are the usual guesses.
//
//   tuner record --sweep -- ./heat
//   tuner run -- ./heat
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int SIDE = 4096, STEPS = 500;

__global__ void spread(float *next, const float *now, int side, float rate) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= side - 1 || y >= side - 1) return;
  int at = y * side + x;
  next[at] = now[at] + rate * (now[at - 1] + now[at + 1] + now[at - side] + now[at + side] - 4 * now[at]);
}

__global__ void cool(float *now, const float *next, int count, float kept) {
  int at = blockIdx.x * blockDim.x + threadIdx.x;
  if (at < count) now[at] = kept * next[at];
}

static void must(cudaError_t result) {
  if (result == cudaSuccess) return;
  std::fprintf(stderr, "heat: %s\n", cudaGetErrorString(result));
  std::exit(1);
}

int main() {
  std::vector<float> plate(size_t{SIDE} * SIDE);
  const size_t bytes = plate.size() * sizeof(float);
  for (size_t at = 0; at < plate.size(); at++) plate[at] = static_cast<float>(at * 2654435761U % 1000);
  float *now = nullptr;
  float *next = nullptr;
  for (float **copy : {&now, &next}) {
    must(cudaMalloc(copy, bytes));
    must(cudaMemcpy(*copy, plate.data(), bytes, cudaMemcpyHostToDevice));
  }

  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < STEPS; step++) {
    spread<<<dim3(SIDE / 16, SIDE / 16), dim3(16, 16)>>>(next, now, SIDE, 0.2F);
    cool<<<SIDE * SIDE / 256, 256>>>(now, next, SIDE * SIDE, 0.999F);
  }
  must(cudaDeviceSynchronize());
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;

  must(cudaMemcpy(plate.data(), now, bytes, cudaMemcpyDeviceToHost));
  double heat = 0;
  for (float value : plate) heat += value;
  std::printf("The heat that is left is %.17g. %d steps took %.1f ms.\n", heat, STEPS, taken.count());
}
