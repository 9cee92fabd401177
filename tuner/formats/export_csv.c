// The CSV export: a row for each current configuration and tuned size.
#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "formats/formats.h"
#include "spec/describe.h"

// A column whose stored name ends in _ns is written in milliseconds.
static const char *const before[][2] = {
    {"kernel", "name"}, {"backend", "backend"}, {"device", "device"}, {"sm_count", "sm_count"}};
static const char *const after[][2] = {
    {"status", "status"},
    {"time_ms", "median_ns"},
    {"occupancy", "occupancy"},
    {"spread_ms", "spread_ns"},
    {"time_low_ms", "low_ns"},
    {"time_high_ms", "high_ns"},
    {"sample_count", "samples"},
    {"queued_ms", "queued_ns"},
    {"limited_by", "limited_by"},
    {"achieved_occupancy", "achieved_occupancy"},
    {"sm_imbalance", "sm_imbalance"},
    {"profiled_ms", "profiled_ns"},
    {"grid_waves", "waves"},
    {"registers", "registers"},
    {"spill_bytes", "spill_bytes"},
    {"static_shared_bytes", "static_shared_bytes"},
    {"dynamic_shared_bytes", "dynamic_shared_bytes"},
    {"launch_grid", "grid"},
    {"launch_block", "block"},
    {"launches", "launches"},
    {"finalist", "finalist"},
    {"any_size", "any_size"},
    {"timer", "timer"},
    {"conditions", "conditions"},
    {"message", "message"},
    {"sizes_text", "sizes_text"},
};
enum { PROMISED_COLUMNS = 3 };  // the first of `after`, which keep their names whatever a spec calls its own

typedef struct {
  FILE *out;
  json_t *names;  // of all sizes and parameters, as keys
  json_t *kernel;
  json_t *sizes;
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

static void put_value(FILE *out, const json_t *value, bool is_ns) {
  if (json_is_string(value)) put_text(out, json_string_value(value));
  if (json_is_integer(value)) fprintf(out, "%" PRId64, (int64_t)json_integer_value(value));
  if (json_is_real(value)) fprintf(out, "%.7g", json_real_value(value) / (is_ns ? 1e6 : 1));
  for (size_t k = 0; k < json_array_size(value); k++)
    fprintf(out, "%s%" PRId64, k ? "x" : "", (int64_t)json_integer_value(json_array_get(value, k)));
}

static void put_row(void *context, json_t *row) {
  const Writer *writer = context;
  const char *name = NULL;
  json_t *unused = NULL;
  json_object_set_new(row, "sizes_text", json_text(pairs_text(writer->sizes).text));
  for (int k = 0; k < COUNT_OF(before); k++) {
    fputs(k ? "," : "", writer->out);
    put_value(writer->out, json_object_get(writer->kernel, before[k][1]), false);
  }
  json_object_foreach (writer->names, name, unused) {
    fputc(',', writer->out);
    put_value(writer->out,
              json_object_get(json_has(writer->sizes, name) ? writer->sizes : json_object_get(row, "params"), name),
              false);
  }
  for (int k = 0; k < COUNT_OF(after); k++) {
    fputc(',', writer->out);
    put_value(writer->out, json_object_get(row, after[k][1]), has_suffix(after[k][1], "_ns"));
  }
  fputc('\n', writer->out);
}

// A dot is in no name of a spec's, so no two columns are named alike.
static void put_header(const Writer *writer) {
  const char *name = NULL;
  json_t *unused = NULL;
  for (int k = 0; k < COUNT_OF(before); k++)
    fprintf(writer->out, "%s%s%s", k ? "," : "", json_has(writer->names, before[k][0]) ? "tuner." : "", before[k][0]);
  json_object_foreach (writer->names, name, unused) {
    bool is_taken = false;
    for (int k = 0; k < PROMISED_COLUMNS; k++) is_taken |= strcmp(name, after[k][0]) == 0;
    fprintf(writer->out, ",%s%s", is_taken ? "spec." : "", name);
  }
  for (int k = 0; k < COUNT_OF(after); k++)
    fprintf(writer->out, ",%s%s", k >= PROMISED_COLUMNS && json_has(writer->names, after[k][0]) ? "tuner." : "",
            after[k][0]);
  fputc('\n', writer->out);
}

static void collect_names(const json_t *catalog, const char *list, json_t *names) {
  size_t k = 0;
  size_t n = 0;
  const json_t *kernel = NULL;
  const json_t *name = NULL;
  json_array_foreach (catalog, k, kernel)
    json_array_foreach (json_object_get(json_object_get(kernel, "recipe"), list), n, name)
      json_object_set_new(names, json_string_value(name), json_true());
}

bool export_csv(Store *store, const json_t *catalog, FILE *out, Error *error) {
  Writer writer = {.out = out, .names = json_object()};
  bool ok = true;
  size_t k = 0;
  size_t t = 0;
  const json_t *tuning = NULL;
  collect_names(catalog, "sizes", writer.names);
  collect_names(catalog, "params", writer.names);
  put_header(&writer);
  json_array_foreach (catalog, k, writer.kernel) {
    json_array_foreach (json_object_get(writer.kernel, "tunings"), t, tuning) {
      writer.sizes = json_object_get(tuning, "sizes");
      ok = ok && store_ranking(store, json_int_at(tuning, "id"), -1, put_row, &writer, error);
    }
  }
  json_decref(writer.names);
  return ok;
}
