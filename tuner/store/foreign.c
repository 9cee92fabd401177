#include "store/foreign.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "spec/describe.h"
#include "store/admit.h"
#include "store/catalog.h"
#include "store/sql.h"

// Columns that older versions lack are optional.
static const Field json_era_tuning_fields[] = {REQUIRED("id", COUNT),
                                               REQUIRED("sizes", VALUES),
                                               REQUIRED("setup", NAME),
                                               REQUIRED("oracle", NAME),
                                               REQUIRED("current", FLAG),
                                               REQUIRED("compiler", TEXT),
                                               REQUIRED("driver", TEXT),
                                               OPTIONAL("settled", NAME),
                                               OPTIONAL("default_is_right", FLAG),
                                               OPTIONAL("ties", COUNT),
                                               OPTIONAL("conditions", NAME),
                                               REQUIRED("search_ns", COUNT),
                                               OPTIONAL("budget_ns", COUNT),
                                               OPTIONAL("tried", COUNT),
                                               OPTIONAL("configurations", AMOUNT),
                                               OPTIONAL("bytes", AMOUNT),
                                               OPTIONAL("flops", AMOUNT),
                                               OPTIONAL("tuned_at", TIME),
                                               OPTIONAL("pin", DOCUMENT),
                                               OPTIONAL("displaced", DOCUMENT),
                                               ONE_OF("checked_against", stored_oracles, true),
                                               {0}};
static const Field json_era_pin_fields[] = {REQUIRED("best", VALUES), OPTIONAL("plain", VALUES), {0}};
static const Field json_era_pick_fields[] = {
    ONE_OF("role", pick_roles, true), REQUIRED("result", DOCUMENT), REQUIRED("steps", RECORDS), {0}};

// Of a row of measurements and of a pick's result, which may have been imported or made by hand.
static const Field result_fields[] = {REQUIRED("key", NAME),
                                      REQUIRED("params", VALUES),
                                      OPTIONAL("listed", FLAG),
                                      ONE_OF("status", status_names, true),
                                      OPTIONAL("message", TEXT),
                                      OPTIONAL("limit_ns", COUNT),
                                      OPTIONAL("median_ns", AMOUNT),
                                      OPTIONAL("spread_ns", NUMBER),
                                      OPTIONAL("low_ns", NUMBER),
                                      OPTIONAL("high_ns", NUMBER),
                                      OPTIONAL("samples", COUNT),
                                      OPTIONAL("queued_ns", NUMBER),
                                      OPTIONAL("timer", NAME),
                                      OPTIONAL("conditions", NAME),
                                      OPTIONAL("finalist", FLAG),
                                      OPTIONAL("any_size", FLAG),
                                      OPTIONAL("any_size_message", TEXT),
                                      OPTIONAL("launches", COUNT),
                                      OPTIONAL("grid", SIDES),
                                      OPTIONAL("block", SIDES),
                                      OPTIONAL("dynamic_shared_bytes", COUNT),
                                      OPTIONAL("static_shared_bytes", COUNT),
                                      OPTIONAL("registers", COUNT),
                                      OPTIONAL("spill_bytes", COUNT),
                                      OPTIONAL("occupancy", NUMBER),
                                      OPTIONAL("limited_by", NAME),
                                      OPTIONAL("waves", NUMBER),
                                      OPTIONAL("achieved_occupancy", NUMBER),
                                      OPTIONAL("sm_imbalance", NUMBER),
                                      OPTIONAL("profiled_ns", NUMBER),
                                      OPTIONAL("measured_at", TIME),
                                      OPTIONAL("check_version", COUNT),
                                      OPTIONAL("blind", FLAG),
                                      OPTIONAL("check_message", TEXT),
                                      OPTIONAL("reach", RANGES),
                                      OPTIONAL("edited", FLAG),
                                      {0}};
static const Field measurement_fields[] = {REQUIRED("tuning_id", COUNT),  REQUIRED("listed", FLAG),
                                           REQUIRED("samples", COUNT),    REQUIRED("finalist", FLAG),
                                           REQUIRED("measured_at", TIME), {0}};

bool is_database_file(const char *path) {
  static const char magic[] = "SQLite format 3";
  Mapping file;
  Error unused;
  if (!file_map(path, &file, &unused)) return false;
  bool matches = file.size >= sizeof magic && memcmp(file.data, magic, sizeof magic) == 0;
  file_unmap(&file);
  return matches;
}

typedef struct {
  json_t *devices, *kernels, *tunings;  // by id
  json_t *seen;                         // what must be unique
  Blueprint *blueprints;                // by a kernel's `position`
  int blueprint_count;
  ForeignVisit *visit;
  void *context;
} Reader;

