// `tuner sweep`, on one device of each back end: its options, its messages and its summary.
#include <inttypes.h>

#include "base/clock.h"
#include "base/memory.h"
#include "cli/events.h"
#include "cli/sweep_all.h"
#include "formats/summary.h"

typedef struct {
  SweepOptions sweep;
  DeviceOptions device;
  int64_t compilers, compile_limit_ns, total_budget_ns;
  Shard shard;
} SweepSettings;

// The specs of one back end, and the device that they run on.
typedef struct {
  Executor executor;
  bool opened;
  Workload *workloads;
  int count;
} Team;

typedef struct {
  const Arguments *arguments;
  SweepSettings settings;
  const SpecList *list;
  Team teams[BACKEND_COUNT];
  ProgressBar bar;
  bool has_events;
  EventSource events;
  FILE *summaries;  // they are held back until every team has swept
  int summary_count;
  int64_t measured;
  int status;
} Run;

static void on_note(void *context, const char *text) {
  Run *run = context;
  progress_clear(&run->bar);
  fprintf(stderr, "tuner: %s\n", text);
  if (run->has_events) event_message("note", text);
}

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

static bool read_settings(const Arguments *arguments, SweepSettings *settings, Error *error) {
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

static bool list_devices(Run *run, BackendKind backend, Error *error) {
  Team *team = &run->teams[backend];
  team->opened = true;
  return executor_open(&team->executor, backend, (int)MIN(run->settings.compilers, MAX_COMPILERS),
                       run->settings.compile_limit_ns, error) &&
         executor_list_devices(&team->executor, error);
}

static bool find_device(Run *run, BackendKind backend, Error *error) {
  Team *team = &run->teams[backend];
  const char *wanted = run->arguments->value[OPTION_DEVICE];
  if (device_backend(wanted) >= 0 && device_backend(wanted) != (int)backend)
    return fail(error, ERROR_INPUT, "it is for %s, and --device is %s", backend_names[backend], wanted);
  if (!list_devices(run, backend, error)) return false;
  int chosen = device_choose(team->executor.devices, team->executor.device_count, wanted);
  if (chosen < 0)
    return fail(error, ERROR_INPUT, "there is no %s device '%s'; 'tuner devices' lists them", backend_names[backend],
                wanted);
  executor_choose(&team->executor, chosen, run->settings.device);
  // Here, so that a toolkit that is missing or does not suit the GPU is named once, and not for each spec.
  if (pool_identity(&team->executor.pool, backend_traits(backend)->compiler, error)) return true;
  team->executor.device = NULL;
  error->kind = ERROR_DEVICE;
  return false;
}

static bool has_specs(const SpecList *list, BackendKind backend) {
  for (int k = 0; k < list->count; k++)
    if (list->files[k].backend == backend) return true;
  return false;
}

// A back end without specs is asked only here, as starting its driver takes time.
static bool would_fall_back(Run *run, Error *problems, Error *error) {
  bool uses_cpu = false;
  for (const Team *team = run->teams; team < run->teams + BACKEND_COUNT; team++)
    uses_cpu |= team->executor.device && team->executor.device->is_cpu;
  for (BackendKind b = 0; !run->arguments->value[OPTION_DEVICE] && b < BACKEND_COUNT; b++) {
    if (!device_must_be_reached(b, has_specs(run->list, b), uses_cpu)) continue;
    if (!run->teams[b].opened) list_devices(run, b, &problems[b]);
    if (device_is_out_of_reach(b, &problems[b], error)) return true;
    if (!has_specs(run->list, b)) problems[b].kind = ERROR_NONE;
  }
  return false;
}

// A spec that was asked for by its file must run. Others are left out where their back end cannot.
static bool form_team(Run *run, BackendKind backend, Error *unavailable, Error *error) {
  const SpecList *list = run->list;
  Team *team = &run->teams[backend];
  for (const SpecFile *file = list->files; file < list->files + list->count; file++) {
    if (file->backend != backend || (spec_is_stand_in(list, file) && run->teams[BACKEND_USUAL].count > 0)) continue;
    if (!team->executor.device && (unavailable->kind != ERROR_NONE || !find_device(run, backend, unavailable))) {
      if (file->named) return fail(error, unavailable->kind, "cannot run %s: %s", file->path, unavailable->text);
      continue;
    }
    if (!workload_load(file->path, &team->executor.device->facts, run->arguments, &PUSH(team->workloads, team->count),
                       error))
      return false;
    workload_warn(&team->workloads[team->count - 1], run->has_events);
  }
  return true;
}

static bool form_teams(Run *run, Error *error) {
  Error unavailable[BACKEND_COUNT] = {0};
  bool has_work = false;
  for (BackendKind b = 0; b < BACKEND_COUNT; b++) {
    if (!form_team(run, b, &unavailable[b], error)) return false;
    has_work |= run->teams[b].count > 0;
  }
  if (would_fall_back(run, unavailable, error)) return false;
  int asked = device_backend(run->arguments->value[OPTION_DEVICE]);
  *error = (Error){ERROR_NONE, "no spec can run"};
  for (int b = 0; b < BACKEND_COUNT; b++) {
    if (unavailable[b].kind == ERROR_NONE ||
        (asked >= 0 && asked != b && (has_work || unavailable[asked].kind != ERROR_NONE)))
      continue;
    Error note;
    error_set(&note, ERROR_NONE, "leaving out the %s specs: %s", backend_names[b], unavailable[b].text);
    if (has_work) on_note(run, note.text);
    error_set(error, unavailable[b].kind, "%s; %s: %s", error->text, backend_names[b], unavailable[b].text);
  }
  return has_work;
}

static void on_progress(void *context, const Progress *progress) {
  Run *run = context;
  if (run->has_events)
    event_progress(&run->bar, progress);
  else
    progress_show(&run->bar, progress);
}

static void on_concluded(void *context, const SweptSize *size) {
  Run *run = context;
  Values sizes = size->tuning->sizes;
  run->measured += size->measured;
  if (!run->bar.is_terminal)
    fprintf(stderr, "%s%s%s: %" PRId64 " measured\n", size->kernel->name, sizes.count ? " " : "",
            values_text(sizes).text, size->measured);
}

static void on_failed(void *context, const Workload *workload, const Error *error) {
  (void)workload;
  Run *run = context;
  progress_clear(&run->bar);
  int status = report_with_event(run->arguments, error);
  if (error->kind != ERROR_SKIPPED) run->status = MAX(run->status, status);
}

static void on_summarize(void *context, const SweptSize *size) {
  Run *run = context;
  Error error;
  if (!run->has_events) {
    summary_write(size->kernel, size->tuning, size->counts, run->summaries);
    fputc('\n', run->summaries);
  } else if (!event_result(&run->events, size, &error)) {
    on_failed(run, size->workload, &error);
  }
  run->summary_count++;
  if (!tuning_valid_pick(size->tuning, PICK_BEST)) run->status = MAX(run->status, EXIT_FAILED);
}

static int count_jobs(const Team *team) {
  int jobs = 0;
  for (int k = 0; k < team->count; k++)
    jobs += sweep_planned_sizes(&team->workloads[k].spec) * workload_sizes_left(&team->workloads[k]) /
            team->workloads[k].spec.point_count;
  return jobs;
}

static bool sweep_team(Run *run, Team *team, Store *store, Error *error) {
  const Observer observer = {.progress = on_progress,
                             .note = on_note,
                             .concluded = on_concluded,
                             .summarize = on_summarize,
                             .failed = on_failed,
                             .context = run};
  const DeviceInfo *device = team->executor.device;
  if (count_jobs(team) == 0) return true;
  run->settings.sweep.deadline += run->settings.sweep.budget_ns * count_jobs(team);
  fprintf(stderr, "tuner: sweeping on %s:%d, %s%s%s\n", backend_names[device->backend], device->index, device->name,
          device->is_cpu ? ", which is the CPU, through " : "",
          device->is_cpu ? backend_traits(device->backend)->title : "");
  if (run->has_events) event_device(device);
  run->events.store = store;
  bool ok = sweep_run(&team->executor, store, team->workloads, team->count, &run->settings.sweep, &observer, error);
  progress_clear(&run->bar);
  return ok;
}

static bool sweep_teams(Run *run, Store *store, Error *error) {
  int jobs = 0;
  for (int b = 0; b < BACKEND_COUNT; b++) jobs += count_jobs(&run->teams[b]);
  run->settings.sweep.budget_ns =
      run->settings.total_budget_ns ? MAX(run->settings.total_budget_ns / MAX(jobs, 1), 1) : 0;
  run->settings.sweep.deadline = run->settings.total_budget_ns ? run->bar.started_at : 0;
  if (jobs == 0) {
    on_note(run, "the other shards or devices have all the work, as there are more of them than sizes");
    return true;
  }
  char *summaries = NULL;
  size_t summary_bytes = 0;
  int compiled = 0;
  bool ok = true;
  run->summaries = must(open_memstream(&summaries, &summary_bytes));
  for (Team *team = run->teams; ok && team < run->teams + BACKEND_COUNT; team++) {
    ok = sweep_team(run, team, store, error);
    compiled += team->executor.pool.compiled;
  }
  // Only a lack of memory makes such a stream fail.
  if (ferror(run->summaries) || fclose(run->summaries) != 0) must(NULL);
  fputs(must(summaries), stdout);
  free(summaries);
  if (!ok)
    return error->kind == ERROR_INTERRUPTED &&
           fail(error, error->kind, "interrupted; what was measured is kept, and the next sweep resumes");
  fflush(stdout);
  if (run->summary_count == 0)
    run->status = MAX(run->status, EXIT_FAILED);
  else
    fprintf(stderr, "tuner: measured %" PRId64 " configuration%s and compiled %d binar%s in %s; the table is %s\n",
            run->measured, plural(run->measured), compiled, compiled == 1 ? "y" : "ies",
            duration_text((double)(clock_ns() - run->bar.started_at)).text, store_table_path(store));
  return true;
}

static int sweep_portion(const Arguments *arguments, const SpecList *list, const Portion *portion) {
  Run *run = NEW(Run, 1);
  Store *store = NULL;
  Error error;
  run->arguments = arguments;
  run->list = list;
  run->has_events = arguments->value[OPTION_JSON];
  run->settings.compilers = portion->compilers;
  run->bar = progress_start();
  run->bar.is_terminal &= !portion->among_others;
  bool ok = read_settings(arguments, &run->settings, &error) && form_teams(run, &error);
  for (Team *team = run->teams; ok && team < run->teams + BACKEND_COUNT; team++) {
    workloads_keep_shard(team->workloads, team->count, run->settings.shard);
    workloads_keep_shard(team->workloads, team->count, portion->shard);
  }
  ok = ok && (store = open_store(arguments, STORE_WRITE, &error)) && sweep_teams(run, store, &error);
  int status = ok ? run->status : report_with_event(arguments, &error);
  for (Team *team = run->teams; team < run->teams + BACKEND_COUNT; team++) {
    if (team->opened) executor_close(&team->executor);
    for (int k = 0; k < team->count; k++) workload_free(&team->workloads[k]);
    free(team->workloads);
  }
  arena_free(&run->events.arena);
  store_close(store);
  free(run);
  return status;
}

static int run(const Arguments *arguments) {
  const char *device = arguments->value[OPTION_DEVICE];
  SpecList list = {0};
  Error error;
  catch_interrupts();
  if (arguments->value[OPTION_JSON]) event_start();
  bool ok = read_settings(arguments, &(SweepSettings){0}, &error) && spec_list_find(arguments, &list, &error);
  int status = !ok                                    ? report_with_event(arguments, &error)
               : device && strcmp(device, "all") == 0 ? sweep_all_devices(arguments, &list, sweep_portion)
                                                      : sweep_portion(arguments, &list, &(Portion){0});
  spec_list_free(&list);
  if (arguments->value[OPTION_JSON]) event_end(exit_status(status));
  return status;
}

const Command sweep_command = {
    .name = "sweep",
    .usage = "[SPEC or DIR]... [OPTION]...",
    .summary = "Tunes kernels; with no spec, the bundled ones. It resumes where the last sweep stopped",
    .help =
        "  --device DEVICE         cuda:0, opencl:1, a model's name, or all (default: the first GPU)\n"
        "  --size n=4096           tune this size instead of the spec's; may be repeated\n"
        "  --data x=x.npy          an input's data or a scalar's value, in place of the spec's; may be repeated\n"
        "  --expect y=y.npy        an output's right answer for that data; may be repeated\n"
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
        "  --json                  print a stream of events, one JSON object a line\n"
        "  --db PATH               the database (default: $TUNER_DB, else ~/.local/share/tuner/tuning.db)\n\n"
        "Example: tuner sweep suite/saxpy --size n=100000\n",
    .options = TAKES(DEVICE) | TAKES(SIZE) | TAKES(BUDGET) | TAKES(EVALS) | TAKES(STRATEGY) | TAKES(SEED) |
               TAKES(TIMEOUT) | TAKES(COMPILE_TIMEOUT) | TAKES(FRESH) | TAKES(COUNTERS) | TAKES(TIMER) | TAKES(JOBS) |
               TAKES(SHARD) | TAKES(DATA) | TAKES(EXPECT) | TAKES(JSON),
    .run = run,
};
