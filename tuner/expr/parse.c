// A precedence-climbing parser. Where C and a reader would disagree on the meaning, it refuses.
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "expr/expr.h"
#include "expr/number.h"

typedef enum { OR, AND, BIT_OR, BIT_AND, COMPARISON, SHIFT, SUM, PRODUCT, PRIMARY } Level;

typedef struct {
  const char *text;
  ExprOp op;
  Level level;
} Operator;

// Longer spellings stand before their prefixes.
static const Operator operators[] = {
    {"||", OP_OR, OR},
    {"&&", OP_AND, AND},
    {"<<", OP_SHIFT_LEFT, SHIFT},
    {">>", OP_SHIFT_RIGHT, SHIFT},
    {"<=", OP_AT_MOST, COMPARISON},
    {">=", OP_AT_LEAST, COMPARISON},
    {"==", OP_EQUAL, COMPARISON},
    {"!=", OP_UNEQUAL, COMPARISON},
    {"<", OP_LESS, COMPARISON},
    {">", OP_GREATER, COMPARISON},
    {"|", OP_BIT_OR, BIT_OR},
    {"&", OP_BIT_AND, BIT_AND},
    {"+", OP_ADD, SUM},
    {"-", OP_SUBTRACT, SUM},
    {"*", OP_MULTIPLY, PRODUCT},
    {"/", OP_DIVIDE, PRODUCT},
    {"%", OP_REMAINDER, PRODUCT},
};

static const struct {
  const char *name;
  ExprOp op;
  int arity;  // 0: two or more
} functions[] = {
    {"min", OP_MIN, 0},
    {"max", OP_MAX, 0},
    {"ceil_div", OP_CEIL_DIV, 2},
    {"round_up", OP_ROUND_UP, 2},
    {"ceil_log2", OP_CEIL_LOG2, 1},
    {"is_pow2", OP_IS_POW2, 1},
    {"int", OP_INT, 1},
};

static const struct {
  const char *typed, *advice;
} habits[] = {
    {"^", "^ is not a power here; write 2^20 as 1 << 20"},
    {"**", "** is not a power here; write 2**20 as 1 << 20"},
    {"//", "write / for whole-number division, and # before a comment"},
    {"=", "write == to compare"},
    {"and ", "write && for and"},
    {"or ", "write || for or"},
    {"not ", "write ! for not, and quote the expression"},
    {"if ", "write condition ? a : b, and quote the expression"},
};

// A chain evaluates its middle operands twice, so nested chains could take exponential time.
enum { MAX_COST = 8 * EXPR_MAX_NODES };

typedef struct {
  const char *text, *at;
  ExprScope scope;
  ExprDomain domain;
  ExprProblem *problem;
  bool failed;
  int depth, count;
  uint64_t uses;
  ExprNode nodes[EXPR_MAX_NODES];
  uint16_t cost[EXPR_MAX_NODES];
} Parser;

typedef struct {
  int node;
  Level level;  // of its outermost operator that has no parentheses around it
} Term;

static PRINTF_LIKE(2) Term refuse(Parser *parser, const char *format, ...) {
  if (!parser->failed) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->problem->message, sizeof parser->problem->message, format, arguments);
    va_end(arguments);
    parser->problem->offset = (int)(parser->at - parser->text);
    parser->failed = true;
  }
  return (Term){0, PRIMARY};
}

static Term add_node(Parser *parser, ExprNode node, int operands) {
  int cost = 1;
  for (int k = 0; k < operands; k++) cost += parser->cost[node.operand[k]];
  if (parser->count == EXPR_MAX_NODES || cost > MAX_COST)
    return refuse(parser, "the expression is over the limit of %d terms", EXPR_MAX_NODES);
  parser->nodes[parser->count] = node;
  parser->cost[parser->count] = (uint16_t)cost;
  return (Term){parser->count++, PRIMARY};
}

static Term combine(Parser *parser, ExprOp op, Term a, Term b) {
  return add_node(parser, (ExprNode){.op = (uint16_t)op, .operand = {(uint16_t)a.node, (uint16_t)b.node}}, 2);
}

static Term apply(Parser *parser, ExprOp op, Term a) {
  return add_node(parser, (ExprNode){.op = (uint16_t)op, .operand = {(uint16_t)a.node}}, 1);
}

