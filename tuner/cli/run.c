// `tuner run`.
#include <errno.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "recorder/recorder.h"

// The program may change its folder, so the database's path is made absolute.
static bool set_environment(const Arguments *arguments, Arena *arena, Error *error) {
  const char *library = own_library(arena, "libtuner-run.so", error);
  const char *database = arguments->value[OPTION_DB] ? arguments->value[OPTION_DB] : getenv("TUNER_DB");
  const char *others = getenv("LD_PRELOAD");
  if (!library) return false;
  if (strpbrk(library, " :"))
    return fail(error, ERROR_JOB,
                "LD_PRELOAD cannot name %s, as its path has a space or a colon; install tuner elsewhere", library);
  if (database && database[0]) setenv("TUNER_DB", path_absolute(arena, database), true);
  setenv("LD_PRELOAD", others && others[0] ? keep_text(arena, "%s:%s", others, library) : library, true);
  return true;
}

// Opening the database brings its table up to date. A table that was copied here has none.
static void publish_table(const Arguments *arguments) {
  if (!arguments->value[OPTION_DB] || is_regular_file(arguments->value[OPTION_DB]))
    store_close(open_store(arguments, STORE_READ, &(Error){0}));
}

static int run(const Arguments *arguments) {
  Arena arena = {0};
  Error error;
  bool ok = arguments_have_program(arguments, "run", &error) && backend_of(BACKEND_CUDA, &error) &&
            set_environment(arguments, &arena, &error);
  arena_free(&arena);
  if (!ok) return report(&error);
  publish_table(arguments);
  if (arguments->value[OPTION_COMPARE]) return run_comparing(arguments);
  signal(SIGXFSZ, SIG_DFL);
  execvp(arguments->words[0], arguments->words);
  error_set(&error, ERROR_INPUT, "cannot run %s: %s", arguments->words[0], strerror(errno));
  return report(&error);
}

const Command run_command = {
    .name = "run",
    .usage = "[OPTION]... -- PROGRAM [ARGUMENT]...",
    .summary = "Runs a CUDA program as it is, with the launches that were tuned from its recording",
    .help =
        "  --compare   alternates tuned and original launches, prints the gain, and withdraws what loses\n"
        "  --db PATH   the database\n\n"
        "Example: tuner run -- ./app input.dat\n",
    .options = TAKES(COMPARE),
    .run = run,
};
