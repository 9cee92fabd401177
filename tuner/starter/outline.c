#include "starter/outline.h"

#include "base/file.h"

enum { MAX_NESTING = 64 };

typedef struct {
  Outline *outline;
  Definitions *found;
  const char *scope;
  int depth;
} Scanner;

static void add(const Scanner *scanner, DefinitionKind kind, const Statement *statement, Declaration declaration) {
  Definition definition = {kind, declaration.name, scanner->scope, *statement, declaration, false};
  if (definition.name) APPEND(&scanner->outline->arena, *scanner->found, definition);
}

// `struct Name {...}` and the like, with those of an enum's constants that are given a value.
static void add_tagged(const Scanner *scanner, const Statement *statement) {
  Span head = {statement->head.at, span_find(statement->head, " { ")};
  const Token *keyword = span_find(head, " struct class union enum ");
  if (!statement->body.at || keyword == head.end || span_find(head, " = ") < head.end) return;
  const Token *name = span_find((Span){keyword, head.end}, " : final ") - 1;
  Span type = {keyword, MIN(statement->body.end + 1, statement->head.end)};
  if (token_is_name(name) && name > keyword)
    add(scanner, DEFINITION_TYPE, statement, (Declaration){.name = name->text, .type = type});
  Span rest = statement->body;
  for (Span item; token_is(keyword, "enum") && span_next_item(&rest, span_find, &item);)
    if (token_is(item.at + 1, "="))
      add(scanner, DEFINITION_VARIABLE, &(Statement){.whole = item},
          (Declaration){.name = item.at->text, .preset = {item.at + 2, item.end}, .is_const = true});
}

static void add_declared(const Scanner *scanner, const Statement *statement) {
  Span head = statement->head;
  if (token_is(head.at, "using")) {
    if (head.end - head.at < 4 || !token_is(head.at + 2, "=")) return;
    Declaration alias = declaration_read((Span){head.at + 3, head.end});
    alias.name = head.at[1].text;
    add(scanner, DEFINITION_TYPE, statement, alias);
    return;
  }
  add_tagged(scanner, statement);
  bool is_alias = span_find(head, " typedef ") < head.end;
  Declarations declared = declarations_of_statement(&scanner->outline->arena, head);
  EACH (const Declaration, at, declared) {
    bool renames_tag = at->name && token_is(at->type.end - 1, at->name);
    if (!renames_tag) add(scanner, is_alias ? DEFINITION_TYPE : DEFINITION_VARIABLE, statement, *at);
  }
}

// A specialisation has a > where its name would be, and is left out: its template stands for it.
static void add_function(const Scanner *scanner, const Statement *statement) {
  bool is_kernel = span_has((Span){statement->head.at, statement->function}, scanner->outline->traits->kernel_markers);
  if (statement->has_body && token_is_name(statement->function))
    add(scanner, is_kernel ? DEFINITION_KERNEL : DEFINITION_FUNCTION, statement,
        (Declaration){.name = statement->function->text});
}

static void scan(const Scanner *scanner, Span rest) {
  Arena *arena = &scanner->outline->arena;
  while (!span_is_empty(rest)) {
    Statement statement = statement_read(&rest);
    if (statement.function) {
      add_function(scanner, &statement);
    } else if (!statement.has_body) {
      add_declared(scanner, &statement);
    } else if (scanner->depth < MAX_NESTING) {
      Scanner inner = *scanner;
      Span name = {span_find(statement.head, " namespace ") + 1, statement.head.end};
      if (!span_is_empty(name)) inner.scope = keep_text(arena, "%s%s::", scanner->scope, span_text(arena, name));
      inner.depth++;
      scan(&inner, statement.body);
    }
  }
}

bool outline_read(const Setup *setup, Outline *outline, Error *error) {
  *outline = (Outline){.traits = setup->traits};
  if (!preprocess(&outline->arena, setup, &outline->text, error)) return false;
  scan(&(Scanner){outline, &outline->definitions, "", 0}, outline->text.code);
  scan(&(Scanner){outline, &outline->switched_off, "", 0}, outline->text.skipped);
  outline->has_host_code = outline->text.includes_host_header || span_has(outline->text.code, " <<< ") ||
                           outline_find(outline, DEFINITION_FUNCTION, "", "main");
  return true;
}

