#include "starter/translate.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/suggest.h"
#include "expr/expr.h"
#include "starter/tokens.h"

enum { MAX_WORK = 200000, MAX_EXPONENT = 62 };

#define refuse(translator, ...) fail((translator)->error, ERROR_INPUT, __VA_ARGS__)

Operand operand_of(Arena *arena, Term whole) { return (Operand){.top = whole, .bottom = term_number(arena, 1)}; }

const Variable *translator_find(Translator *translator, const char *name) {
  Texts names = {0};
  for (int k = translator->variables.count - 1; k >= 0; k--)
    if (strcmp(translator->variables.of[k].name, name) == 0) return &translator->variables.of[k];
  EACH (const Variable, variable, translator->variables) APPEND(translator->arena, names, variable->name);
  error_set(translator->error, ERROR_INPUT, "'%.60s' is no parameter%s", name,
            suggest(name, names.of, names.count).text);
  return NULL;
}

static Term power(Arena *arena, Term base, int64_t exponent) {
  Term product = term_number(arena, 1);
  while (exponent-- > 0) product = term_join(arena, product, "*", base);
  return product;
}

static bool read_number(Translator *translator, const char *text, Operand *operand) {
  Arena *arena = translator->arena;
  char *digits = KEEP(arena, char, strlen(text) + 1);
  char *end = NULL;
  bool is_hex = has_prefix(text, "0x");
  long exponent = 0;
  const char *at = text;
  for (size_t count = 0; *at && (is_hex || tolower(*at) != 'e'); at++) {
    if (*at != '_' && at != strchr(text, '.')) digits[count++] = *at;
    exponent -= isdigit((unsigned char)*at) && strchr(text, '.') && at > strchr(text, '.');
  }
  errno = 0;
  int64_t value = strtoll(digits, &end, is_hex ? 16 : 10);
  if (*at && !*end) exponent += MAX(MIN(strtol(at + 1, &end, 10), 1000), -1000);
  if (errno || *end || labs(exponent) > MAX_EXPONENT)
    return refuse(translator, "'%.40s' is no number that a spec can hold", text);
  Term scale = power(arena, term_number(arena, 10), labs(exponent));
  *operand = operand_of(arena, term_number(arena, value));
  if (exponent < 0) operand->bottom = scale;
  if (exponent > 0) operand->top = term_join(arena, operand->top, "*", scale);
  return true;
}

static bool is_whole(Operand operand) { return term_is(operand.bottom, 1); }

static Term floor_of(Arena *arena, Operand operand) { return term_floor_divide(arena, operand.top, operand.bottom); }

static Operand negated(Arena *arena, Operand operand) {
  operand.top = term_prefix(arena, "-", operand.top);
  return operand;
}

static Operand choose(Arena *arena, Term condition, Operand yes, Operand no) {
  return (Operand){.top = term_choose(arena, condition, yes.top, no.top),
                   .bottom = term_choose(arena, condition, yes.bottom, no.bottom)};
}

static Operand divide(Arena *arena, Operand a, Operand b) {
  Operand quotient = {.top = term_join(arena, a.top, "*", b.bottom), .bottom = term_join(arena, a.bottom, "*", b.top)};
  if (quotient.bottom.low >= 0) return quotient;
  Operand mirrored = {.top = term_prefix(arena, "-", quotient.top), .bottom = term_prefix(arena, "-", quotient.bottom)};
  quotient = choose(arena, term_join(arena, quotient.bottom, "<", term_number(arena, 0)), mirrored, quotient);
  quotient.bottom.low = MAX(quotient.bottom.low, 0);
  return quotient;
}

static bool compare(Translator *translator, Operand a, const char *sign, Operand b, Term *result) {
  Arena *arena = translator->arena;
  if (a.string && !b.string)
    return is_among(sign, " == != ") ? compare(translator, b, sign, a, result)
                                     : refuse(translator, "text is compared with %s", sign);
  if (!b.string && !a.labels.count && !b.labels.count) {
    *result = term_join(arena, term_join(arena, a.top, "*", b.bottom), sign, term_join(arena, b.top, "*", a.bottom));
    return true;
  }
  if (!b.string || !is_among(sign, " == != "))
    return refuse(translator, "named values can only be compared with text, by == or !=");
  int position = index_of_name(b.string, a.labels.of, a.labels.count);
  bool is_equal = a.string && strcmp(a.string, b.string) == 0;
  *result = position < 0 ? term_number(arena, is_equal == (*sign == '='))
                         : term_join(arena, a.top, sign, term_number(arena, position));
  return true;
}

static bool translate_membership(Translator *translator, Operand a, const PythonNode *list, Operand *result) {
  Arena *arena = translator->arena;
  Operands items = {0};
  Term any = term_number(arena, 0);
  if (!translate_list_node(translator, list, &items)) return false;
  EACH (const Operand, item, items) {
    Term one;
    if (!compare(translator, a, "==", *item, &one)) return false;
    any = term_is(any, 0) ? one : term_join(arena, any, "||", one);
  }
  *result = operand_of(arena, any);
  return true;
}

