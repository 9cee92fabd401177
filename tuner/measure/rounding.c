// Outputs alone cannot tell a sum that cancels from an honest small value. So the reference runs again with new lowest
// bits in its inputs: a sum then moves by a share of its terms, and an honest value by a share of itself.
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "measure/trial.h"

typedef struct {
  Workspace *workspace;
  Trial *trial;  // that is run
  int64_t allowance_ns;
  Nudge nudges[MAX_ARGS];
  Array baselines[MAX_ARGS];  // the trial's own outputs, where the spec expects others
  int runs, slight_bits, wide_bits;
  bool has_integer_inputs, can_nudge;
} Probe;

static const Allocation *allocation_at(const Probe *probe, int k) { return &probe->workspace->problem->allocations[k]; }

static bool has_drift(const Workspace *workspace, int k) {
  return allocation_is_compared(&workspace->problem->allocations[k]) && workspace->problem->allocations[k].rel > 0;
}

static bool is_nudged(const Allocation *allocation) {
  return (allocation->role == ROLE_IN || allocation->role == ROLE_INOUT) && type_takes_nudges(allocation->type);
}

// All inputs move by the same share, which must show in the coarsest type.
static void plan_nudges(Probe *probe) {
  double rel = 0;
  probe->slight_bits = steady_bits(TYPE_DOUBLE);
  for (int k = 0; k < probe->workspace->problem->allocation_count; k++) {
    const Allocation *allocation = allocation_at(probe, k);
    bool drifts = has_drift(probe->workspace, k);
    probe->can_nudge |= is_nudged(allocation);
    probe->has_integer_inputs |=
        (allocation->role == ROLE_IN || allocation->role == ROLE_INOUT) && !is_nudged(allocation);
    if (drifts) rel = fmax(rel, allocation->rel);
    if (is_nudged(allocation) || (drifts && type_takes_nudges(allocation->type)))
      probe->slight_bits = MIN(probe->slight_bits, steady_bits(allocation->type));
  }
  // Nor does recorded memory without a type move.
  probe->has_integer_inputs |= probe->workspace->problem->capture != NULL;
  probe->wide_bits = wide_bits(probe->slight_bits, rel);
}

// A copy stays a copy.
static void draw_nudges(Probe *probe, int kept_bits) {
  for (int k = 0; k < probe->workspace->problem->allocation_count; k++) {
    const Allocation *original = allocation_at(probe, k);
    if (!is_nudged(original)) continue;
    while (original->init.kind == CONTENT_COPY) original = allocation_at(probe, original->init.copy);
    bool is_drawn = original->init.kind == CONTENT_RANDOM || original->init.kind == CONTENT_NORMAL;
    probe->nudges[k] = (Nudge){.seed = (uint64_t)(probe->runs * MAX_ARGS + original->arg + 1) << 48,
                               .mask = (UINT64_C(1) << (type_fraction_bits(original->type) - kept_bits)) - 1,
                               .kind = is_drawn ? NUDGE_BITS : NUDGE_BITS_UNLESS_WHOLE};
  }
}

static bool is_running(const Probe *probe) { return probe->trial->outcome->status == STATUS_OK; }

static bool run_once(Probe *probe, Error *error) {
  const Harness *harness = probe->workspace->harness;
  trial_watch(probe->trial, probe->allowance_ns);
  return trial_run(probe->trial, RUN_REHEARSAL, error) && harness->backend->wait(harness->device, error) &&
         trial_sort_outputs(probe->trial, error);
}

static bool find_room(const Probe *probe, Array *array, Error *error) {
  Harness *harness = probe->workspace->harness;
  return array->memory.whole || array_allocate(harness, array, error) ||
         (error->kind == ERROR_DEVICE_MEMORY && trial_make_room(probe->trial) && array_allocate(harness, array, error));
}

