// Queries, and what can be read from their answers.
#include <stdio.h>
#include <string.h>

#include "client/client.h"

static bool is_first_time(const tuner_kernel *kernel, const Binding *binding, const int64_t *sizes, size_t count) {
  uint32_t hash = (sizes_hash(sizes, (int)MIN(count, MAX_SIZES)) + (uint32_t)(uintptr_t)binding) | 1U << 31;
  for (uint32_t probe = 0; probe < LOGGED_SLOTS; probe++) {
    uint32_t seen = 0;
    if (atomic_compare_exchange_strong(&kernel->logged[(hash + probe) % LOGGED_SLOTS], &seen, hash)) return true;
    if (seen == hash) return false;
  }
  return false;
}

static __attribute__((cold)) tuner_match log_miss(const tuner_kernel *kernel, const Binding *binding) {
  if (kernel->logged && is_first_time(kernel, binding, NULL, 0))
    fprintf(stderr, "tuner: %s: miss: %s\n", kernel->bindings->chooser.name,
            binding == &no_binding ? "there is no CUDA context yet, or its device is not in the table"
                                   : "the query does not give one value for each size");
  return TUNER_MISS;
}

static __attribute__((cold, noinline)) void log_choice(const tuner_kernel *kernel, const Binding *binding,
                                                       const int64_t *sizes, const Choice *choice) {
  if (!is_first_time(kernel, binding, sizes, (size_t)binding->chooser.recipe.size_count)) return;
  char reason[1024];
  chooser_explain(&binding->chooser, sizes, choice, reason, sizeof reason);
  fprintf(stderr, "tuner: %s: %s\n", binding->chooser.name, reason);
}

static tuner_dim3 to_dim3(const uint32_t *sides) { return (tuner_dim3){sides[0], sides[1], sides[2]}; }

tuner_match tuner_query(const tuner_kernel *kernel, const int64_t *sizes, size_t size_count, tuner_config *config) {
  if (!kernel || !config) return TUNER_MISS;
  const Binding *binding = atomic_load_explicit(&kernel->settled, memory_order_acquire);
  // Remembering the device changes no answer, so the handle is const to its user.
  if (!binding) binding = current_binding((tuner_kernel *)kernel);
  if (binding == &no_binding || size_count != (size_t)binding->chooser.recipe.size_count || (size_count && !sizes))
    return log_miss(kernel, binding);
  int64_t ordered[MAX_SIZES] = {0};
  for (size_t k = 0; k < size_count; k++) ordered[k] = sizes[binding->position[k]];
  Choice choice = chooser_choose(&binding->chooser, ordered);
  if (kernel->logged) log_choice(kernel, binding, ordered, &choice);
  if (choice.match == TUNER_MISS) return TUNER_MISS;
  config->grid = to_dim3(choice.geometry.grid);
  config->block = to_dim3(choice.geometry.block);
  config->shared_bytes = choice.geometry.shared_bytes;
  config->reserved[TAIL_BINDING] = (uintptr_t)binding;
  config->reserved[TAIL_VARIANT] = (uint64_t)choice.variant;
  for (size_t k = 0; k < size_count; k++) config->reserved[TAIL_SIZES + k] = (uint64_t)ordered[k];
  return choice.match;
}

// The address in the tail is only compared, so a configuration from anywhere else is harmless.
static const Variant *recall(const tuner_kernel *kernel, const tuner_config *config) {
  for (int k = 0; kernel && config && k < kernel->binding_count; k++) {
    const Chooser *chooser = &kernel->bindings[k].chooser;
    if (config->reserved[TAIL_BINDING] == (uintptr_t)&kernel->bindings[k] &&
        config->reserved[TAIL_VARIANT] < (uint64_t)chooser->variant_count)
      return &chooser->variants[config->reserved[TAIL_VARIANT]];
  }
  return NULL;
}

static const ParamName *find_param(const Variant *variant, const char *name, int64_t *value) {
  for (int p = 0; variant && name && p < variant->course.recipe->param_count; p++) {
    const ParamName *param = &variant->course.recipe->params[p];
    if (strcmp(param->name, name) != 0) continue;
    *value = variant->env.slot[SLOT_PARAMS + p];
    return param;
  }
  return NULL;
}

int64_t tuner_param(const tuner_kernel *kernel, const tuner_config *config, const char *name, int64_t fallback) {
  int64_t value = 0;
  return find_param(recall(kernel, config), name, &value) ? value : fallback;
}

const char *tuner_param_text(const tuner_kernel *kernel, const tuner_config *config, const char *name,
                             const char *fallback) {
  int64_t value = 0;
  const ParamName *param = find_param(recall(kernel, config), name, &value);
  return param && value >= 0 && value < param->label_count ? param->labels[value] : fallback;
}

static bool walk_answer(const Variant *variant, const tuner_config *config, Env *env, Visit *visit, void *context) {
  Refusal refusal;
  *env = variant->env;
  memcpy(&env->slot[SLOT_SIZES], &config->reserved[TAIL_SIZES], MAX_SIZES * sizeof(int64_t));
  return walk(&variant->course, env, visit, context, NULL, &refusal);
}

size_t tuner_buffer_bytes(const tuner_kernel *kernel, const tuner_config *config, const char *name, size_t fallback) {
  const Variant *variant = recall(kernel, config);
  int index = variant ? recipe_find_arg(variant->course.recipe, name) : -1;
  if (index < 0) return fallback;
  const Arg *arg = &variant->course.recipe->args[index];
  Env env;
  Refusal refusal;
  int64_t bytes = 0;
  bool known =
      arg->count.nodes && walk_answer(variant, config, &env, NULL, NULL) && arg_bytes(arg, &env, &bytes, &refusal);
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
    list->steps[list->count] = (tuner_step){.grid = to_dim3(geometry->grid),
                                            .block = to_dim3(geometry->block),
                                            .shared_bytes = geometry->shared_bytes,
                                            .step = (uint32_t)step,
                                            .repeat = (uint32_t)env->slot[SLOT_REPEAT]};
  list->count++;
  return true;
}

size_t tuner_steps(const tuner_kernel *kernel, const tuner_config *config, tuner_step *steps, size_t capacity) {
  const Variant *variant = recall(kernel, config);
  StepList list = {steps, steps ? capacity : 0, 0};
  Env env;
  return variant && walk_answer(variant, config, &env, list_step, &list) ? list.count : 0;
}