void outline_free(Outline *outline) {
  macros_free(&outline->text.macros);
  arena_free(&outline->arena);
  *outline = (Outline){0};
}

const Definition *outline_find(const Outline *outline, DefinitionKind kind, const char *scope, const char *name) {
  const Definition *best = NULL;
  size_t most = 0;
  EACH (const Definition, at, outline->definitions) {
    if (at->kind != kind || strcmp(at->name, name) != 0) continue;
    size_t nearness = has_prefix(scope, at->scope) ? 2 + strlen(at->scope) : 1;
    if (nearness > most) best = at;
    most = MAX(most, nearness);
  }
  return best;
}

bool outline_defines(const Outline *outline, const char *name) {
  EACH (const Definition, at, outline->definitions)
    if (strcmp(at->name, name) == 0) return true;
  return macros_find(&outline->text.macros, name) != NULL;
}

const Definition *outline_kernel(const Outline *outline, const char *qualified_name) {
  EACH (const Definition, at, outline->definitions)
    if (at->kind == DEFINITION_KERNEL && has_prefix(qualified_name, at->scope) &&
        strcmp(qualified_name + strlen(at->scope), at->name) == 0)
      return at;
  return NULL;
}

static bool holds(const Definition *definition, const Token *token) {
  return definition->statement.whole.at <= token && token < definition->statement.whole.end;
}

const Definition *outline_function_at(const Outline *outline, const Token *token) {
  EACH (const Definition, at, outline->definitions)
    if (at->statement.function && holds(at, token)) return at;
  return NULL;
}

bool outline_is_own(const Outline *outline, const Token *token) { return token->file == outline->text.files.of[0]; }

static void note_launch(Outline *outline, const Token *at) {
  int axes = token_among(at + 2, " y 1 ") ? 2 : token_among(at + 2, " z 2 ") ? 3 : 1;
  if (token_among(at, " threadIdx get_local_id get_global_id ")) outline->thread_axes = MAX(outline->thread_axes, axes);
  if (token_among(at, " blockIdx get_group_id get_global_id ")) outline->block_axes = MAX(outline->block_axes, axes);
  outline->has_dynamic_shared |= token_is(at, "extern") && token_among(at + 1, " __shared__ volatile __align__ ");
}

void outline_reach(Outline *outline, const Definition *kernel) {
  json_t *names = json_object();
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    EACH (Definition, at, outline->definitions) {
      bool is_named = at->kind == DEFINITION_KERNEL ? at == kernel : json_object_get(names, at->name) != NULL;
      if (at->is_reached || !is_named) continue;
      at->is_reached = has_grown = true;
      for (const Token *token = at->statement.whole.at; token < at->statement.whole.end; token++) {
        if (token_is_name(token) && !token_among(token - 1, " . -> "))
          json_object_set_new(names, token->text, json_true());
        note_launch(outline, token);
      }
    }
  }
  json_decref(names);
}

const Token *outline_reached_token(const Outline *outline, const char *words) {
  EACH (const Definition, at, outline->definitions)
    for (const Token *token = at->statement.whole.at; at->is_reached && token < at->statement.whole.end; token++)
      if (token_among(token, words)) return token;
  return NULL;
}

bool outline_reaches(const Outline *outline, const Mention *mention) {
  const Token *token = outline->text.code.at + mention->position;
  bool is_test = mention->kind != MENTION_USED;
  bool is_inside = false;
  EACH (const Definition, at, outline->definitions) {
    if (!holds(at, token) || (is_test && token == at->statement.whole.at)) continue;
    if (at->is_reached) return true;
    is_inside = true;
  }
  return is_test && !is_inside && mention->file == outline->text.files.of[0];
}

bool outline_mentions(const Outline *outline, const char *name) {
  EACH (const Mention, mention, outline->text.macros.mentions)
    if (strcmp(mention->name, name) == 0) return true;
  for (const Token *at = outline->text.code.at; at < outline->text.code.end; at++)
    if (token_is(at, name)) return true;
  return false;
}
