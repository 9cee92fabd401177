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
  int runs, kept_bits;
  bool is_repeatable, has_integer_inputs, can_nudge;
} Probe;

static const Allocation *allocation_at(const Probe *probe, int k) { return &probe->workspace->problem->allocations[k]; }

static bool has_drift(const Workspace *workspace, int k) {
  return allocation_is_compared(&workspace->problem->allocations[k]) && workspace->problem->allocations[k].rel > 0;
}

// All inputs move by the same share, which must show in the coarsest type.
static void plan_nudges(Probe *probe) {
  const Workspace *workspace = probe->workspace;
  bool is_input[MAX_ARGS];
  probe->kept_bits = steady_bits(TYPE_DOUBLE);
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    const Allocation *allocation = allocation_at(probe, k);
    is_input[k] = allocation->role == ROLE_IN || allocation->role == ROLE_INOUT;
    probe->has_integer_inputs |= is_input[k] && !type_is_real(allocation->type);
    if (type_is_real(allocation->type) && (is_input[k] || has_drift(workspace, k)))
      probe->kept_bits = MIN(probe->kept_bits, steady_bits(allocation->type));
  }
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    if (!is_input[k] || !type_is_real(allocation_at(probe, k)->type)) continue;
    probe->nudges[k].mask = (UINT64_C(1) << (fraction_bits(allocation_at(probe, k)->type) - probe->kept_bits)) - 1;
    probe->nudges[k].kind = allocation_at(probe, k)->init.kind == CONTENT_RANDOM ? NUDGE_BITS : NUDGE_BITS_UNLESS_WHOLE;
    probe->can_nudge = true;
  }
}

static bool is_running(const Probe *probe) { return probe->trial->outcome->status == STATUS_OK; }

static bool run_once(Probe *probe, uint64_t *digest, Error *error) {
  Harness *harness = probe->workspace->harness;
  Finding none;
  trial_watch(probe->trial, probe->allowance_ns);
  if (!trial_run(probe->trial, RUN_REHEARSAL, error)) return false;
  for (int k = 0; is_running(probe) && k < probe->workspace->problem->allocation_count; k++)
    if (has_drift(probe->workspace, k) &&
        !harness_digest(harness, trial_output(probe->trial, k), allocation_at(probe, k)->arg, error))
      return false;
  return harness_read(harness, &none, digest, error);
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
  uint64_t unused = 0;
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    Buffer *buffer = &workspace->buffers[k];
    if (!has_drift(workspace, k)) continue;
    if (!find_room(probe, &buffer->drift, error) || !harness_fill(harness, &buffer->drift, 0, error)) return false;
    if (allocation_at(probe, k)->expect.kind == CONTENT_NONE) continue;
    Array *baseline = &probe->baselines[k];
    *baseline = (Array){.count = buffer->live.count, .type = buffer->live.type};
    if ((!has_run && !run_once(probe, &unused, error)) || !find_room(probe, baseline, error) ||
        !harness->backend->copy(harness->device, &baseline->memory, &trial_output(probe->trial, k)->memory,
                                array_bytes(baseline), error))
      return false;
    has_run = true;
  }
  return true;
}

static bool add_drifts(Probe *probe, Error *error) {
  Workspace *workspace = probe->workspace;
  for (int k = 0; is_running(probe) && k < workspace->problem->allocation_count; k++) {
    if (!has_drift(workspace, k)) continue;
    Standard standard = workspace_standard(workspace, k, LENIENCY_NONE);
    if (probe->baselines[k].memory.whole) standard.expected = &probe->baselines[k];
    if (!harness_add_drift(workspace->harness, &workspace->buffers[k].drift, trial_output(probe->trial, k), &standard,
                           probe->trial->nudges[k], error))
      return false;
  }
  return true;
}

