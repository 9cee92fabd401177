#include "starter/declarations.h"

// Those that take brackets.
static const char attributes[] =
    " __launch_bounds__ __attribute__ __attribute __cluster_dims__ __maxnreg__ __align__ alignas __declspec noexcept "
    "__block_size__ ";
static const char qualifiers[] =
    " const volatile struct enum union restrict __restrict __restrict__ __grid_constant__ static extern inline "
    "constexpr mutable register typedef __device__ __constant__ __managed__ __shared__ __global __constant __local "
    "__private __read_only __write_only __read_write ";
// Names like any other in CUDA, so they are qualifiers only where more follows.
static const char opencl_qualifiers[] = " global constant local private read_only write_only read_write ";
static const char type_keywords[] = " int long short char double unsigned signed ";

static const Token *closer(const Token *open, const Token *end) { return MIN(span_inside(open, end).end, end - 1); }

static bool is_qualifier(const Token *at, const Token *end) {
  return token_among(at, qualifiers) ||
         (token_among(at, opencl_qualifiers) && at + 1 < end && (token_is_name(at + 1) || token_is(at + 1, "*")));
}

// The last token of the attribute, template arguments or body that starts at `at`; else NULL.
static const Token *aside_end(const Token *at, const Token *end) {
  if (token_among(at, attributes) && token_is(at + 1, "(") && at + 1 < end) return closer(at + 1, end);
  return token_among(at, " < { ") || (token_is(at, "[") && token_is(at + 1, "[")) ? closer(at, end) : NULL;
}

// `has_type` is for the later declarators of a statement.
static Declaration read_declarator(Span text, bool has_type) {
  const Token *equals = span_find_in_types(text, " = ");
  Declaration found = {.type = {text.at, equals}, .preset = {MIN(equals + 1, text.end), text.end}};
  const Token *at = text.at;
  for (; at < equals; at++) {
    const Token *aside = aside_end(at, equals);
    bool is_pointer_in_brackets = token_is(at, "(") && token_among(at + 1, " * & ");
    if (aside && found.name && token_is(at, "{")) found.preset = span_inside(at, equals);
    if (aside) {
      has_type |= token_is(at, "{");
      at = aside;
    } else if (token_among(at, " [ : ) ") || (token_is(at, "(") && !is_pointer_in_brackets)) {
      break;
    } else if (token_among(at, " * ( & ")) {
      found.stars += token_is(at, "*");
      found.type.end = MIN(found.type.end, at);
    } else if (is_qualifier(at, equals)) {
      found.is_const |= !found.stars && token_among(at, " const constexpr __constant constant ");
      found.is_local |= token_among(at, " __local local ");
    } else if (token_is_name(at)) {
      bool names_type = !has_type || token_among(at, type_keywords) || token_is(at - 1, "::") ||
                        token_among(at + 1, " :: < ") || (token_is(at + 1, "{") && token_among(at - 1, qualifiers));
      if (!names_type) found.name = at->text;
      if (!names_type) found.type.end = MIN(found.type.end, at);
      has_type = true;
    }
  }
  found.type.end = MIN(found.type.end, at);
  found.is_bit_field = at < equals && token_is(at, ":");
  if (at < equals && token_is(at, "[")) found.extents = (Span){at, equals};
  return found;
}

Declaration declaration_read(Span text) { return read_declarator(text, false); }

Declarations declarations_of_list(Arena *arena, Span list, const char *stem) {
  Declarations all = {0};
  if (list.end == list.at + 1 && token_is(list.at, "void")) return all;
  for (Span item; span_next_item(&list, span_find_in_types, &item);) {
    Declaration found = declaration_read(item);
    if (!found.name) found.name = keep_text(arena, "%s%d", stem, all.count + 1);
    APPEND(arena, all, found);
  }
  return all;
}

Declarations declarations_of_statement(Arena *arena, Span statement) {
  Declarations all = {0};
  for (Span item; span_next_item(&statement, span_find_in_types, &item);) {
    Declaration found = read_declarator(item, all.count > 0);
    if (all.count > 0) found.type = all.of->type;
    if (all.count > 0) found.is_const = all.of->is_const;
    APPEND(arena, all, found);
  }
  return all;
}

Texts type_words(Arena *arena, Span type, Span *arguments) {
  Texts words = {0};
  *arguments = (Span){0};
  for (const Token *at = type.at; at < type.end; at++) {
    const Token *aside = aside_end(at, type.end);
    if (token_is(at, "<")) *arguments = span_inside(at, type.end);
    if (aside)
      at = aside;
    else if (token_is_name(at) && !is_qualifier(at, type.end) && !token_is(at + 1, "::"))
      APPEND(arena, words, at->text);
  }
  return words;
}

// The last bracket that is no attribute's, unless an = or a constructor's : comes first.
static const Token *parameter_list(Span head) {
  const Token *open = NULL;
  for (const Token *at = head.at; (at = span_find_in_types((Span){at, head.end}, " ( = : ")) < head.end;) {
    if (token_is(at, "=") && !token_is(at - 1, "operator") && !token_is(at - 2, "operator")) break;
    if (token_is(at, ":") && open) break;
    if (token_is(at, "(") && at > head.at && !token_among(at - 1, attributes) && !token_is(at + 1, "*")) open = at;
    at = (token_is(at, "(") ? closer(at, head.end) : at) + 1;
  }
  return open || !span_has(head, " operator ") || span_find(head, " ( ") == head.end ? open : span_find(head, " ( ");
}

Statement statement_read(Span *rest) {
  Statement statement = {.whole = *rest, .head = {rest->at, span_find(*rest, " { ; } ")}};
  const Token *keyword = span_find(statement.head, " template ");
  if (keyword < statement.head.end && token_is(keyword + 1, "<")) {
    statement.is_template = true;
    statement.template_list = span_inside(keyword + 1, statement.head.end);
    statement.head.at = MIN(statement.template_list.end + 1, statement.head.end);
  }
  const Token *open = parameter_list(statement.head);
  const Token *last = statement.head.end;
  bool opens_scope =
      span_has(statement.head, " namespace ") || (token_is(last - 2, "extern") && last[-1].text[0] == '"');
  if (open && !opens_scope && !token_is(statement.head.at, "typedef")) {
    statement.function = open - 1;
    statement.parameters = span_inside(open, last);
  }
  if (last < rest->end && token_is(last, "{")) {
    statement.has_body = statement.function || opens_scope;
    statement.body = span_inside(last, rest->end);
    last = statement.has_body ? statement.body.end : (statement.head.end = span_find((Span){last, rest->end}, " ; "));
  }
  rest->at = statement.whole.end = MIN(last + 1, rest->end);
  return statement;
}
