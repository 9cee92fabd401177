#include "store/failures.h"

#include "spec/describe.h"
#include "store/sql.h"

// Of a measurement m. The first is the condition of the index `failures`.
#define FAILED_ANYWHERE "(m.status != 'ok' OR m.any_size = 0)"
#define FAILED "m.status != 'ok'"
// Nothing else speaks for an edit, so any failure counts that is the configuration's own.
#define FAILS_AN_EDIT FAILED " AND (" MISBEHAVED " OR m.limit_ns IS NOT 0)"
// Whatever the order of the names.
#define HAS_PARAMS(...) \
  "NOT EXISTS (SELECT key, value FROM json_each(m.params) EXCEPT SELECT key, value FROM json_each(" __VA_ARGS__ "))"

// Winners p of current tunings t, each with the failures m of its configuration at any size. An edit's key is no
// measurement's.
#define WINNERS "FROM tunings t CROSS JOIN picks p ON p.tuning_id = t.id AND p.role IN ('best', 'plain') "
#define BY_KEY WINNERS "CROSS JOIN measurements m ON m.key = p.key AND " FAILED_ANYWHERE " "
#define IS_EDIT "json_extract(p.result, '$.edited')"
#define IS_PICKS_OWN "(m.key = p.key OR " IS_EDIT " AND " HAS_PARAMS("p.result, '$.params'") ")"

// Picks p of current tunings t, each with the failures m of its configuration on other data at its size.
#define ON_OTHER_DATA \
  "FROM tunings t CROSS JOIN tunings there ON t.current AND there.kernel_id = t.kernel_id AND there.sizes = t.sizes " \
  "AND " IS_ON_OTHER_DATA(STORED_CODE) \
  " CROSS JOIN picks p ON p.tuning_id = t.id CROSS JOIN measurements m ON m.tuning_id = " \
  "there.id AND " IS_EVIDENCE " AND " IS_PICKS_OWN " "
#define WINNERS_ON_OTHER_DATA ON_OTHER_DATA "WHERE p.role IN ('best', 'plain') "

// The first condition is that of the index `given_tunings`.
#define WITH_GIVEN_FAILURES(code)                                                                             \
  "CROSS JOIN measurements m ON m.tuning_id = there.id WHERE there.given_code IS NOT NULL AND " WAS_GIVEN_TO( \
      code) " AND " IS_EVIDENCE " AND "

#define OF_KERNEL "AND (:id = 0 OR t.kernel_id = :id)"

#define IS_NEAR                                                                               \
  "NOT EXISTS (SELECT 1 FROM json_each(t.sizes) a JOIN json_each(there.sizes) b USING (key) " \
  "WHERE a.value > 8 * b.value OR b.value > 8 * a.value)"

// What is merely too slow counts only at sizes that the winner would answer for. It goes by the parameters, as an edit
// may have taken over another pick's verdict.
bool failures_confine_winners(Store *store, int64_t kernel_id, Error *error) {
  return sql_run_with_id(
      store,
      "UPDATE picks SET result = json_set(json_remove(result, '$.reach'), '$.any_size', json('false'), "
      "'$.any_size_message', why) FROM ("
      "SELECT t.id, m.params, min(CASE WHEN m.status = 'ok' THEN m.any_size_message ELSE 'at ' || (SELECT "
      "group_concat(key || '=' || value, ' ') FROM json_each(there.sizes)) || ', ' || m.message END) AS why " BY_KEY
      "CROSS JOIN tunings there ON there.id = m.tuning_id AND there.kernel_id = t.kernel_id "
      "AND (there.current OR " WAS_GIVEN_TO(
          STORED_CODE) " AND " IS_EVIDENCE ") WHERE t.current " OF_KERNEL " AND there.id != t.id AND (" MISBEHAVED
                       " OR m.any_size = 0 OR m.status = 'timeout' AND " IS_NEAR
                       ") GROUP BY t.id, p.key) m "
                       "WHERE tuning_id = m.id AND json_extract(result, '$.any_size') AND " HAS_PARAMS(
                           "result, '$.params'"),
      kernel_id, error);
}

// A default's pick waits for the finals, but it must not be served until then.
bool failures_drop_winners(Store *store, int64_t tuning_id, Error *error) {
  return sql_run_with_id(store,
                         "DELETE FROM picks WHERE tuning_id = :id AND role IN ('best', 'plain') AND EXISTS ("
                         "SELECT 1 " WINNERS "CROSS JOIN measurements m ON m.tuning_id = t.id AND " FAILED
                         " WHERE t.id = :id AND CASE WHEN " IS_EDIT " THEN " FAILS_AN_EDIT
                         " AND " HAS_PARAMS("p.result, '$.params'") " ELSE m.key = p.key AND " MISBEHAVED " END)",
                         tuning_id, error) &&
         sql_run_with_id(store,
                         "UPDATE tunings SET default_is_right = 0 WHERE id = :id AND default_is_right AND EXISTS ("
                         "SELECT 1 FROM picks p JOIN measurements m USING (tuning_id, key) WHERE tuning_id = :id "
                         "AND role = 'default' AND " MISBEHAVED ")",
                         tuning_id, error);
}

