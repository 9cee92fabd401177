#include "formats/export_seal.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"

// Takes `value`.
static void seal_part(Seal *seal, SealPart part, json_t *value) {
  Bytes text = {0};
  json_append_text(&text, value, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
  json_decref(value);
  size_t used = strlen(seal->text);
  snprintf(seal->text + used, sizeof seal->text - used, "%s%.*s", part ? "-" : "", SEAL_PART_CHARS,
           hash_consume(&text).text);
}

Seal seal_recipe(const StoredRecipe *recipe) {
  Seal seal = {0};
  seal_part(&seal, 0, json_pack("[o]", json_loads(recipe->document, 0, NULL)));
  return seal;
}

Seal seal_tuning(const Seal *recipe, Values sizes, const char *setup) {
  Seal seal = {0};
  seal_part(&seal, 0, json_pack("[sos]", recipe->text, values_to_json(sizes), setup));
  return seal;
}

json_t *compiled_values(const StoredRecipe *recipe, Values sizes, const json_t *params) {
  Arena arena = {0};
  json_t *values = values_to_json(values_in_order(&arena, values_from_json(&arena, params), recipe->compiled_params));
  json_object_update_new(values, values_to_json(values_in_order(&arena, sizes, recipe->compiled_sizes)));
  arena_free(&arena);
  return values;
}

// Some YAML libraries write 1.0 back as 1.
static json_t *rest_of(const json_t *pick) {
  json_t *rest = json_object();
  for (const Field *field = pick_fields; field->name; field++) {
    const char *name = field_name_in(field, IN_EXPORT);
    json_t *value = name && json_has(pick, name) ? json_object_get(pick, name) : NULL;
    if (!value || field->kind == FIELD_RECORDS) continue;
    bool is_real = field->kind == FIELD_AMOUNT || field->kind == FIELD_NUMBER;
    json_object_set_new(rest, name, is_real ? json_real(json_number_value(value) + 0.0) : json_incref(value));
  }
  return rest;
}

Seal seal_pick(const StoredRecipe *recipe, Values sizes, const Seal *tuning, const char *role, const json_t *pick) {
  json_t *params = json_object_get(pick, "params");
  Seal seal = {0};
  seal_part(&seal, SEAL_PARAMS, json_pack("[O?]", params));
  seal_part(&seal, SEAL_CODE,
            json_pack("[oO?]", compiled_values(recipe, sizes, params), json_object_get(pick, "steps")));
  seal_part(&seal, SEAL_REST, json_pack("[sso]", tuning->text, role, rest_of(pick)));
  return seal;
}

bool seal_holds(const Seal *seal, const char *written, SealPart part) {
  size_t at = (size_t)part * (SEAL_PART_CHARS + 1);
  return strlen(written) == strlen(seal->text) && memcmp(written + at, seal->text + at, SEAL_PART_CHARS) == 0;
}
