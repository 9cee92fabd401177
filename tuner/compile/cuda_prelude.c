// Which of a source's headers are worth precompiling. Including them first is harmless, as their guards make
// the source's own #include do nothing, unless a macro is meant to configure them.

#include "base/file.h"
#include "compile/compiler.h"

static bool starts_with_any(const char *text, const char *const *prefixes) {
  while (*prefixes && !has_prefix(text, *prefixes)) prefixes++;
  return *prefixes != NULL;
}

static bool configures_toolkit(const char *macro) {
  static const char *const prefixes[] = {"_",          "NDEBUG",  "CUB_", "THRUST_", "CCCL_",
                                         "LIBCUDACXX", "CUDA_NO", "CG_",  NULL};
  return starts_with_any(macro, prefixes);
}

// What follows the directive, if the line is one.
static const char *operand_of(const char *line, const char *directive) {
  line += strspn(line, " \t");
  if (*line++ != '#') return NULL;
  line += strspn(line, " \t");
  return has_prefix(line, directive) ? line + strlen(directive) + strspn(line + strlen(directive), " \t") : NULL;
}

const char *cuda_heavy_includes(Compilation *compilation) {
  static const char *const heavy[] = {"cub/",    "thrust/",     "cuda/", "cooperative_groups",
                                      "cuda_fp", "cuda_bf16.h", "mma.h", NULL};
  const json_t *unit = compilation->unit;
  const char *prelude = "";
  for (int k = 0; k < unit_count(unit, "defines"); k++)
    if (configures_toolkit(unit_text(unit, "defines", k))) return NULL;
  for (const char *line = bytes_text(&compilation->sources.text); line; line = strchr(line, '\n')) {
    line += *line == '\n';
    const char *macro = operand_of(line, "define");
    const char *header = operand_of(line, "include");
    if (macro && configures_toolkit(macro)) return NULL;
    if (header && *header == '<' && starts_with_any(header + 1, heavy))
      prelude = keep_text(&compilation->arena, "%s#include %.*s>\n", prelude, (int)strcspn(header, ">\n"), header);
  }
  return prelude[0] ? keep_text(&compilation->arena, "%s#pragma nv_hdrstop\n", prelude) : NULL;
}
