// The fastest time for each pair of values of the two parameters that matter most.
#include <math.h>
#include <string.h>

#include "report/plots.h"

// The same in every map, so that two maps can be compared by their colours.
static const double shade_limits[] = {1.02, 1.05, 1.1, 1.25, 1.5, 2};

typedef struct {
  int columns, rows;
  double left, width, height;  // the last two of a cell
} Grid;

static int longest_label(const Factor *factor) {
  enum { MOST = 12 };
  int longest = 1;
  for (int k = 0; factor && k < factor->level_count; k++)
    longest = MAX(longest, (int)strlen(factor_label(factor, k).text));
  return MIN(longest, MOST);
}

static Grid grid_of(const Plots *plots) {
  Grid grid = {plots->across->level_count, plots->down ? plots->down->level_count : 1, 0, 0, 0};
  grid.left = plots->down ? 28 + CHARACTER_WIDTH * longest_label(plots->down) : SVG_WIDTH - PLOT_RIGHT;
  grid.width = (PLOT_RIGHT - grid.left) / grid.columns;
  grid.height = (double)(PLOT_BOTTOM - PLOT_TOP) / MAX(grid.rows, 2);
  return grid;
}

static double x_of(const Grid *grid, double column) { return grid->left + column * grid->width; }

static double y_of(const Grid *grid, double row) { return PLOT_BOTTOM - row * grid->height; }

static Phrase setting(const Factor *factor, int level) {
  return factor ? phrase("%s=%s ", factor->name, factor_label(factor, level).text) : (Phrase){0};
}

static Phrase shade_of(double ratio) {
  int shade = 0;
  const double rounding = 0.005;  // so that the colour agrees with the figure on it
  while (shade < COUNT_OF(shade_limits) && ratio >= shade_limits[shade] + rounding) shade++;
  return phrase("h%d", shade);
}

static void draw_cell(Bytes *page, const Plots *plots, const Grid *grid, int column, int row) {
  const Cell *cell = &plots->cells[row][column];
  double ratio = cell->fastest_ns / plots->survey->valid.fastest_ns;
  double gap = fmin(grid->width, grid->height) > 12 ? 1.5 : 0;
  Phrase shade = ratio > 0 ? shade_of(ratio) : phrase("failed");
  html(page, "<rect class='%s' x='%.1f' y='%.1f' width='%.1f' height='%.1f'>", shade.text, x_of(grid, column),
       y_of(grid, row + 1), grid->width - gap, grid->height - gap);
  html(page, "<title>%s%s(%s tried): %s</title></rect>\n", setting(plots->across, column).text,
       setting(plots->down, row).text, phrase("%lld", (long long)cell->tried).text,
       ratio > 0 ? phrase_time(cell->fastest_ns).text : "none is valid");
  if (grid->width >= 36 && grid->height >= 15)
    html(page, "<text class='on %s' x='%.1f' y='%.1f' text-anchor='middle'>%s</text>\n", shade.text,
         x_of(grid, column + 0.5), y_of(grid, row + 0.5) + 3, ratio > 0 ? phrase_ratio(ratio).text : "failed");
}

static void draw_labels(Bytes *page, const Plots *plots, const Grid *grid) {
  int across_length = longest_label(plots->across);
  int across_step = (int)ceil((across_length + 0.5) * CHARACTER_WIDTH / grid->width);
  int down_step = (int)ceil(14 / grid->height);
  for (int k = 0; k < grid->columns; k += across_step)
    svg_text(page, x_of(grid, k + 0.5), PLOT_BOTTOM + 12, "middle",
             shortened(factor_label(plots->across, k).text, across_length).text);
  svg_x_title(page, plots->across->name);
  if (!plots->down) return;
  for (int k = 0; k < grid->rows; k += down_step)
    svg_text(page, grid->left - 6, y_of(grid, k + 0.5), "end",
             shortened(factor_label(plots->down, k).text, longest_label(plots->down)).text);
  html(page, "<text class='name' transform='translate(12 %d)rotate(-90)' text-anchor='middle'>%s</text>\n",
       (PLOT_TOP + PLOT_BOTTOM) / 2, shortened(plots->down->name, 32).text);
}

// In the cell's corner where there is room, so that its figure stays readable.
static void draw_marks(Bytes *page, const Plots *plots, const Grid *grid) {
  for (int m = 0; m < MARK_COUNT; m++) {
    const Measurement *configuration = &plots->explanation->picks[marks[m].role];
    int column = plots_level(plots->across, configuration->params);
    int row = plots_level(plots->down, configuration->params);
    if (isnan(configuration->median_ns) || column < 0 || row < 0) continue;
    svg_mark(page, &marks[m], x_of(grid, column) + fmin(8, grid->width / 2),
             y_of(grid, row + 1) + fmin(8, grid->height / 2), configuration);
  }
}

void heat_map_draw(Bytes *page, const Plots *plots) {
  if (!plots->across) return;
  const Grid grid = grid_of(plots);
  bool any_failed = false;
  svg_open(page, plots->down ? "The two parameters that matter most" : "The parameter that matters", SVG_HEIGHT);
  for (int row = 0; row < grid.rows; row++) {
    for (int column = 0; column < grid.columns; column++) {
      if (plots->cells[row][column].tried == 0) continue;
      draw_cell(page, plots, &grid, column, row);
      any_failed |= plots->cells[row][column].fastest_ns == 0;
    }
  }
  draw_labels(page, plots, &grid);
  draw_marks(page, plots, &grid);
  svg_close(page);
  for (int k = 0; k < COUNT_OF(shade_limits); k++)
    svg_key(page, shade_of(shade_limits[k]).text, phrase("\u2264%g", shade_limits[k]).text);
  svg_key(page, shade_of(INFINITY).text, "more");
  if (any_failed) svg_key(page, "failed", "all failed");
  figure_close(page, "Each cell's fastest, over the fastest of all. Blank: not tried.");
}
