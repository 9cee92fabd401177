// Leaving out of a preprocessed source what only the host needs. A real file's launchers instantiate hundreds of
// kernels, which cost most of a compile, and may not accept the macros that are being tuned.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "compile/cuda/cuda_compiler.h"

typedef struct {
  const char *start, *end;
} Span;

typedef struct {
  const char *at;
  bool in_system_header;
} Reader;

// What has been read of a declaration, outside its brackets.
typedef struct {
  const char *start;
  Span last, name;  // what stands before the first parenthesis, if that may be a function's name or its end
  bool is_template, is_instantiation, opens_scope, has_initializer;
  bool is_kernel, is_needed;  // the second on the device, or while compiling
} Declaration;

typedef struct {
  Span span, kernel;  // the second is empty unless the cut is a kernel's body
  const char *replacement;
} Cut;

typedef struct {
  Cut *of;
  int count;
} Cuts;

// Whether it is one of the words, each of which stands between spaces.
static bool is_any(Span token, const char *words) {
  size_t length = (size_t)(token.end - token.start);
  for (const char *at = words; length > 0 && (at = memmem(at + 1, strlen(at + 1), token.start, length));)
    if (at[-1] == ' ' && at[length] == ' ') return true;
  return false;
}

// A line marker reads `# 12 "file" 1 3`, where a 3 means a system header.
static void skip_space(Reader *reader) {
  while (isspace((unsigned char)*reader->at) || *reader->at == '#') {
    const char *end = *reader->at == '#' ? strchrnul(reader->at, '\n') : reader->at + 1;
    const char *quote = has_prefix(reader->at, "# ") ? memrchr(reader->at, '"', (size_t)(end - reader->at)) : NULL;
    if (quote) reader->in_system_header = memchr(quote, '3', (size_t)(end - quote));
    reader->at = end;
  }
}

static const char *after_raw_string(const char *quote) {
  char closer[24];
  snprintf(closer, sizeof closer, ")%.*s\"", (int)strcspn(quote + 1, "("), quote + 1);
  const char *end = strstr(quote, closer);
  return end ? end + strlen(closer) : strchr(quote, '\0');
}

// It is empty at the end.
static Span next_token(Reader *reader) {
  skip_space(reader);
  const char *start = reader->at;
  const char *at = start;
  if (is_word_character(*at)) {
    // A number may have apostrophes between its digits.
    while (is_word_character(*at) || (*at == '\'' && isdigit((unsigned char)*start))) at++;
    if (*at == '"' && at[-1] == 'R') at = after_raw_string(at);
  } else if (*at == '"' || *at == '\'') {
    for (at++; *at && *at != *start; at++) at += *at == '\\' && at[1];
    at += *at != '\0';
  } else {
    at += *at != '\0';
  }
  reader->at = at;
  return (Span){start, at};
}