typedef bool RowReader(Reader *reader, json_t *row, Flaw *flaw);

static json_t *referent(const json_t *rows, const json_t *row, const char *column, Flaw *flaw) {
  json_t *found = json_object_get(rows, id_text(row, column).text);
  if (!found) flaw_set(flaw, row, column, "its '%s' leads nowhere", column);
  return found;
}

// The file's own constraints are not to be trusted. Takes `identity`.
static bool is_first(Reader *reader, json_t *identity, const json_t *row, Flaw *flaw) {
  return admit_once(reader->seen, identity) || flawed(flaw, row, NULL, "it repeats an earlier row");
}

static bool read_device(Reader *reader, json_t *row, Flaw *flaw) {
  if (json_int_at(row, "sm_count") != json_int_at(json_object_get(row, "facts"), "sm_count"))
    return flawed(flaw, row, NULL, "its 'sm_count' is not that of its 'facts'");
  json_object_set(reader->devices, id_text(row, "id").text, row);
  return true;
}

static bool read_kernel(Reader *reader, json_t *row, Flaw *flaw) {
  static const char *const of_device[] = {"backend", "sm_count", "peak_bytes_per_s", "peak_flops", "facts"};
  const json_t *device = referent(reader->devices, row, "device_id", flaw);
  if (!device) return false;
  json_t *kernel =
      json_pack("{sO? sO? sO? si s[]}", "name", json_object_get(row, "name"), "device", json_object_get(device, "name"),
                "recipe", json_object_get(row, "recipe"), "position", reader->blueprint_count, "tunings");
  for (int k = 0; k < COUNT_OF(of_device); k++)
    json_object_set(kernel, of_device[k], json_object_get(device, of_device[k]));
  json_object_set_new(reader->kernels, id_text(row, "id").text, kernel);
  Blueprint *blueprint = &PUSH(reader->blueprints, reader->blueprint_count);
  if (!admit_kernel(kernel, blueprint, flaw)) return false;
  json_object_set(kernel, "recipe", blueprint->described);
  json_object_set_new(kernel, "facts", describe_facts(&blueprint->facts));
  return is_first(reader,
                  json_pack("[sssI]", json_text_at(kernel, "name"), json_text_at(kernel, "backend"),
                            json_text_at(kernel, "device"), (json_int_t)json_int_at(kernel, "sm_count")),
                  row, flaw);
}

// Such a row may become current, and its recipe with it.
static bool admit_displaced(const json_t *kernel, json_t *tuning, Flaw *flaw) {
  json_t *rival = json_copy((json_t *)kernel);
  Blueprint blueprint;
  Sizes sizes;
  json_object_set(rival, "recipe", json_object_get(tuning, "displaced"));
  bool ok = admit_kernel(rival, &blueprint, flaw) && admit_sizes(&blueprint, tuning, &sizes, flaw);
  if (ok) json_object_set(tuning, "displaced", blueprint.described);
  blueprint_free(&blueprint);
  json_decref(rival);
  return ok;
}

static bool read_tuning(Reader *reader, json_t *row, Flaw *flaw) {
  const json_t *kernel = referent(reader->kernels, row, "kernel_id", flaw);
  if (!kernel || !fields_check(row, "a tuning", json_era_tuning_fields, flaw)) return false;
  if (json_object_size(reader->tunings) == FOREIGN_MAX_TUNINGS)
    return flawed(flaw, row, NULL, "there are over the limit of %d tunings", FOREIGN_MAX_TUNINGS);
  json_t *tuning = fields_copy(row, json_era_tuning_fields);
  json_t *sizes = json_object_get(tuning, "sizes");
  json_int_t position = json_int_at(kernel, "position");
  bool current = json_int_at(tuning, "current");
  Sizes unused;
  json_object_update_new(tuning, json_pack("{s{} si sI}", "picks", "imported", 1, "position", position));
  json_array_append_new(json_object_get(kernel, "tunings"), tuning);
  json_object_set(reader->tunings, id_text(row, "id").text, tuning);
  return is_first(reader, json_pack("[I]", (json_int_t)json_int_at(row, "id")), row, flaw) &&
         is_first(reader, json_pack("[IOs]", position, sizes, json_text_at(tuning, "setup")), row, flaw) &&
         (!current || admit_sizes(&reader->blueprints[position], tuning, &unused, flaw)) &&
         (!json_has(tuning, "pin") ||
          fields_check_only(json_object_get(tuning, "pin"), "a pin", json_era_pin_fields, flaw)) &&
         (!json_has(tuning, "displaced") || admit_displaced(kernel, tuning, flaw));
}

