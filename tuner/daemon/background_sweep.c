// The child that sweeps one spec on one device, as a guest.
#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "daemon/parts.h"

typedef struct {
  Arena arena;
  ChildMessage order;
  Executor executor;
  Store *store;
  Workload workload;
} BackgroundSweep;

static void on_progress(void *context, const Progress *progress) { (void)context, (void)progress; }

static void on_note(void *context, const char *text) {
  (void)context;
  tell_daemon(&(ChildMessage){SWEEP_NOTE, .text = text});
}

static void on_concluded(void *context, const SweptSize *size) {
  BackgroundSweep *sweep = context;
  const Pick *best = tuning_valid_pick(size->tuning, PICK_BEST);
  ChildMessage message = {SWEEP_SIZE_FAILED, "no configuration is valid", .sizes = size->tuning->sizes};
  if (best) {
    message.kind = SWEEP_SIZE_TUNED;
    message.params = best->result.params;
    message.text = keep_text(&sweep->arena, "%s, %s", values_text(message.params).text,
                             duration_text(best->result.median_ns).text);
    message.time_ms = best->result.median_ns / 1e6;
    message.speedup = tuning_speedup(size->tuning, PICK_DEFAULT);
  }
  if (size->measured > 0 || sweep->order.sizes.of) tell_daemon(&message);
}

// What goes wrong at a size that a client chose is not held against the spec.
static void on_failed(void *context, const Workload *workload, const Error *error) {
  (void)workload;
  Values sizes = ((const BackgroundSweep *)context)->order.sizes;
  tell_daemon(&(ChildMessage){error->kind == ERROR_INPUT && !sizes.of ? SWEEP_BAD_SPEC : SWEEP_SIZE_FAILED, error->text,
                              .sizes = sizes});
}

static void on_file_read(void *context, const char *path) {
  (void)context;
  tell_daemon(&(ChildMessage){SWEEP_READ_FILE, path, .stamp = file_stamp(path)});
}

static bool load_workload(BackgroundSweep *sweep) {
  Error error;
  const char *sizes[MAX_SIZES];
  int count = 0;
  EACH (const Value, size, sweep->order.sizes)
    if (count < MAX_SIZES) sizes[count++] = keep_text(&sweep->arena, "%s=%" PRId64, size->name, size->number);
  file_note_reads(on_file_read, NULL);
  bool ok = workload_open(sweep->order.text, &sweep->executor.device->facts, sizes, count, (Given){0}, &sweep->workload,
                          &error);
  file_note_reads(NULL, NULL);
  if (!ok) on_failed(sweep, NULL, &error);
  return ok;
}

static bool find_device(const ChildTask *task, Executor *executor, Error *error) {
  int index = task->device.index;
  if (!executor_open(executor, task->device.backend, task->compilers, task->compile_limit_ns, error) ||
      !executor_list_devices(executor, error))
    return false;
  if (index >= executor->device_count || strcmp(executor->devices[index].uuid, task->device.uuid) != 0)
    return fail(error, ERROR_DEVICE, "the devices have changed; restart the daemon");
  executor_choose(executor, index, (DeviceOptions){.is_guest = true, .memory_limit_bytes = task->memory_bytes});
  return true;
}

static bool run(BackgroundSweep *sweep, Error *error) {
  const ChildTask *task = &sweep->order.task;
  const Observer observer = {
      .progress = on_progress, .note = on_note, .concluded = on_concluded, .failed = on_failed, .context = sweep};
  // Hardware counters stay off: a profiling session would hold up other processes' kernels.
  SweepOptions options = {.strategy = STRATEGY_AUTO,
                          .seed = 1,
                          .counters = COUNTERS_NONE,
                          .budget_ns = task->budget_ns,
                          .timeout_ns = task->timeout_ns};
  if (!find_device(task, &sweep->executor, error)) return false;
  if (!load_workload(sweep)) return true;
  workloads_keep_shard(&sweep->workload, 1, task->shard);
  sweep->store = store_open(task->database, STORE_WRITE, error);
  return sweep->store && store_publish(sweep->store, error) &&
         sweep_run(&sweep->executor, sweep->store, &sweep->workload, 1, &options, &observer, error);
}

static void note_recall(int number) { executor_interrupted = number; }

int background_sweep_serve(void) {
  // The compilers inherit it, and so leave the cores to applications.
  enum { NICENESS = 10 };
  BackgroundSweep *sweep = NEW(BackgroundSweep, 1);
  Error error = {0};
  sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_recall, .sa_flags = SA_RESTART}, NULL);
  setpriority(PRIO_PROCESS, 0, MAX(NICENESS, getpriority(PRIO_PROCESS, 0)));
  sweep->order = child_message_receive(CHILD_SOCKET, &sweep->arena);
  if (sweep->order.kind != CHILD_TASK) _exit(1);
  ChildMessageKind ending = run(sweep, &error)                ? SWEEP_DONE
                            : error.kind != ERROR_INTERRUPTED ? SWEEP_FAILED
                            : executor_interrupted            ? SWEEP_RECALLED
                                                              : SWEEP_YIELDED;
  executor_close(&sweep->executor);
  store_close(sweep->store);
  tell_daemon(&(ChildMessage){ending, .text = error.text});
  _exit(0);
}
