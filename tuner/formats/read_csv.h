// CSV as people save it: with a byte order mark, any line ends, quotes, blank lines and spaces around cells.
#ifndef FORMATS_READ_CSV_H
#define FORMATS_READ_CSV_H

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
  const char *path;
  Bytes text;
  const char **cells;  // the header's, then each row's
  int *lines;          // where the header and each row start
  int column_count, row_count;
} Csv;

// Every row has as many cells as the header. Free it even after a failure.
bool csv_read(const char *path, Csv *csv, Error *error);
void csv_free(Csv *csv);
// -1 if there is none.
int csv_column(const Csv *csv, const char *name);

// Row -1 is the header.
static inline const char *csv_cell(const Csv *csv, int row, int column) {
  return csv->cells[(row + 1) * csv->column_count + column];
}

#define fail_in_row(error, csv, row, format, ...) \
  fail(error, ERROR_INPUT, "%s:%d: " format, (csv)->path, (csv)->lines[(row) + 1], __VA_ARGS__)

#endif
