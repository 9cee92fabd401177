// The child that sweeps one spec on one device, as a guest. It sends the daemon messages with one of these:
//   files     the stamps of what the spec depends on
//   note      a line for the log
//   result    of one size: sizes, outcome and note
//   problem   with the spec itself
//   ending    done, recalled (by a signal), yielded or failed, with `why`
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "daemon/parts.h"
#include "formats/formats.h"
#include "spec/describe.h"
#include "sweep/sweep.h"

typedef struct {
  json_t *task;
  Executor executor;
  Store *store;
  Workload workload;
} Errand;

static void tell(const char *kind, json_t *what) { json_send(CHILD_SOCKET, json_pack("{so}", kind, what)); }

static void on_progress(void *context, const Progress *progress) { (void)context, (void)progress; }

static void on_note(void *context, const char *text) {
  (void)context;
  tell("note", json_text(text));
}

static json_t *describe_result(const json_t *tuning) {
  const json_t *best = pick_of(tuning, "best");
  if (!best) return json_pack("{ss ss}", "outcome", "failed", "note", "no configuration is valid");
  double time_ns = json_figure_at(best, "median_ns");
  json_t *params = json_object_get(best, "params");
  return json_pack("{ss so sO so so}", "outcome", "tuned", "note",
                   json_sprintf("%s, %s", pairs_text(params).text, duration_text(time_ns).text), "params", params,
                   "time_ms", json_figure(time_ns / 1e6), "speedup", json_figure(speedup_over(tuning, "default")));
}

static void on_finished(void *context, const Workload *workload, const Sizes *sizes, int64_t measured) {
  Errand *errand = context;
  Error unused;
  if (measured == 0 && !json_has(errand->task, "sizes")) return;
  json_t *identity = kernel_identity(&workload->spec, errand->executor.device);
  json_t *point = describe_sizes(&workload->spec.recipe, sizes);
  json_t *tunings = store_tunings_at(errand->store, identity, point, &unused);
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    if (!json_int_at(tuning, "current")) continue;
    json_t *result = describe_result(tuning);
    json_object_set(result, "sizes", point);
    tell("result", result);
  }
  json_decref(point);
  json_decref(tunings);
  json_decref(identity);
}

// What goes wrong at a size that a client chose is not held against the spec.
static void on_failed(void *context, const Workload *workload, const Error *error) {
  (void)workload;
  json_t *sizes = json_object_get(((const Errand *)context)->task, "sizes");
  if (error->kind == ERROR_INPUT && !sizes)
    tell("problem", json_text(error->text));
  else
    tell("result", json_pack("{sO* ss so}", "sizes", sizes, "outcome", "failed", "note", json_text(error->text)));
}

static void note_file(void *files, const char *path) {
  if (!json_has(files, path)) json_object_set_new(files, path, file_stamp(path));
}

static bool load_workload(Errand *errand) {
  Arena arena = {0};
  Error error;
  const char *sizes[MAX_SIZES];
  int count = 0;
  const char *name = NULL;
  json_t *size = NULL;
  json_object_foreach (json_object_get(errand->task, "sizes"), name, size)
    if (count < MAX_SIZES)
      sizes[count++] = keep_text(&arena, "%s=%" JSON_INTEGER_FORMAT, name, json_integer_value(size));
  json_t *files = json_object();
  file_note_reads(note_file, files);
  bool ok = workload_open(json_text_at(errand->task, "path"), &errand->executor.device->facts, sizes, count,
                          &errand->workload, &error);
  file_note_reads(NULL, NULL);
  tell("files", files);
  if (!ok) on_failed(errand, NULL, &error);
  arena_free(&arena);
  return ok;
}

static bool find_device(Errand *errand, Error *error) {
  const json_t *task = errand->task;
  Executor *executor = &errand->executor;
  int index = (int)json_int_at(task, "device");
  if (!executor_open(executor, (BackendKind)json_int_at(task, "backend"), (int)json_int_at(task, "compilers"),
                     json_int_at(task, "compile_limit_ns"), error) ||
      !executor_list_devices(executor, error))
    return false;
  if (index >= executor->device_count || strcmp(executor->devices[index].uuid, json_text_at(task, "uuid")) != 0)
    return fail(error, ERROR_DEVICE, "the devices have changed; restart the daemon");
  executor_choose(executor, index,
                  (DeviceOptions){.is_guest = true, .memory_limit_bytes = json_int_at(task, "memory_bytes")});
  return true;
}

static bool run(Errand *errand, Error *error) {
  const json_t *task = errand->task;
  const Observer observer = {on_progress, on_note, on_finished, on_failed, errand};
  // Hardware counters stay off: a profiling session would hold up other processes' kernels.
  SweepOptions options = {.strategy = STRATEGY_AUTO,
                          .seed = 1,
                          .counters = COUNTERS_NONE,
                          .budget_ns = json_int_at(task, "budget_ns"),
                          .timeout_ns = json_int_at(task, "timeout_ns")};
  if (!find_device(errand, error)) return false;
  if (!load_workload(errand)) return true;
  workloads_keep_shard(&errand->workload, 1,
                       (Shard){(int)json_int_at(task, "shard"), (int)json_int_at(task, "shards")});
  errand->store = store_open(json_text_at(task, "database"), STORE_WRITE, error);
  return errand->store && store_publish(errand->store, error) &&
         sweep_run(&errand->executor, errand->store, &errand->workload, 1, &options, &observer, error);
}

static void note_recall(int number) { executor_interrupted = number; }

int errand_serve(void) {
  // The compilers inherit it, and so leave the cores to applications.
  enum { NICENESS = 10 };
  Errand *errand = NEW(Errand, 1);
  Error error = {0};
  sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_recall, .sa_flags = SA_RESTART}, NULL);
  setpriority(PRIO_PROCESS, 0, MAX(NICENESS, getpriority(PRIO_PROCESS, 0)));
  errand->task = json_receive(CHILD_SOCKET);
  if (!errand->task) _exit(1);
  const char *ending = run(errand, &error)               ? "done"
                       : error.kind != ERROR_INTERRUPTED ? "failed"
                       : executor_interrupted            ? "recalled"
                                                         : "yielded";
  executor_close(&errand->executor);
  store_close(errand->store);
  json_send(CHILD_SOCKET, json_pack("{ss so}", "ending", ending, "why", json_text(error.text)));
  _exit(0);
}
