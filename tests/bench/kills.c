// Kills an OpenCL sweep at random moments, and checks what each kill leaves. From the repository's root:
//
//     make build/kills && build/kills [KILLS [SEED]]
//
// Every other sweep starts with no database; the rest start from the results of an earlier sweep.
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "table/chooser.h"
#include "table/table.h"

#define DATABASE "tuning.db"
#define TABLE DATABASE ".table"

// The sweep tunes n = 1000, 2000 and 3000; the earlier one, n = 4000.
enum { SWEPT_SIZES = 3, EARLIER_SIZE = 4000, CONFIGURATIONS = 2 };
typedef enum { TABLE_ABSENT, TABLE_OLD, TABLE_NEW, TABLE_DAMAGED, TABLE_STATES } TableState;

typedef struct {
  Arena arena;
  char *program, *spec;
  int kills, in_transaction, tables[TABLE_STATES], damaged_databases, incomplete;
} Bench;

static pid_t start_sweep(const Bench *bench, bool earlier) {
  char *words[] = {bench->program,  "sweep",         bench->spec, "--db=tuning.db", "--timeout=40s", "--size=n=1000",
                   "--size=n=2000", "--size=n=3000", NULL};
  if (earlier) {
    words[5] = "--size=n=4000";
    words[6] = NULL;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "log", O_WRONLY | O_CREAT | O_TRUNC, 0644);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t pid = 0;
  if (posix_spawn(&pid, bench->program, &actions, NULL, words, environ) != 0) abort();
  posix_spawn_file_actions_destroy(&actions);
  return pid;
}

static int await(pid_t pid) {
  int status = 0;
  return waitpid(pid, &status, 0) == pid ? status : -1;
}

static bool copy_file(const char *from, const char *to) {
  Bytes content = {0};
  Error error;
  unlink(to);
  bool ok =
      file_read(from, SIZE_MAX, &content, &error) && file_replace(to, "copy", &content, 0644, WRITE_QUICKLY, &error);
  bytes_free(&content);
  return ok;
}

static void reset_files(bool with_earlier) {
  static const char *const files[] = {DATABASE, DATABASE "-journal", TABLE, TABLE ".new"};
  for (int k = 0; k < COUNT_OF(files); k++) unlink(files[k]);
  if (with_earlier && !(copy_file("earlier.db", DATABASE) && copy_file("earlier.table", TABLE))) abort();
}

static bool database_says(const char *path, const char *sql, const char *expected) {
  sqlite3 *db = NULL;
  sqlite3_stmt *statement = NULL;
  bool ok = sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
            sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK && sqlite3_step(statement) == SQLITE_ROW &&
            strcmp((const char *)sqlite3_column_text(statement, 0), expected) == 0;
  sqlite3_finalize(statement);
  sqlite3_close(db);
  return ok;
}

// Checking rolls a broken transaction back, and the resumed sweep must meet that itself.
static bool copy_is_sound(void) {
  copy_file(DATABASE "-journal", "checked.db-journal");
  return !copy_file(DATABASE, "checked.db") || database_says("checked.db", "PRAGMA integrity_check", "ok");
}

// How many of the swept sizes the table has a winner for; -1 if it is unreadable or has lost the earlier one.
static int count_served(bool with_earlier) {
  Table table;
  Arena arena = {0};
  int served = 0;
  bool has_earlier = false;
  if (table_open(TABLE, &table)) return -1;
  TREE_FOREACH (entry, table.kernels) {
    Chooser chooser;
    if (!chooser_build(entry, false, &arena, &chooser)) {
      served = -1;
      break;
    }
    for (int64_t k = 1; k <= SWEPT_SIZES; k++)
      served += chooser_choose(&chooser, &(int64_t){1000 * k}).match == TUNER_EXACT;
    has_earlier = chooser_choose(&chooser, &(int64_t){EARLIER_SIZE}).match == TUNER_EXACT;
  }
  arena_free(&arena);
  table_close(&table);
  return has_earlier == with_earlier ? served : -1;
}

