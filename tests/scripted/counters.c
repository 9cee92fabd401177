// The finalists' run for the hardware counters is checked like any other.
#include "scripted/scripted.h"

static const struct {
  const char *rule, *status;
} mishaps[] = {{"wrong", "unstable"}, {"overrun", "out_of_bounds"}, {"fault", "crashed"}, {"hang", "timeout"}};

TEST_EACH(a_finalist_that_fails_while_it_is_counted_loses, COUNT_OF(mishaps)) {
  use_script("[0, 1, 2]", text_of("time: 10000 + 1000 * knob\n%s: knob == 0 && counted", mishaps[_i].rule));
  assert_lacks(sweep("").err, "no hardware counters");
  ck_assert_str_eq(statuses_by("knob"), text_of("%s ok ok", mishaps[_i].status));
  ck_assert_str_eq(winners(), "100|1");
  ck_assert_str_eq(knobs_where("achieved_occupancy IS NOT NULL"), "1 2");
}

TEST(counters_that_are_denied_cost_nobody_the_win) {
  use_script("[0, 1]", "time: 10000 + 1000 * knob\nno_counters: 1");
  assert_has(sweep("").err, "no hardware counters");
  ck_assert_str_eq(winners(), "100|0");
}

#define TWO_SPECS "cp scripted.yaml second.yaml && " SWEEP "scripted.yaml second.yaml"

TEST_EACH(a_winner_that_fails_when_it_is_counted_after_another_spec_is_replaced, COUNT_OF(mishaps)) {
  use_script("[0, 1, 2]", text_of("time: 10000 + 1000 * knob\n%s: knob == 0 && counted", mishaps[_i].rule));
  set_sizes("[100, 200]");
  run_ok(TWO_SPECS);
  ck_assert_str_eq(sql("SELECT status, count(*), count(achieved_occupancy) FROM results GROUP BY 1 ORDER BY 2"),
                   text_of("%s|4|0 ok|8|8", mishaps[_i].status));
  ck_assert_str_eq(winners(), "100|1 100|1 200|1 200|1");
}

TEST(counters_that_an_interruption_left_unread_are_read_by_the_next_sweep) {
  use_script("[0, 1]", "time: 10000 + 1000 * knob\nsignal: counted ? 2 : 0");
  run(TWO_SPECS);
  ck_assert_str_eq(winners(), "100|0 100|0");
  write_text("script", "time: 10000 + 1000 * knob");
  run_ok(TWO_SPECS);
  ck_assert_str_eq(knobs_where("achieved_occupancy"), "0 0 1 1");
}
