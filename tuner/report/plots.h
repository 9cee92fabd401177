// The charts of one size. Its measurements are sorted into cells first, so that neither memory nor the page grows with
// their number.
#ifndef REPORT_PLOTS_H
#define REPORT_PLOTS_H

#include "report/svg.h"

enum { DOT_PITCH = 3, DOT_COLUMNS = SVG_WIDTH / DOT_PITCH + 1, DOT_ROWS = SVG_HEIGHT / DOT_PITCH + 1 };

// How many configurations lie at each place of a chart. They share one darker dot, so that the page does not grow with
// their number.
typedef struct {
  uint8_t count[DOT_ROWS][DOT_COLUMNS];
} Cloud;

typedef struct {
  int64_t tried;
  double fastest_ns;  // 0: none is valid
} Cell;

typedef struct {
  const Survey *survey;
  const Explanation *explanation;
  const Factor *across, *down;  // the two that matter most; NULL where there are fewer
  Cell cells[MAX_LEVELS][MAX_LEVELS];
  bool by_occupancy;  // else `spread` has `across` for its x
  Scale time, order;
  Cloud spread, progress;
  double leader_ns[DOT_COLUMNS];  // the fastest of those tried in each column of `progress`; 0: none
  int64_t seen;
  int64_t nearly_best_after;     // how many had been tried
  int64_t tried_at[MARK_COUNT];  // from 1; 0: not among them
} Plots;

// For a size with valid configurations. The caller frees it. NULL on failure.
Plots *plots_gather(Store *store, const Explanation *explanation, Error *error);
// 0 without a factor; -1 for a value that it lacks.
int plots_level(const Factor *factor, Values params);
// The x of a configuration in `spread`; NaN if it has none.
double plots_spread_x(const Plots *plots, const Measurement *configuration);

void heat_map_draw(Bytes *page, const Plots *plots);
void spread_draw(Bytes *page, const Plots *plots);
void progress_draw(Bytes *page, const Plots *plots);

#endif
