// The tiny sweep of `tuner doctor`, which shows whether timing, counters and the load monitor work.
#include <math.h>
#include <stdio.h>

#include "base/embed.h"
#include "base/file.h"
#include "cli/doctor.h"

EMBED_TEXT(kernel_text, "tuner/cli/doctor.kernel");

static const char spec_text[] =
    "kernel: successors\nsizes: {n: 1024}\nexact: [n]\nparams: {block: [32, 64]}\ndefault: {block: 32}\n"
    "launch: {block: block, grid: n / block}\nargs:\n"
    "  - {name: out, type: int32, count: n, role: out}\n  - {name: in, type: int32, count: n, init: random}\n";

typedef struct {
  const DeviceInfo *device;
  bool has_winner;
} Checkup;

static void on_progress(void *context, const Progress *progress) { (void)context, (void)progress; }

static void on_note(void *context, const char *text) {
  (void)context;
  doctor_say("note", "%s", text);
}

static const char *load_text(unsigned conditions) {
  if (conditions & CONDITION_UNKNOWN)
    return "cannot tell other processes' load. It needs NVML (libnvidia-ml.so.1) and a GPU without MIG or MPS. Sweep "
           "while the device is idle; if the daemon never starts a job, give it --assume-idle";
  if (conditions & CONDITION_BUSY) return "works, and another process is using the device; sweep when it has ended";
  return conditions & CONDITION_THROTTLED ? "works, and the device is throttled; see to its power and cooling"
                                          : "works";
}

static void on_concluded(void *context, const SweptSize *size) {
  Checkup *checkup = context;
  const Pick *best = tuning_valid_pick(size->tuning, PICK_BEST);
  if (!best) {
    doctor_say("sweep", "FAILED: no configuration ran correctly");
    return;
  }
  checkup->has_winner = true;
  doctor_say("sweep", "works on %s:%d; its tiny kernel takes %s", backend_names[checkup->device->backend],
             checkup->device->index, duration_text(best->result.median_ns).text);
  doctor_say("timer", "%s", best->result.timer);
  doctor_say("counters", "%s",
             !isnan(best->result.figures.achieved_occupancy)           ? "work"
             : backend_traits(checkup->device->backend)->has_occupancy ? "do not work, as the note says"
                                                                       : "none in this back end");
  doctor_say("load monitor", "%s", load_text(size->tuning->conditions));
}

static void on_failed(void *context, const Workload *workload, const Error *error) {
  (void)context, (void)workload;
  doctor_say("sweep", "FAILED: %s", error->text);
}

static bool sweep_in(Arena *arena, const char *folder, Executor *executor, Checkup *checkup, Error *error) {
  const Observer observer = {on_progress, on_note, on_concluded, .failed = on_failed, .context = checkup};
  const SweepOptions options = {
      .strategy = STRATEGY_EXHAUSTIVE,
      .seed = 1,
      .counters = backend_traits(executor->backend)->has_occupancy ? COUNTERS_BEST : COUNTERS_NONE};
  const char *source = keep_text(arena, "doctor%s", backend_traits(executor->backend)->suffixes[0]);
  const char *spec = path_join(arena, folder, "doctor.yaml");
  Workload workload = {0};
  Store *store = NULL;
  bool ok = file_write_scratch(path_join(arena, folder, source), kernel_text, error) &&
            file_write_scratch(spec, keep_text(arena, "source: %s\n%s", source, spec_text), error) &&
            workload_open(spec, &executor->device->facts, NULL, 0, (Given){0}, &workload, error) &&
            (store = store_open(path_join(arena, folder, "tuning.db"), STORE_WRITE, error)) &&
            sweep_run(executor, store, &workload, 1, &options, &observer, error);
  store_close(store);
  workload_free(&workload);
  return ok;
}

bool doctor_try_sweep(Executor *executor) {
  Arena arena = {0};
  Error error;
  Checkup checkup = {.device = executor->device};
  // The pool removes its folder.
  const char *folder = path_join(&arena, executor->pool.scratch, "doctor");
  if (!make_parents(path_join(&arena, folder, "doctor.yaml"), 0700, &error) ||
      !sweep_in(&arena, folder, executor, &checkup, &error))
    on_failed(NULL, NULL, &error);
  arena_free(&arena);
  return checkup.has_winner;
}
