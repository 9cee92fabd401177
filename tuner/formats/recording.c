#include "formats/recording.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "record/measurement.h"

static bool parse_whole(const char *text, int64_t *value) {
  char *end = NULL;
  errno = 0;
  *value = strtoll(text, &end, 10);
  return text[0] && !*end && !errno;
}

static bool parse_real(const char *text, double *value) {
  char *end = NULL;
  *value = strtod(text, &end);
  return text[0] && !*end && isfinite(*value);
}

// An export renames its own columns where a spec has taken their names.
static int own_column(const Csv *csv, const char *name) {
  char renamed[64];
  snprintf(renamed, sizeof renamed, "tuner.%s", name);
  return csv_column(csv, csv_column(csv, renamed) >= 0 ? renamed : name);
}

static bool is_export(const Csv *csv) {
  return own_column(csv, "kernel") >= 0 && own_column(csv, "sm_count") >= 0 && csv_column(csv, "status") >= 0;
}

static const char *cell_of(const Recording *recording, int k, int column) {
  return csv_cell(&recording->csv, recording->rows[k], column);
}

// The first row from `k` on that differs from the one before it, or the count.
static int next_change(const Recording *recording, int k, int column) {
  while (k < recording->count && strcmp(cell_of(recording, k, column), cell_of(recording, k - 1, column)) == 0) k++;
  return k;
}

// Keeps the rows that have `text` in the column or, with no text, the number.
static bool keep_rows(Recording *recording, const char *name, const char *text, int64_t number, Error *error) {
  const Csv *csv = &recording->csv;
  int column = text ? own_column(csv, name) : csv_column(csv, name);
  if (column < 0) return fail_in_row(error, csv, -1, "there is no column '%s'", name);
  int kept = 0;
  for (int k = 0; k < recording->count; k++) {
    int64_t value = 0;
    const char *cell = cell_of(recording, k, column);
    if (text ? strcmp(cell, text) == 0 : parse_whole(cell, &value) && value == number)
      recording->rows[kept++] = recording->rows[k];
  }
  recording->count = kept;
  return kept > 0 || fail(error, ERROR_INPUT, "%s has no rows with that %s", csv->path, name);
}

static bool select_rows(Recording *recording, const RowFilter *filter, Error *error) {
  recording->rows = NEW(int, recording->csv.row_count);
  for (; recording->count < recording->csv.row_count; recording->count++)
    recording->rows[recording->count] = recording->count;
  if (recording->count == 0) return fail(error, ERROR_INPUT, "%s has no rows below its header", recording->csv.path);
  if ((filter->kernel && !keep_rows(recording, "kernel", filter->kernel, 0, error)) ||
      (filter->device && !keep_rows(recording, "device", filter->device, 0, error)))
    return false;
  for (int k = 0; k < filter->size_count; k++) {
    char name[64];
    int64_t value = 0;
    if (!size_assignment_parse(filter->sizes[k], name, &value, error) ||
        !keep_rows(recording, name, NULL, value, error))
      return false;
  }
  return true;
}

static bool is_one_space(const Recording *recording, Error *error) {
  static const char *const ways[][3] = {{"kernel", "kernel", "name one after the file"},
                                        {"device", "device", "choose one with --device"},
                                        {"sizes_text", "size", "choose one with --size"}};
  const Csv *csv = &recording->csv;
  for (int w = 0; w < COUNT_OF(ways); w++) {
    int column = own_column(csv, ways[w][0]);
    int k = column < 0 ? recording->count : next_change(recording, 1, column);
    if (k < recording->count)
      return fail_in_row(error, csv, recording->rows[k], "a second %s, '%s', starts here; %s", ways[w][1],
                         cell_of(recording, k, column), ways[w][2]);
  }
  return true;
}

static bool read_times(Recording *recording, Error *error) {
  const Csv *csv = &recording->csv;
  int time = csv_column(csv, "time_ms");
  int status = csv_column(csv, "status");
  if (time < 0) return fail_in_row(error, csv, -1, "there is no column '%s'; columns are split by commas", "time_ms");
  recording->time_ms = NEW(double, recording->count);
  for (int k = 0; k < recording->count; k++) {
    const char *text = cell_of(recording, k, time);
    double *time_ms = &recording->time_ms[k];
    if (!text[0] || (status >= 0 && strcmp(cell_of(recording, k, status), "ok") != 0))
      *time_ms = NAN;
    else if (!parse_real(text, time_ms) || *time_ms <= 0)
      return fail_in_row(error, csv, recording->rows[k],
                         "time_ms must be a number above 0, or empty for a failure, not '%.100s'", text);
    else if (recording->best < 0 || *time_ms < recording->time_ms[recording->best])
      recording->best = k;
  }
  return true;
}

// Numbers by value, and before words.
static int compare_texts(const void *left, const void *right) {
  const char *a = *(const char *const *)left;
  const char *b = *(const char *const *)right;
  double x = 0;
  double y = 0;
  if (!parse_real(a, &x)) x = INFINITY;
  if (!parse_real(b, &y)) y = INFINITY;
  return x != y ? (x > y) - (x < y) : strcmp(a, b);
}

