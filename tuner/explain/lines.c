// Parts of an explanation as single lines.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "explain/layout.h"

Phrase line_sizes(const Tuning *tuning) {
  return phrase("%s", tuning->sizes.count ? values_text(tuning->sizes).text : "no sizes");
}

Phrase line_effort(const Explanation *explanation) {
  int64_t tried = explanation->survey->tried;
  int64_t failed = tried - explanation->survey->valid.count;
  if (tried == 0) return (Phrase){0};
  Phrase effort = phrase("%" PRId64 " tried%s", tried, tuning_was_cut_short(explanation->tuning) ? " (cut short)" : "");
  return failed ? phrase("%s, %" PRId64 " failed", effort.text, failed) : effort;
}

Phrase line_launch(const Measurement *configuration) {
  Phrase grid = phrase_sides(configuration->grid);
  Phrase block = phrase_sides(configuration->block);
  int64_t launches = configuration->launches;
  if (!grid.text[0]) return grid;
  Phrase shape = phrase("%s block%s of %s thread%s", grid.text, strcmp(grid.text, "1") != 0 ? "s" : "", block.text,
                        strcmp(block.text, "1") != 0 ? "s" : "");
  return launches > 1 ? phrase("%" PRId64 " launches, the largest with %s", launches, shape.text) : shape;
}

Phrase line_interval(const Measurement *configuration) {
  double percent = 50 * (configuration->high_ns - configuration->low_ns) / configuration->median_ns;
  return isfinite(percent) ? phrase("+-%.*f%%", percent < 0.095 ? 2 : 1, percent) : (Phrase){0};
}

Phrase line_time(const Measurement *configuration) {
  Phrase time = phrase_time(configuration->median_ns);
  Phrase interval = line_interval(configuration);
  return interval.text[0] ? phrase("%s %s (the median, and its 99%% interval)", time.text, interval.text) : time;
}

static Phrase speedup_text(const Explanation *explanation, PickRole role, const char *name) {
  const Measurement *baseline = &explanation->picks[role];
  Phrase ratio = phrase_ratio(explanation_vs_best(explanation, baseline));
  if (!ratio.text[0]) return ratio;
  if (values_equal(baseline->params, explanation->picks[PICK_BEST].params)) return phrase("it is %s", name);
  return phrase("%s over %s%s", ratio.text, name, explanation_is_tie(explanation, baseline) ? " (a tie)" : "");
}

Phrase line_speedup(const Explanation *explanation) {
  return phrase_join(speedup_text(explanation, PICK_DEFAULT, "the default"), ", ",
                     speedup_text(explanation, PICK_OCCUPANCY, "the occupancy API's choice"));
}

static Phrase rate_text(Rate rate, const char *unit, const char *peak) {
  Phrase percent = phrase_percent(rate.share_of_peak);
  return phrase_join(phrase_rate(rate.per_second, unit), ", ",
                     percent.text[0] ? phrase("%s of the %s peak", percent.text, peak) : percent);
}

Phrase line_rates(const Explanation *explanation) {
  Rate arithmetic = explanation->arithmetic;
  return phrase_join(
      rate_text(explanation->memory, "B/s", "memory's"), "; ",
      arithmetic.share_of_peak > 1
          ? phrase("%s, more than the FP32 units can do: tensor cores or narrower types, whose peak is not known",
                   phrase_rate(arithmetic.per_second, "FLOP/s").text)
          : rate_text(arithmetic, "FLOP/s", "FP32"));
}

static Phrase level_text(const Survey *survey, const Factor *factor, int level) {
  Phrase ratio = phrase_ratio(factor->levels[level].fastest_ns / survey->valid.fastest_ns);
  return phrase("%s: %s", factor_label(factor, level).text, ratio.text[0] ? ratio.text : "failed");
}

Phrase line_values(const Survey *survey, const Factor *factor) {
  enum { VALUES_LISTED = 8 };
  const Level *levels = factor->levels;
  int fastest = 0;
  int slowest = 0;
  Phrase all = {0};
  for (int k = 0; k < factor->level_count; k++) {
    if (k < VALUES_LISTED) all = phrase_join(all, "  ", level_text(survey, factor, k));
    if (!levels[fastest].timed || levels[k].fastest_ns < levels[fastest].fastest_ns) fastest = k;
    if (!levels[slowest].timed || levels[k].fastest_ns > levels[slowest].fastest_ns) slowest = k;
  }
  if (factor->level_count <= VALUES_LISTED) return all;
  return phrase("%s  %s  (the best and the worst of %d)", level_text(survey, factor, fastest).text,
                level_text(survey, factor, slowest).text, factor->level_count);
}

Phrase line_failure(const Cause *cause) {
  const char *status = status_names[cause->first.status];
  if (cause->count == 1) return phrase("1 %s, %s", status, values_text(cause->first.params).text);
  bool is_mixed = strcmp(cause->pattern, OTHER_CAUSES) == 0;
  return phrase("%" PRId64 " %s%s%s%s, such as %s", cause->count, status, is_mixed ? " of " OTHER_CAUSES : "",
                cause->common.count ? ", all with " : "", values_text(cause->common).text,
                values_text(cause->first.params).text);
}
