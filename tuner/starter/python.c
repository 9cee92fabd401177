#include "starter/python.h"

#include <ctype.h>

#include "base/file.h"
#include "starter/tokens.h"

// A sum's tree is as deep as it is long, so that is limited too.
enum { MAX_DEPTH = 40, MAX_OPERATORS = 400 };

// From the loosest to the tightest.
static const char *const levels[] = {" or ",  " and ",      " not ",  " < <= > >= == != in not ",
                                     " | ",   " ^ ",        " & ",    " << >> ",
                                     " + - ", " * / // % ", " + - ~ "};
enum { LEVEL_NOT = 2, LEVEL_COMPARISON = 3, LEVEL_SIGN = COUNT_OF(levels) - 1 };

typedef struct {
  Arena *arena;
  const char *rest;   // after the token
  const char *token;  // empty at the end, and after a failure
  Error *error;
  bool has_failed;
  int depth, operators;
} Parser;

static size_t token_length(const char *at) {
  static const char *const pairs[] = {"**", "//", "<<", ">>", "<=", ">=", "==", "!="};
  size_t length = 0;
  if (*at == '"' || *at == '\'') return strchr(at + 1, *at) ? (size_t)(strchr(at + 1, *at) - at) + 1 : 1;
  bool is_number = isdigit((unsigned char)at[*at == '.']);
  while (is_word_character(at[length]) || at[length] == '.' ||
         (is_number && at[length] && strchr("+-", at[length]) && tolower(at[length - 1]) == 'e'))
    length++;
  for (int k = 0; k < COUNT_OF(pairs); k++) length += has_prefix(at, pairs[k]) ? 2 : 0;
  return length ? length : *at != '\0';
}

static const char *take(Parser *parser) {
  const char *taken = parser->token;
  const char *at = parser->rest + strspn(parser->rest, " \t\r\n");
  parser->token = keep_text(parser->arena, "%.*s", (int)token_length(at), at);
  parser->rest = at + token_length(at);
  return taken;
}

static bool accept(Parser *parser, const char *text) { return strcmp(parser->token, text) == 0 && take(parser); }

static void refuse(Parser *parser, const char *message) {
  if (!parser->has_failed) error_set(parser->error, ERROR_INPUT, "%s", message);
  parser->has_failed = true;
  parser->token = parser->rest = "";
}

static void refuse_token(Parser *parser) {
  refuse(parser, *parser->token ? keep_text(parser->arena, "'%.40s' is not expected there", parser->token)
                                : "it ends too early");
}

static void expect(Parser *parser, const char *text) {
  if (!accept(parser, text)) refuse_token(parser);
}

static PythonNode *node_of(Parser *parser, PythonKind kind, const char *text, const PythonNode *first,
                           const PythonNode *second) {
  PythonNode *node = KEEP(parser->arena, PythonNode, 1);
  *node = (PythonNode){.kind = kind, .text = text};
  if (first) APPEND(parser->arena, node->parts, first);
  if (second) APPEND(parser->arena, node->parts, second);
  if (second && ++parser->operators > MAX_OPERATORS) refuse(parser, "it is too long");
  return node;
}

static const PythonNode *parse_level(Parser *parser, int level);
static const PythonNode *parse_expression(Parser *parser);

static const PythonNode *parse_comprehension(Parser *parser, const PythonNode *element) {
  const char *variable = take(parser);
  expect(parser, "in");
  PythonNode *node = node_of(parser, PYTHON_COMPREHENSION, variable, element, parse_level(parser, 0));
  if (accept(parser, "if")) APPEND(parser->arena, node->parts, parse_level(parser, 0));
  return node;
}

// Up to and with the bracket that closes them. True if there was a comma.
static bool parse_items(Parser *parser, const char *closer, PythonNode *node) {
  bool has_comma = false;
  while (!parser->has_failed && !accept(parser, closer)) {
    const PythonNode *item = parse_expression(parser);
    APPEND(parser->arena, node->parts, accept(parser, "for") ? parse_comprehension(parser, item) : item);
    if (strcmp(parser->token, closer) == 0) continue;
    expect(parser, ",");
    has_comma = true;
  }
  return has_comma;
}