bool failures_heed_other_data(Store *store, int64_t kernel_id, int64_t *dropped, Error *error) {
  static const char unsettle[] =
      "UPDATE tunings SET settled = NULL WHERE id IN (SELECT t.id " WINNERS_ON_OTHER_DATA OF_KERNEL ")";
  static const char winners[] =
      "DELETE FROM picks WHERE role IN ('best', 'plain') AND tuning_id IN (SELECT t.id " WINNERS_ON_OTHER_DATA OF_KERNEL
      ")";
  static const char defaults[] =
      "UPDATE tunings SET default_is_right = 0 WHERE default_is_right AND id IN (SELECT t.id " ON_OTHER_DATA
      "WHERE p.role = 'default' " OF_KERNEL ")";
  json_t *values = json_pack("{sI}", "id", (json_int_t)kernel_id);
  bool ok = sql_each(store, unsettle, values, NULL, NULL, error);
  json_decref(values);
  int count = sqlite3_changes(store->db);
  if (dropped) *dropped = count;
  return ok && (count == 0 || sql_run_with_id(store, winners, kernel_id, error)) &&
         sql_run_with_id(store, defaults, kernel_id, error);
}

// Takes `values`.
static bool find_any(Store *store, const char *sql, json_t *values, bool *found, Error *error) {
  int64_t first = 0;
  bool ok = sql_integer(store, sql, values, &first, error);
  json_decref(values);
  *found = first != 0;
  return ok;
}

// A default by size may be another configuration where it failed than at any size that is current.
bool failures_judge_default(Store *store, Kernel *kernel, Error *error) {
  return find_any(store,
                  "SELECT 1 FROM kernels k JOIN tunings there ON there.kernel_id = k.id " WITH_GIVEN_FAILURES("k.code")
                  "k.id = :id AND (m.key IN (SELECT key FROM tunings t CROSS JOIN picks ON tuning_id = t.id AND role = 'default' "
                  "WHERE t.kernel_id = :id AND t.current) OR m.key = (SELECT key FROM picks WHERE tuning_id = there.id "
                  "AND role = 'default') AND json_type(k.recipe, '$.default_by_size') IS NOT NULL) LIMIT 1",
                  json_pack("{sI}", "id", (json_int_t)kernel->id), &kernel->default_has_failed, error);
}

bool store_has_failed_on_given_data(Store *store, const Kernel *kernel, const char *key, bool *has_failed,
                                    Error *error) {
  json_t *values = sql_identity(kernel, NULL);
  json_object_update_new(values, json_pack("{ss ss}", "code", kernel->code, "key", key));
  return find_any(store,
                  "SELECT 1 FROM " KERNELS_ON_DEVICES
                  " JOIN tunings there ON there.kernel_id = k.id " WITH_GIVEN_FAILURES(":code") IS_THE_KERNEL
                  " AND m.key = :key LIMIT 1",
                  values, has_failed, error);
}

// Takes `rows`.
static bool refuse_first(json_t *rows, Error *error) {
  const json_t *row = json_array_get(rows, 0);
  bool ok = rows && (!row || fail(error, ERROR_INPUT,
                                  "%s %s: a sweep found that %s is %s (%s), so nothing is imported; change that entry "
                                  "or, if the kernel is mended, sweep or forget that size",
                                  json_text_at(row, "name"), pairs_text(json_object_get(row, "sizes")).text,
                                  pairs_text(json_object_get(row, "params")).text, json_text_at(row, "status"),
                                  json_text_at(row, "message")));
  json_decref(rows);
  return ok;
}

#define CULPRIT \
  "SELECT (SELECT name FROM kernels WHERE id = t.kernel_id) AS name, t.sizes, m.params, m.status, m.message "

bool failures_refuse_winners(Store *store, const json_t *asked, Error *error) {
  json_t *values = json_pack("{sO}", "asked", asked);
  return refuse_first(sql_rows(store,
                               CULPRIT WINNERS_ON_OTHER_DATA
                               "AND t.id IN (SELECT CAST(key AS INTEGER) FROM json_each(:asked)) "
                               "UNION ALL " CULPRIT BY_KEY "WHERE t.current AND m.tuning_id = t.id AND " MISBEHAVED
                               " UNION ALL " CULPRIT WINNERS
                               "CROSS JOIN measurements m ON m.tuning_id = t.id WHERE t.current AND " IS_EDIT
                               " AND " FAILS_AN_EDIT " AND " HAS_PARAMS("p.result, '$.params'") " LIMIT 1",
                               values, error),
                      error);
}

bool failures_refuse_edit(Store *store, int64_t kernel_id, const Tuning *tuning, const Pick *pick, Error *error) {
  json_t *values =
      json_pack("{sI so so so}", "kernel_id", (json_int_t)kernel_id, "sizes", values_to_json(tuning->sizes), "params",
                values_to_json(pick->result.params), "setup", json_text(tuning->setup));
  return refuse_first(
      sql_rows(store,
               CULPRIT "FROM tunings t CROSS JOIN measurements m ON m.tuning_id = t.id "
                       "WHERE t.kernel_id = :kernel_id AND t.sizes = :sizes "
                       "AND (t.current OR t.setup = :setup OR t.given_code = (SELECT code FROM kernels WHERE id = "
                       ":kernel_id)) AND " FAILS_AN_EDIT " AND " HAS_PARAMS(":params") " LIMIT 1",
               values, error),
      error);
}
