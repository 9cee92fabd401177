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
