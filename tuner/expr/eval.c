#include <math.h>

#include "expr/expr.h"

static int64_t failed(ExprStatus *status, ExprStatus why) {
  if (*status == EXPR_OK) *status = why;
  return 0;
}

static inline int64_t quotient(int64_t a, int64_t b, int64_t *remainder, ExprStatus *status) {
  *remainder = 0;
  if (b == 0) return failed(status, EXPR_DIVISION_BY_ZERO);
  if (a == INT64_MIN && b == -1) return failed(status, EXPR_OVERFLOW);
  // A 64-bit division would be most of a query's cost on older processors.
  if ((uint64_t)(a | b) <= UINT32_MAX) {
    *remainder = (uint32_t)a % (uint32_t)b;
    return (uint32_t)a / (uint32_t)b;
  }
  *remainder = a % b;
  return a / b;
}

static inline int64_t ceil_div(int64_t a, int64_t b, ExprStatus *status) {
  int64_t remainder = 0;
  int64_t whole = quotient(a, b, &remainder, status);
  return whole + (remainder != 0 && (remainder < 0) == (b < 0));
}

static inline int64_t product(int64_t a, int64_t b, ExprStatus *status) {
  int64_t result = 0;
  return __builtin_mul_overflow(a, b, &result) ? failed(status, EXPR_OVERFLOW) : result;
}

static int64_t unary(ExprOp op, int64_t a, ExprStatus *status) {
  switch (op) {
    case OP_NEGATE: return product(a, -1, status);
    case OP_NOT: return !a;
    case OP_INVERT: return ~a;
    case OP_INT: return a;
    case OP_IS_POW2: return a > 0 && (a & (a - 1)) == 0;
    default:
      if (a <= 0) return failed(status, EXPR_NOT_POSITIVE);
      return a == 1 ? 0 : 64 - __builtin_clzll((uint64_t)a - 1);
  }
}

static inline int64_t binary(ExprOp op, int64_t a, int64_t b, ExprStatus *status) {
  int64_t result = 0;
  switch (op) {
    case OP_ADD: return __builtin_add_overflow(a, b, &result) ? failed(status, EXPR_OVERFLOW) : result;
    case OP_SUBTRACT: return __builtin_sub_overflow(a, b, &result) ? failed(status, EXPR_OVERFLOW) : result;
    case OP_MULTIPLY: return product(a, b, status);
    case OP_DIVIDE: return quotient(a, b, &result, status);
    case OP_REMAINDER: quotient(a, b, &result, status); return result;
    case OP_SHIFT_LEFT:
      if (b < 0) return failed(status, EXPR_BAD_SHIFT);
      return b > 62 ? failed(status, EXPR_OVERFLOW) : product(a, INT64_C(1) << b, status);
    case OP_SHIFT_RIGHT: return b < 0 ? failed(status, EXPR_BAD_SHIFT) : a >> MIN(b, 63);
    case OP_BIT_AND: return a & b;
    case OP_BIT_OR: return a | b;
    case OP_LESS: return a < b;
    case OP_AT_MOST: return a <= b;
    case OP_GREATER: return a > b;
    case OP_AT_LEAST: return a >= b;
    case OP_EQUAL: return a == b;
    case OP_UNEQUAL: return a != b;
    case OP_MIN: return MIN(a, b);
    case OP_MAX: return MAX(a, b);
    case OP_CEIL_DIV: return ceil_div(a, b, status);
    default: return product(ceil_div(a, b, status), b, status);
  }
}

static inline int64_t operand(const ExprNode *nodes, int index, const int64_t *env, ExprStatus *status) {
  return expr_value(&(Expr){.nodes = nodes, .root = index}, env, status);
}

int64_t expr_node_value(const ExprNode *nodes, int index, const int64_t *env, ExprStatus *status) {
  const ExprNode *node = &nodes[index];
  if (node->op == OP_REAL) return failed(status, EXPR_NOT_WHOLE);
  int64_t a = operand(nodes, node->operand[0], env, status);
  if (node->op >= OP_ADD) return binary(node->op, a, operand(nodes, node->operand[1], env, status), status);
  switch (node->op) {
    case OP_AND: return a && operand(nodes, node->operand[1], env, status);
    case OP_OR: return a || operand(nodes, node->operand[1], env, status);
    case OP_CHOOSE: return operand(nodes, node->operand[a ? 1 : 2], env, status);
    default: return unary(node->op, a, status);
  }
}

static int64_t whole(double value, ExprStatus *status) {
  if (!(value >= -0x1p63 && value < 0x1p63)) return failed(status, EXPR_OVERFLOW);
  return (double)(int64_t)value == value ? (int64_t)value : failed(status, EXPR_NOT_WHOLE);
}

static double real_binary(ExprOp op, double a, double b, ExprStatus *status) {
  switch (op) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return b == 0 ? (double)failed(status, EXPR_DIVISION_BY_ZERO) : a / b;
    case OP_LESS: return a < b;
    case OP_AT_MOST: return a <= b;
    case OP_GREATER: return a > b;
    case OP_AT_LEAST: return a >= b;
    case OP_EQUAL: return a == b;
    case OP_UNEQUAL: return a != b;
    case OP_MIN: return MIN(a, b);
    case OP_MAX: return MAX(a, b);
    default: return (double)binary(op, whole(a, status), whole(b, status), status);
  }
}

static COLD double real_node(const ExprNode *nodes, int index, const int64_t *env, ExprStatus *status) {
  const ExprNode *node = &nodes[index];
  if (node->op == OP_REAL) return node->real;
  if (node->op < OP_REAL || node->op == OP_INT) return (double)operand(nodes, index, env, status);
  double a = real_node(nodes, node->operand[0], env, status);
  switch (node->op) {
    case OP_NEGATE: return -a;
    case OP_NOT: return a == 0;
    case OP_AND: return a != 0 && real_node(nodes, node->operand[1], env, status) != 0;
    case OP_OR: return a != 0 || real_node(nodes, node->operand[1], env, status) != 0;
    case OP_CHOOSE: return real_node(nodes, node->operand[a != 0 ? 1 : 2], env, status);
    default: break;
  }
  if (node->op < OP_ADD) return (double)unary(node->op, whole(a, status), status);
  double result = real_binary(node->op, a, real_node(nodes, node->operand[1], env, status), status);
  return isfinite(result) ? result : (double)failed(status, EXPR_OVERFLOW);
}

double expr_real_value(const Expr *expr, const int64_t *env, ExprStatus *status) {
  return real_node(expr->nodes, expr->root, env, status);
}

const char *expr_status_text(ExprStatus status) {
  static const char *const texts[] = {
      [EXPR_OK] = "is fine",
      [EXPR_OVERFLOW] = "overflows 64 bits",
      [EXPR_DIVISION_BY_ZERO] = "has a division by zero",
      [EXPR_BAD_SHIFT] = "shifts by a negative count",
      [EXPR_NOT_POSITIVE] = "takes ceil_log2 of a number below 1",
      [EXPR_NOT_WHOLE] = "uses a fraction where a whole number is needed",
  };
  return texts[status];
}
