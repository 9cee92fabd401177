#include "recipe/type.h"

#include <inttypes.h>
#include <math.h>

#include "support/test.h"

// In hexadecimal, or "misfit".
static const char *encoded(Type type, const char *text) {
  Expr expr;
  ExprProblem problem;
  ExprStatus status = EXPR_OK;
  uint64_t bits = 0;
  ck_assert(expr_parse(&test_arena, text, (ExprScope){0}, type_domain(type), &expr, &problem));
  return type_encode(type, &expr, NULL, &bits, &status) ? text_of("%" PRIx64, bits) : "misfit";
}

TEST(values_fit_their_types_or_are_refused) {
  static const struct {
    Type type;
    const char *text, *bits;
  } cases[] = {
      {TYPE_INT8, "-128", "80"},
      {TYPE_INT8, "-129", "misfit"},
      {TYPE_INT8, "128", "misfit"},
      {TYPE_UINT8, "255", "ff"},
      {TYPE_UINT8, "256", "misfit"},
      {TYPE_INT32, "-1", "ffffffff"},
      {TYPE_INT32, "1 << 31", "misfit"},
      {TYPE_UINT32, "1 << 31", "80000000"},
      {TYPE_INT64, "-2", "fffffffffffffffe"},
      {TYPE_UINT64, "-1", "misfit"},
      {TYPE_FLOAT, "1 / 1000", "3a83126f"},
      {TYPE_FLOAT, "1e39", "misfit"},
      {TYPE_DOUBLE, "-2", "c000000000000000"},
      {TYPE_HALF, "65519", "7bff"},
      {TYPE_HALF, "65520", "misfit"},
      {TYPE_HALF, "1e-300", "0"},
      {TYPE_HALF, "-1 / 3", "b555"},
      {TYPE_BFLOAT16, "3.14159", "4049"},
      {TYPE_BFLOAT16, "1e39", "misfit"},
      {TYPE_E4M3, "-448", "fe"},
      {TYPE_E4M3, "464", "7e"},
      {TYPE_E4M3, "465", "misfit"},
      {TYPE_E4M3, "1 / 512", "1"},
      {TYPE_E4M3, "1.0625", "38"},
      {TYPE_E5M2, "57344", "7b"},
      {TYPE_E5M2, "61440", "misfit"},
      {TYPE_E5M2, "-1.25", "bd"},
  };
  for (int k = 0; k < COUNT_OF(cases); k++) {
    const char *bits = encoded(cases[k].type, cases[k].text);
    ck_assert_msg(strcmp(bits, cases[k].bits) == 0, "%s as %s is %s", cases[k].text, type_names[cases[k].type], bits);
  }
}

// Both are a little above it, and round to it.
TEST(the_largest_float_fits_as_float_h_and_numpy_print_it) {
  ck_assert_str_eq(encoded(TYPE_FLOAT, "-3.40282347e38"), "ff7fffff");
  ck_assert_str_eq(encoded(TYPE_FLOAT, "3.4028235e38"), "7f7fffff");
  ck_assert_str_eq(encoded(TYPE_FLOAT, "3.4028236e38"), "misfit");
}

static double narrow_value(Type type, int bits) {
  int fraction_bits = type == TYPE_HALF ? 10 : 7;
  int exponent = bits >> fraction_bits;
  int significand = (bits & ((1 << fraction_bits) - 1)) + (exponent ? 1 << fraction_bits : 0);
  return ldexp(significand, MAX(exponent, 1) - (type == TYPE_HALF ? 15 : 127) - fraction_bits);
}

static int narrow_bits(Type type, double value) {
  const ExprNode node = {.op = OP_REAL, .real = value};
  ExprStatus status = EXPR_OK;
  uint64_t bits = 0;
  return type_encode(type, &(Expr){.nodes = &node}, NULL, &bits, &status) ? (int)bits : -1;
}

TEST_EACH(every_narrow_float_rounds_to_nearest_even, 2) {
  Type type = _i ? TYPE_BFLOAT16 : TYPE_HALF;
  for (int bits = 0; bits < (_i ? 0x7f7f : 0x7bff); bits++) {
    double value = narrow_value(type, bits);
    double middle = (value + narrow_value(type, bits + 1)) / 2;
    if (narrow_bits(type, value) != bits || narrow_bits(type, -value) != (bits | 0x8000) ||
        narrow_bits(type, nextafter(middle, 0)) != bits || narrow_bits(type, middle) != bits + bits % 2 ||
        narrow_bits(type, nextafter(middle, INFINITY)) != bits + 1)
      ck_abort_msg("%s rounds wrongly near %x", type_names[type], (unsigned)bits);
  }
}
