// Importing other databases.
#include <sqlite3.h>

#include "support/travel.h"

static void sweep_into(const char *database, const char *options, const char *when) {
  run_ok(SWEEP "travel.yaml %s", options);
  sql("UPDATE tunings SET tuned_at = '%sT00:00:00Z'; UPDATE measurements SET measured_at = '%sT00:00:00Z'", when, when);
  run_ok("mv tuning.db %s && rm tuning.db.table", database);
}

TEST(merged_shards_leave_nothing_to_measure_and_get_their_binaries_back) {
  use_data("travel.cl travel.yaml");
  run_ok(SWEEP "travel.yaml --shard 1/2 --db 1.db && " SWEEP "travel.yaml --shard 2/2 --db 2.db");
  assert_has(run_ok("tuner import 1.db 2.db").out, "imported 2 tuned sizes and 8 measurements");
  ck_assert_str_eq(sql("SELECT count(*) FROM binaries"), "0");
  ck_assert_str_eq(sql("SELECT spec_path FROM kernels"), "");
  const char *merged = exported("tuning.db");
  const char *measurements = measurements_of("tuning.db");
  run_ok("tuner check --stale travel.yaml");
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 0);
  ck_assert(table_has_binaries("tuning.db.table"));
  ck_assert_str_eq(exported("tuning.db"), merged);
  ck_assert_str_eq(measurements_of("tuning.db"), measurements);
  const char *before = run_ok("cksum tuning.db*").out;
  assert_has(run_ok("tuner import *.db").err, "leaving out tuning.db");
  ck_assert_str_eq(run_ok("cksum tuning.db*").out, before);
}

// a and c share a recipe and overlap; b, between them in time, has another; d has other code under theirs.
TEST(overlaps_and_conflicts_merge_alike_in_any_order) {
  static const char *const orders[] = {"a.db b.db c.db d.db", "d.db c.db b.db a.db", "b.db a.db d.db c.db",
                                       "c.db d.db a.db b.db", "a.db c.db b.db d.db"};
  use_data("travel.cl travel.yaml");
  sweep_into("a.db", "", "2020-01-01");
  sweep_into("c.db", "--size n=8192 --size n=64 --evals 2", "2020-01-04");
  edit_file("travel.cl", "2 * in[i]", "in[i] + in[i]");
  sweep_into("d.db", "--size n=64", "2020-01-02");
  edit_file("travel.yaml", "block * items", "2 * block * items");
  sweep_into("b.db", "--size n=1024 --size n=32", "2020-01-03");
  assert_has(run_ok("tuner import %s", orders[0]).out, "set aside");
  ck_assert_str_eq(sql("SELECT sizes, substr(tuned_at, 10, 1) FROM winners ORDER BY 1"),
                   "{\"n\":1024}|1 {\"n\":64}|4 {\"n\":8192}|4");
  ck_assert_str_eq(sql("SELECT count(*) FROM measurements"), "22");
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE sizes LIKE '%%8192%%' AND measured_at LIKE '2020-01-04%%'"),
                   "2");
  for (int k = 1; k < COUNT_OF(orders); k++) {
    run_ok("rm -f all.db* && for file in %s; do tuner import $file --db all.db || exit; done", orders[k]);
    ck_assert_str_eq(exported("all.db"), exported("tuning.db"));
    ck_assert_str_eq(measurements_of("all.db"), measurements_of("tuning.db"));
  }
  // What lost in an earlier merge is still in the running in the next.
  run_ok("tuner import a.db b.db --db ab.db && tuner import ab.db --db c.db && tuner import c.db --db d.db");
  ck_assert_str_eq(exported("d.db"), exported("tuning.db"));
}

TEST(a_pin_outranks_a_newer_result) {
  use_data("travel.cl travel.yaml");
  sweep_into("old.db", "", "2020-01-01");
  run_ok("tuner import old.db --pin --db pinned.db && " SWEEP "travel.yaml");
  assert_has(run_ok("tuner import tuning.db --db pinned.db").out, "2 not served");
  run_ok("tuner import pinned.db");
  ck_assert_str_eq(exported("tuning.db"), exported("pinned.db"));
  assert_has(exported("tuning.db"), "2020-01-01");
}

TEST(a_database_gives_back_what_its_export_left_out) {
  tune_travel();
  run_ok("tuner import tuned.yaml --db away.db && tuner import tuning.db --db away.db");
  ck_assert_str_eq(measurements_of("away.db"), measurements_of("tuning.db"));
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml --db away.db")), 0);
}

TEST_EACH(another_database_is_left_as_it_was, 2) {
  tune_travel();
  sql("PRAGMA journal_mode = %s", _i ? "WAL" : "DELETE");
  run_ok("mkdir 'a?b%%#' && mv tuning.db 'a?b%%#' && rm tuning.db.table");
  const char *before = run_ok("cksum a*/*").out;
  run_ok("tuner import a*/tuning.db");
  ck_assert_str_eq(exported("tuning.db"), read_file("tuned.yaml", NULL));
  ck_assert_str_eq(run_ok("cksum a*/*").out, before);
}

