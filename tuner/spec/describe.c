#include "spec/describe.h"

#include <stdio.h>

#include "recipe/layout.h"

static json_t *texts(const char *const *names, int count, uint64_t chosen) {
  json_t *list = json_array();
  for (int k = 0; k < count; k++)
    if (k >= 64 || (chosen >> k & 1)) json_array_append_new(list, json_text(names[k]));
  return list;
}

static json_t *expr_texts(const Expr *exprs, int count) {
  json_t *list = json_array();
  for (int k = 0; k < count; k++) json_array_append_new(list, json_text(exprs[k].text));
  return list;
}

static void add_layout(const Recipe *recipe, const Arg *arg, json_t *object) {
  json_object_set_new(object, "of", json_text(recipe->args[arg->buffer].name));
  for (const TermKey *key = term_keys; key < term_keys + TERM_KEY_COUNT; key++) {
    int count = 0;
    while (count < key->most && arg->values[key->first + count].nodes) count++;
    if (count > 0) json_object_set_new(object, key->name, expr_texts(&arg->values[key->first], count));
  }
}

static json_t *describe_arg(const Recipe *recipe, int index) {
  const Arg *arg = &recipe->args[index];
  json_t *object =
      json_pack("{ss ss si}", "name", arg->name, "kind", arg_kind_names[arg->kind], "bytes", (int)arg->bytes);
  if (arg->kind != ARG_STRUCT && arg->kind != ARG_NULL)
    json_object_set_new(object, "type", json_text(type_names[arg->type]));
  if (arg->lanes != 1) json_object_set_new(object, "lanes", json_integer(arg->lanes));
  if (arg->is_symbol) json_object_set_new(object, "symbol", json_true());
  if (arg->owner != index)
    json_object_update_new(object,
                           json_pack("{ss si}", "within", recipe->args[arg->owner].name, "offset", (int)arg->offset));
  if (arg->kind == ARG_SCALAR) json_object_set_new(object, "value", expr_texts(arg->values, arg->lanes));
  if (arg_has_layout(arg)) add_layout(recipe, arg, object);
  if (arg->count.nodes)
    json_object_update_new(object, json_pack("{ss ss}", "count", arg->count.text, "role", role_names[arg->role]));
  return object;
}

static json_t *describe_step(const Recipe *recipe, const Step *step) {
  if (step->fill >= 0)
    return json_pack("{ss ss}", "fill", recipe->args[step->fill].name, "value", step->fill_value.text);
  json_t *args = json_array();
  for (const StepArg *arg = step->args; arg < step->args + step->arg_count; arg++)
    json_array_append_new(args, json_text(arg->arg < 0 ? arg->value.text : recipe->args[arg->arg].name));
  return json_pack("{ss* so so ss so so* so*}", "name", step->name, "grid", expr_texts(step->grid, 3), "block",
                   expr_texts(step->block, 3), "shared", step->shared.text, "args", args, "cooperative",
                   step->cooperative ? json_true() : NULL, "cluster",
                   step->cluster[0].nodes ? expr_texts(step->cluster, 3) : NULL);
}

json_t *describe_launch(const Recipe *recipe, const Launch *launch) {
  json_t *stages = json_array();
  for (const Stage *stage = launch->stages; stage != launch->stages + launch->stage_count; stage++) {
    json_t *steps = json_array();
    json_t *swaps = stage->swap_count ? json_array() : NULL;
    for (int s = stage->first; s < stage->end; s++)
      json_array_append_new(steps, describe_step(recipe, &launch->steps[s]));
    for (int k = 0; k < stage->swap_count; k++)
      json_array_append_new(
          swaps, json_pack("[ss]", recipe->args[stage->swaps[k][0]].name, recipe->args[stage->swaps[k][1]].name));
    json_array_append_new(stages,
                          json_pack("{ss* so* so}", "repeat", stage->repeat.text, "swap", swaps, "steps", steps));
  }
  return stages;
}

// NULL if there are none.
static json_t *describe_limits(const Recipe *recipe) {
  json_t *limits = NULL;
  for (int k = 0; k < CONTEXT_LIMIT_COUNT; k++) {
    if (!recipe->limits[k]) continue;
    if (!limits) limits = json_object();
    json_object_set_new(limits, context_limit_names[k], json_integer(recipe->limits[k]));
  }
  return limits;
}

