#include "spec/rehearsal.h"

static int64_t typical_resident_blocks(const void *spec, int step, int64_t threads, int64_t shared_bytes) {
  (void)step, (void)shared_bytes;
  return ((const Spec *)spec)->facts.of[FACT_SM_COUNT] * MAX(2048 / threads, 1);
}

bool rehearse(const Spec *spec, Env *env, Visit *visit, void *context, Refusal *refusal) {
  StepLimits limits[MAX_STEPS];
  for (int s = 0; s < MAX_STEPS; s++)
    limits[s] = (StepLimits){spec->facts.of[FACT_MAX_THREADS], spec->facts.of[FACT_MAX_SHARED_BYTES]};
  LaunchPlan plan = {&spec->recipe, &spec->recipe.launch, &spec->facts, limits, typical_resident_blocks, spec};
  return walk(&plan, env, visit, context, NULL, refusal);
}

typedef struct {
  const Launch *launch;
  int step;
  double threads;
} Largest;

static bool note_launch(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)env, (void)buffer_of;
  Largest *largest = context;
  if (largest->launch->steps[step].fill >= 0) return true;
  double threads = (double)geometry_blocks(geometry) * (double)geometry_threads(geometry);
  if (threads > largest->threads) *largest = (Largest){largest->launch, step, threads};
  return true;
}

int spec_main_step(const Spec *spec, const Sizes *sizes, const Config *config) {
  Env env = spec_env(spec, sizes, config);
  Largest largest = {.launch = &spec->recipe.launch};
  if (!launch_is_single(largest.launch)) rehearse(spec, &env, note_launch, &largest, &(Refusal){0});
  return largest.step;
}
