// A search that is cut short says so, and no part of a budget is lost.
#include "support/turns.h"

#define SHORTFALL "it tried 2 of 5 configurations"

TEST(effort_that_was_cut_short_is_told_everywhere) {
  write_turns(".", "params: {knob: [0, 1, 2, 3, 4]}\ndefault: {knob: 0}", "knob");
  const char *const texts[] = {run_ok(SWEEP "turns.yaml --evals 2").out, run_ok("tuner show turns").out,
                               run_ok("tuner show --json").out, run_ok("tuner report -o -").out,
                               run_ok("tuner check --stale turns.yaml").out};
  for (int k = 0; k < COUNT_OF(texts); k++) {
    assert_has(texts[k], SHORTFALL);
    assert_has(texts[k], "--budget");
    assert_lacks(texts[k], "really beats");
  }
  assert_has(texts[2], "\"cut_short\": true");
  assert_has(run_ok("tuner show").out, "cut short");
  assert_has(run_ok("tuner export -o out.yaml && cat out.yaml").out, "tried: 2");
  assert_has(run_ok("tuner import out.yaml --db away.db && tuner show turns --db away.db").out, SHORTFALL);

  assert_has(run_ok(SWEEP "turns.yaml").out, "nothing really beats it");
  assert_lacks(run_ok("tuner show; tuner show turns; tuner check --stale turns.yaml").out, "cut short");
  assert_lacks(run_ok("tuner export").out, "tried");
}

TEST_EACH(effort_is_told_when_a_budget_ends_it, 2) {
  const char *sweep = _i ? SWEEP "turns.yaml" : SWEEP "turns.yaml --budget 1ms";
  write_turns(".", text_of("params: {knob: [1, 2, 3]}\ndefault: {knob: 0}\n%s", _i ? "budget: 1ms" : ""), "knob");
  assert_has(run_ok("%s", sweep).out, "it tried 1 of 4 configurations");
  const char *before = sql("SELECT search_ns FROM tunings");
  assert_has(run_ok("%s", sweep).out, "it tried 1 of 4 configurations");
  ck_assert_str_eq(sql("SELECT search_ns FROM tunings"), before);
  assert_lacks(run_ok(SWEEP "turns.yaml --budget 1h").out, "cut short");
}

// The first size's share is used up before it begins, and the others need none of theirs.
TEST_EACH(effort_that_later_sizes_leave_goes_back_to_the_first, 2) {
  write_turns(".",
              text_of("sizes: {n: [1, 2, 3]}\nparams: {knob: [0, 1, 2]}\nconstraints: [n == 1 || knob == 0]\n%s",
                      _i ? "budget: 3h" : ""),
              "knob");
  run_ok(SWEEP "turns.yaml --evals 1");
  sql("UPDATE tunings SET search_ns = 4000e9 WHERE tried");
  Result sweep = run_ok(SWEEP "turns.yaml %s", _i ? "" : "--budget 3h");
  ck_assert_int_eq(measured(sweep), 2);
  assert_lacks(sweep.out, "cut short");
  assert_lacks(strstr(sweep.out, "turns n=1") + 1, "turns n=1");
}

TEST(effort_is_stored_as_spent_and_the_same_budget_again_does_nothing) {
  write_turns(".", "params: {knob: {from: 0, to: 60000}}", "knob < 0");
  run_ok(SWEEP "turns.yaml --evals 1");
  sql("UPDATE tunings SET search_ns = 3599e9");
  run_ok(SWEEP "turns.yaml --budget 1h");
  ck_assert_str_eq(sql("SELECT budget_ns, search_ns != budget_ns FROM tunings"), "3600000000000|1");
  sql("UPDATE tunings SET search_ns = 3590e9");
  ck_assert_int_eq(measured(run_ok(SWEEP "turns.yaml --budget 1h")), 0);
}
