#include "spec/reader.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/suggest.h"

bool refuse_at(Reader *reader, const Node *node, const char *format, ...) {
  char message[sizeof reader->error->text];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  return fail_at(reader->error, reader->spec, node, "%s", message);
}

void enter_scope(Reader *reader, const Launch *launch) {
  if (!recipe_scope(&reader->spec->recipe, launch, reader->arena, &reader->scope)) must(NULL);
}

static const char *listed(Reader *reader, const char *const *words, int count) {
  const char *list = count ? words[0] : "";
  for (int k = 1; k < count; k++) list = keep_text(reader->arena, "%s, %s", list, words[k]);
  return list;
}

// A close word if there is one, else all of them.
static const char *alternatives(Reader *reader, const char *typed, const char *const *words, int count) {
  Suggestion close = suggest(typed, words, count);
  return close.text[0] ? keep_text(reader->arena, "%s", close.text)
                       : keep_text(reader->arena, "; use one of: %s", listed(reader, words, count));
}

bool read_keys(Reader *reader, const Node *node, const char *what, const char *const *known) {
  int count = 0;
  while (known[count]) count++;
  if (node->kind != NODE_MAP)
    return refuse(reader, node, "%s is a map of key: value, with the keys %s", what, listed(reader, known, count));
  for (int k = 0; k < node->count; k++) {
    const char *key = node->keys[k]->text;
    if (index_of_name(key, known, count) >= 0) continue;
    return refuse(reader, node->keys[k], "unknown key '%s' in %s%s", key, what,
                  strchr(key, ':') ? "; put a space after the colon" : alternatives(reader, key, known, count));
  }
  return true;
}

bool read_required(Reader *reader, const Node *map, const char *key, const Node **value) {
  *value = node_get(map, key);
  return !node_is_empty(*value) || refuse(reader, *value ? *value : map, "'%s' is missing", key);
}

const Node *as_list(Reader *reader, const Node *node) {
  if (node && node->kind == NODE_LIST) return node;
  Node *list = KEEP(reader->arena, Node, 1);
  *list = (Node){.kind = NODE_LIST, .text = "", .line = node ? node->line : 1, .column = node ? node->column : 1};
  list->items = KEEP(reader->arena, const Node *, 1);
  list->items[0] = node;
  list->count = !node_is_empty(node);
  return list;
}

const Node *scalar_at(Reader *reader, const Node *place, const char *text) {
  Node *node = KEEP(reader->arena, Node, 1);
  *node = (Node){.text = text, .line = place->line, .column = place->column};
  return node;
}

bool read_text(Reader *reader, const Node *node, const char **text) {
  *text = node->text;
  if (node->kind == NODE_SCALAR) return node->text[0] || refuse(reader, node, "a value is missing");
  return refuse(reader, node, "a single value is needed here, not a %s",
                node->kind == NODE_LIST ? "list" : "map; quote text that starts with {");
}

bool read_identifier(Reader *reader, const Node *node, const char **name) {
  if (!read_text(reader, node, name)) return false;
  bool ok = !isdigit((unsigned char)node->text[0]) && strlen(node->text) < 64;
  for (const char *at = node->text; *at; at++) ok &= is_word_character(*at);
  return ok ||
         refuse(reader, node, "'%s' is no name: use up to 63 letters, digits and _, and no digit first", node->text);
}

bool read_choice(Reader *reader, const Node *node, const char *const *choices, int count, int *value) {
  const char *text = NULL;
  if (!node) return true;
  if (!read_text(reader, node, &text)) return false;
  *value = index_of_name(text, choices, count);
  return *value >= 0 || refuse(reader, node, "unknown value '%s'%s", text, alternatives(reader, text, choices, count));
}

bool read_flag(Reader *reader, const Node *node, bool *value) {
  static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
  if (!node) return true;
  for (int k = 0; k < COUNT_OF(spellings); k++) {
    *value = k % 2;
    if (strcasecmp(node->text, spellings[k]) == 0) return true;
  }
  return refuse(reader, node, "true or false is needed here");
}

