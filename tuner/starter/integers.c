#include "starter/integers.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "expr/expr.h"

bool read_integer(const char *text, int64_t *value) {
  char *end = NULL;
  errno = 0;
  *value = strtoll(text, &end, 0);
  return isdigit((unsigned char)text[*text == '-']) && errno == 0 && !end[strspn(end, "uUlL")];
}

bool evaluate_span(Span span, NameValue *name_value, const void *context, int64_t *value) {
  Bytes text = {0};
  bool ok = true;
  for (const Token *at = span.at; ok && at < span.end; at++) {
    if (token_is(at, "(") && token_among(at + 1, " int unsigned size_t ") && token_is(at + 2, ")")) {
      at += 2;
    } else if (token_is_name(at) && !token_among(at, " true false ")) {
      ok = name_value(context, &at, span.end, value);
      if (ok) bytes_printf(&text, "(%" PRId64 ")", *value);
    } else if (read_integer(at->text, value)) {
      bytes_printf(&text, " %" PRId64 " ", *value);
    } else {
      bytes_printf(&text, "%s", at->text);
    }
  }
  Arena arena = {0};
  Expr expr;
  ExprStatus status = EXPR_OK;
  ok = ok && expr_parse(&arena, bytes_text(&text), (ExprScope){0}, EXPR_INTEGER, &expr, &(ExprProblem){0});
  if (ok) *value = expr_value(&expr, &(int64_t){0}, &status);
  arena_free(&arena);
  bytes_free(&text);
  return ok && status == EXPR_OK;
}
