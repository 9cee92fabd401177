#include "report/bars.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { BAR_HEIGHT = 12, GROUP_GAP = 8, LONGEST_LABEL = 24, FIGURE_WIDTH = 42 };

static double ratio_in(const json_t *group, size_t series) {
  const json_t *ratio = json_array_get(json_object_get(group, "ratios"), series);
  return json_number_value(ratio) > 0 ? json_number_value(ratio) : NAN;
}

static bool is_used(const Bars *bars, size_t series) {
  size_t g = 0;
  const json_t *group = NULL;
  json_array_foreach (bars->groups, g, group)
    if (!isnan(ratio_in(group, series))) return true;
  return false;
}

static Scale scale_of(const Bars *bars) {
  Scale scale = {1, 1.25, 0, SVG_WIDTH - FIGURE_WIDTH, true};
  size_t g = 0;
  const json_t *group = NULL;
  json_array_foreach (bars->groups, g, group) {
    int characters = (int)MIN(strlen(json_text_at(group, "label")), LONGEST_LABEL);
    scale.from = fmax(scale.from, characters * CHARACTER_WIDTH + 10);
    for (size_t s = 0; s < json_array_size(bars->series); s++) {
      scale.low = fmin(scale.low, ratio_in(group, s));
      scale.high = fmax(scale.high, ratio_in(group, s));
    }
  }
  return scale;
}

static void draw_bar(Bytes *page, Scale scale, int y, double ratio, const json_t *series) {
  double from = scale_place(scale, fmin(ratio, 1));
  double to = fmax(from + 1.5, scale_place(scale, fmax(ratio, 1)));
  html(page, "<rect class='%s' x='%.1f' y='%d' width='%.1f' height='%d'><title>%s</title></rect>",
       json_text_at(series, "style"), from, y, to - from, BAR_HEIGHT - 1, json_text_at(series, "label"));
  svg_text(page, to + 4, y + BAR_HEIGHT / 2.0 - 1, "start", phrase_ratio(ratio).text);
}

static void draw_figure(Bytes *page, const Bars *bars, const bool *shown, int used) {
  const Scale scale = scale_of(bars);
  int pitch = used * BAR_HEIGHT + GROUP_GAP;
  int height = (int)json_array_size(bars->groups) * pitch;
  size_t k = 0;
  const json_t *item = NULL;
  svg_open(page, bars->title, height);
  html(page, "<path class='axis' d='M%.1f 0V%d'/>\n", scale_place(scale, 1), height);
  json_array_foreach (bars->groups, k, item) {
    int y = (int)k * pitch + GROUP_GAP / 2;
    svg_text(page, scale.from - 8, y + used * BAR_HEIGHT / 2.0 - 1, "end",
             shortened(json_text_at(item, "label"), LONGEST_LABEL).text);
    for (size_t s = 0; s < json_array_size(bars->series); s++) {
      if (!isnan(ratio_in(item, s))) draw_bar(page, scale, y, ratio_in(item, s), json_array_get(bars->series, s));
      if (shown[s]) y += BAR_HEIGHT;
    }
  }
  svg_close(page);
  json_array_foreach (bars->series, k, item)
    if (shown[k]) svg_key(page, json_text_at(item, "style"), json_text_at(item, "label"));
  figure_close(page, bars->caption);
}

void bars_draw(Bytes *page, Bars bars) {
  bool *shown = NEW(bool, json_array_size(bars.series));
  int used = 0;
  for (size_t s = 0; s < json_array_size(bars.series); s++) {
    shown[s] = is_used(&bars, s);
    used += shown[s];
  }
  if (used > 0) draw_figure(page, &bars, shown, used);
  free(shown);
  json_decref(bars.series);
  json_decref(bars.groups);
}
