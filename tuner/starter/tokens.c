#include "starter/tokens.h"

#include <ctype.h>

#include "base/file.h"

enum { MARGIN = 2 };

static const char *after(const char *at, const char *end) {
  const char *found = strstr(at, end);
  return found ? found + strlen(end) : at + strlen(at);
}

static size_t splice_length(const char *at) { return has_prefix(at, "\\\n") ? 2 : has_prefix(at, "\\\r\n") ? 3 : 0; }

// Past the space or comment at `at`; or `at`, where a token starts there.
static const char *past_blank(const char *at) {
  if (!isgraph((unsigned char)*at)) return at + 1;
  if (has_prefix(at, "/*")) return after(at + 2, "*/");
  if (!has_prefix(at, "//")) return at + splice_length(at);
  while (*at && *at != '\n') at += MAX(splice_length(at), 1);
  return at;
}

// A quote that is left open, as in the text of an #error, ends with its line.
static const char *past_quoted(const char *at) {
  char quote = *at++;
  while (*at && *at != quote && *at != '\n') at += MAX(splice_length(at), *at == '\\' && at[1] ? 2U : 1U);
  return at + (*at == quote);
}

static const char *past_token(Arena *arena, const char *at) {
  static const char *const signs[] = {"<<<", "...", "::", "##", "&&", "||", "==", "!=", "<=", ">=", "<<", "->"};
  if (has_prefix(at, "R\"")) return after(at, keep_text(arena, ")%.*s\"", (int)strcspn(at + 2, "("), at + 2));
  if (*at == '"' || *at == '\'') return past_quoted(at);
  const char *end = at;
  bool is_number = isdigit((unsigned char)at[*at == '.']);
  while (is_word_character(*end) ||
         (is_number && *end && (strchr(".'", *end) || (strchr("+-", *end) && tolower(end[-1]) == 'e'))))
    end++;
  for (int k = 0; end == at && k < COUNT_OF(signs); k++)
    if (*at == *signs[k] && has_prefix(at, signs[k])) end += strlen(signs[k]);
  return end + (end == at);
}

Span tokenize(Arena *arena, const char *text, const char *file) {
  Arena scratch = {0};
  Tokens tokens = {0};
  Token next = {.file = file, .line = 1, .starts_line = true};
  for (const char *at = text; *at;) {
    const char *end = past_blank(at);
    if (end == at) {
      end = past_token(&scratch, at);
      next.text = memcpy(KEEP(arena, char, end - at + 1), at, (size_t)(end - at));
      APPEND(&scratch, tokens, next);
      next.starts_line = next.follows_space = false;
    } else {
      next.starts_line |= *at == '\n';
      next.follows_space = true;
    }
    for (; at < end; at++) next.line += *at == '\n';
  }
  Span span = tokens_span(arena, tokens);
  arena_free(&scratch);
  return span;
}

Span tokens_span(Arena *arena, Tokens tokens) {
  int count = tokens.count + 2 * MARGIN + 1;
  Token *copy = KEEP(arena, Token, count);
  for (int k = 0; k < count; k++)
    copy[k] = k >= MARGIN && k < MARGIN + tokens.count ? tokens.of[k - MARGIN] : (Token){.text = ""};
  return (Span){copy + MARGIN, copy + MARGIN + tokens.count};
}

bool is_among(const char *word, const char *words) {
  size_t length = strlen(word);
  for (const char *at = words + 1; length > 0 && (at = strstr(at, word)); at++)
    if (at[-1] == ' ' && at[length] == ' ') return true;
  return false;
}

bool token_is_name(const Token *token) { return isalpha((unsigned char)token->text[0]) || token->text[0] == '_'; }

static const Token *find(Span span, const char *stops, bool counts_angles) {
  const Token *at = span.at;
  for (int depth = 0, angles = 0; at < span.end && (depth > 0 || angles > 0 || !token_among(at, stops)); at++) {
    char sign = at->text[0];
    depth += (sign == '(' || sign == '[' || sign == '{') - (sign == ')' || sign == ']' || sign == '}');
    if (depth != 0 || !counts_angles) continue;
    angles = sign == ';' ? 0 : MAX(angles + (token_is(at, "<") && token_is_name(at - 1)) - token_is(at, ">"), 0);
  }
  return MIN(at, span.end);
}

const Token *span_find(Span span, const char *stops) { return find(span, stops, false); }

const Token *span_find_in_types(Span span, const char *stops) { return find(span, stops, true); }

Span span_inside(const Token *open, const Token *end) {
  Span rest = {MIN(open + 1, end), end};
  return (Span){rest.at, token_is(open, "<") ? span_find_in_types(rest, " > ; ") : span_find(rest, " ) ] } ")};
}

bool span_next_item(Span *rest, const Token *(*find_stop)(Span, const char *), Span *item) {
  if (span_is_empty(*rest)) return false;
  *item = (Span){rest->at, find_stop(*rest, " , ")};
  rest->at = MIN(item->end + 1, rest->end);
  return true;
}

bool span_has(Span span, const char *words) {
  for (const Token *at = span.at; at < span.end; at++)
    if (token_among(at, words)) return true;
  return false;
}

const char *span_text(Arena *arena, Span span) {
  Bytes text = {0};
  for (const Token *at = span.at; at < span.end; at++) {
    bool is_apart = at > span.at && (at->follows_space || (token_is_name(at) && token_is_name(at - 1)));
    bytes_printf(&text, "%s%s", is_apart ? " " : "", at->text);
  }
  const char *kept = keep_text(arena, "%s", bytes_text(&text));
  bytes_free(&text);
  return kept;
}
