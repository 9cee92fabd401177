#include "scripted/programs/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "expr/expr.h"

void variables_add(Variables *variables, const char *name, size_t length, int64_t value) {
  if (variables->count == MAX_VARIABLES) abort();
  snprintf(variables->names[variables->count], sizeof variables->names[0], "%.*s", (int)length, name);
  variables->values[variables->count++] = value;
}

// The test hears of it even so, where a dead child would pass for a crash that it had ordered.
static _Noreturn void complain(const char *rule, const char *why) {
  FILE *file = must(fopen("mistake", "we"));
  fprintf(file, "%s: %s\n", rule, why);
  fclose(file);
  fprintf(stderr, "%s: %s\n", rule, why);
  abort();
}

// Where the rule's expression starts, or NULL.
static const char *find_rule(const char *rule) {
  static Bytes script;
  Error error;
  if (!script.data && !file_read("script", SIZE_MAX, &script, &error)) complain(rule, error.text);
  for (const char *line = script.data; line; line = strchr(line, '\n')) {
    line += *line == '\n';
    if (has_prefix(line, rule) && line[strlen(rule)] == ':') return line + strlen(rule) + 1;
  }
  return NULL;
}

int64_t script_says(const char *rule, const Variables *variables, int64_t fallback) {
  const char *text = find_rule(rule);
  if (!text) return fallback;
  Arena arena = {0};
  ExprName names[MAX_VARIABLES];
  for (int k = 0; k < variables->count; k++) names[k] = (ExprName){variables->names[k], k, 0};
  Expr expr;
  ExprProblem problem;
  ExprStatus status = EXPR_OK;
  if (!expr_parse(&arena, keep_text(&arena, "%.*s", (int)strcspn(text, "\n"), text),
                  (ExprScope){names, variables->count}, EXPR_INTEGER, &expr, &problem))
    complain(rule, problem.message);
  int64_t value = expr_value(&expr, variables->values, &status);
  if (status != EXPR_OK) complain(rule, expr_status_text(status));
  arena_free(&arena);
  return value;
}
