#include "recipe/refusal.h"

#include <inttypes.h>
#include <stdio.h>

COLD bool value_is_multiple(const char *what, const Expr *expr, int64_t value, int64_t unit, Refusal *refusal) {
  if (value % unit == 0) return true;
  *refusal = (Refusal){.what = what, .expr = expr, .value = value, .low = unit, .rule = "a multiple of"};
  return false;
}

COLD void refusal_describe(const Refusal *refusal, char *text, size_t size) {
  if (refusal->status != EXPR_OK)
    snprintf(text, size, "'%s' %s", refusal->expr->text, expr_status_text(refusal->status));
  else if (refusal->misfit)
    snprintf(text, size, "the value of %s, '%s', does not fit %s", refusal->what, refusal->expr->text,
             type_names[refusal->misfit->type]);
  else if (refusal->rule)
    snprintf(text, size, "%s is %" PRId64 ", but must be %s %" PRId64, refusal->what, refusal->value, refusal->rule,
             refusal->low);
  else
    snprintf(text, size, "%s is %" PRId64 ", %s %" PRId64, refusal->what, refusal->value,
             refusal->value < refusal->low ? "but must be at least" : "over the limit of",
             refusal->value < refusal->low ? refusal->low : refusal->high);
}
