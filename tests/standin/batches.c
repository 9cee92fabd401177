// Variants that one run of NVRTC compiles together must each be what they would be alone.
#include <stdlib.h>

#include "standin/standin.h"

// Each of the twelve variants is right only with its own value.
static void sweep_variants(const char *source, const char *keys) {
  use_standin();
  write_text("k.cu", source);
  write_text("k.yaml",
             text_of("source: k.cu\n%s\nsizes: {n: 1}\nexact: [n]\nparams: {v: {from: 1, to: 12}}\n"
                     "launch: {block: 1, grid: 1}\nargs:\n  - {name: y, type: int, count: n, role: out, expect: 7}\n"
                     "  - {name: v, type: int, value: v}\n",
                     keys));
  run_ok(SWEEP "k.yaml -j 1 --counters none --strategy exhaustive");
}

// Binaries of one batch have one image. Those of earlier tests lie in the cache too.
static int binaries_with(const char *text) {
  return (int)strtol(run("grep -rlF '%s' \"$XDG_CACHE_HOME/tuner\" | wc -l", text).out, NULL, 10);
}

TEST(variants_of_a_template_share_a_parse) {
  sweep_variants("template <int V> __global__ void shared_parse(int *y, int v) { *y = 7 + v - V; }\n",
                 "kernel: shared_parse<{v}>");
  ck_assert_str_eq(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|12");
  ck_assert_int_gt(binaries_with("shared_parseILi5E"), 1);
}

TEST(variants_that_differ_in_macros_keep_their_own) {
  sweep_variants(
      "#ifndef TWICE\n#define TWICE (2 * V)\n#endif\n#if V % 2\n#define ODD\n#endif\n"
      "__device__ int parity() {\n#ifdef ODD\n  return 1;\n#else\n  return 0;\n#endif\n}\n"
      "extern \"C\" __global__ void own_macros(int *y, int v) { *y = 7 + 2 * v - TWICE + v % 2 - parity(); }\n",
      "kernel: own_macros\ndefines: {V: v}");
  ck_assert_str_eq(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|12");
  ck_assert_int_gt(binaries_with("own_macros_variant1"), 1);
}

// In a namespace, the call would reach this min and not CUDA's.
TEST(a_source_that_overloads_cudas_functions_is_compiled_alone) {
  sweep_variants(
      "struct Any { __device__ Any(int) {} };\n__device__ int min(Any, Any) { return 0; }\n"
      "extern \"C\" __global__ void overloads(int *y, int v) { *y = min(v - V + 7, 9); }\n",
      "kernel: overloads\ndefines: {V: v}");
  ck_assert_str_eq(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|12");
  ck_assert_int_eq(binaries_with("overloads_variant"), 0);
}

TEST(a_variant_that_does_not_compile_takes_no_other_with_it_and_all_such_are_one_cause) {
  sweep_variants(
      "template <int V> __global__ void k(int *y, int v) {\n  __shared__ int s[V % 5 ? 1 : 20000 + V];\n"
      "  s[v - V] = 7;\n  *y = ((volatile int *)s)[0];\n}\n",
      "kernel: k<{v}>");
  ck_assert_str_eq(sql("SELECT json_extract(params, '$.v') AS v FROM results WHERE status != 'ok' ORDER BY v"), "5 10");
  assert_has(run_ok("tuner show k").out, "2 compile_failed");
  ck_assert_str_eq(run_ok("tuner show k | grep -c 'Entry function'").out, "1\n");
}

TEST(a_template_still_finds_an_overload_that_follows_it) {
  sweep_variants(
      "template <class T> __device__ int pick(T) { return 0; }\n"
      "template <class T> __device__ int use(T t) { return pick(t); }\n__device__ int pick(float4) { return 7; }\n"
      "__global__ void k(int *y, int v) { *y = use(float4{}) + v - V; }\n",
      "defines: {V: v}");
  ck_assert_str_eq(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|12");
}
