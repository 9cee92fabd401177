#include "recipe/plain.h"

static bool varies(const Expr *expr) { return expr->uses & (USES_PARAMS | USES_STEP_GRIDS); }

COLD bool plain_is_at_stake(const Recipe *recipe) {
  const Step *step = &recipe->launch.steps[0];
  bool at_stake = varies(&step->shared);
  for (int d = 0; d < 3; d++) at_stake |= varies(&step->cluster[d]);
  for (int k = 0; k < step->arg_count; k++) at_stake |= varies(&step->args[k].value);
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++) {
    at_stake |= varies(&arg->count);
    for (int k = 0; k < arg->value_count; k++) at_stake |= varies(&arg->values[k]);
  }
  return at_stake;
}

static bool same_value(Type type, const Expr *expr, const Env *tuned, const Env *untuned) {
  ExprStatus status = EXPR_OK;
  uint64_t ours = 0;
  uint64_t theirs = 0;
  return !varies(expr) || (untuned && type_encode(type, expr, tuned->slot, &ours, &status) &&
                           type_encode(type, expr, untuned->slot, &theirs, &status) && !status && ours == theirs);
}

static bool no_larger(const Expr *expr, const Env *tuned, const Env *untuned) {
  ExprStatus status = EXPR_OK;
  return !varies(expr) ||
         (untuned && expr_value(expr, tuned->slot, &status) <= expr_value(expr, untuned->slot, &status) &&
          status == EXPR_OK);
}

bool plain_allows(const Recipe *recipe, const Env *tuned, const Env *untuned) {
  const Step *step = &recipe->launch.steps[0];
  for (int k = 0; k < step->arg_count; k++)
    if (!same_value(TYPE_INT32, &step->args[k].value, tuned, untuned)) return false;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++) {
    if (!no_larger(&arg->count, tuned, untuned)) return false;
    for (int k = 0; k < arg->value_count; k++)
      if (!same_value(arg_has_layout(arg) ? TYPE_INT64 : arg->type, &arg->values[k], tuned, untuned)) return false;
  }
  for (int d = 0; d < 3; d++)
    if (!same_value(TYPE_INT32, &step->cluster[d], tuned, untuned)) return false;
  ExprStatus status = EXPR_OK;
  return expr_value(&step->shared, tuned->slot, &status) <= SHARED_WITHOUT_OPT_IN ||
         no_larger(&step->shared, tuned, untuned);
}

bool plain_always_allows(const Recipe *recipe, const Env *tuned) {
  return !(recipe->launch.steps[0].shared.uses & ~(USES_PARAMS | USES_DEVICE)) && plain_allows(recipe, tuned, NULL);
}
