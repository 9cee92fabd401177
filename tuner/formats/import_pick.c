#include "formats/import_pick.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "recipe/plain.h"

typedef struct {
  const Edit *edit;
  Env env;
  StepLimits limits[MAX_STEPS];
  int64_t threads[MAX_STEPS], shared_bytes[MAX_STEPS];  // the most that each step takes; 0 threads if it does not run
  Geometry largest;
  int launches;
  const Figures *written;  // to look for among the launches
  bool found;
  Refusal refusal;
} DryRun;

static const PickStep *known_step(const Edit *edit, int step) {
  return step < edit->steps.count && edit->steps.of[step].threads > 0 ? &edit->steps.of[step] : NULL;
}

// Only the driver knows. For a cooperative launch the count must not be too high; elsewhere it only sizes a grid.
static int64_t guess_resident_blocks(const void *context, int step, int64_t threads, int64_t shared_bytes) {
  const Edit *edit = context;
  const PickStep *known = known_step(edit, step);
  int64_t sm_count = edit->blueprint->facts.of[FACT_SM_COUNT];
  if (!edit->knows_occupancy || !known) return sm_count;
  double share = (double)known->threads / (double)threads;
  if (shared_bytes > 0) share = MIN(share, (double)MAX(known->shared_bytes, 1) / (double)shared_bytes);
  if (edit->blueprint->recipe.launch.steps[step].cooperative) share = edit->same_binary && share >= 1;
  const double most_an_sm = 32;
  int64_t known_an_sm = known->resident_blocks / sm_count;
  return sm_count * MAX((int64_t)MIN((double)known_an_sm * share, most_an_sm), 1);
}

static bool side_agrees(const Sides written, const Sides worked_out) {
  return memcmp(written, (Sides){0}, sizeof(Sides)) == 0 || memcmp(written, worked_out, sizeof(Sides)) == 0;
}

static bool agrees(const Figures *written, const Geometry *geometry) {
  return side_agrees(written->grid, geometry->grid) && side_agrees(written->block, geometry->block) &&
         (written->dynamic_shared_bytes == UNKNOWN || written->dynamic_shared_bytes == geometry->shared_bytes);
}

static double all_threads(const Geometry *geometry) {
  return (double)geometry_threads(geometry) * (double)geometry_blocks(geometry);
}

static bool note_launch(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)env, (void)buffer_of;
  DryRun *dry_run = context;
  if (geometry->grid[0] == 0) return true;
  dry_run->launches++;
  dry_run->threads[step] = MAX(dry_run->threads[step], geometry_threads(geometry));
  dry_run->shared_bytes[step] = MAX(dry_run->shared_bytes[step], (int64_t)geometry->shared_bytes);
  if (all_threads(geometry) > all_threads(&dry_run->largest)) dry_run->largest = *geometry;
  dry_run->found = dry_run->found || (dry_run->written && agrees(dry_run->written, geometry));
  return true;
}

static bool try_launches(DryRun *dry_run, const Config *config) {
  const Edit *edit = dry_run->edit;
  const Recipe *recipe = &edit->blueprint->recipe;
  const DeviceFacts *facts = &edit->blueprint->facts;
  env_set_device(&dry_run->env, facts);
  memcpy(&dry_run->env.slot[SLOT_SIZES], edit->sizes.of, sizeof edit->sizes.of);
  memcpy(&dry_run->env.slot[SLOT_PARAMS], config->of, sizeof config->of);
  for (int s = 0; s < recipe->launch.step_count; s++) {
    StepLimits *limits = &dry_run->limits[s];
    *limits = (StepLimits){facts->of[FACT_MAX_THREADS], MIN(facts->of[FACT_MAX_SHARED_BYTES], INT32_MAX)};
    if (!edit->same_binary || !known_step(edit, s)) continue;
    limits->max_threads = MIN(limits->max_threads, MAX(known_step(edit, s)->max_threads, 0));
    limits->max_shared_bytes = MIN(limits->max_shared_bytes, MAX(known_step(edit, s)->max_shared_bytes, 0));
  }
  dry_run->refusal = (Refusal){.expr = recipe_broken_constraint(recipe, &dry_run->env)};
  LaunchPlan plan = {recipe, &recipe->launch, facts, dry_run->limits, guess_resident_blocks, edit};
  uint8_t buffer_of[MAX_ARGS];
  int64_t bytes = 0;
  if (dry_run->refusal.expr || !walk(&plan, &dry_run->env, note_launch, dry_run, buffer_of, &dry_run->refusal))
    return false;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++)
    if (arg->kind == ARG_BUFFER && !arg_bytes(arg, &dry_run->env, &bytes, &dry_run->refusal)) return false;
  return true;
}

