#include "store/withdraw.h"

#include "store/sql.h"

bool store_withdraw(Store *store, Arena *arena, Tuning *tuning, PickRole role, PickRole successor, Error *error) {
  tuning->picks[role] = tuning->picks[successor];
  tuning->settled.is_overruled = true;
  tuning_pin(arena, tuning);
  json_t *values = record_to_json(tuning_fields, IN_ROW, tuning);
  json_object_set_new(values, "id", json_integer(tuning->id));
  bool ok =
      sql_exec(store, "BEGIN IMMEDIATE", error) &&
      sql_finish(store,
                 sql_replace_picks(store, tuning, tuning->id, error) &&
                     sql_run_served(store, "UPDATE tunings SET pin = :pin, settled = :settled, ties = 0 WHERE id = :id",
                                    values, error),
                 error);
  json_decref(values);
  return ok;
}
