// The T4 results format of the auto-tuning community, version 1.0.0: a result for each current configuration and size.
#include "formats/exports.h"

typedef struct {
  FILE *out;
  const Kernel *kernel;
  Values sizes;
  int64_t count;
} Writer;

static const char *invalidity_of(Status status) {
  switch (status) {
    case STATUS_OK: return "correct";
    case STATUS_WRONG:
    case STATUS_OUT_OF_BOUNDS:
    case STATUS_UNSTABLE: return "correctness";
    case STATUS_TIMEOUT: return "timeout";
    case STATUS_COMPILE_FAILED: return "compile";
    default: return "runtime";
  }
}

// What is not known is left out. It comes as NULL, which json_real gives for NaN.
static void add(json_t *list, const char *name, json_t *value, const char *unit) {
  if (value) json_array_append_new(list, json_pack("{ss so ss}", "name", name, "value", value, "unit", unit));
}

static json_t *count_of(int64_t count) { return count == UNKNOWN ? NULL : json_integer(count); }

static json_t *measurements_of(const Measurement *result) {
  json_t *list = json_array();
  add(list, "time", json_real(result->median_ns / 1e6), "ms");
  add(list, "time_low", json_real(result->low_ns / 1e6), "ms");
  add(list, "time_high", json_real(result->high_ns / 1e6), "ms");
  add(list, "samples", count_of(result->samples), "");
  add(list, "occupancy", json_real(result->occupancy), "");
  add(list, "achieved_occupancy", json_real(result->achieved_occupancy), "");
  add(list, "registers", count_of(result->registers), "");
  add(list, "spill_bytes", count_of(result->spill_bytes), "bytes");
  add(list, "status", json_string(status_names[result->status]), "");
  add(list, "message", result->message[0] ? json_text(result->message) : NULL, "");
  return list;
}

// The schema has no place for what a result is of, but allows further keys. Single samples are not stored, so
// `runtimes` holds just the median.
static void put_result(void *context, const Measurement *result) {
  Writer *writer = context;
  const Kernel *kernel = writer->kernel;
  json_t *object = json_pack(
      "{ss so s{s[o*]} ss si so s[s] ss ss ss sI so}", "timestamp", result->measured_at, "configuration",
      values_to_json(result->params), "times", "runtimes", json_real(result->median_ns / 1e6), "invalidity",
      invalidity_of(result->status), "correctness", result->status == STATUS_OK, "measurements",
      measurements_of(result), "objectives", "time", "kernel", kernel->name, "backend", backend_names[kernel->backend],
      "device", kernel->device, "sm_count", (json_int_t)kernel->sm_count, "sizes", values_to_json(writer->sizes));
  if (!object) return;
  fputs(writer->count++ ? ",\n" : "\n", writer->out);
  json_dumpf(object, writer->out, JSON_REAL_PRECISION(7));
  json_decref(object);
}

bool t4_export(Store *store, Kernels kernels, FILE *out, Error *error) {
  Writer writer = {.out = out};
  bool ok = true;
  fputs("{\"schema_version\": \"1.0.0\", \"metadata\": {\"timeunit\": \"milliseconds\"}, \"results\": [", out);
  EACH (const Kernel, kernel, kernels)
    EACH (const Tuning, tuning, kernel->tunings) {
      writer.kernel = kernel;
      writer.sizes = tuning->sizes;
      ok = ok && store_each_ranked(store, tuning->id, -1, put_result, &writer, error);
    }
  fputs("\n]}\n", out);
  return ok;
}
