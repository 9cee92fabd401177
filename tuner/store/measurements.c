// Reading measurements.
#include <math.h>

#include "store/failures.h"
#include "store/sql.h"

typedef struct {
  MeasurementVisit *visit;
  void *context;
} Visitor;

static void visit_row(void *context, json_t *row) {
  const Visitor *visitor = context;
  Arena arena = {0};
  Measurement measurement = measurement_blank();
  record_from_json(pick_fields, IN_ROW | IN_SELECTION, row, &arena, &measurement);
  visitor->visit(visitor->context, &measurement);
  arena_free(&arena);
}

// Takes `values`.
static bool each(Store *store, const char *sql, json_t *values, MeasurementVisit *visit, void *context, Error *error) {
  bool ok = sql_each(store, sql, values, visit_row, &(Visitor){visit, context}, error);
  json_decref(values);
  return ok;
}

bool store_each_measurement(Store *store, int64_t tuning_id, MeasurementVisit *visit, void *context, Error *error) {
  return each(store, "SELECT * FROM measurements WHERE tuning_id = :id", json_pack("{sI}", "id", (json_int_t)tuning_id),
              visit, context, error);
}

bool store_each_ranked(Store *store, int64_t tuning_id, int limit, MeasurementVisit *visit, void *context,
                       Error *error) {
  return each(store,
              "SELECT * FROM measurements WHERE tuning_id = :id AND listed "
              "ORDER BY median_ns IS NULL, median_ns, params LIMIT :limit",
              json_pack("{sI si}", "id", (json_int_t)tuning_id, "limit", limit), visit, context, error);
}

bool store_each_failed_on_other_data(Store *store, const Kernel *kernel, const Tuning *tuning, MeasurementVisit *visit,
                                     void *context, Error *error) {
  json_t *values = sql_identity(kernel, &tuning->sizes);
  json_object_update_new(
      values, json_pack("{ss ss ss}", "code", kernel->code, "setup", tuning->setup, "oracle", tuning->oracle));
  return each(store,
              "SELECT m.* FROM (SELECT :setup AS setup, :oracle AS oracle) t, " KERNELS_ON_DEVICES
              " JOIN tunings there ON there.kernel_id = k.id CROSS JOIN measurements m ON m.tuning_id = there.id "
              "WHERE " IS_THE_KERNEL " AND there.sizes = :sizes AND " IS_EVIDENCE " AND " IS_ON_OTHER_DATA(":code"),
              values, visit, context, error);
}

bool store_each_passed_elsewhere(Store *store, const Kernel *kernel, Values sizes, MeasurementVisit *visit,
                                 void *context, Error *error) {
  return each(
      store,
      "SELECT m.params FROM " KERNELS_ON_DEVICES
      " JOIN tunings t ON t.kernel_id = k.id CROSS JOIN measurements m ON m.tuning_id = t.id WHERE " IS_THE_KERNEL
      " AND t.current AND t.sizes != :sizes AND m.listed GROUP BY m.params "
      "HAVING max(m.status = 'ok' AND m.check_version IS NOT NULL AND m.blind IS NOT 1) "
      "AND NOT max(" MISBEHAVED " OR m.any_size IS 0)",
      sql_identity(kernel, &sizes), visit, context, error);
}

static void keep_median(void *median_ns, const Measurement *measurement) {
  *(double *)median_ns = measurement->median_ns;
}

bool store_median_of(Store *store, int64_t tuning_id, Values params, double *median_ns, Error *error) {
  *median_ns = NAN;
  return each(store, "SELECT median_ns FROM measurements WHERE tuning_id = :id AND listed AND params = :params LIMIT 1",
              json_pack("{sI so}", "id", (json_int_t)tuning_id, "params", values_to_json(params)), keep_median,
              median_ns, error);
}

bool store_count_statuses(Store *store, int64_t tuning_id, Arena *arena, StatusCounts *counts, Error *error) {
  json_t *rows = sql_rows(store,
                          "SELECT status, count(*) AS count, min(id), message, params FROM measurements "
                          "WHERE tuning_id = :id AND listed GROUP BY status",
                          json_pack("{sI}", "id", (json_int_t)tuning_id), error);
  size_t k = 0;
  const json_t *row = NULL;
  *counts = (StatusCounts){0};
  json_array_foreach (rows, k, row) {
    Measurement first = measurement_blank();
    record_from_json(pick_fields, IN_ROW, row, arena, &first);
    counts->of[first.status] = (StatusCount){json_int_at(row, "count"), first.params, first.message};
  }
  json_decref(rows);
  return rows != NULL;
}