static bool make_arrays(Probe *probe, Error *error) {
  Workspace *workspace = probe->workspace;
  Harness *harness = workspace->harness;
  bool has_run = false;
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    Buffer *buffer = &workspace->buffers[k];
    if (!has_drift(workspace, k)) continue;
    if (!find_room(probe, &buffer->drift, error) || !harness_fill(harness, &buffer->drift, 0, error)) return false;
    if (allocation_at(probe, k)->expect.kind == CONTENT_NONE) continue;
    Array *baseline = &probe->baselines[k];
    *baseline = (Array){.count = buffer->live.count, .type = buffer->live.type};
    if ((!has_run && !run_once(probe, error)) || !find_room(probe, baseline, error) ||
        !harness->backend->copy(harness->device, &baseline->memory, &trial_output(probe->trial, k)->memory,
                                array_bytes(baseline), error))
      return false;
    has_run = true;
  }
  return true;
}

static bool add_drifts(Probe *probe, bool is_wide, Error *error) {
  Workspace *workspace = probe->workspace;
  for (int k = 0; is_running(probe) && k < workspace->problem->allocation_count; k++) {
    if (!has_drift(workspace, k)) continue;
    Standard standard = workspace_standard(workspace, k, LENIENCY_NONE);
    if (probe->baselines[k].memory.whole) standard.expected = &probe->baselines[k];
    if (!harness_add_drift(workspace->harness, &workspace->buffers[k].drift, is_wide, trial_output(probe->trial, k),
                           &standard, probe->trial->nudges[k], error))
      return false;
  }
  return true;
}

// A sum of equal values rounds the same way at every step, and new lowest bits do not change that. Values that differ
// more do, and so show how far off the right answer itself is.
static bool run_unequal(Probe *probe, Error *error) {
  Nudge nudges[MAX_ARGS] = {0};
  bool has_constants = false;
  for (int k = 0; k < probe->workspace->problem->allocation_count; k++) {
    if (has_drift(probe->workspace, k) && allocation_at(probe, k)->type == TYPE_DOUBLE) return true;
    if (!is_nudged(allocation_at(probe, k)) || allocation_at(probe, k)->type != TYPE_FLOAT ||
        allocation_at(probe, k)->init.kind != CONTENT_VALUE)
      continue;
    nudges[k] = (Nudge){.seed = (uint64_t)allocation_at(probe, k)->arg << 48, .mask = UINT16_MAX};
    has_constants = true;
  }
  bool ok = true;
  probe->trial->nudges = nudges;
  for (NudgeKind kind = NUDGE_AWAY; ok && has_constants && kind <= NUDGE_BACK; kind++) {
    for (int k = 0; k < MAX_ARGS; k++) nudges[k].kind = kind;
    ok = run_once(probe, error) && add_drifts(probe, false, error);
  }
  probe->trial->nudges = NULL;
  return ok;
}

static bool run_nudged(Probe *probe, Error *error) {
  for (int is_wide = 0; is_wide < 2; is_wide++) {
    draw_nudges(probe, is_wide ? probe->wide_bits : probe->slight_bits);
    if (!run_once(probe, error) || !add_drifts(probe, is_wide, error)) return false;
  }
  probe->runs += is_running(probe);
  return true;
}

static bool run_all(Probe *probe, Error *error) {
  enum { FEWEST_RUNS = 6, MOST_RUNS = 12 };
  int64_t until = clock_ns() + 2 * SECOND;
  bool ok = make_arrays(probe, error) && run_unequal(probe, error);
  probe->trial->nudges = probe->nudges;
  while (ok && is_running(probe) && probe->runs < MOST_RUNS && (probe->runs < FEWEST_RUNS || clock_ns() < until))
    ok = run_nudged(probe, error);
  probe->trial->nudges = NULL;
  if (!ok && error->kind != ERROR_DEVICE_MEMORY) return false;
  for (int k = 0; k < MAX_ARGS; k++) array_release(probe->workspace->harness, &probe->baselines[k]);
  Error late;
  return workspace_repair(probe->workspace, ok ? error : &late) && ok;
}

