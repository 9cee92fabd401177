// `tuner export --format header`, compiled and run as an application would.
#include <stdio.h>

#include "client/fixture.h"
#undef fail  // Check's, which tuner has a macro of its own for
#include "formats/export_header.h"

static void write_header(json_t *catalog) {
  Error error;
  FILE *out = must(fopen("tuned.h", "w"));
  ck_assert(header_write(catalog, NULL, out, &error));
  fclose(out);
  json_decref(catalog);
}

static void compile(const char *compiler, const char *program) {
  write_text("main.c", program);
  run_ok("%s -Wall -Wextra -Wpedantic -Werror " SANITIZERS " -I%s/tuner/include main.c -x none %s/libtuner.a -ldl",
         compiler, source_folder, build_folder);
}

// Prints which instantiation answers each size, from the default table or else the embedded one.
static const char dispatcher[] =
    "#include <stdio.h>\n#include \"k.cu\"\n#include \"tuned.h\"\n#include \"tuned.h\"\n"
    "int main() {\n"
    "  tuner *table = tuner_open(NULL, 0);\n"
    "  if (!table) table = tuned_saxpy_open();\n"
    "  tuner_kernel *kernel = tuned_saxpy_find(table, \"A\");\n"
    "  for (int64_t n = 4096; n <= 1 << 20; n <<= 8) {\n"
    "    tuner_config c = tuner_config();\n"
    "    tuner_query(kernel, &n, 1, &c);\n"
    "#define X(v, s, ...) if (tuner_variant(kernel, &c, -1) == v) printf(\"%d:%u \", __VA_ARGS__(), c.block.x);\n"
    "    TUNED_SAXPY_KERNELS(X)\n"
    "  }\n"
    "  tuner_close(table);\n"
    "}\n";

static json_t *best_code(json_t *catalog, size_t tuning) {
  json_t *pick = pick_of(json_array_get(json_object_get(json_array_get(catalog, 0), "tunings"), tuning), "best");
  return json_object_get(json_array_get(json_object_get(pick, "steps"), 0), "code");
}

TEST(templates_are_dispatched_and_a_variant_that_is_lacking_falls_back) {
  write_text("k.cu", "template <int N> int saxpy() { return N; }\n");
  write_header(saxpy_catalog());
  compile("c++ -x c++ -std=c++11", dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, "2:128 4:1024 ");
  json_t *newer = saxpy_catalog();
  for (size_t k = 0; k < 2; k++) json_object_set_new(best_code(newer, k), "kernel", json_string("saxpy<8>"));
  publish(newer);
  ck_assert_str_eq(run_ok("./a.out").out, "1:512 1:256 ");
}

TEST(a_variant_with_other_macros_or_options_is_not_taken_for_the_programs_own) {
  write_text("k.cu", "#ifndef M\n#define M 1\n#endif\ntemplate <int N> int saxpy() { return N * M; }\n");
  json_t *catalog = saxpy_catalog();
  json_array_append_new(json_object_get(best_code(catalog, 0), "defines"), json_string("M=100"));
  json_array_append_new(json_object_get(best_code(catalog, 1), "options"), json_string("-DM=7"));
  write_header(catalog);
  compile("c++ -x c++ -std=c++11", dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, "1:512 1:256 ");
  compile("c++ -x c++ -std=c++11 -DTUNED_SAXPY_SOURCE='\"k.cu\"'", dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, "200:128 1:256 ");
}

TEST(names_stay_text) {
  static const char name[] = "a\"b*/\\\n#error ?\?/ \xc3\xa9";
  json_t *catalog = saxpy_catalog();
  json_array_remove(catalog, 1);
  json_object_set_new(json_array_get(catalog, 0), "name", json_string(name));
  json_object_set_new(json_array_get(catalog, 0), "device", json_string("*/ #error\n/*"));
  json_object_set_new(best_code(catalog, 0), "kernel", json_string("k)\n#error"));
  write_header(catalog);
  const char *prefix = text_of("tuned_%s", c_identifier(&test_arena, name, false));
  compile("cc -std=c99",
          text_of("#include \"tuned.h\"\nint main(void) {\n  tuner *t = %s_open();\n"
                  "  int found = %s_find(t, \"*/ #error\\n/*\") != NULL;\n  tuner_close(t);\n  return !found;\n}\n",
                  prefix, prefix));
  run_ok("./a.out");
}

TEST(names_that_would_clash_are_refused) {
  json_t *catalog = saxpy_catalog();
  Error error;
  json_object_set_new(json_array_get(catalog, 1), "name", json_string("Saxpy"));
  ck_assert(!header_write(catalog, NULL, stdout, &error));
  assert_has(error.text, "would both be tuned_saxpy");
  json_decref(catalog);
}

TEST(nvcc_compiles_the_dispatch_example) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  json_t *catalog = saxpy_catalog();
  json_object_set_new(json_array_get(catalog, 0), "name", json_string("suite/saxpy"));
  write_header(catalog);
  run_ok("mv tuned.h tuned_saxpy.h && " BUILT_CUDA_HOME
         "/bin/nvcc -ptx -Werror all-warnings -I. -I%s/tuner/include %s/examples/saxpy_dispatch.cu -o out.ptx",
         source_folder, source_folder);
  for (int items = 1; items <= 4; items *= 2) assert_has(read_file("out.ptx", NULL), text_of("saxpyILi%dE", items));
}

TEST(a_real_sweep_serves_the_opencl_example_and_exports_a_header) {
  const char *example =
      text_of("%s/examples/saxpy-opencl %s/kernels/opencl/saxpy.cl 5001", build_folder, source_folder);
  // PoCL leaks a little whenever it compiles.
  example = text_of("ASAN_OPTIONS=detect_leaks=0 %s", example);
  assert_has(run_ok("%s", example).out, "n=5001: miss");
  run_ok(SWEEP "--device opencl --size n=4096 --evals 3 %s/configs/opencl/saxpy.yaml", source_folder);
  const char *out = run_ok("%s", example).out;
  assert_has(out, "result correct");
  assert_has(out, "n=5001: nearest");
  ck_assert_str_ne(sql("SELECT json_extract(steps, '$[0].code.defines[0]') FROM picks WHERE role = 'best'"), "");
  run_ok("tuner export --format header -o small.h && tuner export --format header+binaries -o tuned.h");
  ck_assert_uint_gt(strlen(read_file("tuned.h", NULL)), strlen(read_file("small.h", NULL)));
  compile("cc -std=c99",
          "#include \"tuned.h\"\nint main(void) {\n  tuner *t = tuned_suite_saxpy_open();\n  int opened = t != NULL;\n "
          " tuner_close(t);\n  return !opened;\n}\n");
  run_ok("./a.out");
}
