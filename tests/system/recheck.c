// What is stored stays served while it is measured again, and no longer than it holds.
#include <signal.h>

#include "support/turns.h"

static const char *served(const char *sizes) {
  return member(json_object_get(query(text_of("turns %s", sizes)), "params"), "knob");
}

// A hanging configuration keeps the sweep from its finals.
static void interrupt_once(const char *condition) {
  Process sweep = start(SWEEP "turns.yaml");
  wait_until(strcmp(sql("%s", condition), "1") == 0);
  kill(sweep.pid, SIGINT);
  expect_status(128 + SIGINT, finish(sweep), __FILE__, __LINE__);
}

static void tune_turns(const char *knobs, const char *options) {
  write_turns(".", text_of("sizes: {n: 10}\nparams: {knob: %s}\ndefault: {knob: 5}", knobs), "knob == 9 ? 99 : knob");
  edit_file("turns.cl", "  out[0] = delay <", "  while (delay == 99) out[0] = 0;\n  out[0] = delay <");
  run_ok(SWEEP "turns.yaml %s", options);
}

TEST(recheck_redoes_the_verdicts_of_an_older_check_at_every_size) {
  tune_turns("[5, 0, -1]", "--size n=10 --size n=500");
  age_results();
  assert_has(run_ok("tuner check --stale turns.yaml").out, "older check");
  ck_assert_int_eq(measured(run_ok(SWEEP "turns.yaml")), 6);
  ck_assert_str_eq(sql("SELECT count(check_version) FROM measurements WHERE listed"), "6");
  assert_lacks(run_ok("tuner check --stale turns.yaml --size n=10 --size n=500").out, "older check");
  ck_assert_int_eq(measured(run_ok(SWEEP "turns.yaml")), 0);
}

TEST(recheck_has_a_fresh_budget_and_starts_with_the_winner) {
  tune_turns("[5, 4, 3, 0]", "");
  age_results();
  ck_assert_int_eq(measured(run_ok(SWEEP "turns.yaml --budget 1ms")), 2);
  ck_assert_str_eq(served("n=10"), "0");
  ck_assert_str_eq(sql("SELECT count(*), tried FROM results, tunings"), "2|2");
  age_results();
  sql("UPDATE tunings SET search_ns = 9000e9");
  ck_assert_int_eq(measured(run_ok(SWEEP "turns.yaml --budget 1h")), 4);
}

TEST(recheck_that_is_interrupted_keeps_the_old_winner) {
  tune_turns("[5, 0]", "");
  age_results();
  edit_file("turns.yaml", "[5, 0]", "[5, 0, 9]");
  interrupt_once("SELECT count(check_version) = 2 FROM measurements");
  ck_assert_str_eq(served("n=10"), "0");
}

TEST(recheck_that_finds_the_old_winner_wrong_drops_it_at_once) {
  tune_turns("[5, -1]", "");
  age_results();
  sql("UPDATE measurements SET status = 'ok', median_ns = 1 WHERE status = 'wrong';"
      "UPDATE picks SET key = m.key, result = json_set(result, '$.params', json(m.params), '$.key', m.key) "
      "FROM measurements m WHERE m.median_ns = 1 AND role = 'best'");
  ck_assert_str_eq(served("n=10"), "-1");
  edit_file("turns.yaml", "[5, -1]", "[5, -1, 9]");
  interrupt_once("SELECT count(check_version) = 2 FROM measurements");
  ck_assert_str_eq(served("n=10"), "5");
}

static const struct {
  const char *constraint, *served;
} additions[] = {{"knob < 20", "0"}, {"knob < n", "0"}, {"knob > 0", "5"}, {"knob * n > 0", "5"}};

TEST_EACH(recheck_after_an_added_constraint_keeps_the_winners_that_it_allows, COUNT_OF(additions)) {
  tune_turns("[5, 0]", "--size n=10 --size n=500");
  edit_file("turns.yaml", "[5, 0]}", text_of("[5, 0, 4, 9]}\nconstraints: [%s]", additions[_i].constraint));
  interrupt_once("SELECT count(*) = 5 FROM measurements");
  ck_assert_str_eq(served("n=10"), additions[_i].served);
  ck_assert_str_eq(served("n=500"), additions[_i].served);
}

TEST(recheck_takes_a_removed_constraint_on_sizes_for_a_change) {
  write_turns(".", "sizes: {n: 10}\nparams: {knob: [0]}\nconstraints: [n > 1, n < 99]", "knob");
  run_ok(SWEEP "turns.yaml");
  edit_file("turns.yaml", "n > 1, ", "");
  assert_has(run_expecting(1, "tuner check --stale turns.yaml").out, "the allowed sizes have changed");
}
