#include "formats/import_tuning.h"

#include <math.h>
#include <string.h>

#include "formats/import_pick.h"
#include "spec/describe.h"
#include "store/catalog.h"
#include "store/encode.h"
#include "store/import.h"

static const Field json_era_tuning_fields[] = {REQUIRED("sizes", VALUES),
                                               OPTIONAL("pinned", FLAG),
                                               OPTIONAL("speedup", NUMBER),
                                               OPTIONAL("ties", COUNT),
                                               OPTIONAL("note", TEXT),
                                               OPTIONAL("tried", COUNT),
                                               OPTIONAL("configurations", AMOUNT),
                                               OPTIONAL("bytes", AMOUNT),
                                               OPTIONAL("flops", AMOUNT),
                                               OPTIONAL("best", DOCUMENT),
                                               OPTIONAL("plain", ANY),
                                               OPTIONAL("default", DOCUMENT),
                                               OPTIONAL("occupancy_api", DOCUMENT),
                                               OPTIONAL("default_is_right", FLAG),
                                               OPTIONAL("measured_with", DOCUMENT),
                                               OPTIONAL("fingerprints", DOCUMENT),
                                               {0}};
static const Field provenance_fields[] = {OPTIONAL("timer", NAME),
                                          OPTIONAL("compiler", TEXT),
                                          OPTIONAL("driver", TEXT),
                                          ONE_OF("checked_against", stored_oracles, false),
                                          OPTIONAL("conditions", NAME),
                                          OPTIONAL("tuned_at", TIME),
                                          {0}};
static const Field fingerprint_fields[] = {
    OPTIONAL("setup", NAME), OPTIONAL("oracle", NAME), OPTIONAL("settled", NAME), OPTIONAL("checksum", ANY), {0}};

typedef struct {
  KernelReader *kernel;
  const json_t *written, *recipe, *sizes;
  Seal seal;
  json_t *picks;
  Flaw *flaw;
} TuningReader;

static TuningReader start_reader(KernelReader *kernel, const json_t *written, Flaw *flaw) {
  const json_t *sizes = json_object_get(written, "sizes");
  Seal seal = seal_tuning(&kernel->recipe_seal, sizes, json_text_at(json_object_get(written, "fingerprints"), "setup"));
  return (TuningReader){kernel, written, kernel->blueprint.described, sizes, seal, NULL, flaw};
}

static const json_t *written_pick(const TuningReader *reader, int role) {
  const json_t *pick = json_object_get(reader->written, pick_members[role]);
  return json_is_object(pick) ? pick : NULL;
}

// A bit for each part of the pick's checksum that holds.
static unsigned parts_held(const TuningReader *reader, const char *role, const json_t *pick) {
  Seal seal = seal_pick(reader->recipe, reader->sizes, &reader->seal, role, pick);
  unsigned held = 0;
  for (SealPart part = 0; part < SEAL_PART_COUNT; part++)
    held |= (unsigned)seal_holds(&seal, json_text_at(pick, "checksum"), part) << part;
  return held;
}

enum { ALL_HELD = (1 << SEAL_PART_COUNT) - 1 };

// The steps of a pick with the same binaries as this one's parameters need. `steps`, unless NULL, become those.
static const json_t *known_steps(const TuningReader *reader, const json_t *pick, json_t *steps) {
  json_t *values = compiled_values(reader->recipe, reader->sizes, json_object_get(pick, "params"));
  Bytes key = {0};
  json_append_text(&key, values, JSON_SORT_KEYS);
  if (steps) json_object_set(reader->kernel->known_steps, key.data, steps);
  const json_t *known = json_object_get(reader->kernel->known_steps, key.data);
  bytes_free(&key);
  json_decref(values);
  return known;
}

