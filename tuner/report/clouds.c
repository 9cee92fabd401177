// The charts with a dot for each configuration: time against occupancy, and against the order of the search.
#include <inttypes.h>
#include <math.h>

#include "report/plots.h"

// A path for each depth of colour: a dot is a line of no length with round ends.
static void draw_cloud(Bytes *page, const Cloud *cloud) {
  static const int least[] = {1, 2, 5, UINT8_MAX + 1};
  for (int depth = 0; depth + 1 < COUNT_OF(least); depth++) {
    html(page, "<path class='dots d%d' d='", depth);
    for (int row = 0; row < DOT_ROWS; row++)
      for (int column = 0; column < DOT_COLUMNS; column++)
        if (cloud->count[row][column] >= least[depth] && cloud->count[row][column] < least[depth + 1])
          html(page, "M%d %dh0", column * DOT_PITCH, row * DOT_PITCH);
    html(page, "'/>\n");
  }
}

static void draw_mark(Bytes *page, const Plots *plots, const Mark *mark, double x) {
  const Measurement *configuration = &plots->explanation->picks[mark->role];
  double ns = configuration->median_ns;
  if (!isnan(x + ns)) svg_mark(page, mark, x, scale_place(plots->time, ns), configuration);
}

static const char *top_edge(const Plots *plots) {
  return plots->survey->slowest_ns > plots->time.high ? " The slowest lie on the top edge." : "";
}

static void draw_spread_axis(Bytes *page, const Plots *plots) {
  if (plots->by_occupancy) {
    for (int percent = 0; percent <= 100; percent += 25)
      svg_x_tick(page, plots_spread_x(plots, &(Measurement){.occupancy = percent / 100.0}),
                 phrase("%d%%", percent).text);
    svg_x_title(page, "theoretical occupancy");
    return;
  }
  enum { MOST_LABELS = 6 };
  int count = plots->across->level_count;
  int step = howmany(count, MOST_LABELS);
  double width = (double)(PLOT_RIGHT - PLOT_LEFT) / count;
  for (int k = 0; k < count; k += step)
    svg_x_tick(page, PLOT_LEFT + (k + 0.5) * width,
               shortened(factor_label(plots->across, k).text, (int)(step * width / CHARACTER_WIDTH)).text);
  svg_x_title(page, plots->across->name);
}

void spread_draw(Bytes *page, const Plots *plots) {
  if (!plots->by_occupancy && !plots->across) return;
  svg_open(page, phrase("Time against %s", plots->by_occupancy ? "occupancy" : plots->across->name).text, SVG_HEIGHT);
  svg_time_axis(page, plots->time);
  draw_spread_axis(page, plots);
  draw_cloud(page, &plots->spread);
  for (const Mark *mark = marks; mark < marks + MARK_COUNT; mark++)
    draw_mark(page, plots, mark, plots_spread_x(plots, &plots->explanation->picks[mark->role]));
  svg_close(page);
  svg_mark_keys(page, plots->explanation);
  figure_close(page, phrase("%sA dot for each valid configuration, moved a little sideways.%s",
                            plots->by_occupancy ? "" : "This device does not tell occupancy. ", top_edge(plots))
                         .text);
}

static void draw_leader(Bytes *page, const Plots *plots) {
  double leader_ns = INFINITY;
  html(page, "<path class='leader' d='");
  for (int column = 0; column < DOT_COLUMNS; column++) {
    double ns = plots->leader_ns[column];
    if (ns == 0 || ns >= leader_ns) continue;
    html(page, isinf(leader_ns) ? "M%d %.1f" : "H%dV%.1f", column * DOT_PITCH, scale_place(plots->time, ns));
    leader_ns = ns;
  }
  html(page, "H%.0f'/>\n", plots->order.to);
}

void progress_draw(Bytes *page, const Plots *plots) {
  int64_t tried = plots->survey->tried;
  int64_t step = (int64_t)fmax(1, round_step((double)tried / 5));
  if (tried < 2) return;
  svg_open(page, "Search progress", SVG_HEIGHT);
  svg_time_axis(page, plots->time);
  for (int64_t count = step > 1 ? 0 : 1; count <= tried; count += step)
    svg_x_tick(page, scale_place(plots->order, (double)count), phrase("%" PRId64, MAX(count, 1)).text);
  svg_x_title(page, "configurations tried");
  draw_cloud(page, &plots->progress);
  draw_leader(page, plots);
  for (int m = 0; m < MARK_COUNT; m++)
    if (plots->tried_at[m]) draw_mark(page, plots, &marks[m], scale_place(plots->order, (double)plots->tried_at[m]));
  svg_close(page);
  svg_mark_keys(page, plots->explanation);
  figure_close(page,
               phrase("The line is the best so far: within 2%% of the fastest after %" PRId64 " of %" PRId64 ".%s",
                      plots->nearly_best_after, tried, top_edge(plots))
                   .text);
}
