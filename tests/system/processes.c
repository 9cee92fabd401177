// Signals, children, and several tuners at once.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

// It returns once modes 0 and 4 are stored, and the sweep then stays in the kernel that hangs.
static Process start_hanging_sweep(void) {
  use_faults("[0, 4, 2]");
  Process sweep = start("tuner sweep --timeout 10m faults.yaml");
  wait_until(exists("tuning.db.table") && strcmp(statuses_by("mode"), "ok wrong") == 0);
  return sweep;
}

static const int signals[] = {SIGINT, SIGTERM, SIGKILL};

TEST_EACH(a_signal_keeps_what_was_measured_and_leaves_no_child, COUNT_OF(signals)) {
  Process sweep = start_hanging_sweep();
  ck_assert_int_ge(count_processes(), 2);
  kill(sweep.pid, signals[_i]);
  Result ended = finish(sweep);
  ck_assert_int_eq(ended.status, 128 + signals[_i]);
  if (signals[_i] == SIGKILL) {
    wait_until(count_processes() == 0);
  } else {
    ck_assert_int_eq(count_processes(), 0);
    assert_has(ended.err, "the next sweep resumes");
  }
  ck_assert_str_eq(sql("PRAGMA integrity_check"), "ok");
  ck_assert_str_eq(statuses_by("mode"), "ok wrong");
  assert_has(run_expecting(1, "tuner check --stale faults.yaml").out, "did not finish");
  edit_file("faults.yaml", "[0, 4, 2]", "[0, 4, 5]");
  ck_assert_int_eq(measured(run_ok(SWEEP "faults.yaml")), 1);
  ck_assert_int_eq(count_processes(), 0);
}

TEST(a_second_sweep_waits_for_the_device) {
  Process first = start_hanging_sweep();
  use_data("scale.cl scale.yaml");
  Process second = start(SWEEP "scale.yaml");
  wait_until(strstr(read_file(second.err_path, NULL), "waiting for another sweep"));
  // Readers need no lock.
  assert_lacks(run_ok("tuner show").out, "scale");
  kill(first.pid, SIGKILL);
  finish(first);
  ck_assert_int_eq(measured(expect_status(0, finish(second), __FILE__, __LINE__)), 2);
}

TEST(several_tuners_make_and_share_one_database) {
  enum { TUNERS = 4 };
  Process sweeps[TUNERS];
  use_data("scale.cl scale.yaml");
  for (int k = 0; k < TUNERS; k++)
    write_text(text_of("%d/spec.yaml", k), text_of("name: k%d\nkernel: scale\n%s", k,
                                                   replaced(read_file("scale.yaml", NULL), "scale.cl", "../scale.cl")));
  // A lock each, as with a GPU each.
  for (int k = 0; k < TUNERS; k++) sweeps[k] = start("env TUNER_LOCK_DIR=%d " SWEEP "%d", k, k);
  for (int k = 0; k < TUNERS; k++) expect_status(0, finish(sweeps[k]), __FILE__, __LINE__);
  size_t size = 0;
  size_t size_after = 0;
  const char *table = read_file("tuning.db.table", &size);
  for (int k = 0; k < TUNERS; k++) ck_assert_str_eq(json_text_at(query(text_of("k%d n=1024", k)), "match"), "exact");
  // A query would have mended a table that the last writer left behind.
  const char *table_after = read_file("tuning.db.table", &size_after);
  ck_assert_uint_eq(size, size_after);
  ck_assert_mem_eq(table, table_after, size);
  ck_assert_str_eq(sql("PRAGMA integrity_check"), "ok");
  ck_assert_str_eq(sql("SELECT count(*) FROM results"), "8");
}
