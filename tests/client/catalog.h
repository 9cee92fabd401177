// Tables made from a spec's text and chosen winners, with no device. For the tests and the benchmark.
#ifndef CLIENT_CATALOG_H
#define CLIENT_CATALOG_H

#include "record/tuning.h"

enum { CATALOG_RESIDENT_BLOCKS = 1056 };

// A CUDA kernel on a device with 132 SMs, with no tuned sizes yet. It exits on a bad spec.
json_t *catalog_add_kernel(json_t *catalog, const char *device, const char *spec_text);
// `sizes` and `params` are JSON objects in single quotes. The binary and the kernel are both named `code`.
json_t *catalog_add_pick(json_t *kernel, const char *sizes, const char *role, const char *params, const char *code);
Kernels catalog_kernels(Arena *arena, const json_t *catalog);
// A binary is its name, then `binary_bytes` zeros. With -1 there are none, as after an import.
void catalog_write_table(const json_t *catalog, int binary_bytes, const char *path);

#endif
