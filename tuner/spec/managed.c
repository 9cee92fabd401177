#include "spec/managed.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"

static void add_unconditional_code(const SourceFile *file, Bytes *code) {
  int conditions = 0;
  for (int k = 0; k < file->lines.count; k++) {
    const Line *line = &file->lines.of[k];
    if (has_prefix(line->directive, "if") && !(k == 0 && line_is(line, "ifndef"))) conditions++;
    if (line_is(line, "endif")) conditions--;
    if (!line->directive[0] && conditions <= 0) bytes_printf(code, " %s", line->text + strspn(line->text, " \t"));
  }
}

Texts sources_managed(Arena *arena, const Sources *sources) {
  static const char word[] = "__managed__";
  Bytes code = {0};
  int most = 0;
  for (int f = 0; f < sources->file_count; f++) add_unconditional_code(&sources->files[f], &code);
  for (const char *at = bytes_text(&code); (at = strstr(at, word)); at++) most++;
  Texts found = {KEEP(arena, const char *, most), 0};
  for (const char *at = bytes_text(&code); (at = strstr(at, word)); at++)
    if (!is_word_character(at[-1]) && !is_word_character(at[strlen(word)]))
      found.of[found.count++] = keep_text(arena, "%.*s", (int)strcspn(at, ";"), at);
  bytes_free(&code);
  return found;
}

bool sources_declare_managed(const Sources *sources, const char *name) {
  Arena arena = {0};
  Texts declarations = sources_managed(&arena, sources);
  bool found = false;
  for (int k = 0; k < declarations.count; k++) found |= has_word(declarations.of[k], name);
  arena_free(&arena);
  return found;
}
