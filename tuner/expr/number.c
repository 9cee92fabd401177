#include "expr/number.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 64 };

// digits x 10^exponent. The decimal point is taken out, as strtod reads it by the application's locale.
typedef struct {
  char digits[MAX_DIGITS + 1];
  int count;
  long exponent;
} Decimal;

static bool is_digit(char c) { return isdigit((unsigned char)c); }

static const char *scan_digits(const char *at, Decimal *decimal, bool fraction) {
  for (; is_digit(*at) || (*at == '_' && is_digit(at[1])); at++) {
    if (*at == '_') continue;
    if (decimal->count == MAX_DIGITS) return NULL;
    decimal->digits[decimal->count++] = *at;
    decimal->exponent -= fraction;
  }
  return at;
}

static const char *scan_exponent(const char *at, Decimal *decimal) {
  if ((*at != 'e' && *at != 'E') || !is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) return at;
  char *end = NULL;
  long exponent = strtol(at + 1, &end, 10);
  decimal->exponent += MAX(-9999, MIN(exponent, 9999));
  return end;
}

static bool to_integer(const Decimal *decimal, int64_t *value) {
  *value = 0;
  for (long k = 0; k < decimal->count + decimal->exponent; k++) {
    int digit = k < decimal->count ? decimal->digits[k] - '0' : 0;
    if (__builtin_mul_overflow(*value, 10, value) || __builtin_add_overflow(*value, digit, value)) return false;
  }
  return true;
}

static const char *convert(Decimal *decimal, ExprDomain domain, ExprNode *node) {
  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0') {
    decimal->digits[--decimal->count] = '\0';
    decimal->exponent++;
  }
  bool is_whole = decimal->count == 0 || decimal->exponent >= 0;
  if (is_whole && to_integer(decimal, &node->integer)) return NULL;
  if (domain == EXPR_INTEGER) return is_whole ? "the number overflows 64 bits" : "a whole number is needed here";
  char text[MAX_DIGITS + 32];
  snprintf(text, sizeof text, "%se%ld", decimal->digits, decimal->exponent);
  node->op = OP_REAL;
  node->real = strtod(text, NULL);
  return isfinite(node->real) ? NULL : "the number overflows a double";
}

static const char *scan_hexadecimal(const char **text, ExprNode *node) {
  char *end = NULL;
  errno = 0;
  node->integer = strtoll(*text, &end, 16);
  *text = end;
  return errno ? "the number overflows 64 bits" : NULL;
}

static const char *scan_decimal(const char **text, ExprDomain domain, ExprNode *node) {
  const char *at = *text;
  if (at[0] == '0' && (is_digit(at[1]) || at[1] == '_'))
    return "a number may not have leading zeros; write a million as 1_000_000 or 1e6, without commas";
  Decimal decimal = {0};
  at = scan_digits(at, &decimal, false);
  if (at && *at == '.') at = scan_digits(at + 1, &decimal, true);
  if (!at) return "the number has too many digits";
  at = scan_exponent(at, &decimal);
  *text = at + (domain == EXPR_REAL && (*at == 'f' || *at == 'F'));
  return convert(&decimal, domain, node);
}

COLD const char *number_scan(const char **text, ExprDomain domain, ExprNode *node) {
  const char *at = *text;
  *node = (ExprNode){.op = OP_INTEGER};
  bool hexadecimal = at[0] == '0' && (at[1] == 'x' || at[1] == 'X');
  const char *problem = hexadecimal ? scan_hexadecimal(&at, node) : scan_decimal(&at, domain, node);
  if (problem) return problem;
  at += strspn(at, "uUlL");
  if (isalnum((unsigned char)*at) || *at == '_' || *at == '.')
    return "this is no number; write 4 * 1024, 1e6 or 1 << 20, without a unit";
  *text = at;
  return NULL;
}
