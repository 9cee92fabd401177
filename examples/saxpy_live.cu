// A program that meets a size nobody has tuned, and is given the tuned launch while it runs.
//
//   tuner daemon configs/saxpy.yaml &
//   nvcc saxpy_live.cu $(pkg-config --cflags --libs tuner) && ./a.out 50000
#include <tuner.h>

#include <chrono>
#include <thread>

#include "../kernels/saxpy.cu"
#include "saxpy_bench.cuh"

int main(int argc, char **argv) {
  Problem p(size_from(argc, argv));
  // The flag is all that differs from saxpy_cuda.cu. Both calls succeed even before anything has been tuned.
  tuner *table = tuner_open(nullptr, TUNER_LIVE);
  tuner_kernel *kernel = tuner_find(table, "suite/saxpy(n)", nullptr);

  const uint32_t blocks = (p.n + 255) / 256;
  tuner_config c = {};
  const int64_t size[] = {p.n};
  const auto ask = [&] {
    c = {{blocks, 1, 1}, {256, 1, 1}};
    return tuner_query(kernel, size, 1, &c);
  };
  const auto untuned = [&] { saxpy<1><<<blocks, 256>>>(p.y, p.x, p.a, p.n); };
  const auto tuned = [&] {
    ask();
    saxpy<1><<<c.grid.x, c.block.x, c.shared_bytes>>>(p.y, p.x, p.a, p.n);
  };

  // The daemon measures only while the GPU is idle. This wait stands for a lull in a real program's work.
  const char *const matches[] = {"miss", "default", "nearest", "exact"};
  const auto start = std::chrono::steady_clock::now();
  int shown = -1;
  for (double seconds = 0; shown != TUNER_EXACT && seconds < 30;) {
    const tuner_match match = ask();
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (match != shown)
      std::printf("after %.1f s, n=%d: %s, %u blocks of %u threads\n", seconds, p.n, matches[match], c.grid.x,
                  c.block.x);
    std::fflush(stdout);
    shown = match;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  if (shown != TUNER_EXACT) std::puts("no exact answer came; 'tuner status' says what the daemon is doing");

  const int status = compare(p, untuned, tuned);
  tuner_close(table);
  return status;
}
