// The macros and template arguments that become parameters, and the values to try for them.
#include "starter/draft.h"
#include "starter/integers.h"

// The rest is kept for the block's sides.
enum { MOST_PARAMS = MAX_PARAMS - 3 };

DraftParam *draft_param(const Draft *draft, const char *name) {
  EACH (DraftParam, param, draft->params)
    if (strcmp(param->name, name) == 0) return param;
  return NULL;
}

void param_add_value(Arena *arena, DraftParam *param, int64_t value) {
  int place = 0;
  while (place < param->values.count && param->values.of[place] < value) place++;
  if (place < param->values.count && param->values.of[place] == value) return;
  APPEND(arena, param->values, value);
  for (int k = param->values.count - 1; k > place; k--) param->values.of[k] = param->values.of[k - 1];
  param->values.of[place] = value;
}

static bool no_name(const void *context, const Token **at, const Token *end, int64_t *value) {
  (void)context, (void)at, (void)end, (void)value;
  return false;
}

bool macro_integer(const Macro *macro, int64_t *value) {
  return macro && !macro->takes_arguments && evaluate_span(macro->body, no_name, NULL, value);
}

typedef struct {
  bool is_used, is_tested, is_asked;
} Uses;

static Uses uses_of(const Draft *draft, const char *name) {
  Uses uses = {0};
  EACH (const Mention, mention, draft->outline->text.macros.mentions) {
    if (strcmp(mention->name, name) != 0) continue;
    uses.is_asked |= mention->kind == MENTION_ASKED;
    if (mention->kind == MENTION_USED && !uses.is_used) uses.is_used = outline_reaches(draft->outline, mention);
    if (mention->kind == MENTION_TESTED && !uses.is_tested) uses.is_tested = outline_reaches(draft->outline, mention);
  }
  return uses;
}

// Those that the source's #if lines tell apart.
static void add_compared_values(const Draft *draft, DraftParam *param) {
  EACH (const Mention, mention, draft->outline->text.macros.mentions) {
    int64_t value = 0;
    if (strcmp(mention->name, param->name) != 0 || !mention->compared || !read_integer(mention->compared, &value) ||
        value > INT32_MAX)
      continue;
    param_add_value(draft->arena, param, value);
    if (!mention->is_equality) param_add_value(draft->arena, param, value + 1);
  }
}

static void add_values(const Draft *draft, DraftParam *param, bool is_used) {
  Arena *arena = draft->arena;
  int64_t usual = param->usual;
  param_add_value(arena, param, usual);
  if (param->meaning == MEANING_SIZE || param->meaning == MEANING_PROBLEM || usual < 0 || usual > INT32_MAX) return;
  if (param->is_macro && param->meaning != MEANING_BLOCK) add_compared_values(draft, param);
  if (param->values.count > 2 || (param->values.count == 2 && !is_used)) return;
  if (usual <= 1 && (param->meaning == MEANING_SWITCH || !is_used || usual == 0)) {
    param_add_value(arena, param, !usual);
  } else if (usual <= 8) {
    for (int64_t value = 1; value <= 8; value *= 2) param_add_value(arena, param, value);
  } else {
    param_add_value(arena, param, usual / 2);
    param_add_value(arena, param, usual * 2);
  }
}

static void add_param(Draft *draft, DraftParam param, bool is_used) {
  if (draft->params.count == MOST_PARAMS || draft_param(draft, param.name)) return;
  add_values(draft, &param, is_used);
  APPEND(draft->arena, draft->params, param);
}

void draft_choose_params(Draft *draft) {
  const Macros *macros = &draft->outline->text.macros;
  EACH (const TemplateArgument, argument, draft->instance.arguments) {
    Meaning meaning = argument->is_bool ? MEANING_SWITCH : name_meaning(argument->name);
    if (argument->is_number)
      add_param(draft, (DraftParam){.name = argument->name, .usual = argument->value, .meaning = meaning}, true);
  }
  EACH (Macro *const, at, macros->all) {
    const Macro *macro = *at;
    DraftParam param = {.name = macro->name, .meaning = name_meaning(macro->name), .is_macro = true};
    if (!macro->is_open || macros_find(macros, macro->name) != macro || !macro_integer(macro, &param.usual)) continue;
    // To an #ifdef, 0 is as defined as 1.
    Uses uses = uses_of(draft, macro->name);
    if (uses.is_used || (uses.is_tested && !uses.is_asked)) add_param(draft, param, uses.is_used);
  }
}
