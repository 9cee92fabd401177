// `tuner sweep` and its options.
#include "cli/sweep.h"

#include <stdlib.h>

// Schedulers count from 0 or from 1. With N/N the same as 0/N, either way covers everything once.
static bool read_shard(const char *text, Shard *shard, Error *error) {
  enum { MAX_SHARDS = 1000000 };
  char *slash = NULL;
  char *end = NULL;
  if (!text) return true;
  long index = strtol(text, &slash, 10);
  long count = slash != text && *slash == '/' ? strtol(slash + 1, &end, 10) : 0;
  if (count < 1 || count > MAX_SHARDS || *end || index < 0 || index > count)
    return fail(error, ERROR_INPUT, "--shard takes I/N, as in 2/8, with I from 0 to N-1 or from 1 to N, not '%s'",
                text);
  *shard = (Shard){(int)(index % count), (int)count};
  return true;
}

bool sweep_read_settings(const Arguments *arguments, SweepSettings *settings, Error *error) {
  static const char *const counters_modes[] = {"none", "best", "all"};
  static const char *const timers[] = {"auto", "events"};
  SweepOptions *options = &settings->sweep;
  int strategy = STRATEGY_AUTO;
  int counters = COUNTERS_BEST;
  int timer = 0;
  int64_t seed = 1;
  bool ok = read_shard(arguments->value[OPTION_SHARD], &settings->shard, error) &&
            option_choice(arguments, OPTION_STRATEGY, strategy_names, STRATEGY_COUNT, &strategy, error) &&
            option_choice(arguments, OPTION_COUNTERS, counters_modes, COUNT_OF(counters_modes), &counters, error) &&
            option_choice(arguments, OPTION_TIMER, timers, COUNT_OF(timers), &timer, error) &&
            option_number(arguments, OPTION_SEED, 0, &seed, error) &&
            option_number(arguments, OPTION_EVALS, 1, &options->evals, error) &&
            option_number(arguments, OPTION_JOBS, 1, &settings->compilers, error) &&
            option_duration(arguments, OPTION_BUDGET, &settings->total_budget_ns, error) &&
            option_duration(arguments, OPTION_TIMEOUT, &options->timeout_ns, error) &&
            option_duration(arguments, OPTION_COMPILE_TIMEOUT, &settings->compile_limit_ns, error);
  options->strategy = (Strategy)strategy;
  options->counters = (CountersMode)counters;
  options->seed = (uint64_t)seed;
  options->fresh = arguments->value[OPTION_FRESH];
  settings->device = (DeviceOptions){.events_only = timer == 1, .wants_counters = counters != COUNTERS_NONE};
  return ok;
}

static int run(const Arguments *arguments) {
  const char *device = arguments->value[OPTION_DEVICE];
  SpecList list = {0};
  Error error;
  catch_interrupts();
  bool ok = sweep_read_settings(arguments, &(SweepSettings){0}, &error) && spec_list_find(arguments, &list, &error);
  int status = !ok                                    ? report(&error)
               : device && strcmp(device, "all") == 0 ? sweep_all_devices(arguments, &list)
                                                      : sweep_portion(arguments, &list, &(Portion){0});
  spec_list_free(&list);
  return status;
}

const Command sweep_command = {
    .name = "sweep",
    .usage = "[SPEC or DIR]... [OPTION]...",
    .summary = "Tunes kernels; with no spec, the bundled ones. It resumes where the last sweep stopped",
    .help =
        "  --device DEVICE         cuda:0, opencl:1, a model's name, or all (default: the first GPU)\n"
        "  --size n=4096           tune this size instead of the spec's; may be repeated\n"
        "  --budget 30s            for the whole sweep\n"
        "  --evals N               configurations for each size, at most\n"
        "  --strategy NAME         auto, exhaustive, random or model\n"
        "  --seed N                of the search\n"
        "  --timeout 5s            for one run (default: 20 times the default's time, and at least 2 s)\n"
        "  --compile-timeout 1m    for one compile\n"
        "  --shard I/N             do one of N parts of the work, for `tuner import` to merge\n"
        "  --fresh                 measure everything again\n"
        "  --counters MODE         achieved occupancy for all, best (the finalists; default) or none\n"
        "  --timer events          time with CUDA events, not CUPTI\n"
        "  -j, --jobs N            compile processes (default: one a core)\n"
        "  --db PATH               the database (default: $TUNER_DB, else ~/.local/share/tuner/tuning.db)\n\n"
        "Example: tuner sweep suite/saxpy --size n=100000\n",
    .options = TAKES(DEVICE) | TAKES(SIZE) | TAKES(BUDGET) | TAKES(EVALS) | TAKES(STRATEGY) | TAKES(SEED) |
               TAKES(TIMEOUT) | TAKES(COMPILE_TIMEOUT) | TAKES(FRESH) | TAKES(COUNTERS) | TAKES(TIMER) | TAKES(JOBS) |
               TAKES(SHARD),
    .run = run,
};