bool tuning_survey(KernelReader *kernel, const json_t *written, Flaw *flaw) {
  const json_t *plain = json_object_get(written, "plain");
  Sizes sizes;
  Config config;
  if (!fields_check_only(written, "a tuning", json_era_tuning_fields, flaw) ||
      !admit_sizes(&kernel->blueprint, written, &sizes, flaw) ||
      !fields_check_only(json_object_get(written, "measured_with"), "'measured_with'", provenance_fields, flaw) ||
      !fields_check_only(json_object_get(written, "fingerprints"), "'fingerprints'", fingerprint_fields, flaw))
    return false;
  if (json_has(written, "plain") && !json_is_object(plain) && strcmp(json_text_at(written, "plain"), "best") != 0)
    return flawed(flaw, written, "plain", "'plain' takes the word best, or a map with 'params'");
  if (!json_has(written, "best") &&
      (json_int_at(written, "pinned") || json_has(written, "plain") || !json_has(written, "default")))
    return flawed(flaw, written, NULL, "a tuning needs 'best'");
  if (!kernel->sibling && json_has(written, "fingerprints")) kernel->sibling = written;
  TuningReader reader = start_reader(kernel, written, flaw);
  for (int role = 0; role < PICK_COUNT; role++) {
    const json_t *pick = written_pick(&reader, role);
    if (!pick) continue;
    if (!fields_check_only(pick, "a configuration", exported_pick_fields, flaw) ||
        !admit_params(&kernel->blueprint, pick, "params", &config, flaw) || !admit_steps(pick, flaw))
      return false;
    if (json_era_pick_build(pick) && (parts_held(&reader, "", pick) >> SEAL_CODE & 1))
      known_steps(&reader, pick, json_object_get(pick, "steps"));
  }
  return true;
}

static json_t *intact_pick(const TuningReader *reader, const json_t *written) {
  json_t *pick = fields_copy(written, exported_pick_fields);
  json_object_del(pick, "checksum");
  for (const ExportedFigure *figure = exported_figures; figure < exported_figures + EXPORTED_FIGURE_COUNT; figure++) {
    double value = json_figure_at(pick, figure->exported) * figure->stored_per_unit;
    json_object_del(pick, figure->exported);
    if (!isnan(value))
      json_object_set_new(pick, figure->stored, json_real(figure->stored_per_unit > 1 ? round(value) : value));
  }
  json_object_set_new(
      pick, "params",
      json_era_values_in_order(json_object_get(written, "params"), json_object_get(reader->recipe, "params")));
  json_object_set_new(pick, "steps", steps_portable(json_object_get(written, "steps")));
  if (!json_has(pick, "key")) json_object_set_new(pick, "key", json_string(""));
  if (!json_has(pick, "status")) json_object_set_new(pick, "status", json_string("ok"));
  if (json_has(pick, "median_ns"))
    json_object_set(pick, "timer", json_object_get(json_object_get(reader->written, "measured_with"), "timer"));
  return pick;
}

static Edit edit_of(const TuningReader *reader, const json_t *written) {
  const Blueprint *blueprint = &reader->kernel->blueprint;
  const json_t *own = json_object_get(written, "steps");
  const json_t *known = known_steps(reader, written, NULL);
  bool is_own = known && (parts_held(reader, "", written) >> SEAL_CODE & 1);
  Edit edit = {.blueprint = blueprint,
               .is_opencl = strcmp(json_text_at(reader->kernel->written, "backend"), "opencl") == 0,
               .steps = known && !is_own ? known : own,
               .same_binary = known != NULL};
  sizes_from_json(&blueprint->recipe, reader->sizes, &edit.sizes);
  config_from_json(&blueprint->recipe, json_object_get(written, "params"), &edit.config);
  return edit;
}

static bool is_plain(const TuningReader *reader, const json_t *written) {
  const json_t *untuned = json_object_get(reader->recipe, "default");
  if (!untuned) untuned = json_object_get(written_pick(reader, PICK_DEFAULT), "params");
  Edit edit = edit_of(reader, written);
  Config config;
  return edit_is_plain(&edit, untuned && config_from_json(&edit.blueprint->recipe, untuned, &config) ? &config : NULL);
}

