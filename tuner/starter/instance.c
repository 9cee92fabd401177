#include "starter/instance.h"

#include <inttypes.h>

#include "starter/names.h"

// Launchers are templates too, and are called by others.
enum { MAX_DEPTH = 8, MAX_SITES = 4, MAX_WORK = 20000 };

typedef struct {
  Outline *outline;
  int depth, work;
} Speller;

static Texts arguments_at_best_site(Speller *speller, const Definition *function);
static const char *spell(Speller *speller, Span text);

// What the function last set the name to before `use`. Empty if nothing did.
static Span local_value(const Definition *function, const Token *use) {
  for (const Token *at = use - 1; function && at > function->statement.body.at; at--)
    if (token_is(at, use->text) && token_is(at + 1, "=") && token_is_name(at - 1))
      return (Span){at + 2, span_find_in_types((Span){at + 2, use}, " ; , ")};
  return (Span){0};
}

// The name as it can be written outside all functions, or NULL.
static const char *spell_name(Speller *speller, const Token *name) {
  Arena *arena = &speller->outline->arena;
  const Definition *function = outline_function_at(speller->outline, name);
  Span local = local_value(function, name);
  if (!span_is_empty(local)) {
    const char *text = spell(speller, local);
    bool needs_brackets = text && span_find_in_types(local, " + - * / % << ? ") < local.end;
    return needs_brackets ? keep_text(arena, "(%s)", text) : text;
  }
  Declarations parameters =
      declarations_of_list(arena, function ? function->statement.template_list : (Span){0}, "param");
  for (int k = 0; k < parameters.count; k++)
    if (token_is(name, parameters.of[k].name)) return arguments_at_best_site(speller, function).of[k];
  for (DefinitionKind kind = DEFINITION_FUNCTION; kind <= DEFINITION_VARIABLE; kind++) {
    const Definition *global = outline_find(speller->outline, kind, function ? function->scope : "", name->text);
    if (global) return keep_text(arena, "%s%s", global->scope, global->name);
  }
  bool is_local = function && span_has(function->statement.parameters, keep_text(arena, " %s ", name->text)) &&
                  !shape_of_builtin(arena, speller->outline->traits, name->text);
  return is_local || token_among(name, " decltype auto ") ? NULL : name->text;
}

static const char *spell(Speller *speller, Span text) {
  Arena *arena = &speller->outline->arena;
  Tokens spelled = {0};
  bool ok = speller->depth++ < MAX_DEPTH && speller->work++ < MAX_WORK && !span_is_empty(text);
  for (const Token *at = text.at; ok && at < text.end; at++) {
    Token token = *at;
    if (token_is_name(at) && !token_among(at - 1, " :: . ")) ok = (token.text = spell_name(speller, at)) != NULL;
    APPEND(arena, spelled, token);
  }
  speller->depth--;
  return ok ? span_text(arena, tokens_span(arena, spelled)) : NULL;
}

// The next use of the function's name after `at`, outside itself, that one of `signs` follows. NULL if there is none.
static const Token *next_site(const Outline *outline, const Definition *function, const Token *at, const char *signs) {
  for (; at < outline->text.code.end; at++) {
    if (!token_is(at, function->name) || !token_among(at + 1, signs)) continue;
    const Definition *user = outline_function_at(outline, at);
    if (user == function || outline_find(outline, function->kind, user ? user->scope : "", at->text) != function)
      continue;
    return at;
  }
  return NULL;
}

// One for each of the template's parameters; NULL where it is not known.
static Texts arguments_at_best_site(Speller *speller, const Definition *function) {
  Arena *arena = &speller->outline->arena;
  Span code = speller->outline->text.code;
  int count = declarations_of_list(arena, function->statement.template_list, "param").count;
  Texts best = {KEEP(arena, const char *, count), count};
  const Token *site = code.at;
  for (int most = 0, tried = 0; most < count && tried < MAX_SITES; tried++, site++) {
    if (!(site = next_site(speller->outline, function, site, " < "))) break;
    Texts found = {KEEP(arena, const char *, count), count};
    Span rest = span_inside(site + 1, code.end);
    Span item;
    int known = 0;
    for (int k = 0; k < count && span_next_item(&rest, span_find_in_types, &item); k++)
      known += (found.of[k] = spell(speller, item)) != NULL;
    if (known > most) best = found;
    most = MAX(most, known);
  }
  return best;
}

static bool value_of(const Place *place, const char *text, int64_t *value) {
  return text && place_evaluate(place, tokenize(&place->outline->arena, text, NULL), value);
}

