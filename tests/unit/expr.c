// Expressions: by hand, and at random against a model that computes in 128 bits.
#include "expr/expr.h"

#include <inttypes.h>

#include "base/hash.h"
#include "support/test.h"

static const ExprName names[] = {{"a", 0, 0}, {"b", 1, 0}, {"c", 2, 0}};
static const ExprScope scope = {names, COUNT_OF(names)};

static Expr parse(const char *text, ExprDomain domain) {
  Expr expr;
  ExprProblem problem;
  ck_assert_msg(expr_parse(&test_arena, text, scope, domain, &expr, &problem), "%s: %s", text, problem.message);
  return expr;
}

TEST(integers_by_hand) {
  static const struct {
    const char *text;
    int64_t value;
  } cases[] = {
      {"32 <= a * b <= 1024", 0}, {"2 <= a * b <= 6", 1},   {"0 <= a * b <= 5", 0}, {"c > b > a", 1},
      {"a == 2 == 2", 1},         {"1e6", 1000000},         {"1_000_000", 1000000}, {"2.5e3", 2500},
      {"1024u + 1UL", 1025},      {"-7 / a", -3},           {"-7 % a", -1},         {"ceil_div(-7, a)", -3},
      {"round_up(7, b)", 9},      {"ceil_log2(1025)", 11},  {"is_pow2(0)", 0},      {"min(c, a, b)", 2},
      {"0 && 1 / 0", 0},          {"0 ? 1 : 0 ? 2 : 3", 3},
  };
  for (int k = 0; k < COUNT_OF(cases); k++) {
    ExprStatus status = EXPR_OK;
    Expr expr = parse(cases[k].text, EXPR_INTEGER);
    int64_t value = expr_value(&expr, (int64_t[]){2, 3, 4}, &status);
    ck_assert_msg(value == cases[k].value && status == EXPR_OK, "%s is %" PRId64, cases[k].text, value);
  }
}

static double real_value(const char *text, ExprStatus expected) {
  ExprStatus status = EXPR_OK;
  Expr expr = parse(text, EXPR_REAL);
  double value = expr_real_value(&expr, (int64_t[]){2, 3, 4}, &status);
  ck_assert_int_eq(status, expected);
  return value;
}

TEST(reals_by_hand) {
  ck_assert_double_eq(real_value("1 / 1000", EXPR_OK), 0.001);
  ck_assert_double_eq(real_value("-.5f * b + (1 << a)", EXPR_OK), 2.5);
  real_value("1e300 * 1e300", EXPR_OVERFLOW);
  real_value("1.0 / (a - 2)", EXPR_DIVISION_BY_ZERO);
  real_value("1.5 % 2", EXPR_NOT_WHOLE);
}

TEST(what_is_malformed_or_misleading_is_refused) {
  static const char *const texts[] = {
      "",        "1 +",  "(1",   "1)",          "1 2",           "a = 1",     "a ** 2",    "010",
      "0x",      "1e",   "1__0", "min(1)",      "sqrt(4)",       "a ? 1",     "d",         "a < b > c",
      "a and b", "1, 2", "1e19", "a != b != c", "is_pow2(1, 2)", "a | b < c", "a + 1 >> 2"};
  for (int k = 0; k < COUNT_OF(texts); k++) {
    Expr expr;
    ExprProblem problem;
    ck_assert_msg(!expr_parse(&test_arena, texts[k], scope, EXPR_INTEGER, &expr, &problem), "%s passes", texts[k]);
    ck_assert_uint_le((size_t)problem.offset, strlen(texts[k]));
  }
}

__extension__ typedef __int128 Wide;

// A random expression with the fewest parentheses that C's precedence and the parser's cautions allow.
typedef struct {
  const char *text;
  int level;
  Wide value;
  bool fails;
} Model;

enum { CHOICE, OR, AND, BIT_OR, BIT_AND, COMPARISON, SHIFT, SUM, PRODUCT, UNARY };

static const struct {
  const char *text;
  int level;
} signs[] = {{"||", OR},         {"&&", AND},       {"|", BIT_OR},      {"&", BIT_AND},     {"<", COMPARISON},
             {"<=", COMPARISON}, {">", COMPARISON}, {">=", COMPARISON}, {"==", COMPARISON}, {"!=", COMPARISON},
             {"<<", SHIFT},      {">>", SHIFT},     {"+", SUM},         {"-", SUM},         {"*", PRODUCT},
             {"/", PRODUCT},     {"%", PRODUCT},    {"min", UNARY},     {"max", UNARY},     {"ceil_div", UNARY},
             {"round_up", UNARY}};

static const Wide no_value = (Wide)1 << 100;

