// Devices side by side: where their winners differ, and what one's winner costs on another.
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/notes.h"
#include "report/bars.h"
#include "report/report.h"
#include "store/analysis.h"

// How a device ran another's winner.
typedef struct {
  bool was_tried;
  Status status;
  double ratio;   // over its own winner's time; NaN: not known
  bool is_rough;  // from the first pass's few samples
} Cost;

typedef struct {
  Arena arena;
  Kernels kernels;
  // Of the size at hand. Each list has an item for each device.
  const Tuning **tunings;  // NULL where a device has no winner
  int host;                // the device that `costs` are on
  Cost *costs;
  // Of the sizes so far.
  Bytes rows;
  Bars bars;
  int differing;
} Comparison;

static const Measurement *winner_on(const Comparison *comparison, int device) {
  return &comparison->tunings[device]->picks[PICK_BEST]->result;
}

static void note_cost(Comparison *comparison, const Measurement *tried, bool is_rough) {
  double ratio = tried->median_ns / winner_on(comparison, comparison->host)->median_ns;
  for (int d = 0; d < comparison->kernels.count; d++)
    if (comparison->tunings[d] && values_equal(tried->params, winner_on(comparison, d)->params))
      comparison->costs[d] = (Cost){true, tried->status, ratio, is_rough};
}

static void visit(void *comparison, const Measurement *tried) { note_cost(comparison, tried, !tried->finalist); }

// The picks count too, as they are all that an imported tuning has. Of several with one configuration, the last does.
static bool find_costs(Store *store, Comparison *comparison, Error *error) {
  static const PickRole roles[PICK_COUNT] = {PICK_BEST, PICK_DEFAULT, PICK_OCCUPANCY, PICK_PLAIN};
  const Tuning *tuning = comparison->tunings[comparison->host];
  for (int d = 0; d < comparison->kernels.count; d++) comparison->costs[d] = (Cost){.ratio = NAN};
  if (!store_each_tried(store, tuning->id, visit, comparison, error)) return false;
  for (int r = 0; r < PICK_COUNT; r++)
    if (tuning->picks[roles[r]]) note_cost(comparison, &tuning->picks[roles[r]]->result, false);
  return true;
}

static bool differs(const Comparison *comparison, int device) {
  return comparison->tunings[device] &&
         !values_equal(winner_on(comparison, device)->params, winner_on(comparison, comparison->host)->params);
}

static Phrase cost_text(const Comparison *comparison, int device) {
  const Cost *cost = &comparison->costs[device];
  if (device == comparison->host || !comparison->tunings[device]) return (Phrase){0};
  if (!differs(comparison, device)) return phrase("the same");
  // An import may have left its measurements behind.
  bool has_all = tuning_origin(comparison->tunings[comparison->host]) == ORIGIN_MEASURED;
  if (!cost->was_tried) return phrase("not %s", has_all ? "tried" : "known");
  if (isnan(cost->ratio)) return phrase("%s", cost->status == STATUS_OK ? "not known" : status_names[cost->status]);
  return phrase("%s%s", cost->is_rough ? "~" : "", phrase_ratio(cost->ratio).text);
}

static Phrase letter_of(int device) { return phrase("%c", 'A' + device % 26); }

static void write_row(Comparison *comparison, bool is_first) {
  const Tuning *tuning = comparison->tunings[comparison->host];
  const Measurement *winner = winner_on(comparison, comparison->host);
  Bytes *page = &comparison->rows;
  html(page, "<tr class='%s'><td class='l'>%s</td><td class='l'>%s</td><td class='l'>", is_first ? "first" : "more",
       is_first ? line_sizes(tuning).text : "", letter_of(comparison->host).text);
  EACH (const Value, value, winner->params) {
    bool is_shared = true;
    for (int d = 0; d < comparison->kernels.count; d++)
      is_shared &= !comparison->tunings[d] || value_is_among(value, winner_on(comparison, d)->params);
    html(page, is_shared ? "%s=%s " : "<mark>%s=%s</mark> ", value->name, phrase_value(value).text);
  }
  html(page, "%s</td><td>%s</td>", notes_marks(tuning), typeset(phrase_time(winner->median_ns).text).text);
  for (int d = 0; d < comparison->kernels.count; d++) html(page, "<td>%s</td>", cost_text(comparison, d).text);
  html(page, "</tr>\n");
}

