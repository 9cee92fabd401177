// What sizes learn from each other.
#include "scripted/scripted.h"

TEST(each_size_tries_the_others_best_first) {
  // Both searches start from the same random points, so the first size must have gone beyond those.
  use_script("{from: 0, to: 9999}", "time: 10000 + 100 * max(knob - 6543, 6543 - knob)");
  set_sizes("[100, 200]");
  sweep("--evals 30");
  const char *first = "SELECT params FROM results WHERE sizes = '{\"n\":100}' ORDER BY median_ns, id LIMIT 3";
  const char *second = "SELECT params FROM results WHERE sizes = '{\"n\":200}' ORDER BY id LIMIT 5";
  ck_assert_str_eq(sql("SELECT count(*) FROM (%s) WHERE params IN (%s)", first, second), "3");
}
END_TEST

TEST(an_earlier_size_tries_what_a_later_one_found) {
  // The first size is so slow that its share of the budget covers a few.
  use_script("{from: 0, to: 99}", "time: (n == 100 ? 15000000 : 10000) * (knob == 77 ? 1 : 2)");
  set_sizes("[100, 200]");
  sweep("--budget 8s --strategy exhaustive");
  ck_assert_str_eq(knobs_where("sizes = '{\"n\":100}' AND knob BETWEEN 60 AND 99"), "77");
  ck_assert_str_eq(winners(), "100|77 200|77");
}
END_TEST

TEST(a_new_size_measures_what_was_served_there_however_short_the_budget) {
  use_script("{from: 0, to: 99}", "time: knob == 77 ? 10000 : 20000");
  sweep("");
  sweep("--size n=150 --budget 1ms");
  ck_assert_str_eq(winners(), "100|77 150|77");
}
END_TEST

TEST_EACH(a_range_is_split_only_where_the_winners_differ_by_enough, 2) {
  use_script("[0, 1]", text_of("time: knob == (n > 1000) ? 100000 : %d", _i ? 105000 : 103000));
  set_sizes("{from: 64, to: 4096}");
  sweep("");
  ck_assert_str_eq(winners(), _i ? "64|0 512|0 832|0 1024|1 1408|1 4096|1" : "64|0 512|0 4096|1");
}
END_TEST

TEST(the_model_starts_from_the_ranking_at_another_size) {
  // Eight are fast, with no pattern. The first size has time for all, and its seventh is the second's best.
  use_script("{from: 0, to: 299}",
             "time: (knob % 37 != 5 ? 20000 : n == 200 && knob == 227 ? 5000 : 10000 + knob) * (n == 100 ? 1 : 900)");
  set_sizes("[100, 200]");
  sweep("--budget 5s");
  ck_assert_str_eq(sql("SELECT count(*) < 60 FROM results GROUP BY sizes"), "0 1");
  ck_assert_str_eq(winners(), "100|5 200|227");
}
END_TEST

TEST(later_sizes_are_compiled_while_an_earlier_one_waits) {
  use_script("[0, 1]", "compile_time: 10e9");
  set_sizes("[100, 200, 300, 400]");
  add_to_spec("defines: {N: n}");
  assert_has(sweep("").err, " binaries in 20.");
}
END_TEST
