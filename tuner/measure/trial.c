#include "measure/trial.h"

#include <math.h>
#include <stdio.h>

#include "base/clock.h"

bool trial_give_up(Trial *trial, const char *why) {
  trial->outcome->status = STATUS_UNLAUNCHABLE;
  snprintf(trial->outcome->message, sizeof trial->outcome->message, "%.1000s", why);
  return true;
}

// A cluster's blocks must lie in one group of SMs, so fewer may fit than the SMs would hold.
static Occupancy occupancy_of(const Trial *trial, int index, int64_t threads, int64_t shared_bytes) {
  const Harness *harness = trial->workspace->harness;
  const Function *function = candidate_function(trial->candidate, index);
  const Step *step = &trial->plan.launch->steps[index];
  Occupancy occupancy = harness->backend->occupancy(harness->device, function, threads, shared_bytes);
  Geometry geometry = {.block = {(uint32_t)threads, 1, 1}, .shared_bytes = (uint32_t)shared_bytes};
  Refusal refusal;
  if (!step->cluster[0].nodes || !step_cluster(step, &trial->env, &geometry, &refusal) ||
      geometry_cluster_blocks(&geometry) == 1)
    return occupancy;
  int64_t clusters = harness->backend->resident_clusters(harness->device, function, &geometry);
  // Where none fits, the launch will say why.
  if (clusters > 0) occupancy.resident_blocks = clusters * geometry_cluster_blocks(&geometry);
  return occupancy;
}

static int64_t resident_blocks(const void *trial, int step, int64_t threads, int64_t shared_bytes) {
  return occupancy_of(trial, step, threads, shared_bytes).resident_blocks;
}

static double total_threads(const Geometry *geometry) {
  return (double)geometry_blocks(geometry) * (double)geometry_threads(geometry);
}

static bool survey_launch(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)env, (void)buffer_of;
  Trial *trial = context;
  Outcome *outcome = trial->outcome;
  const Function *function = candidate_function(trial->candidate, step);
  outcome->figures.launches = ++trial->launches;
  if (!function) return true;
  int64_t threads = geometry_threads(geometry);
  Occupancy occupancy = occupancy_of(trial, step, threads, geometry->shared_bytes);
  StepFacts *facts = &outcome->steps[step];
  if (!facts->threads || occupancy.resident_blocks < facts->resident_blocks)
    *facts = (StepFacts){function->limits, threads, geometry->shared_bytes, occupancy.resident_blocks};
  int main_step = trial->workspace->problem->main_step;
  int lead = (step == main_step) - (outcome->geometry.grid[0] && outcome->main_step == main_step);
  if (lead < 0 || (lead == 0 && total_threads(geometry) <= total_threads(&outcome->geometry))) return true;
  trial->main_launch = trial->launches - 1;
  outcome->main_step = step;
  outcome->geometry = *geometry;
  Figures *figures = &outcome->figures;
  memcpy(figures->grid, geometry->grid, sizeof figures->grid);
  memcpy(figures->block, geometry->block, sizeof figures->block);
  figures->dynamic_shared_bytes = geometry->shared_bytes;
  figures->occupancy = occupancy.fraction;
  figures->limited_by = occupancy.limits;
  figures->waves =
      isnan(occupancy.fraction) ? NAN : (double)geometry_blocks(geometry) / (double)occupancy.resident_blocks;
  figures->registers = MAX(function->registers, UNKNOWN);
  figures->static_shared_bytes = function->static_shared_bytes;
  return true;
}

