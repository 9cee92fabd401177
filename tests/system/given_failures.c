// What has failed on any data at a size is not served there.
#include "support/test.h"

#define PLAIN SWEEP "signs.yaml "
#define NEGATIVE PLAIN "--data in=negative "
#define AGE "sqlite3 tuning.db \"UPDATE tunings SET tuned_at = '2020-01-01T00:00:00Z'\" "
// Makes all that is stored look like another driver's.
#define UPGRADE "sqlite3 tuning.db \"UPDATE tunings SET driver = 'older', setup = 'x' || substr(setup, 2)\" "
#define NEW_REFERENCE "echo 'reference: {block: 1, grid: n}' >>signs.yaml "

static void use_signs(void) {
  static const struct {
    const char *path;
    float value;
  } files[] = {{"negative", -1}, {"positive", 1}, {"right", 2}, {"mistaken", -2}, {"junk", 7}};
  float values[1024];
  use_data("signs.cl signs.yaml");
  for (int f = 0; f < COUNT_OF(files); f++) {
    for (int k = 0; k < COUNT_OF(values); k++) values[k] = files[f].value;
    write_bytes(files[f].path, values, sizeof values);
  }
}

static const char *winner(void) {
  return sql("SELECT json_extract(params, '$.mode') FROM winners WHERE sizes LIKE '%%1024%%'");
}

static void assert_nothing_is_served(void) { assert_has(run("tuner query signs n=1024 --json").out, "\"miss\""); }

TEST(a_default_that_fails_a_given_answer_is_not_served_though_it_has_barred_the_others) {
  use_signs();
  edit_file("signs.yaml", "value: 1}", "value: 0}");
  run_ok(NEGATIVE);
  ck_assert_str_eq(winner(), "0");
  assert_has(run_expecting(1, NEGATIVE "--expect out=right").err, "1 configuration cannot win, having failed on other");
  assert_nothing_is_served();
  run_ok("tuner forget signs --size n=1024 && " NEGATIVE "--expect out=right");
  ck_assert_str_eq(winner(), "1");
}

TEST(data_on_which_nothing_passes_changes_nothing_and_tells_how_many_were_tried) {
  use_signs();
  run_ok(PLAIN);
  assert_has(run_expecting(1, NEGATIVE "--expect out=junk --evals 1").err, "that was given (1 tried)");
  ck_assert_int_eq(measured(run_ok(PLAIN)), 0);
  ck_assert_str_eq(winner(), "1");
}

static const char *const interludes[] = {
    "echo 'constraints: [n >= 1]' >>signs.yaml",
    "echo 'reference: {block: 8, grid: n / 8}' >>signs.yaml",
    PLAIN "--data in=positive && tuner forget --superseded",
    PLAIN "&& tuner forget --superseded && " PLAIN "--fresh",
    "echo 'cache: warm' >>signs.yaml",
    "sed -i 's/init: random/init: 1/' signs.yaml",
    (AGE "&& tuner forget --older-than 1d"),
    (PLAIN "&& " AGE "&& tuner forget --older-than 1d && tuner forget --older-than 1d && tuner forget --superseded"),
    (UPGRADE "&& " PLAIN "--size n=32 && tuner forget --superseded"),
    "tuner export -o own.yaml && sed -i 's/pinned: false/pinned: true/' own.yaml && tuner import own.yaml && "
    "tuner forget --all --unpin && " NEW_REFERENCE,
    "echo 'reference: {block: 8, grid: n / 8}' >>signs.yaml && " PLAIN "--size n=32 && tuner forget --superseded",
    // As if that sweep had been interrupted.
    "sqlite3 tuning.db 'DELETE FROM picks WHERE tuning_id = 2; UPDATE tunings SET settled = NULL WHERE id = 2'",
};

TEST_EACH(a_failure_on_given_data_outlasts_what_does_not_change_the_code, COUNT_OF(interludes)) {
  use_signs();
  run_ok(PLAIN);
  ck_assert_str_eq(winner(), "1");
  run_ok(NEGATIVE "&& %s", interludes[_i]);
  run_ok(PLAIN);
  ck_assert_str_eq(winner(), "0");
  assert_has(message_of("mode", 1), "on other data at this size, out[0]");
}

TEST(a_bar_lapses_with_the_failure_that_it_came_from) {
  use_signs();
  run_ok(NEGATIVE "&& " PLAIN);
  sql("UPDATE measurements SET status = 'timeout' WHERE tuning_id = 1 AND status = 'wrong'");
  run_ok(PLAIN);
  ck_assert_str_eq(winner(), "1");
}

