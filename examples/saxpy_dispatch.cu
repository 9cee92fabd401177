// A <<<>>> launch that also takes the winning template argument, from a generated header.
//
//   tuner sweep suite/saxpy
//   tuner export suite/saxpy --format header -o tuned_saxpy.h
//   nvcc -I. saxpy_dispatch.cu $(pkg-config --cflags --libs tuner) && ./a.out [N]
#include "../kernels/saxpy.cu"
#include "saxpy_bench.cuh"
#include "tuned_saxpy.h"

int main(int argc, char **argv) {
  Problem p(size_from(argc, argv));
  // This machine's results if it has any, else those in the header.
  tuner *table = tuner_open(nullptr, 0);
  if (!table) table = tuned_suite_saxpy_open();
  tuner_kernel *kernel = tuned_suite_saxpy_find(table, nullptr);

  tuner_config c = {};
  const int64_t size[] = {p.n};
  const char *launched = "untuned";
  const auto untuned = [&] { saxpy<1><<<(p.n + 255) / 256, 256>>>(p.y, p.x, p.a, p.n); };
  const auto tuned = [&] {
    switch (tuner_query(kernel, size, 1, &c) ? tuner_variant(kernel, &c, -1) : -1) {
#define LAUNCH(variant, step, ...)                                            \
  case variant:                                                               \
    __VA_ARGS__<<<c.grid.x, c.block.x, c.shared_bytes>>>(p.y, p.x, p.a, p.n); \
    launched = #__VA_ARGS__;                                                  \
    break;
      TUNED_SUITE_SAXPY_KERNELS(LAUNCH)
      default: untuned();
    }
  };

  const int status = compare(p, untuned, tuned);
  std::printf("n=%d: %s, %u blocks of %u threads\n", p.n, launched, c.grid.x, c.block.x);
  tuner_close(table);
  return status;
}
