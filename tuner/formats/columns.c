#include <stdarg.h>
#include <string.h>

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
  json_array_append_new(json_array_get(columns->rows, json_array_size(columns->rows) - 1), json_text(text));
}

void columns_print(Columns *columns, const char *indent, FILE *out) {
  int widths[16] = {0};
  size_t r = 0;
  size_t c = 0;
  const json_t *row = NULL;
  const json_t *cell = NULL;
  json_array_foreach (columns->rows, r, row)
    json_array_foreach (row, c, cell) widths[c] = MAX(widths[c], (int)json_string_length(cell));
  json_array_foreach (columns->rows, r, row) {
    Bytes line = {0};
    json_array_foreach (row, c, cell)
      if (widths[c] > 0)
        bytes_printf(&line, "%*s  ", columns->alignment[c] == 'r' ? widths[c] : -widths[c], json_string_value(cell));
    while (line.size > 0 && line.data[line.size - 1] == ' ') line.size--;
    fprintf(out, "%s%.*s\n", indent, (int)line.size, bytes_text(&line));
    bytes_free(&line);
  }
  json_decref(columns->rows);
  columns->rows = NULL;
}