json_t *describe_recipe(const Recipe *recipe) {
  json_t *params = json_array();
  json_t *named = json_object();
  json_t *args = json_array();
  for (const ParamName *param = recipe->params; param < recipe->params + recipe->param_count; param++) {
    json_array_append_new(params, json_text(param->name));
    if (param->labels) json_object_set_new(named, param->name, texts(param->labels, param->label_count, UINT64_MAX));
  }
  for (int k = 0; k < recipe->arg_count; k++) json_array_append_new(args, describe_arg(recipe, k));
  return json_pack("{so so so so so so* so so so so*}", "sizes", texts(recipe->sizes, recipe->size_count, UINT64_MAX),
                   "exact", texts(recipe->sizes, recipe->size_count, recipe->exact_sizes), "compiled_sizes",
                   texts(recipe->sizes, recipe->size_count, recipe->compiled_sizes), "params", params, "named_values",
                   named, "default_by_size",
                   recipe->defaults ? expr_texts(recipe->defaults, recipe->param_count) : NULL, "constraints",
                   expr_texts(recipe->constraints, recipe->constraint_count), "args", args, "launch",
                   describe_launch(recipe, &recipe->launch), "limits", describe_limits(recipe));
}

json_t *describe_facts(const DeviceFacts *facts) {
  json_t *object = json_object();
  for (int k = 0; k < FACT_COUNT; k++) json_object_set_new(object, fact_names[k], json_integer(facts->of[k]));
  return object;
}

DeviceFacts facts_from_json(const json_t *object) {
  DeviceFacts facts;
  for (int k = 0; k < FACT_COUNT; k++) facts.of[k] = json_int_at(object, fact_names[k]);
  return facts;
}

json_t *describe_sizes(const Recipe *recipe, const Sizes *sizes) {
  json_t *object = json_object();
  for (int k = 0; k < recipe->size_count; k++)
    json_object_set_new(object, recipe->sizes[k], json_integer(sizes->of[k]));
  return object;
}

json_t *describe_config(const Recipe *recipe, const Config *config) {
  json_t *object = json_object();
  for (int p = 0; p < recipe->param_count; p++) {
    const ParamName *param = &recipe->params[p];
    bool named = config->of[p] >= 0 && config->of[p] < param->label_count;
    json_object_set_new(object, param->name,
                        named ? json_text(param->labels[config->of[p]]) : json_integer(config->of[p]));
  }
  return object;
}

bool sizes_from_json(const Recipe *recipe, const json_t *object, Sizes *sizes) {
  *sizes = (Sizes){0};
  for (int k = 0; k < recipe->size_count; k++) {
    if (!json_has(object, recipe->sizes[k])) return false;
    sizes->of[k] = json_int_at(object, recipe->sizes[k]);
  }
  return json_object_size(object) == (size_t)recipe->size_count;
}

bool config_from_json(const Recipe *recipe, const json_t *object, Config *config) {
  *config = (Config){0};
  for (int p = 0; p < recipe->param_count; p++) {
    const ParamName *param = &recipe->params[p];
    const json_t *value = json_object_get(object, param->name);
    config->of[p] = param->labels ? index_of_name(json_string_value(value), param->labels, param->label_count)
                                  : json_integer_value(value);
    if (param->labels ? config->of[p] < 0 : !json_is_integer(value)) return false;
  }
  return json_object_size(object) == (size_t)recipe->param_count;
}

Pairs pairs_text(json_t *object) {
  Pairs pairs;
  Bytes text = {0};
  json_append_pairs(&text, object);
  snprintf(pairs.text, sizeof pairs.text, "%s", bytes_text(&text));
  bytes_free(&text);
  return pairs;
}

static Pairs consume(json_t *object) {
  Pairs pairs = pairs_text(object);
  json_decref(object);
  return pairs;
}

Pairs sizes_text(const Recipe *recipe, const Sizes *sizes) { return consume(describe_sizes(recipe, sizes)); }

Pairs config_text(const Recipe *recipe, const Config *config) { return consume(describe_config(recipe, config)); }

json_t *describe_sides(const uint32_t *sides) {
  return json_pack("[III]", (json_int_t)sides[0], (json_int_t)sides[1], (json_int_t)sides[2]);
}
