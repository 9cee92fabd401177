// Parts of an explanation as single lines.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "explain/causes.h"
#include "explain/layout.h"
#include "formats/summary.h"
#include "spec/describe.h"

static Phrase joined(Phrase first, const char *between, Phrase second) {
  return phrase("%s%s%s", first.text, first.text[0] && second.text[0] ? between : "", second.text);
}

Phrase line_sizes(const json_t *explanation) {
  Pairs sizes = pairs_text(json_object_get(explanation, "sizes"));
  return phrase("%s", sizes.text[0] ? sizes.text : "no sizes");
}

Phrase line_effort(const json_t *explanation) {
  int64_t tried = json_int_at(explanation, "tried");
  int64_t failed = tried - json_int_at(explanation, "valid");
  if (tried == 0) return (Phrase){0};
  Phrase effort = phrase("%" PRId64 " tried%s", tried, json_int_at(explanation, "cut_short") ? " (cut short)" : "");
  return joined(effort, ", ", failed ? phrase("%" PRId64 " failed", failed) : (Phrase){0});
}

Phrase line_launch(const json_t *configuration) {
  Phrase grid = phrase_sides(json_object_get(configuration, "grid"));
  Phrase block = phrase_sides(json_object_get(configuration, "block"));
  int64_t launches = json_int_at(configuration, "launches");
  if (!grid.text[0]) return grid;
  Phrase shape = phrase("%s block%s of %s thread%s", grid.text, strcmp(grid.text, "1") != 0 ? "s" : "", block.text,
                        strcmp(block.text, "1") != 0 ? "s" : "");
  return launches > 1 ? phrase("%" PRId64 " launches, the largest with %s", launches, shape.text) : shape;
}

Phrase line_interval(const json_t *configuration) {
  double width = json_figure_at(configuration, "high_ns") - json_figure_at(configuration, "low_ns");
  double percent = 50 * width / json_figure_at(configuration, "median_ns");
  return isfinite(percent) ? phrase("+-%.*f%%", percent < 0.095 ? 2 : 1, percent) : (Phrase){0};
}

Phrase line_time(const json_t *configuration) {
  Phrase time = phrase_time(json_figure_at(configuration, "median_ns"));
  Phrase interval = line_interval(configuration);
  return interval.text[0] ? phrase("%s %s (the median, and its 99%% interval)", time.text, interval.text) : time;
}

static Phrase speedup_text(const json_t *explanation, const char *member, const char *name) {
  const json_t *baseline = json_object_get(explanation, member);
  Phrase ratio = phrase_ratio(json_figure_at(baseline, "vs_best"));
  if (!ratio.text[0]) return ratio;
  if (same_pick(baseline, json_object_get(explanation, "best"))) return phrase("it is %s", name);
  return phrase("%s over %s%s", ratio.text, name, json_int_at(baseline, "tied") ? " (a tie)" : "");
}

Phrase line_speedup(const json_t *explanation) {
  return joined(speedup_text(explanation, "default", "the default"), ", ",
                speedup_text(explanation, "occupancy_api", "the occupancy API's choice"));
}

static Phrase rate_text(const json_t *explanation, const char *rate, const char *unit, const char *share,
                        const char *peak) {
  Phrase percent = phrase_percent(json_figure_at(explanation, share));
  return joined(phrase_rate(json_figure_at(explanation, rate), unit), ", ",
                percent.text[0] ? phrase("%s of the %s peak", percent.text, peak) : percent);
}

Phrase line_rates(const json_t *explanation) {
  return joined(rate_text(explanation, "bytes_per_s", "B/s", "share_of_peak_bytes", "memory's"), "; ",
                rate_text(explanation, "flops_per_s", "FLOP/s", "share_of_peak_flops", "FP32"));
}

static Phrase value_text(const json_t *value) {
  Phrase ratio = phrase_ratio(json_figure_at(value, "vs_fastest"));
  return phrase("%s: %s", json_text_at(value, "value"), ratio.text[0] ? ratio.text : "failed");
}

Phrase line_values(const json_t *parameter) {
  enum { VALUES_LISTED = 8 };
  const json_t *values = json_object_get(parameter, "values");
  const json_t *fastest = NULL;
  const json_t *slowest = NULL;
  Phrase all = {0};
  size_t k = 0;
  const json_t *value = NULL;
  json_array_foreach (values, k, value) {
    double ratio = json_figure_at(value, "vs_fastest");
    all = phrase("%s%s%s", all.text, k ? "  " : "", value_text(value).text);
    if (isnan(ratio)) continue;
    if (!fastest || ratio < json_figure_at(fastest, "vs_fastest")) fastest = value;
    if (!slowest || ratio > json_figure_at(slowest, "vs_fastest")) slowest = value;
  }
  return k <= VALUES_LISTED
             ? all
             : phrase("%s  %s  (the best and the worst of %zu)", value_text(fastest).text, value_text(slowest).text, k);
}

Phrase line_failure(const json_t *failure) {
  int64_t count = json_int_at(failure, "count");
  const char *status = json_text_at(failure, "status");
  Pairs example = pairs_text(json_object_get(failure, "params"));
  Pairs common = pairs_text(json_object_get(failure, "common"));
  if (count == 1) return phrase("1 %s, %s", status, example.text);
  bool is_mixed = strcmp(json_text_at(failure, "cause"), OTHER_CAUSES) == 0;
  return phrase("%" PRId64 " %s%s%s%s, such as %s", count, status, is_mixed ? " of " OTHER_CAUSES : "",
                common.text[0] ? ", all with " : "", common.text, example.text);
}
