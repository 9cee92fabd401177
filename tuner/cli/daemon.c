// `tuner daemon`.
#include <errno.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "core/locations.h"
#include "daemon/daemon.h"

static bool read_options(const Arguments *arguments, DaemonOptions *options, int64_t *compilers, Error *error) {
  *options = (DaemonOptions){.places = (const char *const *)arguments->words,
                             .place_count = arguments->word_count,
                             .group = arguments->value[OPTION_GROUP],
                             .budget_ns = 2 * SECOND,
                             .assume_idle = arguments->value[OPTION_ASSUME_IDLE]};
  for (int k = 0; k < options->place_count; k++)
    if (access(options->places[k], R_OK) != 0)
      return fail(error, ERROR_INPUT, "cannot read %s: %s", options->places[k], strerror(errno));
  return option_duration(arguments, OPTION_BUDGET, &options->budget_ns, error) &&
         option_duration(arguments, OPTION_TIMEOUT, &options->timeout_ns, error) &&
         option_duration(arguments, OPTION_COMPILE_TIMEOUT, &options->compile_limit_ns, error) &&
         option_number(arguments, OPTION_JOBS, 1, compilers, error) &&
         option_bytes(arguments, OPTION_MEMORY, &options->memory_bytes, error);
}

// A GPU is often there under both back ends, but works for one at a time.
static int count_like_first(const Devices *devices) {
  int count = 0;
  for (int k = 0; k < devices->count; k++) count += devices->of[k].backend == devices->of[0].backend;
  return count;
}

// After a boot, or an update of the driver, the GPU may come later. Settling for the CPU would be for good.
static Devices *await_devices(const char *wanted, Error *error) {
  enum { MOST_PAUSE_S = 30 };
  Error told = {0};
  for (int pause_s = 1;; pause_s = MIN(2 * pause_s, MOST_PAUSE_S)) {
    Devices *devices = devices_select(wanted, error);
    if (devices || error->kind != ERROR_DEVICE) return devices;
    if (strcmp(error->text, told.text) != 0) daemon_log("%s. Waiting for it", error->text);
    told = *error;
    for (int k = 0; k < 10 * pause_s && !executor_interrupted; k++) usleep(100000);
    if (executor_interrupted) return NULL;
  }
}

static int run(const Arguments *arguments) {
  Arena arena = {0};
  DaemonOptions options;
  Error error;
  char socket[PATH_MAX];
  int64_t compilers = 0;
  Devices *devices = NULL;
  Store *store = NULL;
  catch_interrupts();
  // A log that nobody reads any more is no reason to stop.
  signal(SIGPIPE, SIG_IGN);
  bool ok =
      read_options(arguments, &options, &compilers, &error) &&
      (locations_socket(socket) || fail(&error, ERROR_INPUT, "there is no place for the socket; set TUNER_SOCKET")) &&
      (devices = await_devices(arguments->value[OPTION_DEVICE], &error)) &&
      (store = open_store(arguments, STORE_WRITE, &error));
  if (ok) {
    const char *table = store_table_path(store);
    const char *stand_ins = backend_traits(devices->of[0].backend)->stand_ins;
    const char *bundled = path_join(&arena, bundled_folder(&arena), stand_ins ? stand_ins : "");
    if (options.place_count == 0) options.places = &bundled;
    options.place_count = MAX(options.place_count, 1);
    options.devices = devices->of;
    options.device_count = MIN(devices->count, MAX_DEVICES);
    options.compilers =
        compilers ? (int)MIN(compilers, MAX_COMPILERS) : devices_share_of_cores(count_like_first(devices));
    options.database = keep_text(&arena, "%.*s", (int)(strlen(table) - strlen(TABLE_SUFFIX)), table);
    options.socket = socket;
    ok = daemon_run(store, &options, &error);
  }
  // Being told to stop is how a daemon ends well.
  ok |= executor_interrupted && !store;
  executor_interrupted = 0;
  store_close(store);
  free(devices);
  arena_free(&arena);
  return ok ? EXIT_DONE : report(&error);
}

const Command daemon_command = {
    .name = "daemon",
    .usage = "[DIR]... [OPTION]...",
    .summary = "Keeps the specs in these folders tuned on every GPU, and tunes the sizes that applications ask for",
    .help =
        "  --device DEVICE         only cuda:0, cuda, or a model's name (default: all)\n"
        "  --budget 2s             for each size that an application asks for\n"
        "  --memory 4G             of each device, at most (default: a quarter), and never over half of what is free\n"
        "  --group NAME            may use the socket too\n"
        "  --assume-idle           tune where other processes' load cannot be known: MIG, other vendors, the CPU\n"
        "  --timeout 5s            for one run\n"
        "  --compile-timeout 1m    for one compile\n"
        "  -j, --jobs N            compile processes for each device (default: the cores, shared out)\n"
        "  --db PATH               the database\n\n"
        "With no folder it serves the bundled specs. The socket is $TUNER_SOCKET, else under $XDG_RUNTIME_DIR.\n\n"
        "Example: tuner daemon specs/ --memory 4G\n",
    .options = TAKES(DEVICE) | TAKES(BUDGET) | TAKES(MEMORY) | TAKES(GROUP) | TAKES(ASSUME_IDLE) | TAKES(TIMEOUT) |
               TAKES(COMPILE_TIMEOUT) | TAKES(JOBS),
    .run = run,
};
