#include "starter/preprocess.h"

#include <ctype.h>

#include "base/file.h"
#include "starter/integers.h"

enum { MAX_FILE_BYTES = 16 << 20, MAX_INCLUDES = 5000, MAX_INCLUDES_DEEP = 32 };

// What sources commonly ask of their compiler.
static const char cuda_macros[] =
    "#define __CUDACC__ 1\n#define __NVCC__ 1\n#define __CUDA_ARCH__ 900\n#define __cplusplus 201703L\n"
    "#define CUDART_VERSION 13000\n#define CUDA_VERSION 13000\n#define __CUDACC_VER_MAJOR__ 13\n"
    "#define __GNUC__ 12\n#define __linux__ 1\n";
static const char opencl_macros[] =
    "#define __OPENCL_VERSION__ 120\n#define __OPENCL_C_VERSION__ 120\n#define cl_khr_fp64 1\n";

typedef struct {
  Arena *arena;
  const Setup *setup;
  Preprocessed *result;
  Tokens code, skipped;
  Texts once;
  int includes, depth;
} Preprocessor;

// One #if, with its #elif and #else.
typedef struct {
  bool is_on, is_settled;
  const char *guard;  // the macro whose absence has switched it on
} Branch;

typedef LIST_OF(Branch) Branches;

static void read_tokens(Preprocessor *reader, Span text);

static bool read_file(Preprocessor *reader, const char *path, Error *error) {
  Texts *files = &reader->result->files;
  Bytes text = {0};
  path = path_resolved(reader->arena, path);
  if (texts_have(reader->once, path)) return true;
  if (!texts_have(*files, path)) APPEND(reader->arena, *files, path);
  bool ok = file_read(path, MAX_FILE_BYTES, &text, error);
  if (ok && strlen(bytes_text(&text)) != text.size)
    ok = fail(error, ERROR_INPUT, "%s is not UTF-8 text; save it as that", path);
  if (ok)
    read_tokens(reader,
                tokenize(reader->arena, bytes_text(&text), files->of[index_of_name(path, files->of, files->count)]));
  bytes_free(&text);
  return ok;
}

static const char *find_header(const Preprocessor *reader, const char *includer, const char *name) {
  const Texts *folders = &reader->setup->include_folders;
  for (int k = -2; k < folders->count; k++) {
    const char *folder =
        k >= 0 ? folders->of[k] : path_folder(reader->arena, k == -2 ? includer : reader->setup->source);
    if (is_regular_file(path_join(reader->arena, folder, name))) return path_join(reader->arena, folder, name);
  }
  return NULL;
}

// NVRTC has the toolkit's device headers and no others.
static bool is_device_header(const char *name) {
  static const char *const prefixes[] = {"cuda_fp", "cuda_bf", "cuda/", "cub/", "cooperative_groups", "mma.h"};
  for (int k = 0; k < COUNT_OF(prefixes); k++)
    if (has_prefix(name, prefixes[k])) return true;
  return false;
}

// A header that cannot be read is left for the compiler to report.
static void include(Preprocessor *reader, Span operand) {
  Tokens expanded = {0};
  const char *includer = operand.at[-1].file;
  if (token_is_name(operand.at)) {
    macros_expand(&reader->result->macros, operand, MENTION_TESTED, &expanded);
    operand = tokens_span(reader->arena, expanded);
  }
  const char *name = span_text(reader->arena, operand);
  if (!includer || (name[0] != '<' && name[0] != '"')) return;
  bool is_angled = name[0] == '<';
  name = keep_text(reader->arena, "%.*s", (int)strcspn(name + 1, "\">"), name + 1);
  const char *path = find_header(reader, includer, name);
  reader->result->includes_host_header |= !path && is_angled && !is_device_header(name);
  if (!path || reader->depth == MAX_INCLUDES_DEEP || reader->includes++ >= MAX_INCLUDES) return;
  reader->depth++;
  read_file(reader, path, &(Error){0});
  reader->depth--;
}

