// Where a budget's time goes, on a clock that only the script moves.
#include <stdlib.h>

#include "scripted/scripted.h"

static double seconds_spent(void) { return strtod(sql("SELECT sum(search_ns) / 1e9 FROM tunings"), NULL); }

// The first size needs more than its third of the budget, and less than the others leave.
TEST_EACH(effort_goes_back_to_a_size_that_was_cut_short, 3) {
  static const char *const options[] = {"--budget 150s", "--budget 150s --fresh", ""};
  use_script("{from: 0, to: 39}", "compile_time: N == 100 ? 4e9 : 1e6");
  set_sizes("[100, 200, 300]");
  add_to_spec(text_of("defines: {KNOB: knob, N: n}\n%s", _i == 2 ? "budget: 150s" : ""));
  Result result = sweep(options[_i]);
  ck_assert_int_eq(measured(result), 120);
  assert_lacks(result.out, "cut short");
  ck_assert_double_gt(seconds_spent(), 60);
}

TEST(effort_that_goes_back_stays_within_the_budget) {
  use_script("{from: 0, to: 199}", "compile_time: N == 100 ? 4e9 : 1e6");
  set_sizes("[100, 200, 300]");
  add_to_spec("defines: {KNOB: knob, N: n}\nbudget: 150s");
  assert_has(sweep("--strategy exhaustive").out, "of 200 configurations");
  ck_assert_double_eq_tol(seconds_spent(), 145, 10);
  ck_assert_int_eq(measured(sweep("--strategy exhaustive")), 0);
}

// The default compiles at once, or is not compiled at all. In order, the search would never get far.
TEST_EACH(effort_leaves_a_corner_when_compiles_prove_slow, 3) {
  use_script("{from: 0, to: 1499}", "compile_time: KNOB ? 2e9 : 1e6");
  add_to_spec("defines: {KNOB: knob}");
  if (_i == 1) sweep("--evals 1");
  assert_has(sweep(_i == 2 ? "" : "--budget 40s").out, "cut short");
  ck_assert_str_ne(knobs_where("json_extract(params, '$.knob') > 100"), "");
  ck_assert_double_lt(seconds_spent(), 70);
}
