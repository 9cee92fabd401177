#include "recipe/type.h"

#include <math.h>
#include <string.h>

const char *const type_names[TYPE_COUNT] = {"int8",   "int16", "int32",    "int64", "uint8",  "uint16", "uint32",
                                            "uint64", "half",  "bfloat16", "float", "double", "e4m3",   "e5m2"};

// Rounds to nearest even in a format of 8 or 16 bits. C11 has no such type.
static bool encode_narrow(Type type, double value, uint64_t *bits) {
  int fraction_bits = type_fraction_bits(type);
  int sign_place = 8 * (int)type_bytes(type) - 1;
  uint64_t wide = 0;
  memcpy(&wide, &value, sizeof wide);
  int bias = (1 << (sign_place - 1 - fraction_bits)) - 1;
  int exponent = (int)(wide >> 52 & 0x7ff) - 1023 + bias;
  uint64_t significand = (wide & ((UINT64_C(1) << 52) - 1)) | UINT64_C(1) << 52;
  int dropped = MIN(52 - fraction_bits + (exponent < 1 ? 1 - exponent : 0), 60);
  uint64_t odd = significand >> dropped & 1;
  uint64_t rounded = (significand + (UINT64_C(1) << (dropped - 1)) - 1 + odd) >> dropped;
  uint64_t magnitude = ((uint64_t)MAX(exponent - 1, 0) << fraction_bits) + rounded;
  // Only a caller's own scalar can be infinite or NaN.
  uint64_t all_ones = (UINT64_C(1) << sign_place) - 1;
  if (!isfinite(value)) magnitude = isnan(value) ? all_ones : all_ones >> fraction_bits << fraction_bits;
  *bits = wide >> 63 << sign_place | magnitude;
  if (!isfinite(value)) return isnan(value) || type != TYPE_E4M3;
  // E4M3 has no infinity, and numbers right up to its one NaN.
  return type == TYPE_E4M3 ? magnitude < 0x7f : magnitude >> fraction_bits <= 2 * (uint64_t)bias;
}

static bool encode_real(Type type, double value, uint64_t *bits) {
  *bits = 0;
  if (type == TYPE_DOUBLE) {
    memcpy(bits, &value, sizeof value);
    return true;
  }
  if (type != TYPE_FLOAT) return encode_narrow(type, value, bits);
  // Below this it rounds to the largest float, which is how that is usually written.
  if (isfinite(value) && (value >= 0x1.ffffffp127 || value <= -0x1.ffffffp127)) return false;
  float single = (float)value;
  memcpy(bits, &single, sizeof single);
  return true;
}

COLD bool type_encode(Type type, const Expr *expr, const int64_t *env, uint64_t *bits, ExprStatus *status) {
  if (type_is_real(type)) return encode_real(type, expr_real_value(expr, env, status), bits);
  int64_t value = expr_value(expr, env, status);
  uint32_t width = 8 * type_bytes(type);
  *bits = (uint64_t)value & UINT64_MAX >> (64 - width);
  if (type >= TYPE_UINT8) return value >= 0 && *bits == (uint64_t)value;
  return value >> (width - 1) == 0 || value >> (width - 1) == -1;
}
