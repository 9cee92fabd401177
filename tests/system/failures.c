// What has failed, or is out of date, is not served, by whichever way it comes.
#include "support/travel.h"

static void use_fickle(int bad) {
  use_data("fickle.cl fickle.yaml");
  edit_file("fickle.yaml", "init: 0", text_of("init: %d", bad));
}

// As "exact 1": the match, and the value of `fast`.
static const char *answer(const char *arguments) {
  json_t *answered = json_loads(run("tuner query --json fickle %s", arguments).out, 0, NULL);
  const json_t *params = json_object_get(answered, "params");
  const char *text = json_has(params, "fast")
                         ? text_of("%s %d", json_text_at(answered, "match"), (int)json_int_at(params, "fast"))
                         : text_of("%s", json_text_at(answered, "match"));
  json_decref(answered);
  return text;
}

TEST_EACH(a_winner_that_failed_at_another_size_answers_for_its_own_alone, 3) {
  static const char *const ways[] = {SWEEP "fickle.yaml",
                                     SWEEP "fickle.yaml --size n=1000 && " SWEEP "fickle.yaml --size n=3000",
                                     SWEEP "fickle.yaml --shard 0/2 --db 0.db && " SWEEP
                                           "fickle.yaml --shard 1/2 --db 1.db && tuner import 0.db 1.db"};
  use_fickle(3000);
  run_ok("%s && tuner export -o tuned.yaml && tuner import tuned.yaml --db away.db", ways[_i]);
  ck_assert_str_eq(answer("n=1000"), "exact 1");
  ck_assert_str_eq(answer("n=1001"), "nearest 0");
  ck_assert_str_eq(answer("n=1001 --db away.db"), "nearest 0");
  assert_has(run_ok("tuner show fickle --size n=1000").out, "for this size alone: at n=3000, out[0] is 3");
}

TEST(a_failure_at_one_sizes_awkward_size_confines_the_same_winner_elsewhere) {
  use_fickle(2999);
  run_ok(SWEEP "fickle.yaml");
  ck_assert_str_eq(answer("n=1000"), "exact 1");
  ck_assert_str_eq(answer("n=2999"), "default 0");
}

TEST(a_default_that_is_wrong_at_a_size_does_not_come_back_as_a_neighbours_winner) {
  use_fickle(3000);
  edit_file("fickle.yaml", "{fast: 0}", "{fast: 1}");
  run_ok(SWEEP "fickle.yaml && tuner export -o tuned.yaml");
  ck_assert_str_eq(answer("n=3000 --plain"), "miss");
  ck_assert_str_eq(answer("n=100000"), "miss");
  // The short form of an entry says nothing of the default.
  const char *text = read_file("tuned.yaml", NULL);
  write_text("tuned.yaml", text_of("%.*s{n: 3000}\n    best: {params: {fast: 0}}\n%s",
                                   (int)(strstr(text, "{\"n\": 3000}") - text), text, strstr(text, "  facts:")));
  run_ok("tuner import tuned.yaml");
  ck_assert_str_eq(answer("n=100000"), "miss");
}

TEST(a_default_that_overruns_where_it_is_the_reference_is_not_served) {
  use_fickle(-3000);
  edit_file("fickle.yaml", ", expect: 2", "");
  assert_has(run_expecting(1, SWEEP "fickle.yaml").err, "the default (fast=0) is out_of_bounds");
  ck_assert_str_eq(answer("n=100000"), "miss");
  ck_assert_str_eq(answer("n=3000 --plain"), "miss");
}

TEST(a_winner_that_fails_in_a_sweep_cut_short_is_withdrawn) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml --size n=1000");
  sql("UPDATE measurements SET status = 'unstable' WHERE params LIKE '%%1%%'; UPDATE tunings SET settled = NULL; "
      "DELETE FROM measurements WHERE status = 'ok'; "
      "CREATE TRIGGER cut BEFORE INSERT ON picks BEGIN SELECT raise(FAIL, 'cut short'); END");
  assert_has(run(SWEEP "fickle.yaml --size n=1000").err, "cut short");
  ck_assert_str_eq(answer("n=1000"), "default 0");
}

TEST(an_edit_and_the_database_that_found_it_wrong_do_not_merge) {
  use_fickle(3000);
  run_ok(SWEEP "fickle.yaml && tuner export -o tuned.yaml");
  edit_best("tuned.yaml", 3000, "fast: 1");
  run_ok("tuner import tuned.yaml --db away.db");
  assert_has(run_expecting(2, "tuner import away.db").err, "n=3000: a sweep found that fast=1 is wrong");
  assert_has(run_expecting(2, "tuner import tuning.db --db away.db").err, "fast=1 is wrong");
  ck_assert_str_eq(answer("n=3000"), "exact 0");
}

