#include "store/foreign.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "store/admit.h"
#include "store/sql.h"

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
  Arena *arena;
  Kernel *kernels;        // their tunings are on the heap until all are read
  Blueprint *blueprints;  // one for each
  int kernel_count, blueprint_count;
  json_t *devices;                        // by id
  json_t *kernel_places, *tuning_places;  // by id: an index into `kernels`; that, and one into its tunings
  json_t *seen;                           // what must be unique
  Pick last;                              // has the measurement that was just read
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
  const json_t *device = referent(reader->devices, row, "device_id", flaw);
  if (!device) return false;
  json_object_set(row, "device", json_object_get(device, "name"));
  json_object_update_missing(row, (json_t *)device);
  json_object_set_new(reader->kernel_places, id_text(row, "id").text, json_integer(reader->kernel_count));
  Kernel *kernel = &PUSH(reader->kernels, reader->kernel_count);
  if (!admit_kernel(row, reader->arena, kernel, &PUSH(reader->blueprints, reader->blueprint_count), flaw)) return false;
  kernel->code = keep_text(reader->arena, "%s", json_text_at(row, "code"));
  return admit_kernel_once(reader->seen, kernel) || flawed(flaw, row, NULL, "it repeats an earlier row");
}

// Such a row may become current, and its recipe with it.
static bool admit_displaced(const Reader *reader, const Kernel *kernel, const json_t *row, Tuning *tuning, Flaw *flaw) {
  json_t *written = record_to_json(kernel_fields, IN_ROW, kernel);
  Kernel rival;
  Blueprint blueprint;
  Sizes sizes;
  json_object_set(written, "recipe", json_object_get(row, "displaced"));
  bool ok =
      admit_kernel(written, reader->arena, &rival, &blueprint, flaw) && admit_sizes(&blueprint, row, &sizes, flaw);
  tuning->displaced = rival.recipe.document;
  blueprint_free(&blueprint);
  json_decref(written);
  return ok;
}

// Columns that older versions lack are optional.
static bool read_tuning(Reader *reader, json_t *row, Flaw *flaw) {
  Fields fields = fields_in(tuning_fields, IN_ROW, (const Field[]){REQUIRED("id", COUNT), {0}});
  const json_t *found = referent(reader->kernel_places, row, "kernel_id", flaw);
  if (!found || !fields_check(row, "a tuning", fields.of, flaw)) return false;
  if (json_object_size(reader->tuning_places) == FOREIGN_MAX_TUNINGS)
    return flawed(flaw, row, NULL, "there are over the limit of %d tunings", FOREIGN_MAX_TUNINGS);
  json_int_t place = json_integer_value(found);
  Kernel *kernel = &reader->kernels[place];
  json_object_set_new(reader->tuning_places, id_text(row, "id").text, json_pack("[Ii]", place, kernel->tunings.count));
  Tuning *tuning = &PUSH(kernel->tunings.of, kernel->tunings.count);
  Sizes unused;
  *tuning = tuning_blank();
  record_from_json(tuning_fields, IN_ROW | IN_SELECTION, row, reader->arena, tuning);
  tuning->imported = true;
  return is_first(reader, json_pack("[I]", (json_int_t)tuning->id), row, flaw) &&
         is_first(reader, json_pack("[Ios]", place, values_to_json(tuning->sizes), tuning->setup), row, flaw) &&
         (!tuning->current || admit_sizes(&reader->blueprints[place], row, &unused, flaw)) &&
         (!tuning->pin || fields_check_only(json_object_get(row, "pin"), "a pin", pin_fields, flaw)) &&
         (!tuning->displaced[0] || admit_displaced(reader, kernel, row, tuning, flaw));
}

// A pick's result may have been imported, or made by hand.
static bool admit_result(const json_t *written, RecordForm form, Arena *arena, Pick *pick, Flaw *flaw) {
  Fields fields = fields_in(pick_fields, form, NULL);
  if (!fields_check(written, "a measurement", fields.of, flaw)) return false;
  record_from_json(pick_fields, form, written, arena, pick);
  return (pick_is_ok(pick) && !pick->edited) == !isnan(pick->result.median_ns) ||
         flawed(flaw, written, NULL, "a measurement has a 'median_ns' if it is ok, and only then");
}

static bool read_pick(Reader *reader, json_t *row, Flaw *flaw) {
  static const Field fields[] = {
      ONE_OF("role", pick_roles, true), REQUIRED("result", DOCUMENT), REQUIRED("steps", RECORDS), {0}};
  const json_t *found = referent(reader->tuning_places, row, "tuning_id", flaw);
  const json_t *result = json_object_get(row, "result");
  Pick *pick = KEEP(reader->arena, Pick, 1);
  Config unused;
  *pick = pick_blank();
  if (!found || !fields_check(row, "a pick", fields, flaw) ||
      !admit_result(result, IN_PICK, reader->arena, pick, flaw) || !admit_steps(row, flaw))
    return false;
  json_t *steps = json_pack("{sO}", "steps", json_object_get(row, "steps"));
  record_from_json(pick_fields, IN_EXPORT, steps, reader->arena, pick);
  json_decref(steps);
  json_int_t place = json_integer_value(json_array_get(found, 0));
  Tuning *tuning = &reader->kernels[place].tunings.of[json_integer_value(json_array_get(found, 1))];
  tuning->picks[index_of_name(json_text_at(row, "role"), pick_roles, PICK_COUNT)] = pick;
  return !tuning->current || admit_params(&reader->blueprints[place], result, "params", &unused, flaw);
}

static bool read_measurement(Reader *reader, json_t *row, Flaw *flaw) {
  arena_free(reader->arena);
  reader->last = pick_blank();
  return fields_check(row, "a measurement", (const Field[]){REQUIRED("tuning_id", COUNT), {0}}, flaw) &&
         admit_result(row, IN_ROW, reader->arena, &reader->last, flaw);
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
  if (scan->ok && scan->reader->visit)
    scan->ok = scan->reader->visit(scan->reader->context, json_int_at(row, "tuning_id"), &scan->reader->last.result,
                                   scan->error);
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

bool foreign_kernels(Store *foreign, Arena *arena, Kernels *kernels, Error *error) {
  Reader reader = {.arena = arena,
                   .devices = json_object(),
                   .kernel_places = json_object(),
                   .tuning_places = json_object(),
                   .seen = json_object()};
  bool ok = scan_table(foreign, "devices", read_device, &reader, error) &&
            scan_table(foreign, "kernels", read_kernel, &reader, error) &&
            scan_table(foreign, "tunings", read_tuning, &reader, error) &&
            scan_table(foreign, "picks", read_pick, &reader, error);
  *kernels = (Kernels){keep_pushed(arena, reader.kernels, reader.kernel_count, sizeof(Kernel)), reader.kernel_count};
  EACH (Kernel, kernel, *kernels)
    kernel->tunings.of = keep_pushed(arena, kernel->tunings.of, kernel->tunings.count, sizeof(Tuning));
  for (int k = 0; k < reader.blueprint_count; k++) blueprint_free(&reader.blueprints[k]);
  free(reader.blueprints);
  json_decref(reader.devices);
  json_decref(reader.kernel_places);
  json_decref(reader.tuning_places);
  json_decref(reader.seen);
  return ok;
}

bool foreign_measurements(Store *foreign, ForeignVisit *visit, void *context, Error *error) {
  Arena arena = {0};
  bool ok = scan_table(foreign, "measurements", read_measurement,
                       &(Reader){.arena = &arena, .visit = visit, .context = context}, error);
  arena_free(&arena);
  return ok;
}
