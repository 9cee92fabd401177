// Reading measurements.
#include <math.h>

#include "store/sql.h"

static bool each_of_tuning(Store *store, const char *sql, int64_t tuning_id, int limit, RowVisit *visit, void *context,
                           Error *error) {
  json_t *values = json_pack("{sI si}", "id", (json_int_t)tuning_id, "limit", limit);
  bool ok = sql_each(store, sql, values, visit, context, error);
  json_decref(values);
  return ok;
}

bool store_measurements(Store *store, int64_t tuning_id, RowVisit *visit, void *context, Error *error) {
  return each_of_tuning(store, "SELECT * FROM measurements WHERE tuning_id = :id", tuning_id, -1, visit, context,
                        error);
}

bool store_ranking(Store *store, int64_t tuning_id, int limit, RowVisit *visit, void *context, Error *error) {
  return each_of_tuning(store,
                        "SELECT * FROM measurements WHERE tuning_id = :id AND listed "
                        "ORDER BY median_ns IS NULL, median_ns, params LIMIT :limit",
                        tuning_id, limit, visit, context, error);
}

static void keep_median(void *median_ns, json_t *row) { *(double *)median_ns = json_figure_at(row, "median_ns"); }

bool store_time_of(Store *store, int64_t tuning_id, json_t *params, double *median_ns, Error *error) {
  json_t *values = json_pack("{sI sO}", "id", (json_int_t)tuning_id, "params", params);
  *median_ns = NAN;
  bool ok = sql_each(store,
                     "SELECT median_ns FROM measurements WHERE tuning_id = :id AND listed AND params = :params LIMIT 1",
                     values, keep_median, median_ns, error);
  json_decref(values);
  return ok;
}

json_t *store_statuses(Store *store, int64_t tuning_id, Error *error) {
  return sql_rows(store,
                  "SELECT status, count(*) AS count, min(id), message, params FROM measurements "
                  "WHERE tuning_id = :id AND listed GROUP BY status ORDER BY count DESC, status",
                  json_pack("{sI}", "id", (json_int_t)tuning_id), error);
}
