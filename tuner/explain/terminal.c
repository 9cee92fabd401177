#include "explain/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "explain/causes.h"
#include "explain/explain.h"
#include "explain/layout.h"
#include "formats/summary.h"
#include "spec/describe.h"

enum { SIZES_IN_FULL = 3 };

static void print_sheet(Sheet sheet, FILE *out) {
  if (!sheet.rows) return;
  fputc('\n', out);
  Columns columns = {0};
  size_t r = 0;
  const json_t *row = NULL;
  memcpy(columns.alignment, sheet.alignment, sizeof columns.alignment);
  json_array_foreach (sheet.rows, r, row) {
    columns_start_row(&columns);
    for (size_t c = 0; c < json_array_size(row); c++)
      columns_add(&columns, "%s", json_string_value(json_array_get(row, c)));
  }
  json_decref(sheet.rows);
  columns_print(&columns, "  ", out);
}

static void print_field(const char *label, const char *text, FILE *out) {
  if (text[0]) print_wrapped(phrase("  %-10s", label).text, text, out);
}

static void print_parameters(const json_t *parameters, FILE *out) {
  static const char *const headings[] = {"parameter", "explains", "the fastest with each value"};
  Columns columns = {.alignment = "lrl"};
  size_t k = 0;
  const json_t *parameter = NULL;
  if (json_array_size(parameters) == 0) return;
  columns_start_row(&columns);
  for (int h = 0; h < COUNT_OF(headings); h++) columns_add(&columns, "%s", headings[h]);
  json_array_foreach (parameters, k, parameter) {
    columns_start_row(&columns);
    columns_add(&columns, "%s", json_text_at(parameter, "name"));
    columns_add(&columns, "%s", phrase_percent(json_figure_at(parameter, "share")).text);
    columns_add(&columns, "%s", line_values(parameter).text);
  }
  fputc('\n', out);
  columns_print(&columns, "  ", out);
}

static void print_remarks(const json_t *explanation, FILE *out) {
  const json_t *findings = json_object_get(explanation, "findings");
  const json_t *notes = json_object_get(explanation, "notes");
  const json_t *failures = json_object_get(explanation, "failures");
  size_t k = 0;
  const json_t *item = NULL;
  if (json_array_size(failures) > 0) fputc('\n', out);
  json_array_foreach (failures, k, item)
    print_field(k ? "" : "Failed:",
                phrase("%s: %s", line_failure(item).text, cause_line(json_text_at(item, "message")).text).text, out);
  if (json_array_size(findings) + json_array_size(notes) > 0) fputc('\n', out);
  json_array_foreach (findings, k, item)
    print_wrapped("  - ", phrase("%s: %s.", json_text_at(item, "claim"), json_text_at(item, "evidence")).text, out);
  json_array_foreach (notes, k, item) print_wrapped("  - ", json_string_value(item), out);
}

static void print_size(const json_t *kernel, const json_t *explanation, FILE *out) {
  const json_t *best = json_object_get(explanation, "best");
  const char *marks = tuning_marks(explanation);
  Phrase effort = line_effort(explanation);
  fputc('\n', out);
  print_wrapped(
      "",
      phrase("%s: %s%s%s", line_sizes(explanation).text, effort.text, effort.text[0] && marks[0] ? ", " : "", marks)
          .text,
      out);
  print_field("Best:", pairs_text(json_object_get(best, "params")).text, out);
  print_field("Launch:", line_launch(best).text, out);
  print_field("Time:", line_time(best).text, out);
  print_field("Rate:", line_rates(explanation).text, out);
  print_field("Speed-up:", line_speedup(explanation).text, out);
  print_sheet(sheet_standings(kernel, explanation), out);
  print_parameters(json_object_get(explanation, "parameters"), out);
  print_remarks(explanation, out);
}

// `digest` has, for each sentence, the places of the sizes that it is true of.
static void remember(json_t *digest, const char *sentence, size_t place) {
  if (!json_has(digest, sentence)) json_object_set_new_nocheck(digest, sentence, json_array());
  json_array_append_new(json_object_get(digest, sentence), json_integer((json_int_t)place));
}

