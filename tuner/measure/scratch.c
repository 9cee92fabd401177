// Scratch whose size depends on the configuration. Finalists each keep theirs while there is room, and else take turns.
#include "measure/trial.h"

void trial_release_scratch(Trial *trial) {
  for (int k = 0; k < MAX_ARGS; k++) buffer_release(trial->workspace, &trial->own[k]);
  trial->holds_scratch = false;
}

bool trial_make_room(const Trial *trial) {
  Workspace *workspace = trial->workspace;
  int64_t held_bytes = workspace->harness->held_bytes;
  for (int k = 0; k < COUNT_OF(workspace->open_trials); k++)
    if (workspace->open_trials[k] && workspace->open_trials[k] != trial)
      trial_release_scratch(workspace->open_trials[k]);
  return workspace->harness->held_bytes < held_bytes;
}

static bool make_scratch(Trial *trial, Error *error) {
  for (int k = 0; k < trial->workspace->problem->allocation_count; k++) {
    if (trial->buffers[k] != &trial->own[k] || buffer_make(trial->workspace, k, &trial->env, &trial->own[k], error))
      continue;
    if (error->kind != ERROR_FAULT) trial_release_scratch(trial);
    return false;
  }
  return true;
}

bool trial_hold_scratch(Trial *trial, Error *error) {
  trial->holds_scratch = trial->holds_scratch || make_scratch(trial, error) ||
                         (error->kind == ERROR_DEVICE_MEMORY && trial_make_room(trial) && make_scratch(trial, error));
  if (trial->holds_scratch) return true;
  if (error->kind != ERROR_DEVICE_MEMORY && error->kind != ERROR_INPUT) return false;
  // There may be more room another time.
  if (error->kind == ERROR_DEVICE_MEMORY) trial->outcome->limit_ns = 0;
  return trial_give_up(trial, error->text);
}
