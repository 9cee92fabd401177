// An ordinary <<<>>> launch whose grid and block come from the table.
//
//   tuner sweep suite/saxpy
//   nvcc saxpy_cuda.cu $(pkg-config --cflags --libs tuner) && ./a.out [N]
#include <tuner.h>

#include "../kernels/saxpy.cu"
#include "saxpy_bench.cuh"

int main(int argc, char **argv) {
  Problem p(size_from(argc, argv));
  tuner *table = tuner_open(nullptr, 0);
  // tuner_find answers only for the default's binary, which is saxpy<1>.
  tuner_kernel *kernel = tuner_find(table, "suite/saxpy(n)", nullptr);

  const uint32_t blocks = (p.n + 255) / 256;
  tuner_config c = {{blocks, 1, 1}, {256, 1, 1}};
  const int64_t size[] = {p.n};
  tuner_match match = TUNER_MISS;
  const auto untuned = [&] { saxpy<1><<<blocks, 256>>>(p.y, p.x, p.a, p.n); };
  const auto tuned = [&] {
    match = tuner_query(kernel, size, 1, &c);
    saxpy<1><<<c.grid.x, c.block.x, c.shared_bytes>>>(p.y, p.x, p.a, p.n);
  };

  const int status = compare(p, untuned, tuned);
  const char *const matches[] = {"miss", "default", "nearest", "exact"};
  std::printf("n=%d: %s, %u blocks of %u threads\n", p.n, matches[match], c.grid.x, c.block.x);
  tuner_close(table);
  return status;
}
