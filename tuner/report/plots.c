#include "report/plots.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "store/analysis.h"

enum { INSET = 10 };  // keeps marks clear of the axes

// A few very slow configurations would squeeze all that matter into a line, so they are put at the top edge.
static Scale time_scale(const Survey *survey, const Explanation *explanation) {
  double low = survey->valid.fastest_ns;
  double typical = exp(survey->log_sum / (double)survey->valid.count) / low;
  double high = fmax(1.1 * low, fmin(survey->slowest_ns, low * pow(typical, 3)));
  for (int m = 0; m < MARK_COUNT; m++) {
    double ns = explanation->picks[marks[m].role].median_ns;
    if (!(ns > 0)) continue;
    low = fmin(low, ns);
    high = fmax(high, 1.05 * ns);
  }
  return (Scale){low / pow(high / low, 0.05), high, PLOT_BOTTOM, PLOT_TOP, true};
}

int plots_level(const Factor *factor, Values params) {
  return factor ? factor_level(factor, factor_value(factor, params)) : 0;
}

double plots_spread_x(const Plots *plots, const Measurement *configuration) {
  double occupancy = configuration->occupancy;
  if (plots->by_occupancy)
    return isnan(occupancy) ? NAN : scale_place((Scale){0, 1, PLOT_LEFT, PLOT_RIGHT - INSET, false}, occupancy);
  int level = plots_level(plots->across, configuration->params);
  if (!plots->across || level < 0) return NAN;
  return scale_place((Scale){0, plots->across->level_count, PLOT_LEFT, PLOT_RIGHT, false}, level + 0.5);
}

static int nearest_dot(double place) { return (int)lround(place / DOT_PITCH); }

static void add_dot(Cloud *cloud, double x, double y) {
  if (isnan(x)) return;
  uint8_t *count = &cloud->count[nearest_dot(y)][nearest_dot(x)];
  if (*count < UINT8_MAX) ++*count;
}

static void keep_faster(double *fastest_ns, double ns) {
  if (ns > 0 && (*fastest_ns == 0 || ns < *fastest_ns)) *fastest_ns = ns;
}

// A sweep may have added values since the survey, and those have no cell.
static void add_to_cell(Plots *plots, const Measurement *tried) {
  int column = plots_level(plots->across, tried->params);
  int row = plots_level(plots->down, tried->params);
  if (column < 0 || row < 0) return;
  plots->cells[row][column].tried++;
  keep_faster(&plots->cells[row][column].fastest_ns, tried->median_ns);
}

static void visit(void *context, const Measurement *tried) {
  Plots *plots = context;
  plots->seen++;
  add_to_cell(plots, tried);
  if (isnan(tried->median_ns)) return;
  double x = scale_place(plots->order, (double)plots->seen);
  double y = scale_place(plots->time, tried->median_ns);
  // Occupancy takes few values, so dots are moved a little to each side to be told apart.
  double aside = (double)(plots->seen % 5 - 2) * DOT_PITCH;
  add_dot(&plots->spread, plots_spread_x(plots, tried) + aside, y);
  add_dot(&plots->progress, x, y);
  keep_faster(&plots->leader_ns[nearest_dot(x)], tried->median_ns);
  if (!plots->nearly_best_after && tried->median_ns <= 1.02 * plots->survey->valid.fastest_ns)
    plots->nearly_best_after = plots->seen;
  for (int m = 0; m < MARK_COUNT; m++)
    if (values_equal(tried->params, plots->explanation->picks[marks[m].role].params)) plots->tried_at[m] = plots->seen;
}

Plots *plots_gather(Store *store, const Explanation *explanation, Error *error) {
  const Survey *survey = explanation->survey;
  Plots *plots = NEW(Plots, 1);
  plots->survey = survey;
  plots->explanation = explanation;
  plots->across = survey->ranked[0];
  plots->down = survey->ranked[1];
  plots->by_occupancy = survey_bands(survey, 0, OCCUPANCY_BANDS).count > 0;
  plots->time = time_scale(survey, explanation);
  plots->order = (Scale){1, fmax(2, (double)survey->tried), PLOT_LEFT + INSET, PLOT_RIGHT - INSET, false};
  if (store_each_tried(store, explanation->tuning->id, visit, plots, error)) return plots;
  free(plots);
  return NULL;
}
