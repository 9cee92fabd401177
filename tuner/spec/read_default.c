// The application's untuned configuration. Only what depends on the sizes stays an expression.
#include <inttypes.h>
#include <string.h>

#include "spec/reader.h"

// A named value need not be a valid expression, as `unsigned int` is not.
static bool is_meant_as_label(Reader *reader, const ParamName *param, const Node *node) {
  if (!param->labels) return false;
  if (index_of_name(node->text, param->labels, param->label_count) >= 0) return true;
  return !strchr(node->text, '?') && lets_written_out(reader, node->text, EXPR_INTEGER) == node->text;
}

// Fills in `expr` if the value depends on the sizes, and `value` otherwise.
static bool read_value(Reader *reader, const ParamName *param, const Node *node, Expr *expr, int64_t *value) {
  int label = 0;
  if (is_meant_as_label(reader, param, node)) {
    bool known = read_choice(reader, node, param->labels, param->label_count, &label);
    *value = label;
    return known;
  }
  if (!read_expr(reader, node, EXPR_INTEGER, USES_CONFIG, expr)) return false;
  if (expr->uses & USES_PARAMS)
    return refuse(reader, node, "a default may depend on the sizes and the device, but not on a parameter");
  if (expr->uses & USES_SIZES) return true;
  *expr = (Expr){0};
  return read_constant(reader, node, value) &&
         (!param->labels || (*value >= 0 && *value < param->label_count) ||
          refuse(reader, node, "'%s' is none of the named values of '%s'", node->text, param->name));
}

bool read_default(Reader *reader, const Node *node) {
  Spec *spec = reader->spec;
  Recipe *recipe = &spec->recipe;
  const char *names[MAX_PARAMS + 1] = {0};
  if (node_is_empty(node)) return true;
  for (int p = 0; p < recipe->param_count; p++) names[p] = recipe->params[p].name;
  if (!read_keys(reader, node, "default", names)) return false;
  Expr *exprs = KEEP(reader->arena, Expr, recipe->param_count);
  for (int p = 0; p < recipe->param_count; p++) {
    const Node *value = node_get(node, names[p]);
    int64_t *constant = &spec->untuned.of[p];
    *constant = spec->params[p].values[0];
    if (!value && spec->params[p].count > 1) return refuse(reader, node, "the default has no value for '%s'", names[p]);
    if (value && !read_value(reader, &recipe->params[p], value, &exprs[p], constant)) return false;
    if (exprs[p].nodes)
      recipe->defaults = exprs;
    else
      exprs[p] =
          literal_expr(reader, node, keep_text(reader->arena, "%" PRId64, MAX(*constant, -INT64_MAX)), EXPR_INTEGER);
  }
  spec->has_default = true;
  return true;
}
