// What the charts share: a figure, its axes and its marks. Colours are the style sheet's.
#ifndef REPORT_SVG_H
#define REPORT_SVG_H

#include "report/html.h"

// In the units of the view box, which is scaled to fit.
enum { SVG_WIDTH = 400, SVG_HEIGHT = 270, PLOT_LEFT = 62, PLOT_RIGHT = 386, PLOT_TOP = 10, PLOT_BOTTOM = 228 };
enum { CHARACTER_WIDTH = 7 };

// From values to places. A value beyond an end is put at that end.
typedef struct {
  double low, high, from, to;
  bool logarithmic;
} Scale;

double scale_place(Scale scale, double value);
// The least of 1, 2 and 5 times a power of ten that is not below `least`.
double round_step(double least);
// With an ellipsis, if it has more characters.
Phrase shortened(const char *text, int characters);

void svg_open(Bytes *page, const char *title, int height);
// Keys and captions follow it, and then figure_close.
void svg_close(Bytes *page);
void svg_key(Bytes *page, const char *style, const char *label);
void figure_close(Bytes *page, const char *caption);

// `anchor` is start, middle or end.
void svg_text(Bytes *page, double x, double y, const char *anchor, const char *text);
void svg_x_tick(Bytes *page, double x, const char *label);
void svg_x_title(Bytes *page, const char *title);
void svg_time_axis(Bytes *page, Scale scale);

// The winner and its baselines, in the order to draw them.
typedef struct {
  PickRole role;  // whose name in pick_members is the mark's class
  const char *label, *outline;
} Mark;

enum { MARK_COUNT = 3 };
extern const Mark marks[MARK_COUNT];

void svg_mark(Bytes *page, const Mark *mark, double x, double y, const Measurement *configuration);
// For those that the explanation has.
void svg_mark_keys(Bytes *page, const Explanation *explanation);

#endif
