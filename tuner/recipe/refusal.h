// Why a configuration cannot be launched, and the checks that say so.
#ifndef RECIPE_REFUSAL_H
#define RECIPE_REFUSAL_H

#include "recipe/recipe.h"

// `what` is `value`, outside low..high, or `expr` has no value.
typedef struct {
  const char *what;  // NULL: no refusal
  const Expr *expr;
  ExprStatus status;
  int64_t value, low, high;
  const Arg *misfit;  // or its value does not fit this argument's type
  const char *rule;   // or it breaks this, which ends in `low`
} Refusal;

static inline bool value_within(const char *what, int64_t value, int64_t low, int64_t high, Refusal *refusal) {
  if (value >= low && value <= high) return true;
  *refusal = (Refusal){.what = what, .value = value, .low = low, .high = high};
  return false;
}

static inline bool evaluate_within(const char *what, const Expr *expr, const Env *env, int64_t low, int64_t high,
                                   int64_t *value, Refusal *refusal) {
  ExprStatus status = EXPR_OK;
  *value = expr_value(expr, env->slot, &status);
  if (status == EXPR_OK && *value >= low && *value <= high) return true;
  *refusal = (Refusal){.what = what, .expr = expr, .status = status, .value = *value, .low = low, .high = high};
  return false;
}

// `expr` is where the value comes from.
bool value_is_multiple(const char *what, const Expr *expr, int64_t value, int64_t unit, Refusal *refusal);
void refusal_describe(const Refusal *refusal, char *text, size_t size);

#endif