static bool find_buffers(Trial *trial, Error *error) {
  Workspace *workspace = trial->workspace;
  const Problem *problem = workspace->problem;
  const BackendTraits *traits = backend_traits(workspace->harness->info.backend);
  for (int k = 0; k < problem->allocation_count; k++) {
    const Arg *arg = problem_arg(problem, k);
    bool is_beyond_reference = trial->plan.launch != &problem->recipe.launch && (arg->count.uses & USES_STEP_GRIDS);
    if (!is_beyond_reference) trial->buffers[k] = arg_is_per_config(arg) ? &trial->own[k] : &workspace->buffers[k];
  }
  if (!trial_hold_scratch(trial, error)) return false;
  for (int k = 0; trial->holds_scratch && k < problem->recipe.arg_count; k++) {
    const Buffer *own = trial_buffer(trial, k);
    const Buffer *other = trial_buffer(trial, trial->final_buffer_of[k]);
    if (other != own && (!other || !own || other->live.count != own->live.count))
      return trial_give_up(trial, "buffers that are swapped must have the same count");
    if (problem->views[k].offset_bytes && !traits->has_addresses)
      return trial_give_up(trial, "this back end cannot pass a part of a buffer");
  }
  return true;
}

bool trial_survey(Trial *trial, Workspace *workspace, const Candidate *candidate, const Launch *launch,
                  Outcome *outcome) {
  const Problem *problem = workspace->problem;
  *outcome = outcome_blank(STATUS_OK, "");
  *trial = (Trial){
      .workspace = workspace,
      .candidate = candidate,
      .outcome = outcome,
      .plan = {&problem->recipe, launch, &workspace->harness->info.facts, trial->limits, resident_blocks, trial},
      .env = problem->env};
  memcpy(&trial->env.slot[SLOT_PARAMS], candidate->code->config.of, sizeof(Config));
  for (int s = 0; s < launch->step_count; s++)
    if (candidate_function(candidate, s)) trial->limits[s] = candidate_function(candidate, s)->limits;
  Refusal refusal;
  if (problem->capture) replay_set_carveout(trial);
  if (!walk(&trial->plan, &trial->env, survey_launch, trial, trial->final_buffer_of, &refusal)) {
    outcome->status = STATUS_UNLAUNCHABLE;
    refusal_describe(&refusal, outcome->message, sizeof outcome->message);
    return false;
  }
  if (problem->capture) replay_check_residency(trial);
  return outcome->geometry.grid[0] || !trial_give_up(trial, "no step launches a kernel");
}

bool trial_open(Trial *trial, Workspace *workspace, const Candidate *candidate, const Launch *launch, int number,
                Outcome *outcome, Error *error) {
  bool launches = trial_survey(trial, workspace, candidate, launch, outcome);
  trial->number = number;
  workspace->open_trials[number] = trial;
  return !launches || find_buffers(trial, error);
}

void trial_close(Trial *trial) {
  if (!trial->workspace) return;
  trial_release_scratch(trial);
  trial->workspace->open_trials[trial->number] = NULL;
}

// While the reference runs for a candidate's sake, that candidate stays the one to blame.
void trial_watch(Trial *trial, int64_t allowance_ns) {
  Heartbeat *heartbeat = trial->workspace->heartbeat;
  trial->allowance_ns = allowance_ns;
  heartbeat->deadline_ns = clock_ns() + allowance_ns;
  if (trial->number != REFERENCE_TRIAL) heartbeat->candidate = trial->number;
}

static bool restore(Trial *trial, Error *error) {
  Harness *harness = trial->workspace->harness;
  const Problem *problem = trial->workspace->problem;
  for (int k = 0; k < problem->allocation_count; k++) {
    const Buffer *buffer = trial->buffers[k];
    bool is_nudged = trial->nudges && trial->nudges[k].mask;
    if (is_nudged && !harness_nudge(harness, &buffer->live, &buffer->initial, trial->nudges[k], error)) return false;
    if (!buffer || is_nudged || problem->allocations[k].role == ROLE_IN) continue;
    if (buffer->initial.memory.whole
            ? !harness->backend->copy(harness->device, &buffer->live.memory, &buffer->initial.memory,
                                      array_bytes(&buffer->live), error)
            : !harness_fill(harness, &buffer->live, buffer->live.poison, error))
      return false;
  }
  return true;
}

