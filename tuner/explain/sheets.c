// Explanations as tables. Each parameter gets a column, so that what differs between rows stands out.
#include <inttypes.h>

#include "explain/layout.h"
#include "formats/notes.h"
#include "formats/summary.h"

static void put_right(Columns *sheet, const char *heading, Phrase cell) { columns_put(sheet, heading, 'r', cell.text); }

static void start_row(Columns *sheet, const char *heading, const char *label, const Kernel *kernel,
                      const Measurement *configuration) {
  const Texts names = kernel->recipe.params;
  columns_start_row(sheet);
  columns_put(sheet, heading, 'l', label);
  for (int k = 0; k < MIN(names.count, MAX_PARAMS); k++)
    put_right(sheet, names.of[k], phrase_value(values_find(configuration->params, names.of[k])));
  put_right(sheet, "blocks", phrase_sides(configuration->grid));
  put_right(sheet, "threads", phrase_sides(configuration->block));
  put_right(sheet, "time", phrase_time(configuration->median_ns));
  columns_put(sheet, "", 'l', line_interval(configuration).text);
}

void sheet_add_winner(Columns *sheet, const Explanation *explanation) {
  const Tuning *tuning = explanation->tuning;
  start_row(sheet, "size", line_sizes(tuning).text, explanation->kernel, &explanation->picks[PICK_BEST]);
  put_right(sheet, "vs default", phrase_ratio(tuning_speedup(tuning, PICK_DEFAULT)));
  put_right(sheet, "vs occupancy API", phrase_ratio(tuning_speedup(tuning, PICK_OCCUPANCY)));
  put_right(sheet, "bandwidth", phrase_rate(explanation->memory.per_second, "B/s"));
  put_right(sheet, "of peak", phrase_percent(explanation->memory.share_of_peak));
  put_right(sheet, "arithmetic", phrase_rate(explanation->arithmetic.per_second, "FLOP/s"));
  // Over the FP32 peak it is other units' work.
  double share = explanation->arithmetic.share_of_peak;
  put_right(sheet, "of peak", share <= 1 ? phrase_percent(share) : (Phrase){0});
  columns_put(sheet, "", 'l', tuning_was_cut_short(tuning) ? "cut short" : "");
  columns_put(sheet, "", 'l', explanation_has(explanation, PICK_BEST) ? notes_marks(tuning) : "no winner");
}

static void add_standing(Columns *sheet, const Explanation *explanation, const char *label, const Measurement *of) {
  start_row(sheet, "", label, explanation->kernel, of);
  put_right(sheet, "vs best", phrase_ratio(explanation_vs_best(explanation, of)));
  columns_put(sheet, "", 'l', explanation_is_tie(explanation, of) ? "tie" : "");
  put_right(sheet, "occupancy", phrase_percent(of->occupancy));
  put_right(sheet, "achieved", phrase_percent(of->achieved_occupancy));
  put_right(sheet, "registers", of->registers == UNKNOWN ? (Phrase){0} : phrase("%" PRId64, of->registers));
}

Columns sheet_standings(const Explanation *explanation) {
  Columns sheet = {0};
  for (PickRole role = 0; role < PICK_COUNT; role++)
    if (summary_lists(explanation->tuning, role))
      add_standing(&sheet, explanation, pick_label(explanation->kernel, role), &explanation->picks[role]);
  for (int k = 0; k < explanation->runner_up_count; k++)
    add_standing(&sheet, explanation, explanation_has(explanation, PICK_BEST) ? "runner-up" : "so far",
                 &explanation->runners_up[k]);
  return sheet;
}
