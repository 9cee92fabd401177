// The verdict on a run, and its wording.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "measure/trial.h"

static double narrow_value(uint64_t bits, int fraction_bits) {
  int top = (1 << (15 - fraction_bits)) - 1;
  int exponent = (int)(bits >> fraction_bits) & top;
  double fraction = ldexp((double)(bits & ((1U << fraction_bits) - 1)), -fraction_bits);
  double size =
      exponent == top ? (fraction > 0 ? NAN : INFINITY) : ldexp((exponent > 0) + fraction, MAX(exponent, 1) - top / 2);
  return bits & 0x8000 ? -size : size;
}

void format_value(Type type, uint64_t bits, char *text, size_t size) {
  uint32_t unused_bits = 64 - 8 * type_bytes(type);
  double wide = 0;
  float single = 0;
  memcpy(&wide, &bits, sizeof wide);
  memcpy(&single, &bits, sizeof single);
  if (type < TYPE_UINT8)
    snprintf(text, size, "%" PRId64, (int64_t)(bits << unused_bits) >> unused_bits);
  else if (!type_is_real(type))
    snprintf(text, size, "%" PRIu64, bits);
  else if (type == TYPE_DOUBLE)
    snprintf(text, size, "%.17g", wide);
  else if (type == TYPE_FLOAT)
    snprintf(text, size, "%.9g", single);
  else
    snprintf(text, size, "%.5g", narrow_value(bits, type == TYPE_HALF ? 10 : 7));
}

static void describe(const Trial *trial, const Finding *finding, Outcome *outcome) {
  const Arg *arg = &trial->course.recipe->args[finding->tag];
  const Array *array = &trial->buffers[finding->tag]->live;
  char value[40];
  char expected[40];
  char rest[160];
  format_value(arg->type, finding->value, value, sizeof value);
  format_value(arg->type, finding->expected, expected, sizeof expected);
  if (finding->in_guard)
    snprintf(rest, sizeof rest, "was written (%s), but the buffer has %" PRId64 " elements", value, array->count);
  else if (arg->role == ROLE_IN)
    snprintf(rest, sizeof rest, "is %s, expected %s: an input must come back unchanged, or have role inout", value,
             expected);
  else if (finding->value == array->poison)
    snprintf(rest, sizeof rest, "was never written, expected %s", expected);
  else if (finding->expected == array->poison)
    snprintf(rest, sizeof rest, "is %s, expected to be left untouched, as the reference leaves it", value);
  else
    snprintf(rest, sizeof rest, "is %s, expected %s", value, expected);
  outcome->status = finding->in_guard ? STATUS_OUT_OF_BOUNDS : STATUS_WRONG;
  snprintf(outcome->message, sizeof outcome->message, "%s[%" PRId64 "] %s", arg->name, finding->index, rest);
}

static bool queue_checks(Trial *trial, bool compare_outputs, Error *error) {
  Service *service = trial->workspace->service;
  const Recipe *recipe = trial->course.recipe;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Buffer *named = trial->buffers[k];
    if (!named) continue;
    const Array *live = &trial->buffers[trial->final_buffer_of[k]]->live;
    bool compared = compare_outputs && arg_is_compared(&recipe->args[k]);
    const Array *golden = compared ? &named->expected : recipe->args[k].role == ROLE_IN ? &named->initial : NULL;
    if (!service_check(service, live, golden, compared ? named->tolerance : (Tolerance){0}, k, error) ||
        (compared && trial->workspace->spec.deterministic && !service_digest(service, live, k, error)))
      return false;
  }
  return true;
}

bool trial_check(Trial *trial, bool compare_outputs, Error *error) {
  Outcome *outcome = trial->outcome;
  Finding finding;
  uint64_t digest = 0;
  if (outcome->status != STATUS_OK) return true;
  if (!queue_checks(trial, compare_outputs, error) ||
      !service_read(trial->workspace->service, &finding, &digest, error))
    return false;
  if (finding.found) {
    describe(trial, &finding, outcome);
    if (outcome->status == STATUS_WRONG && trial->passed_runs > 0) outcome->status = STATUS_UNSTABLE;
    return workspace_repair(trial->workspace, error);
  }
  if (trial->passed_runs++ == 0) trial->first_digest = digest;
  if (digest != trial->first_digest) {
    outcome->status = STATUS_UNSTABLE;
    snprintf(outcome->message, sizeof outcome->message,
             "two runs gave different bits, and the spec has deterministic: true");
  }
  return true;
}

bool trial_adopt_outputs(Trial *trial, Error *error) {
  Workspace *workspace = trial->workspace;
  const Service *service = workspace->service;
  for (int k = 0; k < workspace->spec.recipe.arg_count; k++) {
    if (!arg_is_compared(&workspace->spec.recipe.args[k]) || workspace->spec.data[k].expect.kind != CONTENT_NONE)
      continue;
    const Array *live = &trial->buffers[trial->final_buffer_of[k]]->live;
    if (!service->backend->copy(service->device, &workspace->buffers[k].expected.memory, &live->memory,
                                array_bytes(live), error))
      return false;
  }
  return true;
}
