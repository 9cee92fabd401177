#include "cli/select.h"

#include "base/memory.h"

Filter filter_open(const Arguments *arguments, bool by_words) {
  const char *device = arguments->value[OPTION_DEVICE];
  Filter filter = {.device = device, .installed = device && device_is_id(device) ? devices_probe() : NULL};
  for (int k = 0; by_words && k < arguments->word_count; k++)
    PUSH(filter.names.of, filter.names.count) = arguments->words[k];
  for (int k = 0; k < arguments->kernel_count; k++) PUSH(filter.names.of, filter.names.count) = arguments->kernels[k];
  return filter;
}

// It looks from the end, as a text mostly comes several times running.
static void add_once(Arena *arena, Texts *texts, const char *text) {
  for (int k = texts->count; k-- > 0;)
    if (strcmp(texts->of[k], text) == 0) return;
  PUSH(texts->of, texts->count) = keep_text(arena, "%s", text);
}

bool filter_admits(Filter *filter, const Kernel *kernel) {
  add_once(&filter->arena, &filter->seen, kernel->name);
  bool is_named = filter->names.count == 0 || texts_have(filter->names, kernel->name);
  bool passes = is_named && kernel_is_for(kernel, filter->device, filter->installed);
  filter->matched |= passes;
  if (is_named && !passes) add_once(&filter->arena, &filter->elsewhere, kernel->device);
  return passes;
}

void filter_narrow(Filter *filter, Kernels *kernels) {
  // From the end, which is the order in which other devices are named.
  for (int k = kernels->count; k-- > 0;)
    if (!filter_admits(filter, &kernels->of[k]))
      memmove(&kernels->of[k], &kernels->of[k + 1], (size_t)(--kernels->count - k) * sizeof(Kernel));
}

bool filter_was_met(const Filter *filter, Error *error) {
  EACH (const char *, name, filter->names)
    if (!texts_have(filter->seen, *name))
      return fail(error, ERROR_JOB, "there are no results for '%s'%s", *name,
                  suggest_kernel(*name, filter->seen.of, filter->seen.count).text);
  if (!filter->device || filter->matched) return true;
  error_set(error, ERROR_JOB, "there are no such results for the device '%s'", filter->device);
  for (int k = 0; k < filter->elsewhere.count; k++)
    error_set(error, ERROR_JOB, "%s%s '%s'", error->text, k ? "," : ", only for", filter->elsewhere.of[k]);
  return false;
}

void filter_close(Filter *filter) {
  free(filter->names.of);
  free(filter->installed);
  free(filter->seen.of);
  free(filter->elsewhere.of);
  arena_free(&filter->arena);
}

bool select_list(Store *store, const Arguments *arguments, Arena *arena, Kernels *kernels, Error *error) {
  if (!store_list(store, NULL, false, arena, kernels, error)) return false;
  Filter filter = filter_open(arguments, true);
  filter_narrow(&filter, kernels);
  bool ok = filter_was_met(&filter, error);
  filter_close(&filter);
  return ok;
}

bool select_load(Store *store, const Arguments *arguments, Arena *arena, Kernels *kernels, Error *error) {
  if (!select_list(store, arguments, arena, kernels, error)) return false;
  EACH (Kernel, kernel, *kernels)
    if (!store_load(store, arena, kernel, error)) return false;
  return true;
}

bool select_sizes(const Arguments *arguments, Arena *arena, Values *wanted, Error *error) {
  *wanted = (Values){KEEP(arena, Value, arguments->size_count), arguments->size_count};
  for (int k = 0; k < wanted->count; k++) {
    char name[64];
    if (!size_assignment_parse(arguments->sizes[k], name, &wanted->of[k].number, error)) return false;
    wanted->of[k].name = keep_text(arena, "%s", name);
  }
  return true;
}

bool sizes_are_wanted(Values sizes, Values wanted) {
  EACH (const Value, named, wanted) {
    const Value *size = values_find(sizes, named->name);
    bool found = false;
    EACH (const Value, other, wanted)
      found |= size && strcmp(other->name, named->name) == 0 && other->number == size->number;
    if (!found) return false;
  }
  return true;
}
