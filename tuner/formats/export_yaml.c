// The YAML export (docs/formats.md): the picks, and all that a query needs to use them.
#include <errno.h>
#include <math.h>
#include <string.h>

#include "formats/formats.h"

static void copy_known(json_t *to, const json_t *from, const char *const *keys) {
  for (; *keys; keys++)
    if (json_has(from, *keys)) json_object_set(to, *keys, json_object_get(from, *keys));
}

static void set_rounded(json_t *to, const char *key, double value, double unit) {
  if (isfinite(value)) json_object_set_new(to, key, json_real(round(value / unit) * unit));
}

// Binaries do not travel.
static json_t *export_steps(const json_t *pick) {
  json_t *steps = json_array();
  size_t k = 0;
  const json_t *step = NULL;
  json_array_foreach (json_object_get(pick, "steps"), k, step) {
    json_t *limits = json_object();
    copy_known(
        limits, step,
        (const char *const[]){"max_threads", "max_shared_bytes", "threads", "shared_bytes", "resident_blocks", NULL});
    json_array_append_new(steps, limits);
  }
  return steps;
}

static json_t *export_pick(const json_t *pick) {
  static const char *const fractions[] = {"occupancy", "achieved_occupancy", "sm_imbalance", "waves"};
  json_t *out = json_object();
  copy_known(
      out, pick,
      (const char *const[]){"params", "status", "message", "grid", "block", "dynamic_shared_bytes", "launches", NULL});
  set_rounded(out, "time_ms", json_figure_at(pick, "median_ns") / 1e6, 1e-6);
  set_rounded(out, "time_low_ms", json_figure_at(pick, "low_ns") / 1e6, 1e-6);
  set_rounded(out, "time_high_ms", json_figure_at(pick, "high_ns") / 1e6, 1e-6);
  for (int k = 0; k < COUNT_OF(fractions); k++)
    set_rounded(out, fractions[k], json_figure_at(pick, fractions[k]), 1e-3);
  copy_known(out, pick, (const char *const[]){"limited_by", "registers", "spill_bytes", "static_shared_bytes", NULL});
  json_object_set_new(out, "any_size", json_boolean(json_int_at(pick, "any_size")));
  json_object_set_new(out, "steps", export_steps(pick));
  return out;
}

static json_t *export_tuning(const json_t *tuning) {
  static const char *const roles[][2] = {
      {"best", "best"}, {"plain", "plain"}, {"default", "default"}, {"occupancy", "occupancy_api"}};
  json_t *out = json_pack("{sO}", "sizes", json_object_get(tuning, "sizes"));
  json_t *measured_with = json_object();
  set_rounded(out, "speedup", speedup_over(tuning, "default"), 1e-3);
  copy_known(out, tuning, (const char *const[]){"ties", NULL});
  for (int k = 0; k < COUNT_OF(roles); k++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), roles[k][0]);
    if (pick) json_object_set_new(out, roles[k][1], export_pick(pick));
  }
  if (json_has(out, "default"))
    json_object_set_new(out, "default_is_right", json_boolean(json_int_at(tuning, "default_is_right")));
  copy_known(measured_with, pick_of(tuning, "best"), (const char *const[]){"timer", NULL});
  copy_known(measured_with, tuning,
             (const char *const[]){"compiler", "driver", "checked_against", "conditions", "tuned_at", NULL});
  json_object_set_new(out, "measured_with", measured_with);
  return out;
}

bool export_yaml(Store *store, const json_t *catalog, FILE *out, Error *error) {
  (void)store;
  json_t *kernels = json_array();
  size_t k = 0;
  size_t t = 0;
  const json_t *kernel = NULL;
  const json_t *tuning = NULL;
  json_array_foreach (catalog, k, kernel) {
    json_t *entry = json_object();
    json_t *tunings = json_array();
    json_array_foreach (json_object_get(kernel, "tunings"), t, tuning)
      if (json_object_size(json_object_get(tuning, "picks")) > 0) json_array_append_new(tunings, export_tuning(tuning));
    copy_known(entry, kernel, (const char *const[]){"name", "backend", "device", NULL});
    json_object_set_new(entry, "tunings", tunings);
    copy_known(entry, kernel, (const char *const[]){"facts", "recipe", NULL});
    json_array_append_new(kernels, entry);
  }
  json_t *document = json_pack("{ss si so}", "format", "tuner-export", "version", EXPORT_VERSION, "kernels", kernels);
  bool ok = yaml_write(document, out) || fail(error, ERROR_JOB, "cannot write the export: %s", strerror(errno));
  json_decref(document);
  return ok;
}
