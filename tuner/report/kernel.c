// A kernel on one device: its winners, and each size in full.
#include <math.h>
#include <stdlib.h>

#include "explain/explain.h"
#include "formats/summary.h"
#include "report/bars.h"
#include "report/plots.h"
#include "report/report.h"
#include "spec/describe.h"

static void write_fact(Bytes *page, const char *name, const char *text) {
  if (text[0]) html(page, "<div><dt>%s</dt><dd>%s</dd></div>\n", name, text);
}

static void write_facts(Bytes *page, const json_t *explanation) {
  const json_t *best = json_object_get(explanation, "best");
  html(page, "<dl>\n");
  write_fact(page, "Launch", line_launch(best).text);
  if (json_has(best, "median_ns"))
    write_fact(page, "Time",
               phrase("%s %s", typeset(phrase_time(json_figure_at(best, "median_ns")).text).text,
                      typeset(line_interval(best).text).text)
                   .text);
  write_fact(page, "Rate", line_rates(explanation).text);
  write_fact(page, "Speed-up", line_speedup(explanation).text);
  html(page, "</dl>\n");
}

static void write_remarks(Bytes *page, const json_t *explanation) {
  size_t k = 0;
  const json_t *item = NULL;
  html(page, "<ul>\n");
  json_array_foreach (json_object_get(explanation, "findings"), k, item)
    html(page, "<li><b>%s:</b> %s.</li>\n", json_text_at(item, "claim"), json_text_at(item, "evidence"));
  json_array_foreach (json_object_get(explanation, "notes"), k, item)
    html(page, "<li class='quiet'>%s</li>\n", json_string_value(item));
  html(page, "</ul>\n");
}

static void write_parameters(Bytes *page, const json_t *parameters) {
  size_t k = 0;
  const json_t *parameter = NULL;
  if (json_array_size(parameters) == 0) return;
  html(page, "<h4>Which parameters matter</h4>\n<div class='scroll'><table><tr><th class='l'>parameter</th>");
  html(page, "<th class='l' colspan='2'>variation explained</th><th class='l'>the fastest with each value</th></tr>\n");
  json_array_foreach (parameters, k, parameter) {
    double share = json_figure_at(parameter, "share");
    html(page, "<tr><td class='l'>%s</td><td>%s</td>", json_text_at(parameter, "name"), phrase_percent(share).text);
    html(page, "<td><span class='meter'><i style='width:%.0f%%'></i></span></td><td class='l'>%s</td></tr>\n",
         100 * fmax(share, 0), line_values(parameter).text);
  }
  html(page, "</table></div>\n");
}

static void write_failures(Bytes *page, const json_t *failures) {
  size_t k = 0;
  const json_t *failure = NULL;
  if (json_array_size(failures) > 0) html(page, "<h4>Failures by cause</h4>\n");
  json_array_foreach (failures, k, failure)
    html(page, "<p>%s</p><pre>%s</pre>\n", line_failure(failure).text, json_text_at(failure, "message"));
}

static void write_size(Bytes *page, const json_t *kernel, const json_t *explanation, const Plots *plots, bool open) {
  const json_t *best = json_object_get(explanation, "best");
  Sheet standings = sheet_standings(kernel, explanation);
  html(page, "<details%s><summary><b>%s</b> <code>%s</code> <span class='quiet'>%s</span>", open ? " open" : "",
       line_sizes(explanation).text,
       json_is_null(best) ? "no winner" : pairs_text(json_object_get(best, "params")).text,
       line_effort(explanation).text);
  if (tuning_marks(explanation)[0]) html(page, " <mark>%s</mark>", tuning_marks(explanation));
  html(page, "</summary>\n");
  write_facts(page, explanation);
  write_remarks(page, explanation);
  if (plots) {
    html(page, "<div class='charts'>\n");
    heat_map_draw(page, plots);
    spread_draw(page, plots);
    progress_draw(page, plots);
    html(page, "</div>\n");
  }
  if (standings.rows) html(page, "<h4>The winner, its baselines and the runners-up</h4>\n");
  html_table(page, standings);
  write_parameters(page, json_object_get(explanation, "parameters"));
  write_failures(page, json_object_get(explanation, "failures"));
  if (json_has(explanation, "tuned_at") && json_text_at(explanation, "compiler")[0])
    html(page, "<p class='quiet'>Tuned at %s. Compiler: %s. Driver: %s.</p>\n", json_text_at(explanation, "tuned_at"),
         json_text_at(explanation, "compiler"), json_text_at(explanation, "driver"));
  html(page, "</details>\n");
}

static void draw_speedups(Bytes *page, const json_t *explained) {
  json_t *groups = json_array();
  size_t k = 0;
  const json_t *explanation = NULL;
  json_array_foreach (json_object_get(explained, "tunings"), k, explanation)
    json_array_append_new(groups, json_pack("{so s[O?O?]}", "label", json_text(line_sizes(explanation).text), "ratios",
                                            json_object_get(json_object_get(explanation, "default"), "vs_best"),
                                            json_object_get(json_object_get(explanation, "occupancy_api"), "vs_best")));
  bars_draw(page, (Bars){"Speed-up by size", "",
                         json_pack("[{ss ss}{ss ss}]", "label", "over the default", "style", "default", "label",
                                   "over the occupancy API", "style", "occupancy_api"),
                         groups});
}

// Adds its explanation to `explained`, for the table of winners.
static bool add_size(Store *store, const json_t *kernel, const json_t *tuning, bool open, json_t *explained,
                     Bytes *sizes, Error *error) {
  Survey *survey = survey_take(store, kernel, tuning, error);
  json_t *explanation = survey ? explain_tuning(store, kernel, tuning, survey, error) : NULL;
  bool has_times = explanation && survey->valid.count > 0;
  Plots *plots = has_times ? plots_gather(store, tuning, survey, explanation, error) : NULL;
  bool ok = explanation && (plots || !has_times);
  if (ok) write_size(sizes, explained, explanation, plots, open);
  json_array_append_new(json_object_get(explained, "tunings"), explanation);
  free(plots);
  survey_free(survey);
  return ok;
}

bool report_kernel(Store *store, const json_t *kernel, Bytes *page, Error *error) {
  const json_t *tunings = json_object_get(kernel, "tunings");
  size_t count = json_array_size(tunings);
  json_t *explained = explain_heading(kernel);
  Bytes sizes = {0};
  bool ok = true;
  for (size_t k = 0; ok && k < count; k++)
    ok = add_size(store, kernel, json_array_get(tunings, k), k + 1 == count, explained, &sizes, error);
  Sheet winners = {0};
  for (size_t k = 0; k < json_array_size(json_object_get(explained, "tunings")); k++)
    sheet_add_winner(&winners, explained, json_array_get(json_object_get(explained, "tunings"), k));
  html(page, "<section class='card'><h3>%s</h3>\n<div class='pair'>\n", phrase_device(kernel).text);
  html_table(page, sheet_without_empty_columns(winners));
  draw_speedups(page, explained);
  html(page, "</div>\n");
  bytes_add(page, bytes_text(&sizes), sizes.size);
  html(page, "</section>\n");
  bytes_free(&sizes);
  json_decref(explained);
  return ok;
}
