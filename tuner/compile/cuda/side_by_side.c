// Variants that differ in macros, in one text. For a small kernel, starting NVRTC costs as much as compiling.
//
// Each copy of the source gets a namespace and its own macros. Where that could change its meaning, the source is
// either turned down here or the text fails to compile, and then each variant is compiled alone.
#include <ctype.h>
#include <stdlib.h>

#include "base/file.h"
#include "compile/cuda/cuda_compiler.h"

enum { MAX_NESTING = 64, MAX_NAMES = 256 };

typedef struct {
  Arena *arena;
  const char *functions[MAX_NAMES], *macros[MAX_NAMES];  // that the source declares
  int function_count, macro_count;
  const char *last_word;
  int braces, parentheses;
  int braces_at_if[MAX_NESTING], ifs;
  bool has_c_linkage, has_templates, has_overloads;
} Outline;

static bool add_name(const char **names, int *count, const char *name) {
  if (index_of_name(name, names, *count) >= 0) return true;
  if (*count == MAX_NAMES) return false;
  names[(*count)++] = name;
  return true;
}

static bool is_specifier(const char *word) {
  static const char *const words[] = {"__launch_bounds__", "__align__", "__attribute__", "__cluster_dims__",
                                      "__maxnreg__",       "alignas",   "decltype",      "sizeof",
                                      "static_assert",     "operator"};
  return isdigit((unsigned char)word[0]) || index_of_name(word, words, COUNT_OF(words)) >= 0;
}

static const char *after_literal(const char *at) {
  const char quote = *at++;
  for (; *at && *at != quote; at++) at += *at == '\\' && at[1];
  return at + (*at != '\0');
}

// The block of an extern "C" is not counted, as its names are the file's. Its end is the one brace too many.
static bool read_code(Outline *outline, const char *at) {
  while (*at) {
    bool is_outside = outline->braces == 0 && outline->parentheses == 0;
    if (is_word_character(*at)) {
      outline->last_word = next_word(outline->arena, &at);
      continue;
    }
    const char *word = outline->last_word;
    if (!isspace((unsigned char)*at)) outline->last_word = NULL;
    if (*at == '(' && is_outside && word && !is_specifier(word)) {
      outline->has_overloads |= index_of_name(word, outline->functions, outline->function_count) >= 0;
      if (!add_name(outline->functions, &outline->function_count, word)) return false;
    }
    if (*at == '"' || *at == '\'') {
      bool is_linkage = is_outside && has_prefix(at, "\"C\"");
      outline->has_c_linkage |= is_linkage;
      at = after_literal(at);
      if (is_linkage && at[strspn(at, " \t")] == '{') at = strchr(at, '{') + 1;
    } else {
      outline->braces = MAX(outline->braces + (*at == '{') - (*at == '}'), 0);
      outline->parentheses += (*at == '(') - (*at == ')');
      at++;
    }
  }
  return true;
}

static int count_of(const char *text, char wanted) {
  int count = 0;
  for (; *text; text++) count += *text == wanted;
  return count;
}

// Both branches of an #if are read, so each must leave the braces as it found them.
static bool read_directive(Outline *outline, const Line *line) {
  const char *at = line->text;
  if (has_prefix(line->directive, "if")) {
    if (outline->ifs == MAX_NESTING) return false;
    outline->braces_at_if[outline->ifs++] = outline->braces;
  } else if (has_prefix(line->directive, "el") || line_is(line, "endif")) {
    if (outline->ifs == 0 || outline->braces_at_if[outline->ifs - 1] != outline->braces) return false;
    outline->ifs -= line_is(line, "endif");
  } else if (line_is(line, "define") || line_is(line, "undef")) {
    const char *name = next_word(outline->arena, &at);
    return name && count_of(at, '{') == count_of(at, '}') && add_name(outline->macros, &outline->macro_count, name);
  } else if (line_is(line, "pragma")) {
    return has_prefix(at, "unroll") || has_prefix(at, "once");
  }
  return !line_includes(line);
}