static void mention(Preprocessor *reader, const Token *name, MentionKind kind) {
  Mention mention = {.name = name->text, .file = name->file, .kind = kind, .position = reader->code.count};
  const Token *sign = name + 1 + token_is(name + 1, ")");
  if (token_among(sign, " == != < <= > >= ") && isdigit((unsigned char)sign[1].text[0])) {
    mention.compared = sign[1].text;
    mention.is_equality = token_among(sign, " == != ");
  }
  APPEND(reader->arena, reader->result->macros.mentions, mention);
}

// An unknown name is 0, and so is a call such as __has_include(...).
static bool unknown_is_zero(const void *context, const Token **at, const Token *end, int64_t *value) {
  (void)context;
  if (token_is(*at + 1, "(")) *at = span_inside(*at + 1, end).end;
  *value = 0;
  return true;
}

static bool is_defined(Preprocessor *reader, const Token *name, bool is_guard) {
  mention(reader, name, is_guard ? MENTION_GUARDED : MENTION_ASKED);
  return macros_find(&reader->result->macros, name->text) != NULL;
}

static bool holds(Preprocessor *reader, Span condition) {
  Tokens asked = {0};
  Tokens expanded = {0};
  int64_t value = 0;
  for (const Token *at = condition.at; at < condition.end; at++) {
    Token token = *at;
    if (token_is(at, "defined")) {
      bool has_brackets = token_is(at + 1, "(");
      token.text = is_defined(reader, at + 1 + has_brackets, false) ? "1" : "0";
      at += has_brackets ? 3 : 1;
    } else if (token_among(at, " and or not ")) {
      token.text = token_is(at, "and") ? "&&" : token_is(at, "or") ? "||" : "!";
    } else if (token_is(at + 1, "(") && has_prefix(at->text, "__has_")) {
      token.text = "0";
      at = span_inside(at + 1, condition.end).end;
    } else if (token_is_name(at) && !token_is(at + 1, "(") && !token_among(at, " true false ")) {
      mention(reader, at, MENTION_TESTED);
    }
    APPEND(reader->arena, asked, token);
  }
  reader->result->macros.position = reader->code.count;
  macros_expand(&reader->result->macros, tokens_span(reader->arena, asked), MENTION_TESTED, &expanded);
  return evaluate_span(tokens_span(reader->arena, expanded), unknown_is_zero, NULL, &value) && value != 0;
}

// The macro of `#ifndef X` or `#if !defined(X)`, where #define X comes before any other conditional. Else NULL.
static const Token *guarded_name(Span line, const Token *file_end) {
  const Token *name = token_is(line.at, "ifndef") ? line.at + 1 : NULL;
  if (token_is(line.at + 1, "!") && token_is(line.at + 2, "defined") && line.end - line.at <= 6)
    name = line.at + 3 + token_is(line.at + 3, "(");
  for (const Token *at = line.end; name && at < file_end; at++) {
    if (!at->starts_line || !token_is(at, "#")) continue;
    if (token_among(at + 1, " if ifdef ifndef else elif endif ")) break;
    if (token_is(at + 1, "define") && token_is(at + 2, name->text)) return name;
  }
  return NULL;
}

// `line` starts at the directive's name.
static Branch open_branch(Preprocessor *reader, Span line, const Token *file_end) {
  const Token *guard = guarded_name(line, file_end);
  bool is_on = guard ? !is_defined(reader, guard, true)
               : token_among(line.at, " ifdef ifndef ")
                   ? is_defined(reader, line.at + 1, false) == token_is(line.at, "ifdef")
                   : holds(reader, (Span){line.at + 1, line.end});
  return (Branch){is_on, is_on, guard ? guard->text : NULL};
}

static bool all_are_on(const Branches *branches, int count) { return count == 0 || branches->of[count - 1].is_on; }

