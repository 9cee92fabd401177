// Running the program with the library in it. Its input, its output and its signals stay its own.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backend/cuda/toolkit.h"
#include "base/clock.h"
#include "base/demangle.h"
#include "base/memory.h"
#include "recorder/recorder.h"

#define INJECTION_VARIABLE "CUDA_INJECTION64_PATH"

// Beside the program in a build, and in lib/tuner once installed.
const char *own_library(Arena *arena, const char *name, Error *error) {
  const char *folder = path_folder(arena, path_resolved(arena, "/proc/self/exe"));
  const char *beside = path_join(arena, folder, name);
  const char *installed = path_join(arena, path_folder(arena, folder), keep_text(arena, "lib/tuner/%s", name));
  if (is_regular_file(beside) || is_regular_file(installed)) return is_regular_file(beside) ? beside : installed;
  error_set(error, ERROR_JOB, "%s is missing; install tuner again", installed);
  return NULL;
}

// The library sees linkage names, which have a kernel's own name in them.
static bool fill_settings(const RecordOptions *options, Arena *arena, RecordSettings *settings, Error *error) {
  const char *cupti = toolkit_library_path("cupti", error);
  if (!cupti) return fail(error, ERROR_JOB, "recording needs CUPTI: %s", error->text);
  *settings = (RecordSettings){.tally_bytes = sizeof(Tally),
                               .limit_bytes = options->limit_bytes,
                               .patience_ns = options->patience_ns,
                               .only_times = options->only_times};
  snprintf(settings->cupti, sizeof settings->cupti, "%s", path_absolute(arena, cupti));
  size_t used = 0;
  for (int k = 0; k < options->kernels.count; k++) {
    const char *part = name_unqualified(arena, options->kernels.of[k]);
    if (!part[0]) return fail(error, ERROR_INPUT, "--kernel takes a kernel's name, not '%s'", options->kernels.of[k]);
    if (used + strlen(part) + 2 > sizeof settings->named)
      return fail(error, ERROR_INPUT, "the names after --kernel are over the limit of %zu characters",
                  sizeof settings->named - 2);
    used += (size_t)sprintf(settings->named + used, "%s", part) + 1;
  }
  return true;
}

static int is_entry(const struct dirent *entry) {
  return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

// Specs may have been edited, and a run may have taken hours, so an earlier recording is never replaced.
static bool make_folders(const char *folder, Arena *arena, Error *error) {
  if (!make_parents(folder, 0777, error)) return false;
  if (mkdir(folder, 0700) != 0) {
    if (errno != EEXIST) return fail(error, ERROR_INPUT, "cannot make the folder %s: %s", folder, strerror(errno));
    const char **names = NULL;
    if (folder_list(arena, folder, is_entry, &names) != 0)
      return fail(error, ERROR_INPUT, "%s is there already; remove it, or name another folder with -o", folder);
  }
  return make_parents(path_join(arena, folder, CAPTURE_FOLDER "/"), 0700, error) &&
         make_parents(path_join(arena, folder, SETTINGS_FILE), 0700, error);
}

static bool write_settings(const char *path, const RecordSettings *settings, Arena *arena, Error *error) {
  Bytes content = {(char *)settings, sizeof *settings, 0};
  return file_replace(path, keep_text(arena, "%s.new", path), &content, 0600, WRITE_QUICKLY, error);
}

// A terminal sends its signals to the program itself.
static void await_program(pid_t program, const sigset_t *awaited, int *wait_status) {
  for (;;) {
    siginfo_t signal;
    if (waitpid(program, wait_status, WNOHANG) != 0) return;
    if (sigwaitinfo(awaited, &signal) > 0 && signal.si_signo != SIGCHLD && signal.si_code != SI_KERNEL &&
        signal.si_pid != program)
      kill(program, signal.si_signo);
  }
}

// The signals stay blocked afterwards, so that a second Ctrl-C does not keep the specs from being written.
static bool run_program(char **command, int *wait_status, Error *error) {
  static const int passed[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};
  sigset_t awaited;
  sigset_t before;
  sigset_t defaults;
  posix_spawnattr_t attributes;
  pid_t program = 0;
  sigemptyset(&awaited);
  for (int k = 0; k < COUNT_OF(passed); k++) sigaddset(&awaited, passed[k]);
  sigprocmask(SIG_BLOCK, &awaited, &before);
  signal(SIGCHLD, SIG_DFL);
  // tuner ignores it.
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGXFSZ);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  int failure = posix_spawnp(&program, command[0], NULL, &attributes, command, environ);
  posix_spawnattr_destroy(&attributes);
  if (failure) return fail(error, ERROR_INPUT, "cannot run %s: %s", command[0], strerror(failure));
  await_program(program, &awaited, wait_status);
  return true;
}

static int is_tally(const struct dirent *entry) { return has_prefix(entry->d_name, TALLY_PREFIX); }

// A child that outlives the program may still be writing, so these are copies.
static void read_tallies(const char *folder, Profile *profile) {
  Arena *arena = &profile->arena;
  const char **paths = NULL;
  Bytes content = {0};
  json_t *places = json_object();
  int count = folder_list(arena, path_join(arena, folder, RUNNING_FOLDER), is_tally, &paths);
  for (int k = 0; k < count; k++, content.size = 0)
    if (file_read(paths[k], sizeof(Tally), &content, &(Error){0}) && content.size == sizeof(Tally))
      profile_add_tally(profile, places, (const Tally *)content.data, basename(paths[k]));
  if (file_read(path_join(arena, folder, SETTINGS_FILE), sizeof(RecordSettings), &content, &(Error){0}) &&
      content.size == sizeof(RecordSettings)) {
    const RecordSettings *settings = (const RecordSettings *)content.data;
    profile->processes = settings->processes;
    profile->written_bytes = settings->stored_bytes;
    if (settings->problem[0])
      profile->problem = keep_text(arena, "%.*s", (int)sizeof settings->problem, settings->problem);
  }
  json_decref(places);
  bytes_free(&content);
  profile_rank(profile);
}

bool recorder_run(const RecordOptions *options, Profile *profile, int *wait_status, Error *error) {
  Arena *arena = &profile->arena;
  RecordSettings *settings = KEEP(arena, RecordSettings, 1);
  const char *folder = path_absolute(arena, options->folder);
  const char *other_tool = getenv(INJECTION_VARIABLE);
  if (other_tool && other_tool[0])
    return fail(error, ERROR_INPUT,
                INJECTION_VARIABLE " is set, to %s, and a program can have only one such tool in it; unset it",
                other_tool);
  if (strlen(folder) > MAX_RECORDING_PATH)
    return fail(error, ERROR_INPUT, "the recording's path is over the limit of %d characters", MAX_RECORDING_PATH);
  const char *library = own_library(arena, "libtuner-record.so", error);
  if (!library || !fill_settings(options, arena, settings, error) || !make_folders(options->folder, arena, error))
    return false;
  setenv(INJECTION_VARIABLE, library, true);
  setenv(RECORDING_VARIABLE, folder, true);
  int64_t start = clock_ns();
  bool ok = write_settings(path_join(arena, folder, SETTINGS_FILE), settings, arena, error) &&
            run_program(options->command, wait_status, error);
  profile->run_ns = clock_ns() - start;
  unsetenv(INJECTION_VARIABLE);
  unsetenv(RECORDING_VARIABLE);
  if (ok) read_tallies(folder, profile);
  // On a full disk this makes room for the specs.
  remove_folder(path_join(arena, folder, RUNNING_FOLDER));
  if (!ok) recorder_keep(options, profile, &(Error){0});
  return ok;
}
