// The verdict on a run, and its wording.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "measure/trial.h"

typedef struct {
  char text[40];
} ValueText;

static ValueText value_text(Type type, uint64_t bits) {
  ValueText value;
  uint32_t unused_bits = 64 - 8 * type_bytes(type);
  if (type < TYPE_UINT8)
    snprintf(value.text, sizeof value.text, "%" PRId64, (int64_t)(bits << unused_bits) >> unused_bits);
  else if (!type_is_real(type))
    snprintf(value.text, sizeof value.text, "%" PRIu64, bits);
  else
    snprintf(value.text, sizeof value.text, "%.*g",
             type == TYPE_DOUBLE  ? 17
             : type == TYPE_FLOAT ? 9
                                  : 5,
             element_value(type, bits));
  return value;
}

// For a difference that looks harmless.
static const char *why_so_strict(const Tolerance *tolerance, const Finding *finding) {
  double expected = element_value(tolerance->type, finding->expected);
  double difference = fabs(element_value(tolerance->type, finding->value) - expected);
  if (tolerance->rel == 0) return "";
  if (difference <= tolerance->rel * fabs(expected))
    return ": an inout is judged by how much it changes; a tolerance with 'abs' can allow it";
  return difference <= tolerance->rel * tolerance->middle ? ": that is more than rounding was seen to explain; "
                                                            "a tolerance with 'abs' can allow it"
                                                          : "";
}

static void describe(const Trial *trial, const Finding *finding, Outcome *outcome) {
  const Arg *arg = &trial->plan.recipe->args[finding->tag];
  const Buffer *buffer = trial_buffer(trial, finding->tag);
  const Array *array = &buffer->live;
  ValueText value = value_text(arg->type, finding->value);
  ValueText expected = value_text(arg->type, finding->expected);
  bool is_poisoned = arg->role == ROLE_OUT;
  bool is_narrow = !type_is_real(arg->type) && type_bytes(arg->type) < 4;
  const Problem *problem = trial->workspace->problem;
  bool is_sorted = !finding->in_guard && problem->allocations[problem->views[finding->tag].allocation].is_unordered;
  char rest[240];
  if (finding->in_guard)
    snprintf(rest, sizeof rest, "was written (%s), but the buffer has %" PRId64 " elements", value.text, array->count);
  else if (arg->role == ROLE_IN)
    snprintf(rest, sizeof rest, "is %s, expected %s: an input must come back unchanged, or have role inout", value.text,
             expected.text);
  else if (is_poisoned && finding->value == array->poison)
    snprintf(rest, sizeof rest, "%s%s%swas never written, expected %s", is_narrow ? "is " : "",
             is_narrow ? value.text : "", is_narrow ? " or " : "", expected.text);
  else if (is_poisoned && !is_narrow && finding->expected == array->poison)
    snprintf(rest, sizeof rest, "is %s, expected to be left untouched, as the reference leaves it", value.text);
  else
    snprintf(rest, sizeof rest, "is %s, expected %s%s", value.text, expected.text,
             why_so_strict(&buffer->tolerance, finding));
  outcome->status = finding->in_guard ? STATUS_OUT_OF_BOUNDS : STATUS_WRONG;
  snprintf(outcome->message, sizeof outcome->message, "%s%s[%" PRId64 "] %s", is_sorted ? "once sorted, " : "",
           arg->name, finding->index, rest);
}

static bool look(Trial *trial, bool compare_outputs, Finding *finding, uint64_t *digest, Error *error) {
  Workspace *workspace = trial->workspace;
  const Problem *problem = workspace->problem;
  for (int k = 0; k < problem->allocation_count; k++) {
    const Allocation *allocation = &problem->allocations[k];
    if (!trial->buffers[k]) continue;
    bool compared = compare_outputs && allocation_is_compared(allocation);
    Standard standard = {.expected = allocation->role == ROLE_IN ? &trial->buffers[k]->initial : NULL};
    if (compared) standard = workspace_standard(workspace, k, trial->leniency);
    if (!harness_check(workspace->harness, trial_output(trial, k), &standard, allocation->arg, error) ||
        (compared && problem->deterministic &&
         !harness_digest(workspace->harness, trial_output(trial, k), allocation->arg, error)))
      return false;
  }
  return scene_check(&workspace->scene, error) && harness_read(workspace->harness, finding, digest, error);
}

