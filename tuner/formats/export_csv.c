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
  Texts names;           // of all sizes and parameters
  const Field **fields;  // in the order of their places. NULL stands for `sizes_text`
  int field_count;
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

// Times are written in milliseconds.
static void put_field(FILE *out, const Field *field, const Measurement *measurement) {
  json_t *value = field_to_json(field, IN_ROW, measurement);
  if (json_is_string(value)) put_text(out, json_string_value(value));
  if (json_is_boolean(value)) fputc(json_is_true(value) ? '1' : '0', out);
  if (json_is_integer(value)) fprintf(out, "%" PRId64, (int64_t)json_integer_value(value));
  if (json_is_real(value)) fprintf(out, "%.7g", json_real_value(value) / (field_is_time(field) ? 1e6 : 1));
  for (size_t k = 0; k < json_array_size(value); k++)
    fprintf(out, "%s%" PRId64, k ? "x" : "", (int64_t)json_integer_value(json_array_get(value, k)));
  json_decref(value);
}

static void put_row(void *context, const Measurement *measurement) {
  const Writer *writer = context;
  FILE *out = writer->out;
  put_text(out, writer->kernel->name);
  fprintf(out, ",%s,", backend_names[writer->kernel->backend]);
  put_text(out, writer->kernel->device);
  fprintf(out, ",%" PRId64, writer->kernel->sm_count);
  EACH (const char *, name, writer->names) {
    const Value *value = values_find(writer->sizes, *name);
    if (!value) value = values_find(measurement->params, *name);
    fputc(',', out);
    if (value && value->label) put_text(out, value->label);
    if (value && !value->label) fprintf(out, "%" PRId64, value->number);
  }
  for (int k = 0; k < writer->field_count; k++) {
    fputc(',', out);
    if (writer->fields[k])
      put_field(out, writer->fields[k], measurement);
    else
      put_text(out, writer->sizes_text.text);
  }
  fputc('\n', out);
}

// A dot is in no name of a spec's, so no two columns are named alike.
static void put_header(const Writer *writer) {
  for (int k = 0; k < COUNT_OF(kernel_columns); k++)
    fprintf(writer->out, "%s%s%s", k ? "," : "", texts_have(writer->names, kernel_columns[k]) ? "tuner." : "",
            kernel_columns[k]);
  EACH (const char *, name, writer->names) {
    bool is_taken = false;
    for (int k = 0; k < PROMISED_COLUMNS; k++) is_taken |= strcmp(*name, writer->fields[k]->csv) == 0;
    fprintf(writer->out, ",%s%s", is_taken ? "spec." : "", *name);
  }
  for (int k = 0; k < writer->field_count; k++) {
    const char *column = writer->fields[k] ? writer->fields[k]->csv : "sizes_text";
    fprintf(writer->out, ",%s%s", k >= PROMISED_COLUMNS && texts_have(writer->names, column) ? "tuner." : "", column);
  }
  fputc('\n', writer->out);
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

bool csv_export(Store *store, Kernels kernels, FILE *out, Error *error) {
  Writer writer = {.out = out};
  bool ok = true;
  EACH (const Kernel, kernel, kernels) add_names(&writer, kernel->recipe.sizes);
  EACH (const Kernel, kernel, kernels) add_names(&writer, kernel->recipe.params);
  place_fields(&writer);
  put_header(&writer);
  EACH (const Kernel, kernel, kernels)
    EACH (const Tuning, tuning, kernel->tunings) {
      writer.kernel = kernel;
      writer.sizes = tuning->sizes;
      writer.sizes_text = values_text(tuning->sizes);
      ok = ok && store_each_ranked(store, tuning->id, -1, put_row, &writer, error);
    }
  free(writer.names.of);
  free(writer.fields);
  return ok;
}