// A sum of equal values rounds the same way at every step, and new lowest bits do not change that. Values that differ
// more do, and so show how far off the right answer itself is.
static bool run_unequal(Probe *probe, Error *error) {
  Nudge nudges[MAX_ARGS] = {0};
  uint64_t unused = 0;
  bool has_constants = false;
  for (int k = 0; k < probe->workspace->problem->allocation_count; k++) {
    if (has_drift(probe->workspace, k) && allocation_at(probe, k)->type == TYPE_DOUBLE) return true;
    if (!probe->nudges[k].mask || allocation_at(probe, k)->type != TYPE_FLOAT ||
        allocation_at(probe, k)->init.kind != CONTENT_VALUE)
      continue;
    nudges[k] = (Nudge){.seed = (uint64_t)allocation_at(probe, k)->arg << 48, .mask = UINT16_MAX};
    has_constants = true;
  }
  bool ok = true;
  probe->trial->nudges = nudges;
  for (NudgeKind kind = NUDGE_AWAY; ok && has_constants && kind <= NUDGE_BACK; kind++) {
    for (int k = 0; k < MAX_ARGS; k++) nudges[k].kind = kind;
    ok = run_once(probe, &unused, error) && add_drifts(probe, error);
  }
  probe->trial->nudges = NULL;
  return ok;
}

// Twice, as a race would pass for rounding.
static bool run_nudged(Probe *probe, Error *error) {
  uint64_t digests[2] = {0};
  for (int k = 0; k < probe->workspace->problem->allocation_count; k++)
    probe->nudges[k].seed = (uint64_t)(probe->runs * MAX_ARGS + allocation_at(probe, k)->arg + 1) << 48;
  if (!run_once(probe, &digests[0], error) || (probe->is_repeatable && !run_once(probe, &digests[1], error)))
    return false;
  probe->is_repeatable &= digests[0] == digests[1];
  probe->runs += is_running(probe);
  return add_drifts(probe, error);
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

static bool download_values(Harness *harness, const Array *array, size_t count, double *values, Error *error) {
  size_t width = type_bytes(array->type);
  char *bytes = NEW(char, 1 + width * count);
  bool ok = count == 0 || harness->backend->download(harness->device, bytes, &array->memory, count * width, error);
  for (size_t k = 0; ok && k < count; k++) {
    uint64_t bits = 0;
    memcpy(&bits, bytes + k * width, width);
    values[k] = bits == array->poison ? NAN : element_value(array->type, bits);
  }
  free(bytes);
  return ok;
}

static bool find_typical(Harness *harness, Buffer *buffer, Error *error) {
  enum { SAMPLE = 1 << 16 };
  size_t count = (size_t)MIN(buffer->expected.count, SAMPLE);
  double *extents = NEW(double, 2 * count + 1);
  double *starts = extents + count;
  bool ok = download_values(harness, &buffer->expected, count, extents, error) &&
            (!buffer->initial.memory.whole || download_values(harness, &buffer->initial, count, starts, error));
  for (size_t k = 0; k < count; k++)
    extents[k] = isfinite(extents[k]) ? fmin(fabs(extents[k]), fabs(extents[k] - starts[k])) : 0;
  buffer->tolerance.typical = typical_extent(extents, count);
  free(extents);
  return ok;
}

bool rounding_measure(Trial *trial, Error *error) {
  Workspace *workspace = trial->workspace;
  Probe probe = {.workspace = workspace, .trial = trial, .allowance_ns = trial->allowance_ns, .is_repeatable = true};
  plan_nudges(&probe);
  if (probe.can_nudge && !run_reference(&probe, error)) return false;
  trial_watch(trial, trial->allowance_ns);
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    Tolerance *tolerance = &workspace->buffers[k].tolerance;
    if (!has_drift(workspace, k)) continue;
    if (!find_typical(workspace->harness, &workspace->buffers[k], error)) return false;
    tolerance->runs = probe.runs;
    tolerance->kept_bits = probe.kept_bits;
    tolerance->is_repeatable = probe.is_repeatable;
    tolerance->has_integer_inputs = probe.has_integer_inputs;
  }
  workspace->knows_rounding = true;
  return true;
}
