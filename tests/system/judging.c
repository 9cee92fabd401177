// Outputs that are hard to judge, and checks that cannot tell.
#include "support/test.h"

static const char *write_spec(const char *kernel, const char *modes, const char *output, const char *input_type) {
  use_data("judging.cl");
  write_text("judge.yaml", text_of("source: judging.cl\nkernel: %s\nparams: {mode: %s}\ndefault: {mode: 0}\n"
                                   "launch: {grid: 256, block: 1}\nargs:\n"
                                   "  - {name: y, count: 256, %s}\n"
                                   "  - {name: x, type: %s, count: 256, init: random}\n"
                                   "  - {name: mode, type: int32, value: mode}\n",
                                   kernel, modes, output, input_type));
  return "judge.yaml";
}

static const char *swept(const char *spec) { return run_ok(SWEEP "%s", spec).out; }

static const struct {
  const char *kernel, *modes, *output, *statuses;
} cases[] = {
    {"beside_a_sentinel", "[0, 1]", "type: float, role: out", "ok wrong"},
    {"beside_a_sentinel", "[0, 1]", "type: float, role: out, tolerance: {abs: 0.011}", "ok ok"},
    {"small_step", "[0, 1, 2, 3]", "type: float, role: inout, init: random", "ok wrong wrong ok"},
    {"cancelling", "[0, 1, 2]", "type: float, role: out", "ok ok wrong"},
    {"jumpy", "[0, 1]", "type: float, role: out", "ok wrong"},
    {"erratic", "[0, 1]", "type: float, role: out, expect: 0.2", "ok wrong"},
    {"close_values", "[0, 1]", "type: float, role: out", "ok wrong"},
    {"all_bytes", "[0, 1, 2]", "type: uint8, role: out, tolerance: {abs: 1}", "ok ok wrong"},
    {"like_the_poison", "[0, 1]", "type: uint8, role: out", "ok wrong"},
    {"three_lanes", "[0, 1, 2, 3]", "type: float3, role: out", "ok ok ok wrong"},
};

TEST_EACH(right_results_pass_and_others_fail_with_no_doubt, COUNT_OF(cases)) {
  assert_lacks(swept(write_spec(cases[_i].kernel, cases[_i].modes, cases[_i].output, "float")), "weak");
  ck_assert_str_eq(statuses_by("mode"), cases[_i].statuses);
}

TEST_EACH(rounding_that_no_nudge_reaches_passes, 2) {
  swept(_i ? write_spec("ramp", "[0, 1]", "type: float, role: out", "float")
           : write_spec("piecewise", "[0, 1]", "type: float, role: inout, init: {random: [1100, 2000]}", "float"));
  ck_assert_str_eq(statuses_by("mode"), "ok ok");
}

TEST(an_output_that_needs_no_work_is_named_beside_one_that_does) {
  write_spec("beside_a_sentinel", "[0]", "type: float, role: out", "float");
  edit_file("judge.yaml", "count: 256, init: random}", "count: 256, init: random, role: inout}");
  assert_has(swept("judge.yaml"), "The check is weak here: 'x' would pass as it was before the run");
}

// Inputs of 0.3 are the only ones that it survives.
TEST(a_fault_on_nudged_inputs_is_nobodys_verdict) {
  write_spec("beside_a_sentinel", "[0, 1]", "type: float, role: out", "float");
  edit_file("judge.yaml", "count: 256, init: random}", "count: 256, init: 0.3}");
  edit_file("judging.cl", "  y[I] = I == 5 ? FLT_MAX : x[I] *", "  y[x[I] == 0.3f ? I : 1L << 40] = x[I] *");
  swept("judge.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok wrong");
}

TEST(a_small_step_that_is_not_made_says_why_it_fails) {
  swept(write_spec("small_step", "[0, 1]", "type: float, role: inout, init: random", "float"));
  assert_has(message_of("mode", 1), "an inout is judged by how much it changes");
}

TEST(with_an_expected_file_a_configurations_own_rounding_is_measured) {
  float zeros[256] = {[5] = -1e9F};
  write_bytes("zeros.raw", zeros, sizeof zeros);
  write_spec("cancelling", "[0, 1, 2]", "type: float, role: out, expect: {file: zeros.raw}", "float");
  edit_file("judging.cl", "I % 2 || k < 256", "k < 256");
  assert_lacks(swept("judge.yaml"), "weak here: the outputs");
  ck_assert_str_eq(statuses_by("mode"), "ok ok wrong");
}

TEST(where_rounding_cannot_be_measured_the_result_says_so) {
  swept(write_spec("quantised", "[0, 1, 2]", "type: float, role: out", "int32"));
  ck_assert_str_eq(statuses_by("mode"), "ok ok wrong");
  assert_has(sql("SELECT check_message FROM measurements WHERE params = '{\"mode\":1}'"), "judged beside the others");
}

TEST(what_an_earlier_kernel_left_does_not_pass) {
  write_spec("leftovers", "[0, 1, 2, 3]", "type: float, role: out", "float");
  // Which of several threads get dirty is the driver's choice.
  run_ok("POCL_MAX_PTHREAD_COUNT=1 " SWEEP "judge.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok wrong wrong wrong");
}

TEST(where_zeros_would_pass_the_default_stays) {
  const char *summary = swept(write_spec("zeros", "[0, 1]", "type: float, role: out, tolerance: {abs: 1e-3}", "float"));
  assert_has(summary, "The check is weak here: the outputs are within the tolerance or their rounding of zero");
  assert_has(run_ok("tuner show judge").out, "The check is weak here");
  assert_lacks(text_of("%s%s", summary, run_ok("tuner show judge").out), "really beats");
  ck_assert_str_eq(sql("SELECT params FROM winners"), "{\"mode\":0}");
}

TEST(results_that_are_mostly_lost_in_the_tolerance_are_told_of) {
  assert_has(swept(write_spec("zeros", "[0]", "type: float, role: out, tolerance: {abs: 9e-7}", "float")),
             "of the results in 'y' are lost in the tolerance");
}

TEST_EACH(where_idleness_would_pass_only_what_passed_at_another_size_wins, 2) {
  write_spec("sometimes_idle", "[0, 1, 2]", "type: float, role: inout, init: random", "float");
  write_text("judge.yaml", text_of("%s  - {name: work, type: int32, value: work}\nsizes: {work: %s}\nexact: work\n",
                                   read_file("judge.yaml", NULL), _i ? "[0, 1]" : "0"));
  assert_has(swept("judge.yaml"), "the default changes nothing that is compared");
  ck_assert_str_eq(sql("SELECT params FROM winners WHERE sizes = '{\"work\":0}'"),
                   _i ? "{\"mode\":1}" : "{\"mode\":0}");
}