static void digest_parameters(json_t *digest, const json_t *explanation, size_t place) {
  const double worth_naming = 0.1;
  const json_t *first = json_array_get(json_object_get(explanation, "parameters"), 0);
  if (json_figure_at(first, "share") >= worth_naming)
    remember(digest, phrase("The parameter that matters most is %s.", json_text_at(first, "name")).text, place);
}

static void digest_remarks(json_t *digest, const json_t *explanation, size_t place) {
  size_t k = 0;
  const json_t *item = NULL;
  json_array_foreach (json_object_get(explanation, "findings"), k, item)
    remember(digest, phrase("%s.", json_text_at(item, "claim")).text, place);
  json_array_foreach (json_object_get(explanation, "notes"), k, item) remember(digest, json_string_value(item), place);
  json_array_foreach (json_object_get(explanation, "failures"), k, item)
    remember(digest, phrase("Some failed as %s: %s.", json_text_at(item, "status"), json_text_at(item, "cause")).text,
             place);
}

static size_t place_at(const json_t *places, size_t k) { return (size_t)json_integer_value(json_array_get(places, k)); }

// Three or more neighbours in the table of winners read as a range.
static void append_places(Bytes *text, const json_t *places, const json_t *tunings) {
  for (size_t k = 0; k < json_array_size(places); k++) {
    size_t last = k;
    while (last + 1 < json_array_size(places) && place_at(places, last + 1) == place_at(places, last) + 1) last++;
    bytes_printf(text, "%s%s", k ? ", " : "", line_sizes(json_array_get(tunings, place_at(places, k))).text);
    if (last - k < 2) continue;
    bytes_printf(text, " to %s", line_sizes(json_array_get(tunings, place_at(places, last))).text);
    k = last;
  }
}

static void print_digest(json_t *digest, const json_t *tunings, size_t count, FILE *out) {
  const char *sentence = NULL;
  const json_t *places = NULL;
  fprintf(out, "\nThe other %zu sizes (--size shows one in full, --all each)%s\n", count,
          json_object_size(digest) > 0 ? ":" : ".");
  json_object_foreach (digest, sentence, places) {
    Bytes text = {0};
    bytes_printf(&text, "%s (%s", sentence, json_array_size(places) == count ? "all" : "");
    if (json_array_size(places) < count) append_places(&text, places, tunings);
    bytes_printf(&text, ")");
    print_wrapped("  - ", text.data, out);
    bytes_free(&text);
  }
}

// Of each size only its text is kept, until the table of winners that goes first is complete.
bool terminal_print(Store *store, const json_t *kernel, bool in_full, FILE *out, Error *error) {
  const json_t *tunings = json_object_get(kernel, "tunings");
  size_t count = json_array_size(tunings);
  size_t condensed = in_full || count <= SIZES_IN_FULL ? 0 : count - 1;
  json_t *heading = explain_heading(kernel);
  json_t *remarks = json_object();
  json_t *parameters = json_object();
  Sheet winners = {0};
  char *sizes_text = NULL;
  size_t sizes_bytes = 0;
  FILE *sizes = must(open_memstream(&sizes_text, &sizes_bytes));
  size_t k = 0;
  for (json_t *explanation = NULL; k < count && (explanation = explain_size(store, kernel, k, error)); k++) {
    if (count > 1) sheet_add_winner(&winners, heading, explanation);
    if (k < condensed) {
      digest_remarks(remarks, explanation, k);
      digest_parameters(parameters, explanation, k);
    } else {
      print_size(heading, explanation, sizes);
    }
    json_decref(explanation);
  }
  fclose(sizes);
  json_object_update_new(remarks, parameters);
  if (k == count) {
    print_wrapped("", phrase("%s on %s", json_text_at(kernel, "name"), phrase_device(kernel).text).text, out);
    print_sheet(sheet_without_empty_columns(winners), out);
    fwrite(sizes_text, 1, sizes_bytes, out);
    if (condensed > 0) print_digest(remarks, tunings, condensed, out);
  } else {
    json_decref(winners.rows);
  }
  free(sizes_text);
  json_decref(remarks);
  json_decref(heading);
  return k == count;
}
