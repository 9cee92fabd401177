#include "starter/terms.h"

#include <inttypes.h>
#include <math.h>

#include "expr/expr.h"
#include "starter/tokens.h"

enum { LEVEL_CHOICE, LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_BITS, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_PRIMARY };

static const char *const signs_at[] = {
    [LEVEL_OR] = " || ",          [LEVEL_AND] = " && ",  [LEVEL_COMPARISON] = " < <= > >= == != ",
    [LEVEL_BITS] = " | & << >> ", [LEVEL_SUM] = " + - ", [LEVEL_PRODUCT] = " * / % "};

static const double unbounded = 0x1p63;

Term term_number(Arena *arena, int64_t value) {
  return (Term){keep_text(arena, "%" PRId64, value), LEVEL_PRIMARY, (double)value, (double)value, true, value, NULL};
}

Term term_name(const char *name, double low, double high) {
  return (Term){.text = name, .level = LEVEL_PRIMARY, .low = low, .high = high};
}

static const char *within(Arena *arena, Term term, int level) {
  return term.level < level ? keep_text(arena, "(%s)", term.text) : term.text;
}

static Term finish(Arena *arena, Term term) {
  Expr expr;
  ExprStatus status = EXPR_OK;
  if (strlen(term.text) > EXPR_MAX_TEXT) term.flaw = "is too long";
  if (term.flaw) return (Term){.text = "0", .flaw = term.flaw};
  term.low = fmax(term.low, -unbounded);
  term.high = fmin(term.high, unbounded);
  if (!term.is_constant) return term;
  if (!expr_parse(arena, term.text, (ExprScope){0}, EXPR_INTEGER, &expr, &(ExprProblem){0})) status = EXPR_OVERFLOW;
  term = term_number(arena, status == EXPR_OK ? expr_value(&expr, &(int64_t){0}, &status) : 0);
  return status == EXPR_OK ? term : (Term){.text = "0", .flaw = expr_status_text(status)};
}

static double apply(const char *sign, double a, double b) {
  if (strcmp(sign, "<<") == 0 || strcmp(sign, ">>") == 0)
    return floor(ldexp(a, (int)fmax(fmin(b, 64), 0) * (*sign == '<' ? 1 : -1)));
  if (is_among(sign, " min max ")) return sign[1] == 'i' ? fmin(a, b) : fmax(a, b);
  return *sign == '+' ? a + b : *sign == '-' ? a - b : *sign == '*' ? a * b : *sign == '/' ? trunc(a / b) : ceil(a / b);
}

// Most operators take their extremes at those of their operands.
static void bound(Term *term, Term a, const char *sign, Term b) {
  bool is_natural = a.low >= 0 && b.low >= 0;
  bool divides = is_among(sign, " / ceil_div ");
  if (divides && b.low == 0) b.low = 1;
  if (term->level <= LEVEL_COMPARISON) {
    term->high = 1;
  } else if (is_among(sign, " % | & ") || (divides && (b.low < 0 || b.high < 1))) {
    term->low = is_natural ? 0 : -unbounded;
    term->high = !is_natural ? unbounded : *sign == '%' ? fmin(a.high, b.high - 1) : a.high + b.high;
  } else {
    term->low = INFINITY;
    term->high = -INFINITY;
    for (int corner = 0; corner < 4; corner++) {
      double value = apply(sign, corner & 1 ? a.low : a.high, corner & 2 ? b.low : b.high);
      term->low = fmin(term->low, value);
      term->high = fmax(term->high, value);
    }
  }
}

Term term_join(Arena *arena, Term a, const char *sign, Term b) {
  if (term_is(b, 1) && is_among(sign, " * / ceil_div ")) return a;
  if (term_is(a, 1) && strcmp(sign, "*") == 0) return b;
  // As in Python, the rest is then not looked at, and may have a flaw.
  if (a.is_constant && strcmp(sign, a.value ? "||" : "&&") == 0) return term_number(arena, a.value != 0);
  if (is_among(sign, " && || ") && term_is_truth(a) && term_is_truth(b) && !a.flaw && (a.is_constant || b.is_constant))
    return a.is_constant || term_is(b, *sign == '|') ? b : a;
  Term term = {.level = LEVEL_OR, .is_constant = a.is_constant && b.is_constant, .flaw = a.flaw ? a.flaw : b.flaw};
  while (term.level < LEVEL_PRIMARY && !is_among(sign, signs_at[term.level])) term.level++;
  // A spec chains comparisons, and asks for brackets where C's order surprises.
  int left = term.level == LEVEL_BITS ? LEVEL_PRIMARY : term.level == LEVEL_COMPARISON ? LEVEL_SUM : term.level;
  term.text = term.level == LEVEL_PRIMARY ? keep_text(arena, "%s(%s, %s)", sign, a.text, b.text)
                                          : keep_text(arena, "%s %s %s", within(arena, a, left), sign,
                                                      within(arena, b, MAX(left, term.level + 1)));
  bound(&term, a, sign, b);
  return finish(arena, term);
}

Term term_prefix(Arena *arena, const char *sign, Term a) {
  Term term = a;
  term.text = keep_text(arena, "%s%s", sign, within(arena, a, LEVEL_PRIMARY));
  term.level = LEVEL_PRIMARY;
  term.low = *sign == '!' ? 0 : -a.high - (*sign == '~');
  term.high = *sign == '!' ? 1 : -a.low - (*sign == '~');
  return finish(arena, term);
}

Term term_choose(Arena *arena, Term condition, Term yes, Term no) {
  if (condition.is_constant) return condition.value ? yes : no;
  if (yes.is_constant && term_is(no, yes.value) && !condition.flaw) return yes;
  const char *text =
      keep_text(arena, "%s ? %s : %s", within(arena, condition, LEVEL_OR), within(arena, yes, LEVEL_OR), no.text);
  return finish(arena, (Term){.text = text,
                              .level = LEVEL_CHOICE,
                              .low = fmin(yes.low, no.low),
                              .high = fmax(yes.high, no.high),
                              .flaw = condition.flaw ? condition.flaw
                                      : yes.flaw     ? yes.flaw
                                                     : no.flaw});
}

Term term_modulo(Arena *arena, Term a, Term b) {
  Term rest = term_join(arena, a, "%", b);
  if (a.low >= 0 && b.low >= 0) return rest;
  rest = term_join(arena, term_join(arena, rest, "+", b), "%", b);
  if (b.low >= 0 && !rest.is_constant) rest = (Term){rest.text, rest.level, 0, b.high - 1, .flaw = rest.flaw};
  return rest;
}

Term term_floor_divide(Arena *arena, Term a, Term b) {
  if (term_is(b, 1) || (a.low >= 0 && b.low >= 0)) return term_join(arena, a, "/", b);
  return term_join(arena, term_join(arena, a, "-", term_modulo(arena, a, b)), "/", b);
}
