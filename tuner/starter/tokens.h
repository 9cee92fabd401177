// C++ and OpenCL C as tokens, and ways to find things among them without parsing the language.
#ifndef STARTER_TOKENS_H
#define STARTER_TOKENS_H

#include "starter/list.h"

typedef struct {
  const char *text;
  const char *file;
  const char *macro;  // that stands for this token alone, or NULL
  int line;
  bool starts_line, follows_space;
} Token;

typedef LIST_OF(Token) Tokens;

// Two tokens before it and two after it can be read. Beyond a whole text they are empty.
typedef struct {
  const Token *at, *end;
} Span;

// `file` may be NULL. A >> is two tokens, as it may close two templates.
Span tokenize(Arena *arena, const char *text, const char *file);
// A copy with the margins that a span has.
Span tokens_span(Arena *arena, Tokens tokens);

static inline bool span_is_empty(Span span) { return span.at >= span.end; }
static inline bool token_is(const Token *token, const char *text) { return strcmp(token->text, text) == 0; }
// `words` has a space before and after each.
bool is_among(const char *word, const char *words);
static inline bool token_among(const Token *token, const char *words) { return is_among(token->text, words); }
bool token_is_name(const Token *token);

// The first of `stops` that is in no brackets, or the span's end.
const Token *span_find(Span span, const char *stops);
// The same where types are listed, so that a < after a name is a bracket too.
const Token *span_find_in_types(Span span, const char *stops);
// What lies between `open`, which is one of ( [ { <, and its partner or else `end`.
Span span_inside(const Token *open, const Token *end);
// Takes what comes before the next comma off `rest`, with `find_stop` as one of the two above. False when nothing is
// left.
bool span_next_item(Span *rest, const Token *(*find_stop)(Span, const char *), Span *item);
bool span_has(Span span, const char *words);
// With spaces where the source has them.
const char *span_text(Arena *arena, Span span);

#endif
