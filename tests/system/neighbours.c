// Ranges of sizes, and what sizes learn from each other. The kernel's time is planted: each step that `knob` is
// away from the size's own best costs milliseconds, so no test hangs on a close timing.
#include "support/test.h"

static void write_spec(const char *sizes, const char *knobs, const char *distance) {
  write_text("planted.cl",
             "__kernel void planted(__global volatile int *out, int distance) {\n"
             "  for (int k = 0; k < 10000 + 3000000 * distance; k++) out[0] = k;\n"
             "  out[0] = 7;\n"
             "}\n");
  write_text("planted.yaml", text_of("source: planted.cl\n"
                                     "sizes: {n: %s}\n"
                                     "params: {knob: %s}\n"
                                     "launch: {block: 1, grid: 1, args: [out, \"%s\"]}\n"
                                     "args: [{name: out, type: int32, count: 1, role: out, expect: 7}]\n",
                                     sizes, knobs, distance));
}

static const char *winners(void) {
  return sql("SELECT json_extract(sizes, '$.n') AS n, json_extract(params, '$.knob') FROM winners ORDER BY n");
}

TEST(a_range_gets_points_where_its_winners_change) {
  write_spec("{from: 64, to: 4096}", "[0, 1]", "knob != (n > 1000)");
  run_ok(SWEEP "planted.yaml");
  // It starts from 64, 512 and 4096, and closes in on 1000 until its neighbours are under 1.5 times apart.
  ck_assert_str_eq(winners(), "64|0 512|0 832|0 1024|1 1408|1 4096|1");
  ck_assert_str_eq(member(query("planted n=900"), "params"), "{\"knob\":0}");
  ck_assert_str_eq(member(query("planted n=1100"), "params"), "{\"knob\":1}");
  Result again = run_ok(SWEEP "planted.yaml");
  ck_assert_int_eq(measured(again), 0);
  assert_has(again.out, "n=832 ");
  run_ok("tuner check --stale planted.yaml");
}
END_TEST

TEST(size_replaces_a_range) {
  write_spec("{from: 64, to: 4096}", "[0, 1]", "knob != (n > 1000)");
  run_ok(SWEEP "planted.yaml --size n=100 --size n=4000");
  ck_assert_str_eq(winners(), "100|0 4000|1");
}
END_TEST

TEST(a_range_that_cannot_be_covered_is_refused) {
  write_spec("{from: 0, to: 4096}", "[0, 1]", "knob");
  assert_has(run_expecting(2, "tuner check planted.yaml").err, "planted.yaml:2:12: a range of sizes starts at 1");
  edit_file("planted.yaml", "{from: 0, to: 4096}}", "{from: 1, to: 4096}}\ndefines: {N: n}");
  assert_has(run_expecting(2, "tuner check planted.yaml").err, "'n' never matches a neighbour");
}
END_TEST

TEST_EACH(earlier_results_are_a_warm_start, 2) {
  // One value of 150 is fast, and nothing around it says so.
  write_spec("100", "{from: 0, to: 149}", "knob != 103");
  edit_file("planted.cl", "3000000", "1000000");
  run_ok(SWEEP "planted.yaml --strategy exhaustive");
  if (_i == 0) edit_file("planted.yaml", "n: 100", "n: 300");
  if (_i == 1) edit_file("planted.cl", "k < 10000", "k < 10001");
  ck_assert_int_eq(measured(run_ok(SWEEP "planted.yaml --evals 10")), 10);
  ck_assert_str_eq(winners(), _i == 0 ? "100|103 300|103" : "100|103");
}
END_TEST

TEST(a_longer_search_continues_a_shorter_one) {
  write_spec("100", "{from: 0, to: 60000}", "knob < 0");
  ck_assert_int_eq(measured(run_ok(SWEEP "planted.yaml --evals 20")), 20);
  ck_assert_int_eq(measured(run_ok(SWEEP "planted.yaml --evals 20")), 0);
  ck_assert_int_eq(measured(run_ok(SWEEP "planted.yaml --evals 30")), 10);
}
END_TEST

TEST(a_raised_time_limit_retries_what_ran_into_it) {
  write_spec("100", "[0, 1]", "knob");
  edit_file("planted.cl", "  out[0] = 7;", "  while (distance) out[0] = 0;\n  out[0] = 7;");
  ck_assert_int_eq(measured(run_ok("tuner sweep planted.yaml --timeout 900ms")), 2);
  ck_assert_int_eq(measured(run_ok("tuner sweep planted.yaml --timeout 900ms")), 0);
  ck_assert_int_eq(measured(run_ok("tuner sweep planted.yaml --timeout 1s")), 1);
  ck_assert_str_eq(sql("SELECT limit_ns FROM measurements WHERE status = 'timeout'"), "1000000000");
}
END_TEST