static bool raise_to(Translator *translator, Operand a, Operand b, Operand *result) {
  Arena *arena = translator->arena;
  if (is_whole(b) && b.top.is_constant && b.top.value >= -MAX_EXPONENT && b.top.value <= MAX_EXPONENT) {
    *result =
        (Operand){.top = power(arena, a.top, labs(b.top.value)), .bottom = power(arena, a.bottom, labs(b.top.value))};
    if (b.top.value < 0) *result = divide(arena, operand_of(arena, term_number(arena, 1)), *result);
    return true;
  }
  *result = operand_of(arena, term_join(arena, term_number(arena, 1), "<<", b.top));
  return (is_whole(a) && is_whole(b) && term_is(a.top, 2) && b.top.low >= 0) ||
         refuse(translator, "** needs 2 as its base, or a small whole number as its exponent");
}

static bool calculate(Translator *translator, Operand a, const char *sign, Operand b, Operand *result) {
  Arena *arena = translator->arena;
  Term left = term_join(arena, a.top, "*", b.bottom);
  Term right = term_join(arena, b.top, "*", a.bottom);
  *result = (Operand){.bottom = term_join(arena, a.bottom, "*", b.bottom)};
  if (strcmp(sign, "**") == 0) return raise_to(translator, a, b, result);
  if (is_among(sign, " | & ^ << >> ") && !is_whole(*result)) return refuse(translator, "%s needs whole numbers", sign);
  if (strcmp(sign, "/") == 0)
    *result = divide(arena, a, b);
  else if (strcmp(sign, "//") == 0)
    *result = operand_of(arena, term_floor_divide(arena, left, right));
  else if (*sign == '%')
    result->top = term_modulo(arena, left, right);
  else if (*sign == '^')
    result->top = term_join(arena, term_join(arena, left, "|", right), "-", term_join(arena, left, "&", right));
  else
    result->top = *sign == '*' ? term_join(arena, a.top, "*", b.top) : term_join(arena, left, sign, right);
  return true;
}

static bool translate_number(Translator *translator, const PythonNode *node, Operand *operand) {
  return translate_node(translator, node, operand) &&
         ((!operand->string && !operand->labels.count) || refuse(translator, "text stands where a number is needed"));
}

// Python's `and` and `or` give one of their operands, which is C's 0 or 1 only if those are.
static bool translate_logic(Translator *translator, const PythonNode *node, Operand *result) {
  Arena *arena = translator->arena;
  bool is_and = node->text[0] == 'a';
  Operand a;
  Operand b;
  if (!translate_number(translator, node->parts.of[0], &a) || !translate_number(translator, node->parts.of[1], &b))
    return false;
  if (is_whole(a) && is_whole(b) && term_is_truth(a.top) && term_is_truth(b.top))
    *result = operand_of(arena, term_join(arena, a.top, is_and ? "&&" : "||", b.top));
  else
    *result = choose(arena, a.top, is_and ? b : a, is_and ? a : b);
  return true;
}

static bool translate_binary(Translator *translator, const PythonNode *node, Operand *result) {
  const char *sign = node->text;
  const PythonNode *const *parts = node->parts.of;
  Operand a;
  Operand b;
  if (is_among(sign, " and or ")) return translate_logic(translator, node, result);
  if (strcmp(sign, "in") == 0)
    return translate_node(translator, parts[0], &a) && translate_membership(translator, a, parts[1], result);
  if (!is_among(sign, " < <= > >= == != "))
    return translate_number(translator, parts[0], &a) && translate_number(translator, parts[1], &b) &&
           calculate(translator, a, sign, b, result);
  *result = operand_of(translator->arena, (Term){0});
  return translate_node(translator, parts[0], &a) && translate_node(translator, parts[1], &b) &&
         compare(translator, a, sign, b, &result->top);
}

// Of a list, or of several numbers.
static bool translate_reduction(Translator *translator, const PythonNode *node, const char *name, Operand *result) {
  Operands items = {0};
  PythonNode arguments = *node;
  arguments.kind = PYTHON_LIST;
  if (!translate_list_node(translator, node->parts.count == 1 ? node->parts.of[0] : &arguments, &items)) return false;
  *result = operand_of(translator->arena, term_number(translator->arena, items.count));
  if (strcmp(name, "len") == 0) return true;
  if (items.count == 0) return refuse(translator, "%s is given nothing", name);
  EACH (const Operand, item, items) {
    if (item->string || item->labels.count) return refuse(translator, "%s is given text", name);
    if (item == items.of)
      *result = *item;
    else if (!calculate(translator, *result, name[0] == 's' ? "+" : name, *item, result))
      return false;
  }
  return true;
}

