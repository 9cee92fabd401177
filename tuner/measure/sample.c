// One configuration's first pass: verified, then timed for as long as it might win.
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "measure/measure.h"

void samples_add(Samples *samples, const Timing *timing) {
  samples->time_ns[samples->count] = timing->time_ns;
  samples->queued_ns[samples->count++] = timing->queued_ns;
}

void samples_report(const Samples *samples, Outcome *outcome) {
  if (outcome->status != STATUS_OK) return;
  outcome->time = summarize(samples->time_ns, samples->count);
  outcome->figures.median_ns = outcome->time.median_ns;
  outcome->figures.spread_ns = outcome->time.spread_ns;
  outcome->figures.low_ns = outcome->time.low_ns;
  outcome->figures.high_ns = outcome->time.high_ns;
  for (int k = 0; k < samples->count; k++) outcome->fastest_ns = fmin(outcome->fastest_ns, samples->time_ns[k]);
  if (!isnan(samples->queued_ns[0]))
    outcome->figures.queued_ns = summarize(samples->queued_ns, samples->count).median_ns;
}

int64_t first_run_allowance(const Workspace *workspace, const Request *request) {
  // PoCL compiles each work-group size when it is first launched.
  return request->limit_ns + (workspace->harness->info.is_cpu ? 3 * SECOND : 0);
}

static bool is_ok(const Trial *trial) { return trial->outcome->status == STATUS_OK; }

// One that passes the second time is no less unfit, but the cause to look for is another.
static bool tell_wrong_from_unstable(Trial *trial, const Request *request, Error *error) {
  Outcome first = *trial->outcome;
  trial->outcome->status = STATUS_OK;
  trial_watch(trial, first_run_allowance(trial->workspace, request));
  if (!trial_run(trial, RUN_PLAIN, error) || !trial_check(trial, true, error)) return false;
  if (is_ok(trial)) first.status = STATUS_UNSTABLE;
  *trial->outcome = first;
  return true;
}

bool measure_verify(Trial *trial, const Request *request, Error *error) {
  if (!is_ok(trial)) return true;
  int64_t start = clock_ns();
  trial_watch(trial, first_run_allowance(trial->workspace, request));
  if (!trial_run(trial, RUN_PLAIN, error) || !trial_check(trial, true, error)) return false;
  trial->outcome->first_run_ns = (double)(clock_ns() - start);
  return trial->outcome->status != STATUS_WRONG || tell_wrong_from_unstable(trial, request, error);
}

static bool take_samples(Trial *trial, int wanted, const Request *request, Samples *samples, Error *error) {
  const Harness *harness = trial->workspace->harness;
  Timing timings[MAX_SPANS];
  int count = 0;
  trial_watch(trial, request->limit_ns + (int64_t)(2 * wanted * trial->outcome->first_run_ns));
  for (int k = 0; k < wanted && is_ok(trial); k++)
    if (!trial_run(trial, RUN_TIMED, error)) return false;
  if (!trial_check(trial, true, error) || !harness->backend->collect(harness->device, timings, &count, error))
    return false;
  for (int k = 0; k < count; k++) samples_add(samples, &timings[k]);
  return true;
}

// The occupancy API's callback has no context argument.
static struct {
  const Step *step;
  Env env;
  int slot;
} asked;

static size_t shared_bytes_for(int threads) {
  asked.env.slot[asked.slot] = threads;
  int64_t bytes = expr_value(&asked.step->shared, asked.env.slot, &(ExprStatus){EXPR_OK});
  return (size_t)MAX(bytes, 0);
}

static void suggest_block(const Trial *trial) {
  const Harness *harness = trial->workspace->harness;
  int step = trial->workspace->problem->block_step;
  int param = trial->workspace->problem->block_param;
  const Function *function = param < 0 ? NULL : candidate_function(trial->candidate, step);
  if (!function || !harness->backend->suggest_block) return;
  asked.step = &trial->plan.launch->steps[step];
  asked.env = trial->env;
  asked.slot = SLOT_PARAMS + param;
  trial->outcome->suggested_block = harness->backend->suggest_block(harness->device, function, shared_bytes_for);
}

bool measure_sample(Trial *trial, const Request *request, Error *error) {
  const double slow_ns = 20e6;
  Samples samples = {0};
  if (request->suggest_block) suggest_block(trial);
  if (!measure_verify(trial, request, error)) return false;
  int wanted = trial->outcome->first_run_ns > slow_ns ? 1 : FIRST_SAMPLES;
  for (; is_ok(trial) && wanted > 0; wanted = samples_wanted(samples.time_ns, samples.count, request->best_ns))
    if (!take_samples(trial, wanted, request, &samples, error)) return false;
  samples_report(&samples, trial->outcome);
  return true;
}

bool measure_counters(Trial *trial, const Request *request, Error *error) {
  const int64_t setup_ns = 30 * SECOND;
  const Harness *harness = trial->workspace->harness;
  if (!harness->backend->counters_begin) {
    *trial->outcome = outcome_blank(STATUS_UNLAUNCHABLE, "");
    snprintf(trial->outcome->message, sizeof trial->outcome->message, "%s has none",
             backend_traits(harness->info.backend)->title);
    return true;
  }
  if (!measure_verify(trial, request, error)) return false;
  trial_watch(trial, request->limit_ns + setup_ns);
  return !is_ok(trial) || (trial_run(trial, RUN_COUNTED, error) && trial_check(trial, true, error));
}
