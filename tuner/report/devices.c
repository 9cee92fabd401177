// Devices side by side: where their winners differ, and what one's winner costs on another.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/summary.h"
#include "report/bars.h"
#include "report/report.h"
#include "store/analysis.h"

// How a device ran another's winner.
typedef struct {
  double ratio;     // over its own winner's time; NaN: not known
  char status[32];  // "": not tried
  bool is_rough;    // from the first pass's few samples
} Cost;

// One size. Each list has an item for each device.
typedef struct {
  const json_t *kernels;
  size_t count;
  const json_t **tunings;  // NULL where a device has no winner
  size_t host;             // the device that `costs` are on
  Cost *costs;
} Meeting;

static json_t *winner_params(const json_t *tuning) { return json_object_get(pick_of(tuning, "best"), "params"); }

static const json_t *tuning_at(const json_t *kernel, const json_t *sizes) {
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning)
    if (json_equal(json_object_get(tuning, "sizes"), sizes) && pick_of(tuning, "best")) return tuning;
  return NULL;
}

static void visit(void *context, const Attempt *attempt) {
  Meeting *meeting = context;
  double own_ns = json_figure_at(pick_of(meeting->tunings[meeting->host], "best"), "median_ns");
  for (size_t d = 0; d < meeting->count; d++) {
    if (!json_equal(attempt->params, winner_params(meeting->tunings[d]))) continue;
    meeting->costs[d] = (Cost){.ratio = attempt->median_ns / own_ns, .is_rough = !attempt->finalist};
    snprintf(meeting->costs[d].status, sizeof meeting->costs[d].status, "%s", attempt->status);
  }
}

// The picks count too, as they are all that an imported tuning has.
static bool find_costs(Store *store, Meeting *meeting, Error *error) {
  const json_t *tuning = meeting->tunings[meeting->host];
  const char *role = NULL;
  const json_t *pick = NULL;
  for (size_t d = 0; d < meeting->count; d++) meeting->costs[d] = (Cost){.ratio = NAN};
  if (!store_attempts(store, json_int_at(tuning, "id"), visit, meeting, error)) return false;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick)
    visit(meeting, &(Attempt){.params = json_object_get(pick, "params"),
                              .status = json_text_at(pick, "status"),
                              .median_ns = json_figure_at(pick, "median_ns"),
                              .finalist = true});
  return true;
}

static bool differs(const Meeting *meeting, size_t device) {
  return meeting->tunings[device] &&
         !json_equal(winner_params(meeting->tunings[device]), winner_params(meeting->tunings[meeting->host]));
}

static Phrase cost_text(const Meeting *meeting, size_t device) {
  const Cost *cost = &meeting->costs[device];
  if (device == meeting->host || !meeting->tunings[device]) return (Phrase){0};
  if (!differs(meeting, device)) return phrase("the same");
  // An import may have left its measurements behind.
  bool has_all = strcmp(json_era_tuning_origin(meeting->tunings[meeting->host]), "measured") == 0;
  if (!cost->status[0]) return phrase("not %s", has_all ? "tried" : "known");
  if (isnan(cost->ratio)) return phrase("%s", strcmp(cost->status, "ok") == 0 ? "not known" : cost->status);
  return phrase("%s%s", cost->is_rough ? "~" : "", phrase_ratio(cost->ratio).text);
}

static void write_winner(Bytes *page, const Meeting *meeting) {
  const char *name = NULL;
  const json_t *value = NULL;
  json_object_foreach (winner_params(meeting->tunings[meeting->host]), name, value) {
    bool is_shared = true;
    for (size_t d = 0; d < meeting->count; d++)
      is_shared &= !meeting->tunings[d] || json_equal(value, json_object_get(winner_params(meeting->tunings[d]), name));
    html(page, is_shared ? "%s=%s " : "<mark>%s=%s</mark> ", name, phrase_value(value).text);
  }
}

static char letter_of(size_t device) { return (char)('A' + device % 26); }

static void write_row(Bytes *page, const Meeting *meeting, bool is_first) {
  const json_t *tuning = meeting->tunings[meeting->host];
  html(page, "<tr class='%s'><td class='l'>%s</td><td class='l'>%s</td><td class='l'>", is_first ? "first" : "more",
       is_first ? line_sizes(tuning).text : "", phrase("%c", letter_of(meeting->host)).text);
  write_winner(page, meeting);
  html(page, "%s</td><td>%s</td>", tuning_marks(tuning),
       typeset(phrase_time(json_figure_at(pick_of(tuning, "best"), "median_ns")).text).text);
  for (size_t d = 0; d < meeting->count; d++) html(page, "<td>%s</td>", cost_text(meeting, d).text);
  html(page, "</tr>\n");
}

