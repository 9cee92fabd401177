// Entries that were edited by hand, or pinned.
#include "support/travel.h"

#define ODD "block: 8, items: 3, bug: 0"
#define ODD_JSON "{\"block\":8,\"items\":3,\"bug\":0}"

static void import_edit(const char *params, bool pinned) {
  tune_travel();
  edit_best("tuned.yaml", 1024, params);
  if (pinned) pin_size("tuned.yaml", 1024);
  assert_has(run_ok("tuner import tuned.yaml").err, "travel n=1024: best is edited");
}

TEST(an_edit_is_served_with_its_own_grid_and_without_a_time) {
  import_edit(ODD, false);
  json_t *answer = query("travel n=1024");
  ck_assert_str_eq(member(answer, "params"), ODD_JSON);
  ck_assert_str_eq(member(answer, "grid"), "[43,1,1]");
  ck_assert_str_eq(member(answer, "edited"), "true");
  assert_has(json_text_at(answer, "reason"), "edited by hand");
  ck_assert_str_eq(served("n=1024 --plain"), ODD_JSON);
  ck_assert_str_eq(sql("SELECT sizes FROM winners WHERE time_ms IS NULL"), "{\"n\":1024}");
  // Nothing has shown that it is right at other sizes.
  ck_assert_str_ne(served("n=1100"), ODD_JSON);
  ck_assert(table_has_binaries("tuning.db.table"));
  assert_has(run_ok("tuner check --stale travel.yaml").out, "up to date (edited by hand");
  assert_has(run_ok("tuner show travel").out, "block=8 items=3");
}

TEST(an_edit_travels_on_unchanged) {
  import_edit(ODD, true);
  assert_has(exported("tuning.db"), "params: {" ODD "}\n      edited: true\n      grid: [43, 1, 1]");
  assert_has(run_ok("tuner import tuned.yaml").out, "imported 0 tuned sizes");
  run_ok("tuner export -o again.yaml && tuner import again.yaml --db away.db && tuner import tuning.db --db merged.db");
  ck_assert_str_eq(exported("away.db"), read_file("again.yaml", NULL));
  ck_assert_str_eq(exported("merged.db"), read_file("again.yaml", NULL));
  ck_assert_str_eq(member(query("travel n=1024 --db away.db"), "pinned"), "true");
}

TEST(an_edit_that_needs_other_code_gets_no_binary_and_is_kept_from_unchanged_launches) {
  import_edit("block: 8, items: 3, bug: 2", false);
  ck_assert_str_eq(served("n=1024"), "{\"block\":8,\"items\":3,\"bug\":2}");
  assert_has(run_ok("tuner import tuned.yaml --dry-run").err, "an unchanged launch cannot run that");
  assert_has(run_ok("tuner show travel").out, "(tuner_find) keeps the default");
  ck_assert_str_eq(served("n=1024 --plain"), "{\"block\":16,\"items\":1,\"bug\":0}");
  ck_assert_str_eq(sql("SELECT json_extract(steps, '$[0].binary'), json_extract(steps, '$[0].code') FROM picks WHERE "
                       "key LIKE 'edited%%'"),
                   "NULL|NULL");
}

TEST(an_edit_that_cannot_be_launched_is_refused) {
  static const char *const edits[][2] = {
      {"block: 8, items: 17, bug: 0", "breaks the constraint 'items <= 16'"},
      {"block: 60000, items: 1, bug: 0", "cannot be launched: the block's x is 60000"},
      {"block: 8, items: 0, bug: 0", "cannot be launched"}};
  tune_travel();
  for (int k = 0; k < COUNT_OF(edits); k++) {
    edit_best("tuned.yaml", 1024, edits[k][0]);
    assert_has(run_expecting(2, "tuner import tuned.yaml").err, edits[k][1]);
  }
  edit_best("tuned.yaml", 1024, ODD);
  edit_file("tuned.yaml", "plain: best", "plain: {params: {block: 8, items: 1, bug: 2}}");
  assert_has(run_expecting(2, "tuner import tuned.yaml").err, "an unchanged launch cannot run this");
}

TEST(an_edit_is_held_to_the_limits_of_its_binary) {
  tune_travel();
  sql("UPDATE picks SET steps = json_set(steps, '$[0].max_threads', 32)");
  run_ok("tuner export -o tuned.yaml");
  edit_best("tuned.yaml", 1024, "block: 64, items: 1, bug: 0");
  assert_has(run_expecting(2, "tuner import tuned.yaml").err, "threads a block is 64, over the limit of 32");
}

