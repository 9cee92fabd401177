// Merging one kernel's tunings with those that are stored.
#include "store/merge.h"

#include <string.h>

#include "store/election.h"
#include "store/failures.h"

typedef struct {
  Merge *merge;
  Store *store;
  bool is_export;
  json_t *values;   // the kernel, with kernel_id and device_id
  json_t *tunings;  // the stored ones as they are by now, by sizes and setup
} Meeting;

static bool run(const Meeting *meeting, const char *sql, const json_t *values, Error *error) {
  return sql_each(meeting->store, sql, values, NULL, NULL, error);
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

static json_t *row_at(const Meeting *meeting, const json_t *tuning, json_t *replacement) {
  Bytes key = {0};
  json_append_text(&key, json_object_get(tuning, "sizes"), JSON_SORT_KEYS);
  bytes_printf(&key, "%s", json_text_at(tuning, "setup"));
  if (replacement) json_object_set(meeting->tunings, key.data, replacement);
  json_t *row = json_object_get(meeting->tunings, key.data);
  bytes_free(&key);
  return row;
}

static void set_recipe(json_t *tuning, json_t *kernels_recipe) {
  if (json_int_at(tuning, "current"))
    json_object_set(tuning, "recipe", kernels_recipe);
  else if (json_has(tuning, "displaced"))
    json_object_set(tuning, "recipe", json_object_get(tuning, "displaced"));
}

// Notes, or recalls, that an export of this import has named the row.
static void mark_asked(const Meeting *meeting, json_t *tuning, bool is_asked) {
  IdText id = id_text(tuning, "id");
  if (is_asked) json_object_set_new(meeting->merge->asked, id.text, json_true());
  if (json_has(meeting->merge->asked, id.text)) json_object_set_new(tuning, "asked", json_true());
}

// A spec is code, so no import says where one lies.
static bool read_stored(const Meeting *meeting, Error *error) {
  if (!run(meeting,
           "INSERT OR IGNORE INTO kernels (name, device_id, spec_path, recipe) VALUES (:name, :device_id, '', :recipe)",
           meeting->values, error))
    return false;
  json_t *rows = sql_rows(meeting->store,
                          "SELECT id, recipe, spec_path FROM kernels WHERE name = :name AND device_id = :device_id",
                          json_incref(meeting->values), error);
  const json_t *kernel = json_array_get(rows, 0);
  json_t *tunings = rows ? sql_tunings(meeting->store, kernel, error) : NULL;
  json_object_set(meeting->values, "kernel_id", json_object_get(kernel, "id"));
  json_object_set(meeting->values, "own_spec_path", json_object_get(kernel, "spec_path"));
  size_t k = 0;
  json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    set_recipe(tuning, json_object_get(kernel, "recipe"));
    mark_asked(meeting, tuning, false);
    row_at(meeting, tuning, tuning);
  }
  json_decref(rows);
  json_decref(tunings);
  return tunings != NULL;
}

static json_t *pick_rows(const json_t *tuning) {
  json_t *rows = json_array();
  const char *role = NULL;
  json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick) {
    json_t *result = json_copy(pick);
    json_object_del(result, "steps");
    json_array_append_new(rows, json_pack("{ss ss so sO}", "role", role, "key", json_text_at(pick, "key"), "result",
                                          result, "steps", json_object_get(pick, "steps")));
  }
  return rows;
}

// Whether it is current is left to the election.
static bool write_tuning(const Meeting *meeting, json_t *tuning, Error *error) {
  json_t *picks = pick_rows(tuning);
  json_object_set(tuning, "kernel_id", json_object_get(meeting->values, "kernel_id"));
  json_object_set_new(tuning, "current", json_false());
  json_object_del(tuning, "displaced");
  row_at(meeting, tuning, tuning);
  bool ok =
      sql_find_id(
          meeting->store,
          "INSERT INTO tunings (kernel_id, sizes, setup, oracle, current, compiler, driver, checked_against, settled, "
          "default_is_right, ties, conditions, search_ns, bytes, flops, tuned_at, imported, pin, tried, "
          "configurations, budget_ns) "
          "VALUES (:kernel_id, :sizes, :setup, :oracle, 0, :compiler, :driver, :checked_against, :settled, "
          ":default_is_right, :ties, :conditions, :search_ns, :bytes, :flops, :tuned_at, :imported, :pin, :tried, "
          ":configurations, :budget_ns) "
          "ON CONFLICT (kernel_id, sizes, setup) DO UPDATE SET oracle = :oracle, current = 0, compiler = :compiler, "
          "driver = :driver, checked_against = :checked_against, settled = :settled, "
          "default_is_right = :default_is_right, ties = :ties, conditions = :conditions, search_ns = :search_ns, "
          "bytes = :bytes, flops = :flops, tuned_at = :tuned_at, imported = :imported, pin = :pin, displaced = NULL, "
          "tried = :tried, configurations = :configurations, budget_ns = :budget_ns "
          "RETURNING id",
          tuning, "id", error) &&
      run(meeting, "DELETE FROM picks WHERE tuning_id = :id", tuning, error) &&
      sql_for_all(meeting->store, "INSERT INTO picks VALUES (:id, :role, :key, :result, :steps)", picks, tuning, error);
  json_decref(picks);
  return ok;
}

