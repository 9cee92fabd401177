// From a call's arguments to its sizes: each array's length and each integer that the spec works out from the sizes is
// an equation in them.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "binding/callee.h"

typedef struct {
  const Arg *arg;
  const Expr *expr;
  int64_t value;
  int64_t unit;  // `value` is this many times the expression
} Equation;

// Lanes of integer arrays that come later than this are passed on unchecked.
enum { MAX_EQUATIONS = 4 * MAX_ARGS };

typedef struct {
  Equation of[MAX_EQUATIONS];
  int count;
} Equations;

void passed_read(const Recipe *recipe, const Call *call, Passed *passed) {
  const int64_t *word = call->words + recipe->size_count;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    passed->of[k] = call->given_args >> k & 1 ? word : NULL;
    if (passed->of[k]) word += arg->kind == ARG_BUFFER ? 2 : (arg->bytes + 7) / 8;
  }
}

static int64_t lane_value(const Arg *arg, const int64_t *passed, int lane) {
  uint32_t bytes = type_bytes(arg->type);
  uint64_t bits = 0;
  memcpy(&bits, (const char *)passed + (size_t)lane * bytes, bytes);
  uint64_t sign = arg->type < TYPE_UINT8 ? UINT64_C(1) << (8 * bytes - 1) : 0;
  return (int64_t)((bits ^ sign) - sign);
}

// A constant integer is only test data, and scratch may be larger than it has to be.
static void equations_read(const Recipe *recipe, const Passed *passed, Equations *equations) {
  equations->count = 0;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    if (!passed->of[k] || arg->kind != ARG_BUFFER || arg->role == ROLE_SCRATCH) continue;
    equations->of[equations->count++] =
        (Equation){arg, &arg->count, passed->of[k][BUFFER_BYTES] / type_bytes(arg->type), arg->lanes};
  }
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    if (!passed->of[k] || arg->kind != ARG_SCALAR || type_is_real(arg->type)) continue;
    for (int lane = 0; lane < arg->value_count && equations->count < MAX_EQUATIONS; lane++)
      if (arg->values[lane].uses)
        equations->of[equations->count++] =
            (Equation){arg, &arg->values[lane], lane_value(arg, passed->of[k], lane), 1};
  }
}

// What has no value counts as too much.
static int64_t value_at(const Expr *expr, Env *env, int slot, int64_t size) {
  ExprStatus status = EXPR_OK;
  env->slot[slot] = size;
  int64_t value = expr_value(expr, env->slot, &status);
  return status == EXPR_OK ? value : INT64_MAX;
}

// By bisection, as counts grow with their sizes. False if no size gives the value, or the next one does too.
static bool solve(const Equation *equation, Env *env, int slot) {
  const Expr *expr = equation->expr;
  int64_t wanted = equation->value / equation->unit;
  int64_t low = 0;
  int64_t high = 1;
  if (equation->value % equation->unit) return false;
  if (expr_bare_slot(expr) == slot) return value_at(expr, env, slot, wanted) == wanted;
  for (; high < MAX_BUFFER_COUNT && value_at(expr, env, slot, high) < wanted; high *= 2) low = high;
  if (low == 0 && value_at(expr, env, slot, 0) == wanted) high = 0;
  while (high - low > 1) {
    int64_t middle = low + (high - low) / 2;
    *(value_at(expr, env, slot, middle) < wanted ? &low : &high) = middle;
  }
  return value_at(expr, env, slot, high + 1) != wanted && value_at(expr, env, slot, high) == wanted;
}

// Scalars come first: they are last in the list, and say a size outright.
static bool solve_one(const Equations *equations, Env *env, uint64_t *known) {
  for (int k = equations->count - 1; k >= 0; k--) {
    uint64_t unknown = equations->of[k].expr->uses & ~*known;
    if (!(unknown & USES_SIZES) || (unknown & (unknown - 1)) ||
        !solve(&equations->of[k], env, __builtin_ctzll(unknown)))
      continue;
    *known |= unknown;
    return true;
  }
  return false;
}

static uint64_t solve_all(const Callee *callee, const Call *call, const Equations *equations, bool may_assume,
                          Env *env) {
  const uint64_t all = SLOT_RANGE(SLOT_SIZES, SLOT_SIZES + callee->recipe.size_count);
  uint64_t known = call->given_sizes;
  memcpy(&env->slot[SLOT_SIZES], call->words, (size_t)callee->recipe.size_count * sizeof(int64_t));
  while (known != all && solve_one(equations, env, &known)) continue;
  // Nothing is worked out from an assumption: the arrays either have the lengths that the spec lists, or are refused.
  if (!may_assume || (known | callee->assumed) != all) return known;
  for (int k = 0; k < callee->recipe.size_count; k++)
    if (!(known & SLOT_BIT(SLOT_SIZES + k))) env->slot[SLOT_SIZES + k] = callee->assumed_values[k];
  return all;
}

