// The YAML export (docs/formats.md): the picks, and all that a query needs to use them.
#include <errno.h>
#include <math.h>
#include <string.h>

#include "formats/export_seal.h"
#include "formats/formats.h"
#include "formats/summary.h"
#include "formats/yaml_json.h"
#include "store/admit.h"

typedef struct {
  const json_t *recipe, *sizes;
  Seal recipe_seal, tuning_seal;
} Context;

static void copy_known(json_t *to, const json_t *from, const char *const *keys) {
  for (; *keys; keys++)
    if (json_has(from, *keys)) json_object_set(to, *keys, json_object_get(from, *keys));
}

// Dividing gives the very number that a reader gets from the digits.
static void set_rounded(json_t *to, const char *key, double value, double steps_per_unit) {
  if (isfinite(value)) json_object_set_new(to, key, json_real(round(value * steps_per_unit) / steps_per_unit));
}

static json_t *export_pick(const Context *context, const char *role, const json_t *pick) {
  json_t *members = json_copy((json_t *)pick);
  for (const ExportedFigure *figure = exported_figures; figure < exported_figures + EXPORTED_FIGURE_COUNT; figure++)
    set_rounded(members, figure->exported, json_figure_at(pick, figure->stored) / figure->stored_per_unit,
                figure->steps_per_unit);
  if (strcmp(json_text_at(pick, "status"), "ok") == 0) json_object_del(members, "status");
  json_object_set_new(members, "any_size", json_boolean(json_int_at(pick, "any_size")));
  json_object_set_new(members, "steps", steps_portable(json_object_get(pick, "steps")));
  Seal seal = seal_pick(context->recipe, context->sizes, &context->tuning_seal, role, members);
  json_object_set_new(members, "checksum", json_string(seal.text));
  json_t *out = fields_copy(members, exported_pick_fields);
  json_decref(members);
  return out;
}

static json_t *export_picks(const Context *context, const json_t *tuning) {
  const json_t *picks = json_object_get(tuning, "picks");
  bool best_is_plain = json_equal(json_object_get(picks, "best"), json_object_get(picks, "plain"));
  json_t *out = json_object();
  for (int k = 0; k < PICK_COUNT; k++) {
    const json_t *pick = json_object_get(picks, pick_roles[k]);
    if (best_is_plain && k == PICK_PLAIN)
      json_object_set_new(out, "plain", json_string("best"));
    else if (pick)
      json_object_set_new(
          out, pick_members[k],
          export_pick(context, best_is_plain && k == PICK_BEST ? BEST_AND_PLAIN : pick_members[k], pick));
  }
  return out;
}

static json_t *export_provenance(const json_t *tuning) {
  json_t *out = json_object();
  const char *role = NULL;
  const json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick)
    if (!json_has(out, "timer")) copy_known(out, pick, (const char *const[]){"timer", NULL});
  copy_known(out, tuning,
             (const char *const[]){"compiler", "driver", "checked_against", "conditions", "tuned_at", NULL});
  return out;
}

static json_t *export_tuning(Context *context, const json_t *tuning) {
  json_t *fingerprints = json_object();
  copy_known(fingerprints, tuning, (const char *const[]){"setup", "oracle", "settled", NULL});
  context->sizes = json_object_get(tuning, "sizes");
  context->tuning_seal = seal_tuning(&context->recipe_seal, context->sizes, json_text_at(tuning, "setup"));
  json_object_set_new(fingerprints, "checksum", json_string(context->tuning_seal.text));
  json_t *picks = export_picks(context, tuning);
  json_t *out = json_pack("{sO sb}", "sizes", context->sizes, "pinned", (int)json_int_at(tuning, "pinned"));
  // From the times as they are written, so that it is the same after an import.
  set_rounded(out, "speedup",
              json_figure_at(json_object_get(picks, "default"), "time_ms") /
                  json_figure_at(json_object_get(picks, "best"), "time_ms"),
              1e3);
  copy_known(out, tuning, (const char *const[]){"ties", "tried", "configurations", "bytes", "flops", NULL});
  if (json_era_tuning_was_cut_short(tuning)) json_object_set_new(out, "note", tuning_shortfall(tuning));
  json_object_update_new(out, picks);
  if (json_has(out, "default"))
    json_object_set_new(out, "default_is_right", json_boolean(json_int_at(tuning, "default_is_right")));
  json_object_set_new(out, "measured_with", export_provenance(tuning));
  json_object_set_new(out, "fingerprints", fingerprints);
  return out;
}

static void put_known(YamlWriter *writer, const json_t *from, const char *const *keys) {
  json_t *members = json_object();
  copy_known(members, from, keys);
  yaml_put_members(writer, members);
  json_decref(members);
}

// Sizes that have no picks yet are left out, and so is a kernel that has no others.
static void write_kernel(YamlWriter *writer, const json_t *kernel) {
  Context context = {.recipe = json_object_get(kernel, "recipe")};
  context.recipe_seal = seal_recipe(context.recipe);
  bool started = false;
  size_t k = 0;
  const json_t *packed = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, packed) {
    json_t *tuning = tuning_unpack(packed);
    json_t *exported = json_object_size(json_object_get(tuning, "picks")) > 0 ? export_tuning(&context, tuning) : NULL;
    if (exported && !started) {
      yaml_start_map(writer);
      put_known(writer, kernel, (const char *const[]){"name", "backend", "device", NULL});
      yaml_start_list(writer, "tunings");
      started = true;
    }
    if (exported) yaml_put_item(writer, exported);
    json_decref(exported);
    json_decref(tuning);
  }
  if (!started) return;
  yaml_end_list(writer);
  put_known(writer, kernel, (const char *const[]){"peak_bytes_per_s", "peak_flops", "facts", "recipe", NULL});
  yaml_end_map(writer);
}

bool export_yaml(Store *store, const json_t *listed, FILE *out, Error *error) {
  YamlWriter *writer = yaml_start(out);
  json_t *head = json_pack("{ss si}", "format", EXPORT_FORMAT, "version", EXPORT_VERSION);
  bool ok = true;
  yaml_put_members(writer, head);
  yaml_start_list(writer, "kernels");
  for (size_t k = 0; ok && k < json_array_size(listed); k++) {
    json_t *kernel = store_kernel_packed(store, json_array_get(listed, k), error);
    ok = kernel != NULL;
    write_kernel(writer, kernel);
    json_decref(kernel);
  }
  yaml_end_list(writer);
  json_decref(head);
  return (yaml_finish(writer) || fail(error, ERROR_JOB, "cannot write the export: %s", strerror(errno))) && ok;
}