static bool looking_at(Parser *parser, const char *text) {
  parser->at += strspn(parser->at, " \t\r\n");
  return strncmp(parser->at, text, strlen(text)) == 0;
}

static bool accept(Parser *parser, const char *text) {
  if (parser->failed || !looking_at(parser, text)) return false;
  parser->at += strlen(text);
  return true;
}

static bool refuse_habit(Parser *parser) {
  for (int k = 0; k < COUNT_OF(habits); k++)
    if (looking_at(parser, habits[k].typed) && !looking_at(parser, "==")) refuse(parser, "%s", habits[k].advice);
  return parser->failed;
}

static void expect(Parser *parser, const char *text) {
  if (!accept(parser, text)) refuse(parser, "expected '%s'", text);
}

static Term parse_choice(Parser *parser);

static bool spelled(const char *name, const char *at, size_t length) {
  return strncmp(name, at, length) == 0 && name[length] == '\0';
}

static Term parse_call(Parser *parser, const char *name, size_t length) {
  for (int f = 0; f < COUNT_OF(functions); f++) {
    if (!spelled(functions[f].name, name, length)) continue;
    Term term = parse_choice(parser);
    int given = 1;
    for (; accept(parser, ","); given++) term = combine(parser, functions[f].op, term, parse_choice(parser));
    expect(parser, ")");
    int arity = functions[f].arity;
    if (arity ? given != arity : given < 2)
      return refuse(parser, "%s takes %s, not %d", functions[f].name, arity == 1 ? "one argument" : "two arguments",
                    given);
    return arity == 1 ? apply(parser, functions[f].op, term) : term;
  }
  parser->at = name;
  return refuse(parser, "unknown function '%.*s'; there are min, max, ceil_div, round_up, ceil_log2, is_pow2 and int",
                (int)MIN(length, 40), name);
}

static Term parse_name(Parser *parser) {
  const char *name = parser->at;
  while (isalnum((unsigned char)*parser->at) || *parser->at == '_' || *parser->at == '.') parser->at++;
  size_t length = (size_t)(parser->at - name);
  if (accept(parser, "(")) return parse_call(parser, name, length);
  for (int k = 0; k < parser->scope.count; k++) {
    const ExprName *known = &parser->scope.names[k];
    if (!spelled(known->name, name, length)) continue;
    if (known->slot < 0) return add_node(parser, (ExprNode){.op = OP_INTEGER, .integer = known->constant}, 0);
    parser->uses |= UINT64_C(1) << known->slot;
    return add_node(parser, (ExprNode){.op = OP_SLOT, .integer = known->slot}, 0);
  }
  if (spelled("true", name, length) || spelled("false", name, length))
    return add_node(parser, (ExprNode){.op = OP_INTEGER, .integer = name[0] == 't'}, 0);
  parser->at = name;
  if (refuse_habit(parser)) return (Term){0, PRIMARY};
  snprintf(parser->problem->unknown_name, sizeof parser->problem->unknown_name, "%.*s", (int)length, name);
  return refuse(parser, "unknown name '%s'", parser->problem->unknown_name);
}

static Term parse_unary(Parser *parser);

static COLD Term parse_operand(Parser *parser) {
  if (accept(parser, "-")) return apply(parser, OP_NEGATE, parse_unary(parser));
  if (accept(parser, "+")) return parse_unary(parser);
  if (accept(parser, "!")) return apply(parser, OP_NOT, parse_unary(parser));
  if (accept(parser, "~")) return apply(parser, OP_INVERT, parse_unary(parser));
  if (accept(parser, "(")) {
    Term inner = parse_choice(parser);
    expect(parser, ")");
    return (Term){inner.node, PRIMARY};
  }
  unsigned char first = (unsigned char)*parser->at;
  if (isalpha(first) || first == '_') return parse_name(parser);
  if (!isdigit(first) && !(first == '.' && isdigit((unsigned char)parser->at[1])))
    return refuse(parser, first ? "expected a number, a name or '('" : "the expression ends too early");
  ExprNode number;
  const char *wrong = number_scan(&parser->at, parser->domain, &number);
  return wrong ? refuse(parser, "%s", wrong) : add_node(parser, number, 0);
}

