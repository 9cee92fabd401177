// Rows of cells, printed with each column as wide as its widest.
#ifndef FORMATS_COLUMNS_H
#define FORMATS_COLUMNS_H

#include <stdio.h>

#include "recipe/recipe.h"

typedef struct {
  char **cells;
  int count;
} ColumnsRow;

// It starts with no rows.
typedef struct {
  char alignment[MAX_PARAMS + 16];  // an l or an r for each column
  ColumnsRow *rows;
  int count;
} Columns;

void columns_start_row(Columns *columns);
void columns_add(Columns *columns, const char *format, ...) PRINTF_LIKE(2);
// For columns that start zeroed, and where every cell names its own: those of the first row make the headings.
void columns_put(Columns *columns, const char *heading, char alignment, const char *text);
// Blanks each heading that has nothing under it, so that its column takes no room.
void columns_hide_empty(Columns *columns);
// Also frees the rows.
void columns_print(Columns *columns, const char *indent, FILE *out);
void columns_free(Columns *columns);

#endif
