// The right answer at a size.
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "measure/measure.h"

// A CPU's driver compiles a kernel at its first launch, which says nothing of what larger sizes would cost.
static bool time_again(Trial *trial, Error *error) {
  const Harness *harness = trial->workspace->harness;
  Outcome *outcome = trial->outcome;
  outcome->fastest_ns = outcome->first_run_ns;
  if (!harness->info.is_cpu || outcome->status != STATUS_OK || outcome->first_run_ns < 20.0 * MILLISECOND ||
      outcome->first_run_ns > 20.0 * SECOND)
    return true;
  int64_t start = clock_ns();
  trial_watch(trial, trial->allowance_ns);
  if (!trial_run(trial, RUN_PLAIN, error) || !trial_check(trial, false, error)) return false;
  outcome->fastest_ns = fmin(outcome->fastest_ns, (double)(clock_ns() - start));
  return true;
}

static bool run_reference(Workspace *workspace, const Launch *launch, const Request *request, Outcome *outcome,
                          Error *error) {
  Trial *trial = NEW(Trial, 1);
  bool ok = trial_open(trial, workspace, &workspace->given, launch, REFERENCE_TRIAL, outcome, error);
  if (ok && outcome->status == STATUS_OK && workspace->problem->capture) {
    ok = replay_prove(trial, first_run_allowance(workspace, request), error);
    trial_watch(trial, WORKER_PATIENCE_NS);
  } else if (ok && outcome->status == STATUS_OK) {
    int64_t start = clock_ns();
    trial_watch(trial, first_run_allowance(workspace, request));
    ok = trial_run(trial, RUN_PLAIN, error) && trial_check(trial, false, error) &&
         (outcome->status != STATUS_OK || trial_adopt_outputs(trial, error));
    outcome->first_run_ns = (double)(clock_ns() - start);
    workspace->reference_ns = clock_ns() - start;
    ok = ok && (launch != &workspace->problem->reference || time_again(trial, error));
    trial_watch(trial, WORKER_PATIENCE_NS);
  }
  trial_close(trial);
  free(trial);
  return ok;
}

static bool survey_outputs(Workspace *workspace, Survey *surveys, Error *error) {
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    if (!allocation_is_compared(&workspace->problem->allocations[k])) continue;
    Standard standard = workspace_standard(workspace, k, LENIENCY_NONE);
    if (!harness_survey(workspace->harness, &standard, &surveys[k], error)) return false;
    workspace->buffers[k].tolerance.rms = surveys[k].rms;
  }
  return true;
}

// Then not writing it would pass.
static bool is_like_its_poison(const Workspace *workspace, const Survey *surveys) {
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    const Allocation *allocation = &workspace->problem->allocations[k];
    if (allocation->role == ROLE_OUT && !type_is_real(allocation->type) && workspace->buffers[k].expected.count > 0 &&
        surveys[k].fail_as_they_were == 0)
      return true;
  }
  return false;
}

// A reference that gives no number would let every configuration pass.
static bool find_gaps(const Workspace *workspace, const Survey *surveys, Gaps *gaps, Error *error) {
  const Problem *problem = workspace->problem;
  int64_t elements = 0;
  *gaps = (Gaps){0};
  for (int k = 0; k < problem->allocation_count; k++) {
    const Allocation *allocation = &problem->allocations[k];
    const Survey *survey = &surveys[k];
    int64_t count = workspace->buffers[k].expected.count;
    if (!allocation_is_compared(allocation)) continue;
    // An integer equals its poison by chance.
    double by_chance =
        type_is_real(allocation->type) ? 0 : ldexp((double)count, -8 * (int)type_bytes(allocation->type));
    // A list in any order is seldom full.
    if (survey->untouched > 0 && !allocation->is_unordered &&
        (type_is_real(allocation->type) || type_bytes(allocation->type) >= 4) &&
        (double)survey->untouched > (by_chance > 1e-4 ? 2 + 4 * by_chance : 0))
      gaps->unwritten |= SLOT_BIT(allocation->arg);
    if (survey->finite + survey->untouched < count) gaps->not_finite |= SLOT_BIT(allocation->arg);
    elements += survey->finite;
    if (survey->finite == 0 && survey->untouched < count)
      return fail_at(
          error, problem, allocation,
          "the right answer for '%s' has no finite number, so there is nothing to verify; if the kernel reads it, "
          "give it role inout and an init, and see that it reads no shared or local memory before writing it",
          problem_arg(problem, k)->name);
  }
  return elements > 0 || problem->capture ||
         fail_at(error, problem, problem, "%s", "the reference writes no output, so there is nothing to verify");
}

// The buffers that have a type are copies of the scene, which has been poisoned by the time they are made again.
static bool make_recorded_answer(Workspace *workspace, const Request *request, Outcome *outcome, Survey *surveys,
                                 Error *error) {
  if (!scene_open(&workspace->scene, workspace->harness, workspace->problem, error) ||
      !workspace_fill(workspace, error) || !survey_outputs(workspace, surveys, error) ||
      !run_reference(workspace, &workspace->problem->reference, request, outcome, error))
    return false;
  if (outcome->status != STATUS_OK) return true;
  workspace_release_buffers(workspace);
  return workspace_fill(workspace, error) && survey_outputs(workspace, surveys, error);
}

static bool make_answer(Workspace *workspace, const Request *request, Outcome *outcome, Survey *surveys, Error *error) {
  const Launch *oracle = problem_oracle(workspace->problem);
  *outcome = outcome_blank(STATUS_OK, "");
  workspace_release(workspace);
  if (workspace->problem->capture) return make_recorded_answer(workspace, request, outcome, surveys, error);
  return workspace_fill(workspace, error) && (!oracle || run_reference(workspace, oracle, request, outcome, error)) &&
         (outcome->status != STATUS_OK || survey_outputs(workspace, surveys, error));
}

bool measure_prepare(Workspace *workspace, const Request *request, Outcome *outcome, Gaps *gaps, Error *error) {
  Timing none[MAX_SPANS];
  Survey surveys[MAX_ARGS] = {0};
  int count = 0;
  workspace->has_other_poison = false;
  if (!make_answer(workspace, request, outcome, surveys, error)) return false;
  workspace->has_other_poison = outcome->status == STATUS_OK && is_like_its_poison(workspace, surveys);
  if (workspace->has_other_poison && !make_answer(workspace, request, outcome, surveys, error)) return false;
  if (outcome->status != STATUS_OK) return true;
  workspace->doubts[LENIENCY_NONE] = doubt_from(workspace, LENIENCY_NONE, surveys);
  return find_gaps(workspace, surveys, gaps, error) && workspace_digest(workspace, &workspace->golden_digest, error) &&
         workspace->harness->backend->collect(workspace->harness->device, none, &count, error);
}
