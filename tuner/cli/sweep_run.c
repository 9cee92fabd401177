// A sweep on one device of each back end: its teams, its messages and its summary.
#include <inttypes.h>

#include "base/clock.h"
#include "base/memory.h"
#include "cli/progress.h"
#include "cli/sweep.h"
#include "formats/formats.h"
#include "spec/describe.h"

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
  const DeviceInfo *device;  // being swept
  ProgressBar bar;
  json_t *finished;  // each a kernel's identity and its sizes, by the text of those
  int64_t measured;
  int status;
} Run;

static bool find_device(Run *run, BackendKind backend, Error *error) {
  Team *team = &run->teams[backend];
  const char *wanted = run->arguments->value[OPTION_DEVICE];
  if (device_backend(wanted) >= 0 && device_backend(wanted) != (int)backend)
    return fail(error, ERROR_INPUT, "it is for %s, and --device is %s", backend_names[backend], wanted);
  team->opened = true;
  if (!executor_open(&team->executor, backend, (int)MIN(run->settings.compilers, MAX_COMPILERS),
                     run->settings.compile_limit_ns, error) ||
      !executor_list_devices(&team->executor, error))
    return false;
  int chosen = device_choose(team->executor.devices, team->executor.device_count, wanted);
  if (chosen < 0)
    return fail(error, ERROR_INPUT, "there is no %s device '%s'; 'tuner devices' lists them", backend_names[backend],
                wanted);
  executor_choose(&team->executor, chosen, run->settings.device);
  return true;
}

// A spec that was asked for by its file must run. Others are left out where their back end cannot.
static bool form_team(Run *run, BackendKind backend, Error *unavailable, Error *error) {
  const SpecList *list = run->list;
  Team *team = &run->teams[backend];
  for (const SpecFile *file = list->files; file < list->files + list->count; file++) {
    if (file->backend != backend || (spec_is_stand_in(list, file) && run->teams[BACKEND_CUDA].count > 0)) continue;
    if (!team->executor.device && (unavailable->kind != ERROR_NONE || !find_device(run, backend, unavailable))) {
      if (file->named) return fail(error, unavailable->kind, "cannot run %s: %s", file->path, unavailable->text);
      continue;
    }
    if (!workload_load(file->path, &team->executor.device->facts, run->arguments, &PUSH(team->workloads, team->count),
                       error))
      return false;
  }
  return true;
}

static bool form_teams(Run *run, Error *error) {
  Error unavailable[BACKEND_COUNT] = {0};
  for (BackendKind b = 0; b < BACKEND_COUNT; b++)
    if (!form_team(run, b, &unavailable[b], error)) return false;
  bool has_work = run->teams[BACKEND_CUDA].count + run->teams[BACKEND_OPENCL].count > 0;
  int asked = device_backend(run->arguments->value[OPTION_DEVICE]);
  *error = (Error){ERROR_NONE, "no spec can run"};
  for (int b = 0; b < BACKEND_COUNT; b++) {
    if (unavailable[b].kind == ERROR_NONE ||
        (asked >= 0 && asked != b && (has_work || unavailable[asked].kind != ERROR_NONE)))
      continue;
    if (has_work) fprintf(stderr, "tuner: leaving out the %s specs: %s\n", backend_names[b], unavailable[b].text);
    error_set(error, unavailable[b].kind, "%s; %s: %s", error->text, backend_names[b], unavailable[b].text);
  }
  return has_work;
}

static void on_progress(void *context, const Progress *progress) { progress_show(&((Run *)context)->bar, progress); }

static void on_note(void *context, const char *text) {
  progress_clear(&((Run *)context)->bar);
  fprintf(stderr, "tuner: %s\n", text);
}

static void on_finished(void *context, const Workload *workload, const Sizes *sizes, int64_t measured) {
  Run *run = context;
  const Spec *spec = &workload->spec;
  json_t *record = kernel_identity(spec, run->device);
  json_object_set_new(record, "sizes", describe_sizes(&spec->recipe, sizes));
  Bytes key = {0};
  json_append_text(&key, record, JSON_COMPACT);
  json_object_set_new(run->finished, key.data, record);
  bytes_free(&key);
  run->measured += measured;
  if (!run->bar.is_terminal)
    fprintf(stderr, "%s%s%s: %" PRId64 " measured\n", spec->name, spec->recipe.size_count ? " " : "",
            sizes_text(&spec->recipe, sizes).text, measured);
}

static void on_failed(void *context, const Workload *workload, const Error *error) {
  (void)workload;
  Run *run = context;
  progress_clear(&run->bar);
  int status = report(error);
  if (error->kind != ERROR_SKIPPED) run->status = MAX(run->status, status);
}