static const char *why_not_allowed(int slot) {
  if (slot == SLOT_REPEAT) return "it counts a step's repeats";
  if (slot == SLOT_RESIDENT_BLOCKS) return "it is known only in a step's grid; name that step and use NAME.grid";
  if (slot >= SLOT_STEP_GRIDS) return "a step's grid is known only in later steps and in scratch counts";
  if (slot >= SLOT_PARAMS) return "this must be the same for every configuration, unless the buffer's role is scratch";
  return "this must be a constant; tie it to a size with a constraint";
}

static bool refuse_unparsed(Reader *reader, const Node *node, ExprDomain domain, const ExprProblem *written_out) {
  ExprScope scope = scope_with_lets(reader);
  ExprProblem problem;
  if (expr_parse(reader->arena, node->text, scope, domain, &(Expr){0}, &problem))
    return refuse(reader, node, "in '%.200s', with its names from let written out: %s", node->text,
                  written_out->message);
  const char **names = KEEP(reader->arena, const char *, scope.count);
  for (int k = 0; k < scope.count; k++) names[k] = scope.names[k].name;
  Suggestion close = {""};
  if (problem.unknown_name[0]) close = suggest(problem.unknown_name, names, scope.count);
  Node place = {.line = node->line, .column = node->column + node->quoted + problem.offset};
  return refuse(reader, &place, "in '%.200s': %s%s", node->text, problem.message, close.text);
}

bool read_expr(Reader *reader, const Node *node, ExprDomain domain, uint64_t allowed, Expr *expr) {
  const char *text = NULL;
  ExprProblem problem;
  if (!read_text(reader, node, &text)) return false;
  const Let *fractional = domain == EXPR_INTEGER ? fractional_let_in(reader, text) : NULL;
  if (fractional)
    return refuse(reader, node, "'%s' has a fraction in it, and a whole number is needed here", fractional->name);
  if (!expr_parse(reader->arena, lets_written_out(reader, text, domain), reader->scope, domain, expr, &problem))
    return refuse_unparsed(reader, node, domain, &problem);
  expr->line = node->line;
  expr->column = node->column;
  for (const ExprName *name = reader->scope.names; name < reader->scope.names + reader->scope.count; name++)
    if (name->slot >= 0 && (expr->uses & ~allowed & SLOT_BIT(name->slot)))
      return refuse(reader, node, "'%s' cannot be used here%s: %s", name->name,
                    expr->text == text ? "" : ", through let either", why_not_allowed(name->slot));
  if (expr->uses & ~USES_DEVICE) return true;
  ExprStatus status = EXPR_OK;
  Env env = spec_env(reader->spec, NULL, NULL);
  if (domain == EXPR_REAL)
    expr_real_value(expr, env.slot, &status);
  else
    expr_value(expr, env.slot, &status);
  return status == EXPR_OK || refuse(reader, node, "'%s' %s", text, expr_status_text(status));
}

bool read_constant(Reader *reader, const Node *node, int64_t *value) {
  Expr expr;
  ExprStatus status = EXPR_OK;
  if (!read_expr(reader, node, EXPR_INTEGER, USES_DEVICE, &expr)) return false;
  reader->constant_uses |= expr.uses;
  Env env = spec_env(reader->spec, NULL, NULL);
  *value = expr_value(&expr, env.slot, &status);
  return true;
}

bool parses(Reader *reader, const char *text, ExprDomain domain) {
  Expr expr;
  ExprProblem problem;
  return expr_parse(reader->arena, text, scope_with_lets(reader), domain, &expr, &problem);
}

Expr literal_expr(Reader *reader, const Node *place, const char *text, ExprDomain domain) {
  Expr expr = {0};
  read_expr(reader, scalar_at(reader, place, text), domain, 0, &expr);
  return expr;
}
