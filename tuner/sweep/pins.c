#include "sweep/pins.h"

static void note_lapse(const Job *job, const char *params, const char *why, const char *detail) {
  sweep_note(job->sweep, "%s%s%s: the pinned %s is not served, as %s%s; 'tuner forget --unpin' lifts the pin",
             job->spec->name, job->sizes_text.text[0] ? " " : "", job->sizes_text.text, params, why, detail);
}

static void note_failure(const Job *job, const Entry *entry) {
  note_lapse(job, config_text(&job->spec->recipe, &entry->config).text, "its status is ", status_names[entry->status]);
}

// It need not be among the spec's values, but must pass its constraints.
static bool prepare_one(Job *job, json_t *params, Entry **pinned, Error *error) {
  Config config;
  Error why;
  Entry *entry = NULL;
  if (!config_from_json(&job->spec->recipe, params, &config))
    note_lapse(job, pairs_text(params).text, "the spec's parameters have changed", "");
  else if (!space_allows(job->spec, &job->sizes, &config))
    note_lapse(job, pairs_text(params).text, "it breaks a constraint of the spec", "");
  else if (!(entry = job_entry(job, &config, &why)))
    note_lapse(job, pairs_text(params).text, "it cannot be built: ", why.text);
  if (!entry) return true;
  if (!entry->measured && !runner_measure(job, entry, NULL, error)) return false;
  if (entry->status == STATUS_OK)
    *pinned = entry;
  else
    note_failure(job, entry);
  return true;
}

json_t *pins_read(const Job *job, Error *error) {
  json_t *identity = kernel_identity(job->spec, job->sweep->executor->device);
  json_t *sizes = describe_sizes(&job->spec->recipe, &job->sizes);
  json_t *pin = store_pin(job->sweep->store, identity, sizes, error);
  json_decref(sizes);
  json_decref(identity);
  return pin;
}

bool pins_prepare(Job *job, Pins *pins, Error *error) {
  json_decref(job->pin);
  json_t *pin = job->pin = pins_read(job, error);
  job->pin_has_changed = false;
  json_t *best = json_object_get(pin, "best");
  json_t *plain = json_object_get(pin, "plain");
  *pins = (Pins){0};
  return pin && (!best || prepare_one(job, best, &pins->best, error)) &&
         (!pins->best || !plain || prepare_one(job, plain, &pins->plain, error));
}

static void admit_one(const Job *job, const Pins *pins, Entry *entry, Finalists *finalists) {
  if (!entry || entry->status != STATUS_OK || finalist_of(finalists, entry)) return;
  int place = finalists->count;
  // Full finals give up one of those that were admitted last.
  while (place == MAX_CANDIDATES || (place < finalists->count && (finalists->of[place].entry == job->baseline ||
                                                                  finalists->of[place].entry == pins->best ||
                                                                  finalists->of[place].entry == pins->plain)))
    place--;
  finalists->of[place] = finalist_make(job, entry);
  finalists->count = MAX(finalists->count, place + 1);
}

void pins_admit(const Job *job, const Pins *pins, Finalists *finalists) {
  admit_one(job, pins, pins->best, finalists);
  admit_one(job, pins, pins->plain, finalists);
}

bool pins_overrule(const Job *job, const Pins *pins, Finalists *finalists, Finalist **best, Finalist **plain) {
  Finalist *pinned_best = finalist_of(finalists, pins->best);
  Finalist *pinned_plain = finalist_of(finalists, pins->plain);
  if (pins->best && !pinned_best) note_failure(job, pins->best);
  if (!pinned_best) return false;
  if (!pinned_plain || !pinned_plain->plain) pinned_plain = pinned_best->plain ? pinned_best : *plain;
  bool overrules = pinned_best != *best || pinned_plain != *plain;
  *best = pinned_best;
  *plain = pinned_plain;
  return overrules;
}

bool pins_are_settled(const json_t *tuning, const json_t *pin) {
  const char *role = NULL;
  const json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick)
    if (json_int_at(pick, "edited")) return false;
  return json_has(pin, "best") ? json_int_at(tuning, "pinned")
                               : !strstr(json_text_at(tuning, "settled"), OVERRULED_MARK);
}

bool tuning_is_by_hand(const json_t *tuning) {
  return json_has(tuning, "pin") ||
         (json_int_at(tuning, "current") && strcmp(json_text_at(tuning, "origin"), "edited") == 0);
}