static bool set_cache(Trial *trial, Error *error) {
  Harness *harness = trial->workspace->harness;
  if (!trial->workspace->problem->warm) return harness_empty_cache(harness, error);
  for (int k = 0; k < trial->workspace->problem->allocation_count; k++)
    if (trial->buffers[k] && !harness_touch(harness, &trial->buffers[k]->live, error)) return false;
  for (int k = 0; k < trial->workspace->scene.area_count; k++)
    if (!harness_touch(harness, &trial->workspace->scene.areas[k].live, error)) return false;
  // Only writing an array brings it into the cache.
  return workspace_refresh_textures(trial->workspace, error);
}

static void gather_pointers(const Trial *trial, uint64_t *pointers) {
  for (int k = 0; k < trial->plan.recipe->arg_count; k++) {
    const Buffer *buffer = trial_buffer(trial, k);
    pointers[k] = buffer ? buffer->live.memory.view + (uint64_t)trial->workspace->problem->views[k].offset_bytes
                         : trial->workspace->textures[k].handle;
  }
}

static bool exchange_symbol(Trial *trial, int index, const Module *module, bool before_run, Error *error) {
  const Harness *harness = trial->workspace->harness;
  const Backend *backend = harness->backend;
  const Arg *arg = &trial->plan.recipe->args[index];
  const Buffer *buffer = trial_buffer(trial, index);
  const char *name = compiled_symbol(&module->compiled, arg->name);
  Memory symbol;
  size_t room = 0;
  size_t bytes = buffer ? array_bytes(&buffer->live) : arg->bytes;
  if (!name || (!before_run && (!buffer || !symbol_is_read_back(arg)))) return true;
  if (!backend->symbol(harness->device, module->handle, name, &symbol, &room, error)) return false;
  if (buffer ? bytes > room : bytes != room)
    return fail(error, ERROR_REFUSED, "the symbol %s has %zu bytes, but the spec gives %zu", arg->name, room, bytes);
  if (buffer)
    return backend->copy(harness->device, before_run ? &symbol : &buffer->live.memory,
                         before_run ? &buffer->live.memory : &symbol, bytes, error);
  uint64_t pointers[MAX_ARGS];
  uint8_t value[MAX_ARGUMENT_BYTES];
  Refusal refusal;
  gather_pointers(trial, pointers);
  if (!arg_pack(trial->plan.recipe, index, &trial->env, pointers, value, &refusal))
    return fail(error, ERROR_REFUSED, "the value of the symbol %s does not fit its type", arg->name);
  return backend->upload(harness->device, &symbol, value, bytes, error);
}

// Each binary has its own copy of a symbol. An output is read from the last step's.
static bool exchange_symbols(Trial *trial, bool before_run, Error *error) {
  const Recipe *recipe = trial->plan.recipe;
  if (trial->workspace->problem->capture) return (before_run ? replay_begin_run : replay_end_run)(trial, error);
  for (int k = 0; k < recipe->arg_count; k++) {
    for (int s = 0; recipe->args[k].is_symbol && recipe->args[k].owner == k && s < trial->plan.launch->step_count;
         s++) {
      int unit = trial->candidate->code->slots.unit_of[s];
      if (unit >= 0 && !exchange_symbol(trial, k, trial->candidate->modules[unit], before_run, error)) return false;
    }
  }
  return true;
}

typedef struct {
  Trial *trial;
  int counted_launch, launches;
  unsigned steps_to_dirty;
  Error *error;
} Run;

// So that reading what an earlier kernel left does not pass.
static bool dirty_memory(Trial *trial, int index, const Geometry *geometry, const Packed *args, Error *error) {
  Harness *harness = trial->workspace->harness;
  const Function *function = candidate_function(trial->candidate, index);
  int64_t shared_bytes = function->static_shared_bytes + (int64_t)geometry->shared_bytes;
  // PoCL 6 says 0 of every kernel that was loaded as a binary.
  if (harness->info.is_cpu && function->static_shared_bytes == 0) shared_bytes += 32 << 10;
  for (int k = 0; k < args->count; k++) shared_bytes += args->value[k] ? 0 : (int64_t)args->bytes[k];
  return (function->private_bytes == 0 || harness_dirty_private(harness, error)) &&
         (shared_bytes == 0 || harness_dirty_shared(harness, shared_bytes, error));
}