static Term nested(Parser *parser, Term (*parse)(Parser *)) {
  if (parser->failed || parser->depth == EXPR_MAX_DEPTH)
    return refuse(parser, "the expression nests over the limit of %d deep", EXPR_MAX_DEPTH);
  parser->depth++;
  Term term = parse(parser);
  parser->depth--;
  return term;
}

static Term parse_unary(Parser *parser) { return nested(parser, parse_operand); }

static const Operator *next_operator(Parser *parser) {
  if (refuse_habit(parser)) return NULL;
  for (int k = 0; k < COUNT_OF(operators); k++)
    if (looking_at(parser, operators[k].text)) return &operators[k];
  return NULL;
}

static void refuse_surprise(Parser *parser, const Operator *sign, Term a, Term b) {
  bool bitwise = sign->level == BIT_AND || sign->level == BIT_OR;
  if (bitwise && (a.level == COMPARISON || b.level == COMPARISON))
    refuse(parser, "add parentheses, as in (n & 3) == 0: C compares before it applies %s", sign->text);
  if (sign->level == SHIFT && (a.level == SUM || b.level == SUM))
    refuse(parser, "add parentheses, as in (1 << n) - 1 or 1 << (n - 1): C adds before it shifts");
}

static bool same_direction(ExprOp a, ExprOp b) {
  if (a == OP_LESS || a == OP_AT_MOST) return b == OP_LESS || b == OP_AT_MOST;
  if (a == OP_GREATER || a == OP_AT_LEAST) return b == OP_GREATER || b == OP_AT_LEAST;
  return a == OP_EQUAL && b == OP_EQUAL;
}

static COLD Term parse_binary(Parser *parser, Level lowest) {
  Term left = parse_unary(parser);
  Term previous = left;
  ExprOp previous_op = OP_INTEGER;
  for (const Operator *sign; (sign = next_operator(parser)) && sign->level >= lowest;) {
    bool chained = sign->level == COMPARISON && left.level == COMPARISON;
    if (chained && !same_direction(previous_op, sign->op))
      return refuse(parser, "add parentheses: only comparisons in one direction chain, as in 32 <= b <= 1024");
    parser->at += strlen(sign->text);
    Term right = parse_binary(parser, (Level)(sign->level + 1));
    refuse_surprise(parser, sign, left, right);
    Term joined = combine(parser, sign->op, chained ? previous : left, right);
    left = (Term){(chained ? combine(parser, OP_AND, left, joined) : joined).node, sign->level};
    previous = right;
    previous_op = sign->op;
  }
  return left;
}

static COLD Term parse_choice(Parser *parser) {
  Term condition = parse_binary(parser, OR);
  if (!accept(parser, "?")) return condition;
  Term yes = nested(parser, parse_choice);
  expect(parser, ":");
  Term no = nested(parser, parse_choice);
  ExprNode node = {.op = OP_CHOOSE, .operand = {(uint16_t)condition.node, (uint16_t)yes.node, (uint16_t)no.node}};
  return add_node(parser, node, 3);
}

COLD bool expr_parse(Arena *arena, const char *text, ExprScope scope, ExprDomain domain, Expr *expr,
                     ExprProblem *problem) {
  *problem = (ExprProblem){0};
  Parser parser = {.text = text, .at = text, .scope = scope, .domain = domain, .problem = problem};
  if (strnlen(text, EXPR_MAX_TEXT + 1) > EXPR_MAX_TEXT)
    refuse(&parser, "the expression is over the limit of %d characters", EXPR_MAX_TEXT);
  Term root = parse_choice(&parser);
  if (looking_at(&parser, ",")) refuse(&parser, "unexpected comma; write a list as [a, b], and a million as 1_000_000");
  if (*parser.at) refuse(&parser, *parser.at == ')' ? "this ')' has no '('" : "expected an operator");
  if (parser.failed) return false;
  ExprNode *nodes = arena_alloc(arena, (size_t)parser.count, sizeof *nodes);
  if (!nodes) {
    refuse(&parser, "out of memory");
    return false;
  }
  memcpy(nodes, parser.nodes, (size_t)parser.count * sizeof *nodes);
  *expr = (Expr){.nodes = nodes, .root = root.node, .uses = parser.uses, .text = text};
  return true;
}
