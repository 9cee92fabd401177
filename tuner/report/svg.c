#include "report/svg.h"

#include <math.h>

const Mark marks[MARK_COUNT] = {
    {PICK_OCCUPANCY, "occupancy API", "m0-8 8 8-8 8-8-8z"},
    {PICK_DEFAULT, "default", "m-5.5-5.5h11v11h-11z"},
    {PICK_BEST, "winner", "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z"},
};

double scale_place(Scale scale, double value) {
  double share = scale.logarithmic ? log(value / scale.low) / log(scale.high / scale.low)
                                   : (value - scale.low) / (scale.high - scale.low);
  return scale.from + (scale.to - scale.from) * fmin(1, fmax(0, share));
}

double round_step(double least) {
  double power = pow(10, floor(log10(least)));
  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

Phrase shortened(const char *text, int characters) {
  const char *cut = text;
  int count = 0;
  for (const char *at = text; *at; at++)
    if ((*at & 0xc0) != 0x80 && ++count == characters) cut = at;
  return count <= characters ? phrase("%s", text) : phrase("%.*s\u2026", (int)(cut - text), text);
}

void svg_open(Bytes *page, const char *title, int height) {
  html(page, "<figure><h4>%s</h4>\n<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>\n", title, SVG_WIDTH, height,
       title);
}

void svg_close(Bytes *page) { html(page, "</svg>\n<figcaption>"); }

void svg_key(Bytes *page, const char *style, const char *label) {
  html(page, "<span class='key'><svg viewBox='0 0 18 18'><rect class='%s' x='3' y='3' width='12' height='12' rx='2'/>",
       style);
  html(page, "</svg>%s</span>", label);
}

void figure_close(Bytes *page, const char *caption) { html(page, "<p>%s</p></figcaption></figure>\n", caption); }

void svg_text(Bytes *page, double x, double y, const char *anchor, const char *text) {
  html(page, "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n", x, y + 4, anchor, text);
}

void svg_x_tick(Bytes *page, double x, const char *label) {
  html(page, "<path class='axis' d='M%.1f %dv4'/>", x, PLOT_BOTTOM);
  svg_text(page, x, PLOT_BOTTOM + 14, "middle", label);
}

void svg_x_title(Bytes *page, const char *title) {
  html(page, "<text class='name' x='%d' y='%d' text-anchor='middle'>%s</text>\n", (PLOT_LEFT + PLOT_RIGHT) / 2,
       SVG_HEIGHT - 5, shortened(title, 48).text);
}

// Evenly spaced over a narrow range, and at 1, 2 and 5 over a wide one; but never so close that labels touch.
void svg_time_axis(Bytes *page, Scale scale) {
  enum { MOST_TRIED = 100, GAP = 20 };
  bool is_wide = scale.high > 6 * scale.low;
  double step = round_step((scale.high - scale.low) / 7);
  double ns = is_wide ? round_step(scale.low) : ceil(scale.low / step) * step;
  double last = INFINITY;
  for (int tried = 0; tried < MOST_TRIED && ns <= scale.high; tried++) {
    double y = scale_place(scale, ns);
    if (last - y >= GAP) {
      html(page, "<path class='grid' d='M%d %.1fH%d'/>", PLOT_LEFT, y, PLOT_RIGHT);
      svg_text(page, PLOT_LEFT - 6, y, "end", typeset(phrase_time(ns).text).text);
      last = y;
    }
    ns = is_wide ? round_step(1.5 * ns) : ns + step;
  }
  html(page, "<path class='axis' d='M%d %dH%d'/>\n", PLOT_LEFT, PLOT_BOTTOM, PLOT_RIGHT);
}

void svg_mark(Bytes *page, const Mark *mark, double x, double y, const Measurement *configuration) {
  html(page, "<path class='mark %s' d='M%.1f %.1f%s'><title>%s: %s, %s</title></path>\n", pick_members[mark->role], x,
       y, mark->outline, mark->label, values_text(configuration->params).text,
       phrase_time(configuration->median_ns).text);
}

void svg_mark_keys(Bytes *page, const Explanation *explanation) {
  for (int m = MARK_COUNT - 1; m >= 0; m--)
    if (!isnan(explanation->picks[marks[m].role].median_ns))
      html(page, "<span class='key'><svg viewBox='0 0 18 18'><path class='mark %s' d='M9 9%s'/></svg>%s</span>",
           pick_members[marks[m].role], marks[m].outline, marks[m].label);
}
