// Who reaches the finals, and what they decide.
#include "scripted/scripted.h"

static const char *pick(const char *role) {
  return sql("SELECT json_extract(result, '$.params') FROM picks WHERE role = '%s'", role);
}

TEST(the_fastest_wins_and_is_served) {
  use_script("{from: 0, to: 29}", "time: 10000 + 1000 * max(knob - 17, 17 - knob)");
  add_to_spec("default: {knob: 0}");
  ck_assert_int_eq(measured(sweep("")), 30);
  ck_assert_str_eq(sql("SELECT params, time_ms, speedup, ties FROM winners"), "{\"knob\":17}|0.01|2.7|0");
  ck_assert_str_eq(answer_at(100), "exact 17");
  ck_assert_str_eq(knobs_where("finalist"), "0 13 14 15 16 17 18 19 20 21");
}
END_TEST

TEST(luck_in_the_first_pass_does_not_decide) {
  use_script("{from: 0, to: 11}",
             "time: knob == 2 ? (visit ? 30000 : 5000) : knob == 7 && visit ? 9000 : 10000 + 500 * knob");
  sweep("");
  ck_assert_str_eq(winners(), "100|7");
  ck_assert_str_eq(sql("SELECT median_ns FROM results WHERE params = '{\"knob\":2}'"), "30000.0");
}
END_TEST

TEST(a_clear_loser_gets_few_samples_and_a_contender_more) {
  use_script("{from: 0, to: 12}", "time: knob < 10 ? 10000 : knob == 10 ? 10150 : knob == 11 ? 20000 : 30000000");
  sweep("");
  ck_assert_str_eq(sql("SELECT samples FROM results WHERE json_extract(params, '$.knob') >= 10 ORDER BY id"), "9 3 1");
}
END_TEST

TEST(a_device_that_slows_down_favours_nobody) {
  use_script("[0, 1, 2]", "time: 100000 + 100 * age - 10000 * (knob == 2)");
  sweep("");
  ck_assert_str_eq(sql("SELECT params, ties FROM winners"), "{\"knob\":2}|0");
}
END_TEST

TEST(a_close_and_noisy_race_goes_on_until_it_is_decided) {
  use_script("[0, 1]", "time: 100000 - 1900 * knob + run * 7919 % 101 * 50");
  add_to_spec("default: {knob: 0}");
  sweep("");
  ck_assert_str_eq(sql("SELECT params, ties FROM winners"), "{\"knob\":1}|0");
  ck_assert_str_eq(knobs_where("samples > 24"), "0 1");
}
END_TEST

static const char *const mishaps[][2] = {{"wrong", "unstable"}, {"overrun", "out_of_bounds"},
                                         {"fault", "crashed"},  {"die", "crashed"},
                                         {"hang", "timeout"},   {"refuse", "unlaunchable"}};

TEST_EACH(a_finalist_that_fails_is_out_and_the_next_moves_up, COUNT_OF(mishaps)) {
  use_script("{from: 0, to: 11}",
             text_of("time: 10000 + 1000 * ((knob + 9) %% 12)\n%s: knob == 3 && visit > 2", mishaps[_i][0]));
  sweep("");
  ck_assert_str_eq(sql("SELECT params, status FROM results WHERE status != 'ok'"),
                   text_of("{\"knob\":3}|%s", mishaps[_i][1]));
  ck_assert_str_eq(winners(), "100|4");
  ck_assert_str_eq(knobs_where("finalist"), "0 4 5 6 7 8 9 10 11");
}
END_TEST

TEST(a_rare_wrong_answer_shows_although_the_ranking_is_clear) {
  use_script("[0, 1]", "time: 20000 - 10000 * knob\nwrong: knob == 1 && timed && run > 50");
  sweep("");
  ck_assert_str_eq(statuses_by("knob"), "ok unstable");
  ck_assert_str_eq(winners(), "100|0");
}
END_TEST

TEST(the_best_with_the_defaults_binary_is_picked_too) {
  use_script("{from: 0, to: 4}", "time: 50000 - 10000 * KNOB + 10 * max(block - 64, 64 - block)");
  edit_file("scripted.yaml", "{knob:", "{block: [32, 64, 128], knob:");
  edit_file("scripted.yaml", "block: 32,", "block: block,");
  edit_file("scripted.yaml", "value: knob", "value: 0");
  add_to_spec("defines: {KNOB: knob}\ndefault: {block: 32, knob: 0}");
  sweep("");
  ck_assert_str_eq(pick("best"), "{\"block\":64,\"knob\":4}");
  ck_assert_str_eq(pick("plain"), "{\"block\":64,\"knob\":0}");
}
END_TEST

TEST_EACH(the_occupancy_apis_block_is_measured_but_wins_only_if_listed, 2) {
  use_script(_i ? "[32, 64, 768]" : "[32, 64]", "time: 100000 - 100 * block\nsuggested: 768");
  edit_file("scripted.yaml", "block: 32,", "block: knob,");
  add_to_spec("default: {knob: 32}");
  sweep("");
  ck_assert_str_eq(pick("occupancy"), "{\"knob\":768}");
  ck_assert_str_eq(winners(), _i ? "100|768" : "100|64");
}
END_TEST

TEST(counters_are_read_for_those_that_the_option_says) {
  use_script("{from: 0, to: 11}", "time: 10000 + 1000 * knob");
  sweep("--counters none");
  ck_assert_str_eq(knobs_where("achieved_occupancy"), "");
  sweep("");
  ck_assert_str_eq(knobs_where("achieved_occupancy"), "0 1 2 3 4 5 6 7 8");
  sweep("--counters all");
  ck_assert_str_eq(knobs_where("profiled_ns = median_ns"), "0 1 2 3 4 5 6 7 8 9 10 11");
}
END_TEST

TEST(finals_that_were_disturbed_are_held_again) {
  // Another process comes as the finals begin, slows the better one, and has left when they are held again.
  use_script("[0, 1]",
             "time: 20000 - 10000 * knob + 20000 * (knob == 1 && visit && run < 40)\n"
             "busy: visit && (knob == 0 || run < 40) && age < 400");
  sweep("");
  ck_assert_str_eq(winners(), "100|1");
  ck_assert_str_eq(knobs_where("conditions LIKE '%busy%'"), "");
}
END_TEST

TEST(the_default_is_a_finalist_however_many_are_faster) {
  use_script("{from: 1, to: 20}", "time: 10000 + 1000 * grid");
  edit_file("scripted.yaml", "grid: 1", "grid: knob");
  edit_file("scripted.yaml", "value: knob", "value: 0");
  add_to_spec("default: {knob: 20}");
  sweep("");
  ck_assert_str_eq(knobs_where("finalist"), "1 2 3 4 5 6 7 8 9 20");
}
END_TEST

TEST(a_short_kernel_is_not_timed_on_another_finalists_caches) {
  use_script("[0, 1, 2]", "time: 10000 + 1000 * knob + (streak ? 0 : 5000)");
  sweep("");
  ck_assert_str_eq(sql("SELECT median_ns FROM results ORDER BY id"), "10000.0 11000.0 12000.0");
}
END_TEST
