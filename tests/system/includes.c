// A binary is built from the headers that its hash names, and from no others.
#include "support/test.h"

// The kernel is right only with FACTOR 2.
static void write_project(const char *includes, const char *keys) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.cl", "__kernel", text_of("%s\n__kernel", includes));
  edit_file("scale.cl", "2 * in", "FACTOR * in");
  edit_file("scale.yaml", "init: random", "init: 1");
  edit_file("scale.yaml", "role: out", "role: out, expect: 2");
  edit_file("scale.yaml", "sizes:", text_of("%s\nsizes:", keys));
  run_ok("mkdir project && mv scale.* project");
}

TEST(an_edit_of_a_header_behind_a_comment_is_stale_and_compiled) {
  write_project("/* settings */ #include \"factor.h\"", "");
  write_text("project/factor.h", "#define FACTOR 2\n");
  run_ok(SWEEP "project");
  edit_file("project/factor.h", "2", "3");
  run_expecting(1, "tuner check --stale project");
  assert_has(run_expecting(1, SWEEP "project").out, "out[0] is 3, expected 2");
}

TEST(a_header_that_a_configuration_chooses_counts_for_that_one) {
  write_project("#include TABLE", "defines: {TABLE: {text: '\"../tables/{items}.def\"'}}");
  write_text("tables/1.def", "#define FACTOR 2\n");
  write_text("tables/2.def", "#define FACTOR 2\n");
  run_ok(SWEEP "project");
  edit_file("tables/2.def", "2", "3");
  run_ok(SWEEP "project");
  ck_assert_str_eq(sql("SELECT params FROM results WHERE status = 'wrong'"), "{\"items\":2}");
}

TEST(opencl_takes_no_header_from_the_working_folder) {
  write_project("#include \"factor.h\"", "options: [-Iinclude]");
  write_text("factor.h", "#define FACTOR 3\n");
  assert_has(run_expecting(2, "tuner check project").err, "'factor.h' file not found");
  write_text("project/include/factor.h", "#define FACTOR 2\n");
  run_ok("POCL_CACHE_DIR=pocl " SWEEP "project");
  ck_assert_str_eq(statuses_by("items"), "ok ok");
  ck_assert(!exists("project/pocl"));
}

TEST(a_pre_included_header_is_the_same_from_any_folder) {
  write_project("", "options: [-include factor.h]");
  write_text("project/factor.h", "#define FACTOR 2\n");
  run_ok(SWEEP "project && cd project && tuner check --stale scale.yaml");
  edit_file("project/factor.h", "2", "3");
  run_expecting(1, "tuner check --stale project");
}

TEST_EACH(cuda_takes_its_headers_from_the_project_alone, 2) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  write_text("project/k.cu", "#include <a.h>\n__global__ void k(float *y) { *y = A + B; }\n");
  write_text("project/include/a.h", "#define A 1\n");
  write_text("project/b.h", "#define B 1\n");
  write_text(
      "project/k.yaml",
      text_of(
          "source: k.cu\n%s, -include b.h]\nsizes: {n: [1]}\nparams: {block: [1]}\nlaunch: {block: block, grid: 1}\n"
          "args: [{name: y, type: float, count: n, role: out}]\n",
          _i ? "compiler: nvcc\noptions: [--system-include=include" : "options: [-Iinclude"));
  run_ok("mkdir include && echo '#error the working folder' | tee a.h b.h include/a.h");
  run_ok("tuner check project/k.yaml");
}
