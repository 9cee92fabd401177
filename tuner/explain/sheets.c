// Explanations as tables. Each parameter gets a column, so that what differs between rows stands out.
#include "explain/layout.h"
#include "formats/summary.h"

// Every cell names its column; those of the first row make the headings.
static void add(Sheet *sheet, const char *heading, char alignment, Phrase cell) {
  size_t rows = json_array_size(sheet->rows);
  json_t *row = json_array_get(sheet->rows, rows - 1);
  sheet->alignment[json_array_size(row)] = alignment;
  if (rows == 2) json_array_append_new(json_array_get(sheet->rows, 0), json_text(heading));
  json_array_append_new(row, json_text(cell.text));
}

static void start_row(Sheet *sheet) {
  if (!sheet->rows) sheet->rows = json_pack("[[]]");
  json_array_append_new(sheet->rows, json_array());
}

Sheet sheet_without_empty_columns(Sheet sheet) {
  json_t *headings = json_array_get(sheet.rows, 0);
  for (size_t c = 0; c < json_array_size(headings); c++) {
    size_t length = 0;
    for (size_t r = 1; r < json_array_size(sheet.rows); r++)
      length += json_string_length(json_array_get(json_array_get(sheet.rows, r), c));
    if (length == 0) json_string_set(json_array_get(headings, c), "");
  }
  return sheet;
}

static void add_params(Sheet *sheet, const json_t *kernel, const json_t *configuration) {
  const json_t *names = json_object_get(kernel, "param_names");
  for (size_t k = 0; k < MIN(json_array_size(names), MAX_PARAMS); k++) {
    const Phrase name = phrase_value(json_array_get(names, k));
    add(sheet, name.text, 'r', phrase_value(json_object_get(json_object_get(configuration, "params"), name.text)));
  }
}

static void add_launch_and_time(Sheet *sheet, const json_t *configuration) {
  add(sheet, "blocks", 'r', phrase_sides(json_object_get(configuration, "grid")));
  add(sheet, "threads", 'r', phrase_sides(json_object_get(configuration, "block")));
  add(sheet, "time", 'r', phrase_time(json_figure_at(configuration, "median_ns")));
  add(sheet, "", 'l', line_interval(configuration));
}

static Phrase ratio_of(const json_t *configuration) { return phrase_ratio(json_figure_at(configuration, "vs_best")); }

static Phrase percent_of(const json_t *object, const char *key) { return phrase_percent(json_figure_at(object, key)); }

void sheet_add_winner(Sheet *sheet, const json_t *kernel, const json_t *explanation) {
  const json_t *best = json_object_get(explanation, "best");
  start_row(sheet);
  add(sheet, "size", 'l', line_sizes(explanation));
  add_params(sheet, kernel, best);
  add_launch_and_time(sheet, best);
  add(sheet, "vs default", 'r', ratio_of(json_object_get(explanation, "default")));
  add(sheet, "vs occupancy API", 'r', ratio_of(json_object_get(explanation, "occupancy_api")));
  add(sheet, "bandwidth", 'r', phrase_rate(json_figure_at(explanation, "bytes_per_s"), "B/s"));
  add(sheet, "of peak", 'r', percent_of(explanation, "share_of_peak_bytes"));
  add(sheet, "arithmetic", 'r', phrase_rate(json_figure_at(explanation, "flops_per_s"), "FLOP/s"));
  add(sheet, "of peak", 'r', percent_of(explanation, "share_of_peak_flops"));
  add(sheet, "", 'l', phrase("%s", json_int_at(explanation, "cut_short") ? "cut short" : ""));
  add(sheet, "", 'l', phrase("%s", json_is_null(best) ? "no winner" : tuning_marks(explanation)));
}

static void add_standing(Sheet *sheet, const json_t *kernel, const char *label, const json_t *configuration) {
  if (!json_is_object(configuration)) return;
  start_row(sheet);
  add(sheet, "", 'l', phrase("%s", label));
  add_params(sheet, kernel, configuration);
  add_launch_and_time(sheet, configuration);
  add(sheet, "vs best", 'r', ratio_of(configuration));
  add(sheet, "", 'l', phrase("%s", json_int_at(configuration, "tied") ? "tie" : ""));
  add(sheet, "occupancy", 'r', percent_of(configuration, "occupancy"));
  add(sheet, "achieved", 'r', percent_of(configuration, "achieved_occupancy"));
  add(sheet, "registers", 'r', phrase_value(json_object_get(configuration, "registers")));
}

Sheet sheet_standings(const json_t *kernel, const json_t *explanation) {
  const json_t *best = json_object_get(explanation, "best");
  const json_t *plain = json_object_get(explanation, "plain");
  Sheet sheet = {0};
  size_t k = 0;
  const json_t *other = NULL;
  add_standing(&sheet, kernel, "best", best);
  if (!same_pick(plain, best) && !same_pick(plain, json_object_get(explanation, "default")))
    add_standing(&sheet, kernel, "best, same binary", plain);
  add_standing(&sheet, kernel, "default", json_object_get(explanation, "default"));
  add_standing(&sheet, kernel, "occupancy API", json_object_get(explanation, "occupancy_api"));
  json_array_foreach (json_object_get(explanation, "runners_up"), k, other)
    add_standing(&sheet, kernel, json_is_object(best) ? "runner-up" : "so far", other);
  return sheet_without_empty_columns(sheet);
}