static const char *const damages[][2] = {
    {"PRAGMA user_version = 1000", "from a newer release"},
    {"PRAGMA application_id = 5", "is not a tuner database"},
    {"DROP TABLE picks", "has no table picks"},
    {"DROP TABLE measurements; CREATE VIEW measurements AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n FROM c) "
     "SELECT * FROM c",
     "has no table measurements"},
    {"ALTER TABLE tunings ADD COLUMN extra AS (abs(id))", "generated column"},
    {"UPDATE measurements SET status = 'fine' WHERE id = 8", "row 8 of measurements: 'status' takes one of ok,"},
    {"UPDATE measurements SET median_ns = NULL WHERE id = 8", "has a 'median_ns' if it is ok"},
    {"UPDATE measurements SET params = '{' WHERE id = 8", "'params' takes"},
    {"UPDATE measurements SET message = x'ff00'", "'message' takes text"},
    {"UPDATE measurements SET message = hex(zeroblob(3000000)) WHERE id = 8", "too big"},
    {"UPDATE picks SET result = json_set(result, '$.params.block', 'x')", "the parameter 'block' takes a whole number"},
    {"UPDATE picks SET steps = '[1]'", "'steps' takes a list of maps"},
    {"UPDATE picks SET tuning_id = tuning_id + 9", "'tuning_id' leads nowhere"},
    {"UPDATE tunings SET sizes = '{\"m\":1}' WHERE id = 2", "row 2 of tunings: the kernel has no size 'm'"},
    {"UPDATE tunings SET displaced = '{}'", "a recipe needs 'sizes'"},
    {"UPDATE tunings SET pin = '{\"best\":1}'", "'best' takes"},
    {"UPDATE kernels SET recipe = json_set(recipe, '$.params[2]', '=x,')", "is no identifier"},
    {"UPDATE devices SET sm_count = sm_count + 1", "is not that of its 'facts'"},
};

TEST(a_damaged_database_is_refused_and_nothing_is_imported) {
  tune_travel();
  run_ok("cp tuning.db sound.db && " SWEEP "travel.yaml --size n=64 --db home.db");
  const char *before = run_ok("cksum home.db*").out;
  for (int k = 0; k < COUNT_OF(damages); k++) {
    run_ok("cp sound.db tuning.db");
    sql("%s", damages[k][0]);
    const char *message = run_expecting(2, "tuner import sound.db tuning.db --db home.db").err;
    assert_has(message, "tuning.db");
    assert_has(message, damages[k][1]);
  }
  assert_has(run_expecting(2, "head -c 6000 sound.db >cut.db && tuner import cut.db --db home.db").err, "malformed");
  ck_assert_str_eq(run_ok("cksum home.db*").out, before);
}

// The rows of a real sweep, in the first schema and with a recipe as it was written then.
static void make_version_1(void) {
  tune_travel();
  sql("UPDATE kernels SET recipe = json_remove(recipe, '$.compiled_params', '$.default')");
  run_ok("tuner export -o tuned.yaml && mv tuning.db new.db && rm tuning.db.table");
  sqlite3 *db = NULL;
  ck_assert_int_eq(sqlite3_open("tuning.db", &db), SQLITE_OK);
  ck_assert_int_eq(sqlite3_exec(db, read_file(text_of("%s/db/001_initial.sql", source_folder), NULL), NULL, NULL, NULL),
                   SQLITE_OK);
  sqlite3_close(db);
  const char *columns = sql("SELECT group_concat(name) FROM pragma_table_info('tunings')");
  sql("ATTACH 'new.db' AS new; INSERT INTO devices SELECT * FROM new.devices; INSERT INTO kernels SELECT id, name, "
      "device_id, spec_path, recipe FROM "
      "new.kernels; "
      "INSERT INTO tunings SELECT %s FROM new.tunings; INSERT INTO measurements SELECT %s FROM new.measurements; "
      "INSERT INTO picks SELECT * FROM new.picks; INSERT INTO binaries SELECT * FROM new.binaries; "
      "PRAGMA application_id = 0x54554e52; PRAGMA user_version = 1",
      columns, sql("SELECT group_concat(name) FROM pragma_table_info('measurements')"));
}

TEST(a_database_of_version_1_is_migrated) {
  make_version_1();
  ck_assert_str_eq(exported("tuning.db"), read_file("tuned.yaml", NULL));
  // Reading alone leaves it as an older release can use it.
  ck_assert_str_eq(sql("PRAGMA user_version"), "1");
  // Its verdicts are of an older check.
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 8);
  ck_assert_str_ne(sql("PRAGMA user_version"), "1");
  ck_assert_str_eq(sql("PRAGMA integrity_check"), "ok");
  ck_assert(table_has_binaries("tuning.db.table"));
}

TEST(a_database_of_version_1_is_imported_without_being_migrated) {
  make_version_1();
  run_ok("tuner import tuning.db --db away.db");
  ck_assert_str_eq(exported("away.db"), read_file("tuned.yaml", NULL));
  ck_assert_str_eq(measurements_of("away.db"), measurements_of("new.db"));
  ck_assert_str_eq(sql("PRAGMA user_version"), "1");
}
