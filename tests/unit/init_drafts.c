// What `tuner init` guesses from a source's text, with no compiler to correct it.
#include "starter/starter.h"
#include "support/test.h"

static Setup setup_for(const char *file) {
  return (Setup){.arena = &test_arena, .source = file, .traits = backend_traits(backend_for_source(file))};
}

// NULL if there is no kernel k.
static const char *starter_with(Setup setup) {
  Starter starter = {.path = "k.yaml", .precheck.end = PRECHECK_NOT_MADE};
  const char *text = starter_from_source(&starter, &setup, "k", &(Error){0}) ? text_of("%s", starter.text.data) : NULL;
  bytes_free(&starter.text);
  return text;
}

static const struct {
  const char *file, *source, *lines[5], *absent;
} drafts[] = {
    {"guarded.cl",
     "#ifndef K_H\n#define K_H\n#ifndef block_size_x\n#define block_size_x 64\n#endif\n"
     "#if !defined(UNROLL)\n#define UNROLL (4)\n#endif\n#ifndef RADIUS\n#define RADIUS 5\n#endif\n"
     "#ifndef OTHER\n#define OTHER 2\n#endif\n#define TWICE (2 * RADIUS)\n"
     "int helper() { return TWICE; }\nint unused() { return OTHER; }\n"
     "kernel void k(global int *y) {\n#pragma unroll UNROLL\nfor (;;) y[block_size_x] = helper(); }\n#endif\n",
     {"block: block_size_x", "UNROLL: [1, 2, 4, 8]", "RADIUS: [5]", "{block_size_x: 64, UNROLL: 4, RADIUS: 5}"},
     "OTHER"},
    {"tested.cu",
     "#if VECTOR == 1\ntypedef float V;\n#elif VECTOR == 4\ntypedef float4 V;\n#endif\n"
     "__global__ void k(V *y) {\n#if USE_SHARED and __CUDA_ARCH__ > 700 && CUB_VERSION\n#endif\n}\n",
     {"VECTOR: [1, 4]", "USE_SHARED: [0, 1]\n  block:", "{name: y, type: float,"},
     "CUB_VERSION"},
    {"square.cu",
     "#ifndef BLOCK_SIZE\n#define BLOCK_SIZE 16\n#endif\n"
     "__global__ void k(int *y, int rows, int cols) { y[threadIdx.y * BLOCK_SIZE] = 0; }\n",
     {"BLOCK_SIZE: [8, 16, 32]", "block: [BLOCK_SIZE, BLOCK_SIZE]",
      "[\"ceil_div(cols, BLOCK_SIZE)\", \"ceil_div(rows,"},
     NULL},
    {"fixed.cu",
     "#define WARPS 4\n#define NUM_THREADS (32 * WARPS)\n__global__ void k(int *y) { y[NUM_THREADS] = 0; }\n",
     {"block: 128  # the source sets NUM_THREADS"},
     "params:"},
    {"required.cl",
     "kernel __attribute__((reqd_work_group_size(8, 4, 1))) void k(global int *y) {}\n",
     {"block: [8, 4]"},
     NULL},
    {"bounded.cu", "__global__ void __launch_bounds__(128) k(int *y) {}\n", {"block: [64, 128]", "{block: 128}"}, NULL},
    {"sizes.cu",
     "__global__ void k(int *y, unsigned seed, int step, int numRows, int last, int tries, int x_offset, int ldx) {\n"
     "  if (i < last) for (int j = 0; j < tries; j++) {}\n}\n",
     {"sizes:\n  numRows: [1024]\n  last: [1024]\n\n", "{name: seed, type: unsigned, value: 1}",
      "{name: x_offset, type: int, value: 0}", "{name: ldx, type: int, value: last}"},
     NULL},
    {"macro_sizes.cu",
     "#ifndef WIDTH\n#define WIDTH 640\n#endif\n__global__ void k(int *y) { y[WIDTH] = 0; }\n",
     {"sizes:\n  WIDTH: [640]", "WIDTH: WIDTH", "count: WIDTH"},
     NULL},
    {"structs.cu",
     "enum Mode : short { A };\ntypedef struct { float x, y; } Point;\n"
     "template <class T, int N> struct __align__(16) Job {\n public:\n  using Real = T; static const int TAPS = N + 1;"
     "  const Real *in; T *out; int count; Mode mode;\n"
     "  T taps[TAPS]; Point ends[2]; static int shared; __device__ int f() const { return 0; }\n};\n"
     "__global__ void k(Job<double, 2> job, Point *points) {}\n",
     {"  - name: job\n    fields:\n      - {name: in, type: double, count: count, init: random}\n",
      "{name: mode, type: short, value: 0}", "{name: taps, type: double, value: [1, 1, 1]}",
      "          - name: at1\n            fields:\n              - {name: x, type: float, value: 1}\n",
      "{name: points, type: float, count: count * 2,"},
     "shared"},
    {"symbols.cu",
     "namespace a { __constant__ float taps[2][4]; }\n__constant__ int given = 1, unread;\n"
     "__global__ void k(float *y) { y[given] = a::taps[0][0]; }\n",
     {"symbols:\n  - {name: \"a::taps\", type: float, count: 8, init: random}\n"},
     "given"},
    {"launcher.cu",
     "namespace n {\n__device__ float twice(float x);\n__device__ float twice(float x) { return 2 * x; }\n"
     "template <class T, int TILE, float (*F)(float)> __global__ void k(T *y) {}\n"
     "template <class T, int SCALE> void launch(T *y) {\n  constexpr int tile = 16 * SCALE;\n  dim3 threads(32, 4);\n"
     "  k<T, tile, twice><<<1, threads>>>(y);\n}\nvoid run(double *y) { launch<double, 3>(y); }\n}\n",
     {"kernel: n::k<double, {TILE}, n::twice>", "default: {TILE: 48, block_x: 32, block_y: 4}", "compiler: nvcc"},
     NULL},
    {"views.cu",
     "__global__ void k(float *y, cudaTextureObject_t image, const __grid_constant__ CUtensorMap map, int w, int h) {\n"
     "  y[0] = tex2D<float4>(image, 0, 0).x;\n}\n",
     {"{name: image_data, type: float4, count: w * h, init: random}",
      "{name: image, texture: image_data, shape: [w, h]", "{name: map, tensor_map: map_data, shape: [w, h], box: [",
      "args: [y, image, map, w, h]"},
     "fields"},
    {"wide.cl",
     "kernel void k(global float16 *y, int8 lanes) {}\n",
     {"type: float, count: n * 16", "type: int, value: [1, 1,"},
     NULL},
};

