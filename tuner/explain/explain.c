#include "explain/explain.h"

#include <math.h>
#include <string.h>

#include "explain/causes.h"
#include "explain/findings.h"
#include "formats/summary.h"
#include "measure/stats.h"

enum { RUNNERS_UP = 5 };

_Static_assert(RUNNERS_UP + PICK_COUNT <= SURVEY_FASTEST, "the picks may be among the fastest");

static json_t *members_of(const json_t *object, const char *const *names, int count) {
  json_t *copy = json_object();
  for (int k = 0; k < count; k++)
    json_object_set(copy, names[k], json_has(object, names[k]) ? json_object_get(object, names[k]) : json_null());
  return copy;
}

static Summary time_of(const json_t *row) {
  return (Summary){.median_ns = json_figure_at(row, "median_ns"),
                   .low_ns = json_figure_at(row, "low_ns"),
                   .high_ns = json_figure_at(row, "high_ns")};
}

// Only finalists took turns with the winner, so only they can be said to tie with it.
static bool ties_with(const json_t *row, const json_t *best) {
  Summary own = time_of(row);
  Summary winner = time_of(best);
  return json_int_at(row, "finalist") && !same_pick(row, best) && !isnan(own.low_ns + winner.low_ns) &&
         !beats(&winner, &own) && !beats(&own, &winner);
}

static json_t *limits_of(const json_t *row) {
  if (!json_has(row, "limited_by")) return json_null();
  json_t *limits = json_array();
  for (int r = 0; r < RESOURCE_COUNT; r++)
    if (strstr(json_text_at(row, "limited_by"), resource_names[r]))
      json_array_append_new(limits, json_string(resource_names[r]));
  return limits;
}

static json_t *describe_configuration(const json_t *row, const json_t *best) {
  static const char *const names[] = {"params",
                                      "median_ns",
                                      "low_ns",
                                      "high_ns",
                                      "samples",
                                      "launches",
                                      "grid",
                                      "block",
                                      "registers",
                                      "static_shared_bytes",
                                      "dynamic_shared_bytes",
                                      "spill_bytes",
                                      "occupancy",
                                      "waves",
                                      "achieved_occupancy",
                                      "sm_imbalance"};
  if (!row) return json_null();
  json_t *object = members_of(row, names, COUNT_OF(names));
  json_object_set_new(object, "limited_by", limits_of(row));
  json_object_update_new(
      object, json_pack("{so sb}", "vs_best", json_figure(time_of(row).median_ns / time_of(best).median_ns), "tied",
                        ties_with(row, best)));
  return object;
}

static json_t *runners_up(Store *store, const json_t *tuning, const Survey *survey, Error *error) {
  json_t *ids = json_array();
  for (int k = 0; k < MIN(survey->valid.count, SURVEY_FASTEST); k++)
    json_array_append_new(ids, json_integer(survey->fastest[k].id));
  json_t *rows = store_measurements_by_id(store, ids, error);
  json_t *list = rows ? json_array() : NULL;
  size_t k = 0;
  const json_t *row = NULL;
  json_array_foreach (rows, k, row) {
    bool is_pick = false;
    for (int r = 0; r < PICK_COUNT; r++) is_pick |= same_pick(row, pick_of(tuning, pick_roles[r]));
    if (!is_pick && json_array_size(list) < RUNNERS_UP)
      json_array_append_new(list, describe_configuration(row, pick_of(tuning, "best")));
  }
  json_decref(rows);
  return list;
}

static json_t *describe_parameters(const Survey *survey) {
  const Factor *ranked[MAX_PARAMS];
  int count = survey_rank_factors(survey, ranked);
  json_t *list = json_array();
  for (int k = 0; k < count; k++) {
    const Factor *factor = ranked[k];
    json_t *values = json_array();
    for (int l = 0; l < factor->level_count; l++)
      json_array_append_new(values, json_pack("{so sI so}", "value", json_text(factor_label(factor, l).text), "valid",
                                              (json_int_t)factor->levels[l].timed, "vs_fastest",
                                              json_figure(factor->levels[l].fastest_ns / survey->valid.fastest_ns)));
    json_array_append_new(list, json_pack("{ss so so}", "name", factor->name, "share",
                                          json_figure(factor_share(factor)), "values", values));
  }
  return list;
}

