#include "starter/macros.h"

// Beyond these, macros are left as they are: a few lines can ask for more tokens than there is memory.
enum { MAX_WORK = 1 << 20, MAX_DEPTH = 100 };

Macros macros_start(Arena *arena) { return (Macros){.arena = arena, .places = json_object(), .work_left = MAX_WORK}; }

void macros_free(Macros *macros) { json_decref(macros->places); }

Macro *macros_find(const Macros *macros, const char *name) {
  const json_t *place = json_object_get(macros->places, name);
  return place ? macros->all.of[json_integer_value(place)] : NULL;
}

void macros_define(Macros *macros, Span line, bool is_open) {
  if (span_is_empty(line) || !token_is_name(line.at)) return;
  Macro *macro = KEEP(macros->arena, Macro, 1);
  const Token *open = line.at + 1;
  *macro = (Macro){.name = line.at->text, .body = {open, line.end}, .is_open = is_open};
  macro->takes_arguments = open < line.end && token_is(open, "(") && !open->follows_space;
  if (macro->takes_arguments) {
    Span list = span_inside(open, line.end);
    macro->body.at = MIN(list.end + 1, line.end);
    macro->is_variadic = span_has(list, " ... ");
    for (Span item; span_next_item(&list, span_find, &item);)
      APPEND(macros->arena, macro->parameters, token_is(item.at, "...") ? "__VA_ARGS__" : item.at->text);
  }
  json_object_set_new(macros->places, macro->name, json_integer(macros->all.count));
  APPEND(macros->arena, macros->all, macro);
}

void macros_undefine(Macros *macros, const char *name) { json_object_del(macros->places, name); }

typedef struct {
  Macros *macros;
  MentionKind kind;
  int depth;
} Expansion;

static void expand(Expansion *expansion, Span text, Tokens *out);

// Only round brackets keep a comma within an argument.
static const Token *argument_end(Span text, bool stops_at_comma) {
  const Token *at = text.at;
  for (int depth = 0; at < text.end && (depth > 0 || !token_among(at, stops_at_comma ? " , ) " : " ) ")); at++)
    depth += token_is(at, "(") - token_is(at, ")");
  return at;
}

static Span argument_at(const Macro *macro, Span arguments, int index) {
  for (int k = 0; k < index; k++) arguments.at = MIN(argument_end(arguments, true) + 1, arguments.end);
  if (!macro->is_variadic || index + 1 < macro->parameters.count) arguments.end = argument_end(arguments, true);
  return arguments;
}

// The body, with the arguments put in and pasted.
static Span substitute(Expansion *expansion, const Macro *macro, Span arguments) {
  Arena *arena = expansion->macros->arena;
  Tokens body = {0};
  int left_start = 0;
  for (const Token *at = macro->body.at; at < macro->body.end; at++) {
    if (token_is(at, "##") || (token_is(at, "#") && macro->takes_arguments)) continue;
    int index = index_of_name(at->text, macro->parameters.of, macro->parameters.count);
    Span piece = index < 0 ? (Span){at, at + 1} : argument_at(macro, arguments, index);
    bool is_pasted = token_is(at - 1, "##");
    if (!is_pasted) left_start = body.count;
    if (index >= 0 && token_is(at - 1, "#")) {
      APPEND(arena, body, (Token){.text = "\"\""});
    } else if (index >= 0 && !is_pasted && !token_is(at + 1, "##")) {
      expand(expansion, piece, &body);
    } else {
      Token *left = is_pasted && body.count > left_start && !span_is_empty(piece) ? &body.of[body.count - 1] : NULL;
      if (left && !token_is(left, ",")) left->text = keep_text(arena, "%s%s", left->text, piece.at++->text);
      expansion->macros->work_left -= piece.end - piece.at;
      for (; piece.at < piece.end; piece.at++) APPEND(arena, body, *piece.at);
    }
  }
  return tokens_span(arena, body);
}

static void expand_call(Expansion *expansion, Macro *macro, const Token *name, Span arguments, Tokens *out) {
  Macros *macros = expansion->macros;
  int first = out->count;
  if (expansion->depth++ == 0 && expansion->kind == MENTION_USED) macros->position = first;
  APPEND(macros->arena, macros->mentions,
         ((Mention){.name = macro->name, .file = name->file, .kind = expansion->kind, .position = macros->position}));
  Span body = substitute(expansion, macro, arguments);
  macro->is_expanding = true;
  expand(expansion, body, out);
  macro->is_expanding = false;
  expansion->depth--;
  for (int k = first; k < out->count; k++) {
    Token *token = &out->of[k];
    token->file = name->file;
    token->line = name->line;
    if (k == first) token->follows_space = name->follows_space;
    if (out->count == first + 1 && !token->macro) token->macro = macro->name;
  }
}

static void expand(Expansion *expansion, Span text, Tokens *out) {
  Macros *macros = expansion->macros;
  for (const Token *at = text.at; at < text.end; at++) {
    bool may_expand = macros->work_left > 0 && expansion->depth < MAX_DEPTH && token_is_name(at);
    Macro *macro = may_expand ? macros_find(macros, at->text) : NULL;
    Span arguments = {at, at};
    if (macro && macro->takes_arguments && at + 1 < text.end && token_is(at + 1, "("))
      arguments = (Span){at + 2, argument_end((Span){at + 2, text.end}, false)};
    macros->work_left -= expansion->depth > 0;
    if (!macro || macro->is_expanding ||
        (macro->takes_arguments && (arguments.end == at || arguments.end == text.end))) {
      APPEND(macros->arena, *out, *at);
    } else {
      expand_call(expansion, macro, at, arguments, out);
      at = arguments.end;
    }
  }
}

void macros_expand(Macros *macros, Span text, MentionKind kind, Tokens *out) {
  expand(&(Expansion){.macros = macros, .kind = kind}, text, out);
}
