// A kernel and its variants give the same bits, on random grids. PTX_SEED=N tries others.
#include "ptx/ptx.h"

#if HAVE_CUDA
#include <stdlib.h>

#include "backend/cuda/driver.h"
#include "gpu/gpu.h"
#include "gpu/ptx_random.h"

enum { RANDOM_KERNELS = 24, VARIANTS = 4, GRIDS = 3, PARAMETERS = 5 };
// With room to spare, where a thread too many would write.
enum { OUTPUT_BYTES = 1 << 23 };

#define CUDA(call) ck_assert_int_eq(driver.call, CUDA_SUCCESS)

typedef struct {
  uint64_t state;
  CUdeviceptr out, in;
  uint8_t scalars[SCALARS_BYTES];
  uint32_t count;
  float scale;
  uint32_t grid[3];
  CUdeviceptr addresses[2];
  uint32_t *expected, *got;
} Bench;

static void fill(Bench *bench, CUdeviceptr to, size_t count) {
  uint32_t words[INPUT_WORDS];
  for (size_t k = 0; k < count; k++) words[k] = draw(&bench->state, UINT32_MAX);
  CUDA(cuMemcpyHtoDAsync(to, words, 4 * count, NULL));
  CUDA(cuStreamSynchronize(NULL));
}

static Bench open_bench(void) {
  take_gpu();
  const char *seed = getenv("PTX_SEED");
  Bench bench = {.state = seed ? strtoull(seed, NULL, 10) : 0, .scale = 0.37F};
  Error error;
  ck_assert_msg(driver_start(&error), "%s", error.text);
  CUcontext context = NULL;
  CUDA(cuDevicePrimaryCtxRetain(&context, 0));
  CUDA(cuCtxSetCurrent(context));
  CUDA(cuMemAlloc(&bench.out, OUTPUT_BYTES));
  CUDA(cuMemAlloc(&bench.in, sizeof(uint32_t) * INPUT_WORDS));
  fill(&bench, bench.in, INPUT_WORDS);
  bench.expected = KEEP(&test_arena, uint32_t, OUTPUT_BYTES / 4);
  bench.got = KEEP(&test_arena, uint32_t, OUTPUT_BYTES / 4);
  return bench;
}

static void launch(Bench *bench, CUfunction function, const uint32_t *grid, const uint32_t *block, uint32_t *result) {
  void *arguments[] = {&bench->out,     &bench->in,      bench->scalars,  &bench->count,        &bench->scale,
                       &bench->grid[0], &bench->grid[1], &bench->grid[2], &bench->addresses[0], &bench->addresses[1]};
  CUDA(cuMemcpyHtoDAsync(bench->out, memset(result, 0, OUTPUT_BYTES), OUTPUT_BYTES, NULL));
  CUDA(cuLaunchKernel(function, grid[0], grid[1], grid[2], block[0], block[1], block[2], 0, NULL, arguments, NULL));
  CUDA(cuMemcpyDtoHAsync(result, bench->out, OUTPUT_BYTES, NULL));
  CUDA(cuStreamSynchronize(NULL));
}

static void draw_block(Bench *bench, uint32_t *block) {
  static const uint32_t sides[] = {1, 1, 1, 2, 3, 4, 7, 8, 16, 32, 48, 64, 96, 128, 256};
  do {
    for (int d = 0; d < 3; d++) block[d] = sides[draw(&bench->state, (uint32_t)COUNT_OF(sides) / (uint32_t)(d + 1))];
  } while (block[0] * block[1] * block[2] > 256);
}

static void draw_grid(Bench *bench, const uint32_t *block) {
  for (int d = 0; d < 3; d++) bench->grid[d] = 1 + draw(&bench->state, d ? 4 : 1 + 3000 / block[0] % 40);
}

static PtxVariant draw_variant(Bench *bench, const PtxKernel *kernel, PtxArgument *folded) {
  PtxVariant variant = {.name = "variant", .items = 1};
  draw_block(bench, variant.logical_block);
  draw_block(bench, variant.block);
  if (kernel->why_fixed_block || !draw(&bench->state, 4))
    memcpy(variant.block, variant.logical_block, sizeof variant.block);
  if (!kernel->why_one_item) variant.items += (int)draw(&bench->state, draw(&bench->state, 8) ? 4 : PTX_MAX_ITEMS);
  if (!draw(&bench->state, 3)) variant.max_registers = 32;
  draw_grid(bench, variant.logical_block);
  if (!draw(&bench->state, 3)) variant.folded_grid = bench->grid;
  for (int k = 0; k < SCALARS_BYTES; k++) bench->scalars[k] = (uint8_t)draw(&bench->state, 256);
  memcpy(bench->scalars + 8, &(double){-1.7}, sizeof(double));
  bench->count = draw(&bench->state, 2) ? UINT32_MAX : 100 + draw(&bench->state, 3000);
  const void *values[PARAMETERS] = {NULL, NULL, bench->scalars, &bench->count, &bench->scale};
  for (int p = 0; p < PARAMETERS; p++) {
    bool *is_folded = values[p] ? KEEP(&test_arena, bool, kernel->parameters[p].bytes) : NULL;
    for (size_t k = 0; is_folded && k < kernel->parameters[p].bytes; k++) is_folded[k] = draw(&bench->state, 10);
    folded[p] = (PtxArgument){values[p], is_folded};
  }
  if (draw(&bench->state, 2)) variant.folded = folded;
  return variant;
}

