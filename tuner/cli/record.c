// `tuner record`.
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "recorder/recorder.h"

static bool read_options(const Arguments *arguments, Arena *arena, RecordOptions *options, Error *error) {
  *options = (RecordOptions){.command = arguments->words,
                             .folder = arguments->value[OPTION_OUTPUT],
                             .kernels = {arguments->kernels, arguments->kernel_count},
                             .limit_bytes = INT64_C(16) << 30,
                             .patience_ns = 10 * SECOND};
  if (!arguments_have_program(arguments, "record", error)) return false;
  if (!options->folder) options->folder = keep_text(arena, "%s" RECORDING_SUFFIX, basename(arguments->words[0]));
  if (arguments->value[OPTION_BUDGET] && !arguments->value[OPTION_SWEEP])
    return fail(error, ERROR_INPUT, "--budget is for --sweep");
  return backend_of(BACKEND_CUDA, error) && option_bytes(arguments, OPTION_MAX_SIZE, &options->limit_bytes, error) &&
         option_duration(arguments, OPTION_TIMEOUT, &options->patience_ns, error) &&
         option_duration(arguments, OPTION_BUDGET, &(int64_t){0}, error);
}

// Standard output is the program's.
static void sweep_recording(const Arguments *arguments, const char *folder) {
  Arguments sweep = {.words = (char *[]){(char *)folder, NULL}, .word_count = 1};
  sweep.value[OPTION_DB] = arguments->value[OPTION_DB];
  sweep.value[OPTION_BUDGET] = arguments->value[OPTION_BUDGET];
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  fputc('\n', stderr);
  sweep_command.run(&sweep);
}

static int run(const Arguments *arguments) {
  Profile profile = {0};
  RecordOptions options;
  Error error;
  int wait_status = 0;
  bool has_run = read_options(arguments, &profile.arena, &options, &error) &&
                 recorder_run(&options, &profile, &wait_status, &error);
  bool has_specs = false;
  if (has_run) {
    if (!recorder_keep(&options, &profile, &error)) report(&error);
    ranking_write(&options, &profile, stderr);
    for (int k = 0; k < profile.shape_count; k++) has_specs |= profile.shapes[k].spec != NULL;
  }
  if (has_specs && arguments->value[OPTION_SWEEP] && WIFEXITED(wait_status)) sweep_recording(arguments, options.folder);
  profile_free(&profile);
  return has_run ? end_like(wait_status) : report(&error);
}

const Command record_command = {
    .name = "record",
    .usage = "[OPTION]... -- PROGRAM [ARGUMENT]...",
    .summary = "Runs a CUDA program as it is, ranks its kernels, and writes specs with their real data",
    .help =
        "  -o, --output DIR   for the recording (default: the program's name with .recording)\n"
        "  --kernel NAME      capture this kernel; may be repeated (default: those with 95% of the time)\n"
        "  --max-size 16G     of all that is written; a launch past it is skipped\n"
        "  --timeout 10s      how long a capture waits for the GPU\n"
        "  --sweep            then tune the specs\n"
        "  --budget 30s       for that sweep\n"
        "  --db PATH          its database\n\n"
        "Example: tuner record -- ./app input.dat\n",
    .options = TAKES(OUTPUT) | TAKES(KERNEL) | TAKES(MAX_SIZE) | TAKES(TIMEOUT) | TAKES(SWEEP) | TAKES(BUDGET),
    .run = run,
};
