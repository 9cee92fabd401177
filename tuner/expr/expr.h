// The spec's expressions: C's operators on checked 64-bit integers, or on doubles where the value is of
// a floating type. Needs libc alone, and evaluating allocates nothing.
#ifndef EXPR_EXPR_H
#define EXPR_EXPR_H

#include "core/arena.h"
#include "core/common.h"

enum { EXPR_MAX_SLOTS = 64, EXPR_MAX_NODES = 512, EXPR_MAX_DEPTH = 48, EXPR_MAX_TEXT = 2048 };

typedef enum {
  OP_INTEGER,
  OP_SLOT,
  OP_REAL,
  OP_NEGATE,
  OP_NOT,
  OP_INVERT,
  OP_CEIL_LOG2,
  OP_IS_POW2,
  OP_INT,
  OP_AND,
  OP_OR,
  OP_CHOOSE,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_SHIFT_LEFT,
  OP_SHIFT_RIGHT,
  OP_BIT_AND,
  OP_BIT_OR,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_MIN,
  OP_MAX,
  OP_CEIL_DIV,
  OP_ROUND_UP,
} ExprOp;

typedef struct {
  uint16_t op;
  uint16_t operand[3];
  union {
    int64_t integer;  // a literal, or a slot's index
    double real;
  };
} ExprNode;

typedef struct {
  const ExprNode *nodes;  // NULL where the expression was not given
  int root;
  uint64_t uses;  // a bit for each slot that it reads
  const char *text;
  int line, column;  // in the spec
} Expr;

// A name stands for a slot of the environment or, where `slot` is negative, for a constant.
typedef struct {
  const char *name;
  int slot;
  int64_t constant;
} ExprName;

// Earlier names hide later ones.
typedef struct {
  const ExprName *names;
  int count;
} ExprScope;

typedef struct {
  int offset;  // into the text
  char unknown_name[64];
  char message[200];
} ExprProblem;

typedef enum {
  EXPR_OK,
  EXPR_OVERFLOW,
  EXPR_DIVISION_BY_ZERO,
  EXPR_BAD_SHIFT,
  EXPR_NOT_POSITIVE,
  EXPR_NOT_WHOLE,
} ExprStatus;

typedef enum { EXPR_INTEGER, EXPR_REAL } ExprDomain;

// `text` must outlive the expression.
bool expr_parse(Arena *arena, const char *text, ExprScope scope, ExprDomain domain, Expr *expr, ExprProblem *problem);

// Evaluating leaves `*status` alone unless it fails, so that many evaluations can share one check.
int64_t expr_node_value(const ExprNode *nodes, int index, const int64_t *env, ExprStatus *status);
double expr_real_value(const Expr *expr, const int64_t *env, ExprStatus *status);

static inline int64_t expr_value(const Expr *expr, const int64_t *env, ExprStatus *status) {
  const ExprNode *root = &expr->nodes[expr->root];
  if (root->op == OP_INTEGER) return root->integer;
  if (root->op == OP_SLOT) return env[root->integer];
  return expr_node_value(expr->nodes, expr->root, env, status);
}

// The slot that the expression consists of, or -1.
static inline int expr_bare_slot(const Expr *expr) {
  const ExprNode *root = &expr->nodes[expr->root];
  return root->op == OP_SLOT ? (int)root->integer : -1;
}

const char *expr_status_text(ExprStatus status);

#endif
