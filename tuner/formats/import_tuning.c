#include "formats/import_tuning.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "formats/import_pick.h"

// The keys that are in no record.
static const Field tuning_keys[] = {REQUIRED("sizes", VALUES),          OPTIONAL("pinned", FLAG),
                                    OPTIONAL("speedup", NUMBER),        OPTIONAL("note", TEXT),
                                    OPTIONAL("best", DOCUMENT),         OPTIONAL("plain", ANY),
                                    OPTIONAL("default", DOCUMENT),      OPTIONAL("occupancy_api", DOCUMENT),
                                    OPTIONAL("default_is_right", FLAG), OPTIONAL("measured_with", DOCUMENT),
                                    OPTIONAL("fingerprints", DOCUMENT), {0}};
static const Field timer_key[] = {OPTIONAL("timer", NAME), {0}};
static const Field checksum_key[] = {OPTIONAL("checksum", ANY), {0}};

typedef struct {
  KernelReader *kernel;
  Arena *arena;
  const StoredRecipe *recipe;
  const json_t *written;
  Values sizes;
  Seal seal;
  Pick **picks;
  Flaw *flaw;
} TuningReader;

static TuningReader start_reader(KernelReader *kernel, const json_t *written, Flaw *flaw) {
  Values sizes = values_from_json(kernel->arena, json_object_get(written, "sizes"));
  Seal seal = seal_tuning(&kernel->recipe_seal, sizes, json_text_at(json_object_get(written, "fingerprints"), "setup"));
  return (TuningReader){kernel, kernel->arena, &kernel->kernel->recipe, written, sizes, seal, NULL, flaw};
}

static const json_t *written_pick(const TuningReader *reader, int role) {
  const json_t *pick = json_object_get(reader->written, pick_members[role]);
  return json_is_object(pick) ? pick : NULL;
}

// All that it says, whether or not that is to be believed.
static Pick *as_written(const TuningReader *reader, const json_t *written) {
  Pick *pick = KEEP(reader->arena, Pick, 1);
  *pick = pick_blank();
  record_from_json(pick_fields, IN_EXPORT, written, reader->arena, pick);
  pick->result.params = values_in_order(reader->arena, pick->result.params, reader->recipe->params);
  return pick;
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

// A pick with the binaries that this one's parameters need, or NULL. With `is_sound`, it is this one from here on.
static const json_t *pick_with_same_code(const TuningReader *reader, const json_t *pick, bool is_sound) {
  json_t *values = compiled_values(reader->recipe, reader->sizes, json_object_get(pick, "params"));
  Bytes key = {0};
  json_append_text(&key, values, JSON_SORT_KEYS);
  if (is_sound) json_object_set(reader->kernel->known_steps, key.data, (json_t *)pick);
  const json_t *known = json_object_get(reader->kernel->known_steps, key.data);
  bytes_free(&key);
  json_decref(values);
  return known;
}

static bool has_code(const json_t *pick) {
  size_t s = 0;
  const json_t *step = NULL;
  json_array_foreach (json_object_get(pick, "steps"), s, step)
    if (json_has(step, "code")) return true;
  return false;
}

static bool check_part(const json_t *object, const char *what, const Field *fields, RecordForm form,
                       const Field *others, Flaw *flaw) {
  Fields table = fields_in(fields, form, others);
  return fields_check_only(object, what, table.of, flaw);
}

bool tuning_survey(KernelReader *kernel, const json_t *written, Flaw *flaw) {
  const json_t *plain = json_object_get(written, "plain");
  Sizes sizes;
  Config config;
  if (!check_part(written, "a tuning", tuning_fields, IN_EXPORT, tuning_keys, flaw) ||
      !admit_sizes(&kernel->blueprint, written, &sizes, flaw) ||
      !check_part(json_object_get(written, "measured_with"), "'measured_with'", tuning_fields, IN_PROVENANCE, timer_key,
                  flaw) ||
      !check_part(json_object_get(written, "fingerprints"), "'fingerprints'", tuning_fields, IN_FINGERPRINTS,
                  checksum_key, flaw))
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
    if (!check_part(pick, "a configuration", pick_fields, IN_EXPORT, checksum_key, flaw) ||
        !admit_params(&kernel->blueprint, pick, "params", &config, flaw) || !admit_steps(pick, flaw))
      return false;
    if (has_code(pick) && (parts_held(&reader, "", pick) >> SEAL_CODE & 1)) pick_with_same_code(&reader, pick, true);
  }
  return true;
}

