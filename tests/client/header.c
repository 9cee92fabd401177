// `tuner export --format header`, compiled and run as an application would.
#include <stdio.h>

#include "client/fixture.h"
#undef fail  // Check's, which tuner has a macro of its own for
#include "formats/export_header.h"

static void write_header(json_t *catalog) {
  Error error;
  FILE *out = must(fopen("tuned.h", "w"));
  ck_assert(header_export(NULL, catalog_kernels(&test_arena, catalog), out, &error));
  fclose(out);
  json_decref(catalog);
}

#define WITH_SOURCE "-DTUNED_SAXPY_SOURCE='\"k.cu\"'"

// Returns the compiler's messages.
static const char *compile(const char *compiler, const char *program) {
  write_text("main.c", program);
  return run_ok("%s -Wall -Wextra -Wpedantic -Werror " SANITIZERS
                " -I%s/tuner/include main.c -x none %s/libtuner.a -ldl",
                compiler, source_folder, build_folder)
      .err;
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
  json_t *tunings = json_object_get(json_array_get(catalog, 0), "tunings");
  json_t *pick = json_object_get(json_object_get(json_array_get(tunings, tuning), "picks"), "best");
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
  // No spec is known, as after an import, so nothing says that including the source again would work.
  assert_has(compile("c++ -x c++ -std=c++11 " WITH_SOURCE, dispatcher), "could not read the source");
  ck_assert_str_eq(run_ok("./a.out").out, "1:512 1:256 ");
  compile("c++ -x c++ -std=c++11 -DTUNED_SAXPY_UNCHECKED " WITH_SOURCE, dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, "200:128 1:256 ");
}

// The default has ITEMS=1 and blocks of 256. The winners have 2 and 128, and 4 and 1024.
static void write_header_with_macros(const char *kernel, const char *options) {
  const char *spec = replaced(saxpy_spec, "kernel: saxpy<{items}>", text_of("defines: {ITEMS: items}\n%s", options));
  json_t *catalog = json_array();
  json_t *entry = catalog_add_kernel(catalog, "A", spec);
  json_t *picks[] = {catalog_add_pick(entry, "{'n': 4096}", "default", "{'block': 256, 'items': 1}", kernel),
                     catalog_add_pick(entry, "{'n': 4096}", "best", "{'block': 128, 'items': 2}", kernel),
                     catalog_add_pick(entry, "{'n': 1048576}", "best", "{'block': 1024, 'items': 4}", kernel)};
  for (int k = 0; k < COUNT_OF(picks); k++) {
    json_t *code = json_object_get(json_array_get(json_object_get(picks[k], "steps"), 0), "code");
    json_array_append_new(json_object_get(code, "defines"), json_sprintf("ITEMS=%d", 1 << k));
    if (strstr(options, "-DREAL=int"))
      json_array_append_new(json_object_get(code, "options"), json_string("-DREAL=int"));
  }
  write_text("k.yaml", spec);
  json_object_set_new(entry, "spec_path", json_string("k.yaml"));
  write_header(catalog);
}

#define FALLBACK "#ifndef ITEMS\n#define ITEMS 1\n#endif\n"
#define INCLUDE "#include \"cfg.h\"\n"
#define RETURNING(value) "int saxpy() { return " value "; }\n"
#define ONCE "#pragma once\n"
#define ITEMS_OF(parameter) "int f(" parameter ") { return ITEMS; }\n"
#define CALLER "template <class T> int g(T v) { return f(v); }\n"
#define TUNED "2:128 4:1024 "
#define UNTUNED "1:256 1:256 "