static TableState table_state(bool with_earlier) {
  if (access(TABLE, F_OK) != 0) return with_earlier ? TABLE_DAMAGED : TABLE_ABSENT;
  int served = count_served(with_earlier);
  return served < 0 ? TABLE_DAMAGED : served == 0 ? TABLE_OLD : TABLE_NEW;
}

// A sweep that ends before its kill is not counted.
static void kill_once(Bench *bench, int64_t after_ns) {
  bool with_earlier = bench->kills % 2;
  reset_files(with_earlier);
  pid_t pid = start_sweep(bench, false);
  usleep((useconds_t)(after_ns / 1000));
  kill(pid, SIGKILL);
  if (await(pid) == 0) return;
  bench->kills++;
  bench->in_transaction += access(DATABASE "-journal", F_OK) == 0 || access(TABLE ".new", F_OK) == 0;
  bench->tables[table_state(with_earlier)]++;
  bool sound = copy_is_sound();
  bool resumed = await(start_sweep(bench, false)) == 0;
  bench->damaged_databases += !sound || !database_says(DATABASE, "PRAGMA integrity_check", "ok");
  bench->incomplete += !resumed || count_served(with_earlier) != SWEPT_SIZES ||
                       !database_says(DATABASE, "SELECT count(*) FROM results WHERE status = 'ok'",
                                      keep_text(&bench->arena, "%d", CONFIGURATIONS * (SWEPT_SIZES + with_earlier)));
}

// Returns how long a whole sweep takes once its binaries are cached, or 0 if it fails.
static int64_t prepare(const Bench *bench) {
  int64_t longest_ns = 0;
  if (await(start_sweep(bench, true)) != 0 || !copy_file(DATABASE, "earlier.db") || !copy_file(TABLE, "earlier.table"))
    return 0;
  for (int k = 0; k < 3; k++) {
    reset_files(false);
    int64_t started_at = clock_ns();
    if (await(start_sweep(bench, false)) != 0) return 0;
    longest_ns = MAX(longest_ns, clock_ns() - started_at);
  }
  return longest_ns;
}

int main(int argc, char **argv) {
  static Bench bench;
  int wanted = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200;
  uint64_t random = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
  char path[PATH_MAX];
  char folder[] = "/tmp/tuner-kills-XXXXXX";
  bench.program =
      keep_text(&bench.arena, "%s/tuner", path_folder(&bench.arena, must(realpath("/proc/self/exe", path))));
  bench.spec = realpath("tests/data/scale.yaml", NULL);
  if (wanted < 1 || !bench.spec || !mkdtemp(folder) || chdir(folder) != 0) {
    fprintf(stderr, "usage, from the repository's root: kills [KILLS [SEED]]\n");
    return 2;
  }
  setenv("TUNER_LOCK_DIR", folder, true);
  setenv("XDG_CACHE_HOME", folder, true);
  int64_t sweep_ns = prepare(&bench);
  if (sweep_ns == 0) {
    fprintf(stderr, "the sweep fails even when it is left alone; see %s/log\n", folder);
    return EXIT_FAILURE;
  }
  while (bench.kills < wanted) kill_once(&bench, (int64_t)(random_next(&random) % (uint64_t)sweep_ns));
  printf("%d kills within a sweep of %s, %d of them while it wrote the database or the table\n", bench.kills,
         duration_text((double)sweep_ns).text, bench.in_transaction);
  printf("tables: %d absent, %d old, %d new, %d damaged\n", bench.tables[TABLE_ABSENT], bench.tables[TABLE_OLD],
         bench.tables[TABLE_NEW], bench.tables[TABLE_DAMAGED]);
  printf("databases: %d damaged\nresumed sweeps: %d complete, %d not\n", bench.damaged_databases,
         bench.kills - bench.incomplete, bench.incomplete);
  remove_folder(folder);
  return bench.tables[TABLE_DAMAGED] + bench.damaged_databases + bench.incomplete > 0;
}