// An export says whether its sizes are pinned, so no other row of the size may bring an old pin back.
static bool lift_other_pins(const Meeting *meeting, const json_t *tuning, Error *error) {
  const char *key = NULL;
  json_t *other = NULL;
  json_object_foreach (meeting->tunings, key, other) {
    if (!json_has(other, "pin") || json_has(other, "asked") ||
        !json_equal(json_object_get(other, "sizes"), json_object_get(tuning, "sizes")))
      continue;
    meeting->merge->tally->unpinned += !json_has(tuning, "pin");
    json_object_del(other, "pin");
    if (!run(meeting, "UPDATE tunings SET pin = NULL WHERE id = :id", other, error)) return false;
  }
  return true;
}

static bool check_edits(const Meeting *meeting, const json_t *tuning, Error *error) {
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), pick_roles[role]);
    if (json_int_at(pick, "edited") && !failures_refuse_edit(meeting->store, meeting->values, tuning, pick, error))
      return false;
  }
  return true;
}

// A sweep that was cut short has the size's pin and no picks. It loses to a finished one, but the pin must not.
static bool share_waiting_pin(const Meeting *meeting, json_t *tuning, json_t *stored, Error *error) {
  json_t *pinned = json_has(tuning, "pin") ? tuning : stored;
  json_t *other = pinned == tuning ? stored : tuning;
  if (!json_has(pinned, "pin") || json_has(other, "pin") || election_has_picks(pinned)) return true;
  json_object_set(other, "pin", json_object_get(pinned, "pin"));
  return other == tuning ||
         sql_run_served(meeting->store, "UPDATE tunings SET pin = :pin WHERE id = :id", stored, error);
}

// A sweep here had the sources, which a copy of the result that it retired knows nothing of.
static bool was_retired_here(const Meeting *meeting, const json_t *tuning, const json_t *stored) {
  return json_text_at(meeting->values, "own_spec_path")[0] && !json_has(stored, "recipe") &&
         json_has(stored, "tuned_at") &&
         strcmp(json_text_at(tuning, "tuned_at"), json_text_at(stored, "tuned_at")) <= 0;
}

static bool meet_tuning(const Meeting *meeting, json_t *tuning, Error *error) {
  if (meeting->is_export && !check_edits(meeting, tuning, error)) return false;
  json_t *stored = row_at(meeting, tuning, NULL);
  set_recipe(tuning, json_object_get(meeting->values, "recipe"));
  json_object_set_new(tuning, "offered", json_boolean(json_int_at(tuning, "current")));
  if (meeting->is_export) json_object_set_new(tuning, "asked", json_true());
  if (meeting->is_export && stored) merge_inherit(tuning, stored);
  if (!meeting->is_export && stored && !share_waiting_pin(meeting, tuning, stored, error)) return false;
  bool is_known =
      stored &&
      ((!meeting->is_export && was_retired_here(meeting, tuning, stored)) ||
       (election_same_results(tuning, stored) && json_int_at(tuning, "search_ns") <= json_int_at(stored, "search_ns")));
  bool wins = !is_known && (!stored || election_compare(tuning, stored) > 0);
  json_object_set_new(tuning, "is_news", json_boolean(wins || !json_int_at(stored, "current")));
  meeting->merge->tally->unpinned += wins && json_has(stored, "pin") && !json_has(tuning, "pin");
  if (wins && !write_tuning(meeting, tuning, error)) return false;
  json_t *row = wins ? tuning : stored;
  json_object_set(tuning, "stored_id", json_object_get(row, "id"));
  mark_asked(meeting, row, meeting->is_export);
  return !meeting->is_export || lift_other_pins(meeting, row, error);
}

static bool write_election(const Meeting *meeting, Error *error) {
  json_t *recipe = election_hold(meeting->tunings);
  const char *key = NULL;
  json_t *tuning = NULL;
  if (!recipe) return true;
  json_object_foreach (meeting->tunings, key, tuning) {
    bool elected = json_int_at(tuning, "elected");
    bool was_current = json_int_at(tuning, "current");
    if (!json_has(tuning, "recipe") || (elected ? was_current : json_has(tuning, "displaced"))) continue;
    meeting->merge->tally->set_aside += was_current;
    if (!run(
            meeting,
            "UPDATE tunings SET current = :elected, displaced = CASE WHEN NOT :elected THEN :recipe END WHERE id = :id",
            tuning, error))
      return false;
  }
  json_object_set(meeting->values, "recipe", recipe);
  return run(meeting, "UPDATE kernels SET recipe = :recipe WHERE id = :kernel_id AND recipe != :recipe",
             meeting->values, error);
}

static void count_outcomes(const Meeting *meeting, const json_t *offered) {
  ImportTally *tally = meeting->merge->tally;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (offered, k, tuning) {
    if (!json_int_at(tuning, "offered")) continue;
    const json_t *row = row_at(meeting, tuning, NULL);
    if (!json_int_at(row, "elected") || (row != tuning && !election_same_results(row, tuning)))
      tally->outranked++;
    else if (json_int_at(tuning, "is_news"))
      tally->taken++;
    else
      tally->known++;
  }
}

bool merge_kernel(Merge *merge, json_t *kernel, bool is_export, Error *error) {
  Meeting meeting = {merge, merge->store, is_export, json_copy(kernel), json_object()};
  const json_t *offered = json_object_get(kernel, "tunings");
  json_object_set_new(meeting.values, "is_export", json_boolean(is_export));
  bool ok = meet_device(&meeting, error) && read_stored(&meeting, error);
  for (size_t k = 0; ok && k < json_array_size(offered); k++)
    ok = meet_tuning(&meeting, json_array_get(offered, k), error);
  ok = ok && write_election(&meeting, error);
  if (ok) count_outcomes(&meeting, offered);
  json_decref(meeting.values);
  json_decref(meeting.tunings);
  return ok;
}