static bool admit_result(const json_t *result, Flaw *flaw) {
  if (!fields_check(result, "a measurement", result_fields, flaw)) return false;
  bool is_timed = strcmp(json_text_at(result, "status"), "ok") == 0 && !json_int_at(result, "edited");
  return is_timed == json_has(result, "median_ns") ||
         flawed(flaw, result, NULL, "a measurement has a 'median_ns' if it is ok, and only then");
}

static bool read_pick(Reader *reader, json_t *row, Flaw *flaw) {
  const json_t *tuning = referent(reader->tunings, row, "tuning_id", flaw);
  const json_t *result = json_object_get(row, "result");
  Config unused;
  if (!tuning || !fields_check(row, "a pick", json_era_pick_fields, flaw) || !admit_result(result, flaw) ||
      !admit_steps(row, flaw) ||
      (json_int_at(tuning, "current") &&
       !admit_params(&reader->blueprints[json_int_at(tuning, "position")], result, "params", &unused, flaw)))
    return false;
  json_t *pick = fields_copy(result, result_fields);
  json_object_set_new(pick, "steps", steps_portable(json_object_get(row, "steps")));
  json_object_set_new(json_object_get(tuning, "picks"), json_text_at(row, "role"), pick);
  return true;
}

static bool read_measurement(Reader *reader, json_t *row, Flaw *flaw) {
  (void)reader;
  json_object_del(row, "edited");
  return fields_check(row, "a measurement", measurement_fields, flaw) && admit_result(row, flaw);
}

typedef struct {
  const Store *foreign;
  const char *table;
  Reader *reader;
  RowReader *read;
  Error *error;
  int64_t count;
  bool ok;
} Scan;

static void scan_row(void *context, json_t *row) {
  Scan *scan = context;
  Flaw flaw;
  if (!scan->ok) return;
  scan->count++;
  scan->ok = scan->read(scan->reader, row, &flaw) || fail(scan->error, ERROR_INPUT, "%s: row %" PRId64 " of %s: %s",
                                                          scan->foreign->path, scan->count, scan->table, flaw.text);
  if (scan->ok && scan->reader->visit) scan->ok = scan->reader->visit(scan->reader->context, row, scan->error);
}

static void note_computed(void *computed, json_t *column) { *(bool *)computed |= json_int_at(column, "hidden") != 0; }

// Views and virtual tables are switched off, which leaves generated columns as the only way to have code run.
static bool scan_table(Store *foreign, const char *table, RowReader *read, Reader *reader, Error *error) {
  Scan scan = {foreign, table, reader, read, error, 0, true};
  bool computed = false;
  int64_t is_table = 0;
  if (!sql_integer(
          foreign,
          keep_text(&foreign->arena, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = '%s'", table), NULL,
          &is_table, error))
    return false;
  if (!is_table) return fail(error, ERROR_INPUT, "%s has no table %s", foreign->path, table);
  if (!sql_each(foreign, keep_text(&foreign->arena, "PRAGMA table_xinfo(%s)", table), NULL, note_computed, &computed,
                error))
    return false;
  if (computed)
    return fail(error, ERROR_INPUT, "%s: the table %s has a generated column, as none of tuner's has", foreign->path,
                table);
  return sql_each(foreign, keep_text(&foreign->arena, "SELECT * FROM %s", table), NULL, scan_row, &scan, error) &&
         scan.ok;
}

json_t *foreign_catalog(Store *foreign, Error *error) {
  Reader reader = {.devices = json_object(), .kernels = json_object(), .tunings = json_object(), .seen = json_object()};
  bool ok = scan_table(foreign, "devices", read_device, &reader, error) &&
            scan_table(foreign, "kernels", read_kernel, &reader, error) &&
            scan_table(foreign, "tunings", read_tuning, &reader, error) &&
            scan_table(foreign, "picks", read_pick, &reader, error);
  json_t *catalog = ok ? json_array() : NULL;
  const char *id = NULL;
  json_t *item = NULL;
  json_object_foreach (reader.tunings, id, item) tuning_set_standing(item);
  json_object_foreach (reader.kernels, id, item) json_array_append(catalog, item);
  for (int k = 0; k < reader.blueprint_count; k++) blueprint_free(&reader.blueprints[k]);
  free(reader.blueprints);
  json_decref(reader.devices);
  json_decref(reader.kernels);
  json_decref(reader.tunings);
  json_decref(reader.seen);
  return catalog;
}

bool foreign_measurements(Store *foreign, ForeignVisit *visit, void *context, Error *error) {
  return scan_table(foreign, "measurements", read_measurement, &(Reader){.visit = visit, .context = context}, error);
}