static bool print_summary(Run *run, Store *store, const json_t *record, Error *error) {
  json_t *sizes = json_object_get(record, "sizes");
  json_t *tunings = store_tunings_at(store, record, sizes, error);
  bool ok = tunings != NULL;
  size_t k = 0;
  json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    if (!json_int_at(tuning, "current")) continue;
    json_object_set(tuning, "sizes", sizes);  // in the spec's order
    ok = summary_print(store, record, tuning, stdout, error);
    putchar('\n');
    if (!pick_of(tuning, "best")) run->status = MAX(run->status, EXIT_FAILED);
  }
  json_decref(tunings);
  return ok;
}

static int count_jobs(const Team *team) {
  int jobs = 0;
  for (int k = 0; k < team->count; k++)
    jobs += sweep_planned_sizes(&team->workloads[k].spec) * workload_sizes_left(&team->workloads[k]) /
            team->workloads[k].spec.point_count;
  return jobs;
}

static bool sweep_teams(Run *run, Store *store, Error *error) {
  const Observer observer = {on_progress, on_note, on_finished, on_failed, run};
  int jobs = count_jobs(&run->teams[BACKEND_CUDA]) + count_jobs(&run->teams[BACKEND_OPENCL]);
  run->settings.sweep.budget_ns =
      run->settings.total_budget_ns ? MAX(run->settings.total_budget_ns / MAX(jobs, 1), 1) : 0;
  run->settings.sweep.deadline = run->settings.total_budget_ns ? run->bar.started_at : 0;
  if (jobs == 0) {
    fprintf(stderr, "tuner: the other shards or devices have all the work, as there are more of them than sizes\n");
    return true;
  }
  bool ok = true;
  for (Team *team = run->teams; ok && team < run->teams + BACKEND_COUNT; team++) {
    if (count_jobs(team) == 0) continue;
    run->device = team->executor.device;
    run->settings.sweep.deadline += run->settings.sweep.budget_ns * count_jobs(team);
    fprintf(stderr, "tuner: sweeping on %s:%d, %s%s\n", backend_names[run->device->backend], run->device->index,
            run->device->name, run->device->is_cpu ? ", which is the CPU, through OpenCL" : "");
    ok = sweep_run(&team->executor, store, team->workloads, team->count, &run->settings.sweep, &observer, error);
    progress_clear(&run->bar);
  }
  Error printing;
  const char *key = NULL;
  const json_t *record = NULL;
  json_object_foreach (run->finished, key, record)
    if (!print_summary(run, store, record, &printing)) run->status = report(&printing);
  if (!ok)
    return error->kind == ERROR_INTERRUPTED &&
           fail(error, error->kind, "interrupted; what was measured is kept, and the next sweep resumes");
  fflush(stdout);
  if (json_object_size(run->finished) == 0)
    run->status = MAX(run->status, EXIT_FAILED);
  else
    fprintf(stderr, "tuner: measured %" PRId64 " configurations and compiled %d binaries in %s; the table is %s\n",
            run->measured,
            run->teams[BACKEND_CUDA].executor.pool.compiled + run->teams[BACKEND_OPENCL].executor.pool.compiled,
            duration_text((double)(clock_ns() - run->bar.started_at)).text, store_table_path(store));
  return true;
}

int sweep_portion(const Arguments *arguments, const SpecList *list, const Portion *portion) {
  Run *run = NEW(Run, 1);
  Store *store = NULL;
  Error error;
  run->arguments = arguments;
  run->list = list;
  run->settings.compilers = portion->compilers;
  run->bar = progress_start();
  run->bar.is_terminal &= !portion->among_others;
  run->finished = json_object();
  bool ok = sweep_read_settings(arguments, &run->settings, &error) && form_teams(run, &error);
  for (Team *team = run->teams; ok && team < run->teams + BACKEND_COUNT; team++) {
    workloads_keep_shard(team->workloads, team->count, run->settings.shard);
    workloads_keep_shard(team->workloads, team->count, portion->shard);
  }
  ok = ok && (store = open_store(arguments, STORE_WRITE, &error)) && sweep_teams(run, store, &error);
  int status = ok ? run->status : report(&error);
  for (Team *team = run->teams; team < run->teams + BACKEND_COUNT; team++) {
    if (team->opened) executor_close(&team->executor);
    for (int k = 0; k < team->count; k++) workload_free(&team->workloads[k]);
    free(team->workloads);
  }
  store_close(store);

  json_decref(run->finished);
  free(run);
  return status;
}
