// Queries, frozen or live, and what can be read from their answers.
#include <string.h>

#include "client/live.h"

tuner_match tuner_query(const tuner_kernel *kernel, const int64_t *sizes, size_t size_count, tuner_config *config) {
  if (!kernel || !config) return TUNER_MISS;
  return kernel->live ? live_query(kernel->live, sizes, size_count, config)
                      : kernel_query(kernel, sizes, size_count, config);
}

// The address in the tail is only compared, so a configuration from anywhere else is harmless.
Answer answer_recall(const tuner_kernel *kernel, const tuner_config *config) {
  if (kernel && config && kernel->live) return live_recall(kernel->live, config);
  for (int k = 0; kernel && config && k < kernel->binding_count; k++) {
    const Chooser *chooser = &kernel->bindings[k].chooser;
    if (config->reserved[TAIL_BINDING] == (uintptr_t)&kernel->bindings[k] &&
        config->reserved[TAIL_VARIANT] < (uint64_t)chooser->variant_count)
      return (Answer){kernel, &kernel->bindings[k], &chooser->variants[config->reserved[TAIL_VARIANT]], NULL};
  }
  return (Answer){0};
}

void answer_release(const Answer *answer) {
  if (answer->pin) snapshot_unpin(answer->pin);
}

Env answer_env(const Answer *answer, const tuner_config *config) {
  Env env = answer->variant->env;
  for (int k = 0; k < answer->binding->chooser.recipe.size_count; k++)
    env.slot[SLOT_SIZES + k] = (int64_t)config->reserved[TAIL_SIZES + answer->binding->position[k]];
  if (answer->variant->follows_default) env_set_default(&env, &answer->binding->chooser.recipe);
  return env;
}

int tuner_variant(const tuner_kernel *kernel, const tuner_config *config, int fallback) {
  RECALL(answer, kernel, config);
  const Variant *variant = answer.variant;
  return variant && variant->position >= 0 ? variant->position : fallback;
}

static COLD int64_t default_param(const Answer *answer, const tuner_config *config, int param) {
  return answer_env(answer, config).slot[SLOT_PARAMS + param];
}

static const ParamName *find_param(const Answer *answer, const tuner_config *config, const char *name, int64_t *value) {
  const Variant *variant = answer->variant;
  for (int p = 0; variant && name && p < variant->plan.recipe->param_count; p++) {
    const ParamName *param = &variant->plan.recipe->params[p];
    if (strcmp(param->name, name) != 0) continue;
    *value = variant->follows_default ? default_param(answer, config, p) : variant->env.slot[SLOT_PARAMS + p];
    return param;
  }
  return NULL;
}

int64_t tuner_param(const tuner_kernel *kernel, const tuner_config *config, const char *name, int64_t fallback) {
  int64_t value = 0;
  RECALL(answer, kernel, config);
  return find_param(&answer, config, name, &value) ? value : fallback;
}

const char *tuner_param_text(const tuner_kernel *kernel, const tuner_config *config, const char *name,
                             const char *fallback) {
  int64_t value = 0;
  RECALL(answer, kernel, config);
  const ParamName *param = find_param(&answer, config, name, &value);
  if (!param || value < 0 || value >= param->label_count) return fallback;
  const char *text = kernel->live ? live_keep_text(kernel->live, param->labels[value]) : param->labels[value];
  return text ? text : fallback;
}

static bool walk_answer(const Answer *answer, const tuner_config *config, Env *env, Visit *visit, void *context) {
  Refusal refusal;
  *env = answer_env(answer, config);
  return walk(&answer->variant->plan, env, visit, context, NULL, &refusal);
}

COLD size_t tuner_buffer_bytes(const tuner_kernel *kernel, const tuner_config *config, const char *name,
                               size_t fallback) {
  RECALL(answer, kernel, config);
  const Variant *variant = answer.variant;
  int index = variant ? recipe_find_arg(variant->plan.recipe, name) : -1;
  if (index < 0) return fallback;
  const Arg *arg = &variant->plan.recipe->args[index];
  Env env;
  Refusal refusal;
  int64_t bytes = 0;
  bool known =
      arg->count.nodes && walk_answer(&answer, config, &env, NULL, NULL) && arg_bytes(arg, &env, &bytes, &refusal);
  return known ? (size_t)bytes : fallback;
}

typedef struct {
  tuner_step *steps;
  size_t capacity, count;
} StepList;

static bool list_step(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)buffer_of;
  StepList *list = context;
  if (list->count < list->capacity)
    list->steps[list->count] =
        (tuner_step){.grid = to_dim3(geometry->grid),
                     .block = to_dim3(geometry->block),
                     .shared_bytes = geometry->shared_bytes,
                     .step = (uint32_t)step,
                     .repeat = (uint32_t)env->slot[SLOT_REPEAT],
                     .cluster = {geometry->cluster[0], geometry->cluster[1], geometry->cluster[2]}};
  list->count++;
  return true;
}

COLD size_t tuner_steps(const tuner_kernel *kernel, const tuner_config *config, tuner_step *steps, size_t capacity) {
  RECALL(answer, kernel, config);
  const Variant *variant = answer.variant;
  StepList list = {steps, steps ? capacity : 0, 0};
  Env env;
  return variant && walk_answer(&answer, config, &env, list_step, &list) ? list.count : 0;
}
