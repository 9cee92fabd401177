// C's integer constants and expressions, worked out by the spec's own evaluator.
#ifndef STARTER_INTEGERS_H
#define STARTER_INTEGERS_H

#include "starter/tokens.h"

// Whether the text is an integer constant as C writes them.
bool read_integer(const char *text, int64_t *value);
// The value of an integer expression. `name_value` reads the name at `*at`, and leaves `*at` on its last token.
typedef bool NameValue(const void *context, const Token **at, const Token *end, int64_t *value);
bool evaluate_span(Span span, NameValue *name_value, const void *context, int64_t *value);

#endif