TEST_EACH(init_drafts_what_the_source_says, COUNT_OF(drafts)) {
  write_text(drafts[_i].file, drafts[_i].source);
  const char *text = starter_with(setup_for(drafts[_i].file));
  ck_assert_ptr_nonnull(text);
  for (int k = 0; k < COUNT_OF(drafts[_i].lines) && drafts[_i].lines[k]; k++) assert_has(text, drafts[_i].lines[k]);
  if (drafts[_i].absent) assert_lacks(text, drafts[_i].absent);
}

TEST_EACH(init_survives_a_file_cut_anywhere, COUNT_OF(drafts)) {
  const char *source = drafts[_i].source;
  for (size_t cut = 0; cut < strlen(source); cut += 3) {
    write_text(drafts[_i].file, text_of("%.*s", (int)cut, source));
    const char *start = starter_with(setup_for(drafts[_i].file));
    write_text(drafts[_i].file, text_of("%.*s%s", (int)cut, source, source + cut + 1));
    const char *with_gap = starter_with(setup_for(drafts[_i].file));
    assert_has(start ? start : "launch:", "launch:");
    assert_has(with_gap ? with_gap : "launch:", "launch:");
  }
}

TEST(init_ends_on_sources_that_never_do) {
  write_text("a.cu",
             "#include \"a.cu\"\n#define A A B\n#define B A B\nA;\ntypedef U T;\ntypedef T U;\nconst int c = c + 1;\n"
             "struct Node { Node *left, *right; int v[c]; };\n__global__ void k(T *y, Node node) {}\n");
  assert_has(starter_with(setup_for("a.cu")), "the fields of Node");
}

static const char *const databases[] = {
    "[{\"directory\": \"/\", \"file\": \"other.cu\", \"command\": \"nvcc -DITEMS=1\"},"
    " {\"directory\": \".\", \"file\": \"../src/a.cu\", \"command\": \"nvcc -o a.o -I \\\"../my include\\\" -DITEMS=8 "
    "-DREAL=double -DGONE -UGONE -std=gnu++17 -Xcompiler -DHOST -gencode arch=compute_52,code=sm_52 "
    "--options-file more.rsp -c ../src/a.cu\"}]",
    "[{\"directory\": \".\", \"file\": \"../src/neighbour.cu\", \"arguments\": [\"nvcc\", \"-isystem=../my include\", "
    "\"-D\", \"ITEMS=8\", \"--define-macro=REAL=double\", \"--std\", \"c++17\", \"@more.rsp\"]}]",
};

TEST_EACH(init_takes_the_builds_flags, COUNT_OF(databases)) {
  write_text("src/a.cu", "#include <far.h>\n__global__ void k(Far *y) { y[ITEMS] = 0; }\n");
  write_text("my include/far.h", "typedef REAL Far;\n");
  write_text("build/more.rsp", "--use_fast_math --extended-lambda\n");
  write_text("build/compile_commands.json", databases[_i]);
  Setup setup = setup_for("src/a.cu");
  const char *entry = NULL;
  const char *path = compile_commands_find(&test_arena, "src/a.cu");
  ck_assert(path && compile_commands_apply(&setup, path, &entry, &(Error){0}));
  const char *text = starter_with(setup);
  assert_has(text,
             "defines:\n  ITEMS: ITEMS\n  REAL: {text: double}\noptions:\n  - \"-Imy include\"\n  - \"-std=c++17\"\n"
             "  - \"--use_fast_math\"\n\n");
  assert_has(text, "default: {ITEMS: 8,");
  assert_has(text, "{name: y, type: double");
}

TEST(init_names_what_is_wrong_with_compile_commands) {
  static const char *const cases[][2] = {{"[{]", ":1:3: not JSON"},
                                         {"{}", "not a list"},
                                         {"[{}]", "entry 1 has no 'file'"},
                                         {"[{\"file\": \"a.cu\", \"arguments\": [1]}]", "list of strings"}};
  for (int k = 0; k < COUNT_OF(cases); k++) {
    Setup setup = setup_for("a.cu");
    Error error;
    write_text("a.cu", "");
    write_text("c.json", cases[k][0]);
    ck_assert(!compile_commands_apply(&setup, "c.json", &(const char *){NULL}, &error));
    assert_has(error.text, cases[k][1]);
  }
}
