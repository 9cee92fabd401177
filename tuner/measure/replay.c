// Running on a capture's memory, and the proof that the capture has all that its launch needs.
#include <stdio.h>

#include "base/clock.h"
#include "measure/measure.h"

static int stretch_of(const Problem *problem, int allocation) {
  return problem->views[problem->allocations[allocation].arg].stretch;
}

// A variant works on the scene's own.
static bool exchange_variables(const Trial *trial, bool before_run, Error *error) {
  if (trial->workspace->problem->variants.exist &&
      strstr(trial->candidate->modules[0]->compiled.kernels[0].function, VARIANT_MARK))
    return true;
  for (int s = 0; s < trial->plan.launch->step_count; s++) {
    int unit = trial->candidate->code->slots.unit_of[s];
    if (unit >= 0 &&
        !scene_exchange_variables(&trial->workspace->scene, trial->candidate->modules[unit], before_run, error))
      return false;
  }
  return true;
}

bool replay_begin_run(Trial *trial, Error *error) {
  const Harness *harness = trial->workspace->harness;
  const Problem *problem = trial->workspace->problem;
  Scene *scene = &trial->workspace->scene;
  // Runs on nudged inputs are not checked, and may leave anything.
  if (!scene->is_tickled && ((trial->nudges && !scene_repair(scene, error)) || !scene_restore(scene, error)))
    return false;
  for (int k = 0; trial->nudges && k < problem->allocation_count; k++) {
    const Array *nudged = &trial->buffers[k]->live;
    Memory place = scene_live(scene, stretch_of(problem, k));
    if (trial->nudges[k].mask &&
        !harness->backend->copy(harness->device, &place, &nudged->memory, array_bytes(nudged), error))
      return false;
  }
  replay_set_carveout(trial);
  return exchange_variables(trial, true, error);
}

// What has a tolerance is taken out, and the scene gets the expected bits in its place.
bool replay_end_run(Trial *trial, Error *error) {
  const Harness *harness = trial->workspace->harness;
  const Problem *problem = trial->workspace->problem;
  const Scene *scene = &trial->workspace->scene;
  if (!exchange_variables(trial, false, error)) return false;
  for (int k = 0; !scene->is_probing && k < problem->allocation_count; k++) {
    const Array *output = &trial->buffers[k]->live;
    Memory place = scene_live(scene, stretch_of(problem, k));
    Memory expected = scene_expected(scene, stretch_of(problem, k));
    if (allocation_is_compared(&problem->allocations[k]) &&
        (!harness->backend->copy(harness->device, &output->memory, &place, array_bytes(output), error) ||
         !harness->backend->copy(harness->device, &place, &expected, array_bytes(output), error)))
      return false;
  }
  return true;
}

// Packed has room for the three sides and the addresses wherever there are variants. The original reads none of them.
void replay_put_args(const Trial *trial, const Step *step, Packed *args) {
  const Problem *problem = trial->workspace->problem;
  const ProblemVariants *variants = &problem->variants;
  uint8_t *spare = args->storage + sizeof args->storage;
  for (int k = 0; k < step->arg_count; k++)
    if (step->args[k].arg >= 0) memcpy(args->value[k], problem->capture->args[step->args[k].arg].value, args->bytes[k]);
  for (int k = 0; variants->exist && k < 3 + variants->variable_count; k++) {
    uint64_t value = k < 3 ? problem->capture->geometry.grid[k]
                           : scene_live(&trial->workspace->scene, variants->variables[k - 3]).view;
    args->bytes[args->count] = k < 3 ? sizeof(uint32_t) : sizeof value;
    args->value[args->count++] = memcpy(spare -= sizeof value, &value, sizeof value);
  }
}

void replay_set_carveout(const Trial *trial) {
  const Harness *harness = trial->workspace->harness;
  const Problem *problem = trial->workspace->problem;
  bool is_tuned = problem->variants.exist && problem->variants.carveout_param >= 0 && trial->number != REFERENCE_TRIAL;
  int64_t percent =
      is_tuned ? trial->env.slot[SLOT_PARAMS + problem->variants.carveout_param] : problem->capture->carveout;
  for (int s = 0; s < trial->plan.launch->step_count; s++)
    if (candidate_function(trial->candidate, s))
      harness->backend->prefer_carveout(harness->device, candidate_function(trial->candidate, s),
                                        (int)MIN(MAX(percent, -1), 100));
}

void replay_check_residency(Trial *trial) {
  Scene *scene = &trial->workspace->scene;
  int64_t resident_blocks = trial->outcome->steps[0].resident_blocks;
  if (trial->number == REFERENCE_TRIAL) scene->resident_blocks = resident_blocks;
  if (scene->problem->variants.keep_residency && resident_blocks < scene->resident_blocks)
    trial_give_up(trial, "fewer of its blocks are resident than of the program's, and they may wait for each other");
}

static bool run_and_digest(Trial *trial, int64_t allowance_ns, uint64_t *digest, Error *error) {
  Workspace *workspace = trial->workspace;
  trial->outcome->status = STATUS_OK;
  trial_watch(trial, allowance_ns);
  if (!trial_run(trial, RUN_PLAIN, error)) return false;
  for (int k = 0; k < workspace->scene.area_count; k++)
    if (!harness_digest(workspace->harness, &workspace->scene.areas[k].live, SCENE_TAG + k, error)) return false;
  return harness_read(workspace->harness, &(Finding){0}, digest, error);
}

static void explain_difference(const Outcome *failure, bool is_steady, Outcome *outcome) {
  static const char example[] =
      "a type and a tolerance, as in args: [{name: arg0, type: float, tolerance: {rel: 1e-4}}]";
  *outcome = *failure;
  if (failure->status == STATUS_UNLAUNCHABLE) return;
  outcome->status = is_steady ? STATUS_WRONG : STATUS_UNSTABLE;
  if (!is_steady)
    snprintf(outcome->message, sizeof outcome->message,
             "its own runs give different bits, as sums by atomics do: %.500s. Give that buffer %s; or a type and "
             "order: any",
             failure->message, example);
  else
    snprintf(outcome->message, sizeof outcome->message,
             "its replay differs from the program's own launch: %.500s. The capture may have missed a hidden pointer "
             "or another stream's work, so "
             "record again; if the difference is harmless, give that buffer %s",
             failure->message, example);
}

bool replay_prove(Trial *trial, int64_t allowance_ns, Error *error) {
  enum { RUNS = 3 };
  Workspace *workspace = trial->workspace;
  Outcome *outcome = trial->outcome;
  Outcome failure = outcome_blank(STATUS_OK, "");
  uint64_t digests[RUNS];
  bool is_steady = true;
  for (int k = 0; k < RUNS; k++) {
    int64_t start = clock_ns();
    if (!run_and_digest(trial, allowance_ns, &digests[k], error)) return false;
    workspace->reference_ns = clock_ns() - start;
    if (!trial_check(trial, true, error)) return false;
    if (failure.status == STATUS_OK) failure = *outcome;
    is_steady &= digests[k] == digests[0];
  }
  outcome->first_run_ns = (double)workspace->reference_ns;
  if (failure.status != STATUS_OK) explain_difference(&failure, is_steady, outcome);
  return failure.status != STATUS_OK || poison_results(trial, workspace->reference_ns, error);
}