static bool translate_call(Translator *translator, const PythonNode *node, Operand *result) {
  Arena *arena = translator->arena;
  bool has_module =
      has_prefix(node->text, "math.") || has_prefix(node->text, "np.") || has_prefix(node->text, "numpy.");
  const char *name = has_module ? strchr(node->text, '.') + 1 : node->text;
  Operand a;
  if (is_among(name, " min max sum len ")) return translate_reduction(translator, node, name, result);
  if (!is_among(name, " int float floor ceil abs "))
    return refuse(translator, "a spec has nothing like %.60s()", node->text);
  if (node->parts.count != 1) return refuse(translator, "%s takes one argument", name);
  if (!translate_number(translator, node->parts.of[0], &a)) return false;
  *result = a;
  if (strcmp(name, "abs") == 0) result->top = term_join(arena, a.top, "max", negated(arena, a).top);
  if (strcmp(name, "int") == 0) *result = operand_of(arena, term_join(arena, a.top, "/", a.bottom));
  if (strcmp(name, "floor") == 0) *result = operand_of(arena, floor_of(arena, a));
  if (strcmp(name, "ceil") == 0)
    *result = operand_of(arena, a.top.low >= 0 ? term_join(arena, a.top, "ceil_div", a.bottom)
                                               : term_prefix(arena, "-", floor_of(arena, negated(arena, a))));
  return true;
}

static bool translate_index(Translator *translator, const PythonNode *node, Operand *result) {
  Operands items = {0};
  Operand index;
  if (!translate_list_node(translator, node->parts.of[0], &items) ||
      !translate_number(translator, node->parts.of[1], &index))
    return false;
  int64_t at = index.top.value + (index.top.value < 0 ? items.count : 0);
  if (!index.top.is_constant || !is_whole(index) || at < 0 || at >= items.count)
    return refuse(translator, "the index is not a constant within the list's %d elements", items.count);
  *result = items.of[at];
  return true;
}

static bool translate_name(Translator *translator, const char *name, Operand *result) {
  *result = operand_of(translator->arena, term_number(translator->arena, tolower(name[0]) == 't'));
  if (is_among(name, " True False true false ")) return true;
  const Variable *variable = translator_find(translator, name);
  if (variable) *result = variable->operand;
  return variable && (result->top.text || refuse(translator, "%s is a list; give it an index", name));
}

bool translate_node(Translator *translator, const PythonNode *node, Operand *operand) {
  Arena *arena = translator->arena;
  Operand parts[3] = {0};
  if (translator->work++ > MAX_WORK) return refuse(translator, "it is too much to work out");
  bool has_numbers = node->kind == PYTHON_UNARY || node->kind == PYTHON_CHOICE;
  for (int k = 0; has_numbers && k < MIN(node->parts.count, COUNT_OF(parts)); k++)
    if (!translate_number(translator, node->parts.of[k], &parts[k])) return false;
  switch (node->kind) {
    case PYTHON_NUMBER: return read_number(translator, node->text, operand);
    case PYTHON_NAME: return translate_name(translator, node->text, operand);
    case PYTHON_BINARY: return translate_binary(translator, node, operand);
    case PYTHON_CALL: return translate_call(translator, node, operand);
    case PYTHON_INDEX: return translate_index(translator, node, operand);
    case PYTHON_STRING:
      *operand = operand_of(arena, term_number(arena, 0));
      operand->string = node->text;
      return true;
    case PYTHON_CHOICE: *operand = choose(arena, parts[1].top, parts[0], parts[2]); return true;
    case PYTHON_UNARY:
      *operand = node->text[0] == 'n' ? operand_of(arena, term_prefix(arena, "!", parts[0].top)) : parts[0];
      if (strchr("-~", node->text[0])) operand->top = term_prefix(arena, node->text, parts[0].top);
      return true;
    default: return refuse(translator, "a list stands where one value is needed");
  }
}

static bool is_sound(Translator *translator, Operand operand) {
  const char *flaw = operand.top.flaw ? operand.top.flaw : operand.bottom.flaw;
  if (term_is(operand.bottom, 0)) flaw = expr_status_text(EXPR_DIVISION_BY_ZERO);
  return !flaw || refuse(translator, "it %s", flaw);
}

static const PythonNode *start(Translator *translator, const char *text) {
  translator->work = 0;
  return python_parse(translator->arena, text, translator->error);
}

bool translate_operand(Translator *translator, const char *text, Operand *operand) {
  const PythonNode *root = start(translator, text);
  return root && translate_node(translator, root, operand) && is_sound(translator, *operand);
}

bool translate_integer(Translator *translator, const char *text, Term *term) {
  const PythonNode *root = start(translator, text);
  Operand operand;
  if (!root || !translate_number(translator, root, &operand)) return false;
  *term = floor_of(translator->arena, operand);
  return is_sound(translator, operand_of(translator->arena, *term));
}

bool translate_condition(Translator *translator, const char *text, Term *term) {
  const PythonNode *root = start(translator, text);
  Operand operand;
  if (!root || !translate_number(translator, root, &operand)) return false;
  *term = operand.top;
  return is_sound(translator, operand);
}

bool translate_list(Translator *translator, const char *text, Operands *list) {
  const PythonNode *root = start(translator, text);
  bool ok = root && translate_list_node(translator, root, list);
  EACH (const Operand, item, *list) ok = ok && is_sound(translator, *item);
  return ok;
}
