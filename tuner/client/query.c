// Answering from a kernel's bindings, and explaining the answers for TUNER_LOG.
#include <stdio.h>
#include <string.h>

#include "client/client.h"

bool log_is_due(const tuner_kernel *kernel, const void *topic, const int64_t *values, size_t count) {
  if (!kernel->logged) return false;
  uint32_t hash = (sizes_hash(values, (int)count) + (uint32_t)(uintptr_t)topic) | 1U << 31;
  for (uint32_t probe = 0; probe < LOGGED_SLOTS; probe++) {
    uint32_t seen = 0;
    if (atomic_compare_exchange_strong(&kernel->logged[(hash + probe) % LOGGED_SLOTS], &seen, hash)) return true;
    if (seen == hash) return false;
  }
  return false;
}

static COLD tuner_match log_miss(const tuner_kernel *kernel, const Binding *binding) {
  if (log_is_due(kernel, binding, NULL, 0))
    fprintf(stderr, "tuner: %s: miss: %s\n", kernel->name,
            binding == &no_binding ? "there is no CUDA context yet, or its device is not in the table"
                                   : "the query does not give one value for each size");
  return TUNER_MISS;
}

static __attribute__((cold, noinline)) void log_choice(const tuner_kernel *kernel, const Binding *binding,
                                                       const int64_t *sizes) {
  if (!log_is_due(kernel, binding, sizes, (size_t)binding->chooser.recipe.size_count)) return;
  Choice choice = chooser_choose(&binding->chooser, sizes);
  char reason[1024];
  chooser_explain(&binding->chooser, sizes, &choice, reason, sizeof reason);
  fprintf(stderr, "tuner: %s: %s\n", binding->chooser.name, reason);
}

static inline void fill(const Binding *binding, int variant, const Geometry *geometry, const int64_t *sizes,
                        size_t size_count, tuner_config *config) {
  config->grid = to_dim3(geometry->grid);
  config->block = to_dim3(geometry->block);
  config->shared_bytes = geometry->shared_bytes;
  config->reserved[TAIL_BINDING] = (uintptr_t)binding;
  config->reserved[TAIL_VARIANT] = (uint64_t)variant;
  for (size_t k = 0; k < size_count; k++) config->reserved[TAIL_SIZES + k] = (uint64_t)sizes[k];
}

tuner_match kernel_query(const tuner_kernel *kernel, const int64_t *sizes, size_t size_count, tuner_config *config) {
  const Binding *binding = atomic_load_explicit(&kernel->settled, memory_order_acquire);
  // Remembering the device changes no answer, so the handle is const to its user.
  if (!binding) binding = current_binding((tuner_kernel *)kernel);
  if (binding == &no_binding || size_count != (size_t)binding->chooser.recipe.size_count || (size_count && !sizes))
    return log_miss(kernel, binding);
  int64_t ordered[MAX_SIZES] = {0};
  for (size_t k = 0; k < size_count; k++) ordered[k] = sizes[binding->position[k]];
  if (kernel->logged) log_choice(kernel, binding, ordered);
  const Point *point = chooser_find_exact(&binding->chooser, ordered);
  if (point) {
    fill(binding, point->variant, &point->geometry, sizes, size_count, config);
    return TUNER_EXACT;
  }
  Choice choice;
  chooser_choose_untuned(&binding->chooser, ordered, &choice);
  if (choice.match) fill(binding, choice.variant, &choice.geometry, sizes, size_count, config);
  return choice.match;
}
