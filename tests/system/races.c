// A sweep that fails, is cut short, or has an import come between its writes never leaves a wrong answer served.
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>

#include "store/store.h"
#include "support/test.h"

static const char *match(const char *arguments) { return json_text_at(query(arguments), "match"); }

// Stopped in a write, it would keep everyone else out of the database.
static void pause_between_writes(Process sweep) {
  sqlite3 *db = NULL;
  ck_assert_int_eq(sqlite3_open("tuning.db", &db), SQLITE_OK);
  sqlite3_busy_timeout(db, 60000);
  ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
  kill(sweep.pid, SIGSTOP);
  waitid(P_PID, (id_t)sweep.pid, &(siginfo_t){0}, WSTOPPED | WEXITED | WNOWAIT);
  sqlite3_close(db);
}

// A sweep of faults.yaml that stays in a kernel that hangs for some seconds, once modes 0 and 4 are stored.
static Process start_slow_sweep(void) {
  Process sweep = start("tuner sweep --timeout 4s faults.yaml");
  wait_until(exists("tuning.db.table") && strcmp(sql("SELECT count(*) >= 2 FROM measurements"), "1") == 0);
  pause_between_writes(sweep);
  return sweep;
}

TEST(results_imported_during_a_sweep_are_never_served_with_its_recipe) {
  use_faults("[0, 4, 2]");
  use_data("scale.cl scale.yaml");
  write_text("other.yaml",
             text_of("name: faults\nkernel: scale\n%s", replaced(read_file("scale.yaml", NULL), "[1024]", "[77777]")));
  run_ok(SWEEP "other.yaml --db other.db && tuner export --db other.db -o other.export");
  Process sweep = start_slow_sweep();
  bool had_picked = strcmp(sql("SELECT count(*) FROM picks"), "0") != 0;
  run_ok("tuner import other.export");
  ck_assert_str_eq(match("faults n=77777"), "exact");
  kill(sweep.pid, SIGCONT);
  expect_status(0, finish(sweep), __FILE__, __LINE__);
  if (had_picked) skip("the sweep was done before the import");
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings WHERE current AND sizes LIKE '%%77777%%'"), "0");
}

static const char *const edits[][3] = {
    {"scale.cl", "out[i] = 2", "out[i - 1] = 2"},              // the default is out of bounds
    {"scale.yaml", "count: n, role", "count: n << 36, role"},  // no device holds it
};

TEST_EACH(a_sweep_that_gives_a_size_up_still_retires_what_is_outdated, COUNT_OF(edits)) {
  tune_scale();
  edit_file(edits[_i][0], edits[_i][1], edits[_i][2]);
  run_expecting(1, SWEEP "scale.yaml");
  ck_assert_str_eq(match("scale n=1024"), "miss");
  edit_file(edits[_i][0], edits[_i][2], edits[_i][1]);
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml")), 0);
  ck_assert_str_eq(match("scale n=1024"), "exact");
}

static void apply(Store *store, const Changes *changes) {
  Error error;
  int64_t stamp = 0;
  int64_t tuning_id = 0;
  ck_assert(store_begin(store, &stamp, &error));
  ck_assert(store_end(store, store_apply(store, changes, &tuning_id, &error), &stamp, &error));
}

TEST(a_pinned_row_stays_current_until_its_successor_has_picks) {
  Error error;
  tune_scale();
  run_ok("tuner export -o tuned.yaml && tuner import tuned.yaml --pin");
  Store *store = store_open("tuning.db", STORE_WRITE, &error);
  Arena arena = {0};
  Kernels kernels;
  ck_assert(store_load_all(store, NULL, &arena, &kernels, &error));
  Tuning successor = kernels.of[0].tunings.of[0];
  successor.setup = "another";
  successor.driver = "newer";
  Changes changes = {.kernel = kernels.of, .tuning = &successor, .picks = PICKS_KEEP};
  apply(store, &changes);
  ck_assert_str_eq(sql("SELECT current, pin IS NOT NULL FROM tunings ORDER BY id"), "1|1 0|0");
  changes.picks = PICKS_REPLACE;
  apply(store, &changes);
  ck_assert_str_eq(sql("SELECT current, pin IS NOT NULL FROM tunings ORDER BY id"), "0|0 1|1");
  arena_free(&arena);
  store_close(store);
}

TEST(a_linked_database_keeps_the_table_at_both_ends_up_to_date) {
  tune_scale();
  run_ok("ln -s tuning.db link.db && tuner forget --all --db link.db && cmp link.db.table tuning.db.table");
}

TEST(a_pin_imported_after_the_finals_began_is_honoured) {
  use_data("scale.cl scale.yaml");
  // One awkward size is slow, and comes after the finals.
  edit_file("scale.cl", "  for (",
            "  for (volatile int k = 0; n == 37 && get_global_id(0) == 0 && k < 600000000; k++) continue;\n  for (");
  run_ok(SWEEP "scale.yaml && tuner export -o tuned.yaml");
  edit_file("tuned.yaml", "pinned: false", "pinned: true");
  run_ok("sed -i '0,/params: {items: [12]}/s//params: {items: 7}/' tuned.yaml && rm tuning.db*");
  Process sweep = start(SWEEP "scale.yaml");
  wait_until(exists("tuning.db.table") && strcmp(sql("SELECT max(finalist) FROM measurements"), "1") == 0);
  pause_between_writes(sweep);
  bool had_picked = strcmp(sql("SELECT count(*) FROM picks"), "0") != 0;
  run_ok("tuner import tuned.yaml");
  kill(sweep.pid, SIGCONT);
  expect_status(0, finish(sweep), __FILE__, __LINE__);
  if (had_picked) skip("the sweep was done before the pin could be imported");
  ck_assert_str_eq(member(query("scale n=1024"), "params"), "{\"items\":7}");
}
