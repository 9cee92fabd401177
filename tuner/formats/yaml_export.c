// The YAML export (docs/formats.md): the picks, and all that a query needs to use them.
#include <errno.h>
#include <math.h>
#include <string.h>

#include "formats/export_seal.h"
#include "formats/yaml.h"
#include "formats/yaml_json.h"

typedef struct {
  const Kernel *kernel;
  const Tuning *tuning;
  Seal recipe_seal, tuning_seal;
} Context;

static json_t *export_pick(const Context *context, const char *role, const Pick *pick) {
  Pick decided = *pick;
  if (decided.result.any_size == MAYBE) decided.result.any_size = NO;
  json_t *out = record_to_json(pick_fields, IN_EXPORT, &decided);
  if (pick_is_ok(pick)) json_object_del(out, "status");
  Seal seal = seal_pick(&context->kernel->recipe, context->tuning->sizes, &context->tuning_seal, role, out);
  json_object_set_new(out, "checksum", json_string(seal.text));
  return out;
}

static json_t *export_picks(const Context *context) {
  Pick *const *picks = context->tuning->picks;
  bool best_is_plain = picks_equal(picks[PICK_BEST], picks[PICK_PLAIN]);
  json_t *out = json_object();
  for (int role = 0; role < PICK_COUNT; role++) {
    const char *sealed_as = best_is_plain && role == PICK_BEST ? BEST_AND_PLAIN : pick_members[role];
    if (picks[role])
      json_object_set_new(
          out, pick_members[role],
          best_is_plain && role == PICK_PLAIN ? json_string("best") : export_pick(context, sealed_as, picks[role]));
  }
  return out;
}

static json_t *export_provenance(const Tuning *tuning) {
  json_t *out = json_object();
  for (int role = PICK_COUNT; role-- > 0;)
    if (tuning->picks[role] && tuning->picks[role]->result.timer[0])
      json_object_set_new(out, "timer", json_text(tuning->picks[role]->result.timer));
  json_object_update_new(out, record_to_json(tuning_fields, IN_PROVENANCE, tuning));
  return out;
}

// From the times as they are written, so that it is the same after an import.
static void export_speedup(const json_t *picks, json_t *out) {
  double speedup = json_figure_at(json_object_get(picks, pick_members[PICK_DEFAULT]), "time_ms") /
                   json_figure_at(json_object_get(picks, pick_members[PICK_BEST]), "time_ms");
  if (isfinite(speedup)) json_object_set_new(out, "speedup", json_real(round(speedup * 1e3) / 1e3));
}

static void write_tuning(YamlWriter *writer, Context *context, const Tuning *tuning) {
  context->tuning = tuning;
  context->tuning_seal = seal_tuning(&context->recipe_seal, tuning->sizes, tuning->setup);
  json_t *fingerprints = record_to_json(tuning_fields, IN_FINGERPRINTS, tuning);
  json_object_set_new(fingerprints, "checksum", json_string(context->tuning_seal.text));
  json_t *picks = export_picks(context);
  json_t *out = json_pack("{so sb}", "sizes", values_to_json(tuning->sizes), "pinned", tuning_is_pinned(tuning));
  export_speedup(picks, out);
  json_object_update_new(out, record_to_json(tuning_fields, IN_EXPORT, tuning));
  if (tuning_was_cut_short(tuning)) json_object_set_new(out, "note", json_string(tuning_shortfall_text(tuning).text));
  json_object_update_new(out, picks);
  if (tuning->picks[PICK_DEFAULT])
    json_object_set_new(out, "default_is_right", json_boolean(tuning->default_is_right == YES));
  json_object_set_new(out, "measured_with", export_provenance(tuning));
  json_object_set_new(out, "fingerprints", fingerprints);
  yaml_put_item(writer, out);
  json_decref(out);
}

// Takes `members`.
static void put_members(YamlWriter *writer, json_t *members) {
  yaml_put_members(writer, members);
  json_decref(members);
}

// Sizes that have no picks yet are left out, and so is a kernel that has no others.
static void write_kernel(YamlWriter *writer, const Kernel *kernel) {
  bool has_picks = false;
  EACH (const Tuning, tuning, kernel->tunings) has_picks |= tuning_has_picks(tuning);
  if (!has_picks) return;
  Context context = {.kernel = kernel, .recipe_seal = seal_recipe(&kernel->recipe)};
  yaml_start_map(writer);
  put_members(writer, record_to_json(kernel_fields, IN_HEADING, kernel));
  yaml_start_list(writer, "tunings");
  EACH (const Tuning, tuning, kernel->tunings)
    if (tuning_has_picks(tuning)) write_tuning(writer, &context, tuning);
  yaml_end_list(writer);
  put_members(writer, record_to_json(kernel_fields, IN_EXPORT, kernel));
  yaml_end_map(writer);
}

bool yaml_export(Store *store, Kernels listed, FILE *out, Error *error) {
  YamlWriter *writer = yaml_start(out);
  bool ok = true;
  put_members(writer, json_pack("{ss si}", "format", YAML_FORMAT, "version", YAML_VERSION));
  yaml_start_list(writer, "kernels");
  for (int k = 0; ok && k < listed.count; k++) {
    Arena arena = {0};
    Kernel kernel = listed.of[k];
    ok = store_load(store, &arena, &kernel, error);
    if (ok) write_kernel(writer, &kernel);
    arena_free(&arena);
  }
  yaml_end_list(writer);
  return (yaml_finish(writer) || fail(error, ERROR_JOB, "cannot write the export: %s", strerror(errno))) && ok;
}
