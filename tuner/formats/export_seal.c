#include "formats/export_seal.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "store/admit.h"
#include "store/catalog.h"

const Field exported_pick_fields[] = {REQUIRED("params", VALUES),
                                      OPTIONAL("edited", FLAG),
                                      ONE_OF("status", status_names, false),
                                      OPTIONAL("message", TEXT),
                                      OPTIONAL("grid", SIDES),
                                      OPTIONAL("block", SIDES),
                                      OPTIONAL("dynamic_shared_bytes", COUNT),
                                      OPTIONAL("launches", COUNT),
                                      OPTIONAL("time_ms", AMOUNT),
                                      OPTIONAL("time_low_ms", NUMBER),
                                      OPTIONAL("time_high_ms", NUMBER),
                                      OPTIONAL("occupancy", NUMBER),
                                      OPTIONAL("achieved_occupancy", NUMBER),
                                      OPTIONAL("sm_imbalance", NUMBER),
                                      OPTIONAL("waves", NUMBER),
                                      OPTIONAL("limited_by", NAME),
                                      OPTIONAL("registers", COUNT),
                                      OPTIONAL("spill_bytes", COUNT),
                                      OPTIONAL("static_shared_bytes", COUNT),
                                      OPTIONAL("check_version", COUNT),
                                      OPTIONAL("blind", FLAG),
                                      OPTIONAL("check_message", TEXT),
                                      OPTIONAL("any_size", FLAG),
                                      OPTIONAL("reach", RANGES),
                                      OPTIONAL("any_size_message", TEXT),
                                      OPTIONAL("steps", RECORDS),
                                      OPTIONAL("key", NAME),
                                      OPTIONAL("checksum", ANY),
                                      {0}};

const ExportedFigure exported_figures[EXPORTED_FIGURE_COUNT] = {{"time_ms", "median_ns", 1e6, 1e6},
                                                                {"time_low_ms", "low_ns", 1e6, 1e6},
                                                                {"time_high_ms", "high_ns", 1e6, 1e6},
                                                                {"occupancy", "occupancy", 1, 1e3},
                                                                {"achieved_occupancy", "achieved_occupancy", 1, 1e3},
                                                                {"sm_imbalance", "sm_imbalance", 1, 1e3},
                                                                {"waves", "waves", 1, 1e3}};

// Takes `value`.
static void seal_part(Seal *seal, SealPart part, json_t *value) {
  Bytes text = {0};
  json_append_text(&text, value, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
  json_decref(value);
  size_t used = strlen(seal->text);
  snprintf(seal->text + used, sizeof seal->text - used, "%s%.*s", part ? "-" : "", SEAL_PART_CHARS,
           hash_consume(&text).text);
}

Seal seal_recipe(const json_t *recipe) {
  Seal seal = {0};
  seal_part(&seal, 0, json_pack("[O?]", recipe));
  return seal;
}

Seal seal_tuning(const Seal *recipe, const json_t *sizes, const char *setup) {
  Seal seal = {0};
  seal_part(&seal, 0, json_pack("[sO?s]", recipe->text, sizes, setup));
  return seal;
}

json_t *compiled_values(const json_t *recipe, const json_t *sizes, const json_t *params) {
  json_t *values = json_era_values_in_order(
      params, json_object_get(recipe, json_has(recipe, "compiled_params") ? "compiled_params" : "params"));
  json_object_update_new(values, json_era_values_in_order(sizes, json_object_get(recipe, "compiled_sizes")));
  return values;
}

// Some YAML libraries write 1.0 back as 1.
static json_t *rest_of(const json_t *pick) {
  json_t *rest = fields_copy(pick, exported_pick_fields);
  json_object_del(rest, "checksum");
  json_object_del(rest, "steps");
  for (const ExportedFigure *figure = exported_figures; figure < exported_figures + EXPORTED_FIGURE_COUNT; figure++)
    if (json_has(rest, figure->exported))
      json_object_set_new(rest, figure->exported, json_real(json_figure_at(rest, figure->exported) + 0.0));
  return rest;
}

Seal seal_pick(const json_t *recipe, const json_t *sizes, const Seal *tuning, const char *role, const json_t *pick) {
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
