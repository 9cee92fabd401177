// `tuner doctor`: what this machine has, and the fix for what it lacks.
#include "cli/doctor.h"

#include <errno.h>
#include <gnu/libc-version.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/file.h"
#include "core/locations.h"
#include "include/tuner.h"
#include "store/queue.h"

void doctor_say(const char *subject, const char *format, ...) {
  va_list values;
  va_start(values, format);
  printf("  %-13s ", subject);
  vprintf(format, values);
  putchar('\n');
  // If a driver hangs, the report shows how far it got.
  fflush(stdout);
  va_end(values);
}

static void examine_system(void) {
  struct utsname system;
  uname(&system);
  puts("tuner " TUNER_VERSION);
  doctor_say("system", "%s %s on %s, with glibc %s and SQLite %s", system.sysname, system.release, system.machine,
             gnu_get_libc_version(), store_engine_version());
}

// False if the compiler that every sweep needs is missing.
static bool examine_toolkit(Executor *executor) {
  const BackendTraits *traits = backend_traits(executor->backend);
  Bytes text = {0};
  Error error;
  if (!traits->describe_toolkit) return true;
  bool found = traits->describe_toolkit(&text, &error);
  doctor_say("toolkit", "%s%s", found ? "" : "MISSING: ", found ? text.data : error.text);
  bytes_free(&text);
  for (CompilerKind c = 0; found && c < COMPILER_COUNT; c++) {
    if (!(traits->compilers >> c & 1)) continue;
    const char *identity = pool_identity(&executor->pool, c, &error);
    if (identity)
      doctor_say(compiler_names[c], "%s", identity);
    else if (c == traits->compiler)
      doctor_say(compiler_names[c], "UNUSABLE: %s", error.text);
    else
      doctor_say(compiler_names[c], "not usable, for specs with 'compiler: %s': %s", compiler_names[c], error.text);
  }
  return executor->pool.identities[traits->compiler] != NULL;
}

static void examine_devices(const Executor *executor, int chosen) {
  const BackendTraits *traits = backend_traits(executor->backend);
  doctor_say("driver", "%s", executor->devices[MAX(chosen, 0)].driver);
  for (const DeviceInfo *device = executor->devices; device < executor->devices + executor->device_count; device++) {
    char kind[32];
    snprintf(kind, sizeof kind, "sm_%d", device->architecture.capability);
    doctor_say("device", "%s:%d is %s (%s, %" PRId64 " %ss, %.1f GiB)", backend_names[device->backend], device->index,
               device->name,
               traits->compiles_for_architecture ? kind
               : device->is_cpu                  ? "CPU"
                                                 : "GPU",
               device->facts.of[FACT_SM_COUNT], traits->compute_unit, (double)device->memory_bytes / 0x1p30);
  }
}

typedef enum { CANNOT_TUNE, NOT_TRIED, CAN_TUNE } Diagnosis;

static Diagnosis examine_backend(BackendKind backend, const char *wanted) {
  Error error;
  printf("\n%s\n", backend_traits(backend)->title);
  if (!backend_of(backend, &error)) {
    doctor_say("back end", "MISSING: %s", error.text);
    return CANNOT_TUNE;
  }
  Executor *executor = NEW(Executor, 1);
  bool listed = executor_open(executor, backend, 0, 0, &error) && executor_list_devices(executor, &error);
  int chosen = listed ? device_choose(executor->devices, executor->device_count, wanted) : -1;
  if (chosen >= 0) executor_choose(executor, chosen, (DeviceOptions){.wants_counters = true});
  bool can_compile = examine_toolkit(executor);
  if (listed)
    examine_devices(executor, chosen);
  else
    doctor_say("driver", "%s: %s", device_is_out_of_reach(backend, &error, &(Error){0}) ? "UNUSABLE" : "no device",
               error.text);
  bool works = chosen >= 0 && can_compile && doctor_try_sweep(executor);
  executor_close(executor);
  free(executor);
  return works ? CAN_TUNE : listed && chosen < 0 ? NOT_TRIED : CANNOT_TUNE;
}

// The table is replaced, so its folder must be writable too. Folders that are missing would be made.
static bool can_write(Arena *arena, const char *database) {
  const char *folder = path_folder(arena, path_absolute(arena, database));
  while (access(folder, F_OK) != 0 && errno == ENOENT) folder = path_folder(arena, folder);
  return access(folder, W_OK) == 0 && (access(database, W_OK) == 0 || errno == ENOENT);
}

static void examine_daemon(Store *store) {
  Store *system = access(SYSTEM_DATABASE, R_OK) == 0 ? store_open(SYSTEM_DATABASE, STORE_READ, &(Error){0}) : NULL;
  if (store && store_has_daemon(store))
    doctor_say("daemon", "running on this database; 'tuner status' has more");
  else if (system && store_has_daemon(system))
    doctor_say("daemon", "running as the system's service; 'tuner status --db " SYSTEM_DATABASE "' has more");
  else
    doctor_say("daemon", "not running. Sweeps and applications need none; 'tuner daemon DIR' starts one");
  store_close(system);
}

// It only reads.
static void examine_results(const char *path) {
  Arena arena = {0};
  char usual[PATH_MAX];
  Error error = {ERROR_JOB, "there is no HOME to keep it in; set TUNER_DB"};
  Kernels kernels;
  if (!path && locations_database(usual)) path = usual;
  Store *store = path ? store_open(path, STORE_READ, &error) : NULL;
  puts("\nResults");
  if (!store || !store_list(store, NULL, false, &arena, &kernels, &error))
    doctor_say("database", "UNUSABLE: %s", error.text);
  else if (!can_write(&arena, path))
    doctor_say("database", "%s is READ-ONLY (%s). To sweep, name another with --db or TUNER_DB", path, strerror(errno));
  else if (!is_regular_file(path))
    doctor_say("database", "%s, which the first sweep will make", path);
  else
    doctor_say("database", "%s, with results for %d kernel%s", path, kernels.count, plural(kernels.count));
  examine_daemon(store);
  store_close(store);
  arena_free(&arena);
}

static int run(const Arguments *arguments) {
  if (arguments->word_count > 0) return report(&(Error){ERROR_INPUT, "doctor takes no arguments"});
  static const char *const verdicts[] = {
      "cannot be tuned here", "were not tried, as --device names none of their devices", "can be tuned here"};
  Diagnosis found[BACKEND_COUNT] = {0};
  bool any_works = false;
  catch_interrupts();
  examine_system();
  for (BackendKind b = 0; b < BACKEND_COUNT && !executor_interrupted; b++)
    any_works |= (found[b] = examine_backend(b, arguments->value[OPTION_DEVICE])) == CAN_TUNE;
  if (executor_interrupted) return EXIT_FAILED;
  examine_results(arguments->value[OPTION_DB]);
  putchar('\n');
  for (BackendKind b = 0; b < BACKEND_COUNT; b++)
    printf("%s kernels %s.\n", backend_traits(b)->title, verdicts[found[b]]);
  return any_works ? EXIT_DONE : EXIT_FAILED;
}

const Command doctor_command = {
    .name = "doctor",
    .usage = "[OPTION]...",
    .summary = "Says what this machine has, tries a tiny sweep, and gives the fix for what is missing",
    .help =
        "  --device DEVICE    the one to try (default: the first GPU of each back end)\n"
        "  --db PATH          the database to look at; the tiny sweep has its own\n\n"
        "It exits with 1 if nothing can be tuned. Put its output in a bug report.\n\nExample: tuner doctor\n",
    .options = TAKES(DEVICE),
    .run = run,
};
