// The summary that ends a sweep, and the overview of all winners.
#include "formats/summary.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "spec/describe.h"

json_t *pick_of(const json_t *tuning, const char *role) {
  json_t *pick = json_object_get(json_object_get(tuning, "picks"), role);
  return strcmp(json_text_at(pick, "status"), "ok") == 0 ? pick : NULL;
}

double speedup_over(const json_t *tuning, const char *role) {
  return json_figure_at(pick_of(tuning, role), "median_ns") / json_figure_at(pick_of(tuning, "best"), "median_ns");
}

static Pairs params_of(const json_t *row) { return pairs_text(json_object_get(row, "params")); }

bool same_pick(const json_t *a, const json_t *b) {
  return a && b && json_equal(json_object_get(a, "params"), json_object_get(b, "params"));
}

static void add_figure(Columns *columns, const char *before, double value, int decimals, const char *after) {
  if (isnan(value))
    columns_add(columns, "%s", "");
  else
    columns_add(columns, "%s%.*f%s", before, decimals, value, after);
}

static void add_time(Columns *columns, double ns) {
  columns_add(columns, "%s", isnan(ns) ? "" : duration_text(ns).text);
}

static void add_row(Columns *columns, const char *label, const json_t *row, const json_t *best) {
  double median = json_figure_at(row, "median_ns");
  columns_start_row(columns);
  columns_add(columns, "%s", label);
  columns_add(columns, "%s", params_of(row).text);
  add_time(columns, median);
  add_figure(columns, "+-", 50 * (json_figure_at(row, "high_ns") - json_figure_at(row, "low_ns")) / median, 1, "%");
  add_figure(columns, "", median / json_figure_at(best, "median_ns"), 2, "x");
  add_figure(columns, "", 100 * json_figure_at(row, "occupancy"), 0, "%");
  add_figure(columns, "", 100 * json_figure_at(row, "achieved_occupancy"), 0, "%");
  columns_add(columns, "%s", json_text_at(row, "limited_by"));
}

static void print_ranking(const json_t *tuning, FILE *out) {
  const json_t *best = pick_of(tuning, "best");
  const json_t *plain = pick_of(tuning, "plain");
  const char *const headings[] = {"",
                                  "",
                                  "time",
                                  "",
                                  "vs best",
                                  json_has(best, "occupancy") ? "occupancy" : "",
                                  json_has(best, "achieved_occupancy") ? "achieved" : "",
                                  json_has(best, "limited_by") ? "limited by" : ""};
  Columns columns = {.alignment = "llrlrrrl"};
  columns_start_row(&columns);
  for (int k = 0; k < COUNT_OF(headings); k++) columns_add(&columns, "%s", headings[k]);
  add_row(&columns, "best", best, best);
  if (plain && !same_pick(plain, best) && !same_pick(plain, pick_of(tuning, "default")))
    add_row(&columns, "best, same binary", plain, best);
  if (pick_of(tuning, "default")) add_row(&columns, "default", pick_of(tuning, "default"), best);
  if (pick_of(tuning, "occupancy")) add_row(&columns, "occupancy API", pick_of(tuning, "occupancy"), best);
  columns_print(&columns, "  ", out);
}

static void print_verdict(const json_t *tuning, FILE *out) {
  const json_t *best = pick_of(tuning, "best");
  int64_t ties = json_int_at(tuning, "ties");
  if (same_pick(best, pick_of(tuning, "default"))) {
    fprintf(out, "  The default stays%s.\n",
            json_era_tuning_was_cut_short(tuning) ? " for now"
            : json_int_at(best, "blind")          ? ""
                                                  : ": nothing really beats it");
  } else if (!isnan(speedup_over(tuning, "default"))) {
    fprintf(out, "  Speed-up: %.2fx over the default", speedup_over(tuning, "default"));
    if (pick_of(tuning, "occupancy"))
      fprintf(out, ", %.2fx over the occupancy API's block size", speedup_over(tuning, "occupancy"));
    fprintf(out, ".\n");
  }
  if (ties > 0)
    fprintf(out, "  A tie: %" PRId64 " other finalist%s as fast, within the noise.\n", ties,
            ties == 1 ? " is" : "s are");
}

static void print_heading(const json_t *kernel, const json_t *tuning, const json_t *statuses, FILE *out) {
  Pairs sizes = pairs_text(json_object_get(tuning, "sizes"));
  size_t k = 0;
  const json_t *row = NULL;
  fprintf(out, "%s%s%s on %s:", json_text_at(kernel, "name"), sizes.text[0] ? " " : "", sizes.text,
          json_text_at(kernel, "device"));
  json_array_foreach (statuses, k, row)
    fprintf(out, "%s %" PRId64 " %s", k ? "," : "", json_int_at(row, "count"), json_text_at(row, "status"));
  fprintf(out, "\n");
}

bool summary_print(Store *store, const json_t *kernel, const json_t *tuning, FILE *out, Error *error) {
  json_t *statuses = store_statuses(store, json_int_at(tuning, "id"), error);
  if (!statuses) return false;
  print_heading(kernel, tuning, statuses, out);
  if (pick_of(tuning, "best")) {
    print_ranking(tuning, out);
    print_verdict(tuning, out);
  }
  json_t *notes = tuning_notes(tuning);
  size_t k = 0;
  const json_t *row = NULL;
  json_array_foreach (notes, k, row) fprintf(out, "  %s\n", json_string_value(row));
  json_decref(notes);
  json_array_foreach (statuses, k, row) {
    const char *message = json_text_at(row, "message");
    if (message[0])
      fprintf(out, "  %s, %s%s: %.*s\n", json_text_at(row, "status"), json_int_at(row, "count") > 1 ? "such as " : "",
              params_of(row).text, (int)strcspn(message, "\n"), message);
  }
  json_decref(statuses);
  return true;
}

void overview_add(Columns *columns, const json_t *kernel) {
  static const char *const headings[] = {"kernel", "device", "size", "best", "time", "speed-up"};
  size_t k = 0;
  const json_t *packed = NULL;
  if (!columns->rows) {
    columns->alignment = "llllrrl";
    columns_start_row(columns);
    for (int h = 0; h < COUNT_OF(headings); h++) columns_add(columns, "%s", headings[h]);
  }
  json_array_foreach (json_object_get(kernel, "tunings"), k, packed) {
    json_t *tuning = tuning_unpack(packed);
    const json_t *best = pick_of(tuning, "best");
    columns_start_row(columns);
    columns_add(columns, "%s", json_text_at(kernel, "name"));
    columns_add(columns, "%s", json_text_at(kernel, "device"));
    columns_add(columns, "%s", pairs_text(json_object_get(tuning, "sizes")).text);
    columns_add(columns, "%s", best ? params_of(best).text : tuning_lack(tuning));
    add_time(columns, json_figure_at(best, "median_ns"));
    add_figure(columns, "", speedup_over(tuning, "default"), 2, "x");
    const char *marks = tuning_marks(tuning);
    if (json_era_tuning_was_cut_short(tuning))
      columns_add(columns, "%s%scut short", marks, marks[0] ? ", " : "");
    else
      columns_add(columns, "%s", marks);
    json_decref(tuning);
  }
}
