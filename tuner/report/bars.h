// Ratios as bars that start at 1.
#ifndef REPORT_BARS_H
#define REPORT_BARS_H

#include "report/svg.h"

typedef struct {
  const char *label, *style;
} Series;

typedef struct {
  const char *label;
  double *ratios;  // one for each series; NaN: none
} BarGroup;

typedef struct {
  const char *title, *caption;
  const Series *series;
  BarGroup *groups;
  int series_count, group_count;
} Bars;

// Nothing is drawn if there is no ratio.
void bars_draw(Bytes *page, const Bars *bars);

#endif