TEST(tidying_up_drops_failures_on_given_data_once_the_code_has_changed) {
  use_signs();
  run_ok(NEGATIVE);
  edit_file("signs.cl", "mode == bad", "mode < 0");
  run_ok(PLAIN "&& tuner forget --superseded");
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings"), "1");
  ck_assert_str_eq(winner(), "1");
}

TEST(tidying_up_says_what_it_has_kept) {
  use_signs();
  assert_has(run_ok(NEGATIVE "&& " PLAIN "&& tuner forget --superseded").err, "kept 1 with failures on given data");
}

static const char *const upgrades[] = {"true", UPGRADE};

TEST_EACH(an_import_cannot_bring_back_a_winner_that_has_failed_on_given_data, COUNT_OF(upgrades)) {
  use_signs();
  run_ok(PLAIN "&& tuner export -o old.yaml && " NEGATIVE "&& %s", upgrades[_i]);
  assert_has(run_expecting(2, "tuner import old.yaml").err, "a sweep found that mode=1 is wrong");
  ck_assert_str_eq(winner(), "0");
}

TEST(a_hand_edit_cannot_either) {
  use_signs();
  run_ok(NEGATIVE "&& " PLAIN
                  "--evals 1 && tuner export | sed '0,/params: {mode: 0}/s//params: {mode: 1}/' >edit.yaml");
  assert_has(run_expecting(2, "tuner import edit.yaml").err, "a sweep found that mode=1 is wrong");
}

static const char *const findings[] = {
    (NEGATIVE "&& " PLAIN),
    ("sed -i 's/init: random/init: -1/' signs.yaml && " PLAIN "--data in=positive && " PLAIN "--data in=right "),
};

TEST_EACH(nor_can_an_entry_that_was_written_by_hand, COUNT_OF(findings)) {
  use_signs();
  run_ok("%s --evals 1 && tuner export -o whole.yaml", findings[_i]);
  const char *whole = read_file("whole.yaml", NULL);
  write_text("edit.yaml", text_of("%.*s tunings: [{sizes: {\"n\": 1024}, best: {params: {mode: 1}}}]\n %s",
                                  (int)(strstr(whole, " tunings:") - whole), whole, strstr(whole, " facts:")));
  assert_has(run_expecting(2, "tuner import edit.yaml").err, "a sweep found that mode=1 is wrong");
}

TEST(a_database_whose_launch_was_mended_keeps_its_winner) {
  use_signs();
  run_ok(NEGATIVE "--db other.db && sed -i 's/value: 1}/value: 2}/' signs.yaml && " PLAIN "--db other.db");
  run_ok("tuner import other.db");
  ck_assert_str_eq(winner(), "1");
}

TEST(a_failure_that_was_mended_does_not_stand_in_the_way_of_a_rollback) {
  use_signs();
  run_ok(NEGATIVE "&& sed -i 's/value: 1}/value: 2}/' signs.yaml && " PLAIN "&& tuner export -o good.yaml");
  run_ok("echo 'constraints: [n >= 1]' >>signs.yaml && " PLAIN "&& tuner import good.yaml");
  ck_assert_str_eq(winner(), "1");
}

TEST(a_database_brings_such_a_failure_even_where_its_results_lose) {
  use_signs();
  run_ok(NEGATIVE "--db other.db && tuner export --db other.db -o other.yaml && tuner import other.yaml --pin");
  run_ok("tuner import other.db && tuner forget --all --unpin && " NEW_REFERENCE "&& " PLAIN);
  ck_assert_str_eq(winner(), "0");
}

TEST(a_database_that_brings_such_a_failure_takes_the_winner_out_until_the_next_sweep) {
  use_signs();
  run_ok(NEGATIVE
         "--db other.db && sqlite3 other.db \"UPDATE tunings SET tuned_at = '2020-01-01T00:00:00Z'\" && " PLAIN);
  assert_has(run_ok("tuner import other.db").out, "1 to be swept again");
  ck_assert_str_eq(winner(), "");
  run_ok(PLAIN);
  ck_assert_str_eq(winner(), "0");
}

static const char *const outdatings[] = {NEW_REFERENCE, UPGRADE};

TEST_EACH(a_neighbour_does_not_answer_with_it_once_the_size_itself_is_out_of_date, COUNT_OF(outdatings)) {
  use_signs();
  edit_file("signs.yaml", "exact: [n]\n", "");
  run_ok(NEGATIVE "&& %s && " PLAIN "--size n=512", outdatings[_i]);
  ck_assert_str_eq(sql("SELECT params FROM winners"), "{\"mode\":1}");
  ck_assert_str_eq(member(query("signs n=1024"), "match"), "\"default\"");
}