static void read_conditional(Preprocessor *reader, Span line, const Token *file_end, Branches *branches) {
  if (token_among(line.at, " if ifdef ifndef ")) {
    APPEND(reader->arena, *branches,
           all_are_on(branches, branches->count) ? open_branch(reader, line, file_end) : (Branch){.is_settled = true});
  } else if (branches->count > 0 && token_is(line.at, "endif")) {
    branches->count--;
  } else if (branches->count > 0 && all_are_on(branches, branches->count - 1)) {
    // An #elif is read even after a branch was taken, for the values that it names.
    Branch *branch = &branches->of[branches->count - 1];
    bool is_on = (token_is(line.at, "else") || holds(reader, (Span){line.at + 1, line.end})) && !branch->is_settled;
    *branch = (Branch){.is_on = is_on, .is_settled = branch->is_settled || is_on};
  }
}

static void read_directive(Preprocessor *reader, Span line, const char *guard) {
  Macros *macros = &reader->result->macros;
  Span rest = {line.at + 1, line.end};
  if (token_is(line.at, "define")) macros_define(macros, rest, guard && token_is(rest.at, guard));
  if (token_is(line.at, "undef")) macros_undefine(macros, rest.at->text);
  if (token_is(line.at, "include")) include(reader, rest);
  if (token_is(line.at, "error")) reader->result->error_count++;
  if (!token_is(line.at, "pragma")) return;
  if (token_is(rest.at, "once")) APPEND(reader->arena, reader->once, line.at->file);
  for (const Token *at = rest.at + 1; token_is(rest.at, "unroll") && at < rest.end; at++)
    if (token_is_name(at)) mention(reader, at, MENTION_USED);
}

static void read_tokens(Preprocessor *reader, Span text) {
  Branches branches = {0};
  for (Span part = {text.at, text.at}; (part.at = part.end) < text.end;) {
    bool is_directive = part.at->starts_line && token_is(part.at, "#");
    bool is_on = all_are_on(&branches, branches.count);
    part.end++;
    while (part.end < text.end && !(part.end->starts_line && (is_directive || token_is(part.end, "#")))) part.end++;
    Span line = {part.at + 1, part.end};
    if (!is_directive && is_on) macros_expand(&reader->result->macros, part, MENTION_USED, &reader->code);
    for (const Token *at = part.at; !is_directive && !is_on && reader->depth == 0 && at < part.end; at++)
      APPEND(reader->arena, reader->skipped, *at);
    if (!is_directive || span_is_empty(line)) continue;
    if (token_among(line.at, " if ifdef ifndef elif else endif "))
      read_conditional(reader, line, text.end, &branches);
    else if (is_on)
      read_directive(reader, line, branches.count ? branches.of[branches.count - 1].guard : NULL);
  }
}

bool preprocess(Arena *arena, const Setup *setup, Preprocessed *result, Error *error) {
  *result = (Preprocessed){.macros = macros_start(arena)};
  Preprocessor reader = {.arena = arena, .setup = setup, .result = result, .depth = 1};
  APPEND(arena, result->files, path_resolved(arena, setup->source));
  read_tokens(&reader, tokenize(arena, backend_offers_compilers(setup->traits) ? cuda_macros : opencl_macros, NULL));
  EACH (const Setting, setting, setup->settings)
    macros_define(&result->macros, tokenize(arena, keep_text(arena, "%s %s", setting->macro, setting->text), NULL),
                  setting->kind != SETTING_FIXED && setting->kind != SETTING_CONSTANT);
  EACH (const char *, name, setup->pre_includes) {
    const char *path = is_regular_file(*name) ? *name : find_header(&reader, setup->source, *name);
    if (path) read_file(&reader, path, &(Error){0});
  }
  reader.depth = 0;
  bool ok = read_file(&reader, setup->source, error);
  result->code = tokens_span(arena, reader.code);
  result->skipped = tokens_span(arena, reader.skipped);
  return ok;
}