// Each kernel returns the number of items that it would work on.
static const struct {
  const char *source, *header, *message;
} inclusions[] = {
    {INCLUDE RETURNING("items"), "#pragma once\n" FALLBACK "constexpr int items = ITEMS;\n", "cfg.h is read only once"},
    {INCLUDE RETURNING("ITEMS * 0 + items()"),
     "#if !defined(CFG)\n#define CFG\n" FALLBACK
     "#define TWICE (2 * ITEMS)\nint items() { return TWICE / 2; }\n#endif\n",
     "depends on ITEMS"},
    {FALLBACK INCLUDE RETURNING("V"), "#pragma once\n#if ITEMS > 1\n#define V ITEMS\n#else\n#define V 1\n#endif\n",
     "cfg.h"},
    {FALLBACK INCLUDE RETURNING("items"), "#pragma once\n#include \"body.inc\"\n", "body.inc is read only once"},
    {FALLBACK "#ifndef ONCE\n#define ONCE\nconst int items = ITEMS;\n#endif\n" RETURNING("items"), "", "k.cu is read"},
    {"#pragma once\n" FALLBACK RETURNING("ITEMS"), "", "k.cu is read only once"},
    // In a namespace, these would give 0 or the default's 1.
    {FALLBACK "#include <stdlib.h>\nint abs(char) { return 0; }\n" RETURNING("abs(ITEMS)"), "",
     "'abs' would hide CUDA's"},
    {FALLBACK "#include <stdlib.h>\n#define NONE(f) int f(char) { return 0; }\nNONE(abs)\n" RETURNING("abs(ITEMS)"), "",
     "'abs' would hide CUDA's"},
    {FALLBACK INCLUDE "int f(char) { return 0; }\n" RETURNING("f(ITEMS)"), ONCE "int f(int n) { return n; }\n",
     "'f' would hide a header's"},
    {FALLBACK INCLUDE "using lib::f;\n" RETURNING("f(ITEMS)"),
     ONCE "int f(int n) { return n; }\nnamespace lib { int f(char) { return 0; } }\n", "'f' would hide a header's"},
    {FALLBACK INCLUDE "namespace lib { int g() { return f(ITEMS); } }\n" RETURNING("lib::g()"),
     ONCE "int f(int) { return 0; }\nnamespace lib { int f(int n) { return n; } }\n", "'lib' would hide"},
    {FALLBACK "#include <utility>\nusing namespace std;\nint move(char) { return 0; }\n" RETURNING("move(ITEMS)"), "",
     "may hide a function of std"},
    {FALLBACK ITEMS_OF("") RETURNING("::f()"), "", "a leading ::"},
    {FALLBACK INCLUDE RETURNING("f()") ITEMS_OF(""), ONCE "int f();\n", "'f' is used before"},
    {FALLBACK INCLUDE "extern const int n = ITEMS;\n" RETURNING("f()"),
     ONCE "extern const int n;\nint f() { return n; }\n", "'n' is used by a header"},
    {FALLBACK INCLUDE ITEMS_OF("V") RETURNING("g(V())"), ONCE "struct V {};\n" CALLER, "'f' is used by a header"},
    {FALLBACK INCLUDE CALLER "template <class T> " ITEMS_OF("T") RETURNING("(g)(V())"), ONCE "struct V {};\n",
     "'f' is used before"},
    {FALLBACK INCLUDE "int operator-(V) { return ITEMS; }\n" RETURNING("g(V())"),
     ONCE "struct V {};\ntemplate <class T> int g(T v) { return -v; }\n", "'operator' may be called"},
    {FALLBACK INCLUDE "#if ITEMS == 1\ntypedef int number;\n#else\ntypedef long number;\n#endif\n" ITEMS_OF("number")
         RETURNING("f(V())"),
     ONCE "struct V { operator int() { return 0; } };\n", "'f' may be called"},
    // And this would be ambiguous.
    {FALLBACK INCLUDE ITEMS_OF("V") RETURNING("f(V())"), ONCE "typedef struct {} V;\n", "'f' may be called"},
    // The rest work.
    {FALLBACK INCLUDE "int f();\n" RETURNING("f()") ITEMS_OF(""), ONCE "int saxpy();\nint f();\n", NULL},
    {FALLBACK "#include <stdlib.h>\nusing namespace std;\nstruct S { int max() { return ITEMS; } };\nint operator-(S "
              "s) { return s.max(); }\n"
              "int f(char) { return 0; }\nint f(int n) { return ::abs(n); }\n" RETURNING("f(-S())"),
     "", NULL},
    {INCLUDE RETURNING("twice(HALF) /* ITEMS */"),
     "#pragma once\n" FALLBACK "#define HALF (ITEMS / 2.0)\n#if ITEMS > 8\n#error too many\n#endif\n"
     "// Not ITEMS.\ninline int twice(double x) { return int(2 * x); }\n",
     NULL},
    {FALLBACK "#include \"body.inc\"\n" RETURNING("items"), "", NULL},
    {FALLBACK
     "#if ITEMS == 2\n#define PAIR\n#endif\n#ifdef PAIR\n" RETURNING("2") "#else\n" RETURNING("ITEMS") "#endif\n",
     "", NULL},
};

TEST_EACH(a_variant_is_served_only_where_including_the_source_again_gives_its_code, COUNT_OF(inclusions)) {
  write_text("k.cu", inclusions[_i].source);
  write_text("cfg.h", inclusions[_i].header);
  write_text("body.inc", "const int items = ITEMS;\n");
  write_header_with_macros("saxpy", "");
  const char *messages = compile("c++ -x c++ -std=c++11 " WITH_SOURCE, dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, inclusions[_i].message ? UNTUNED : TUNED);
  if (inclusions[_i].message) assert_has(messages, inclusions[_i].message);
  if (!inclusions[_i].message) ck_assert_str_eq(messages, "");
}

