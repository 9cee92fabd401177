// Which of a source's headers are worth precompiling. Including them first is harmless, as their guards make
// the source's own #include do nothing, unless a macro is meant to configure them.

#include "base/file.h"
#include "compile/cuda/cuda_compiler.h"

static bool starts_with_any(const char *text, const char *const *prefixes) {
  while (*prefixes && !has_prefix(text, *prefixes)) prefixes++;
  return *prefixes != NULL;
}

const char *cuda_heavy_includes(Compilation *compilation) {
  static const char *const heavy[] = {"cub/",    "thrust/",     "cuda/", "cooperative_groups",
                                      "cuda_fp", "cuda_bf16.h", "mma.h", NULL};
  const Unit *unit = compilation->unit;
  const char *prelude = "";
  for (int k = 0; k < unit->defines.count; k++)
    if (macro_configures_libraries(unit->defines.of[k])) return NULL;
  for (int f = 0; f < compilation->sources.file_count; f++) {
    const Lines *lines = &compilation->sources.files[f].lines;
    for (const Line *line = lines->of; line < lines->of + lines->count; line++) {
      if (line_is(line, "define") && macro_configures_libraries(line->text)) return NULL;
      if (line_is(line, "include") && line->text[0] == '<' && starts_with_any(line->text + 1, heavy))
        prelude = keep_text(&compilation->arena, "%s#include %s\n", prelude, line->text);
    }
  }
  return prelude[0] ? keep_text(&compilation->arena, "%s#pragma nv_hdrstop\n", prelude) : NULL;
}
