// A kernel on one device: its winners, and each size in full.
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/notes.h"
#include "report/bars.h"
#include "report/plots.h"
#include "report/report.h"

static void write_fact(Bytes *page, const char *name, Phrase fact) {
  if (fact.text[0]) html(page, "<div><dt>%s</dt><dd>%s</dd></div>\n", name, fact.text);
}

static void write_facts(Bytes *page, const Explanation *explanation) {
  const Measurement *best = &explanation->picks[PICK_BEST];
  html(page, "<dl>\n");
  write_fact(page, "Launch", line_launch(best));
  if (!isnan(best->median_ns))
    write_fact(
        page, "Time",
        phrase("%s %s", typeset(phrase_time(best->median_ns).text).text, typeset(line_interval(best).text).text));
  write_fact(page, "Rate", line_rates(explanation));
  write_fact(page, "Speed-up", line_speedup(explanation));
  html(page, "</dl>\n<ul>\n");
  EACH (const Finding, finding, explanation->findings)
    html(page, "<li><b>%s:</b> %s.</li>\n", finding->claim.text, finding->evidence.text);
  for (int k = 0; k < explanation->notes.count; k++)
    html(page, "<li class='quiet'>%s</li>\n", explanation->notes.of[k]);
  html(page, "</ul>\n");
}

static void write_parameters(Bytes *page, const Survey *survey) {
  if (survey->ranked_count == 0) return;
  html(page, "<h4>Which parameters matter</h4>\n<div class='scroll'><table><tr><th class='l'>parameter</th>");
  html(page, "<th class='l' colspan='2'>variation explained</th><th class='l'>the fastest with each value</th></tr>\n");
  for (int k = 0; k < survey->ranked_count; k++) {
    const Factor *factor = survey->ranked[k];
    html(page, "<tr><td class='l'>%s</td><td>%s</td>", factor->name, phrase_percent(factor_share(factor)).text);
    html(page, "<td><span class='meter'><i style='width:%.0f%%'></i></span></td><td class='l'>%s</td></tr>\n",
         100 * fmax(factor_share(factor), 0), line_values(survey, factor).text);
  }
  html(page, "</table></div>\n");
}

static void write_size(Bytes *page, const Explanation *explanation, const Plots *plots, bool open) {
  const Tuning *tuning = explanation->tuning;
  const Causes *causes = &explanation->survey->causes;
  Columns standings = sheet_standings(explanation);
  html(page, "<details%s><summary><b>%s</b> <code>%s</code> <span class='quiet'>%s</span>", open ? " open" : "",
       line_sizes(tuning).text,
       explanation_has(explanation, PICK_BEST) ? values_text(explanation->picks[PICK_BEST].params).text : "no winner",
       line_effort(explanation).text);
  if (notes_marks(tuning)[0]) html(page, " <mark>%s</mark>", notes_marks(tuning));
  html(page, "</summary>\n");
  write_facts(page, explanation);
  if (plots) {
    html(page, "<div class='charts'>\n");
    heat_map_draw(page, plots);
    spread_draw(page, plots);
    progress_draw(page, plots);
    html(page, "</div>\n");
  }
  if (standings.rows) html(page, "<h4>The winner, its baselines and the runners-up</h4>\n");
  html_table(page, &standings);
  write_parameters(page, explanation->survey);
  if (causes->count > 0) html(page, "<h4>Failures by cause</h4>\n");
  for (int k = 0; k < causes->count; k++)
    html(page, "<p>%s</p><pre>%s</pre>\n", line_failure(&causes->of[k]).text, causes->of[k].first.message);
  if (tuning->tuned_at[0] && tuning->compiler[0])
    html(page, "<p class='quiet'>Tuned at %s. Compiler: %s. Driver: %s.</p>\n", tuning->tuned_at, tuning->compiler,
         tuning->driver);
  html(page, "</details>\n");
}

static void draw_speedups(Bytes *page, Tunings tunings) {
  const Series series[] = {{"over the default", pick_members[PICK_DEFAULT]},
                           {"over the occupancy API", pick_members[PICK_OCCUPANCY]}};
  Arena arena = {0};
  Bars bars = {"Speed-up by size", "", series, KEEP(&arena, BarGroup, tunings.count), COUNT_OF(series), 0};
  EACH (const Tuning, tuning, tunings) {
    double *ratios = KEEP(&arena, double, COUNT_OF(series));
    ratios[0] = tuning_speedup(tuning, PICK_DEFAULT);
    ratios[1] = tuning_speedup(tuning, PICK_OCCUPANCY);
    bars.groups[bars.group_count++] = (BarGroup){keep_text(&arena, "%s", line_sizes(tuning).text), ratios};
  }
  bars_draw(page, &bars);
  arena_free(&arena);
}

bool report_kernel(Store *store, const Kernel *kernel, Bytes *page, Error *error) {
  Columns winners = {0};
  Bytes sizes = {0};
  bool ok = true;
  for (int k = 0; ok && k < kernel->tunings.count; k++) {
    Arena arena = {0};
    const Explanation *explanation = explain(store, kernel, &kernel->tunings.of[k], &arena, error);
    bool has_times = explanation && explanation->survey->valid.count > 0;
    Plots *plots = has_times ? plots_gather(store, explanation, error) : NULL;
    ok = explanation && (plots || !has_times);
    if (ok) write_size(&sizes, explanation, plots, k + 1 == kernel->tunings.count);
    if (ok) sheet_add_winner(&winners, explanation);
    free(plots);
    arena_free(&arena);
  }
  html(page, "<section class='card'><h3>%s</h3>\n<div class='pair'>\n", phrase_device(kernel).text);
  html_table(page, &winners);
  draw_speedups(page, kernel->tunings);
  html(page, "</div>\n");
  bytes_add(page, bytes_text(&sizes), sizes.size);
  html(page, "</section>\n");
  bytes_free(&sizes);
  return ok;
}
