// `sweep --data` and `--expect`.
#include "support/test.h"

static void write_floats(const char *path, int count, float factor) {
  float *values = KEEP(&test_arena, float, count);
  for (int k = 0; k < count; k++) values[k] = factor * (float)k;
  write_bytes(path, values, (size_t)count * sizeof *values);
}

TEST(results_on_given_data_are_measured_anew_for_other_data_and_leave_other_sizes_alone) {
  tune_scale();
  write_floats("a", 300, 1);
  write_floats("b", 300, 3);
  write_floats("c", 5000, 1);
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml --size n=300 --data in=a")), 2);
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml --size n=300 --data in=a")), 0);
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml --size n=300 --data in=b")), 2);
  // Of several sizes, those that the data fits.
  assert_lacks(run_ok(SWEEP "scale.yaml --size n=300 --size n=5000 --data in=c").out, "n=300");
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml")), 0);
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings WHERE current"), "3");
  run_ok("rm a b c && tuner check --stale scale.yaml --size n=300 --size n=5000");
  run_ok("tuner export -o all.yaml && tuner import all.yaml --db other.db");
  run_ok("tuner check --stale scale.yaml --size n=300 --db other.db");
  edit_file("scale.cl", "2 *", "3 *");
  run_expecting(1, "tuner check --stale scale.yaml --size n=300");
}

TEST(other_sizes_are_checked_on_the_specs_own_data_and_without_any_are_not_served) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "[1, 2]", "[1]");
  write_floats("in", 1024, 1);
  write_floats("out", 1024, 2);
  run_ok(SWEEP "scale.yaml --data in=in --expect out=out");
  ck_assert_str_eq(member(query("scale n=1500"), "match"), "\"nearest\"");
  edit_file("scale.yaml", ", init: random", "");
  assert_has(run_expecting(2, "tuner check scale.yaml").err, "scale.yaml:12:5: 'in' needs an init");
  run_ok("tuner check scale.yaml --data in=in");
  run_ok(SWEEP "scale.yaml --data in=in --expect out=out");
  ck_assert_str_eq(member(query("scale n=1500"), "match"), "\"default\"");
  run_ok("tuner check --stale scale.yaml");
}

TEST(given_data_replaces_a_file_that_is_missing_and_a_scalars_value) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.cl", "int n) {", "int n, float a) {");
  edit_file("scale.cl", "2 *", "a *");
  edit_file("scale.yaml", "init: random", "init: {file: 'x{n}'}");
  run_ok("printf '\\n  - {name: a, type: float, value: 2}\\n' >>scale.yaml");
  write_floats("in", 1024, 1);
  write_floats("out", 1024, -0.5F);
  assert_has(run_expecting(1, SWEEP "scale.yaml --data in=in --expect out=out").err,
             "no configuration passes on the data");
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings"), "0");
  assert_has(run_ok(SWEEP "scale.yaml --data in=in --expect out=out --data a=-0.5").out, "2 ok");
  ck_assert_str_eq(sql("SELECT json_extract(recipe, '$.args[3].value') FROM kernels"), "[\"2\"]");
}

TEST(the_specs_answer_is_not_held_against_other_inputs_and_its_files_still_count) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "role: out", "role: out, expect: {file: out}");
  edit_file("scale.yaml", "init: random", "init: {file: in}");
  write_floats("in", 1024, 1);
  write_floats("out", 1024, 2);
  write_floats("other", 1024, 7);
  assert_has(run_ok(SWEEP "scale.yaml --data in=other").out, "2 ok");
  run_ok("tuner check --stale scale.yaml");
  write_floats("out", 1024, 3);
  run_expecting(1, "tuner check --stale scale.yaml");
}

TEST(undoing_an_edit_serves_just_the_newest_data_of_a_size_again) {
  tune_scale();
  write_floats("a", 300, 1);
  write_floats("b", 300, 3);
  run_ok(SWEEP "scale.yaml --size n=300 --data in=a && " SWEEP "scale.yaml --size n=300 --data in=b");
  const char *const served = "SELECT id FROM tunings WHERE current ORDER BY id";
  ck_assert_str_eq(sql("%s", served), "1 3");
  edit_file("scale.cl", "2 *", "3 *");
  run_ok(SWEEP "scale.yaml");
  edit_file("scale.cl", "3 *", "2 *");
  run_ok(SWEEP "scale.yaml");
  ck_assert_str_eq(sql("%s", served), "1 3");
}

TEST(a_scalar_may_be_infinite_or_use_all_64_bits) {
  write_text("k.cl",
             "__kernel void k(__global int *y, float low, ushort narrow, ulong seed) {"
             " *y = low == -INFINITY && narrow == 0xff80 && seed == ~0UL; }");
  write_text("k.yaml",
             "source: k.cl\nlaunch: {grid: 1, block: 1}\nargs: [{name: y, type: int, count: 1, role: out}, "
             "{name: low, type: float, value: 0}, {name: narrow, type: bfloat16, value: 0}, {name: seed, type: uint64, "
             "value: 0}]");
  write_bytes("one", &(int){1}, sizeof(int));
  run_ok(SWEEP "k.yaml --data low=-inf --data narrow=-inf --data seed=18446744073709551615 --expect y=one");
  assert_has(run_expecting(2, SWEEP "k.yaml --data seed=-1").err, "'seed' takes a number of type uint64, not '-1'");
}

static const struct {
  const char *flags, *cause;
} mistakes[] = {
    {"--data in", "write an argument's data as x=x.npy, not 'in'"},
    {"--data inn=x", "scale has no argument 'inn'; did you mean 'in'?"},
    {"--data in=none", "No such file"},
    {"--data in=x", "holds 32 bytes of data, but 'in' has 4096 (count: n) at n=1024; say which sizes the data is for"},
    {"--data n=8", "'n' is worked out from the sizes"},
    {"--data out=x", "give its right answer as 'expect'"},
    {"--expect in=x", "only outputs are compared"},
};

TEST_EACH(data_that_does_not_fit_is_refused_by_its_cause, COUNT_OF(mistakes)) {
  use_data("scale.cl scale.yaml");
  write_floats("x", 8, 1);
  assert_has(run_expecting(2, "tuner sweep scale.yaml %s", mistakes[_i].flags).err, mistakes[_i].cause);
  ck_assert(!exists("tuning.db"));
}
