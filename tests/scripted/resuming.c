// What the next sweep keeps, and what it does again. A script that would crash them shows which are left alone.
#include <signal.h>
#include <unistd.h>

#include "scripted/scripted.h"

#define SLOPE "time: 100000 - 1000 * knob\n"

static int stored(void) { return (int)strtol(sql("SELECT count(*) FROM results"), NULL, 10); }

TEST_EACH(a_signal_keeps_all_that_was_measured, 2) {
  int number = _i ? SIGTERM : SIGINT;
  use_script("{from: 0, to: 29}", text_of(SLOPE "signal: knob == 12 ? %d : 0", number));
  sweep_expecting(128 + number, "");
  ck_assert_int_eq(stored(), 12);
  ck_assert_str_eq(winners(), "");
  write_text("script", SLOPE "fault: knob < 12");
  ck_assert_int_eq(measured(sweep("")), 18);
  ck_assert_str_eq(winners(), "100|29");
  ck_assert_str_eq(knobs_where("status != 'ok'"), "");
}
END_TEST

TEST(a_kill_loses_only_the_last_moments) {
  // Each takes at least 40 ms.
  use_script("{from: 0, to: 29}", text_of("time: 10000000 + 500000 * knob\nsignal: knob == 25 ? %d : 0", SIGKILL));
  sweep_expecting(128 + SIGKILL, "");
  int kept = stored();
  ck_assert_int_ge(kept, 15);
  write_text("script", "time: 10000000 + 500000 * knob");
  ck_assert_int_eq(measured(sweep("")), 30 - kept);
  ck_assert_str_eq(winners(), "100|0");
}
END_TEST

TEST(finals_that_were_interrupted_are_held_by_the_next_sweep) {
  use_script("[0, 1, 2]", text_of(SLOPE "signal: visit == 3 ? %d : 0", SIGINT));
  sweep_expecting(128 + SIGINT, "");
  ck_assert_str_eq(answer_at(100), "miss");
  write_text("script", SLOPE);
  sweep("");
  ck_assert_str_eq(answer_at(100), "exact 2");
}
END_TEST

TEST(a_finished_sweep_runs_nothing_again_unless_it_is_fresh) {
  use_script("[0, 1, 2]", SLOPE);
  sweep("");
  write_text("script", "time: 100000 + 1000 * knob");
  ck_assert_int_eq(measured(sweep("")), 0);
  ck_assert_str_eq(winners(), "100|2");
  ck_assert_int_eq(measured(sweep("--fresh")), 3);
  ck_assert_str_eq(winners(), "100|0");
}
END_TEST

TEST(values_come_and_go_without_the_others_being_measured_again) {
  use_script("[0, 1, 2]", SLOPE);
  sweep("");
  edit_file("scripted.yaml", "[0, 1, 2]", "[0, 1, 2, 3]");
  ck_assert_int_eq(measured(sweep("")), 1);
  ck_assert_str_eq(answer_at(100), "exact 3");
  edit_file("scripted.yaml", "[0, 1, 2, 3]", "[0, 1]");
  ck_assert_int_eq(measured(sweep("")), 0);
  ck_assert_str_eq(answer_at(100), "exact 1");
  ck_assert_str_eq(knobs_where("true"), "0 1");
}
END_TEST

TEST(a_higher_limit_retries_only_what_ran_into_the_old_one) {
  use_script("[0, 1, 2, 3]",
             "time: knob == 1 ? 3000000000 : 10000\nfault: knob == 2\n"
             "compile_time: KNOB == 3 ? 30000000000 : 0");
  add_to_spec("defines: {KNOB: knob}");
  sweep("--timeout 2s --compile-timeout 20s");
  ck_assert_str_eq(statuses_by("knob"), "ok timeout crashed compile_failed");
  ck_assert_int_eq(measured(sweep("--timeout 2s --compile-timeout 20s")), 0);
  ck_assert_int_eq(measured(sweep("--timeout 4s --compile-timeout 20s")), 1);
  ck_assert_int_eq(measured(sweep("--timeout 4s --compile-timeout 40s")), 1);
  ck_assert_str_eq(statuses_by("knob"), "ok ok crashed ok");
}
END_TEST

TEST(the_compile_timeout_can_give_tuners_own_kernels_more_time_but_not_less) {
  use_script("[0, 1]", "own_compile_time: 200000000000");
  // Other tests have left those kernels in the shared cache.
  setenv("XDG_CACHE_HOME", must(getenv("HOME")), true);
  assert_has(sweep_expecting(1, "--compile-timeout 1s").err, "did not finish in 120 s (--compile-timeout)");
  ck_assert_int_eq(measured(sweep("--compile-timeout 10m")), 2);
}
END_TEST

TEST(a_disturbed_stretch_is_measured_again_in_the_same_sweep) {
  // The best seems the worst of twelve while another process runs, so it would not reach the finals.
  use_script("{from: 0, to: 11}",
             "time: knob != 5 ? 100000000 : visit ? 50000000 : 200000000\nbusy: knob == 5 && !visit && n == 100");
  assert_has(sweep("--counters none").err, "again, as the GPU was throttled or busy");
  ck_assert_str_eq(winners(), "100|5");
  ck_assert_str_eq(knobs_where("conditions LIKE '%busy%'"), "");
}
END_TEST

TEST(what_stayed_disturbed_is_measured_again_by_the_next_sweep) {
  use_script("[0, 1]", "time: 100000 + 1000 * knob");
  write_text("busy", "");
  assert_has(sweep("").out, "Another process was using the GPU");
  unlink("busy");
  write_text("script", SLOPE);
  ck_assert_int_eq(measured(sweep("")), 2);
  ck_assert_str_eq(winners(), "100|1");
  ck_assert_int_eq(measured(sweep("")), 0);
}
END_TEST

TEST_EACH(another_default_keeps_the_verdicts_only_if_it_agrees_with_the_old_best, 2) {
  use_script("[0, 1, 2, 3]", text_of(SLOPE "wrong: %d && knob %% 2", _i));
  edit_file("scripted.yaml", ", expect: iota", "");
  add_to_spec("default: {knob: 0}");
  sweep("");
  ck_assert_str_eq(winners(), _i ? "100|2" : "100|3");
  edit_file("scripted.yaml", "default: {knob: 0}", "default: {knob: 1}");
  ck_assert_int_eq(measured(sweep("")), _i ? 4 : 0);
  ck_assert_str_eq(statuses_by("knob"), _i ? "wrong ok wrong ok" : "ok ok ok ok");
}
END_TEST

TEST(a_resumed_model_has_learnt_from_what_is_stored) {
  use_script("{from: 0, to: 9999}", "time: 10000 + 100 * max(knob - 6543, 6543 - knob)");
  sweep("--evals 30 --strategy random");
  sweep("--evals 34 --strategy model --seed 2");
  ck_assert_str_eq(sql("SELECT count(*) > 1 FROM results WHERE id > 30 AND median_ns < 60000"), "1");
}
END_TEST
