// Candidates that crash, hang or go wrong become rows, and the sweep goes on.
#include "support/test.h"

TEST(each_fault_gets_its_status_and_is_not_tried_again) {
  use_data("faults.cl faults.yaml");
  Result sweep = run_ok(SWEEP "faults.yaml");
  ck_assert_str_eq(statuses_by("mode"),
                   "ok crashed compile_failed wrong wrong out_of_bounds wrong out_of_bounds out_of_bounds wrong wrong "
                   "wrong unlaunchable");
  assert_has(message_of("mode", 1), "Segmentation fault");
  assert_has(message_of("mode", 3), "this variant does not compile");
  assert_has(message_of("mode", 4), "out[0] was never written, expected 3");
  assert_has(message_of("mode", 5), "out[999] was never written, expected 3");
  assert_has(message_of("mode", 6), "out[1000] was written (1), but the buffer has 1000 elements");
  assert_has(message_of("mode", 7), "out[500] is nan, expected 3");
  assert_has(message_of("mode", 8), "out[-1] was written");
  assert_has(message_of("mode", 9), "in[1000] was written");
  assert_has(message_of("mode", 10), "in[3] is 7, expected 1.5: an input must come back unchanged");
  assert_has(message_of("mode", 11), "out[5] is 3.0");
  assert_has(message_of("mode", 12), "out[5] is inf, expected 3");
  assert_has(message_of("mode", 13), "1048576");
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE status != 'ok' AND time_ms IS NOT NULL"), "0");
  ck_assert_str_eq(sql("SELECT params, speedup FROM winners"), "{\"mode\":0}|NULL");
  assert_has(sweep.out, "6 wrong");
  assert_has(sweep.out, "checked against the first configuration only");
  ck_assert_int_eq(measured(sweep), 13);
  ck_assert_int_eq(measured(run_ok(SWEEP "faults.yaml")), 0);
}

TEST(a_hang_is_blamed_on_its_own_configuration) {
  use_faults("[0, 2, 14]");
  run_ok("tuner sweep --timeout 3s faults.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok timeout ok");
  assert_has(message_of("mode", 2), "did not finish in 3.00 s");
}

// A chain of macros that doubles forty times. In #if it takes time but no memory.
static const char *macro_bomb(void) {
  const char *text = "#define M0 0\n";
  for (int k = 1; k <= 40; k++) text = text_of("%s#define M%d M%d + M%d\n", text, k, k - 1, k - 1);
  return text_of("%s#if M40\n#endif", text);
}

static void plant_in_compiler(const char *text) {
  use_faults("[0, 3, 14]");
  edit_file("faults.cl", "#error this variant does not compile", text);
}

TEST(a_compiler_crash_is_one_failed_row) {
  plant_in_compiler("#pragma clang __debug crash");
  run_ok(SWEEP "faults.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok compile_failed ok");
  assert_has(message_of("mode", 3), "compiler");
  assert_has(message_of("mode", 3), "signal");
}

TEST(a_compiler_hang_is_one_failed_row) {
  plant_in_compiler(macro_bomb());
  // The sound binaries are cached first, so that the short limit falls on the bomb alone.
  edit_file("faults.yaml", "[0, 3, 14]", "[0]");
  run_ok(SWEEP "faults.yaml");
  edit_file("faults.yaml", "[0]", "[0, 3, 14]");
  run_ok(SWEEP "faults.yaml --compile-timeout 1s");
  ck_assert_str_eq(statuses_by("mode"), "ok compile_failed ok");
  assert_has(message_of("mode", 3), "--compile-timeout");
}

TEST(a_default_that_crashes_leaves_nothing_to_check_against) {
  use_data("faults.cl faults.yaml");
  edit_file("faults.yaml", "launch:", "default: {mode: 1}\nlaunch:");
  assert_has(run_expecting(1, SWEEP "faults.yaml").err, "the default (mode=1) is crashed");
  ck_assert_str_eq(json_text_at(query("faults n=1000"), "match"), "miss");
}

TEST(no_valid_configuration_fails_the_job) {
  use_faults("[4, 7]");
  edit_file("faults.yaml", "role: out", "role: out, expect: 3");
  assert_has(run_expecting(1, SWEEP "faults.yaml").out, "No configuration is valid");
  ck_assert_str_eq(statuses_by("mode"), "wrong wrong");
  ck_assert_str_eq(json_text_at(query("faults n=1000"), "match"), "miss");
}

TEST(a_size_too_large_for_the_device_is_skipped) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "[1024]", "[1 << 30, 1024]");
  edit_file("scale.yaml", "count: n, role", "count: \"n > 1 << 20 ? n << 12 : n\", role");
  Result sweep = run_ok(SWEEP "scale.yaml");
  assert_has(sweep.err, "n=1073741824 is skipped");
  assert_has(sweep.err, "memory");
  ck_assert_str_eq(sql("SELECT sizes FROM winners"), "{\"n\":1024}");
}
