#include "report/html.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "base/file.h"

static void add_escaped(Bytes *page, const char *text) {
  // A phrase may have been cut in the middle of a character.
  json_t *valid = json_text(text);
  for (const char *at = json_string_value(valid); *at; at++) {
    if (strchr("<>&\"'", *at))
      bytes_printf(page, "&#%d;", *at);
    else
      bytes_add(page, iscntrl((unsigned char)*at) && *at != '\n' ? " " : at, 1);
  }
  json_decref(valid);
}

void html(Bytes *page, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (const char *at = format; *at;) {
    size_t markup = strcspn(at, "%");
    bytes_add(page, at, markup);
    at += markup;
    if (!*at) break;
    size_t last = 1 + strcspn(at + 1, "sdf%");
    if (at[last] == 's')
      add_escaped(page, va_arg(arguments, const char *));
    else if (at[last] == 'f')
      bytes_printf(page, phrase("%.*sf", (int)last, at).text, va_arg(arguments, double));
    else if (at[last] == 'd')
      bytes_printf(page, "%d", va_arg(arguments, int));
    else
      bytes_add(page, "%", 1);
    at += last + 1;
  }
  va_end(arguments);
}

Phrase typeset(const char *figure) {
  if (has_prefix(figure, "+-")) return phrase("\u00b1%s", figure + strlen("+-"));
  if (has_suffix(figure, " us")) return phrase("%.*s\u00b5s", (int)(strlen(figure) - strlen("us")), figure);
  return phrase("%s", figure);
}

void html_table(Bytes *page, Columns *sheet) {
  if (!sheet->rows) return;
  columns_hide_empty(sheet);
  html(page, "<div class='scroll'><table>\n");
  for (int r = 0; r < sheet->count; r++) {
    const char *tag = r == 0 ? "th" : "td";
    html(page, "<tr>");
    for (int c = 0; c < sheet->rows[r].count; c++)
      html(page, sheet->alignment[c] == 'l' ? "<%s class='l'>%s</%s>" : "<%s>%s</%s>", tag,
           typeset(sheet->rows[r].cells[c]).text, tag);
    html(page, "</tr>\n");
  }
  html(page, "</table></div>\n");
  columns_free(sheet);
}