static bool has_same_setting(const TuningReader *reader) {
  return strcmp(reader->seal.text, json_text_at(json_object_get(reader->written, "fingerprints"), "checksum")) == 0;
}

static bool is_intact(const TuningReader *reader, const json_t *pick) {
  bool intact = parts_held(reader, BEST_AND_PLAIN, pick) == ALL_HELD;
  for (int role = 0; role < PICK_COUNT; role++) intact |= parts_held(reader, pick_members[role], pick) == ALL_HELD;
  return intact;
}

// A reach is what was checked of a configuration around one size. An edit can only have that of an untouched entry
// with its parameters, as nothing else shows that the reach itself was left alone.
static void inherit_reach(const TuningReader *reader, json_t *pick) {
  json_object_set_new(pick, "any_size", json_false());
  for (int role = 0; role < PICK_COUNT && has_same_setting(reader); role++) {
    const json_t *other = written_pick(reader, role);
    if (!json_equal(json_object_get(other, "params"), json_object_get(pick, "params")) || !is_intact(reader, other) ||
        (json_has(other, "check_version") && !json_has(other, "reach")))
      continue;
    json_object_set_new(pick, "any_size", json_boolean(json_int_at(other, "any_size")));
    json_object_set(pick, "reach", json_object_get(other, "reach"));
    return;
  }
}

// Takes `text`.
static void add_note(const TuningReader *reader, json_t *text) {
  Pairs sizes = pairs_text((json_t *)reader->sizes);
  json_array_append_new(reader->kernel->notes,
                        json_sprintf("%s%s%s: %s", json_text_at(reader->kernel->written, "name"),
                                     sizes.text[0] ? " " : "", sizes.text, json_string_value(text)));
  json_decref(text);
}

static json_t *describe_edit(int role, const json_t *pick) {
  const json_t *block = json_object_get(pick, "block");
  return json_sprintf("%s is edited, to %s (blocks of %lld x %lld x %lld); it has not been %s", pick_members[role],
                      pairs_text(json_object_get(pick, "params")).text, json_integer_value(json_array_get(block, 0)),
                      json_integer_value(json_array_get(block, 1)), json_integer_value(json_array_get(block, 2)),
                      json_era_pick_build(pick) ? "verified or timed" : "compiled, verified or timed");
}

static bool read_edited(const TuningReader *reader, int role, const json_t *written, unsigned held) {
  bool same_params = held >> SEAL_PARAMS & 1;
  const json_t *untuned = json_object_get(reader->recipe, "default");
  if (role >= PICK_DEFAULT &&
      ((!same_params && json_has(written, "checksum")) ||
       (role == PICK_DEFAULT && untuned && !json_equal(untuned, json_object_get(written, "params")))))
    return flawed(reader->flaw, written, "params",
                  "'%s' is a baseline, which comes from the spec; to change what is served, edit 'best'",
                  pick_members[role]);
  bool has_failed = json_has(written, "status") && strcmp(json_text_at(written, "status"), "ok") != 0;
  if (role < PICK_DEFAULT && has_failed)
    return flawed(reader->flaw, written, "status", "only a configuration that is ok can be '%s'", pick_members[role]);
  // Baselines without their figures say nothing, but the default is also what untuned sizes get.
  if (role == PICK_OCCUPANCY || has_failed) return true;
  Edit edit = edit_of(reader, written);
  json_t *pick = edit_to_pick(&edit, written, reader->flaw);
  if (!pick) return role == PICK_DEFAULT;
  inherit_reach(reader, pick);
  json_object_set_new(reader->picks, pick_roles[role], pick);
  if (same_params && has_same_setting(reader) && !edit_matches(&edit, written))
    return flawed(reader->flaw, written, "params",
                  "the grid, block and shared memory are worked out from 'params'; edit those instead");
  if (role == PICK_PLAIN && !is_plain(reader, written))
    return flawed(reader->flaw, written, "params",
                  "an unchanged launch cannot run this, as it needs other code, arguments or memory than the default; "
                  "it can only be 'best'");
  if (role != PICK_DEFAULT) add_note(reader, describe_edit(role, pick));
  return true;
}