static PickSteps describe_steps(const DryRun *dry_run, Arena *arena) {
  const Edit *edit = dry_run->edit;
  int count = edit->blueprint->recipe.launch.step_count;
  PickSteps steps = {KEEP(arena, PickStep, count), count};
  for (int s = 0; s < count; s++) {
    PickStep *step = &steps.of[s];
    *step = pick_step_blank();
    if (dry_run->threads[s] == 0) continue;
    step->max_threads = dry_run->limits[s].max_threads;
    step->max_shared_bytes = dry_run->limits[s].max_shared_bytes;
    step->threads = dry_run->threads[s];
    step->shared_bytes = dry_run->shared_bytes[s];
    step->resident_blocks = guess_resident_blocks(edit, s, step->threads, step->shared_bytes);
    if (edit->same_binary && known_step(edit, s)) step->code = known_step(edit, s)->code;
  }
  return steps;
}

Pick *edit_to_pick(const Edit *edit, const json_t *written, Arena *arena, Flaw *flaw) {
  DryRun dry_run = {.edit = edit};
  Pairs params = config_text(&edit->blueprint->recipe, &edit->config);
  if (!try_launches(&dry_run, &edit->config)) {
    char why[512];
    if (dry_run.refusal.what) refusal_describe(&dry_run.refusal, why, sizeof why);
    if (dry_run.refusal.what)
      flaw_set(flaw, written, "params", "%s cannot be launched: %s", params.text, why);
    else
      flaw_set(flaw, written, "params", "%s breaks the constraint '%s'", params.text, dry_run.refusal.expr->text);
    return NULL;
  }
  // Through JSON, as the names must outlive the blueprint.
  json_t *params_json = describe_config(&edit->blueprint->recipe, &edit->config);
  Pick *pick = KEEP(arena, Pick, 1);
  *pick = pick_blank();
  pick->edited = true;
  pick->steps = describe_steps(&dry_run, arena);
  // No measurement has this key, so none is taken for the pick's.
  pick->result.key = keep_text(arena, "edited-%.16s", hash_of(&edit->config, sizeof edit->config).text);
  pick->result.params = values_from_json(arena, params_json);
  pick->result.launches = dry_run.launches;
  memcpy(pick->result.grid, dry_run.largest.grid, sizeof(Sides));
  memcpy(pick->result.block, dry_run.largest.block, sizeof(Sides));
  pick->result.dynamic_shared_bytes = dry_run.largest.shared_bytes;
  json_decref(params_json);
  return pick;
}

bool edit_matches(const Edit *edit, const Figures *written) {
  DryRun dry_run = {.edit = edit, .written = written};
  return try_launches(&dry_run, &edit->config) && dry_run.found;
}

bool edit_is_plain(const Edit *edit, const Config *untuned) {
  const Recipe *recipe = &edit->blueprint->recipe;
  DryRun tuned = {.edit = edit};
  DryRun usual = {.edit = edit};
  if (!launch_is_single(&recipe->launch) || !try_launches(&tuned, &edit->config)) return false;
  for (int p = 0; p < recipe->param_count; p++)
    if ((edit->blueprint->compiled_params & SLOT_BIT(SLOT_PARAMS + p)) &&
        (!untuned || untuned->of[p] != edit->config.of[p]))
      return false;
  return plain_allows(recipe, &tuned.env, untuned && try_launches(&usual, untuned) ? &usual.env : NULL);
}
