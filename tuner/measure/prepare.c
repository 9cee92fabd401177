// The right answer at a size.
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "measure/measure.h"

static bool run_reference(Workspace *workspace, const Launch *launch, const Request *request, Outcome *outcome,
                          Error *error) {
  Trial *trial = NEW(Trial, 1);
  bool ok = trial_open(trial, workspace, &workspace->problem, launch, 0, outcome, error);
  if (ok && outcome->status == STATUS_OK) {
    int64_t start = clock_ns();
    trial_watch(trial, first_run_allowance(workspace, request));
    ok = trial_run(trial, RUN_PLAIN, error) && trial_check(trial, false, error) &&
         (outcome->status != STATUS_OK || trial_adopt_outputs(trial, error));
    outcome->first_run_ns = (double)(clock_ns() - start);
    trial_watch(trial, WORKER_PATIENCE_NS);
  }
  trial_close(trial);
  free(trial);
  return ok;
}

// A reference that gives no number would let every configuration pass.
static bool survey_outputs(Workspace *workspace, Gaps *gaps, Error *error) {
  const Spec *spec = &workspace->spec;
  int64_t elements = 0;
  *gaps = (Gaps){0};
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    Buffer *buffer = &workspace->buffers[k];
    Survey survey;
    if (!arg_is_compared(arg)) continue;
    if (!service_survey(workspace->service, &buffer->expected, &survey, error)) return false;
    buffer->tolerance.rms = survey.rms;
    // A narrow integer equals its poison by chance.
    if (survey.untouched > 0 && (type_is_real(arg->type) || type_bytes(arg->type) >= 4)) gaps->unwritten |= SLOT_BIT(k);
    if (survey.finite + survey.untouched < buffer->expected.count) gaps->not_finite |= SLOT_BIT(k);
    elements += survey.finite;
    if (survey.finite == 0 && survey.untouched < buffer->expected.count)
      return fail_at(
          error, spec, &spec->data[k],
          "the right answer for '%s' has no finite number, so there is nothing to verify; if the kernel reads it, "
          "give it role inout and an init",
          arg->name);
  }
  return elements > 0 ||
         fail_at(error, spec, &spec->data[0], "%s", "the reference writes no output, so there is nothing to verify");
}

bool measure_prepare(Workspace *workspace, const Request *request, Outcome *outcome, Gaps *gaps, Error *error) {
  const Backend *backend = workspace->service->backend;
  const Launch *oracle = spec_oracle(&workspace->spec);
  Timing none[MAX_SPANS];
  int count = 0;
  *outcome = outcome_blank(STATUS_OK, "");
  workspace_release(workspace);
  if (!workspace_fill(workspace, error) || (oracle && !run_reference(workspace, oracle, request, outcome, error)))
    return false;
  if (outcome->status != STATUS_OK) return true;
  return survey_outputs(workspace, gaps, error) && workspace_digest(workspace, &workspace->golden_digest, error) &&
         backend->collect(workspace->service->device, none, &count, error);
}
