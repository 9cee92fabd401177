// A buffer's init, expect and tolerance.
#include <string.h>

#include "spec/reader.h"

// Wide enough for a sum in another order, and far below a dropped or doubled element of a short one.
static double default_tolerance(Type type) {
  switch (type) {
    // A value that is rounded the other way is a whole step off.
    case TYPE_E4M3: return 0.125;
    case TYPE_E5M2: return 0.25;
    case TYPE_HALF: return 1e-2;
    case TYPE_BFLOAT16: return 3e-2;
    case TYPE_FLOAT: return 1e-4;
    case TYPE_DOUBLE: return 1e-10;
    default: return 0;
  }
}

static bool read_bound(Reader *reader, const Node *node, double *bound) {
  Expr expr;
  ExprStatus status = EXPR_OK;
  if (!node) return true;
  if (!read_expr(reader, node, EXPR_REAL, 0, &expr)) return false;
  *bound = expr_real_value(&expr, NULL, &status);
  return *bound >= 0 || refuse(reader, node, "a tolerance cannot be negative");
}

static bool read_tolerance(Reader *reader, const Node *node, Type type, ArgData *data) {
  if (node && strcmp(node->text, "exact") == 0) return true;
  data->rel = default_tolerance(type);
  if (!node) return true;
  if (node->kind != NODE_MAP)
    return refuse(reader, node, "say which tolerance is meant: {rel: 1e-4}, {abs: 1e-6} or exact");
  return read_keys(reader, node, "tolerance", (const char *const[]){"rel", "abs", NULL}) &&
         read_bound(reader, node_get(node, "rel"), &data->rel) && read_bound(reader, node_get(node, "abs"), &data->abs);
}

static bool read_random(Reader *reader, const Node *range, ExprDomain domain, Content *content) {
  content->kind = CONTENT_RANDOM;
  if (range->kind != NODE_LIST || range->count != 2) return refuse(reader, range, "write random: [low, high]");
  return read_expr(reader, range->items[0], domain, USES_PROBLEM, &content->low) &&
         read_expr(reader, range->items[1], domain, USES_PROBLEM, &content->high);
}

static bool read_normal(Reader *reader, const Node *pair, ExprDomain domain, Content *content) {
  content->kind = CONTENT_NORMAL;
  if (pair->kind != NODE_LIST || pair->count != 2) return refuse(reader, pair, "write normal: [mean, deviation]");
  if (domain != EXPR_REAL)
    return refuse(reader, pair, "normal is for floating types; for integers write random: [low, high]");
  return read_expr(reader, pair->items[0], domain, USES_PROBLEM, &content->low) &&
         read_expr(reader, pair->items[1], domain, USES_PROBLEM, &content->high);
}

static bool read_copy(Reader *reader, const Node *node, int index, Content *content) {
  const Spec *spec = reader->spec;
  content->kind = CONTENT_COPY;
  if (recipe_find_arg(&spec->recipe, node->text) < 0)
    return refuse(reader, node, "no buffer '%s' is listed before this one", node->text);
  if (!read_buffer_name(reader, node, &content->copy)) return false;
  const Arg *original = &spec->recipe.args[content->copy];
  if (content->copy == index || original->role == ROLE_OUT || original->role == ROLE_SCRATCH)
    return refuse(reader, node, "'%s' must be another buffer, with role in or inout", node->text);
  return original->type == spec->recipe.args[index].type || refuse(reader, node, "'%s' is of another type", node->text);
}

static bool read_content(Reader *reader, const Node *node, int index, Content *content) {
  ExprDomain domain = type_domain(reader->spec->recipe.args[index].type);
  if (strcmp(node->text, "iota") == 0) {
    content->kind = CONTENT_IOTA;
    return true;
  }
  if (strcmp(node->text, "random") == 0) {
    *content = (Content){.kind = CONTENT_RANDOM,
                         .low = literal_expr(reader, node, "0", domain),
                         .high = literal_expr(reader, node, domain == EXPR_REAL ? "1" : "100", domain)};
    return true;
  }
  if (node->kind == NODE_LIST) return refuse(reader, node, "a list of elements belongs in a file: {file: x.npy}");
  if (node->kind == NODE_SCALAR) {
    content->kind = CONTENT_VALUE;
    if (read_expr(reader, node, domain, USES_PROBLEM, &content->low)) return true;
    if (!strstr(reader->error->text, "unknown name")) return false;
    return fail(reader->error, ERROR_INPUT,
                "%s (a buffer takes a number, iota, random, or a map such as {file: x.npy})", reader->error->text);
  }
  if (node_get(node, "kernel")) {
    *content = (Content){.kind = CONTENT_KERNEL, .generator = reader->spec->code};
    return read_keys(reader, node, "a generator", (const char *const[]){"kernel", "source", "defines", NULL}) &&
           read_code(reader, node, &content->generator);
  }
  if (!read_keys(reader, node, "a buffer's content",
                 (const char *const[]){"random", "normal", "file", "kernel", "copy", NULL}))
    return false;
  if (node->count != 1) return refuse(reader, node, "give one of random, normal, file, kernel and copy");
  if (node_get(node, "random")) return read_random(reader, node->items[0], domain, content);
  if (node_get(node, "normal")) return read_normal(reader, node->items[0], domain, content);
  if (node_get(node, "copy")) return read_copy(reader, node->items[0], index, content);
  content->kind = CONTENT_FILE;
  return read_template(reader, node->items[0], USES_PROBLEM, &content->file);
}

static bool read_order(Reader *reader, const Node *node, ArgData *data) {
  static const char *const orders[] = {"fixed", "any"};
  int order = 0;
  bool ok = read_choice(reader, node, orders, COUNT_OF(orders), &order);
  data->is_unordered = order == 1;
  return ok;
}

bool read_judging(Reader *reader, const Node *node, Type type, ArgData *data) {
  return read_order(reader, node_get(node, "order"), data) &&
         read_tolerance(reader, node_get(node, "tolerance"), type, data);
}

bool read_buffer_data(Reader *reader, const Node *node, int index) {
  const Arg *arg = &reader->spec->recipe.args[index];
  ArgData *data = &reader->spec->data[index];
  const Node *init = node_get(node, "init");
  const Node *expect = node_get(node, "expect");
  const Node *tolerance = node_get(node, "tolerance");
  const Node *order = node_get(node, "order");
  const Node *of_outputs = expect ? expect : tolerance ? tolerance : order;
  if (init && arg->role == ROLE_OUT)
    return refuse(reader, init, "an out buffer is poisoned before each run; to start it from init, make it inout");
  if (init && arg->kind == ARG_LOCAL) return refuse(reader, init, "local memory cannot have an init");
  if (of_outputs && !arg_is_compared(arg))
    return refuse(reader, of_outputs, "only outputs are compared; give '%s' role out or inout", arg->name);
  return (!init || read_content(reader, init, index, &data->init)) &&
         (!expect || read_content(reader, expect, index, &data->expect)) &&
         (!arg_is_compared(arg) || read_judging(reader, node, arg->type, data));
}
