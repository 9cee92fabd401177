// Whether a winner is right at other sizes than its own. Only then may it answer for its neighbours.
#include <stdio.h>

#include "base/clock.h"
#include "search/awkward.h"
#include "sweep/finalists.h"
#include "table/chooser.h"

typedef struct {
  Finalist *finalist;
  Sizes sizes[MAX_AWKWARD];
  int count, passed;
  bool ended;
} Examinee;

// `verdict` is false where the configuration is at fault, and null where nothing could be known.
static void end_examination(const Job *job, Examinee *examinee, const Sizes *sizes, json_t *verdict, const char *why) {
  char text[1700];
  snprintf(text, sizeof text, "at %s, %.1100s", sizes_text(&job->spec->recipe, sizes).text, why);
  examinee->ended = true;
  json_object_set_new(examinee->finalist->row, "any_size", verdict);
  json_object_set_new(examinee->finalist->row, "any_size_message", json_text(text));
}

static bool take_size(Examinee *examinee, const Sizes *sizes) {
  for (int k = 0; !examinee->ended && k < examinee->count; k++) {
    if (memcmp(&examinee->sizes[k], sizes, sizeof *sizes) != 0) continue;
    memmove(&examinee->sizes[k], &examinee->sizes[k + 1], (size_t)(--examinee->count - k) * sizeof *sizes);
    return true;
  }
  return false;
}

static bool is_the_oracle(const Job *job, const Sizes *sizes, const Examinee *examinee) {
  Config standard;
  return spec_oracle(job->spec) == &job->spec->recipe.launch && space_standard(job->spec, sizes, &standard) &&
         memcmp(&standard, &examinee->finalist->entry->config, sizeof standard) == 0;
}

static bool examine(Job *job, Examinee *examinee, const Sizes *sizes, Error *error) {
  Outcome outcome;
  const Order *order = &examinee->finalist->order;
  Request request = {.kind = REQUEST_VERIFY,
                     .sizes = *sizes,
                     .limit_ns = MAX(runner_limit(job), (int64_t)(100 * examinee->finalist->outcome.time.median_ns)),
                     .count = 1};
  if (!runner_prepare(job, sizes, &outcome, error)) {
    if (error->kind == ERROR_REFERENCE && outcome.status != STATUS_UNLAUNCHABLE)
      end_examination(job, examinee, sizes, is_the_oracle(job, sizes, examinee) ? json_false() : json_null(),
                      error->text);
    // A size that the spec itself makes no sense at is none that it would be asked for.
    return error->kind == ERROR_REFERENCE || error->kind == ERROR_SKIPPED || error->kind == ERROR_INPUT;
  }
  // A default that stands in for the reference can drop a tail too, and others that drop it would match.
  if (spec_oracle(job->spec) == &job->spec->recipe.launch && (job->sweep->gaps.unwritten & ~job->unwritten)) {
    end_examination(
        job, examinee, sizes, is_the_oracle(job, sizes, examinee) ? json_false() : json_null(),
        "the configuration that serves as the reference leaves elements unwritten, as it does not at the tuned size");
    return true;
  }
  if (!runner_run(job, request, &order, &outcome, error)) return false;
  examinee->passed += outcome.status == STATUS_OK;
  // What cannot be launched there, the client will not serve there.
  if (outcome.status != STATUS_OK && outcome.status != STATUS_UNLAUNCHABLE)
    end_examination(job, examinee, sizes, json_false(), outcome.message);
  return true;
}

static int affordable_growth(const Job *job, const Finalist *finalist) {
  int growth = NEAREST_MAX_RATIO;
  while (growth > 1 && growth * (job->reference_ns + finalist->outcome.time.median_ns) > 2.0 * SECOND) growth /= 2;
  return growth;
}

bool check_any_size(Job *job, Finalist *const *finalists, int count, Error *error) {
  const DeviceInfo *device = job->sweep->crew->device;
  int64_t max_bytes = MIN(device->memory_bytes / 4, INT64_C(1) << (device->is_cpu ? 28 : 33));
  if (job->sweep->crew->options.memory_limit_bytes)
    max_bytes = MIN(max_bytes, job->sweep->crew->options.memory_limit_bytes);
  Examinee examinees[MAX_CANDIDATES];
  for (int k = 0; k < count; k++) {
    examinees[k] = (Examinee){.finalist = finalists[k]};
    examinees[k].count =
        awkward_sizes(job->spec, &job->sizes, &finalists[k]->entry->config, &finalists[k]->outcome.geometry,
                      affordable_growth(job, finalists[k]), max_bytes, examinees[k].sizes);
  }
  for (Examinee *first = examinees; first < examinees + count; first++) {
    while (!first->ended && first->count > 0) {
      // All that need this size take it now, as making its buffers is most of the cost.
      Sizes sizes = first->sizes[0];
      for (Examinee *examinee = first; examinee < examinees + count; examinee++)
        if (take_size(examinee, &sizes) && !examine(job, examinee, &sizes, error)) return false;
    }
    if (!first->ended && first->passed > 0) json_object_set_new(first->finalist->row, "any_size", json_true());
  }
  return true;
}