static uint64_t text_key(const char *text) {
  uint64_t key = 0xcbf29ce484222325U;
  for (; *text; text++) key = (key ^ (unsigned char)*text) * 0x100000001b3U;
  return key ? key : 1;
}

static bool add_param(Recording *recording, int column, Error *error) {
  Spec *spec = &recording->spec;
  const char *name = csv_cell(&recording->csv, -1, column);
  int p = spec->recipe.param_count;
  if (p == MAX_PARAMS) return fail_in_row(error, &recording->csv, -1, "there are over %d parameters", MAX_PARAMS);
  if (!name[0]) return fail_in_row(error, &recording->csv, -1, "column %d has no name", column + 1);
  const char **texts = KEEP(&spec->arena, const char *, recording->count);
  KeySet seen = {0};
  int count = 0;
  for (int k = 0; k < recording->count; k++)
    if (keyset_add(&seen, text_key(cell_of(recording, k, column)))) texts[count++] = cell_of(recording, k, column);
  keyset_free(&seen);
  if (count > MAX_VALUES) return fail_in_row(error, &recording->csv, -1, "'%s' has over %d values", name, MAX_VALUES);
  qsort(texts, (size_t)count, sizeof *texts, compare_texts);

  int64_t *values = KEEP(&spec->arena, int64_t, count);
  bool are_whole = true;
  double unused = 0;
  for (int k = 0; k < count; k++) are_whole &= parse_whole(texts[k], &values[k]);
  for (int k = 0; k < count && !are_whole; k++) values[k] = k;
  bool are_words = !parse_real(texts[count - 1], &unused);
  spec->params[p] = (ParamValues){.values = values, .count = count};
  spec->recipe.params[p] = (ParamName){name, are_words ? texts : NULL, are_words ? count : 0};
  recording->texts[p] = are_whole ? NULL : texts;
  recording->columns[spec->recipe.param_count++] = column;
  return true;
}

static bool is_figure(const Csv *csv, int column) {
  for (const Field *field = pick_fields; is_export(csv) && field->name; field++)
    if (field->csv && own_column(csv, field->csv) == column) return true;
  return column == csv_column(csv, "status") || column == csv_column(csv, "time_ms");
}

// By their names, as a spreadsheet may have moved the columns. What is the same in all rows is no parameter.
static bool read_params(Recording *recording, Error *error) {
  const Csv *csv = &recording->csv;
  for (int c = 0; c < csv->column_count; c++)
    if (!is_figure(csv, c) && next_change(recording, 1, c) < recording->count && !add_param(recording, c, error))
      return false;
  return true;
}

bool recording_config(const Recording *recording, const Csv *csv, int row, Config *config) {
  const Spec *spec = &recording->spec;
  *config = (Config){0};
  for (int p = 0; p < spec->recipe.param_count; p++) {
    int column = csv == &recording->csv ? recording->columns[p] : csv_column(csv, spec->recipe.params[p].name);
    if (column < 0) {
      // The row says nothing of this parameter, so no value is favoured.
      uint64_t random = (uint64_t)row * MAX_PARAMS + (uint64_t)p;
      config->of[p] = spec->params[p].values[random_below(&random, spec->params[p].count)];
      continue;
    }
    const char *text = csv_cell(csv, row, column);
    const char **texts = recording->texts[p];
    const char **found =
        texts ? bsearch(&text, texts, (size_t)spec->params[p].count, sizeof text, compare_texts) : NULL;
    if (found)
      config->of[p] = found - texts;
    else if (texts || !parse_whole(text, &config->of[p]))
      return false;
  }
  return true;
}

static bool list_configs(Recording *recording, Error *error) {
  const Csv *csv = &recording->csv;
  Listing *listing = &recording->listing;
  listing->configs = NEW(Config, recording->count);
  for (int k = 0; k < recording->count; k++) {
    recording_config(recording, csv, recording->rows[k], &listing->configs[k]);
    uint64_t key = config_key(&recording->spec, &listing->configs[k], USES_PARAMS);
    if (!keyset_add(&listing->keys, key))
      return fail_in_row(error, csv, recording->rows[k], "the same configuration is on line %d",
                         csv->lines[recording->rows[keyset_find(&listing->keys, key)] + 1]);
  }
  return true;
}

bool recording_read(const char *path, const RowFilter *filter, Recording *recording, Error *error) {
  *recording = (Recording){.best = -1};
  return csv_read(path, &recording->csv, error) && select_rows(recording, filter, error) &&
         (!is_export(&recording->csv) || is_one_space(recording, error)) && read_times(recording, error) &&
         read_params(recording, error) && list_configs(recording, error);
}

void recording_free(Recording *recording) {
  csv_free(&recording->csv);
  arena_free(&recording->spec.arena);
  keyset_free(&recording->listing.keys);
  free(recording->listing.configs);
  free(recording->rows);
  free(recording->time_ms);
}

bool recording_is_like(const Recording *recording, const Recording *other, Error *error) {
  const Recipe *recipe = &recording->spec.recipe;
  for (int p = 0; p < recipe->param_count; p++)
    if (csv_column(&other->csv, recipe->params[p].name) >= 0) return true;
  return fail_in_row(error, &other->csv, -1, "no column is a parameter of %s", recording->csv.path);
}
