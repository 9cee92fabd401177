#include "formats/columns.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"

void columns_start_row(Columns *columns) { PUSH(columns->rows, columns->count) = (ColumnsRow){0}; }

// A name may come from someone else's file, and must not steer the terminal.
static void add_cell(ColumnsRow *row, const char *text) {
  json_t *valid = json_text(text);
  char *cell = must(strdup(json_string_value(valid)));
  json_decref(valid);
  for (char *at = cell; *at; at++)
    if (iscntrl((unsigned char)*at)) *at = ' ';
  PUSH(row->cells, row->count) = cell;
}

void columns_add(Columns *columns, const char *format, ...) {
  char text[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  add_cell(&columns->rows[columns->count - 1], text);
}

void columns_put(Columns *columns, const char *heading, char alignment, const char *text) {
  if (columns->count == 1) columns_start_row(columns);
  ColumnsRow *row = &columns->rows[columns->count - 1];
  columns->alignment[row->count] = alignment;
  if (columns->count == 2) add_cell(&columns->rows[0], heading);
  add_cell(row, text);
}

void columns_hide_empty(Columns *columns) {
  for (int c = 0; columns->rows && c < columns->rows[0].count; c++) {
    int r = 1;
    while (r < columns->count && !columns->rows[r].cells[c][0]) r++;
    if (r == columns->count) columns->rows[0].cells[c][0] = '\0';
  }
}

// In characters of UTF-8.
static int width_of(const char *cell) {
  int width = 0;
  for (const char *at = cell; *at; at++) width += (*at & 0xc0) != 0x80;
  return width;
}

void columns_print(Columns *columns, const char *indent, FILE *out) {
  int widths[sizeof columns->alignment] = {0};
  for (int r = 0; r < columns->count; r++)
    for (int c = 0; c < columns->rows[r].count; c++) widths[c] = MAX(widths[c], width_of(columns->rows[r].cells[c]));
  for (int r = 0; r < columns->count; r++) {
    Bytes line = {0};
    for (int c = 0; c < columns->rows[r].count; c++) {
      const char *cell = columns->rows[r].cells[c];
      int bytes = widths[c] - width_of(cell) + (int)strlen(cell);
      if (widths[c] > 0) bytes_printf(&line, "%*s  ", columns->alignment[c] == 'r' ? bytes : -bytes, cell);
    }
    while (line.size > 0 && line.data[line.size - 1] == ' ') line.size--;
    fprintf(out, "%s%.*s\n", indent, (int)line.size, bytes_text(&line));
    bytes_free(&line);
  }
  columns_free(columns);
}

void columns_free(Columns *columns) {
  for (int r = 0; r < columns->count; r++) {
    for (int c = 0; c < columns->rows[r].count; c++) free(columns->rows[r].cells[c]);
    free(columns->rows[r].cells);
  }
  free(columns->rows);
  columns->rows = NULL;
  columns->count = 0;
}
