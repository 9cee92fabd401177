#include "formats/summary.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "formats/notes.h"

const char *pick_label(const Kernel *kernel, PickRole role) {
  static const char *const labels[PICK_COUNT] = {"best", "best, same binary", "default", "occupancy API"};
  return role == PICK_PLAIN && kernel->recipe.has_variants ? "best, not folded" : labels[role];
}

bool summary_lists(const Tuning *tuning, PickRole role) {
  const Pick *pick = tuning_valid_pick(tuning, role);
  return pick && (role != PICK_PLAIN || !(picks_are_one_config(pick, tuning_valid_pick(tuning, PICK_BEST)) ||
                                          picks_are_one_config(pick, tuning_valid_pick(tuning, PICK_DEFAULT))));
}

static void put_figure(Columns *columns, const char *heading, char alignment, const char *format, double value) {
  char text[512] = "";
  if (!isnan(value)) snprintf(text, sizeof text, format, value);
  columns_put(columns, heading, alignment, text);
}

static void put_time(Columns *columns, double ns) {
  columns_put(columns, "time", 'r', isnan(ns) ? "" : duration_text(ns).text);
}

static void add_row(Columns *columns, const char *label, const Measurement *row, const Measurement *best) {
  Bytes limits = {0};
  for (Resource r = 0; r < RESOURCE_COUNT; r++)
    if (row->limited_by >> r & 1) bytes_printf(&limits, "%s%s", limits.size ? " " : "", resource_names[r]);
  columns_start_row(columns);
  columns_put(columns, "", 'l', label);
  columns_put(columns, "", 'l', values_text(row->params).text);
  put_time(columns, row->median_ns);
  put_figure(columns, "", 'l', "+-%.1f%%", 50 * (row->high_ns - row->low_ns) / row->median_ns);
  put_figure(columns, "vs best", 'r', "%.2fx", row->median_ns / best->median_ns);
  put_figure(columns, isnan(best->occupancy) ? "" : "occupancy", 'r', "%.0f%%", 100 * row->occupancy);
  put_figure(columns, isnan(best->achieved_occupancy) ? "" : "achieved", 'r', "%.0f%%", 100 * row->achieved_occupancy);
  columns_put(columns, best->limited_by ? "limited by" : "", 'l', bytes_text(&limits));
  bytes_free(&limits);
}

static void write_winner(const Kernel *kernel, const Tuning *tuning, const Pick *best, FILE *out) {
  Columns columns = {0};
  for (PickRole role = 0; role < PICK_COUNT; role++)
    if (summary_lists(tuning, role))
      add_row(&columns, pick_label(kernel, role), &tuning->picks[role]->result, &best->result);
  columns_print(&columns, "  ", out);
  if (picks_are_one_config(best, tuning_valid_pick(tuning, PICK_DEFAULT))) {
    fprintf(out, "  The default stays%s.\n",
            tuning_was_cut_short(tuning) ? " for now"
            : best->result.blind         ? ""
                                         : ": nothing really beats it");
  } else if (!isnan(tuning_speedup(tuning, PICK_DEFAULT))) {
    fprintf(out, "  Speed-up: %.2fx over the default", tuning_speedup(tuning, PICK_DEFAULT));
    if (tuning_valid_pick(tuning, PICK_OCCUPANCY))
      fprintf(out, ", %.2fx over the occupancy API's block size", tuning_speedup(tuning, PICK_OCCUPANCY));
    fprintf(out, ".\n");
  }
  if (tuning->ties > 0)
    fprintf(out, "  A tie: %" PRId64 " other finalist%s as fast, within the noise.\n", tuning->ties,
            tuning->ties == 1 ? " is" : "s are");
}

static bool goes_before(const StatusCounts *counts, Status a, Status b) {
  int64_t lead = counts->of[a].count - counts->of[b].count;
  return lead ? lead > 0 : strcmp(status_names[a], status_names[b]) < 0;
}

// Those that occur, the commonest first. Gives their number.
static int rank_statuses(const StatusCounts *counts, Status ranked[STATUS_COUNT]) {
  int count = 0;
  for (Status status = 0; status < STATUS_COUNT; status++) {
    if (counts->of[status].count == 0) continue;
    int place = count++;
    for (; place > 0 && goes_before(counts, status, ranked[place - 1]); place--) ranked[place] = ranked[place - 1];
    ranked[place] = status;
  }
  return count;
}

void summary_write(const Kernel *kernel, const Tuning *tuning, const StatusCounts *counts, FILE *out) {
  Status ranked[STATUS_COUNT];
  int count = rank_statuses(counts, ranked);
  fprintf(out, "%s%s%s on %s:", kernel->name, tuning->sizes.count ? " " : "", values_text(tuning->sizes).text,
          kernel->device);
  for (int k = 0; k < count; k++)
    fprintf(out, "%s %" PRId64 " %s", k ? "," : "", counts->of[ranked[k]].count, status_names[ranked[k]]);
  fprintf(out, "\n");
  if (tuning_valid_pick(tuning, PICK_BEST)) write_winner(kernel, tuning, tuning->picks[PICK_BEST], out);
  Arena arena = {0};
  const Texts notes = notes_of(&arena, kernel, tuning);
  for (int k = 0; k < notes.count; k++) fprintf(out, "  %s\n", notes.of[k]);
  arena_free(&arena);
  for (int k = 0; k < count; k++) {
    const StatusCount *first = &counts->of[ranked[k]];
    if (first->message && first->message[0])
      fprintf(out, "  %s, %s%s: %.*s\n", status_names[ranked[k]], first->count > 1 ? "such as " : "",
              values_text(first->params).text, (int)strcspn(first->message, "\n"), first->message);
  }
}

void summary_add_overview(Columns *columns, const Kernel *kernel, const char *device) {
  EACH (const Tuning, tuning, kernel->tunings) {
    const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
    Bytes marks = {0};
    bytes_printf(&marks, "%s", notes_marks(tuning));
    if (tuning_was_cut_short(tuning)) bytes_printf(&marks, "%scut short", marks.size ? ", " : "");
    columns_start_row(columns);
    columns_put(columns, "kernel", 'l', kernel->name);
    columns_put(columns, "device", 'l', device);
    columns_put(columns, "size", 'l', values_text(tuning->sizes).text);
    columns_put(columns, "best", 'l', best ? values_text(best->result.params).text : notes_lack(tuning));
    put_time(columns, best ? best->result.median_ns : NAN);
    put_figure(columns, "speed-up", 'r', "%.2fx", tuning_speedup(tuning, PICK_DEFAULT));
    columns_put(columns, "", 'l', bytes_text(&marks));
    bytes_free(&marks);
  }
}
