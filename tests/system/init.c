// `tuner init` finds kernels as people write them, and its specs pass `tuner check` unedited.
#include "support/test.h"

static const char cuda_source[] =
    "// __global__ void in_a_comment() {}\n"
    "/* __global__ void in_a_block() {} */\n"
    "#define UNUSED \\\n  __global__ void in_a_macro() {}\n"
    "__device__ const char text[] = \"\\\" __global__ void in_a_string() {}\";\n"
    "typedef unsigned long long int Count;\n"
    "using Real = double;\n"
    "struct Pair { int a, b; };\n"
    "__global__ void declared(int *x);\n"
    "extern \"C\" __global__ void plain(float *__restrict__ y, const Real x[], float a, Count n, bool) {}\n"
    "namespace outer { namespace inner::most {\n"
    "template <class T, int BLOCK, int ITEMS = 4, bool FAST = true, int LIMIT = 1 << 2>\n"
    "__global__ void __launch_bounds__(BLOCK, 2) tiled(T *out, T const *in, unsigned int n) {\n"
    "  extern __shared__ float staged[];\n"
    "  if (n < 1'000) out[0] = '}';\n"
    "}\n"
    "template __global__ void tiled<int, 32>(int *, const int *, unsigned);\n"
    "} }\n"
    "extern \"C\" {\n"
    "__launch_bounds__(256) __global__ void image(uchar4 *p, const Pair *q, int rows, int cols,"
    " int block_x, int2 at) {\n"
    "  p[threadIdx.y].x = 0;\n"
    "}\n"
    "}\n";

static const char opencl_source[] =
    "__kernel __attribute__((vec_type_hint(float))) void twice(__global float *out, global const float *in,\n"
    "                                                          __local float *spare, const int n) {\n"
    "  if (get_global_id(0) < n) out[get_global_id(0)] = 2 * in[get_global_id(0)];\n"
    "}\n";

TEST(init_lists_only_real_kernels) {
  write_text("a.cu", cuda_source);
  Result result = run_ok("tuner init a.cu");
  ck_assert_str_eq(result.out, "a.cu:10: plain\na.cu:13: outer::inner::most::tiled (a template)\na.cu:20: image\n");
  assert_has(result.err, "name one of these");
  ck_assert(!exists("plain.yaml"));
}

static const struct {
  const char *kernel, *lines[3];
} guesses[] = {
    {"plain",
     {"{name: y, type: float, count: n, init: random, role: inout}", "{name: x, type: double, count: n, init: random}",
      "{name: n, type: unsigned long long, value: n}"}},
    {"tiled", {"kernel: outer::inner::most::tiled<int, {BLOCK}, {ITEMS}, {FAST}, {LIMIT}>", "block: BLOCK", "shared:"}},
    {"image",
     {"block: [block_x_, block_y]", "ceil_div(rows, block_y)", "{name: q, type: int, count: rows * cols * 2,"}},
};

TEST_EACH(init_guesses_a_spec_that_checks, COUNT_OF(guesses)) {
  write_text("src/a.cu", cuda_source);
  run_ok("mkdir tuning && tuner init src/a.cu %s -o tuning/a.yaml", guesses[_i].kernel);
  const char *spec = read_file("tuning/a.yaml", NULL);
  assert_has(spec, "source: \"../src/a.cu\"");
  assert_lacks(spec, "compiler:");
  for (int k = 0; k < COUNT_OF(guesses[_i].lines); k++) assert_has(spec, guesses[_i].lines[k]);
  if (!HAVE_CUDA) skip("built without CUDA");
  run_ok("tuner check --arch sm_90 tuning/a.yaml");
}

TEST(init_chooses_nvcc_for_host_code) {
  write_text("a.cu", "#include <cstdio>\n__global__ void k(int *x) {}\nint main() { k<<<1, 1>>>(nullptr); }\n");
  run_ok("tuner init a.cu");
  assert_has(read_file("k.yaml", NULL), "compiler: nvcc");
  if (!HAVE_CUDA) skip("built without CUDA");
  run_ok("tuner check --arch sm_90 k.yaml");
}

TEST(init_writes_an_opencl_spec_that_sweeps) {
  write_text("a.cl", opencl_source);
  run_ok("tuner init a.cl");
  run_ok(SWEEP "twice.yaml --evals 2 --size n=4096");
  ck_assert_str_eq(sql("SELECT DISTINCT status FROM results"), "ok");
}

TEST(init_never_overwrites) {
  write_text("a.cl", opencl_source);
  write_text("twice.yaml", "mine");
  assert_has(run_expecting(2, "tuner init a.cl").err, "already exists");
  ck_assert_str_eq(read_file("twice.yaml", NULL), "mine");
}

