#include "report/bars.h"

#include <math.h>
#include <string.h>

enum { BAR_HEIGHT = 12, GROUP_GAP = 8, LONGEST_LABEL = 24, FIGURE_WIDTH = 42 };

static double ratio_in(const Bars *bars, int group, int series) {
  double ratio = bars->groups[group].ratios[series];
  return ratio > 0 && isfinite(ratio) ? ratio : NAN;
}

static bool is_used(const Bars *bars, int series) {
  for (int g = 0; g < bars->group_count; g++)
    if (!isnan(ratio_in(bars, g, series))) return true;
  return false;
}

static Scale scale_of(const Bars *bars) {
  Scale scale = {1, 1.25, 0, SVG_WIDTH - FIGURE_WIDTH, true};
  for (int g = 0; g < bars->group_count; g++) {
    int characters = (int)MIN(strlen(bars->groups[g].label), LONGEST_LABEL);
    scale.from = fmax(scale.from, characters * CHARACTER_WIDTH + 10);
    for (int s = 0; s < bars->series_count; s++) {
      scale.low = fmin(scale.low, ratio_in(bars, g, s));
      scale.high = fmax(scale.high, ratio_in(bars, g, s));
    }
  }
  return scale;
}

static void draw_bar(Bytes *page, Scale scale, int y, double ratio, const Series *series) {
  double from = scale_place(scale, fmin(ratio, 1));
  double to = fmax(from + 1.5, scale_place(scale, fmax(ratio, 1)));
  html(page, "<rect class='%s' x='%.1f' y='%d' width='%.1f' height='%d'><title>%s</title></rect>", series->style, from,
       y, to - from, BAR_HEIGHT - 1, series->label);
  svg_text(page, to + 4, y + BAR_HEIGHT / 2.0 - 1, "start", phrase_ratio(ratio).text);
}

void bars_draw(Bytes *page, const Bars *bars) {
  int used = 0;
  for (int s = 0; s < bars->series_count; s++) used += is_used(bars, s);
  if (used == 0) return;
  const Scale scale = scale_of(bars);
  int pitch = used * BAR_HEIGHT + GROUP_GAP;
  svg_open(page, bars->title, bars->group_count * pitch);
  html(page, "<path class='axis' d='M%.1f 0V%d'/>\n", scale_place(scale, 1), bars->group_count * pitch);
  for (int g = 0; g < bars->group_count; g++) {
    int y = g * pitch + GROUP_GAP / 2;
    svg_text(page, scale.from - 8, y + used * BAR_HEIGHT / 2.0 - 1, "end",
             shortened(bars->groups[g].label, LONGEST_LABEL).text);
    for (int s = 0; s < bars->series_count; s++) {
      if (!isnan(ratio_in(bars, g, s))) draw_bar(page, scale, y, ratio_in(bars, g, s), &bars->series[s]);
      if (is_used(bars, s)) y += BAR_HEIGHT;
    }
  }
  svg_close(page);
  for (int s = 0; s < bars->series_count; s++)
    if (is_used(bars, s)) svg_key(page, bars->series[s].style, bars->series[s].label);
  figure_close(page, bars->caption);
}
