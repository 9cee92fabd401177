// Text as it may appear in generated C.
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "formats/export_header.h"

// Octal escapes end after three digits, whatever follows. A ? could start a trigraph.
const char *c_string(Arena *arena, const char *text) {
  Bytes literal = {0};
  for (const unsigned char *at = (const unsigned char *)text; *at; at++)
    bytes_printf(&literal, *at < ' ' || *at > '~' || strchr("\"\\?", *at) ? "\\%03o" : "%c", *at);
  const char *kept = keep_text(arena, "\"%s\"", bytes_text(&literal));
  bytes_free(&literal);
  return kept;
}

const char *c_comment(Arena *arena, const char *text) {
  char *kept = keep_text(arena, "%s", text);
  for (char *at = kept; *at; at++)
    if (*at < ' ' || *at > '~' || strchr("*\\?", *at)) *at = '_';
  return kept;
}

const char *c_identifier(Arena *arena, const char *text, bool upper) {
  char *kept = keep_text(arena, "%s", text);
  for (unsigned char *at = (unsigned char *)kept; *at; at++)
    *at = isalnum(*at) ? (unsigned char)(upper ? toupper(*at) : tolower(*at)) : '_';
  return kept;
}

bool c_is_contained(const char *text) {
  int depth = 0;
  for (const char *at = text; *at && depth >= 0; at++) {
    if (!isalnum((unsigned char)*at) && !strchr("_:<>,. +-*/%&|!~=()", *at)) return false;
    depth += (*at == '(') - (*at == ')');
  }
  static const char *const escapes[] = {"/*", "*/", "//", "%:", "<%", "%>", "_Pragma"};
  for (int k = 0; k < COUNT_OF(escapes); k++)
    if (strstr(text, escapes[k])) return false;
  return depth == 0;
}