static bool compare_size(Store *store, Comparison *comparison, Error *error) {
  int count = comparison->kernels.count;
  BarGroup *group = &PUSH(comparison->bars.groups, comparison->bars.group_count);
  *group = (BarGroup){.ratios = KEEP(&comparison->arena, double, count)};
  bool any_differs = false;
  for (int host = 0; host < count; host++) {
    comparison->host = host;
    group->ratios[host] = NAN;
    if (!comparison->tunings[host]) continue;
    if (!find_costs(store, comparison, error)) return false;
    for (int d = 0; d < count; d++) {
      any_differs |= differs(comparison, d);
      if (d != host) group->ratios[host] = fmax(group->ratios[host], comparison->costs[d].ratio);
    }
    write_row(comparison, !group->label);
    group->label = keep_text(&comparison->arena, "%s", line_sizes(comparison->tunings[host]).text);
  }
  comparison->differing += any_differs;
  return true;
}

static const Tuning *won_at(const Kernel *kernel, Values sizes) {
  EACH (const Tuning, tuning, kernel->tunings)
    if (values_equal(tuning->sizes, sizes) && tuning_valid_pick(tuning, PICK_BEST)) return tuning;
  return NULL;
}

// Each size is taken up once, by the first device that has it.
static bool take_up(Comparison *comparison, int first, Values sizes) {
  int present = 0;
  for (int d = 0; d < comparison->kernels.count; d++) {
    comparison->tunings[d] = won_at(&comparison->kernels.of[d], sizes);
    if (comparison->tunings[d] && d < first) return false;
    present += comparison->tunings[d] != NULL;
  }
  return comparison->tunings[first] && present > 1;
}

static void write_section(Bytes *page, Comparison *comparison) {
  static const char *const styles[] = {"s0", "s1", "s2", "s3"};
  int count = comparison->kernels.count;
  Series *series = KEEP(&comparison->arena, Series, count);
  html(page, "<section class='card'><h3>Devices side by side</h3>\n<p class='quiet'>The winners differ at %d of %s.",
       comparison->differing, phrase_count(comparison->bars.group_count, "shared size").text);
  for (int d = 0; d < count; d++) {
    html(page, " <b>%s</b> is %s.", letter_of(d).text, phrase_device(&comparison->kernels.of[d]).text);
    series[d] = (Series){keep_text(&comparison->arena, "on %s", letter_of(d).text), styles[d % COUNT_OF(styles)]};
  }
  html(page, "</p>\n<div class='pair'><div class='scroll'><table>\n<tr><th class='l'>size</th><th class='l'>on</th>");
  html(page, "<th class='l'>winner</th><th>time</th>");
  for (int d = 0; d < count; d++) html(page, "<th>with %s&#39;s winner</th>", letter_of(d).text);
  html(page, "</tr>\n");
  bytes_add(page, comparison->rows.data, comparison->rows.size);
  html(page, "</table></div>\n");
  comparison->bars.series = series;
  bars_draw(page, &comparison->bars);
  html(page, "</div></section>\n");
}

bool report_devices(Store *store, Kernels kernels, Bytes *page, Error *error) {
  if (kernels.count < 2) return true;
  Comparison comparison = {.kernels = kernels,
                           .bars = {.title = "The cost of another device's winner",
                                    .caption = "Its time over the device's own winner's; of several, the worst. "
                                               "In the table, ~ marks a time from the first pass's few samples.",
                                    .series_count = kernels.count}};
  comparison.tunings = KEEP(&comparison.arena, const Tuning *, kernels.count);
  comparison.costs = KEEP(&comparison.arena, Cost, kernels.count);
  bool ok = true;
  for (int d = 0; d < kernels.count; d++)
    EACH (const Tuning, tuning, kernels.of[d].tunings)
      if (ok && take_up(&comparison, d, tuning->sizes)) ok = compare_size(store, &comparison, error);
  if (comparison.bars.group_count == 0)
    html(page,
         "<p class='quiet'>No two of these devices have winners at the same size, so they are not compared.</p>\n");
  else if (ok)
    write_section(page, &comparison);
  free(comparison.bars.groups);
  bytes_free(&comparison.rows);
  arena_free(&comparison.arena);
  return ok;
}