// Where all outputs have an `expect` there is no reference to run, and the trial stands in.
static bool run_reference(Probe *probe, Error *error) {
  enum { TIMES_ITS_FIRST_RUN = 20 };
  Workspace *workspace = probe->workspace;
  const Launch *oracle = problem_oracle(workspace->problem);
  if (!oracle) return run_all(probe, error);
  Outcome outcome;
  probe->trial = NEW(Trial, 1);
  probe->allowance_ns += TIMES_ITS_FIRST_RUN * workspace->reference_ns;
  bool ok = trial_open(probe->trial, workspace, &workspace->given, oracle, REFERENCE_TRIAL, &outcome, error) &&
            (!is_running(probe) || run_all(probe, error));
  if (ok || error->kind == ERROR_DEVICE_MEMORY) trial_close(probe->trial);
  free(probe->trial);
  return ok;
}

static bool sample_extents(const Probe *probe, int k, Error *error) {
  enum { SAMPLE = 1 << 16 };
  Harness *harness = probe->workspace->harness;
  Buffer *buffer = &probe->workspace->buffers[k];
  Standard standard = workspace_standard(probe->workspace, k, LENIENCY_ROUNDING);
  Array sample = {.count = MIN(buffer->expected.count, SAMPLE), .type = buffer->drift.type};
  size_t count = (size_t)sample.count;
  size_t width = type_bytes(sample.type);
  char *bytes = NEW(char, array_bytes(&sample) + 1);
  double *extents = NEW(double, count + 1);
  bool ok = count == 0 ||
            (find_room(probe, &sample, error) && harness_sample(harness, &sample, &standard, probe->runs, error) &&
             harness->backend->download(harness->device, bytes, &sample.memory, count * width, error));
  for (size_t e = 0; e < count; e++) {
    uint64_t bits = 0;
    memcpy(&bits, bytes + e * width, width);
    extents[e] = element_value(sample.type, bits);
  }
  buffer->tolerance.typical = typical_extent(extents, count);
  buffer->tolerance.middle = middle_extent(extents, count);
  if (ok) array_release(harness, &sample);
  free(extents);
  free(bytes);
  return ok;
}

// Nudged inputs can break what a kernel relies on, such as their order. If that takes the worker with it, the next one
// learns of it here, and does without.
static bool try_nudges(Probe *probe, Error *error) {
  Heartbeat *heartbeat = probe->workspace->heartbeat;
  uint64_t answer = probe->workspace->golden_digest | 1;
  if (!probe->can_nudge || heartbeat->nudged_answer == answer) return true;
  heartbeat->nudged_answer = answer;
  heartbeat->is_nudging = true;
  bool ok = run_reference(probe, error);
  if (!ok && error->kind != ERROR_DEVICE_MEMORY && error->kind != ERROR_SHORTAGE) return false;
  heartbeat->is_nudging = false;
  heartbeat->nudged_answer = 0;
  return ok;
}

bool rounding_measure(Trial *trial, Error *error) {
  Workspace *workspace = trial->workspace;
  Probe probe = {.workspace = workspace, .trial = trial, .allowance_ns = trial->allowance_ns};
  plan_nudges(&probe);
  if (!try_nudges(&probe, error)) return false;
  probe.trial = trial;
  trial_watch(trial, trial->allowance_ns);
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    Tolerance *tolerance = &workspace->buffers[k].tolerance;
    if (!has_drift(workspace, k)) continue;
    if (!sample_extents(&probe, k, error)) return false;
    tolerance->runs = probe.runs;
    tolerance->slight_bits = probe.slight_bits;
    tolerance->wide_bits = probe.wide_bits;
    tolerance->has_integer_inputs = probe.has_integer_inputs;
  }
  workspace->knows_rounding = true;
  return true;
}
