#include "spec/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

static const char blanks[] = " \t\f\v";

static size_t line_end_length(const char *at) { return has_prefix(at, "\r\n") ? 2 : *at == '\r' || *at == '\n'; }

// Compilers allow spaces after the backslash, and those of C take trigraphs.
static char *join_split_lines(const char *at) {
  char *joined = NEW(char, strlen(at) + 1);
  for (char *to = joined; *at;) {
    size_t backslash = *at == '?' && has_prefix(at, "?\?/") ? 3 : *at == '\\';
    const char *after = backslash ? at + backslash + strspn(at + backslash, blanks) : at;
    size_t line_end = line_end_length(after);
    if (!backslash || !line_end) *to++ = (char)(line_end ? '\n' : *at);
    at = line_end ? after + line_end : at + 1;
  }
  return joined;
}

static size_t word_length(const char *at) {
  size_t length = 0;
  // As in 1'000, where no character begins.
  while (is_word_character(at[length]) ||
         (isdigit((unsigned char)*at) && at[length] == '\'' && is_word_character(at[length + 1])))
    length++;
  return length;
}

// One that is not closed ends with its line, as the apostrophes of prose under #if 0 do.
static size_t literal_length(const char *at, char closing, bool has_escapes) {
  size_t length = 1;
  while (at[length] && at[length] != '\n' && at[length] != closing)
    length += has_escapes && at[length] == '\\' && at[length + 1] ? 2 : 1;
  return length + (at[length] == closing);
}

// 0 unless a word such as R or u8R opens a raw string at `at`.
static size_t raw_string_length(const char *at) {
  enum { MAX_DELIMITER = 16 };
  size_t prefix = strspn(at, "uUL8");
  if (!has_prefix(at + prefix, "R\"")) return 0;
  const char *delimiter = at + prefix + 2;
  size_t length = strcspn(delimiter, "() \n");
  if (delimiter[length] != '(' || length > MAX_DELIMITER) return 0;
  for (const char *end = delimiter; (end = strchr(end, ')')); end++)
    if (strncmp(end + 1, delimiter, length) == 0 && end[length + 1] == '"') return (size_t)(end - at) + length + 2;
  return 0;
}

static const char *skip_blanks(const char *at) {
  for (at += strspn(at, blanks); has_prefix(at, "/*") || has_prefix(at, "//"); at += strspn(at, blanks)) {
    const char *end = at[1] == '/' ? strchr(at, '\n') : strstr(at + 2, "*/");
    at = !end ? at + strlen(at) : at[1] == '/' ? end : end + 2;
  }
  return at;
}

static const char *read_line(Arena *arena, const char *at, Bytes *text, Line *line) {
  at = skip_blanks(at);
  size_t sign = has_prefix(at, "?\?=") ? 3 : has_prefix(at, "%:") ? 2 : *at == '#';
  line->directive = "";
  if (sign) {
    at = skip_blanks(at + sign);
    line->directive = keep_text(arena, "%.*s", (int)word_length(at), at);
    at = skip_blanks(at + word_length(at));
  }
  text->size = 0;
  while (*at && *at != '\n') {
    bool is_header = line_includes(line) && text->size == 0 && (*at == '"' || *at == '<');
    size_t raw = raw_string_length(at);
    size_t length = is_header                   ? literal_length(at, *at == '<' ? '>' : '"', false)
                    : *at == '"' || *at == '\'' ? literal_length(at, *at, true)
                                                : MAX(word_length(at), 1);
    bytes_add(text, raw ? "\"\"" : at, raw ? 2 : length);
    const char *end = at + (raw ? raw : length);
    at = skip_blanks(end);
    if (at > end && *at && *at != '\n') bytes_add(text, " ", 1);
  }
  line->text = text->size ? keep_text(arena, "%s", text->data) : "";
  return at + (*at == '\n');
}

Lines lines_read(Arena *arena, const char *text) {
  char *joined = join_split_lines(text);
  size_t most = 1;
  for (const char *at = joined; *at; at++) most += *at == '\n' && at[1] != '\n';
  Lines lines = {KEEP(arena, Line, most + 1), 0};
  Bytes scratch = {0};
  for (const char *at = joined; *at;) {
    Line *line = &lines.of[lines.count];
    at = read_line(arena, at, &scratch, line);
    lines.count += line->directive[0] || line->text[0];
  }
  bytes_free(&scratch);
  free(joined);
  return lines;
}

bool line_is(const Line *line, const char *directive) { return strcmp(line->directive, directive) == 0; }

bool line_includes(const Line *line) {
  return line->directive[0] && (line_is(line, "include") || line_is(line, "include_next") || line_is(line, "import") ||
                                line_is(line, "embed"));
}

const char *header_name(Arena *arena, const char *operand) {
  if (*operand != '"' && *operand != '<') return NULL;
  return keep_text(arena, "%.*s", (int)strcspn(operand + 1, *operand == '<' ? ">" : "\""), operand + 1);
}

const char *next_word(Arena *arena, const char **at) {
  while (**at && !is_word_character(**at)) ++*at;
  const char *word = *at;
  *at += word_length(word);
  return *word ? keep_text(arena, "%.*s", (int)(*at - word), word) : NULL;
}

bool has_word(const char *text, const char *word) {
  for (const char *at = text; word[0] && (at = strstr(at, word)); at++)
    if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[strlen(word)])) return true;
  return false;
}
