// The element types of arguments, and their values as bits.
#ifndef RECIPE_TYPE_H
#define RECIPE_TYPE_H

#include "expr/expr.h"

// The order is shared with measure/harness.kernel.
typedef enum {
  TYPE_INT8,
  TYPE_INT16,
  TYPE_INT32,
  TYPE_INT64,
  TYPE_UINT8,
  TYPE_UINT16,
  TYPE_UINT32,
  TYPE_UINT64,
  TYPE_HALF,
  TYPE_BFLOAT16,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_E4M3,
  TYPE_E5M2,
  TYPE_COUNT,
} Type;

extern const char *const type_names[TYPE_COUNT];

static inline bool type_is_real(Type type) { return type >= TYPE_HALF; }
static inline ExprDomain type_domain(Type type) { return type_is_real(type) ? EXPR_REAL : EXPR_INTEGER; }

static inline uint32_t type_bytes(Type type) {
  static const uint8_t bytes[TYPE_COUNT] = {1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 1, 1};
  return bytes[type];
}

// Of a vector in CUDA, which packs one of three and aligns it as its elements.
static inline uint32_t type_alignment(Type type, int lanes) {
  return lanes == 3 ? type_bytes(type) : MIN(type_bytes(type) * (uint32_t)lanes, 16);
}

static inline bool type_is_fp8(Type type) { return type >= TYPE_E4M3; }

// Of a floating type.
static inline int type_fraction_bits(Type type) {
  static const uint8_t bits[TYPE_COUNT] = {[TYPE_HALF] = 10, 7, 23, 52, 3, 2};
  return bits[type];
}

// Evaluates `expr` as a value of the type, into the low bytes of `bits`. False where it does not fit.
bool type_encode(Type type, const Expr *expr, const int64_t *env, uint64_t *bits, ExprStatus *status);

#endif