TEST_EACH(nor_does_such_a_default, 2 * COUNT_OF(outdatings)) {
  use_signs();
  if (_i % 2) edit_file("signs.yaml", "default: {mode: 0}", "default: {mode: n < 100}");
  edit_file("signs.yaml", "exact: [n]\n", "");
  edit_file("signs.yaml", "value: 1}", "value: 0}");
  run_ok(NEGATIVE "--expect out=right && %s && " PLAIN "--size n=32", outdatings[_i / 2]);
  assert_nothing_is_served();
  run_ok("tuner forget signs --size n=1024");
  ck_assert_str_eq(member(query("signs n=1024"), "match"), "\"default\"");
}

TEST(nor_is_it_compiled_for_a_call_from_python) {
  use_signs();
  edit_file("signs.yaml", "value: 1}", "value: 0}");
  run_ok(NEGATIVE "--expect out=right && " NEW_REFERENCE);
  assert_has(run_expecting(1, "tuner _kernel signs.yaml --device 0 --size n=1024 2>&1").out,
             "the default has failed on data");
}

TEST(a_default_that_has_failed_is_not_taken_for_the_right_answer) {
  use_signs();
  edit_file("signs.yaml", "value: 1}", "value: 0}");
  run_ok(NEGATIVE "--expect out=right");
  assert_has(run_expecting(1, NEGATIVE).err, "give the right answer with --expect");
  ck_assert_str_eq(winner(), "1");
}

TEST(a_failure_against_a_wrong_reference_goes_with_that_reference) {
  use_signs();
  run_ok("sed 's/2 \\* (mode/3 * (mode/' signs.cl >wrong.cl");
  run_ok("echo 'reference: {source: wrong.cl, kernel: signs, block: 1, grid: n}' >>signs.yaml");
  run_expecting(1, PLAIN "--data in=positive --expect out=right");
  assert_has(message_of("mode", 1), "on the spec's own data");
  edit_file("signs.yaml", "wrong.cl", "signs.cl");
  run_ok(PLAIN);
  ck_assert_str_eq(winner(), "1");
}

TEST(an_import_cannot_bring_back_such_a_default) {
  use_signs();
  edit_file("signs.yaml", "value: 1}", "value: 0}");
  run_ok(PLAIN "&& tuner export -o old.yaml && " NEGATIVE "--expect out=right && tuner import old.yaml");
  ck_assert_str_eq(sql("SELECT id, default_is_right FROM tunings WHERE current"), "1|0");
}

TEST(undoing_an_edit_does_not_bring_back_a_winner_that_an_unfinished_sweep_saw_fail) {
  use_signs();
  run_ok(PLAIN "&& " NEGATIVE);
  sql("DELETE FROM picks WHERE tuning_id = 2; UPDATE tunings SET settled = NULL WHERE id = 2");
  edit_file("signs.cl", "500", "501");
  run_ok(PLAIN "--size n=16");
  edit_file("signs.cl", "501", "500");
  run_ok(PLAIN "--size n=16");
  ck_assert_str_eq(sql("SELECT current FROM tunings WHERE id = 1"), "1");
  ck_assert_str_eq(winner(), "");
}

TEST(the_specs_own_data_is_checked_where_it_leaves_other_elements_unwritten) {
  use_signs();
  edit_file("signs.cl", "out[i] = 2 * (mode == bad ? in[i] : fabs(in[i]))",
            "if (in[i] >= 0 || mode == bad) out[i] = 1");
  edit_file("signs.yaml", "init: random", "init: {random: [-1, 1]}");
  run_ok(PLAIN "--data in=positive");
  ck_assert_str_eq(winner(), "0");
  assert_has(message_of("mode", 1), "on the spec's own data");
}

TEST(a_sweep_says_when_the_specs_own_data_has_no_answer) {
  use_signs();
  assert_has(run_ok(NEGATIVE "--expect out=mistaken").err, "is checked only on the data that was given");
}

TEST(a_timeout_on_the_specs_own_data_is_tried_again_with_a_longer_limit) {
  use_signs();
  edit_file("signs.cl", "(1 - mode) * 500;", "(1 - mode) * 500 || (mode && in[0] < 1);");
  run_ok("tuner sweep signs.yaml --data in=positive --timeout 2s");
  ck_assert_str_eq(statuses_by("mode"), "ok timeout");
  assert_has(run_ok("tuner sweep signs.yaml --data in=positive --timeout 2100ms").out, "timeout");
  assert_has(message_of("mode", 1), "2.10 s");
}