TEST(a_macro_in_the_kernels_name_or_in_a_pre_included_header_leaves_its_variants_out) {
  write_text("k.cu", FALLBACK "template <int N> " RETURNING("N"));
  write_header_with_macros("saxpy<ITEMS>", "");
  assert_has(compile("c++ -x c++ " WITH_SOURCE, dispatcher), "the kernel's name depends on ITEMS");
  ck_assert_str_eq(run_ok("./a.out").out, UNTUNED);
  write_text("k.cu", RETURNING("items"));
  write_text("first.h", FALLBACK "const int items = ITEMS;\n");
  write_header_with_macros("saxpy", "options: [-include first.h]");
  assert_has(compile("c++ -x c++ -include first.h " WITH_SOURCE, dispatcher), "first.h is read only once");
  ck_assert_str_eq(run_ok("./a.out").out, UNTUNED);
}

static const struct {
  const char *flags, *source, *served;
} programs[] = {
    {"-DREAL=int -DITEMS=3", FALLBACK RETURNING("ITEMS"), ""},
    {"-DREAL=int -DITEMS=3 " WITH_SOURCE, FALLBACK RETURNING("ITEMS"), TUNED},
    {"-DREAL=int", "#ifndef ITEMS\n#define ITEMS 8\n#endif\n" RETURNING("ITEMS"), ""},
    {"-DREAL=int", "#if ITEMS\n" RETURNING("1") "#else\n" RETURNING("0") "#endif\n", ""},
    {"-DREAL=long " WITH_SOURCE, FALLBACK RETURNING("ITEMS"), ""},
    {"-DREAL=int '-DITEMS=(4 / sizeof(int))'", RETURNING("ITEMS"), UNTUNED},
};

TEST_EACH(the_programs_own_kernel_is_served_only_with_the_defaults_macros, COUNT_OF(programs)) {
  write_text("k.cu", programs[_i].source);
  write_header_with_macros("saxpy", "options: [-DREAL=int]");
  const char *messages = compile(text_of("c++ -x c++ -std=c++11 %s", programs[_i].flags), dispatcher);
  ck_assert_str_eq(run_ok("./a.out").out, programs[_i].served);
  assert_part(messages, "the default was tuned with", strcmp(programs[_i].served, UNTUNED) != 0, __FILE__, __LINE__);
}

TEST(nvcc_takes_a_header_with_checks_and_omissions) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  write_text("cfg.h", "#pragma once\n" FALLBACK "constexpr int items = ITEMS;\n");
  write_text("k.cu", INCLUDE "__global__ void saxpy(int *y) { *y = items; }\n");
  write_text("main.cu", "#include \"k.cu\"\n#include \"tuned.h\"\n");
  write_header_with_macros("saxpy", "options: [-DREAL=int]");
  Result built =
      run_ok(BUILT_CUDA_HOME "/bin/nvcc -c -Werror all-warnings -DREAL=int " WITH_SOURCE " -I%s/tuner/include main.cu",
             source_folder);
  assert_has(built.err, "cfg.h is read only once");
}

TEST(no_variant_calls_the_sources_overload_in_place_of_cudas) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  write_text("k.cu", FALLBACK
             "#ifdef __CUDACC__\n#define HELPER __device__\n#else\n#define HELPER\n#endif\nHELPER float max(float, "
             "int) { return 0; }\n"
             "__global__ void saxpy(float *y) { *y = max(y[1], 2.5f) * ITEMS; }\n");
  write_text("main.cu", "#include \"k.cu\"\n#include \"tuned.h\"\n");
  write_header_with_macros("saxpy", "");
  Result built = run_ok(BUILT_CUDA_HOME "/bin/nvcc -ptx " WITH_SOURCE " -I%s/tuner/include main.cu", source_folder);
  ck_assert_str_eq(run_ok("grep -c max.f32 main.ptx").out, run_ok("grep -c '[.]entry' main.ptx").out);
  assert_has(built.err, "'max' would hide CUDA's function");
  // Host code cannot change a kernel, and what it hides from one does not compile.
  write_text("k.cu", FALLBACK
             "int max(int, int, int) { return 0; }\nint most() { return max(1, 2, 3); }\n__global__ void saxpy(int *y) "
             "{ *y = ITEMS; }\n");
  write_header_with_macros("saxpy", "");
  run_ok(BUILT_CUDA_HOME "/bin/nvcc -ptx " WITH_SOURCE " -I%s/tuner/include main.cu", source_folder);
  ck_assert_str_eq(run_ok("grep -c '[.]entry' main.ptx").out, "3\n");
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
  ck_assert(!header_export(NULL, catalog_kernels(&test_arena, catalog), stdout, &error));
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
