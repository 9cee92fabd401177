// Any text is refused with a message and a place, or can be evaluated at any values.
#include "expr/expr.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzzer.h"

static void try_text(const char *text, ExprDomain domain) {
  static const ExprName names[] = {{"a", 0, 0}, {"b", 1, 0}, {"c", 2, 0}, {"k", -1, 7}};
  static const int64_t envs[][3] = {{2, 3, 4}, {0, 1, -1}, {INT64_MIN, -1, INT64_MAX}};
  Arena arena = {0};
  Expr expr;
  ExprProblem problem;
  bool parsed = expr_parse(&arena, text, (ExprScope){names, COUNT_OF(names)}, domain, &expr, &problem);
  if (!parsed && (!problem.message[0] || (size_t)problem.offset > strlen(text))) abort();
  for (int k = 0; parsed && k < COUNT_OF(envs); k++) {
    ExprStatus status = EXPR_OK;
    if (domain == EXPR_INTEGER)
      expr_value(&expr, envs[k], &status);
    else if (!isfinite(expr_real_value(&expr, envs[k], &status)))
      abort();
  }
  arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = must(strndup((const char *)data, size));
  try_text(text, EXPR_INTEGER);
  try_text(text, EXPR_REAL);
  free(text);
  return 0;
}