static CUfunction load(const char *text, const char *name, CUmodule *module) {
  CUfunction function = NULL;
  CUDA(cuModuleLoadData(module, text));
  CUDA(cuModuleGetFunction(&function, *module, name));
  return function;
}

static void compare_launches(Bench *bench, CUfunction original, CUfunction changed, const PtxVariant *variant,
                             const char *which) {
  uint32_t grid[3];
  for (int d = 0; d < 3; d++) {
    uint32_t covered = variant->block[d] * (d ? 1 : (uint32_t)variant->items);
    grid[d] = (bench->grid[d] * variant->logical_block[d] + covered - 1) / covered;
  }
  launch(bench, original, bench->grid, variant->logical_block, bench->expected);
  launch(bench, changed, grid, variant->block, bench->got);
  for (int k = 0; k < OUTPUT_BYTES / 4; k++)
    if (bench->got[k] != bench->expected[k])
      ck_abort_msg("%s, with %d items: word %d is %x, not %x", which, variant->items, k, bench->got[k],
                   bench->expected[k]);
}

static PtxKernel read_kernel(const char *text, const char *name) {
  PtxKernel kernel;
  Error error;
  ck_assert_msg(ptx_read_kernel(text, strlen(text), name, &test_arena, &kernel, &error), "%s", error.text);
  ck_assert_msg(!kernel.why_one_item || !strcmp(name, "mirror"), "%s", kernel.why_one_item);
  return kernel;
}

// Gives it pinned, and then widened as well.
static void prepare(const PtxKernel *kernel, PtxKernel *prepared) {
  Bytes text = {0};
  ptx_write_pinned(kernel, PTX_FUSE, &text);
  prepared[0] = read_kernel(text.data, kernel->name);
  bytes_free(&text);
  ptx_write_widened(&prepared[0], &text);
  prepared[1] = read_kernel(text.data, kernel->name);
  bytes_free(&text);
}

// Whether it could be widened.
static bool compare(Bench *bench, const char *text, const char *name, int variants) {
  PtxKernel kernel = read_kernel(text, name), prepared[2];
  Error error;
  prepare(&kernel, prepared);
  CUmodule program = NULL, module = NULL;
  CUfunction original = load(kernel.text, name, &program);
  for (int k = 0; k < kernel.variable_count; k++)
    CUDA(cuModuleGetGlobal(&bench->addresses[k], NULL, program, kernel.variables[k]));
  while (variants--) {
    const char *which = text_of("%s at state %llu", name, (unsigned long long)bench->state);
    PtxArgument folded[PARAMETERS];
    PtxVariant variant = draw_variant(bench, &prepared[variants % 2], folded);
    Bytes written = {0};
    ck_assert_msg(ptx_write_variant(&prepared[variants % 2], &variant, &written, &error), "%s", error.text);
    CUfunction changed = load(written.data, variant.name, &module);
    for (int round = 0; round < GRIDS; round++) {
      for (int k = 0; k < kernel.variable_count; k++) fill(bench, bench->addresses[k], 4);
      if (!variant.folded_grid) draw_grid(bench, variant.logical_block);
      compare_launches(bench, original, changed, &variant, which);
    }
    CUDA(cuModuleUnload(module));
    bytes_free(&written);
  }
  CUDA(cuModuleUnload(program));
  return kernel.can_widen;
}

TEST(variants_of_random_kernels_give_the_same_bits) {
  Bench bench = open_bench();
  int widened = 0;
  for (int k = 0; k < RANDOM_KERNELS; k++) widened += compare(&bench, random_kernel(&bench.state), "random", VARIANTS);
  ck_assert_int_gt(widened, RANDOM_KERNELS / 4);
}
END_TEST

TEST(variants_of_nvccs_kernels_give_the_same_bits) {
  Bench bench = open_bench();
  run_ok("$(command -v nvcc || echo ${CUDA_HOME:-/usr/local/cuda}/bin/nvcc) -ptx '%s/tests/data/ptx/kernels.cu'",
         source_folder);
  static const char *const names[] = {"copy", "collatz", "waves", "calls", "corners", "mirror"};
  for (int k = 0; k < COUNT_OF(names); k++) compare(&bench, read_file("kernels.ptx", NULL), names[k], VARIANTS);
}
END_TEST
#endif