// If the profiler crashes or hangs as it starts, no candidate is to blame.
static bool begin_counting(const Trial *trial, Error *error) {
  const Harness *harness = trial->workspace->harness;
  if (!harness->backend->wait(harness->device, error)) return false;
  trial->workspace->heartbeat->candidate = -1;
  bool ok = harness->backend->counters_begin(harness->device, error);
  if (ok) trial->workspace->heartbeat->candidate = trial->number;
  return ok;
}

static bool end_counting(const Trial *trial, Error *error) {
  const Harness *harness = trial->workspace->harness;
  Figures *figures = &trial->outcome->figures;
  Counters counters;
  if (!harness->backend->counters_end(harness->device, &counters, error)) return false;
  figures->achieved_occupancy = counters.achieved_occupancy;
  figures->sm_imbalance = counters.sm_imbalance;
  figures->profiled_ns = counters.time_ns;
  return true;
}

static bool queue_launch(void *context, int index, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  Run *run = context;
  Trial *trial = run->trial;
  Harness *harness = trial->workspace->harness;
  const Backend *backend = harness->backend;
  const Step *step = &trial->plan.launch->steps[index];
  bool counted = run->launches++ == run->counted_launch;
  if (step->fill >= 0)
    return harness_fill(harness, &trial_buffer(trial, buffer_of[step->fill])->live,
                        step_fill_bits(trial->plan.recipe, step, env), run->error);
  uint64_t pointers[MAX_ARGS];
  Packed args;
  Refusal refusal;
  gather_pointers(trial, pointers);
  if (!step_pack(trial->plan.recipe, step, env, pointers, buffer_of, &args, &refusal))
    return fail(run->error, ERROR_REFUSED, "the arguments are over the limit of %d bytes", MAX_ARGUMENT_BYTES);
  bool dirties = run->steps_to_dirty >> index & 1;
  run->steps_to_dirty &= ~(1U << index);
  return trial_complete_args(trial, step, env, buffer_of, &args, run->error) &&
         (!dirties || dirty_memory(trial, index, geometry, &args, run->error)) &&
         (!counted || begin_counting(trial, run->error)) &&
         backend->launch(harness->device, candidate_function(trial->candidate, index), geometry, step, &args,
                         run->error) &&
         (!counted || end_counting(trial, run->error));
}

bool trial_run(Trial *trial, RunKind kind, Error *error) {
  Harness *harness = trial->workspace->harness;
  const Backend *backend = harness->backend;
  // A CPU's driver decides which of its threads get dirty, so it is given more chances.
  bool dirties = kind == RUN_PLAIN || (kind == RUN_REHEARSAL && harness->info.is_cpu);
  Run run = {trial, kind == RUN_COUNTED ? trial->main_launch : -1, 0, dirties ? ~0U : 0, error};
  uint8_t buffer_of[MAX_ARGS];
  Refusal refusal;
  Env env = trial->env;
  if (!trial_hold_scratch(trial, error)) return false;
  if (!trial->holds_scratch) return true;
  bool ok = restore(trial, error) && workspace_refresh_textures(trial->workspace, error) &&
            exchange_symbols(trial, true, error) && (kind < RUN_TIMED || set_cache(trial, error)) &&
            (kind != RUN_TIMED || backend->span_begin(harness->device, trial->launches > 1, error)) &&
            walk(&trial->plan, &env, queue_launch, &run, buffer_of, &refusal) &&
            (kind != RUN_TIMED || backend->span_end(harness->device, error)) && exchange_symbols(trial, false, error);
  const Problem *problem = trial->workspace->problem;
  for (int k = 0; ok && k < problem->allocation_count; k++)
    if (problem->allocations[k].is_padded && allocation_is_compared(&problem->allocations[k]))
      ok = harness_pad(harness, trial_output(trial, k), error);
  return ok ||
         (error->kind == ERROR_REFUSED && trial_give_up(trial, error->text) && backend->wait(harness->device, error));
}
