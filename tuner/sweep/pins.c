// What a sweep does about picks that people have chosen.
#include "sweep/finals.h"

static void note_lapse(const Job *job, const char *params, const char *why, const char *detail) {
  session_note(job->session, "%s: the pinned %s is not served, as %s%s; 'tuner forget --unpin' lifts the pin",
               target_name(&job->target).text, params, why, detail);
}

static void note_failure(const Job *job, const ConfigEntry *entry) {
  note_lapse(job, config_text(&job->spec->recipe, &entry->config).text, "its status is ",
             status_names[entry->result.status]);
}

// It need not be among the spec's values, but must pass its constraints.
static bool prepare_one(Job *job, Values params, ConfigEntry **pinned, Error *error) {
  Config config;
  Error why;
  ConfigEntry *entry = NULL;
  if (!values_to_config(params, &job->spec->recipe, &config))
    note_lapse(job, values_text(params).text, "the spec's parameters have changed", "");
  else if (!space_allows(job->spec, &job->target.sizes, &config))
    note_lapse(job, values_text(params).text, "it breaks a constraint of the spec", "");
  else if (!(entry = configs_entry(&job->configs, &config, &why)))
    note_lapse(job, values_text(params).text, "it cannot be built: ", why.text);
  if (!entry) return true;
  if (!entry->measured && !runner_measure(job, entry, NULL, error)) return false;
  if (entry->result.status == STATUS_OK)
    *pinned = entry;
  else
    note_failure(job, entry);
  return true;
}

bool pins_prepare(Job *job, Pins *pins, Error *error) {
  *pins = (Pins){0};
  if (!ledger_read_pin(&job->ledger, error)) return false;
  const Pin *pin = job->ledger.pin;
  return (!pin || !pin->best.of || prepare_one(job, pin->best, &pins->best, error)) &&
         (!pin || !pins->best || !pin->plain.of || prepare_one(job, pin->plain, &pins->plain, error));
}

static void admit_one(const Job *job, const Pins *pins, ConfigEntry *entry, Finalists *finalists) {
  if (!entry || entry->result.status != STATUS_OK || finalist_of(finalists, entry)) return;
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