static Pick *intact_pick(const TuningReader *reader, const json_t *written) {
  Pick *pick = as_written(reader, written);
  if (!isnan(pick->result.median_ns))
    pick->result.timer =
        keep_text(reader->arena, "%s", json_text_at(json_object_get(reader->written, "measured_with"), "timer"));
  return pick;
}

static Edit edit_of(const TuningReader *reader, const json_t *written) {
  const Blueprint *blueprint = &reader->kernel->blueprint;
  const json_t *known = pick_with_same_code(reader, written, false);
  bool is_own = known && (parts_held(reader, "", written) >> SEAL_CODE & 1);
  Edit edit = {.blueprint = blueprint,
               .knows_occupancy = backend_traits(reader->kernel->kernel->backend)->has_occupancy,
               .steps = as_written(reader, known && !is_own ? known : written)->steps,
               .same_binary = known != NULL};
  values_to_sizes(reader->sizes, &blueprint->recipe, &edit.sizes);
  config_from_json(&blueprint->recipe, json_object_get(written, "params"), &edit.config);
  return edit;
}

static bool is_plain(const TuningReader *reader, const json_t *written) {
  Values untuned = reader->recipe->untuned;
  if (!untuned.of)
    untuned = values_from_json(reader->arena, json_object_get(written_pick(reader, PICK_DEFAULT), "params"));
  Edit edit = edit_of(reader, written);
  Config config;
  return edit_is_plain(&edit, values_to_config(untuned, &edit.blueprint->recipe, &config) ? &config : NULL);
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
static void inherit_reach(const TuningReader *reader, Pick *pick) {
  pick->result.any_size = NO;
  for (int role = 0; role < PICK_COUNT && has_same_setting(reader); role++) {
    const json_t *written = written_pick(reader, role);
    const Pick *other = written && is_intact(reader, written) ? as_written(reader, written) : NULL;
    if (!other || !picks_are_one_config(other, pick) || (other->result.check_version != UNKNOWN && !other->reach.of))
      continue;
    pick->result.any_size = other->result.any_size == YES ? YES : NO;
    pick->reach = other->reach;
    return;
  }
}

static void add_note(const TuningReader *reader, const char *text) {
  Kernel *kernel = reader->kernel->kernel;
  Pairs sizes = values_text(reader->sizes);
  PUSH(kernel->notes.of, kernel->notes.count) =
      keep_text(reader->arena, "%s%s%s: %s", kernel->name, sizes.text[0] ? " " : "", sizes.text, text);
}

static void note_edit(const TuningReader *reader, int role, const Pick *pick) {
  const uint32_t *block = pick->result.block;
  add_note(reader,
           keep_text(reader->arena,
                     "%s is edited, to %s (blocks of %" PRIu32 " x %" PRIu32 " x %" PRIu32 "); it has not been %s",
                     pick_members[role], values_text(pick->result.params).text, block[0], block[1], block[2],
                     pick_build(pick) ? "verified or timed" : "compiled, verified or timed"));
}

static bool read_edited(const TuningReader *reader, int role, const json_t *written, unsigned held) {
  bool same_params = held >> SEAL_PARAMS & 1;
  const Pick *said = as_written(reader, written);
  Values untuned = reader->recipe->untuned;
  if (role >= PICK_DEFAULT && ((!same_params && json_has(written, "checksum")) ||
                               (role == PICK_DEFAULT && untuned.of && !values_equal(untuned, said->result.params))))
    return flawed(reader->flaw, written, "params",
                  "'%s' is a baseline, which comes from the spec; to change what is served, edit 'best'",
                  pick_members[role]);
  if (role < PICK_DEFAULT && !pick_is_ok(said))
    return flawed(reader->flaw, written, "status", "only a configuration that is ok can be '%s'", pick_members[role]);
  // Baselines without their figures say nothing, but the default is also what untuned sizes get.
  if (role == PICK_OCCUPANCY || !pick_is_ok(said)) return true;
  Edit edit = edit_of(reader, written);
  Pick *pick = reader->picks[role] = edit_to_pick(&edit, written, reader->arena, reader->flaw);
  if (!pick) return role == PICK_DEFAULT;
  inherit_reach(reader, pick);
  if (same_params && has_same_setting(reader) && !edit_matches(&edit, &said->result.figures))
    return flawed(reader->flaw, written, "params",
                  "the grid, block and shared memory are worked out from 'params'; edit those instead");
  if (role == PICK_PLAIN && !is_plain(reader, written))
    return flawed(reader->flaw, written, "params",
                  "an unchanged launch cannot run this, as it needs other code, arguments or memory than the default; "
                  "it can only be 'best'");
  if (role != PICK_DEFAULT) note_edit(reader, role, pick);
  return true;
}

// An edit of the best reaches unchanged launches too, where they can run it. Where they cannot, and had been given the
// old best, they get the default.
static void settle_plain(const TuningReader *reader, bool known_to_be_plain, bool has_new_params,
                         bool plain_is_edited) {
  Pick **picks = reader->picks;
  bool follows = json_is_string(json_object_get(reader->written, "plain"));
  if (!picks[PICK_BEST] || plain_is_edited || !(follows || has_new_params)) return;
  if (known_to_be_plain || is_plain(reader, written_pick(reader, PICK_BEST))) {
    picks[PICK_PLAIN] = picks[PICK_BEST];
  } else if (follows && pick_is_ok(picks[PICK_DEFAULT]) && launch_is_single(&reader->kernel->blueprint.recipe.launch)) {
    picks[PICK_PLAIN] = picks[PICK_DEFAULT];
    add_note(reader, "an unchanged launch cannot run that, and gets the default unless you give 'plain'");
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
    if (written && held[role] == ALL_HELD) reader->picks[role] = intact_pick(reader, written);
    if (held[role] != ALL_HELD && !read_edited(reader, role, written, held[role])) return false;
  }
  settle_plain(reader, best_is_plain, !(held[PICK_BEST] >> SEAL_PARAMS & 1), held[PICK_PLAIN] != ALL_HELD);
  return true;
}

bool tuning_read(KernelReader *kernel, const json_t *written, Tuning *tuning, Flaw *flaw) {
  Arena *arena = kernel->arena;
  TuningReader reader = start_reader(kernel, written, flaw);
  *tuning = tuning_blank();
  tuning->sizes = reader.sizes;
  tuning->current = tuning->imported = true;
  reader.picks = tuning->picks;
  if (!read_picks(&reader)) return false;
  // One that was written from scratch is for the same sources as its neighbours.
  const json_t *origin = json_has(written, "fingerprints") ? written : kernel->sibling;
  record_from_json(tuning_fields, IN_FINGERPRINTS, json_object_get(origin, "fingerprints"), arena, tuning);
  record_from_json(tuning_fields, IN_PROVENANCE, json_object_get(origin, "measured_with"), arena, tuning);
  record_from_json(tuning_fields, IN_PROVENANCE, json_object_get(written, "measured_with"), arena, tuning);
  record_from_json(tuning_fields, IN_EXPORT, written, arena, tuning);
  if (tuning->picks[PICK_BEST] && tuning->picks[PICK_BEST]->edited) tuning->ties = UNKNOWN;
  bool is_right = json_has(written, "default_is_right") ? json_int_at(written, "default_is_right")
                                                        : tuning->picks[PICK_DEFAULT] != NULL;
  tuning->default_is_right = is_right ? YES : NO;
  if (json_int_at(written, "pinned")) tuning_pin(arena, tuning);
  return true;
}
