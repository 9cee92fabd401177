// Merging one kernel's tunings with those that are stored.
#include "store/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/failures.h"

typedef struct {
  Merge *merge;
  Store *store;
  const Kernel *offered;
  bool is_export;
  Arena arena;
  json_t *values;         // of the statements about the kernel
  const char *write_sql;  // of a tuning, once one has been written
  Kernel stored;
  Claim **claims;  // the stored tunings as they are by now
  int claim_count;
  json_t *places;  // among those, by sizes and setup
} Meeting;

static bool run(const Meeting *meeting, const char *sql, const json_t *values, Error *error) {
  return sql_each(meeting->store, sql, values, NULL, NULL, error);
}

// Takes `values`.
static bool run_with(const Meeting *meeting, const char *sql, json_t *values, Error *error) {
  bool ok = run(meeting, sql, values, error);
  json_decref(values);
  return ok;
}

// What a sweep here has read from the device itself stays. Between databases any rule serves that ignores order.
static bool meet_device(const Meeting *meeting, Error *error) {
  return run(meeting,
             "INSERT INTO devices (backend, name, sm_count, facts, peak_bytes_per_s, peak_flops) "
             "VALUES (:backend, :device, :sm_count, :facts, :peak_bytes_per_s, :peak_flops) "
             "ON CONFLICT (backend, name, sm_count) DO UPDATE SET facts = :facts, peak_bytes_per_s = "
             ":peak_bytes_per_s, "
             "peak_flops = :peak_flops "
             "WHERE (facts, peak_bytes_per_s, peak_flops) IS NOT (:facts, :peak_bytes_per_s, :peak_flops) "
             "AND (:is_export OR (coalesce(:peak_bytes_per_s, 0), coalesce(:peak_flops, 0), :facts) > "
             "(coalesce(peak_bytes_per_s, 0), coalesce(peak_flops, 0), facts)) "
             "AND NOT EXISTS (SELECT 1 FROM kernels WHERE device_id = devices.id AND spec_path != '')",
             meeting->values, error) &&
         sql_find_id(meeting->store,
                     "SELECT id FROM devices WHERE backend = :backend AND name = :device AND sm_count = :sm_count",
                     meeting->values, "device_id", error);
}

// Where the row with the tuning's sizes and setup belongs. It holds NULL if there is none yet.
static Claim **place_of(Meeting *meeting, const Tuning *tuning) {
  Bytes key = {0};
  values_append_sorted(&key, tuning->sizes);
  bytes_printf(&key, "%s", tuning->setup);
  if (!json_has(meeting->places, key.data)) {
    json_object_set_new(meeting->places, key.data, json_integer(meeting->claim_count));
    PUSH(meeting->claims, meeting->claim_count) = NULL;
  }
  Claim **place = &meeting->claims[json_int_at(meeting->places, key.data)];
  bytes_free(&key);
  return place;
}

static Claim *claim_for(Meeting *meeting, const Tuning *tuning, const Kernel *kernel) {
  Claim *claim = KEEP(&meeting->arena, Claim, 1);
  claim->tuning = *tuning;
  claim->recipe = tuning->current ? kernel->recipe.document : tuning->displaced[0] ? tuning->displaced : NULL;
  return claim;
}

// Notes, or recalls, that an export of this import has named the row.
static void mark_asked(const Meeting *meeting, Claim *claim, bool is_asked) {
  IdText id = id_key(claim->tuning.id);
  if (is_asked) json_object_set_new(meeting->merge->asked, id.text, json_true());
  claim->is_asked |= json_has(meeting->merge->asked, id.text);
}

// A spec is code, so no import says where one lies.
static bool read_stored(Meeting *meeting, Error *error) {
  Tunings tunings;
  if (!run(meeting,
           "INSERT OR IGNORE INTO kernels (name, device_id, spec_path, recipe) VALUES (:name, :device_id, '', :recipe)",
           meeting->values, error) ||
      !sql_read_kernel(meeting->store, meeting->offered, &meeting->arena, &meeting->stored, error) ||
      !store_tunings_of(meeting->store, meeting->offered, NULL, &meeting->arena, &tunings, error))
    return false;
  EACH (const Tuning, tuning, tunings)
    mark_asked(meeting, *place_of(meeting, tuning) = claim_for(meeting, tuning, &meeting->stored), false);
  return true;
}

