#include "store/admit.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggest.h"
#include "spec/describe.h"
#include "store/encode.h"

static const Field recipe_fields[] = {
    REQUIRED("sizes", TEXTS),    OPTIONAL("exact", TEXTS),           OPTIONAL("compiled_sizes", TEXTS),
    REQUIRED("params", TEXTS),   OPTIONAL("compiled_params", TEXTS), OPTIONAL("named_values", DOCUMENT),
    OPTIONAL("default", VALUES), OPTIONAL("constraints", TEXTS),     REQUIRED("args", RECORDS),
    REQUIRED("launch", RECORDS), OPTIONAL("fingerprint", NAME),      OPTIONAL("default_by_size", TEXTS),
    OPTIONAL("limits", VALUES),  OPTIONAL("program", DOCUMENT),      {0}};

static bool admit_facts(const json_t *facts, Flaw *flaw) {
  Field fields[FACT_COUNT + 1] = {0};
  for (int k = 0; k < FACT_COUNT; k++) fields[k] = (Field)REQUIRED(fact_names[k], COUNT);
  if (!fields_check_only(facts, "'facts'", fields, flaw)) return false;
  int64_t sm_count = json_int_at(facts, "sm_count");
  return (sm_count >= 1 && sm_count <= INT32_MAX) || flawed(flaw, facts, "sm_count", "no device has that 'sm_count'");
}

// They become the columns of a CSV file, among other things.
static bool admit_names(const json_t *described, const Recipe *recipe, Flaw *flaw) {
  const char *names[MAX_SIZES + MAX_PARAMS];
  for (int k = 0; k < recipe->size_count + recipe->param_count; k++) {
    names[k] = k < recipe->size_count ? recipe->sizes[k] : recipe->params[k - recipe->size_count].name;
    if (!is_identifier(names[k]) || index_of_name(names[k], names, k) >= 0)
      return flawed(flaw, described, k < recipe->size_count ? "sizes" : "params",
                    "'%.80s' is no identifier, or is used twice", names[k]);
  }
  return true;
}

// What reading skipped, writing leaves out.
static bool has_only_keys_of(const json_t *given, const json_t *written, Flaw *flaw) {
  const char *key = NULL;
  size_t k = 0;
  const json_t *item = NULL;
  json_array_foreach (given, k, item)
    if (!has_only_keys_of(item, json_array_get(written, k), flaw)) return false;
  json_object_foreach ((json_t *)given, key, item) {
    if (!json_has(written, key))
      return flawed(flaw, given, key,
                    "the recipe has an unknown key '%.80s'; it comes from the spec, so export it anew", key);
    if (!has_only_keys_of(item, json_object_get(written, key), flaw)) return false;
  }
  return true;
}

static bool admit_recipe(const json_t *kernel, Blueprint *blueprint, Flaw *flaw) {
  json_t *given = json_object_get(kernel, "recipe");
  Recipe *recipe = &blueprint->recipe;
  Config untuned;
  if (!fields_check_only(given, "a recipe", recipe_fields, flaw)) return false;
  tree_encode(given, &blueprint->tree);
  errno = 0;
  bool is_read = recipe_read(tree_root(blueprint->tree.data, blueprint->tree.size), &blueprint->arena, recipe);
  if (!is_read && errno == ENOMEM) must(NULL);
  if (!is_read)
    return flawed(flaw, kernel, "recipe",
                  "the recipe has a malformed expression, argument or step; it comes from the spec, so export it anew");
  if (!admit_names(given, recipe, flaw) ||
      (json_has(given, "default") && !admit_params(blueprint, given, "default", &untuned, flaw)))
    return false;
  blueprint->described = describe_recipe(recipe);
  if (json_has(given, "compiled_params"))
    json_object_set(blueprint->described, "compiled_params", json_object_get(given, "compiled_params"));
  if (json_has(given, "default"))
    json_object_set_new(blueprint->described, "default", describe_config(recipe, &untuned));
  if (json_has(given, "program")) json_object_set(blueprint->described, "program", json_object_get(given, "program"));
  if (json_has(given, "fingerprint"))
    json_object_set(blueprint->described, "fingerprint", json_object_get(given, "fingerprint"));
  return has_only_keys_of(json_object_get(given, "limits"), json_object_get(blueprint->described, "limits"), flaw) &&
         has_only_keys_of(json_object_get(given, "args"), json_object_get(blueprint->described, "args"), flaw) &&
         has_only_keys_of(json_object_get(given, "launch"), json_object_get(blueprint->described, "launch"), flaw);
}