static bool may_be_rounding(const Trial *trial, const Finding *finding) {
  if (!finding->found || finding->in_guard || finding->tag >= SCENE_TAG ||
      !arg_is_compared(&trial->plan.recipe->args[finding->tag]))
    return false;
  const Tolerance *tolerance = &trial_buffer(trial, finding->tag)->tolerance;
  return tolerance->rel > 0 &&
         isfinite(element_value(tolerance->type, finding->value) - element_value(tolerance->type, finding->expected));
}

// Measuring overwrites the outputs, so the trial runs again. What was found is put back, in case it was a rare race.
static bool learn_rounding(Trial *trial, const Finding *finding, Error *error) {
  int allocation = trial->workspace->problem->views[finding->tag].allocation;
  return rounding_measure(trial, error) && trial_run(trial, RUN_PLAIN, error) && trial_sort_outputs(trial, error) &&
         (trial->outcome->status != STATUS_OK ||
          harness_set_element(trial->workspace->harness, trial_output(trial, allocation), finding->index,
                              finding->value, error));
}

// Most configurations pass by each element's own size, so rounding is measured only when one does not.
static bool look_leniently(Trial *trial, Finding *finding, uint64_t *digest, Error *error) {
  Workspace *workspace = trial->workspace;
  bool knew_rounding = workspace->knows_rounding;
  while (may_be_rounding(trial, finding) && trial->leniency + 1 < LENIENCY_COUNT) {
    if (!workspace->knows_rounding && !learn_rounding(trial, finding, error)) return false;
    if (trial->outcome->status != STATUS_OK) break;
    trial->leniency++;
    if (!look(trial, true, finding, digest, error)) return false;
  }
  // With no reference the trial itself was measured, which holds for others only if it is right.
  if (finding->found && !problem_oracle(workspace->problem)) workspace->knows_rounding = knew_rounding;
  return true;
}

static bool note_pass(Trial *trial, uint64_t digest, Error *error) {
  Outcome *outcome = trial->outcome;
  const Doubt *doubt = NULL;
  if (trial->passed_runs++ == 0) trial->first_digest = digest;
  if (digest != trial->first_digest) {
    outcome->status = STATUS_UNSTABLE;
    snprintf(outcome->message, sizeof outcome->message,
             "two runs gave different bits, and the spec has deterministic: true");
  }
  if (!doubt_assess(trial->workspace, trial->leniency, &doubt, error)) return false;
  outcome->blind = doubt->blind;
  memcpy(outcome->doubt, doubt->text, sizeof outcome->doubt);
  return true;
}

bool trial_check(Trial *trial, bool compare_outputs, Error *error) {
  Outcome *outcome = trial->outcome;
  Finding finding;
  uint64_t digest = 0;
  if (outcome->status != STATUS_OK) return true;
  if (!trial_sort_outputs(trial, error) || !look(trial, compare_outputs, &finding, &digest, error) ||
      !look_leniently(trial, &finding, &digest, error))
    return false;
  if (!finding.found) return !compare_outputs || note_pass(trial, digest, error);
  if (outcome->status == STATUS_OK && finding.tag >= SCENE_TAG)
    scene_describe(&trial->workspace->scene, &finding, outcome);
  if (outcome->status == STATUS_OK) describe(trial, &finding, outcome);
  if (outcome->status == STATUS_WRONG && trial->passed_runs > 0) outcome->status = STATUS_UNSTABLE;
  return workspace_repair(trial->workspace, error);
}

bool trial_adopt_outputs(Trial *trial, Error *error) {
  Workspace *workspace = trial->workspace;
  const Harness *harness = workspace->harness;
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    const Allocation *allocation = &workspace->problem->allocations[k];
    if (!allocation_is_compared(allocation) || allocation->expect.kind != CONTENT_NONE) continue;
    const Array *live = trial_output(trial, k);
    if (!harness->backend->copy(harness->device, &workspace->buffers[k].expected.memory, &live->memory,
                                array_bytes(live), error))
      return false;
  }
  return true;
}