// Whether it is current is left to the election.
static bool write_tuning(Meeting *meeting, Tuning *tuning, Error *error) {
  Arena *arena = &meeting->arena;
  tuning->current = false;
  tuning->displaced = "";
  json_t *values = record_to_json(tuning_fields, IN_ROW, tuning);
  json_object_set_new(values, "kernel_id", json_integer(meeting->stored.id));
  if (!meeting->write_sql)
    meeting->write_sql = keep_text(arena,
                                   "INSERT INTO tunings (kernel_id, %s) VALUES (:kernel_id, %s) "
                                   "ON CONFLICT (kernel_id, sizes, setup) DO UPDATE SET %s",
                                   sql_columns(arena, tuning_fields, "%s"), sql_columns(arena, tuning_fields, ":%s"),
                                   sql_columns(arena, tuning_fields, "%s = :%s"));
  bool ok = run(meeting, meeting->write_sql, values, error) &&
            sql_integer(meeting->store,
                        "SELECT id FROM tunings WHERE kernel_id = :kernel_id AND sizes = :sizes AND setup = :setup",
                        values, &tuning->id, error) &&
            sql_replace_picks(meeting->store, tuning, tuning->id, error);
  json_decref(values);
  return ok;
}

static bool write_pin(const Meeting *meeting, Tuning *tuning, Pin *pin, Error *error) {
  tuning->pin = pin;
  json_t *values = record_to_json(tuning_fields, IN_ROW | IN_SELECTION, tuning);
  bool ok = run(meeting, "UPDATE tunings SET pin = :pin WHERE id = :id", values, error);
  json_decref(values);
  return ok;
}

// An export says whether its sizes are pinned, so no other row of the size may bring an old pin back.
static bool lift_other_pins(const Meeting *meeting, const Tuning *tuning, Error *error) {
  for (int k = 0; k < meeting->claim_count; k++) {
    Claim *other = meeting->claims[k];
    if (!other->tuning.pin || other->is_asked || !values_equal(other->tuning.sizes, tuning->sizes)) continue;
    meeting->merge->tally->unpinned += !tuning->pin;
    if (!write_pin(meeting, &other->tuning, NULL, error)) return false;
  }
  return true;
}

static bool check_edits(const Meeting *meeting, const Tuning *tuning, Error *error) {
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const Pick *pick = tuning->picks[role];
    if (pick && pick->edited && !failures_refuse_edit(meeting->store, meeting->stored.id, tuning, pick, error))
      return false;
  }
  return true;
}

// A sweep that was cut short has the size's pin and no picks. It loses to a finished one, but the pin must not.
static bool share_waiting_pin(const Meeting *meeting, Tuning *offered, Tuning *stored, Error *error) {
  if (!offered->pin && stored->pin && !tuning_has_picks(stored)) offered->pin = stored->pin;
  return !offered->pin || stored->pin || tuning_has_picks(offered) || write_pin(meeting, stored, offered->pin, error);
}

// An export has none, and either row may win.
static bool share_given_code(const Meeting *meeting, Tuning *offered, Tuning *stored, Error *error) {
  if (!offered->given_code[0]) offered->given_code = stored->given_code;
  if (stored->given_code[0] || !offered->given_code[0]) return true;
  stored->given_code = offered->given_code;
  return run_with(meeting, "UPDATE tunings SET given_code = :code WHERE id = :id",
                  json_pack("{ss sI}", "code", stored->given_code, "id", (json_int_t)stored->id), error);
}

// A sweep here had the sources, which a copy of the result that it retired knows nothing of.
static bool was_retired_here(const Meeting *meeting, const Tuning *offered, const Claim *stored) {
  return meeting->stored.spec_path[0] && !stored->recipe && stored->tuning.tuned_at[0] &&
         strcmp(offered->tuned_at, stored->tuning.tuned_at) <= 0;
}

