// Ratios as bars that start at 1.
#ifndef REPORT_BARS_H
#define REPORT_BARS_H

#include "report/svg.h"

typedef struct {
  const char *title, *caption;
  json_t *series;  // each has a label and a style
  json_t *groups;  // each has a label and `ratios`: one for each series, or null
} Bars;

// Takes the two lists. Nothing is drawn if there is no ratio.
void bars_draw(Bytes *page, Bars bars);

#endif
