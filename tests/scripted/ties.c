// What counts as a tie, and who wins one.
#include "scripted/scripted.h"

// The default is knob 0.
static const char *const duels[][2] = {
    {"100000 - 250 * knob", "0|1"},                                                            // under 0.3%
    {"100000 - 350 * knob", "1|0"}, {"2000 - 30 * knob", "0|1"},                               // under 32 ns
    {"2000 - 40 * knob", "1|0"},    {"100000 - 1000 * knob + run * 7919 % 101 * 400", "0|1"},  // the intervals overlap
};

TEST_EACH(the_default_stays_unless_it_is_really_beaten, COUNT_OF(duels)) {
  use_script("[1, 0]", text_of("time: %s", duels[_i][0]));
  add_to_spec("default: {knob: 0}");
  sweep("");
  ck_assert_str_eq(sql("SELECT json_extract(params, '$.knob'), ties FROM winners"), duels[_i][1]);
}
END_TEST

TEST(of_many_equals_the_one_listed_first_wins) {
  // It is the slowest of twenty by a hair, so not among the fastest nine.
  use_script("[99, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]",
             "time: knob == 99 ? 200000 : 100000 + 10 * knob");
  sweep("");
  ck_assert_str_eq(winners(), "100|20");
}
END_TEST

TEST(one_that_ties_with_the_leader_must_beat_the_default_itself) {
  use_script("[0, 1, 2]", "time: 100000 - 200 * knob");
  add_to_spec("default: {knob: 0}");
  sweep("");
  ck_assert_str_eq(winners(), "100|2");
}
END_TEST

TEST(a_tie_goes_to_the_one_that_loses_least_at_other_sizes) {
  // At the first size it is neither among the fastest nine nor early in the list, and at the second it does not win.
  use_script("{from: 0, to: 19}",
             "time: n == 100 ? (knob == 19 ? 200000 : 100000 + 10 * knob) : knob == 19 ? 100000 : knob == 15 ? 110000 "
             ": 150000");
  set_sizes("[100, 400]");
  sweep("");
  ck_assert_str_eq(winners(), "100|15 400|19");
}
END_TEST

TEST(a_tie_goes_to_another_sizes_winner_so_that_variants_are_few) {
  use_script("[0, 1]", "time: n == 100 ? 100000 - 500 * knob : 100000");
  set_sizes("[100, 400]");
  sweep("");
  ck_assert_str_eq(winners(), "100|1 400|1");
}
END_TEST

TEST(a_real_win_is_not_given_up_for_the_neighbours_sake) {
  use_script("[0, 1]", "time: n == 100 ? 100000 + 500 * knob : 200000 - 100000 * knob");
  set_sizes("[100, 400]");
  sweep("");
  ck_assert_str_eq(winners(), "100|0 400|1");
}
END_TEST
