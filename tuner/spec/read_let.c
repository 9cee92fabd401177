// Named expressions. Each use is written out as the spec is read, so nothing after that knows of them, and a
// fingerprint follows their meaning.
#include <string.h>

#include "base/file.h"
#include "spec/reader.h"

enum { MAX_LETS = 256 };

static const Let *find_let(const Reader *reader, const char *name, size_t length) {
  for (int k = 0; k < reader->let_count; k++)
    if (strncmp(reader->lets[k].name, name, length) == 0 && !reader->lets[k].name[length]) return &reader->lets[k];
  return NULL;
}

// Of a name, a step's grid or a number.
static size_t word_length(const char *text) {
  size_t length = 0;
  while (is_word_character(text[length]) || text[length] == '.') length++;
  return length;
}

const Let *fractional_let_in(const Reader *reader, const char *text) {
  for (const char *at = text; *at; at += MAX(word_length(at), 1)) {
    const Let *let = find_let(reader, at, word_length(at));
    if (let && !let->as_integer) return let;
  }
  return NULL;
}

const char *lets_written_out(Reader *reader, const char *text, ExprDomain domain) {
  Bytes written = {0};
  bool has_lets = false;
  for (const char *at = text; reader->let_count > 0 && *at && written.size <= EXPR_MAX_TEXT;) {
    size_t length = MAX(word_length(at), 1);
    bool is_call = at[length + strspn(at + length, " \t\r\n")] == '(';
    const Let *let = is_call ? NULL : find_let(reader, at, length);
    if (let)
      bytes_printf(&written, "%s", domain == EXPR_INTEGER && let->as_integer ? let->as_integer : let->as_real);
    else
      bytes_add(&written, at, length);
    has_lets |= let != NULL;
    at += length;
  }
  if (has_lets) text = keep_text(reader->arena, "%s", bytes_text(&written));
  bytes_free(&written);
  return text;
}

ExprScope scope_with_lets(Reader *reader) {
  if (reader->let_count == 0) return reader->scope;
  ExprName *names = KEEP(reader->arena, ExprName, reader->let_count + reader->scope.count);
  for (int k = 0; k < reader->let_count; k++) names[k] = (ExprName){reader->lets[k].name, -1, 0};
  memcpy(names + reader->let_count, reader->scope.names, (size_t)reader->scope.count * sizeof *names);
  return (ExprScope){names, reader->let_count + reader->scope.count};
}

static const char *meaning_of(const Recipe *recipe, const char *name) {
  if (index_of_name(name, recipe->sizes, recipe->size_count) >= 0) return "a size";
  for (const ParamName *param = recipe->params; param < recipe->params + recipe->param_count; param++) {
    if (strcmp(name, param->name) == 0) return "a parameter";
    if (index_of_name(name, param->labels, param->label_count) >= 0) return "a named value";
  }
  return NULL;
}

// 1.0 is a whole number to the parser, but whoever writes 1.0 / n wants a fraction.
static bool has_decimal_point(const char *text) {
  for (const char *at = text; *at; at += MAX(word_length(at), 1))
    if (strchr(".0123456789", *at) && memchr(at, '.', word_length(at))) return true;
  return false;
}

static bool read_let(Reader *reader, const Node *key, const Node *value, Let *let) {
  Expr expr;
  if (!read_identifier(reader, key, &let->name)) return false;
  const char *meaning = meaning_of(&reader->spec->recipe, let->name);
  if (meaning) return refuse(reader, key, "'%s' is already %s", let->name, meaning);
  bool is_whole = parses(reader, value->text, EXPR_INTEGER) && !has_decimal_point(value->text) &&
                  !fractional_let_in(reader, value->text);
  if (!read_expr(reader, value, is_whole ? EXPR_INTEGER : EXPR_REAL, UINT64_MAX, &expr)) return false;
  let->as_real = keep_text(reader->arena, "(%s)", expr.text);
  let->as_integer = is_whole ? let->as_real : NULL;
  // A name has one value, so n / 2 is rounded down for a float too.
  if (is_whole && strchr(expr.text, '/')) let->as_real = keep_text(reader->arena, "int(%s)", expr.text);
  return true;
}

bool read_lets(Reader *reader, const Node *node) {
  if (node_is_empty(node)) return true;
  if (node->kind != NODE_MAP) return refuse(reader, node, "let is a map of name: expression, as in half_n: n / 2");
  if (node->count > MAX_LETS) return refuse(reader, node, "there are over the limit of %d names in let", MAX_LETS);
  reader->lets = KEEP(reader->arena, Let, node->count);
  for (; reader->let_count < node->count; reader->let_count++) {
    int k = reader->let_count;
    if (!read_let(reader, node->keys[k], node->items[k], &reader->lets[k])) return false;
  }
  return true;
}