// `*is_news` says whether it wins, or was not being served.
static bool meet_tuning(Meeting *meeting, Claim *offered, bool *is_news, Error *error) {
  Tuning *tuning = &offered->tuning;
  int64_t own_id = tuning->id;
  if (meeting->is_export && !check_edits(meeting, tuning, error)) return false;
  Claim **place = place_of(meeting, tuning);
  Claim *stored = *place;
  offered->is_asked = meeting->is_export;
  if (meeting->is_export && stored) merge_inherit(&meeting->arena, &meeting->offered->recipe, offered, stored);
  if (stored && !share_given_code(meeting, tuning, &stored->tuning, error)) return false;
  if (!meeting->is_export && stored && !share_waiting_pin(meeting, tuning, &stored->tuning, error)) return false;
  bool is_known = stored && ((!meeting->is_export && was_retired_here(meeting, tuning, stored)) ||
                             (election_same_results(offered, stored) && tuning->search_ns <= stored->tuning.search_ns));
  bool wins = !is_known && (!stored || election_compare(offered, stored) > 0);
  *is_news = wins || !stored->tuning.current;
  meeting->merge->tally->unpinned += wins && stored && stored->tuning.pin && !tuning->pin;
  if (wins) *place = offered;
  if (wins && !write_tuning(meeting, tuning, error)) return false;
  json_object_set_new(meeting->merge->stored_ids, id_key(own_id).text, json_integer((*place)->tuning.id));
  mark_asked(meeting, *place, meeting->is_export);
  return !meeting->is_export || lift_other_pins(meeting, &(*place)->tuning, error);
}

// NULL unless the kernel knows its code, and the recipe's fingerprint shows that it has the same.
static const char *code_behind(const Kernel *kernel, const char *recipe) {
  json_t *own = json_loads(kernel->recipe.document, 0, NULL);
  json_t *other = json_loads(recipe, 0, NULL);
  bool is_same = json_equal(json_object_get(own, "fingerprint"), json_object_get(other, "fingerprint"));
  json_decref(own);
  json_decref(other);
  return is_same && kernel->code[0] ? kernel->code : NULL;
}

static bool write_election(const Meeting *meeting, Error *error) {
  const char *recipe = election_hold(meeting->claims, meeting->claim_count);
  if (!recipe) return true;
  for (int k = 0; k < meeting->claim_count; k++) {
    const Claim *claim = meeting->claims[k];
    if (!claim->recipe || (claim->is_elected ? claim->tuning.current : claim->tuning.displaced[0])) continue;
    meeting->merge->tally->set_aside += claim->tuning.current;
    if (!run_with(
            meeting,
            "UPDATE tunings SET current = :elected, displaced = CASE WHEN NOT :elected THEN :recipe END WHERE id = :id",
            json_pack("{sb ss sI}", "elected", claim->is_elected, "recipe", claim->recipe, "id",
                      (json_int_t)claim->tuning.id),
            error))
      return false;
  }
  const char *code = code_behind(&meeting->stored, recipe);
  return run_with(
      meeting,
      "UPDATE kernels SET recipe = :recipe, code = :code WHERE id = :id AND (recipe, code) IS NOT (:recipe, :code)",
      json_pack("{ss ss? sI}", "recipe", recipe, "code", code ? code : code_behind(meeting->offered, recipe), "id",
                (json_int_t)meeting->stored.id),
      error);
}

typedef struct {
  Claim *claim;
  bool is_news;
} Offer;

static void count_outcome(Meeting *meeting, const Offer *offer) {
  ImportTally *tally = meeting->merge->tally;
  const Claim *row = *place_of(meeting, &offer->claim->tuning);
  if (!row->is_elected || (row != offer->claim && !election_same_results(row, offer->claim)))
    tally->outranked++;
  else if (offer->is_news)
    tally->taken++;
  else
    tally->known++;
}

bool merge_kernel(Merge *merge, const Kernel *kernel, bool is_export, Error *error) {
  Meeting meeting = {.merge = merge,
                     .store = merge->store,
                     .offered = kernel,
                     .is_export = is_export,
                     .values = record_to_json(kernel_fields, IN_ROW, kernel),
                     .places = json_object()};
  Offer *offers = KEEP(&meeting.arena, Offer, kernel->tunings.count);
  json_object_set_new(meeting.values, "is_export", json_boolean(is_export));
  bool ok = meet_device(&meeting, error) && read_stored(&meeting, error);
  for (int k = 0; ok && k < kernel->tunings.count; k++) {
    offers[k].claim = claim_for(&meeting, &kernel->tunings.of[k], kernel);
    ok = meet_tuning(&meeting, offers[k].claim, &offers[k].is_news, error);
  }
  ok = ok && write_election(&meeting, error);
  for (int k = 0; ok && k < kernel->tunings.count; k++)
    if (kernel->tunings.of[k].current) count_outcome(&meeting, &offers[k]);
  json_decref(meeting.values);
  json_decref(meeting.places);
  free(meeting.claims);
  arena_free(&meeting.arena);
  return ok;
}
