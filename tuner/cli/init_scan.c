// Finds the kernels that a source defines, and their parameters.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/init.h"

enum { MAX_NESTING = 64 };

// A list of them starts with a semicolon, so that each has one before it, and ends in one with empty text.
typedef struct {
  const char *text;
  int line;
} Token;

static bool is(const Token *token, const char *text) { return strcmp(token->text, text) == 0; }

// `words` has a space before and after each.
static bool is_among(const Token *token, const char *words) {
  size_t length = strlen(token->text);
  for (const char *at = words + 1; length > 0 && (at = strstr(at, token->text)); at++)
    if (at[-1] == ' ' && at[length] == ' ') return true;
  return false;
}

static const char *after(const char *at, const char *end) {
  const char *found = strstr(at, end);
  return found ? found + strlen(end) : at + strlen(at);
}

// Past the space, comment, string or directive at `at`; or `at`, where a token starts there.
static const char *skip_ignored(const char *at) {
  if (has_prefix(at, "/*")) return after(at + 2, "*/");
  if (has_prefix(at, "R\"(")) return after(at, ")\"");
  if (!strchr("#\"'", *at) && !has_prefix(at, "//")) return at + !isgraph((unsigned char)*at);
  int end = *at == '"' || *at == '\'' ? *at : '\n';
  bool is_directive = *at == '#';
  for (at++; *at && *at != end && *at != '\n'; at++) {
    if (is_directive && has_prefix(at, "/*")) at = after(at + 2, "*/") - 1;
    if (*at == '\\' && at[1]) at += has_prefix(at + 1, "\r\n") ? 2 : 1;
  }
  return at + (*at != '\0');
}

// NVRTC has the toolkit's device headers and no others.
static bool includes_host_header(const char *at) {
  static const char *const device_headers[] = {"cuda_fp", "cuda_bf", "cuda/", "cub/", "cooperative_groups", "mma.h"};
  if (*at != '#') return false;
  at += 1 + strspn(at + 1, " \t");
  if (!has_prefix(at, "include")) return false;
  at += strspn(at, "include \t");
  for (int k = 0; *at == '<' && k < COUNT_OF(device_headers); k++)
    if (has_prefix(at + 1, device_headers[k])) return false;
  return *at == '<';
}

// The caller frees the list.
static Token *tokenize(Arena *arena, const char *at, Outline *outline, int *count) {
  Token *tokens = NULL;
  PUSH(tokens, *count) = (Token){";", 0};
  for (int line = 1; *at;) {
    outline->has_host_code |= includes_host_header(at) || has_prefix(at, "<<<");
    const char *end = skip_ignored(at);
    if (end == at) {
      while (is_word_character(*end) || (*end == '\'' && isdigit((unsigned char)*at))) end++;
      if (end == at) end += has_prefix(at, "::") ? 2 : 1;
      PUSH(tokens, *count) = (Token){keep_text(arena, "%.*s", (int)(end - at), at), line};
    }
    for (; at < end; at++) line += *at == '\n';
  }
  PUSH(tokens, *count) = (Token){"", 0};
  return tokens;
}

// The first of `stops` that is in no brackets, or the list's end. < is one only after a name, outside others.
static const Token *find(const Token *at, const char *stops) {
  for (int depth = 0, angles = 0; *at->text && (depth > 0 || angles > 0 || !is_among(at, stops)); at++) {
    depth += is_among(at, " ( [ { ") - is_among(at, " ) ] } ");
    bool opens = is(at, "<") && is_word_character(*at[-1].text) && !isdigit((unsigned char)*at[-1].text);
    if (depth == 0) angles = is(at, ";") ? 0 : MAX(angles + opens - is(at, ">"), 0);
  }
  return at;
}

static const Token *past_brackets(const Token *open) {
  const Token *close = find(open + 1, " ) ");
  return close + (*close->text != '\0');
}

static const char *joined(Arena *arena, const char *text, const Token *token) {
  bool apart = *text && is_word_character(text[strlen(text) - 1]) && is_word_character(*token->text);
  return keep_text(arena, "%s%s%s", text, apart ? " " : "", token->text);
}

static Declaration read_declaration(Arena *arena, const Token *at, const Token *end) {
  Declaration found = {.type = ""};
  const Token *name = NULL;
  for (const Token *first = at; at < end && !is_among(at, " = [ "); at++) {
    found.is_const |= !found.is_pointer && is_among(at, " const __constant constant ");
    found.is_local |= is_among(at, " __local local ") && at + 1 < end;
    found.is_pointer |= is(at, "*");
    if (is_among(at, " * const volatile struct restrict __restrict __restrict__ __grid_constant__ std ") ||
        (is(at, "::") && at > first && is(at - 1, "std")) ||
        (is_among(at, " __global global __constant constant __local local ") && at + 1 < end))
      continue;
    if (name) found.type = joined(arena, found.type, name);
    name = at;
  }
  if (name && *found.type && !is_among(name, " int long short char > "))
    found.name = name->text;
  else if (name)
    found.type = joined(arena, found.type, name);
  if (strcmp(found.type, "class") == 0) found.type = "typename";
  found.is_pointer |= is(at, "[");
  if (is(at, "="))
    while (++at < end) found.preset = joined(arena, found.preset ? found.preset : "", at);
  return found;
}

