#include "record/values.h"

#include <string.h>

#include "base/memory.h"

const Value *values_find(Values values, const char *name) {
  for (int k = 0; k < values.count; k++)
    if (strcmp(values.of[k].name, name) == 0) return &values.of[k];
  return NULL;
}

bool values_equal(Values a, Values b) {
  bool equal = a.of && b.of && a.count == b.count;
  for (int k = 0; equal && k < a.count; k++) {
    const Value *other = values_find(b, a.of[k].name);
    equal = other && other->number == a.of[k].number &&
            (other->label && a.of[k].label ? strcmp(other->label, a.of[k].label) == 0 : other->label == a.of[k].label);
  }
  return equal;
}

Values values_in_order(Arena *arena, Values values, Texts names) {
  Values ordered = {KEEP(arena, Value, names.count + 1), 0};
  for (int k = 0; k < names.count; k++) {
    const Value *value = values_find(values, names.of[k]);
    if (value) ordered.of[ordered.count++] = *value;
  }
  return ordered;
}

int values_compare(Values a, Values b) {
  for (int k = 0; k < MIN(a.count, b.count); k++)
    if (a.of[k].number != b.of[k].number) return a.of[k].number < b.of[k].number ? -1 : 1;
  return 0;
}

Pairs values_text(Values values) {
  json_t *object = values_to_json(values);
  Pairs pairs = pairs_text(object);
  json_decref(object);
  return pairs;
}

Values values_of_sizes(Arena *arena, const Recipe *recipe, const Sizes *sizes) {
  Values values = {KEEP(arena, Value, recipe->size_count + 1), recipe->size_count};
  for (int k = 0; k < values.count; k++) values.of[k] = (Value){recipe->sizes[k], sizes->of[k], NULL};
  return values;
}

Values values_of_config(Arena *arena, const Recipe *recipe, const Config *config) {
  Values values = {KEEP(arena, Value, recipe->param_count + 1), recipe->param_count};
  for (int p = 0; p < values.count; p++) {
    const ParamName *param = &recipe->params[p];
    bool named = config->of[p] >= 0 && config->of[p] < param->label_count;
    values.of[p] = (Value){param->name, named ? 0 : config->of[p], named ? param->labels[config->of[p]] : NULL};
  }
  return values;
}

bool values_to_sizes(Values values, const Recipe *recipe, Sizes *sizes) {
  *sizes = (Sizes){0};
  for (int k = 0; k < recipe->size_count; k++) {
    const Value *value = values_find(values, recipe->sizes[k]);
    if (!value) return false;
    sizes->of[k] = value->number;
  }
  return values.of && values.count == recipe->size_count;
}

bool values_to_config(Values values, const Recipe *recipe, Config *config) {
  *config = (Config){0};
  for (int p = 0; p < recipe->param_count; p++) {
    const ParamName *param = &recipe->params[p];
    const Value *value = values_find(values, param->name);
    if (!value || !value->label != !param->labels) return false;
    config->of[p] = param->labels ? index_of_name(value->label, param->labels, param->label_count) : value->number;
    if (param->labels && config->of[p] < 0) return false;
  }
  return values.of && values.count == recipe->param_count;
}

void values_append_sorted(Bytes *text, Values values) {
  json_t *object = values_to_json(values);
  json_append_text(text, object, JSON_SORT_KEYS);
  json_decref(object);
}

json_t *values_to_json(Values values) {
  json_t *object = json_object();
  for (int k = 0; k < values.count; k++)
    json_object_set_new(object, values.of[k].name,
                        values.of[k].label ? json_text(values.of[k].label) : json_integer(values.of[k].number));
  return object;
}

Values values_from_json(Arena *arena, const json_t *object) {
  Values values = {json_is_object(object) ? KEEP(arena, Value, json_object_size(object) + 1) : NULL, 0};
  const char *name = NULL;
  const json_t *value = NULL;
  if (!values.of) return values;
  json_object_foreach ((json_t *)object, name, value)
    values.of[values.count++] =
        (Value){keep_text(arena, "%s", name), json_integer_value(value),
                json_is_string(value) ? keep_text(arena, "%s", json_string_value(value)) : NULL};
  return values;
}

Texts texts_from_json(Arena *arena, const json_t *list) {
  Texts texts = {json_is_array(list) ? KEEP(arena, const char *, json_array_size(list) + 1) : NULL, 0};
  for (size_t k = 0; texts.of && k < json_array_size(list); k++)
    if (json_is_string(json_array_get(list, k)))
      texts.of[texts.count++] = keep_text(arena, "%s", json_string_value(json_array_get(list, k)));
  return texts;
}