TEST(an_edit_is_refused_for_any_failure_and_in_any_order_of_the_names) {
  tune_travel();
  sql("UPDATE measurements SET status = 'timeout', params = '{\"bug\":0,\"items\":3,\"block\":8}' WHERE id = "
      "(SELECT min(id) FROM results WHERE sizes LIKE '%%1024%%' AND params LIKE '%%32%%')");
  edit_best("tuned.yaml", 1024, "block: 8, items: 3, bug: 0");
  assert_has(run_expecting(2, "tuner import tuned.yaml").err, "is timeout");
}

TEST(an_entry_that_is_moved_answers_for_its_new_size_alone) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml && tuner export -o tuned.yaml");
  edit_file("tuned.yaml", "{\"n\": 3000}", "{n: 200000}");
  run_ok("tuner import tuned.yaml");
  ck_assert_str_eq(answer("n=200000"), "exact 1");
  ck_assert_str_eq(answer("n=200001"), "default 0");
}

TEST(an_export_from_before_another_default_is_stale) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml && tuner export -o old.yaml");
  edit_file("fickle.yaml", "{fast: 0}", "{fast: 1}");
  run_ok(SWEEP "fickle.yaml && tuner import old.yaml");
  assert_has(run_expecting(1, "tuner check --stale fickle.yaml").out, "the default");
  run_ok(SWEEP "fickle.yaml");
  ck_assert_str_eq(answer("n=1000 --plain"), "exact 1");
}

TEST(a_database_of_an_older_source_brings_none_of_its_sizes_back) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml");
  sql("UPDATE tunings SET tuned_at = '2020-01-01T00:00:00Z'");
  run_ok("mv tuning.db old.db && tuner import old.db && tuner import old.db --pin --db pinned.db");
  edit_file("fickle.yaml", "init: 0", "init: -1");
  run_ok(SWEEP "fickle.yaml --size n=1000");
  assert_has(run_ok("tuner import old.db").out, "imported 0 tuned sizes");
  run_ok("tuner import old.db tuning.db --db merged.db && tuner import tuning.db --db pinned.db");
  ck_assert_str_eq(answer("n=3000"), "nearest 0");
  ck_assert_str_eq(answer("n=3000 --db merged.db"), "nearest 0");
  ck_assert_str_eq(answer("n=3000 --db pinned.db"), "nearest 0");
}

TEST(an_unfinished_sweep_brings_its_pin_and_takes_no_winner_away) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml && cp tuning.db finished.db");
  sql("DELETE FROM picks; UPDATE tunings SET settled = NULL, tuned_at = NULL, pin = '{\"best\":{\"fast\":0}}'");
  run_ok("cp tuning.db unfinished.db && tuner import finished.db && tuner import unfinished.db --db finished.db");
  ck_assert_str_eq(answer("n=1000"), "exact 1");
  ck_assert_str_eq(answer("n=1000 --db finished.db"), "exact 1");
  run_ok(SWEEP "fickle.yaml && " SWEEP "fickle.yaml --db finished.db");
  ck_assert_str_eq(answer("n=1000"), "exact 0");
  ck_assert_str_eq(answer("n=1000 --db finished.db"), "exact 0");
}

TEST(a_value_that_the_spec_has_dropped_is_served_at_no_size) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml");
  edit_file("fickle.yaml", "[0, 1]", "[0]");
  assert_has(run_ok(SWEEP "fickle.yaml --size n=1000").err, "1 other tuned size is out of date");
  ck_assert_str_eq(answer("n=3000"), "nearest 0");
}

TEST(undoing_a_change_brings_back_sizes_that_the_spec_does_not_list) {
  use_fickle(0);
  run_ok(SWEEP "fickle.yaml && " SWEEP "fickle.yaml --size n=50");
  edit_file("fickle.yaml", "init: 0", "init: -1");
  run_ok(SWEEP "fickle.yaml");
  ck_assert_str_eq(answer("n=50"), "default 0");
  edit_file("fickle.yaml", "init: -1", "init: 0");
  ck_assert_int_eq(measured(run_ok(SWEEP "fickle.yaml")), 0);
  assert_has(answer("n=50"), "exact");
}

TEST(a_failed_sweep_and_the_next_export_say_what_is_withheld) {
  use_fickle(0);
  edit_file("fickle.yaml", ", expect: 2", "");
  run_ok(SWEEP "fickle.yaml --size n=1000 && tuner export -o tuned.yaml && tuner import tuned.yaml --pin");
  assert_lacks(run_ok("tuner export").err, "pin");
  edit_file("fickle.yaml", "init: 0", "init: -1000");
  assert_has(run_expecting(1, SWEEP "fickle.yaml --size n=1000").err, "1 tuned size is out of date, and no longer");
  assert_has(run_ok("tuner export").err, "fickle n=1000: its pin is not served at present");
  edit_file("fickle.yaml", "init: -1000", "init: 0");
  assert_has(run_ok(SWEEP "fickle.yaml --size n=1000 && tuner export").out, "pinned: true");
}
