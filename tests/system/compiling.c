// What CUDA's compilers are given, and what becomes of their messages. None of it needs a GPU.
#include <stdlib.h>

#include "compile/cuda/cuda_compiler.h"
#include "support/test.h"

#if HAVE_CUDA
// The first is preprocessed source, where HOST stands for a body that must go.
static const char *const prunings[][2] = {
    {"void launch(int n) { k<1><<<n, 1>>>(\"}\", '}', R\"x(})\")x\", 1'000); } int x;",
     "void launch(int n) HOST int x;"},
    {"namespace a { extern \"C\" { struct S { S(int v) : a{v}, b(v) { f(); } int get() const { return 1; } }; } }",
     "namespace a { extern \"C\" { struct S { S(int v) : a{v}, b(v) HOST int get() const HOST }; } }"},
    {"template void launch<4>(int); extern template struct S<4>;\ntemplate <> void launch<5>(int) { g(); }",
     " \ntemplate <> void launch<5>(int) HOST"},
    {"void f() {\n# 7 \"a.h\"\n g();\n}", "void f() HOST\n# 7 \"a.h\"\n\n"},
    {"__attribute__((global)) void unused() { a(); } __attribute__((global)) void used() { b(); } void *p = used; "
     "void f() { unused(); }",
     "__attribute__((global)) void unused() {} __attribute__((global)) void used() { b(); } void *p = used; void f() "
     "HOST"},
    {"__attribute__((host)) __attribute__((device)) int f() { return 1; }", NULL},
    {"constexpr int f() { return 1; } auto g() { return 2; } auto h = []() { return 3; };", NULL},
    {"template <int N = 2> struct S { void f() { g(); } }; template <class T> void launch(T) { h(); }", NULL},
    {"struct __attribute__((aligned(16))) { int a; } s; enum class E { A = f(1) }; int t[] = {g(), 2};", NULL},
    {"# 1 \"/usr/include/a.h\" 1 3 4\ninline int f() { return 1; }", NULL},
};

TEST_EACH(only_what_the_host_alone_needs_is_pruned, COUNT_OF(prunings)) {
  Bytes pruned = {0};
  const char *text = text_of(" %s", prunings[_i][0]);
  ck_assert_int_eq(cuda_prune(text, text + 1, &pruned), prunings[_i][1] != NULL);
  const char *expected = prunings[_i][prunings[_i][1] != NULL];
  while (strstr(expected, "HOST"))
    expected = replaced(expected, "HOST", "{ for (;;) asm volatile(\"mov.u32 tuner_pruned, 0;\"); }");
  ck_assert_str_eq(pruned.data + 1, expected);
  bytes_free(&pruned);
}
#endif

static void write_spec(const char *source, const char *keys) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  if (strstr(keys, "nvcc") && !exists(BUILT_CUDA_HOME "/bin/nvcc")) skip("the toolkit has no nvcc");
  write_text("src/k.cu", source);
  write_text("k.yaml", text_of("source: src/k.cu\nsizes: {n: 64}\nparams: {block: [32, 64]}\n%s\n"
                               "launch: {block: block, grid: 1}\nargs: [{name: y, type: int, count: n, role: out}]\n",
                               keys));
}

TEST(a_launcher_that_refuses_the_macros_does_not_break_the_kernel) {
  write_spec(
      "template <int B> __global__ void k(int *y) { static_assert(B == BLOCK, \"\"); *y = B; }\n"
      "template __global__ void k<512>(int *);\nvoid launch(int *y) { k<256><<<1, 256>>>(y); }\n",
      "compiler: nvcc\nkernel: k<{block}>\ndefines: {BLOCK: block}\noptions: [-Werror all-warnings]");
  run_ok("tuner check k.yaml --arch sm_90");
}

TEST(a_device_function_that_looks_like_the_hosts_keeps_its_body) {
  write_spec(
      "struct S { __device__ int get(); };\nint S::get() { return 0x1234567; }\n"
      "__global__ void k(int *y) { *y = S().get(); }\n",
      "compiler: nvcc");
  run_ok("XDG_CACHE_HOME=$PWD tuner check k.yaml --arch sm_90");
  run_ok("LC_ALL=C grep -rqP '\\x67\\x45\\x23\\x01' tuner");
}

TEST(nvccs_errors_name_the_users_files) {
  write_spec("#include \"helper.h\"\n__global__ void k(int *y) { *y = 1; }\nvoid launch() {}\n",
             "compiler: nvcc\noptions: [-Iinclude]");
  write_text("include/helper.h", "\n__device__ int f() { return absent; }\n");
  const char *message = run_expecting(2, "tuner check k.yaml --arch sm_90").err;
  assert_has(message, "include/helper.h(2): error");
  assert_lacks(message, "nvcc-");
}

static const char *const compilers[] = {"compiler: nvrtc", "compiler: nvcc"};

TEST_EACH(ptxas_errors_are_shown, COUNT_OF(compilers)) {
  write_spec(
      "__global__ void error_sum(int *y) { __shared__ int s[20000]; s[*y] = 1; __syncthreads(); *y = s[y[1]]; }\n",
      text_of("%s\nkernel: error_sum", compilers[_i]));
  const char *message = run_expecting(2, "tuner check k.yaml --arch sm_90").err;
  assert_has(message, "too much shared data");
  assert_lacks(message, "ptxas info");
}