TEST(a_size_can_be_written_from_scratch_or_copied) {
  tune_travel();
  edit_file("tuned.yaml", "  tunings:\n",
            "  tunings:\n  - {sizes: {n: 48}, pinned: true, best: {params: {" ODD "}}}\n");
  edit_file("tuned.yaml", "{\"n\": 8192}", "{n: 100000}");
  run_ok("tuner import tuned.yaml");
  ck_assert_str_eq(member(query("travel n=48 --plain"), "grid"), "[2,1,1]");
  ck_assert_str_eq(json_text_at(query("travel n=100000"), "match"), "exact");
  ck_assert_str_eq(sql("SELECT sizes FROM winners WHERE time_ms IS NULL ORDER BY 1"), "{\"n\":100000} {\"n\":48}");
  run_ok(SWEEP "travel.yaml");
  ck_assert_str_eq(sql("SELECT count(*), count(time_ms) FROM winners"), "4|4");
  ck_assert_str_eq(member(query("travel n=48 --plain"), "grid"), "[2,1,1]");
}

TEST(a_sweep_replaces_an_edit_that_is_not_pinned) {
  import_edit(ODD, false);
  run_ok(SWEEP "travel.yaml --size n=8192");
  ck_assert_str_eq(served("n=1024"), ODD_JSON);
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 0);
  ck_assert_str_ne(served("n=1024"), ODD_JSON);
  assert_lacks(exported("tuning.db"), "edited");
}

TEST(a_sweep_measures_a_pin_and_keeps_it) {
  import_edit(ODD, true);
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 1);
  ck_assert_str_eq(sql("SELECT count(time_ms) FROM winners"), "2");
  ck_assert_str_eq(served("n=1100"), ODD_JSON);
  const char *settled = exported("tuning.db");
  run_ok(SWEEP "travel.yaml");
  ck_assert_str_eq(exported("tuning.db"), settled);
  run_ok(SWEEP "travel.yaml --fresh");
  ck_assert_str_eq(served("n=1024"), ODD_JSON);
  ck_assert_str_eq(served("n=1024 --plain"), ODD_JSON);
  assert_has(run_ok("tuner query travel n=1024").out, "; it is pinned\n");
  assert_has(run_ok("tuner check --stale travel.yaml").out, "up to date (pinned)");
  ck_assert(table_has_binaries("tuning.db.table"));
}

TEST(a_pin_survives_a_change_of_the_source) {
  import_edit(ODD, true);
  edit_file("travel.cl", "2 * in[i]", "in[i] + in[i]");
  assert_has(run_ok(SWEEP "travel.yaml --size n=8192").err, "n=1024: its pin is not served until that size is swept");
  ck_assert_str_ne(served("n=1024"), ODD_JSON);
  run_ok("tuner forget --superseded && " SWEEP "travel.yaml");
  ck_assert_str_eq(served("n=1024"), ODD_JSON);
  ck_assert_str_eq(sql("SELECT current FROM tunings WHERE pin IS NOT NULL"), "1");
}

TEST(what_is_pinned_on_import_is_not_taken_for_edited) {
  tune_travel();
  run_ok("tuner import tuned.yaml --pin");
  const char *pinned = served("n=1024");
  run_ok(SWEEP "travel.yaml --fresh");
  ck_assert_str_eq(served("n=1024"), pinned);
  ck_assert_str_eq(member(query("travel n=1024"), "pinned"), "true");
  ck_assert_str_eq(member(query("travel n=1024"), "edited"), "false");
}

TEST(a_pin_that_is_wrong_is_not_served_until_the_kernel_is_mended) {
  import_edit("block: 8, items: 3, bug: 1", true);
  assert_has(run_ok(SWEEP "travel.yaml").err, "the pinned block=8 items=3 bug=1 is not served, as its status is wrong");
  assert_has(served("n=1024"), "\"bug\":0");
  assert_has(run_ok("tuner check --stale travel.yaml").out, "its pin is not honoured");
  run_ok("tuner export -o own.yaml && tuner import own.yaml");
  edit_file("travel.cl", " + (BUG == 1)", "");
  run_ok(SWEEP "travel.yaml");
  assert_has(served("n=1024"), "\"bug\":1");
  assert_has(served("n=1024 --plain"), "\"bug\":0");
}

TEST(a_pin_that_the_spec_has_come_to_forbid_is_not_served) {
  import_edit(ODD, true);
  edit_file("travel.yaml", "items <= 16", "items <= 2");
  assert_has(run_ok(SWEEP "travel.yaml").err, "as it breaks a constraint of the spec");
  ck_assert_str_ne(served("n=1024"), ODD_JSON);
}

TEST_EACH(after_unpinning_the_next_sweep_picks_again, 2) {
  import_edit(ODD, true);
  run_ok(SWEEP "travel.yaml");
  assert_has(run_ok(_i ? "tuner forget travel --unpin"
                       : "tuner export | sed 's/pinned: true/pinned: false/' >free.yaml && tuner import free.yaml")
                 .out,
             "unpinned");
  ck_assert_str_eq(served("n=1024"), ODD_JSON);
  assert_has(run_expecting(1, "tuner check --stale travel.yaml").out, "it has been unpinned");
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 0);
  ck_assert_str_ne(served("n=1024"), ODD_JSON);
}
