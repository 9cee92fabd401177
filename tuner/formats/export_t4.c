// The T4 results format of the auto-tuning community, version 1.0.0: a result for each current configuration and size.
#include <string.h>

#include "formats/formats.h"

typedef struct {
  FILE *out;
  const json_t *kernel, *tuning;
  int64_t count;
} Writer;

static const char *invalidity_of(const char *status) {
  static const char *const words[][2] = {
      {"ok", "correct"},           {"wrong", "correctness"}, {"out_of_bounds", "correctness"},
      {"unstable", "correctness"}, {"timeout", "timeout"},   {"compile_failed", "compile"}};
  for (int k = 0; k < COUNT_OF(words); k++)
    if (strcmp(status, words[k][0]) == 0) return words[k][1];
  return "runtime";
}

static json_t *measurements_of(const json_t *row) {
  static const char *const figures[][3] = {
      {"time", "median_ns", "ms"},    {"time_low", "low_ns", "ms"},
      {"time_high", "high_ns", "ms"}, {"samples", "samples", ""},
      {"occupancy", "occupancy", ""}, {"achieved_occupancy", "achieved_occupancy", ""},
      {"registers", "registers", ""}, {"spill_bytes", "spill_bytes", "bytes"},
      {"status", "status", ""},       {"message", "message", ""}};
  json_t *list = json_array();
  for (int k = 0; k < COUNT_OF(figures); k++) {
    if (!json_has(row, figures[k][1])) continue;
    json_t *value = strcmp(figures[k][2], "ms") == 0 ? json_real(json_figure_at(row, figures[k][1]) / 1e6)
                                                     : json_incref(json_object_get(row, figures[k][1]));
    json_array_append_new(list, json_pack("{ss so ss}", "name", figures[k][0], "value", value, "unit", figures[k][2]));
  }
  return list;
}

// The schema has no place for what a result is of, but allows further keys. Single samples are not stored, so
// `runtimes` holds just the median.
static void put_result(void *context, json_t *row) {
  Writer *writer = context;
  const char *status = json_text_at(row, "status");
  json_t *result = json_pack(
      "{ss sO s{s[o*]} ss si so s[s] ss ss ss sI sO}", "timestamp", json_text_at(row, "measured_at"), "configuration",
      json_object_get(row, "params"), "times", "runtimes", json_real(json_figure_at(row, "median_ns") / 1e6),
      "invalidity", invalidity_of(status), "correctness", strcmp(status, "ok") == 0, "measurements",
      measurements_of(row), "objectives", "time", "kernel", json_text_at(writer->kernel, "name"), "backend",
      json_text_at(writer->kernel, "backend"), "device", json_text_at(writer->kernel, "device"), "sm_count",
      (json_int_t)json_int_at(writer->kernel, "sm_count"), "sizes", json_object_get(writer->tuning, "sizes"));
  if (!result) return;
  fputs(writer->count++ ? ",\n" : "\n", writer->out);
  json_dumpf(result, writer->out, JSON_REAL_PRECISION(7));
  json_decref(result);
}

bool export_t4(Store *store, const json_t *catalog, FILE *out, Error *error) {
  Writer writer = {.out = out};
  bool ok = true;
  size_t k = 0;
  size_t t = 0;
  fputs("{\"schema_version\": \"1.0.0\", \"metadata\": {\"timeunit\": \"milliseconds\"}, \"results\": [", out);
  json_array_foreach (catalog, k, writer.kernel)
    json_array_foreach (json_object_get(writer.kernel, "tunings"), t, writer.tuning)
      ok = ok && store_ranking(store, json_int_at(writer.tuning, "id"), -1, put_result, &writer, error);
  fputs("\n]}\n", out);
  return ok;
}