TEST_EACH(kernels_that_launch_kernels_are_linked, COUNT_OF(compilers)) {
  write_spec("__global__ void child(int *y) { *y = 1; }\n__global__ void k(int *y) { child<<<1, 1>>>(y); }\n",
             text_of("%s\nkernel: k\noptions: [-rdc=true]", compilers[_i]));
  Result check = run("XDG_CACHE_HOME=$PWD tuner check k.yaml --arch sm_90");
  if (strstr(check.err, "has no lib")) skip("the toolkit has no linker");
  assert_has(check.out, "compiles for sm_90");
  // An ELF file of the type EXEC, where the compiler's was REL.
  run_ok("LC_ALL=C grep -rqaP '\\x7fELF[\\x00-\\xff]{12}\\x02\\x00' tuner");
  write_text("src/k.cu", "__device__ int elsewhere();\n__global__ void k(int *y) { *y = elsewhere(); }\n");
  assert_has(run_expecting(2, "tuner check k.yaml --arch sm_90").err, "elsewhere");
}

TEST(an_option_for_ptxas_reaches_it_and_a_level_for_the_host_gets_a_warning) {
  write_spec("__global__ void k(int *y) { *y = 1; }\n", "options: ['-Xptxas -O{block / 32}']");
  Result checked = run_ok("tuner check k.yaml --arch sm_90");
  assert_has(checked.out, "in 2 binaries");
  ck_assert_str_eq(checked.err, "");
  edit_file("k.yaml", "block / 32}", "block} -Xptxas --no-such");
  assert_has(run_expecting(2, "tuner check k.yaml --arch sm_90").err, "ptxas fatal");
  write_spec("__global__ void k(int *y) { *y = 1; }\n", "options: ['-O{block / 32}']");
  assert_has(run_ok("tuner check k.yaml --arch sm_90").err,
             "for host code, and changes no kernel; write -Xptxas -O{block / 32}");
}

// The compiler would fit the function to its one caller's constants.
TEST(a_kernel_with_a_call_gets_the_code_of_the_whole_file) {
  write_spec(
      "__device__ __noinline__ int f(int x, int n) { while (n--) x = x * x % 1234577; return x; }\n"
      "__global__ void k(int *y) { *y = f(*y, 1); }\n__global__ void other(int *y) { *y = f(*y, y[1]); }\n",
      "compiler: nvcc\nkernel: k");
  run_ok("XDG_CACHE_HOME=$PWD tuner check k.yaml --arch sm_90 && grep -rqF '$_Z5otherPi$' tuner");
}

TEST_EACH(an_architecture_in_the_options_that_the_toolkit_lacks_is_named_with_it, COUNT_OF(compilers)) {
  write_spec("__global__ void k(int *y) { *y = 1; }\n", text_of("%s\noptions: [-arch=sm_250a]", compilers[_i]));
  const char *message = run_expecting(1, "tuner check k.yaml --arch sm_90").err;
  assert_has(message, " of CUDA 1");
  assert_has(message, "cannot compile for sm_250a; point CUDA_HOME");
}

static const char *const nvcc_options[] = {"-arch=sm_90", "-gencode arch=compute_90,code=sm_90 -x cu -lineinfo",
                                           "-arch=sm_90 --use_fast_math -maxrregcount=32"};

// Taking this kernel's address, or leaving an option out of a phase, changes its code.
TEST_EACH(the_kernel_has_the_instructions_that_nvcc_gives_it, COUNT_OF(nvcc_options)) {
  write_spec(
      "__global__ void k(int *y) {\n  __shared__ float s[32];\n  float sum = 0;\n"
      "  for (int i = threadIdx.x; i < y[0]; i += 32) sum += expf(y[i]) / y[1];\n"
      "  for (int o = 16; o; o /= 2) sum += __shfl_down_sync(~0U, sum, o);\n"
      "  s[threadIdx.x / 32] = sum;\n  __syncthreads();\n  if (threadIdx.x < 32) y[2] = __shfl_xor_sync(~0U, "
      "s[threadIdx.x], 1);\n}\n"
      "void launch(int *y) { k<<<1, 32>>>(y); }\n",
      text_of("compiler: nvcc\noptions: ['%s']", nvcc_options[_i]));
  run_ok("XDG_CACHE_HOME=$PWD tuner check k.yaml --arch sm_90");
  size_t size = 0;
  const char *cached = read_file(run_ok("printf %%s tuner/*/*").out, &size);
  write_bytes("ours.cubin", cached + strlen(cached) + 1, size - strlen(cached) - 1);
  run_ok(BUILT_CUDA_HOME "/bin/nvcc -cubin %s src/k.cu -o theirs.cubin", nvcc_options[_i]);
  const char *code = run_ok("readelf -x .text._Z1kPi ours.cubin | grep 0x0").out;
  ck_assert(strcmp(code, run_ok("readelf -x .text._Z1kPi theirs.cubin | grep 0x0").out) == 0);
}