// A number, dim3(x, y), or a variable that is declared as one of those.
static void read_block(Speller *speller, Span text, Instance *instance) {
  const Definition *function = outline_function_at(speller->outline, text.at);
  const Token *name = text.at;
  for (const Token *at = name - 1; function && text.end == name + 1 && at > function->statement.body.at; at--) {
    if (!token_is(at, name->text) || !token_is(at - 1, "dim3") || text.at != name) continue;
    text = token_is(at + 1, "=") ? local_value(function, name) : (Span){at, span_inside(at + 1, name).end + 1};
  }
  if (text.end - text.at > 2 && (text.at != name || token_is(name, "dim3")) && token_among(text.at + 1, " ( { "))
    text = span_inside(text.at + 1, text.end);
  int64_t block[3] = {1, 1, 1};
  Span item;
  if (span_is_empty(text)) return;
  for (int axis = 0; axis < 3 && span_next_item(&text, span_find, &item); axis++)
    if (!value_of(&instance->place, spell(speller, item), &block[axis]) || block[axis] < 1 || block[axis] > 1024)
      return;
  if (block[0] * block[1] * block[2] <= 1024) memcpy(instance->block, block, sizeof block);
}

static void find_block(Speller *speller, const Definition *kernel, Instance *instance) {
  Span code = speller->outline->text.code;
  const Token *site = code.at;
  for (; !instance->block[0] && (site = next_site(speller->outline, kernel, site, " < <<< ")); site++) {
    const Token *open = token_is(site + 1, "<") ? span_inside(site + 1, code.end).end + 1 : site + 1;
    if (open >= code.end || !token_is(open, "<<<")) continue;
    Span rest = {open + 1, span_find((Span){open + 1, code.end}, " > ; ")};
    Span item;
    rest.at = MIN(span_find(rest, " , ") + 1, rest.end);
    if (span_next_item(&rest, span_find, &item)) read_block(speller, item, instance);
  }
}

static const char *guess_text(const Place *place, const Declaration *parameter, int round) {
  Arena *arena = &place->outline->arena;
  if (token_among(parameter->type.at, " typename class ") && !span_has(parameter->type, " :: "))
    return strcasestr(parameter->name, "index") || strcasestr(parameter->name, "idx") || round == GUESS_ROUNDS - 1
               ? "int"
               : "float";
  if (parameter->stars) return "nullptr";
  const Definition *type = outline_find(place->outline, DEFINITION_TYPE, place->scope, parameter->type.end[-1].text);
  return keep_text(arena, "(%s%s)0", type ? type->scope : "", type ? type->name : span_text(arena, parameter->type));
}

static TemplateArgument choose_argument(const Place *place, const Declaration *parameter, const char *text, int round) {
  Arena *arena = &place->outline->arena;
  const Shape *shape = shape_of_declaration(place, parameter);
  TemplateArgument argument = {.name = parameter->name, .text = text, .is_bool = strcmp(shape->name, "bool") == 0};
  bool has_preset = !text && !span_is_empty(parameter->preset);
  if (has_preset) {
    const char *bound = place_binding(place, span_text(arena, parameter->preset));
    argument.text = bound ? bound : span_text(arena, parameter->preset);
  }
  argument.is_number = shape_is_integer(shape) && (!argument.text || value_of(place, argument.text, &argument.value));
  argument.is_guess = !argument.text;
  if (argument.is_guess && argument.is_number)
    argument.value = argument.is_bool ? 0 : name_guess(parameter->name, round, place->outline->thread_axes > 1);
  if (argument.is_number) argument.text = keep_text(arena, "%" PRId64, argument.value);
  if (!argument.text) argument.text = guess_text(place, parameter, round);
  return argument;
}

Instance instance_choose(Outline *outline, const Definition *kernel, int guess_round) {
  Arena *arena = &outline->arena;
  Speller speller = {.outline = outline};
  Instance instance = {.place = {.outline = outline, .scope = kernel->scope}};
  Declarations parameters = declarations_of_list(arena, kernel->statement.template_list, "param");
  Texts given = arguments_at_best_site(&speller, kernel);
  for (int k = 0; k < parameters.count; k++) {
    const Declaration *parameter = &parameters.of[k];
    // A pack stays empty, and what only switches a template on is left to its preset.
    if (span_has(parameter->type, " ... enable_if enable_if_t ") ||
        span_has(parameter->preset, " enable_if enable_if_t "))
      break;
    TemplateArgument argument = choose_argument(&instance.place, parameter, given.of[k], guess_round);
    APPEND(arena, instance.arguments, argument);
    APPEND(arena, instance.place.bindings, ((Binding){argument.name, argument.text}));
  }
  find_block(&speller, kernel, &instance);
  return instance;
}
