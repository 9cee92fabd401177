// Explanations as `show --json` gives them. docs/results.md lists the members.
#include "explain/explain.h"

// Takes the value, and lends it back. NULL is written as null.
static json_t *put(json_t *object, const char *key, json_t *value) {
  return json_object_set_new(object, key, value ? value : json_null()) == 0 ? value : NULL;
}

static json_t *count_json(int64_t count) { return count == UNKNOWN ? NULL : json_integer(count); }

static json_t *sides_json(const uint32_t *sides) { return sides_are_known(sides) ? describe_sides(sides) : NULL; }

static json_t *configuration_json(const Explanation *explanation, const Measurement *of) {
  json_t *object = json_object();
  json_t *limits = of->limited_by ? json_array() : NULL;
  for (Resource r = 0; r < RESOURCE_COUNT; r++)
    if (of->limited_by >> r & 1) json_array_append_new(limits, json_string(resource_names[r]));
  put(object, "params", values_to_json(of->params));
  put(object, "median_ns", json_figure(of->median_ns));
  put(object, "low_ns", json_figure(of->low_ns));
  put(object, "high_ns", json_figure(of->high_ns));
  put(object, "samples", count_json(of->samples));
  put(object, "launches", count_json(of->launches));
  put(object, "grid", sides_json(of->grid));
  put(object, "block", sides_json(of->block));
  put(object, "registers", count_json(of->registers));
  put(object, "static_shared_bytes", count_json(of->static_shared_bytes));
  put(object, "dynamic_shared_bytes", count_json(of->dynamic_shared_bytes));
  put(object, "spill_bytes", count_json(of->spill_bytes));
  put(object, "occupancy", json_figure(of->occupancy));
  put(object, "waves", json_figure(of->waves));
  put(object, "achieved_occupancy", json_figure(of->achieved_occupancy));
  put(object, "sm_imbalance", json_figure(of->sm_imbalance));
  put(object, "limited_by", limits);
  put(object, "vs_best", json_figure(explanation_vs_best(explanation, of)));
  put(object, "tied", json_boolean(explanation_is_tie(explanation, of)));
  return object;
}

static json_t *parameter_json(const Survey *survey, const Factor *factor) {
  json_t *values = json_array();
  for (int l = 0; l < factor->level_count; l++)
    json_array_append_new(values, json_pack("{so sI so}", "value", json_text(factor_label(factor, l).text), "valid",
                                            (json_int_t)factor->levels[l].timed, "vs_fastest",
                                            json_figure(factor->levels[l].fastest_ns / survey->valid.fastest_ns)));
  return json_pack("{ss so so}", "name", factor->name, "share", json_figure(factor_share(factor)), "values", values);
}

static json_t *failure_json(const Cause *cause) {
  return json_pack("{ss so sI so so so}", "status", status_names[cause->first.status], "cause",
                   json_text(cause->pattern), "count", (json_int_t)cause->count, "message",
                   json_text(cause->first.message), "params", values_to_json(cause->first.params), "common",
                   values_to_json(cause->common));
}

static json_t *explanation_json(const Explanation *explanation) {
  const Tuning *tuning = explanation->tuning;
  const Survey *survey = explanation->survey;
  json_t *object = json_object();
  put(object, "sizes", values_to_json(tuning->sizes));
  put(object, "tuned_at", tuning->tuned_at[0] ? json_text(tuning->tuned_at) : NULL);
  put(object, "compiler", json_text(tuning->compiler));
  put(object, "driver", json_text(tuning->driver));
  put(object, "search_ns", count_json(tuning->search_ns));
  put(object, "ties", count_json(tuning->ties));
  put(object, "configurations", json_figure(tuning->configurations));
  put(object, "origin", json_string(origin_names[tuning_origin(tuning)]));
  put(object, "pinned", json_boolean(tuning_is_pinned(tuning)));
  put(object, "tried", json_integer(survey->tried));
  put(object, "valid", json_integer(survey->valid.count));
  put(object, "cut_short", json_boolean(tuning_was_cut_short(tuning)));
  for (PickRole role = 0; role < PICK_COUNT; role++)
    put(object, pick_members[role],
        explanation_has(explanation, role) ? configuration_json(explanation, &explanation->picks[role]) : NULL);
  json_t *list = put(object, "runners_up", json_array());
  for (int k = 0; k < explanation->runner_up_count; k++)
    json_array_append_new(list, configuration_json(explanation, &explanation->runners_up[k]));
  put(object, "bytes_per_s", json_figure(explanation->memory.per_second));
  put(object, "share_of_peak_bytes", json_figure(explanation->memory.share_of_peak));
  put(object, "flops_per_s", json_figure(explanation->arithmetic.per_second));
  put(object, "share_of_peak_flops", json_figure(explanation->arithmetic.share_of_peak));
  list = put(object, "parameters", json_array());
  for (int k = 0; k < survey->ranked_count; k++) json_array_append_new(list, parameter_json(survey, survey->ranked[k]));
  list = put(object, "failures", json_array());
  for (int k = 0; k < survey->causes.count; k++) json_array_append_new(list, failure_json(&survey->causes.of[k]));
  list = put(object, "findings", json_array());
  EACH (const Finding, finding, explanation->findings)
    json_array_append_new(list, json_pack("{ss so so}", "kind", finding->kind, "claim", json_text(finding->claim.text),
                                          "evidence", json_text(finding->evidence.text)));
  put(object, "notes", json_texts(explanation->notes));
  return object;
}

json_t *explain_size_as_json(Store *store, const Kernel *kernel, const Tuning *tuning, Error *error) {
  Arena arena = {0};
  const Explanation *explanation = explain(store, kernel, tuning, &arena, error);
  json_t *object = explanation ? explanation_json(explanation) : NULL;
  arena_free(&arena);
  return object;
}

// The layout's only line ends: those in strings are escaped.
static int write_indented(const char *text, size_t size, void *out) {
  fwrite(text, 1, size, out);
  if (size == 1 && text[0] == '\n') fputs("    ", out);
  return 0;
}

// Takes the value.
static void write_member(const char *key, json_t *value, FILE *out) {
  fprintf(out, "  \"%s\": ", key);
  json_dumpf(value, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
  fputs(",\n", out);
  json_decref(value);
}

bool explain_as_json(Store *store, const Kernel *kernel, FILE *out, Error *error) {
  fputs("{\n", out);
  write_member("name", json_text(kernel->name), out);
  write_member("backend", json_string(backend_names[kernel->backend]), out);
  write_member("device", json_text(kernel->device), out);
  write_member("sm_count", json_integer(kernel->sm_count), out);
  write_member("peak_bytes_per_s", json_figure(kernel->peak_bytes_per_s), out);
  write_member("peak_flops", json_figure(kernel->peak_flops), out);
  write_member("param_names", json_texts(kernel->recipe.params), out);
  fputs("  \"tunings\": [", out);
  EACH (const Tuning, tuning, kernel->tunings) {
    json_t *object = explain_size_as_json(store, kernel, tuning, error);
    if (!object) return false;
    fputs(tuning > kernel->tunings.of ? ",\n    " : "\n    ", out);
    json_dump_callback(object, write_indented, out, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    json_decref(object);
  }
  fputs("\n  ]\n}", out);
  return true;
}
