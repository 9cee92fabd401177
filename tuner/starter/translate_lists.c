// Python's ways to write a list, spelled out element by element.
#include "spec/spec.h"
#include "starter/tokens.h"
#include "starter/translate.h"

static bool add(Translator *translator, Operands *list, Operand item) {
  if (list->count == MAX_POINTS)
    return fail(translator->error, ERROR_INPUT, "the list is over the limit of %d values", MAX_POINTS);
  APPEND(translator->arena, *list, item);
  translator->work++;
  return true;
}

static bool translate_constant(Translator *translator, const PythonNode *node, const char *what, int64_t *value) {
  Operand operand;
  if (!translate_node(translator, node, &operand)) return false;
  *value = operand.top.value;
  return (operand.top.is_constant && term_is(operand.bottom, 1) && !operand.string) ||
         fail(translator->error, ERROR_INPUT, "%s must be a constant and whole number", what);
}

static bool add_range(Translator *translator, const PythonNode *call, Operands *list) {
  int64_t bounds[] = {0, 0, 1};
  int count = call->parts.count;
  if (count < 1 || count > COUNT_OF(bounds))
    return fail(translator->error, ERROR_INPUT, "range takes one to three arguments");
  for (int k = 0; k < count; k++)
    if (!translate_constant(translator, call->parts.of[k], "what range is given", &bounds[k + (count == 1)]))
      return false;
  if (bounds[2] == 0) return fail(translator->error, ERROR_INPUT, "the step of a range is 0");
  for (int64_t value = bounds[0]; bounds[2] > 0 ? value < bounds[1] : value > bounds[1];) {
    if (!add(translator, list, operand_of(translator->arena, term_number(translator->arena, value)))) return false;
    if (__builtin_add_overflow(value, bounds[2], &value)) break;
  }
  return true;
}

static bool add_comprehension(Translator *translator, const PythonNode *node, Operands *list) {
  Operands source = {0};
  bool ok = translate_list_node(translator, node->parts.of[1], &source);
  for (int k = 0; ok && k < source.count; k++) {
    Operand element;
    int64_t is_kept = 1;
    APPEND(translator->arena, translator->variables, ((Variable){.name = node->text, .operand = source.of[k]}));
    ok = (node->parts.count < 3 || translate_constant(translator, node->parts.of[2], "a list's condition", &is_kept)) &&
         (!is_kept || (translate_node(translator, node->parts.of[0], &element) && add(translator, list, element)));
    translator->variables.count--;
  }
  return ok;
}

static bool add_variable(Translator *translator, const char *name, Operands *list) {
  const Variable *variable = translator_find(translator, name);
  bool ok = variable && (variable->list.count > 0 || fail(translator->error, ERROR_INPUT, "%s is no list", name));
  for (int k = 0; ok && k < variable->list.count; k++) ok = add(translator, list, variable->list.of[k]);
  return ok;
}

bool translate_list_node(Translator *translator, const PythonNode *node, Operands *list) {
  const PythonNode *const *parts = node->parts.of;
  bool is_call = node->kind == PYTHON_CALL;
  if (node->kind == PYTHON_COMPREHENSION) return add_comprehension(translator, node, list);
  if (node->kind == PYTHON_NAME) return add_variable(translator, node->text, list);
  if (is_call && is_among(node->text, " range np.arange numpy.arange ")) return add_range(translator, node, list);
  if (is_call && is_among(node->text, " list tuple ") && node->parts.count == 1)
    return translate_list_node(translator, parts[0], list);
  if (node->kind == PYTHON_BINARY && strcmp(node->text, "+") == 0)
    return translate_list_node(translator, parts[0], list) && translate_list_node(translator, parts[1], list);
  if (is_call) return fail(translator->error, ERROR_INPUT, "a spec has nothing like %.60s()", node->text);
  if (node->kind != PYTHON_LIST)
    return fail(translator->error, ERROR_INPUT, "a list is needed, such as [1, 2] or range(1, 9)");
  for (int k = 0; k < node->parts.count; k++) {
    Operand item;
    if (!translate_node(translator, parts[k], &item) || !add(translator, list, item)) return false;
  }
  return true;
}
