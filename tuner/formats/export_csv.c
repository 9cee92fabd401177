// The CSV export: a row for each current configuration and tuned size.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/exports.h"

static const char *const kernel_columns[] = {"kernel", "backend", "device", "sm_count"};

// Of the columns after the sizes and parameters.
enum {
  PROMISED_COLUMNS = 3,   // the first ones, which keep their names whatever a spec calls its own
  SIZES_TEXT_AFTER = 25,  // the place of the field that `sizes_text` follows
};

typedef struct {
  FILE *out;
  json_t *rows;          // which are gathered in place of being written, unless it is NULL
  Texts names;           // of all sizes and parameters
  const Field **fields;  // in the order of their places. NULL stands for `sizes_text`
  int field_count;
  json_t *header;
  const Kernel *kernel;
  Values sizes;
  Pairs sizes_text;
} Writer;

// A spreadsheet takes text that starts like a formula for one, unless an apostrophe comes first.
static void put_text(FILE *out, const char *text) {
  bool like_formula = text[0] && strchr("=+-@\t\r", text[0]);
  bool quoted = strpbrk(text, ",;\"\r\n");
  fputs(quoted ? "\"" : "", out);
  fputs(like_formula ? "'" : "", out);
  for (; *text; text++) fprintf(out, *text == '"' ? "\"%c" : "%c", *text);
  fputs(quoted ? "\"" : "", out);
}

static void put_line(FILE *out, const json_t *cells) {
  size_t k = 0;
  const json_t *cell = NULL;
  json_array_foreach (cells, k, cell) {
    if (k > 0) fputc(',', out);
    if (json_is_string(cell)) put_text(out, json_string_value(cell));
    if (json_is_boolean(cell)) fputc(json_is_true(cell) ? '1' : '0', out);
    if (json_is_integer(cell)) fprintf(out, "%" PRId64, (int64_t)json_integer_value(cell));
    if (json_is_real(cell)) fprintf(out, "%.7g", json_real_value(cell));
  }
  fputc('\n', out);
}

// Times are in milliseconds, and a grid reads as 64x1x1.
static json_t *field_cell(const Field *field, const Measurement *measurement) {
  json_t *value = field_to_json(field, IN_ROW, measurement);
  if (json_is_real(value) && field_is_time(field)) json_real_set(value, json_real_value(value) / 1e6);
  if (!json_is_array(value)) return value ? value : json_null();
  Bytes sides = {0};
  for (size_t k = 0; k < json_array_size(value); k++)
    bytes_printf(&sides, "%s%" PRId64, k ? "x" : "", (int64_t)json_integer_value(json_array_get(value, k)));
  json_decref(value);
  value = json_string(bytes_text(&sides));
  bytes_free(&sides);
  return value;
}

static json_t *row_cells(const Writer *writer, const Measurement *measurement) {
  const Kernel *kernel = writer->kernel;
  json_t *cells = json_pack("[osoI]", json_text(kernel->name), backend_names[kernel->backend],
                            json_text(kernel->device), (json_int_t)kernel->sm_count);
  EACH (const char *, name, writer->names) {
    const Value *value = values_find(writer->sizes, *name);
    if (!value) value = values_find(measurement->params, *name);
    json_array_append_new(cells, !value         ? json_null()
                                 : value->label ? json_text(value->label)
                                                : json_integer(value->number));
  }
  for (int k = 0; k < writer->field_count; k++)
    json_array_append_new(
        cells, writer->fields[k] ? field_cell(writer->fields[k], measurement) : json_text(writer->sizes_text.text));
  return cells;
}

static void add_row(void *context, const Measurement *measurement) {
  const Writer *writer = context;
  json_t *cells = row_cells(writer, measurement);
  json_t *row = writer->rows ? json_object() : NULL;
  for (size_t k = 0; row && k < json_array_size(cells); k++)
    json_object_set(row, json_string_value(json_array_get(writer->header, k)), json_array_get(cells, k));
  if (row)
    json_array_append_new(writer->rows, row);
  else
    put_line(writer->out, cells);
  json_decref(cells);
}

// A dot is in no name of a spec's, so no two columns are named alike.
static json_t *header_cells(const Writer *writer) {
  json_t *cells = json_array();
  for (int k = 0; k < COUNT_OF(kernel_columns); k++)
    json_array_append_new(
        cells, json_sprintf("%s%s", texts_have(writer->names, kernel_columns[k]) ? "tuner." : "", kernel_columns[k]));
  EACH (const char *, name, writer->names) {
    bool is_taken = false;
    for (int k = 0; k < PROMISED_COLUMNS; k++) is_taken |= strcmp(*name, writer->fields[k]->csv) == 0;
    json_array_append_new(cells, json_sprintf("%s%s", is_taken ? "spec." : "", *name));
  }
  for (int k = 0; k < writer->field_count; k++) {
    const char *column = writer->fields[k] ? writer->fields[k]->csv : "sizes_text";
    json_array_append_new(
        cells,
        json_sprintf("%s%s", k >= PROMISED_COLUMNS && texts_have(writer->names, column) ? "tuner." : "", column));
  }
  return cells;
}

static void add_names(Writer *writer, Texts names) {
  EACH (const char *, name, names)
    if (!texts_have(writer->names, *name)) PUSH(writer->names.of, writer->names.count) = *name;
}

static void place_fields(Writer *writer) {
  int last = SIZES_TEXT_AFTER;
  for (int place = 1; place <= last; place++) {
    for (const Field *field = pick_fields; field->name; field++) {
      last = MAX(last, field->csv_place);
      if (field->csv && field->csv_place == place) PUSH(writer->fields, writer->field_count) = field;
    }
    if (place == SIZES_TEXT_AFTER) PUSH(writer->fields, writer->field_count) = NULL;
  }
}

static void choose_columns(Writer *writer, Kernels kernels) {
  EACH (const Kernel, kernel, kernels) add_names(writer, kernel->recipe.sizes);
  EACH (const Kernel, kernel, kernels) add_names(writer, kernel->recipe.params);
  place_fields(writer);
  writer->header = header_cells(writer);
}

static bool add_rows(Writer *writer, Store *store, const Kernel *kernel, const Tuning *tuning, Error *error) {
  writer->kernel = kernel;
  writer->sizes = tuning->sizes;
  writer->sizes_text = values_text(tuning->sizes);
  return store_each_ranked(store, tuning->id, -1, add_row, writer, error);
}

static void writer_free(Writer *writer) {
  free(writer->names.of);
  free(writer->fields);
  json_decref(writer->header);
}

bool csv_export(Store *store, Kernels kernels, FILE *out, Error *error) {
  Writer writer = {.out = out};
  bool ok = true;
  choose_columns(&writer, kernels);
  put_line(out, writer.header);
  EACH (const Kernel, kernel, kernels)
    EACH (const Tuning, tuning, kernel->tunings) ok = ok && add_rows(&writer, store, kernel, tuning, error);
  writer_free(&writer);
  return ok;
}

json_t *csv_rows_as_json(Store *store, const Kernel *kernel, const Tuning *tuning, Error *error) {
  Writer writer = {.rows = json_array()};
  choose_columns(&writer, (Kernels){(Kernel *)kernel, 1});
  bool ok = add_rows(&writer, store, kernel, tuning, error);
  writer_free(&writer);
  if (!ok) json_decref(writer.rows);
  return ok ? writer.rows : NULL;
}
