// Databases that are full, foreign, newer or unwritable, and tables that are damaged.
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"
#include "table/table.h"

static void assert_refused_untouched(const char *reason) {
  static const char *const commands[] = {"sweep scale.yaml", "show", "export", "query scale n=1",
                                         "check --stale scale.yaml"};
  use_data("scale.cl scale.yaml");
  const char *before = run_ok("cksum tuning.db*").out;
  for (int k = 0; k < COUNT_OF(commands); k++) assert_has(run_expecting(2, "tuner %s", commands[k]).err, reason);
  ck_assert_str_eq(run_ok("cksum tuning.db*").out, before);
}

TEST(a_newer_database_is_refused_untouched) {
  tune_scale();
  sql("PRAGMA user_version = 1000");
  assert_refused_untouched("from a newer release");
}

TEST_EACH(a_foreign_database_is_refused_untouched, 2) {
  sql("PRAGMA journal_mode = %s; CREATE TABLE diary (entry); INSERT INTO diary VALUES (1)", _i ? "WAL" : "DELETE");
  assert_refused_untouched("is not a tuner database");
}

TEST(a_file_that_is_no_database_is_refused_untouched) {
  write_text("tuning.db", "my notes\n");
  assert_refused_untouched("is not a tuner database");
}

TEST(a_truncated_database_is_refused_untouched) {
  tune_scale();
  ck_assert_int_eq(truncate("tuning.db", 6000), 0);
  assert_refused_untouched("malformed");
}

TEST(an_unwritable_database_is_refused_before_any_work) {
  // Without these, root is bound by a file's mode like anyone else.
  const char *as_user = geteuid() == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override " : "";
  tune_scale();
  ck_assert_int_eq(chmod("tuning.db", 0444), 0);
  if (run("%strue", as_user).status != 0 ||
      run("%stouch -c tuning.db && %ssh -c ': >>tuning.db'", as_user, as_user).status == 0)
    skip("root's right to write anywhere cannot be dropped here");
  Result sweep = run_expecting(2, "%s" SWEEP "scale.yaml --fresh", as_user);
  assert_has(sweep.err, "must be writable");
  assert_lacks(sweep.err, "sweeping on");
  assert_has(run_ok("%stuner query scale n=1024", as_user).out, "exact");
}

TEST(a_database_below_a_file_is_refused) {
  use_data("scale.cl scale.yaml");
  assert_has(run_expecting(2, SWEEP "scale.yaml --db scale.cl/deep/x.db").err, "scale.cl/deep");
}

TEST(the_database_lies_under_the_data_folder_unless_named) {
  use_data("scale.cl scale.yaml");
  run_ok("env -u TUNER_DB XDG_DATA_HOME=$PWD/data " SWEEP "scale.yaml");
  ck_assert(exists("data/tuner/tuning.db") && exists("data/tuner/tuning.db.table"));
  run_ok("tuner query scale n=1024 --db data/tuner/tuning.db");
  run_expecting(1, "tuner query scale n=1024");
  ck_assert(!exists("tuning.db"));
}

static const char *const damages[] = {
    "rm tuning.db.table",
    "truncate -s 100 tuning.db.table",
    "printf XX | dd of=tuning.db.table bs=1 seek=90 conv=notrunc",
    "cp old.table tuning.db.table",
};

TEST_EACH(a_table_that_is_behind_or_damaged_is_published_again, COUNT_OF(damages)) {
  tune_scale();
  run_ok("cp tuning.db.table old.table && " SWEEP "scale.yaml --size n=64 && cp tuning.db.table new.table");
  run_ok("%s", damages[_i]);
  ck_assert_str_eq(json_text_at(query("scale n=64"), "match"), "exact");
  run_ok("cmp tuning.db.table new.table");
}

// The limit stands for a full disk. It rises until the sweep fits, so each write in turn is the one that fails.
TEST_EACH(a_full_disk_leaves_a_sound_database_and_table, 2) {
  bool has_results = _i;
  int failures = 0;
  tune_scale();
  run_ok(has_results ? "mkdir before && cp tuning.db* before" : "mkdir before");
  edit_file("scale.yaml", "[1, 2]", "{from: 1, to: 40}");
  for (int kib = 1;; kib += 24) {
    ck_assert_int_lt(kib, 1000);
    run_ok("rm -f tuning.db* && cp -R before/. .");
    Result sweep = run("prlimit --fsize=%d:unlimited " SWEEP "scale.yaml", kib * 1024);
    ck_assert_str_eq(sql("PRAGMA integrity_check"), "ok");
    Table table;
    const char *problem = table_open("tuning.db.table", &table);
    table_close(&table);
    ck_assert_msg(!problem || (!has_results && !exists("tuning.db.table")), "at %d KiB the table %s", kib, problem);
    if (sweep.status == 0) break;
    failures++;
    ck_assert_msg(sweep.status == 1 || sweep.status == 2, "at %d KiB: %d %s", kib, sweep.status, sweep.err);
    run_ok(SWEEP "scale.yaml");
    ck_assert_msg(strcmp(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|40") == 0, "at %d KiB", kib);
  }
  ck_assert_str_eq(sql("SELECT status, count(*) FROM results GROUP BY 1"), "ok|40");
  ck_assert_int_ge(failures, 3);
}

TEST(a_full_disk_is_not_held_against_the_candidate_that_was_compiling) {
  use_faults("[0]");
  edit_file("faults.yaml", "BROKEN: mode == 3", "NEW_BINARY: mode");
  run_ok(SWEEP "faults.yaml");
  edit_file("faults.yaml", "[0]", "[0, 77]");
  // Room for the database, but not for what PoCL's preprocessor writes.
  run("prlimit --fsize=400000 " SWEEP "faults.yaml");
  run_ok(SWEEP "faults.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok ok");
}
