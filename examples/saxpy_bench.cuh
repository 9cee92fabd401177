// What the CUDA saxpy examples share: their data, and checking and timing a launch.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

inline int size_from(int argc, char **argv) {
  const long n = argc > 1 ? std::strtol(argv[1], nullptr, 0) : 1 << 24;
  if (n >= 1 && n <= 1 << 30) return int(n);
  std::fprintf(stderr, "usage: %s [N], with N from 1 to 2^30\n", argv[0]);
  std::exit(2);
}

struct Problem {
  const int n;
  const float a = 2;
  float *x = nullptr, *y = nullptr;

  explicit Problem(int size) : n(size) {
    check(cudaMalloc(&x, n * sizeof(float)));
    check(cudaMalloc(&y, n * sizeof(float)));
  }
  ~Problem() {
    cudaFree(x);
    cudaFree(y);
  }

  // Small whole numbers, so that the answer is exact.
  template <class Launch>
  bool is_solved_by(Launch launch) {
    std::vector<float> host(n);
    for (int i = 0; i < n; i++) host[i] = float(i % 1000 + 1);
    check(cudaMemcpy(x, host.data(), n * sizeof(float), cudaMemcpyHostToDevice));
    check(cudaMemcpy(y, x, n * sizeof(float), cudaMemcpyDeviceToDevice));
    launch();
    check(cudaGetLastError());
    check(cudaMemcpy(host.data(), y, n * sizeof(float), cudaMemcpyDeviceToHost));
    for (int i = 0; i < n; i++)
      if (host[i] != (a + 1) * float(i % 1000 + 1)) return false;
    return true;
  }
};

template <class Launch>
float batch_us(Launch launch) {
  const int launches = 20;
  cudaEvent_t start, end;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&end));
  check(cudaEventRecord(start));
  for (int k = 0; k < launches; k++) launch();
  check(cudaEventRecord(end));
  check(cudaEventSynchronize(end));
  float ms = 0;
  check(cudaEventElapsedTime(&ms, start, end));
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(end));
  return 1000 * ms / launches;
}

// Returns the exit status. The two take turns, so that a change of clock speed affects both.
template <class Untuned, class Tuned>
int compare(Problem &problem, Untuned untuned, Tuned tuned) {
  if (!problem.is_solved_by(untuned) || !problem.is_solved_by(tuned)) {
    std::puts("the result is WRONG");
    return 1;
  }
  std::vector<float> before, after;
  for (int round = 0; round < 11; round++) {
    before.push_back(batch_us(untuned));
    after.push_back(batch_us(tuned));
  }
  std::sort(before.begin(), before.end());
  std::sort(after.begin(), after.end());
  std::printf("result correct; untuned %.1f us, tuned %.1f us, speed-up %.2fx\n", before[5], after[5],
              before[5] / after[5]);
  return 0;
}