static BindingStatus refuse_misfit(const Recipe *recipe, const Equation *equation, const Env *env, int64_t wanted) {
  const Arg *arg = equation->arg;
  char sizes[256];
  char lanes[32] = "";
  recipe_format_sizes(recipe, &env->slot[SLOT_SIZES], sizes, sizeof sizes);
  if (equation->unit > 1) snprintf(lanes, sizeof lanes, ", of %d lanes each", arg->lanes);
  if (arg->kind == ARG_SCALAR)
    return binding_fail(BINDING_BAD_ARGUMENT,
                        "'%s' is %" PRId64 ", but the spec has %" PRId64 " for it (value: %s) at %s", arg->name,
                        equation->value, wanted, equation->expr->text, sizes);
  return binding_fail(BINDING_BAD_ARGUMENT,
                      "'%s' has %" PRId64 " elements, but the spec has %" PRId64 " for it (count: %s%s)%s%s", arg->name,
                      equation->value, wanted, equation->expr->text, lanes, sizes[0] ? " at " : "", sizes);
}

static BindingStatus check(const Recipe *recipe, const Equations *equations, const Env *env, bool on_device) {
  for (const Equation *equation = equations->of; equation < equations->of + equations->count; equation++) {
    if (((equation->expr->uses & USES_DEVICE) != 0) != on_device) continue;
    ExprStatus status = EXPR_OK;
    int64_t wanted = expr_value(equation->expr, env->slot, &status);
    if (status == EXPR_OK && __builtin_mul_overflow(wanted, equation->unit, &wanted)) status = EXPR_OVERFLOW;
    if (status != EXPR_OK)
      return binding_fail(BINDING_BAD_ARGUMENT, "at these sizes, '%s' %s", equation->expr->text,
                          expr_status_text(status));
    if (wanted != equation->value) return refuse_misfit(recipe, equation, env, wanted);
  }
  return BINDING_DONE;
}

static BindingStatus refuse_unknown(const Callee *callee, const Equations *equations, uint64_t known) {
  int open = __builtin_ctzll(~(known | callee->assumed));
  const char *name = callee->recipe.sizes[open - SLOT_SIZES];
  for (const Equation *equation = equations->of; equation < equations->of + equations->count; equation++)
    if ((equation->expr->uses & ~known) == SLOT_BIT(open))
      return binding_fail(BINDING_BAD_ARGUMENT,
                          "'%s' has %s%" PRId64
                          "%s, which '%s' gives for no %s or for several; mend it, or pass %s=...",
                          equation->arg->name, equation->arg->kind == ARG_BUFFER ? "" : "the value ", equation->value,
                          equation->arg->kind == ARG_BUFFER ? " elements" : "", equation->expr->text, name, name);
  return binding_fail(BINDING_BAD_ARGUMENT, "the size '%s' does not follow from the arguments; pass %s=...", name,
                      name);
}

BindingStatus sizes_settle(const Callee *callee, const Call *call, const Passed *passed, Env *env) {
  const Recipe *recipe = &callee->recipe;
  Equations equations;
  equations_read(recipe, passed, &equations);
  uint64_t known = solve_all(callee, call, &equations, true, env);
  if (known != SLOT_RANGE(SLOT_SIZES, SLOT_SIZES + recipe->size_count))
    return refuse_unknown(callee, &equations, known);
  return check(recipe, &equations, env, false);
}

BindingStatus sizes_check_on_device(const Callee *callee, const Passed *passed, const Env *env) {
  Equations equations;
  equations_read(&callee->recipe, passed, &equations);
  return check(&callee->recipe, &equations, env, true);
}

BindingStatus binding_sizes(const Callee *callee, const Call *call, bool wants_all, int64_t *sizes, uint64_t *known) {
  const Recipe *recipe = &callee->recipe;
  Passed passed;
  Equations equations;
  Env env = {0};
  passed_read(recipe, call, &passed);
  equations_read(recipe, &passed, &equations);
  *known = solve_all(callee, call, &equations, wants_all, &env);
  bool has_all = *known == SLOT_RANGE(SLOT_SIZES, SLOT_SIZES + recipe->size_count);
  BindingStatus status = wants_all || has_all ? sizes_settle(callee, call, &passed, &env) : BINDING_DONE;
  memcpy(sizes, &env.slot[SLOT_SIZES], (size_t)recipe->size_count * sizeof *sizes);
  return status;
}