// An edit of the best reaches unchanged launches too, where they can run it. Where they cannot, and had been given the
// old best, they get the default.
static void settle_plain(const TuningReader *reader, bool known_to_be_plain, bool has_new_params,
                         bool plain_is_edited) {
  json_t *best = json_object_get(reader->picks, "best");
  json_t *untuned = json_object_get(reader->picks, "default");
  bool follows = json_is_string(json_object_get(reader->written, "plain"));
  if (!best || plain_is_edited || !(follows || has_new_params)) return;
  if (known_to_be_plain || is_plain(reader, written_pick(reader, PICK_BEST))) {
    json_object_set(reader->picks, "plain", best);
  } else if (follows && strcmp(json_text_at(untuned, "status"), "ok") == 0 &&
             launch_is_single(&reader->kernel->blueprint.recipe.launch)) {
    json_object_set(reader->picks, "plain", untuned);
    add_note(reader, json_string("an unchanged launch cannot run that, and gets the default unless you give 'plain'"));
  }
}

static bool read_picks(const TuningReader *reader) {
  const json_t *best = written_pick(reader, PICK_BEST);
  bool best_is_plain = best && parts_held(reader, BEST_AND_PLAIN, best) == ALL_HELD;
  unsigned held[PICK_COUNT];
  for (int role = 0; role < PICK_COUNT; role++) {
    const json_t *written = written_pick(reader, role);
    held[role] =
        !written || (role == PICK_BEST && best_is_plain) ? ALL_HELD : parts_held(reader, pick_members[role], written);
    if (written && held[role] == ALL_HELD)
      json_object_set_new(reader->picks, pick_roles[role], intact_pick(reader, written));
    if (held[role] != ALL_HELD && !read_edited(reader, role, written, held[role])) return false;
  }
  settle_plain(reader, best_is_plain, !(held[PICK_BEST] >> SEAL_PARAMS & 1), held[PICK_PLAIN] != ALL_HELD);
  return true;
}

json_t *tuning_read(KernelReader *kernel, const json_t *written, Flaw *flaw) {
  static const char *const carried[] = {"sizes", "ties",  "tried",           "configurations",
                                        "bytes", "flops", "default_is_right"};
  TuningReader reader = start_reader(kernel, written, flaw);
  reader.picks = json_object();
  json_t *tuning =
      json_pack("{so si si si ss ss ss ss ss}", "picks", reader.picks, "current", 1, "imported", 1, "search_ns", 0,
                "setup", "", "oracle", "", "compiler", "", "driver", "", "checked_against", "nothing");
  if (!read_picks(&reader)) {
    json_decref(tuning);
    return NULL;
  }
  // One that was written from scratch is for the same sources as its neighbours.
  const json_t *origin = json_has(written, "fingerprints") ? written : kernel->sibling;
  json_object_update_new(tuning, fields_copy(json_object_get(origin, "fingerprints"), fingerprint_fields));
  json_object_update_new(tuning, fields_copy(json_object_get(origin, "measured_with"), provenance_fields));
  json_object_update_new(tuning, fields_copy(json_object_get(written, "measured_with"), provenance_fields));
  for (int k = 0; k < COUNT_OF(carried); k++) json_object_set(tuning, carried[k], json_object_get(written, carried[k]));
  if (json_int_at(json_object_get(reader.picks, "best"), "edited")) json_object_del(tuning, "ties");
  if (!json_has(written, "default_is_right"))
    json_object_set_new(tuning, "default_is_right", json_boolean(json_has(reader.picks, "default")));
  tuning_set_standing(tuning);
  if (json_int_at(written, "pinned")) json_era_tuning_pin(tuning);
  return tuning;
}
