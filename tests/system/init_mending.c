// What a source lacks until it is compiled, `tuner init` finds out and supplies.
#include "support/test.h"

static const struct {
  const char *file, *source, *lines[4];
} sources[] = {
    {"undefined.cu",
     "__global__ void k(float *y, int n) {\n"
     "  int first = blockIdx.x * block_size_x * tile_size + threadIdx.x;\n"
     "  for (int j = 0; j < tile_size; j++) y[first + j * block_size_x] = 1;\n}\n"
     "__device__ int other() { return UNRELATED; }\n",
     {"  tile_size: tile_size\n", "block: block_size_x", "grid: ceil_div(n, block_size_x * tile_size)",
      "UNRELATED: 1"}},
    {"constants.cu",
     "__global__ void k(float *y) { y[0] = y[1] > FLT_MAX ? (float)M_PI : -INFINITY; }\n",
     {"M_PI: {text: 3.14159", "INFINITY:", "FLT_MAX:", "kernel: k\ndefines:"}},
    {"half.cu", "__global__ void k(__half *y) { y[0] = y[1]; }\n", {"-include cuda_fp16.h", "type: __half"}},
    {"integers.cu", "__global__ void k(uint32_t *y) {}\n", {"compiler: nvcc", "type: uint32_t"}},
    {"overloaded.cu",
     "__global__ void k(float *y) {}\n__device__ void k(float *y, int block) {}\n",
     {"kernel: (void (*)(float *y))k"}},
    {"traits.cu",
     "template <class T> struct Wide { typedef double type; };\nunion Bits { long long a; char b[12]; };\n"
     "template <class T> __global__ void k(typename Wide<T>::type *y, Bits bits) {}\n",
     {"{name: y, type: double,", "{name: bits, type: uint32, value: [0, 0, 0, 0]}"}},
    {"hidden_pointer.cu",
     "struct Types { typedef short *Out; };\n__global__ void k(Types::Out y) {}\n",
     {"{name: y, type: int16, count: n"}},
    {"stale.cu", "#include <cuda/std/cassert>\n__global__ void k(int *y) { assert(gone > 0); }\n", {"-DNDEBUG"}},
    {"views.cu",
     "struct __align__(64) CUtensorMap_st { long long opaque[16]; };\ntypedef CUtensorMap_st CUtensorMap;\n"
     "template <int BM, int BK = 32> __global__ void k(float *y, const __grid_constant__ CUtensorMap mapA, int M, int "
     "N,\n"
     "  int K, cudaTextureObject_t line) { y[0] = tex1D<float>(line, 0); }\n",
     {"tensor_map: mapA_data, shape: [K, M], box: [BK, BM]", "texture: line_data, shape: [128], memory: array"}},
    {"bits.cu", "template <class T> __global__ void k(T *y) { y[0] >>= 1; }\n", {"kernel: k<int>"}},
    {"asserted.cu",
     "template <int LANES> __global__ void k(int *y) { static_assert(LANES % 32 == 0, \"whole warps\"); }\n",
     {"default: {LANES: 32,"}},
    {"type.cl",
     "kernel void k(global REAL *y, REAL a) { y[0] = a; }\n",
     {"REAL: {text: float}", "{name: a, type: float"}},
    {"type.cu", "__global__ void k(\nT *y) {}\n", {"T: {text: float}"}},
    {"branch.cu",
     "#ifdef DOUBLE_PRECISION\ntypedef double real;\n#endif\n__global__ void k(real *y) {}\n",
     {"DOUBLE_PRECISION: 1", "{name: y, type: double"}},
    {"error.cu",
     "#ifndef READY\n#error define READY\n#endif\n#ifdef GPU\n__global__ void k(int *y) {}\n#endif\n",
     {"READY: 1", "GPU: 1"}},
};

TEST_EACH(init_mends_a_source_until_it_compiles, COUNT_OF(sources)) {
  if (!HAVE_CUDA && strstr(sources[_i].file, ".cu")) skip("built without CUDA");
  write_text(sources[_i].file, sources[_i].source);
  assert_lacks(run_ok("tuner init %s", sources[_i].file).err, "does not");
  for (int k = 0; k < COUNT_OF(sources[_i].lines) && sources[_i].lines[k]; k++)
    assert_has(read_file("k.yaml", NULL), sources[_i].lines[k]);
  run_ok("tuner check k.yaml");
}

TEST(init_turns_to_the_file_that_includes_a_fragment) {
  if (!HAVE_CUDA) skip("built without CUDA");
  write_text("all.cu", "#define ITEMS 4\ntypedef double real;\n#include \"parts/a.cu\"\n#include \"parts/more.cuh\"\n");
  write_text("parts/more.cuh", "#include \"b.cu\"\n");
  write_text("parts/a.cu", "__global__ void a(int *y) { y[0] = ITEMS; }\n");
  write_text("parts/b.cu", "__global__ void b(real *y) {}\n");
  run_ok("tuner init parts/a.cu && tuner init parts/b.cu && tuner check a.yaml b.yaml");
  assert_has(read_file("a.yaml", NULL), "source: \"parts/a.cu\"");
  assert_has(read_file("a.yaml", NULL), "default: {ITEMS: 4,");
  assert_has(read_file("b.yaml", NULL), "source: \"all.cu\"");
}

TEST(init_reports_the_sources_own_error_and_keeps_its_first_guesses) {
  if (!HAVE_CUDA) skip("built without CUDA");
  write_text("a.cu", "__global__ void k(int *y) { y[0] = ITEMS; y[1] = missing[0]; }\n");
  assert_has(run_ok("tuner init a.cu").err, "\"missing\"");
  assert_has(read_file("k.yaml", NULL), "default: {ITEMS: 1,");
  assert_lacks(read_file("k.yaml", NULL), "missing");
}