// From just after an opening bracket to just after its partner.
static void skip_brackets(Reader *reader, Declaration *declaration) {
  bool is_attribute = is_any(declaration->last, " __attribute__ ");
  for (int depth = 1; depth > 0 && *reader->at;) {
    Span token = next_token(reader);
    if (!*token.start) return;
    depth += (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
    declaration->is_kernel |= is_attribute && is_any(token, " global ");
    declaration->is_needed |= is_attribute && is_any(token, " device ");
  }
}

static char peek(Reader reader, int ahead) {
  while (ahead-- > 0) next_token(&reader);
  return *next_token(&reader).start;
}

static void read_word(const Reader *reader, Span token, Declaration *declaration) {
  if (is_any(token, " template ")) {
    declaration->is_instantiation |=
        peek(*reader, 0) != '<' && (token.start == declaration->start || is_any(declaration->last, " extern "));
    declaration->is_template |= peek(*reader, 0) == '<' && peek(*reader, 1) != '>';
  }
  declaration->opens_scope |= is_any(token, " namespace struct class union \"C\" \"C++\" ");
  declaration->is_needed |= is_any(token, " constexpr consteval auto ");
  declaration->has_initializer |= *token.start == '=';
}

// False where the declaration has ended.
static bool read_braces(Reader *reader, Span brace, Declaration *declaration, Cuts *cuts) {
  bool is_plain = !declaration->is_template && !declaration->has_initializer;
  if (is_plain && declaration->opens_scope && !declaration->name.start) return false;
  bool is_body = declaration->name.start && is_any(declaration->last, " ( { const noexcept override final ");
  bool may_cut = is_plain && is_body && !declaration->is_needed && !reader->in_system_header;
  skip_brackets(reader, declaration);
  Span body = {brace.start, reader->at};
  if (may_cut && declaration->is_kernel)
    PUSH(cuts->of, cuts->count) = (Cut){body, declaration->name, "{}"};
  else if (may_cut)
    PUSH(cuts->of, cuts->count) =
        (Cut){.span = body, .replacement = "{ for (;;) asm volatile(\"mov.u32 " CUDA_PRUNED ", 0;\"); }"};
  // A constructor's members are followed by more, or by its body.
  return peek(*reader, 0) == ',' || peek(*reader, 0) == '{';
}

static Cuts find_cuts(const char *start) {
  Reader reader = {start, false};
  Cuts cuts = {0};
  Declaration declaration = {0};
  for (Span token; *(token = next_token(&reader)).start;) {
    bool goes_on = *token.start != ';' && *token.start != '}';
    if (!declaration.start) declaration.start = token.start;
    if (*token.start == '(' && !declaration.name.start && declaration.last.start &&
        (is_word_character(*declaration.last.start) || *declaration.last.start == '>') &&
        !is_any(declaration.last, " __attribute__ alignas decltype "))
      declaration.name = declaration.last;
    if (*token.start == '(' || *token.start == '[')
      skip_brackets(&reader, &declaration);
    else if (*token.start == '{')
      goes_on = read_braces(&reader, token, &declaration, &cuts);
    else if (*token.start == ';' && declaration.is_instantiation && !reader.in_system_header)
      PUSH(cuts.of, cuts.count) = (Cut){.span = {declaration.start, token.end}, .replacement = ""};
    else
      read_word(&reader, token, &declaration);
    declaration.last = token;
    if (!goes_on) declaration = (Declaration){0};
  }
  return cuts;
}

// Whether anything that stays names the kernel, be it the spec, another kernel or a table.
static bool is_named(Cuts cuts, const char *start, Span kernel) {
  size_t length = (size_t)(kernel.end - kernel.start);
  const char *end = strchr(kernel.end, '\0');
  const Cut *cut = cuts.of;
  for (const char *at = start; (at = memmem(at, (size_t)(end - at), kernel.start, length)); at++) {
    while (cut < cuts.of + cuts.count && cut->span.end <= at) cut++;
    bool is_gone = cut < cuts.of + cuts.count && cut->span.start <= at && !cut->kernel.start;
    if (at != kernel.start && !is_gone && !is_word_character(at[-1]) && !is_word_character(at[length])) return true;
  }
  return false;
}

// Its line ends and line markers stay, so that messages name the right lines.
static void add_blank(Span span, Bytes *pruned) {
  for (const char *at = span.start; (at = memchr(at, '\n', (size_t)(span.end - at))); at++)
    bytes_add(pruned, at, has_prefix(at + 1, "# ") ? 1 + strcspn(at + 1, "\n") : 1);
}

bool cuda_prune(const char *text, const char *start, Bytes *pruned) {
  Cuts cuts = find_cuts(start);
  const char *copied = text;
  for (const Cut *cut = cuts.of; cut < cuts.of + cuts.count; cut++) {
    if (cut->kernel.start && (*cut->kernel.start == '>' || is_named(cuts, start, cut->kernel))) continue;
    bytes_add(pruned, copied, (size_t)(cut->span.start - copied));
    bytes_add(pruned, cut->replacement, strlen(cut->replacement));
    add_blank(cut->span, pruned);
    copied = cut->span.end;
  }
  bytes_add(pruned, copied, strlen(copied));
  free(cuts.of);
  return copied != text;
}
