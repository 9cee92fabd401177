// How much a sweep tries, with a budget and without.
#include <stdlib.h>

#include "scripted/scripted.h"

static int tried_at(int n) {
  return (int)strtol(sql("SELECT count(*) FROM results WHERE sizes = '{\"n\":%d}'", n), NULL, 10);
}

TEST(the_shortest_budget_still_has_finals_for_the_default) {
  use_script("{from: 0, to: 99}", "time: 10000000");
  add_to_spec("default: {knob: 50}");
  sweep("--budget 1ms");
  ck_assert_str_eq(knobs_where("true"), "50");
  ck_assert_str_eq(knobs_where("finalist AND samples >= 8"), "50");
  ck_assert_str_eq(answer_at(100), "exact 50");
}
END_TEST

TEST(a_longer_budget_goes_on_where_a_shorter_one_stopped) {
  use_script("{from: 0, to: 999}", "time: 1000000\ncompile_time: 1e9");
  add_to_spec("defines: {KNOB: knob}");
  // Two compilers.
  int first = measured(sweep("--budget 20s"));
  ck_assert_msg(first >= 30 && first <= 40, "it measured %d", first);
  ck_assert_int_eq(measured(sweep("--budget 20s")), 0);
  int more = measured(sweep("--budget 30s"));
  ck_assert_msg(more >= 10 && more <= 25, "it measured %d more", more);
  ck_assert_int_eq(tried_at(100), first + more);
}
END_TEST

TEST_EACH(sizes_share_a_budget_and_the_option_overrules_the_specs, 2) {
  use_script("{from: 0, to: 999}", "time: 1000000\ncompile_time: 1e9");
  set_sizes("[100, 200]");
  add_to_spec(text_of("defines: {KNOB: knob, N: n}\nbudget: %s", _i ? "1h" : "20s"));
  sweep(_i ? "--budget 20s" : "");
  for (int n = 100; n <= 200; n += 100)
    ck_assert_msg(tried_at(n) >= 8 && tried_at(n) <= 22, "it tried %d at %d", tried_at(n), n);
}
END_TEST

TEST(a_small_space_is_tried_in_full_however_long_that_takes) {
  use_script("{from: 0, to: 59}", "compile_time: 15e9");
  add_to_spec("defines: {KNOB: knob}");
  ck_assert_int_eq(measured(sweep("")), 60);
}
END_TEST

TEST(a_large_and_slow_space_gets_a_minute_unasked) {
  use_script("{from: 0, to: 1999}", "compile_time: 4e9");
  add_to_spec("defines: {KNOB: knob}");
  Result result = sweep("");
  assert_has(result.err, "so each size gets 60.0 s");
  ck_assert_msg(measured(result) >= 20 && measured(result) <= 32, "it measured %d", measured(result));
}
END_TEST
