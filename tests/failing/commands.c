// Commands whose Nth allocation, write or start of a child fails, for each N until they get through untouched. Each
// must succeed or say why not, leave the database and the table whole, and do its job when it is run again.
//
// Allocations are tens of thousands, so each place in the code has only two of its own fail. With FAILING_STRIDE=1
// every one fails in turn, which takes an hour; with 10, every tenth.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "include/tuner.h"
#include "scripted/scripted.h"

typedef struct {
  const char *kind, *role, *mode;
} Failure;

typedef struct {
  const char *path, *data;
  size_t size;
} Saved;

static Saved saved[] = {{.path = "tuning.db"}, {.path = "tuning.db.table"}};
static const char *attempt;  // for messages

// Tunes n=100. Each size has binaries of its own, so a new one is never found in the cache.
static void prepare(void) {
  use_script("[0, 1]", "time: 20000000 - 10000000 * knob");
  add_to_spec("defines: {N: n}\ndefault: {knob: 0}");
  sweep("");
  for (int k = 0; k < COUNT_OF(saved); k++) saved[k].data = read_file(saved[k].path, &saved[k].size);
}

static void restore(void) {
  static const char *const leftovers[] = {"failed", "tuning.db-wal", "tuning.db-shm", "tuning.db-journal"};
  for (int k = 0; k < COUNT_OF(leftovers); k++) unlink(leftovers[k]);
  for (int k = 0; k < COUNT_OF(saved); k++) write_bytes(saved[k].path, saved[k].data, saved[k].size);
}

static void expect(const char *what, const char *found, const char *wanted) {
  ck_assert_msg(strcmp(found, wanted) == 0, "after %s\n%s is \"%s\", not \"%s\"", attempt, what, found, wanted);
}

static const char *served(int64_t n) {
  tuner *table = tuner_open(NULL, 0);
  const tuner_kernel *kernel = tuner_find_any(table, "scripted", "Scripted");
  tuner_config config = {0};
  bool exact = tuner_query(kernel, &n, 1, &config) == TUNER_EXACT;
  const char *answer = exact ? text_of("knob=%d", (int)tuner_param(kernel, &config, "knob", -1)) : "nothing";
  tuner_close(table);
  return answer;
}

// All that is stored of a size but dates and hashes.
static const char *results_at(int n) {
  return sql(
      "SELECT params, status, median_ns, samples, timer, finalist, launches, grid, block, registers, occupancy, "
      "limited_by, waves FROM results WHERE sizes = '{\"n\":%d}' ORDER BY params",
      n);
}

static bool names_the_cause(const char *messages) {
  static const char *const causes[] = {"memory", "space", "disk", "cannot start", "could not start", "cannot use"};
  for (int k = 0; k < COUNT_OF(causes); k++)
    if (strstr(messages, causes[k])) return true;
  return false;
}

static bool goes_in_strides(const Failure *failure) {
  return getenv("FAILING_STRIDE") && strcmp(failure->kind, "place") == 0;
}

static int stride_of(const Failure *failure) {
  const char *asked = getenv("FAILING_STRIDE");
  return asked && goes_in_strides(failure) ? (int)strtol(asked, NULL, 10) : 1;
}

