#include "formats/read_csv.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

enum { MAX_CSV_BYTES = 256 << 20, MAX_COLUMNS = 1024 };

// Cells are unquoted in place.
typedef struct {
  Csv *csv;
  char *at;
  int line, cell_count, record_count;
} Parser;

static bool refuse(const Parser *parser, int line, const char *why, Error *error) {
  return fail(error, ERROR_INPUT, "%s:%d: %s", parser->csv->path, line, why);
}

static bool ends_line(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

// `*separator` is what ended the cell: a comma, or else the record is over.
static bool read_cell(Parser *parser, char *separator, Error *error) {
  char *start = parser->at + strspn(parser->at, " \t");
  char *at = start;
  char *end = start;
  if (*at == '"') {
    int first_line = parser->line;
    for (at++; *at != '"' || *++at == '"'; *end++ = *at++) {
      if (!*at) return refuse(parser, first_line, "a quote is never closed", error);
      parser->line += ends_line(at);
    }
    at += strspn(at, " \t");
    if (!strchr(",\r\n", *at)) return refuse(parser, parser->line, "there is text after a closing quote", error);
  } else {
    end = at += strcspn(at, ",\r\n");
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) end--;
  }
  at += at[0] == '\r' && at[1] == '\n';
  *separator = *at;
  parser->line += ends_line(at);
  parser->at = at + (*at != '\0');
  *end = '\0';
  PUSH(parser->csv->cells, parser->cell_count) = start;
  return true;
}

static bool read_record(Parser *parser, Error *error) {
  Csv *csv = parser->csv;
  int first = parser->cell_count;
  int line = parser->line;
  bool is_blank = true;
  for (char separator = ','; separator == ',';) {
    if (!read_cell(parser, &separator, error)) return false;
    if (parser->cell_count - first > MAX_COLUMNS) return refuse(parser, line, "there are too many columns", error);
    is_blank &= !csv->cells[parser->cell_count - 1][0];
  }
  int count = parser->cell_count - first;
  if (is_blank) {
    parser->cell_count = first;
    return true;
  }
  PUSH(csv->lines, parser->record_count) = line;
  csv->row_count = parser->record_count - 1;
  if (first == 0) csv->column_count = count;
  return count == csv->column_count || fail_in_row(error, csv, csv->row_count - 1, "%d cell%s, but the header has %d",
                                                   count, plural(count), csv->column_count);
}

bool csv_read(const char *path, Csv *csv, Error *error) {
  *csv = (Csv){.path = path};
  if (!file_read(path, MAX_CSV_BYTES, &csv->text, error)) return false;
  Parser parser = {csv, bytes_extend(&csv->text, 0) - csv->text.size, 1, 0, 0};
  if (strlen(parser.at) != csv->text.size) return fail(error, ERROR_INPUT, "%s is not UTF-8 text", path);
  if (has_prefix(parser.at, "\xEF\xBB\xBF")) parser.at += 3;
  while (*parser.at)
    if (!read_record(&parser, error)) return false;
  if (parser.record_count == 0) return fail(error, ERROR_INPUT, "%s is empty", path);
  for (int c = 0; c < csv->column_count; c++)
    if (csv_cell(csv, -1, c)[0] && csv_column(csv, csv_cell(csv, -1, c)) != c)
      return fail_in_row(error, csv, -1, "two columns are named '%s'", csv_cell(csv, -1, c));
  return true;
}

void csv_free(Csv *csv) {
  bytes_free(&csv->text);
  free(csv->cells);
  free(csv->lines);
  *csv = (Csv){0};
}

int csv_column(const Csv *csv, const char *name) {
  for (int c = 0; c < csv->column_count; c++)
    if (strcmp(csv_cell(csv, -1, c), name) == 0) return c;
  return -1;
}