static bool read_outline(Compilation *compilation, Outline *outline) {
  *outline = (Outline){.arena = &compilation->arena};
  if (compilation->unit->text || compilation->sources.has_includes || compilation->sources.file_count != 1)
    return false;
  const Lines *lines = &compilation->sources.files[0].lines;
  for (const Line *line = lines->of; line < lines->of + lines->count; line++) {
    outline->has_templates |= has_word(line->text, "template") || has_word(line->text, "auto");
    outline->has_overloads |= has_word(line->text, "operator") || has_word(line->text, "friend");
    if (has_word(line->text, "namespace") || strstr(line->text, "_Pragma") || strstr(line->text, "R\"") ||
        !(line->directive[0] ? read_directive(outline, line) : read_code(outline, line->text)))
      return false;
  }
  // A template finds a later overload for float4 only in float4's namespace, which is the global one.
  if (outline->has_templates && outline->has_overloads) return false;
  // A macro that declares functions hides their names.
  for (int k = 0; k < outline->function_count; k++)
    if (index_of_name(outline->functions[k], outline->macros, outline->macro_count) >= 0) return false;
  return true;
}

// ptxas says "2 bytes gmem". The probe takes one for each kernel.
static bool has_variables(const Compilation *compilation, int kernels) {
  const char *log = bytes_text(&compilation->log);
  const char *at = strstr(log, " bytes gmem");
  while (at && at > log && at[-1] != ' ') at--;
  return !at || strtol(at, NULL, 10) > kernels || compilation->unit->symbols.count > 0;
}

// Each copy would have variables of its own, which would take memory in every variant's module.
bool cuda_can_repeat_source(Compilation *batch, int count) {
  return !has_variables(batch, count * batch->unit->kernels.count) && read_outline(batch, &(Outline){0});
}

// `format` has one %.*s, for the macro.
static void for_each_macro(const Unit *unit, const Outline *outline, const char *format, Bytes *text) {
  for (int k = 0; k < unit->defines.count + outline->macro_count; k++) {
    const char *macro = k < unit->defines.count ? unit->defines.of[k] : outline->macros[k - unit->defines.count];
    bytes_printf(text, format, (int)strcspn(macro, "="), macro);
  }
}

// In a namespace, a function would hide CUDA's of the same name, and not overload it. Such a name is ambiguous here.
static void refuse_hiding(const Outline *outline, Bytes *text) {
  for (int k = 0; k < outline->function_count; k++)
    bytes_printf(text,
                 "namespace tuner_own { typedef char %s; }\n"
                 "namespace tuner_test { using namespace tuner_own; static_assert(sizeof(%s), \"\"); }\n",
                 outline->functions[k], outline->functions[k]);
}

// C's names ignore namespaces, so they get the variant's number.
static const char *add_copy(Compilation *compilation, const Outline *outline, int number, Bytes *text) {
  const char *suffix = outline->has_c_linkage ? keep_text(&compilation->arena, "_variant%d", number) : "";
  int renamed = suffix[0] ? outline->function_count : 0;
  // One that was defined before the first copy would be lost to the second.
  for_each_macro(compilation->unit, outline, "#ifdef %.*s\n#error\n#endif\n", text);
  compilation_add_defines(compilation, text);
  for (int k = 0; k < renamed; k++)
    bytes_printf(text, "#define %s %s%s\n", outline->functions[k], outline->functions[k], suffix);
  bytes_printf(text, "namespace variant%d {\n", number);
  compilation_add_source(compilation, text);
  bytes_printf(text, "}\n");
  for (int k = 0; k < renamed; k++) bytes_printf(text, "#undef %s\n", outline->functions[k]);
  for_each_macro(compilation->unit, outline, "#undef %.*s\n", text);
  return suffix;
}

Texts *cuda_repeat_source(Compilation *batch, int count, Bytes *text) {
  Outline outline;
  Texts *kernels = KEEP(&batch->arena, Texts, count);
  read_outline(batch, &outline);
  refuse_hiding(&outline, text);
  for (int u = 0; u < count; u++) {
    const char *suffix = add_copy(&batch[u], &outline, u, text);
    Texts own = batch[u].unit->kernels;
    kernels[u] = (Texts){KEEP(&batch->arena, const char *, own.count), own.count};
    for (int k = 0; k < own.count; k++) {
      const char *rest = own.of[k];
      const char *name = next_word(&batch->arena, &rest);
      bool is_function = name && index_of_name(name, outline.functions, outline.function_count) >= 0;
      kernels[u].of[k] =
          keep_text(&batch->arena, "variant%d::%s%s%s", u, name ? name : "", is_function ? suffix : "", rest);
    }
  }
  return kernels;
}
