// A kernel's results, explained in text.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "explain/layout.h"
#include "formats/notes.h"

enum { SIZES_IN_FULL = 3 };

// Also frees its rows.
static void print_sheet(Columns *sheet, FILE *out) {
  if (sheet->rows) fputc('\n', out);
  columns_print(sheet, "  ", out);
}

static void print_field(const char *label, const char *text, FILE *out) {
  if (text[0]) print_wrapped(phrase("  %-10s", label).text, text, out);
}

static void print_parameters(const Survey *survey, FILE *out) {
  Columns sheet = {0};
  for (int k = 0; k < survey->ranked_count; k++) {
    columns_start_row(&sheet);
    columns_put(&sheet, "parameter", 'l', survey->ranked[k]->name);
    columns_put(&sheet, "explains", 'r', phrase_percent(factor_share(survey->ranked[k])).text);
    columns_put(&sheet, "the fastest with each value", 'l', line_values(survey, survey->ranked[k]).text);
  }
  print_sheet(&sheet, out);
}

static void print_remarks(const Explanation *explanation, FILE *out) {
  const Causes *causes = &explanation->survey->causes;
  if (causes->count > 0) fputc('\n', out);
  for (int k = 0; k < causes->count; k++)
    print_field(k ? "" : "Failed:",
                phrase("%s: %s", line_failure(&causes->of[k]).text, cause_line(causes->of[k].first.message).text).text,
                out);
  if (explanation->findings.count + explanation->notes.count > 0) fputc('\n', out);
  EACH (const Finding, finding, explanation->findings)
    print_wrapped("  - ", phrase("%s: %s.", finding->claim.text, finding->evidence.text).text, out);
  for (int k = 0; k < explanation->notes.count; k++) print_wrapped("  - ", explanation->notes.of[k], out);
}

static void print_size(const Explanation *explanation, FILE *out) {
  const Measurement *best = &explanation->picks[PICK_BEST];
  Phrase standing = phrase_join(line_effort(explanation), ", ", phrase("%s", notes_marks(explanation->tuning)));
  Columns standings = sheet_standings(explanation);
  fputc('\n', out);
  print_wrapped("", phrase("%s: %s", line_sizes(explanation->tuning).text, standing.text).text, out);
  print_field("Best:", values_text(best->params).text, out);
  print_field("Launch:", line_launch(best).text, out);
  print_field("Time:", line_time(best).text, out);
  print_field("Rate:", line_rates(explanation).text, out);
  print_field("Speed-up:", line_speedup(explanation).text, out);
  columns_hide_empty(&standings);
  print_sheet(&standings, out);
  print_parameters(explanation->survey, out);
  print_remarks(explanation, out);
}

// A sentence, and the places of the sizes that it is true of.
typedef struct {
  char *sentence;
  int *places;
  int count;
} Remark;

typedef struct {
  Remark *of;
  int count;
} Digest;

static void remember(Digest *digest, const char *sentence, int place) {
  int k = 0;
  while (k < digest->count && strcmp(digest->of[k].sentence, sentence) != 0) k++;
  if (k == digest->count) PUSH(digest->of, digest->count) = (Remark){.sentence = must(strdup(sentence))};
  PUSH(digest->of[k].places, digest->of[k].count) = place;
}

static void digest_size(Digest *remarks, Digest *parameters, const Explanation *explanation, int place) {
  const double worth_naming = 0.1;
  const Survey *survey = explanation->survey;
  EACH (const Finding, finding, explanation->findings)
    remember(remarks, phrase("%s.", finding->claim.text).text, place);
  for (int k = 0; k < explanation->notes.count; k++) remember(remarks, explanation->notes.of[k], place);
  for (const Cause *cause = survey->causes.of; cause < survey->causes.of + survey->causes.count; cause++)
    remember(remarks, phrase("Some failed as %s: %s.", status_names[cause->first.status], cause->pattern).text, place);
  if (survey->ranked_count > 0 && factor_share(survey->ranked[0]) >= worth_naming)
    remember(parameters, phrase("The parameter that matters most is %s.", survey->ranked[0]->name).text, place);
}

// Three or more neighbours in the table of winners read as a range.
static void append_places(Bytes *text, const Remark *remark, const Tuning *tunings) {
  const int *places = remark->places;
  for (int k = 0; k < remark->count; k++) {
    int last = k;
    while (last + 1 < remark->count && places[last + 1] == places[last] + 1) last++;
    bytes_printf(text, "%s%s", k ? ", " : "", line_sizes(&tunings[places[k]]).text);
    if (last - k < 2) continue;
    bytes_printf(text, " to %s", line_sizes(&tunings[places[last]]).text);
    k = last;
  }
}

// Also frees it.
static void print_digest(Digest *digest, const Tuning *tunings, int count, FILE *out) {
  EACH (Remark, remark, *digest) {
    Bytes text = {0};
    bytes_printf(&text, "%s (%s", remark->sentence, remark->count == count ? "all" : "");
    if (remark->count < count) append_places(&text, remark, tunings);
    bytes_printf(&text, ")");
    print_wrapped("  - ", text.data, out);
    bytes_free(&text);
    free(remark->sentence);
    free(remark->places);
  }
  free(digest->of);
}

// Of each size only its text is kept, until the table of winners that goes first is complete.
bool explain_as_text(Store *store, const Kernel *kernel, bool in_full, FILE *out, Error *error) {
  int count = kernel->tunings.count;
  int condensed = in_full || count <= SIZES_IN_FULL ? 0 : count - 1;
  Digest remarks = {0};
  Digest parameters = {0};
  Columns winners = {0};
  char *sizes_text = NULL;
  size_t sizes_bytes = 0;
  FILE *sizes = must(open_memstream(&sizes_text, &sizes_bytes));
  bool ok = true;
  for (int k = 0; ok && k < count; k++) {
    Arena arena = {0};
    const Explanation *explanation = explain(store, kernel, &kernel->tunings.of[k], &arena, error);
    ok = explanation != NULL;
    if (ok && count > 1) sheet_add_winner(&winners, explanation);
    if (ok && k < condensed) digest_size(&remarks, &parameters, explanation, k);
    if (ok && k >= condensed) print_size(explanation, sizes);
    arena_free(&arena);
  }
  if (condensed > 0)
    fprintf(sizes, "\nThe other %d sizes (--size shows one in full, --all each)%s\n", condensed,
            remarks.count + parameters.count > 0 ? ":" : ".");
  print_digest(&remarks, kernel->tunings.of, condensed, sizes);
  print_digest(&parameters, kernel->tunings.of, condensed, sizes);
  fclose(sizes);
  if (ok) {
    print_wrapped("", phrase("%s on %s", kernel->name, phrase_device(kernel).text).text, out);
    columns_hide_empty(&winners);
    print_sheet(&winners, out);
    fwrite(sizes_text, 1, sizes_bytes, out);
  }
  columns_free(&winners);
  free(sizes_text);
  return ok;
}