// False if the command has fewer than `nth` such operations. Otherwise `*succeeded` is what it claims.
static bool run_failing(const Failure *failure, int nth, const char *command, bool *succeeded) {
  restore();
  const char *kind = goes_in_strides(failure) ? "allocation" : failure->kind;
  const char *line = text_of("FAILING='%s %d %s %s' %s", kind, nth, failure->role, failure->mode, command);
  Result result = finish(start("env %s", line));
  attempt = text_of("%s\nwhich gave %d:\n%s%s", line, result.status, result.out, result.err);
  *succeeded = result.status == 0;
  bool gave_up = result.status == 1 || result.status == 2 ||
                 (result.status == 128 + SIGABRT && strstr(result.err, "tuner: out of memory"));
  ck_assert_msg(*succeeded || (gave_up && exists("failed") && names_the_cause(result.err)), "no clear error from %s",
                attempt);
  ck_assert_msg(nth > 1 || exists("failed"), "nothing failed in %s", attempt);
  expect("the database", sql("PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok");
  expect("the old answer", served(100), "knob=1");
  return exists("failed");
}

static const Failure sweep_failures[] = {
    {"start", "sweep", "once"},    {"start", "sweep", "onwards"},    {"write", "sweep", "once"},
    {"write", "sweep", "onwards"}, {"write", "_compile", "onwards"}, {"place", "sweep", "once"},
    {"place", "_worker", "once"},  {"place", "_compile", "once"},
};

TEST_EACH(a_sweep_is_resumed, COUNT_OF(sweep_failures)) {
  const Failure *failure = &sweep_failures[_i];
  prepare();
  // With it, the sweep cannot read what a child says as it dies.
  if (failure->role[0] == '_') unsetenv("TUNER_DEBUG");
  const char *wanted = results_at(100);
  bool succeeded = false;
  for (int nth = 1;; nth += stride_of(failure)) {
    int n = 1000 + nth;
    const char *command = text_of("tuner sweep scripted.yaml --jobs 1 --counters none --size n=%d", n);
    if (!run_failing(failure, nth, command, &succeeded)) break;
    // A child's failure may pass for a configuration's, but only until the next sweep.
    if (succeeded && failure->role[0] != '_') expect("the new answer", served(n), "knob=1");
    expect("the next sweep's status", text_of("%d", run("%s", command).status), "0");
    expect("the next sweep's results", results_at(n), wanted);
    expect("the next sweep's answer", served(n), "knob=1");
  }
}
END_TEST

static const struct {
  const char *file;
  Failure failure;
} import_failures[] = {
    {"other.yaml", {"write", "import", "once"}}, {"other.yaml", {"write", "import", "onwards"}},
    {"other.yaml", {"place", "import", "once"}}, {"other.db", {"write", "import", "once"}},
    {"other.db", {"place", "import", "once"}},
};

static const char *everything(void) { return run_ok("tuner export && tuner export --format csv").out; }

TEST_EACH(an_import_is_all_or_nothing, COUNT_OF(import_failures)) {
  const Failure *failure = &import_failures[_i].failure;
  const char *command = text_of("tuner import %s", import_failures[_i].file);
  prepare();
  sweep("--db other.db --size n=200 --size n=300");
  run_ok("tuner export --db other.db -o other.yaml && %s", command);
  const char *wanted = everything();
  bool succeeded = false;
  for (int nth = 1; run_failing(failure, nth, command, &succeeded); nth += stride_of(failure)) {
    const char *sizes = winners();
    if (succeeded || strcmp(sizes, "100|1") != 0) expect("what is stored", sizes, "100|1 200|1 300|1");
    if (!succeeded) expect("the next import's status", text_of("%d", run("%s", command).status), "0");
    expect("the new answer", served(300), "knob=1");
    expect("the export", everything(), wanted);
  }
}
END_TEST

static const struct {
  const char *format;
  Failure failure;
} export_failures[] = {
    {"yaml", {"write", "export", "once"}},
    {"yaml", {"place", "export", "once"}},
    {"csv", {"place", "export", "once"}},
    {"header+binaries", {"place", "export", "once"}},
};

TEST_EACH(an_export_is_whole_or_leaves_the_old_file, COUNT_OF(export_failures)) {
  const Failure *failure = &export_failures[_i].failure;
  const char *command = text_of("tuner export --format %s -o exported", export_failures[_i].format);
  prepare();
  run_ok("%s", command);
  const char *wanted = read_file("exported", NULL);
  bool succeeded = false;
  write_text("exported", "old");
  for (int nth = 1; run_failing(failure, nth, command, &succeeded); nth += stride_of(failure)) {
    const char *found = read_file("exported", NULL);
    if (succeeded || strcmp(found, "old") != 0) expect("the file", found, wanted);
    write_text("exported", "old");
  }
}
END_TEST