static const PythonNode *parse_atom(Parser *parser) {
  const char *text = parser->token;
  unsigned char first = (unsigned char)text[0];
  PythonNode *node = node_of(parser, PYTHON_NAME, text, NULL, NULL);
  if (accept(parser, "(") || accept(parser, "[")) {
    node->kind = PYTHON_LIST;
    bool is_lone = !parse_items(parser, first == '(' ? ")" : "]", node) && node->parts.count == 1;
    if (is_lone && node->parts.of[0]->kind == PYTHON_COMPREHENSION) return node->parts.of[0];
    return is_lone && first == '(' ? node->parts.of[0] : node;
  }
  if ((first == '"' || first == '\'') && text[1] && !strchr(text, '\\'))
    *node =
        (PythonNode){.kind = PYTHON_STRING, .text = keep_text(parser->arena, "%.*s", (int)strlen(text) - 2, text + 1)};
  else if (isdigit((unsigned char)text[first == '.']))
    node->kind = PYTHON_NUMBER;
  else if ((!isalpha(first) && first != '_') || is_among(text, " and or not in if else for lambda is "))
    refuse_token(parser);
  take(parser);
  if (node->kind == PYTHON_NAME && accept(parser, "(")) {
    node->kind = PYTHON_CALL;
    parse_items(parser, ")", node);
  }
  return node;
}

static const PythonNode *nested(Parser *parser, int level) {
  if (++parser->depth > MAX_DEPTH) refuse(parser, "it nests too deep");
  const PythonNode *node = parse_level(parser, level);
  parser->depth--;
  return node;
}

static const PythonNode *parse_power(Parser *parser) {
  const PythonNode *node = parse_atom(parser);
  while (accept(parser, "[")) {
    node = node_of(parser, PYTHON_INDEX, "", node, parse_expression(parser));
    expect(parser, "]");
  }
  return accept(parser, "**") ? node_of(parser, PYTHON_BINARY, "**", node, nested(parser, LEVEL_SIGN)) : node;
}

static const PythonNode *parse_comparisons(Parser *parser, const PythonNode *left) {
  const PythonNode *all = NULL;
  while (is_among(parser->token, levels[LEVEL_COMPARISON])) {
    bool is_negated = accept(parser, "not");
    if (is_negated && strcmp(parser->token, "in") != 0) refuse_token(parser);
    const char *sign = take(parser);
    const PythonNode *right = parse_level(parser, LEVEL_COMPARISON + 1);
    const PythonNode *one = node_of(parser, PYTHON_BINARY, sign, left, right);
    if (is_negated) one = node_of(parser, PYTHON_UNARY, "not", one, NULL);
    all = all ? node_of(parser, PYTHON_BINARY, "and", all, one) : one;
    left = right;
  }
  return all ? all : left;
}

static const PythonNode *parse_level(Parser *parser, int level) {
  bool is_unary = level == LEVEL_NOT || level == LEVEL_SIGN;
  if (is_unary && is_among(parser->token, levels[level])) {
    const char *sign = take(parser);
    return node_of(parser, PYTHON_UNARY, sign, nested(parser, level), NULL);
  }
  const PythonNode *node = level == LEVEL_SIGN ? parse_power(parser) : parse_level(parser, level + 1);
  if (level == LEVEL_COMPARISON) return parse_comparisons(parser, node);
  while (!is_unary && is_among(parser->token, levels[level])) {
    const char *sign = take(parser);
    node = node_of(parser, PYTHON_BINARY, sign, node, parse_level(parser, level + 1));
  }
  return node;
}

static const PythonNode *parse_expression(Parser *parser) {
  const PythonNode *value = nested(parser, 0);
  if (!accept(parser, "if")) return value;
  PythonNode *choice = node_of(parser, PYTHON_CHOICE, "", value, nested(parser, 0));
  expect(parser, "else");
  APPEND(parser->arena, choice->parts, parse_expression(parser));
  return choice;
}

const PythonNode *python_parse(Arena *arena, const char *text, Error *error) {
  Parser parser = {.arena = arena, .rest = text, .token = "", .error = error};
  take(&parser);
  const PythonNode *root = parse_expression(&parser);
  if (*parser.token) refuse_token(&parser);
  return parser.has_failed ? NULL : root;
}