// A value that every configuration has tells nothing about those that failed.
static json_t *describe_failures(const Survey *survey) {
  json_t *failures = causes_list(survey->causes);
  size_t k = 0;
  const json_t *failure = NULL;
  json_array_foreach (failures, k, failure)
    for (const Factor *factor = survey->factors; factor < survey->factors + survey->factor_count; factor++)
      if (factor->level_count < 2) json_object_del(json_object_get(failure, "common"), factor->name);
  return failures;
}

json_t *explain_tuning(Store *store, const json_t *kernel, const json_t *tuning, const Survey *survey, Error *error) {
  static const char *const names[] = {"sizes", "tuned_at", "compiler", "driver", "search_ns", "ties", "configurations"};
  json_t *others = runners_up(store, tuning, survey, error);
  if (!others) return NULL;
  Rate memory = memory_rate(kernel, tuning);
  Rate arithmetic = arithmetic_rate(kernel, tuning);
  json_t *explanation = members_of(tuning, names, COUNT_OF(names));
  json_object_update_new(explanation, json_pack("{ss sb sI sI}", "origin", json_era_tuning_origin(tuning), "pinned",
                                                json_int_at(tuning, "pinned") != 0, "tried", (json_int_t)survey->tried,
                                                "valid", (json_int_t)survey->valid.count));
  json_object_set_new(explanation, "cut_short", json_boolean(json_era_tuning_was_cut_short(tuning)));
  for (int r = 0; r < PICK_COUNT; r++)
    json_object_set_new(explanation, pick_members[r],
                        describe_configuration(pick_of(tuning, pick_roles[r]), pick_of(tuning, "best")));
  json_object_update_new(
      explanation,
      json_pack("{so so so so so so so so so}", "runners_up", others, "bytes_per_s", json_figure(memory.per_second),
                "share_of_peak_bytes", json_figure(memory.share_of_peak), "flops_per_s",
                json_figure(arithmetic.per_second), "share_of_peak_flops", json_figure(arithmetic.share_of_peak),
                "parameters", describe_parameters(survey), "failures", describe_failures(survey), "findings",
                findings_of(kernel, tuning, survey), "notes", tuning_notes(tuning)));
  return explanation;
}

json_t *explain_heading(const json_t *kernel) {
  static const char *const names[] = {"name", "backend", "device", "sm_count", "peak_bytes_per_s", "peak_flops"};
  json_t *heading = members_of(kernel, names, COUNT_OF(names));
  json_object_update_new(heading, json_pack("{sO? s[]}", "param_names",
                                            json_object_get(json_object_get(kernel, "recipe"), "params"), "tunings"));
  return heading;
}

json_t *explain_size(Store *store, const json_t *kernel, size_t place, Error *error) {
  json_t *tuning = tuning_unpack(json_array_get(json_object_get(kernel, "tunings"), place));
  Survey *survey = survey_take(store, kernel, tuning, error);
  json_t *explanation = survey ? explain_tuning(store, kernel, tuning, survey, error) : NULL;
  survey_free(survey);
  json_decref(tuning);
  return explanation;
}

// The layout's only line ends: those in strings are escaped.
static int write_indented(const char *text, size_t size, void *out) {
  fwrite(text, 1, size, out);
  if (size == 1 && text[0] == '\n') fputs("    ", out);
  return 0;
}

bool explain_as_json(Store *store, const json_t *kernel, FILE *out, Error *error) {
  const size_t flags = JSON_INDENT(2) | JSON_REAL_PRECISION(12);
  json_t *heading = explain_heading(kernel);
  const char *key = NULL;
  json_t *value = NULL;
  json_object_del(heading, "tunings");
  fputs("{\n", out);
  json_object_foreach (heading, key, value) {
    fprintf(out, "  \"%s\": ", key);
    json_dumpf(value, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    fputs(",\n", out);
  }
  json_decref(heading);
  fputs("  \"tunings\": [", out);
  for (size_t k = 0; k < json_array_size(json_object_get(kernel, "tunings")); k++) {
    json_t *explanation = explain_size(store, kernel, k, error);
    if (!explanation) return false;
    fputs(k ? ",\n    " : "\n    ", out);
    json_dump_callback(explanation, write_indented, out, flags);
    json_decref(explanation);
  }
  fputs("\n  ]\n}", out);
  return true;
}