bool admit_kernel(const json_t *written, Arena *arena, Kernel *kernel, Blueprint *blueprint, Flaw *flaw) {
  Fields fields = fields_in(kernel_fields, IN_HEADING | IN_EXPORT, NULL);
  *blueprint = (Blueprint){0};
  *kernel = kernel_blank();
  if (!fields_check(written, "a kernel", fields.of, flaw)) return false;
  record_from_json(kernel_fields, IN_HEADING | IN_EXPORT, written, arena, kernel);
  if (!kernel->name[0] || strpbrk(kernel->name, "()"))
    return flawed(flaw, written, "name", "a kernel's name cannot be empty or have parentheses");
  if (!admit_facts(json_object_get(written, "facts"), flaw) || !admit_recipe(written, blueprint, flaw)) return false;
  kernel->sm_count = kernel->facts.of[FACT_SM_COUNT];
  kernel->recipe = stored_recipe_from_json(arena, blueprint->described);
  blueprint->facts = kernel->facts;
  for (int p = 0; p < blueprint->recipe.param_count; p++)
    if (texts_have(kernel->recipe.compiled_params, blueprint->recipe.params[p].name))
      blueprint->compiled_params |= SLOT_BIT(SLOT_PARAMS + p);
  return true;
}

void blueprint_free(Blueprint *blueprint) {
  arena_free(&blueprint->arena);
  bytes_free(&blueprint->tree);
  json_decref(blueprint->described);
}

static bool has_just(const json_t *values, const char *what, const char *const *names, int count, Flaw *flaw) {
  const char *key = NULL;
  const json_t *value = NULL;
  json_object_foreach ((json_t *)values, key, value)
    if (index_of_name(key, names, count) < 0)
      return flawed(flaw, values, key, "the kernel has no %s '%.80s'%s", what, key, suggest(key, names, count).text);
  for (int k = 0; k < count; k++)
    if (!json_has(values, names[k])) return flawed(flaw, values, NULL, "the %s '%s' is missing", what, names[k]);
  return true;
}

bool admit_sizes(const Blueprint *blueprint, const json_t *tuning, Sizes *sizes, Flaw *flaw) {
  const Recipe *recipe = &blueprint->recipe;
  const json_t *given = json_object_get(tuning, "sizes");
  if (!has_just(given, "size", recipe->sizes, recipe->size_count, flaw)) return false;
  for (int k = 0; k < recipe->size_count; k++)
    if (!json_is_integer(json_object_get(given, recipe->sizes[k])))
      return flawed(flaw, given, recipe->sizes[k], "the size '%s' takes a whole number in plain digits",
                    recipe->sizes[k]);
  return sizes_from_json(recipe, given, sizes);
}

bool admit_params(const Blueprint *blueprint, const json_t *owner, const char *key, Config *config, Flaw *flaw) {
  const Recipe *recipe = &blueprint->recipe;
  const json_t *given = json_object_get(owner, key);
  const char *names[MAX_PARAMS];
  for (int p = 0; p < recipe->param_count; p++) names[p] = recipe->params[p].name;
  if (!has_just(given, "parameter", names, recipe->param_count, flaw)) return false;
  for (const ParamName *param = recipe->params; param < recipe->params + recipe->param_count; param++) {
    const json_t *value = json_object_get(given, param->name);
    const char *label = json_text_at(given, param->name);
    if (!param->labels && !json_is_integer(value))
      return flawed(flaw, given, param->name, "the parameter '%s' takes a whole number in plain digits", param->name);
    if (param->labels && index_of_name(json_string_value(value), param->labels, param->label_count) < 0)
      return flawed(flaw, given, param->name, "the parameter '%s' takes one of the recipe's named_values%s",
                    param->name, suggest(label, param->labels, param->label_count).text);
  }
  return config_from_json(recipe, given, config);
}

bool admit_steps(const json_t *pick, Flaw *flaw) {
  const json_t *steps = json_object_get(pick, "steps");
  size_t s = 0;
  const json_t *step = NULL;
  if (json_array_size(steps) > MAX_STEPS)
    return flawed(flaw, pick, "steps", "there are over the limit of %d steps", MAX_STEPS);
  Fields fields = fields_in(step_fields, IN_EXPORT, NULL);
  json_array_foreach (steps, s, step)
    if (!fields_check(step, "a step", fields.of, flaw) ||
        (json_has(step, "code") && !fields_check_only(json_object_get(step, "code"), "'code'", code_fields, flaw)))
      return false;
  return true;
}

bool admit_once(json_t *seen, json_t *identity) {
  Bytes text = {0};
  json_append_text(&text, identity, JSON_SORT_KEYS);
  bool first = !json_has(seen, text.data);
  json_object_set_new(seen, text.data, json_true());
  bytes_free(&text);
  json_decref(identity);
  return first;
}

bool admit_kernel_once(json_t *seen, const Kernel *kernel) {
  return admit_once(
      seen, json_pack("[sisI]", kernel->name, (int)kernel->backend, kernel->device, (json_int_t)kernel->sm_count));
}
