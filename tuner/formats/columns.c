#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/formats.h"

void columns_start_row(Columns *columns) {
  if (!columns->rows) columns->rows = json_array();
  json_array_append_new(columns->rows, json_array());
}

void columns_add(Columns *columns, const char *format, ...) {
  char text[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  // A name may come from someone else's file, and must not steer the terminal.
  for (char *at = text; *at; at++)
    if (iscntrl((unsigned char)*at)) *at = ' ';
  json_array_append_new(json_array_get(columns->rows, json_array_size(columns->rows) - 1), json_text(text));
}

// In characters of UTF-8.
static int width_of(const json_t *cell) {
  int width = 0;
  for (const char *at = json_string_value(cell); *at; at++) width += (*at & 0xc0) != 0x80;
  return width;
}

void columns_print(Columns *columns, const char *indent, FILE *out) {
  int *widths = NEW(int, strlen(columns->alignment));
  size_t r = 0;
  size_t c = 0;
  const json_t *row = NULL;
  const json_t *cell = NULL;
  json_array_foreach (columns->rows, r, row)
    json_array_foreach (row, c, cell) widths[c] = MAX(widths[c], width_of(cell));
  json_array_foreach (columns->rows, r, row) {
    Bytes line = {0};
    json_array_foreach (row, c, cell) {
      int bytes = widths[c] - width_of(cell) + (int)json_string_length(cell);
      if (widths[c] > 0)
        bytes_printf(&line, "%*s  ", columns->alignment[c] == 'r' ? bytes : -bytes, json_string_value(cell));
    }
    while (line.size > 0 && line.data[line.size - 1] == ' ') line.size--;
    fprintf(out, "%s%.*s\n", indent, (int)line.size, bytes_text(&line));
    bytes_free(&line);
  }
  free(widths);
  json_decref(columns->rows);
  columns->rows = NULL;
}