static Wide floor_div(Wide a, Wide b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

static Wide model_binary(int sign, Wide a, Wide b) {
  Wide power = (Wide)1 << MAX(0, MIN(b, 63));
  // As in C, a remainder has no value where its quotient has none.
  bool divides = b != 0 && a / b <= INT64_MAX;
  // Only 0 and -1 would fit, and they are refused with the rest.
  bool shifts = b >= 0 && b < 63;
  const Wide values[COUNT_OF(signs)] = {a || b,
                                        a && b,
                                        a | b,
                                        a & b,
                                        a<b, a <= b, a>
                                            b,
                                        a >= b,
                                        a == b,
                                        a != b,
                                        shifts ? a * power : no_value,
                                        b >= 0 ? floor_div(a, power) : no_value,
                                        a + b,
                                        a - b,
                                        a * b,
                                        divides ? a / b : no_value,
                                        divides ? a % b : no_value,
                                        MIN(a, b),
                                        MAX(a, b),
                                        divides ? -floor_div(-a, b) : no_value,
                                        divides ? -floor_div(-a, b) * b : no_value};
  return values[sign];
}

static const char *enclosed(Model operand, int level, int lowest) {
  bool misleads = (operand.level == COMPARISON && level >= BIT_OR) || (operand.level == SUM && level == SHIFT);
  return operand.level < lowest || misleads ? text_of("(%s)", operand.text) : operand.text;
}

static Model checked(const char *text, int level, Wide value, bool fails) {
  fails |= value < INT64_MIN || value > INT64_MAX;
  return (Model){text, level, fails ? 0 : value, fails};
}

static int64_t draw_number(uint64_t *random) {
  static const int64_t edges[] = {0, 1, -1, 62, 63, 64, INT32_MAX, UINT32_MAX, INT64_C(1) << 32, INT64_MAX, INT64_MIN};
  uint64_t bits = random_next(random);
  if (bits % 4 == 0) return edges[(bits >> 8) % (uint64_t)COUNT_OF(edges)];
  return (int64_t)random_next(random) >> (bits % 4 == 1 ? (bits >> 8) % 64 : 59);
}

static Model draw_unary(int kind, Model x) {
  static const char *const spellings[] = {"-", "!", "~", "is_pow2", "ceil_log2"};
  int log = 0;
  while (((Wide)1 << log) < x.value) log++;
  const Wide values[] = {-x.value, !x.value, -x.value - 1, (Wide)1 << log == x.value, x.value > 0 ? log : no_value};
  const char *operand = kind < 3 ? enclosed(x, UNARY, UNARY) : text_of("(%s)", x.text);
  return checked(text_of("%s %s", spellings[kind], operand), UNARY, values[kind], x.fails);
}

static Model draw(uint64_t *random, const int64_t *env, int depth) {
  int kind = (int)(random_next(random) % (COUNT_OF(signs) + 6));
  if (depth == 0) {
    int64_t number = draw_number(random) & INT64_MAX;
    if (kind % 4) return (Model){names[kind % 3].name, UNARY, env[kind % 3], false};
    return (Model){text_of(kind % 8 ? "%" PRId64 : "0x%" PRIx64, number), UNARY, number, false};
  }
  Model x = draw(random, env, depth - 1);
  if (kind > COUNT_OF(signs)) return draw_unary(kind - COUNT_OF(signs) - 1, x);
  Model y = draw(random, env, (int)(random_next(random) % (uint64_t)depth));
  if (kind == COUNT_OF(signs)) {
    Model z = draw(random, env, depth - 1);
    Model taken = x.value ? y : z;
    return checked(text_of("%s ? %s : %s", enclosed(x, CHOICE, OR), y.text, z.text), CHOICE, taken.value,
                   x.fails || taken.fails);
  }
  int level = signs[kind].level;
  bool skips_right = (level == OR && x.value) || (level == AND && !x.value);
  const char *text =
      level == UNARY ? text_of("%s(%s,%s)", signs[kind].text, x.text, y.text)
                     : text_of("%s %s %s", enclosed(x, level, level), signs[kind].text, enclosed(y, level, level + 1));
  return checked(text, level, model_binary(kind, x.value, y.value), x.fails || (y.fails && !skips_right));
}

TEST(random_expressions_agree_with_the_model) {
  enum { ROUNDS = 40000 };
  uint64_t random = 1;
  int failing = 0;
  for (int round = 0; round < ROUNDS; round++) {
    int64_t env[COUNT_OF(names)];
    for (int k = 0; k < COUNT_OF(env); k++) env[k] = draw_number(&random);
    Model model = draw(&random, env, 1 + round % 5);
    Expr expr;
    ExprProblem problem;
    ExprStatus status = EXPR_OK;
    // Not ck_assert, which makes a system call even when it holds.
    if (!expr_parse(&test_arena, model.text, scope, EXPR_INTEGER, &expr, &problem))
      ck_abort_msg("%s: %s", model.text, problem.message);
    int64_t value = expr_value(&expr, env, &status);
    if (model.fails != (status != EXPR_OK) || (!model.fails && value != model.value))
      ck_abort_msg("round %d: %s gives %" PRId64 ", and %s", round, model.text, value, expr_status_text(status));
    failing += model.fails;
  }
  ck_assert(failing > ROUNDS / 20 && failing < ROUNDS / 2);
}
