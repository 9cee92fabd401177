// Any bytes are refused with a reason, as a package and as a module, or give a kernel that reads back the same and
// whose variants can be written.
#include "ptx/ptx.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzzer.h"

static void write_variants(const PtxKernel *kernel, Arena *arena) {
  PtxArgument *arguments = KEEP(arena, PtxArgument, kernel->parameter_count);
  for (int k = 0; k < kernel->parameter_count; k++)
    arguments[k] = (PtxArgument){KEEP(arena, uint8_t, kernel->parameters[k].bytes), kernel->parameters[k].is_loaded};
  const PtxVariant variants[] = {{"v", {96, 2, 1}, {96, 2, 1}, 1, 32, (const uint32_t[]){3, 2, 1}, arguments},
                                 {"v", {96, 2, 1}, {64, 1, 2}, 1, 0, NULL, NULL},
                                 {"v", {96, 2, 1}, {96, 4, 1}, 2, 0, NULL, arguments}};
  const char *const reasons[] = {kernel->why_no_variant, kernel->why_fixed_block, kernel->why_one_item};
  Bytes text = {0};
  Error error;
  for (int k = 0; k < COUNT_OF(variants); k++)
    if (ptx_write_variant(kernel, &variants[k], &text, &error) != !reasons[k]) abort();
  for (PtxPinning pinning = 0; pinning < PTX_PINNING_COUNT; pinning++) ptx_write_pinned(kernel, pinning, &text);
  ptx_write_widened(kernel, &text);
  bytes_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena arena = {0};
  Error error = {0};
  if (!ptx_from_package((const char *)data, size, 90, &arena, &error) && !error.text[0]) abort();
  PtxKernel kernel, again;
  error.text[0] = '\0';
  if (ptx_read_kernel((const char *)data, size, "sample", &arena, &kernel, &error)) {
    if (!ptx_read_kernel(kernel.text, strlen(kernel.text), "sample", &arena, &again, &error)) abort();
    if (strcmp(kernel.text, again.text) != 0) abort();
    write_variants(&kernel, &arena);
  } else if (!error.text[0]) {
    abort();
  }
  arena_free(&arena);
  return 0;
}