typedef struct {
  Bytes rows;
  json_t *groups;  // of the bars
  int differing;
} Comparison;

static bool compare_size(Store *store, Meeting *meeting, Comparison *comparison, Error *error) {
  json_t *ratios = json_array();
  json_t *group = json_pack("{so}", "ratios", ratios);
  bool any_differs = false;
  json_array_append_new(comparison->groups, group);
  for (meeting->host = 0; meeting->host < meeting->count; meeting->host++) {
    const json_t *tuning = meeting->tunings[meeting->host];
    double worst = NAN;
    if (tuning && !find_costs(store, meeting, error)) return false;
    for (size_t d = 0; tuning && d < meeting->count; d++) {
      any_differs |= differs(meeting, d);
      if (d != meeting->host) worst = fmax(worst, meeting->costs[d].ratio);
    }
    json_array_append_new(ratios, json_figure(worst));
    if (!tuning) continue;
    write_row(&comparison->rows, meeting, !json_has(group, "label"));
    json_object_set_new(group, "label", json_text(line_sizes(tuning).text));
  }
  comparison->differing += any_differs;
  return true;
}

// Each size is taken up once, by the first device that has it.
static bool convene(Meeting *meeting, size_t first, const json_t *sizes) {
  int present = 0;
  for (size_t d = 0; d < meeting->count; d++) {
    meeting->tunings[d] = tuning_at(json_array_get(meeting->kernels, d), sizes);
    if (meeting->tunings[d] && d < first) return false;
    present += meeting->tunings[d] != NULL;
  }
  return meeting->tunings[first] && present > 1;
}

static void write_section(Bytes *page, const json_t *kernels, const Comparison *comparison) {
  enum { STYLES = 4 };
  json_t *series = json_array();
  size_t d = 0;
  const json_t *kernel = NULL;
  html(page, "<section class='card'><h3>Devices side by side</h3>\n<p class='quiet'>The winners differ at %d of %s.",
       comparison->differing, phrase_count((int64_t)json_array_size(comparison->groups), "shared size").text);
  json_array_foreach (kernels, d, kernel) {
    html(page, " <b>%s</b> is %s.", phrase("%c", letter_of(d)).text, phrase_device(kernel).text);
    json_array_append_new(series, json_pack("{so so}", "label", json_sprintf("on %c", letter_of(d)), "style",
                                            json_sprintf("s%zu", d % STYLES)));
  }
  html(page, "</p>\n<div class='pair'><div class='scroll'><table>\n<tr><th class='l'>size</th><th class='l'>on</th>");
  html(page, "<th class='l'>winner</th><th>time</th>");
  json_array_foreach (kernels, d, kernel) html(page, "<th>with %s</th>", phrase("%c's winner", letter_of(d)).text);
  html(page, "</tr>\n");
  bytes_add(page, comparison->rows.data, comparison->rows.size);
  html(page, "</table></div>\n");
  bars_draw(page, (Bars){"The cost of another device's winner",
                         "Its time over the device's own winner's; of several, the worst. "
                         "In the table, ~ marks a time from the first pass's few samples.",
                         series, json_incref(comparison->groups)});
  html(page, "</div></section>\n");
}

bool report_devices(Store *store, const json_t *kernels, Bytes *page, Error *error) {
  size_t count = json_array_size(kernels);
  if (count < 2) return true;
  Meeting meeting = {kernels, count, NEW(const json_t *, count), 0, NEW(Cost, count)};
  Comparison comparison = {.groups = json_array()};
  bool ok = true;
  for (size_t d = 0; d < count; d++) {
    const json_t *tunings = json_object_get(json_array_get(kernels, d), "tunings");
    for (size_t t = 0; ok && t < json_array_size(tunings); t++)
      if (convene(&meeting, d, json_object_get(json_array_get(tunings, t), "sizes")))
        ok = compare_size(store, &meeting, &comparison, error);
  }
  if (json_array_size(comparison.groups) > 0)
    write_section(page, kernels, &comparison);
  else
    html(page,
         "<p class='quiet'>No two of these devices have winners at the same size, so they are not compared.</p>\n");
  json_decref(comparison.groups);
  bytes_free(&comparison.rows);
  free(meeting.tunings);
  free(meeting.costs);
  return ok;
}
