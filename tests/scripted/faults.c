// Whose fault a failure is, and how long the sweep waits.
#include "scripted/scripted.h"

static const char *limit_of(const char *status) {
  return sql("SELECT limit_ns / 1e9 FROM measurements WHERE status = '%s'", status);
}

TEST(each_failure_is_laid_at_its_own_door_and_remembered) {
  use_script("{from: 0, to: 11}",
             "time: 20000 - 1000 * knob\nwrong: knob == 1 || (knob == 7 && run == 0) || (knob == 9 && timed)\n"
             "overrun: knob == 2\nrefuse: knob == 3\nfault: knob == 4\ndie: knob == 5\nhang: knob == 6\n"
             "compile_error: KNOB == 10\ncompile_die: KNOB == 11");
  add_to_spec("defines: {KNOB: knob}");
  sweep("");
  ck_assert_str_eq(statuses_by("knob"),
                   "ok wrong out_of_bounds unlaunchable crashed crashed timeout unstable ok unstable compile_failed "
                   "compile_failed");
  ck_assert_str_eq(winners(), "100|8");
  write_text("script", "die: 1");
  ck_assert_int_eq(measured(sweep("")), 0);
}
END_TEST

TEST(a_death_counts_only_in_a_worker_that_has_run_nothing_else) {
  use_script("[0, 1, 2]", "time: 20000 - 5000 * (knob == 1)\ndie: knob == 1 && run == 0");
  sweep("");
  ck_assert_str_eq(statuses_by("knob"), "ok ok ok");
  ck_assert_str_eq(winners(), "100|1");
}
END_TEST

static const char *const patience[][3] = {
    {"", "time: knob ? 1900000000 : 10000", "2.0"},
    {"", "time: knob ? 9000000000 : 500000000", "10.0"},
    {"--timeout 1m", "time: knob ? 40000000000 : 10000", "60.0"},
};

TEST_EACH(the_time_limit_follows_the_default_and_spares_what_is_only_slow, COUNT_OF(patience)) {
  use_script("[0, 1, 2]", text_of("%s\nhang: knob == 2", patience[_i][1]));
  add_to_spec("default: {knob: 0}");
  sweep(patience[_i][0]);
  ck_assert_str_eq(statuses_by("knob"), "ok ok timeout");
  ck_assert_str_eq(limit_of("timeout"), patience[_i][2]);
}
END_TEST

TEST(a_compile_may_take_twenty_times_the_slowest_so_far) {
  use_script("[0, 1, 2]", "compile_time: KNOB == 0 ? 3000000000 : 0\ncompile_hang: KNOB == 2");
  add_to_spec("defines: {KNOB: knob}");
  sweep("");
  ck_assert_str_eq(statuses_by("knob"), "ok ok compile_failed");
  ck_assert_str_eq(sql("SELECT round(limit_ns / 1e9) FROM measurements WHERE status != 'ok'"), "60.0");
}
END_TEST

TEST(a_wrong_default_is_not_served_although_it_is_fastest) {
  use_script("[0, 1]", "time: 10000 + 10000 * knob\nwrong: knob == 0");
  add_to_spec("default: {knob: 0}");
  sweep("");
  ck_assert_str_eq(answer_at(100), "exact 1");
  ck_assert_str_eq(answer_at(100000), "miss");
}
END_TEST

TEST(a_size_where_all_fail_has_no_winner_and_spoils_no_other) {
  use_script("[0, 1]", "time: 20000 - 10000 * knob\nfault: n == 5000");
  set_sizes("[5000, 100]");
  sweep_expecting(1, "");
  ck_assert_str_eq(winners(), "100|1");
  ck_assert_str_eq(answer_at(5000), "miss");
}
END_TEST

TEST(scratch_that_finds_no_room_is_tried_again) {
  use_script("[1, 1000]", "time: 20000 - 10 * knob\nroom: 1000000");
  edit_file("scripted.cu", "int knob", "int knob, int *scratch");
  write_text("scripted.yaml", text_of("%s  - {name: scratch, type: int32, count: 1000 * knob, role: scratch}\n",
                                      read_file("scripted.yaml", NULL)));
  run("tuner sweep scripted.yaml");
  ck_assert_str_eq(knobs_where("status = 'ok'"), "1");
  edit_file("script", "room: 1000000", "");
  sweep("");
  ck_assert_str_eq(winners(), "100|1000");
}
END_TEST

TEST(a_compilers_death_counts_only_if_a_new_one_dies_too) {
  use_script("[0, 1, 2]", "compile_die: age > 0");
  add_to_spec("defines: {KNOB: knob}");
  sweep("--jobs 1");
  ck_assert_str_eq(statuses_by("knob"), "ok ok ok");
}
END_TEST