// `open` is the list's bracket, and `stops` a comma and the bracket that closes it.
static Declarations read_list(Arena *arena, const Token *open, const char *stops) {
  int room = 1;
  for (const Token *at = find(open + 1, stops); is(at, ","); at = find(at + 1, stops)) room++;
  Declarations list = {KEEP(arena, Declaration, room), 0};
  for (const Token *at = open; room-- > 0;) {
    const Token *end = find(at + 1, stops);
    Declaration found = read_declaration(arena, at + 1, end);
    if (!found.name) found.name = keep_text(arena, "%s%d", is(open, "<") ? "param" : "arg", list.count + 1);
    if (*found.type && (found.is_pointer || strcmp(found.type, "void") != 0)) list.of[list.count++] = found;
    at = end;
  }
  return list;
}

// The name is before the last bracket ahead of the body that is no attribute's. False for a mere declaration,
// and for a specialisation, which its template stands for.
static bool read_kernel(Arena *arena, const Token *start, const char *scope, FoundKernel *kernel) {
  const Token *body = find(start, " { ; ");
  const Token *open = NULL;
  for (const Token *at = find(start, " ( { ; "); at < body; at = find(past_brackets(at), " ( { ; ")) {
    if (at > start && !is_among(at - 1, " __launch_bounds__ __attribute__ __cluster_dims__ __maxnreg__ ")) open = at;
  }
  if (!is(body, "{") || !open || !is_word_character(*open[-1].text)) return false;
  *kernel = (FoundKernel){.name = open[-1].text,
                          .qualified_name = keep_text(arena, "%s%s", scope, open[-1].text),
                          .parameters = read_list(arena, open, " , ) "),
                          .line = open[-1].line};
  if (is(start, "template") && is(start + 1, "<")) kernel->template_parameters = read_list(arena, start + 1, " , > ");
  int depth = 1;
  for (const Token *at = body + 1; *at->text && depth > 0; at++) {
    depth += is(at, "{") - is(at, "}");
    kernel->uses_y |= (is(at, "y") && is_among(at - 2, " threadIdx blockIdx ")) ||
                      (is(at, "1") && is_among(at - 2, " get_global_id get_local_id "));
    kernel->uses_dynamic_shared |= is(at, "extern");
  }
  return true;
}

static void add_alias(Arena *arena, const Token *at, Declarations *aliases) {
  Declaration alias = read_declaration(arena, at + 1, find(at, " ; "));
  if (is(at, "using")) alias = (Declaration){.name = alias.type, .type = alias.preset};
  if (alias.name && alias.type && !alias.is_pointer) aliases->of[aliases->count++] = alias;
}

// What a { adds to the names inside it, where its statement began at `start`.
static const char *inner_scope(Arena *arena, const char *scope, const Token *start, const Token *brace) {
  start += is(start, "inline");
  if (!is(start, "namespace") || start + 1 == brace) return scope;
  while (++start < brace) scope = keep_text(arena, "%s%s", scope, start->text);
  return keep_text(arena, "%s::", scope);
}

static bool is_listed(const Outline *outline, const FoundKernel *kernel) {
  for (int k = 0; k < outline->kernel_count; k++)
    if (strcmp(outline->kernels[k].qualified_name, kernel->qualified_name) == 0) return true;
  return false;
}

Outline outline_scan(Arena *arena, const char *text, const BackendTraits *traits) {
  const char *markers = traits->kernel_markers;
  Outline outline = {.traits = traits};
  int count = 0;
  Token *tokens = tokenize(arena, text, &outline, &count);
  int room = 1;
  for (int k = 0; k < count; k++) room += is_among(&tokens[k], markers) || is_among(&tokens[k], " typedef using ");
  outline.kernels = KEEP(arena, FoundKernel, room);
  outline.aliases.of = KEEP(arena, Declaration, room);
  const char *scopes[MAX_NESTING] = {""};
  int depth = 0;
  for (const Token *at = tokens, *start = tokens; *at->text; at++) {
    const char *scope = scopes[MIN(depth, MAX_NESTING - 1)];
    FoundKernel kernel;
    if (is_among(at, markers) && read_kernel(arena, start, scope, &kernel) && !is_listed(&outline, &kernel))
      outline.kernels[outline.kernel_count++] = kernel;
    if (is_among(at, " typedef using ")) add_alias(arena, at, &outline.aliases);
    outline.has_host_code |= is(at, "main") && is(at + 1, "(");
    if (is(at, "{") && ++depth < MAX_NESTING) scopes[depth] = inner_scope(arena, scope, start, at);
    if (is(at, "}") && depth > 0) depth--;
    if (is_among(at, " ; { } ")) start = at + 1;
  }
  free(tokens);
  return outline;
}