TEST(init_prints_the_spec_for_a_dash) {
  write_text("a.cl", opencl_source);
  run_ok("tuner init a.cl -o - >printed.yaml && tuner init a.cl && cmp printed.yaml twice.yaml");
  ck_assert(!exists("-"));
}

TEST(init_explains_what_it_cannot_do) {
  write_text("a.cu", cuda_source);
  write_text("none.cu", "__device__ int f();\n");
  write_text("twins.cu", "namespace a { __global__ void k() {} } namespace b { __global__ void k() {} }\n");
  assert_has(run_expecting(2, "tuner init a.cu plian").err, "did you mean");
  assert_has(run_expecting(2, "tuner init a.cu -o a.yaml").err, "name one of these");
  assert_has(run_expecting(2, "tuner init a.cu plain -o missing/a.yaml").err, "cannot write");
  assert_has(run_expecting(2, "tuner init none.cu").err, "no __global__ function");
  assert_has(run_expecting(2, "tuner init twins.cu k").err, "namespace");
  run_expecting(2, "tuner init missing.cu");
  run_expecting(2, "tuner init");
}

TEST(init_lists_kernels_from_macros_headers_and_dead_branches) {
  write_text("a.cu",
             "#include \"a.cuh\"\n#define MAKE(T) __global__ void fill_##T(T *y) {}\nMAKE(int)\n"
             "#if 0\n__global__ void dead(int *y) {}\n#endif\n");
  write_text("a.cuh", "__global__ void from_header(int *y) {}\n");
  write_text("b.cu", "#include \"a.cuh\"\n");
  ck_assert_str_eq(run_ok("tuner init a.cu").out, "a.cu:3: fill_int\na.cu:5: dead (under an #if that is off)\n");
  assert_has(run_ok("tuner init a.cu from_header -o -").out, "kernel: from_header");
  assert_has(run_ok("tuner init b.cu").out, "a.cuh:1: from_header");
  assert_has(run_expecting(2, "tuner init a.cu dead").err, "with -D");
}

TEST(init_writes_a_spec_that_does_not_compile_and_says_why) {
  if (!HAVE_CUDA) skip("built without CUDA");
  write_text("a.cu", "#include \"far.h\"\n__global__ void k(real *y) {}\n");
  write_text("include/far.h", "typedef double real;\n");
  const char *message = run_ok("tuner init a.cu").err;
  assert_has(message, "far.h");
  assert_has(message, "with -I");
  ck_assert(exists("k.yaml"));
  assert_lacks(run_ok("tuner init a.cu -I include -o b.yaml").err, "does not");
  assert_has(read_file("b.yaml", NULL), "type: double");
  run_ok("tuner check b.yaml");
  assert_has(run_expecting(2, "tuner init a.cu -I nowhere -o -").err, "nowhere is none");
  assert_has(run_expecting(2, "tuner init a.cu -D 'F(x)=x' -o -").err, "MACRO=VALUE");
}

TEST(init_keeps_odd_names_as_text) {
  if (!HAVE_CUDA) skip("built without CUDA");
  static const char folder[] = "a: \"b\" #c, [d] \\ \xE2\x80\xA8";
  write_text(text_of("%s/k.cu", folder), "__global__ void null(int *no, int y, int NULL_) {}\n");
  write_text("{x}/k.cu", "__global__ void k(int *y) {}\n");
  run_ok("tuner init '%s/k.cu' -D 'UNUSED=a: b' && tuner check null.yaml", folder);
  assert_has(read_file("null.yaml", NULL), "name: \"null\"");
  assert_has(run_expecting(2, "tuner init '{x}/k.cu'").err, "cannot hold the path");
}

TEST(init_finds_compile_commands_and_can_be_told_of_others) {
  write_text("src/a.cu", "#ifndef ITEMS\n#define ITEMS 1\n#endif\n__global__ void k(int *y) { y[0] = ITEMS; }\n");
  write_text("build/compile_commands.json", "[{\"file\": \"../src/a.cu\", \"command\": \"nvcc -DITEMS=2\"}]");
  write_text("empty.json", "[]");
  assert_has(run_ok("tuner init src/a.cu -o -").out, "default: {ITEMS: 2,");
  assert_has(run_ok("tuner init src/a.cu -o - -DITEMS=4").out, "default: {ITEMS: 4,");
  assert_has(run_expecting(2, "tuner init src/a.cu --compile-commands empty.json").err, "no entry for src/a.cu");
  write_text("build/compile_commands.json", "[");
  assert_has(run_ok("tuner init src/a.cu -o -").err, "without the build's flags");
  assert_has(run_expecting(2, "tuner init src/a.cu --compile-commands build/compile_commands.json").err, "not JSON");
}
