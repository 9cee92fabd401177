// `tuner check`, and the mistakes that stop a sweep before it stores anything.
#include "support/test.h"

TEST(check_counts_and_stores_nothing) {
  use_data("faults.cl faults.yaml");
  assert_has(run_ok("tuner check faults.yaml").out, "13 configurations in 13 binaries, at 1 size");
  use_data("sums.cl tree_sum.yaml");
  assert_has(run_ok("tuner check tree_sum.yaml").out, "8 configurations in 1 binary, at 1 size");
  ck_assert(!exists("tuning.db"));
}

static const struct {
  const char *from, *to, *message;
} mistakes[] = {
    {"scale.cl", "absent.cl", "scale.yaml:1:9: "},
    {"sizes:", "kernel: scael\nsizes:", "has no kernel 'scael'"},
    {"  - {name: n, type: int32, value: n}", "", "scale takes 3 arguments, but the spec passes 2"},
    {"type: int32", "type: int64", "is a 32-bit integer, but the spec passes 'n', a 64-bit integer"},
    {"type: int32", "type: float", "is a 32-bit integer, but the spec passes 'n', a 32-bit float"},
    {"type: int32", "type: float", "scale.yaml:13:"},
    {"in, type: float", "in, type: double", "is a pointer to a 32-bit float, but the spec passes 'in'"},
    {"count: n, init: random", "value: 1", "argument 2 of scale is a pointer"},
    {"16 * items)", "16)", "scale.yaml:5:10: nothing uses the parameter 'items'"},
    {"16 * items)", "16)\ndefines: {ITEMS: items}", "the macro ITEMS is nowhere in the source"},
    {"16 * items)", "2 - items)", "scale.yaml:9:9: "},
    {"value: n", "value: n << 30", "scale.yaml:13:"},
    {"count: n, role", "count: -n, role", "scale.yaml:11:"},
    {"[1024]", "[-1]", "scale.yaml:11:"},
    {"sizes:", "constraints: items > 2\nsizes:", "scale.yaml:2:14: no configuration passes"},
    {"sizes:", "constraints: items > 1\nsizes:", "the default does not pass 'items > 1'"},
    {"init: random", "init: {file: absent.npy}", "absent.npy: No such file"},
    {"init: random", "init: {random: [2, 1]}", "scale.yaml:12:"},
    {"init: random", "init: 1e39", "scale.yaml:12:"},
    {"init: random", "init: 1 / (n - 1024)", "division by zero"},
    {"random}", "random}\n  - {name: c, type: float, count: 2, init: {copy: in}}", "'c' and 'in' differ in count"},
    {"role: out", "role: out, expect: 1e39", "scale.yaml:11:"},
};

TEST_EACH(a_mistake_stops_check_and_sweep_alike, COUNT_OF(mistakes)) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", mistakes[_i].from, mistakes[_i].to);
  assert_has(run_expecting(2, SWEEP "scale.yaml").err, mistakes[_i].message);
  assert_has(run_expecting(2, "tuner check scale.yaml").err, mistakes[_i].message);
  assert_has(run_ok("tuner show").err, "no results yet");
}

TEST(a_source_that_no_longer_compiles_changes_nothing_stored) {
  use_data("scale.cl scale.yaml");
  run_ok(SWEEP "scale.yaml");
  const char *before = run_ok("tuner export").out;
  edit_file("scale.cl", "in[i]", "undeclared[i]");
  Result sweep = run_expecting(2, SWEEP "scale.yaml");
  assert_has(sweep.err, "scale.cl:2:");
  assert_has(sweep.err, "undeclared");
  ck_assert_str_eq(run_ok("tuner export").out, before);
}

TEST(two_specs_cannot_share_a_name_but_one_may_be_given_twice) {
  use_data("scale.cl scale.yaml");
  ck_assert_str_eq(run_ok("tuner check scale.yaml . $PWD/scale.yaml").out, run_ok("tuner check scale.yaml").out);
  assert_has(run_expecting(2, "cp scale.yaml scale.yml && tuner check .").err, "are both named 'scale'");
}

TEST(a_missing_driver_is_named) {
  use_data("scale.cl scale.yaml");
  assert_has(run_expecting(1, "mkdir none && OCL_ICD_VENDORS=$PWD/none " SWEEP "scale.yaml").err, "pocl-opencl-icd");
  ck_assert(!exists("tuning.db"));
}

static void use_cuda_spec(void) {
  if (!HAVE_CUDA) skip("no CUDA Toolkit");
  use_data("application.cu application.yaml");
}

TEST(nvrtc_needs_no_gpu) {
  use_cuda_spec();
  Result check = run_ok("tuner check application.yaml --arch sm_80");
  assert_has(check.out, "6 configurations in 2 binaries");
  assert_has(check.out, "compiles for sm_80");
}

TEST(host_code_needs_nvcc_and_the_error_says_so) {
  use_cuda_spec();
  edit_file("application.yaml", "WITH_HOST: 0", "WITH_HOST: 1");
  assert_has(run_expecting(2, "tuner check application.yaml --arch sm_90").err, "compiler: nvcc");
  edit_file("application.yaml", "sizes:", "compiler: nvcc\nsizes:");
  assert_has(run_ok("tuner check application.yaml --arch sm_90").out, "compiles for sm_90");
}

static const char *const cuda_mistakes[][3] = {
    {"<float,", "<double,", "a pointer to a 64-bit float"},
    {"      - {name: count, type: int32, value: n}", "", "24 bytes"},
    {"dsp::scale", "scale", "scale"},
    {"name: gain", "name: gian", "gian"},
};

TEST_EACH(a_cuda_spec_is_checked_against_its_kernel, COUNT_OF(cuda_mistakes)) {
  use_cuda_spec();
  edit_file("application.yaml", cuda_mistakes[_i][0], cuda_mistakes[_i][1]);
  assert_has(run_expecting(2, "tuner check application.yaml --arch sm_90").err, cuda_mistakes[_i][2]);
}

TEST(the_bundled_opencl_specs_are_found_by_name_and_are_right) {
  run_ok(SWEEP "suite/saxpy suite/reduce --device opencl:0 --size n=1000 --evals 1");
  ck_assert_str_eq(sql("SELECT DISTINCT kernel, status, any_size FROM results ORDER BY 1"),
                   "suite/reduce|ok|1 suite/saxpy|ok|1");
  assert_has(run_expecting(2, "tuner check suite/absent").err, "neither a file nor a bundled spec");
}

static const char *const cuda_spec_folders[] = {"configs", "tests/gpu/data", "tests/gpu/real", "tests/bench/race",
                                                "tests/client/data"};

TEST_EACH(every_cuda_spec_compiles_without_a_gpu, COUNT_OF(cuda_spec_folders)) {
  if (!HAVE_CUDA) skip("no CUDA Toolkit");
  const char *folder = text_of("%s/%s", source_folder, cuda_spec_folders[_i]);
  write_text("checked", run_ok("tuner check --arch sm_90 '%s'", folder).out);
  ck_assert_str_eq(run_ok("grep -c 'compiles for sm_90' checked").out, run_ok("ls '%s'/*.yaml | wc -l", folder).out);
}
