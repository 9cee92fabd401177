// Python's expressions keep their values as a spec's.
#include "expr/expr.h"
#include "starter/translate.h"
#include "support/test.h"

static Translator with_a_and_b(Error *error) {
  Translator translator = {.arena = &test_arena, .error = error};
  APPEND(&test_arena, translator.variables, ((Variable){"a", operand_of(&test_arena, term_name("a", -7, 7)), {0}}));
  APPEND(&test_arena, translator.variables, ((Variable){"b", operand_of(&test_arena, term_name("b", 1, 4)), {0}}));
  return translator;
}

// What Python 3 gives at (a, b) = (-7, 2), (7, 2) and (6, 4).
static const struct {
  const char *python;
  int64_t values[3];
} expressions[] = {
    {"a // b", {-4, 3, 1}},
    {"a % b", {1, 1, 2}},
    {"a // -b", {3, -4, -2}},
    {"a % -3", {-1, -2, 0}},
    {"a / b == 3.5", {0, 1, 0}},
    {"b / a < 0", {1, 0, 0}},
    {"3 % (a / b) == 0", {0, 0, 1}},
    {"int(a / b) + math.ceil(a / b) * 10 + math.floor(a / b) * 100", {-433, 343, 121}},
    {"-a ** 2 + 2 ** b", {-45, -45, -20}},
    {"1 << b + 1", {8, 8, 32}},
    {"a & 3 == 3", {0, 1, 0}},
    {"a ^ b", {-5, 5, 2}},
    {"0 < b < a != 7", {0, 0, 1}},
    {"(0 < b) < a", {0, 1, 1}},
    {"not a == 7 and b == 2 or a == 6", {1, 0, 1}},
    {"(a - 7 or b) + (a and 100)", {86, 102, 99}},
    {"a if a > 6 else b if b > 2 else 0", {0, 7, 4}},
    {"a in (6, 7) and b not in range(3, 9)", {0, 1, 0}},
    {"max(abs(a), 1e1 * b * 0.25, True) - (a - (b - 1))", {15, 1, 7}},
};

TEST_EACH(init_translates_python_with_its_values, COUNT_OF(expressions)) {
  static const int64_t points[][2] = {{-7, 2}, {7, 2}, {6, 4}};
  static const ExprName names[] = {{"a", 0, 0}, {"b", 1, 0}};
  Error error;
  Translator translator = with_a_and_b(&error);
  Term term;
  Expr expr;
  ExprProblem problem;
  ExprStatus status = EXPR_OK;
  ck_assert_msg(translate_integer(&translator, expressions[_i].python, &term), "%s", error.text);
  ck_assert_msg(expr_parse(&test_arena, term.text, (ExprScope){names, 2}, EXPR_INTEGER, &expr, &problem), "%s: %s",
                term.text, problem.message);
  for (int k = 0; k < COUNT_OF(points); k++)
    ck_assert_int_eq(expr_value(&expr, points[k], &status), expressions[_i].values[k]);
  ck_assert_int_eq(status, EXPR_OK);
}

TEST(init_spells_out_pythons_lists) {
  static const char *const lists[][2] = {{"[1, 2] + list(range(32, 64+1, 32))", "1 2 32 64 "},
                                         {"[2**i for i in range(4) if i != 1]", "1 4 8 "},
                                         {"range(3, -4, -3)", "3 0 -3 "},
                                         {"(False, 0x10, 1_000, -7 // 2,)", "0 16 1000 -4 "}};
  for (int k = 0; k < COUNT_OF(lists); k++) {
    Translator translator = with_a_and_b(&(Error){0});
    Operands list = {0};
    const char *text = "";
    ck_assert(translate_list(&translator, lists[k][0], &list));
    EACH (const Operand, item, list) text = text_of("%s%s ", text, item->top.text);
    ck_assert_str_eq(text, lists[k][1]);
  }
}

TEST(init_refuses_python_that_it_cannot_translate) {
  const char *const cases[][2] = {{"[__import__('os').system('touch ran')]", "not expected"},
                                  {"[open('ran', 'w')]", "nothing like open()"},
                                  {"[lambda: 1]", "'lambda' is not expected"},
                                  {"[c]", "'c' is no parameter"},
                                  {"[1, 2", "ends too early"},
                                  {"[1 // 0]", "division by zero"},
                                  {"[1 / 0]", "division by zero"},
                                  {"[9 ** 9 ** 9]", "** needs"},
                                  {"[10 ** 30]", "overflow"},
                                  {"['x' + 1]", "text stands where"},
                                  {"4", "a list is needed"},
                                  {"range(10 ** 12)", "over the limit"},
                                  {"[len([len(range(4000)) for j in range(4000)]) for i in range(4000)]", "too much"},
                                  {repeated("(", 5000), "too deep"},
                                  {text_of("%s1", repeated("1 if 1 else ", 50000)), "too long"},
                                  {text_of("[%s1]", repeated("1 + ", 50000)), "too long"}};
  for (int k = 0; k < COUNT_OF(cases); k++) {
    Error error;
    Translator translator = with_a_and_b(&error);
    ck_assert_msg(!translate_list(&translator, cases[k][0], &(Operands){0}), "case %d", k);
    assert_has(error.text, cases[k][1]);
  }
  ck_assert(!exists("ran"));
}
