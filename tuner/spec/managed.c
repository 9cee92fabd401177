#include "spec/managed.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"

// `*is_managed` carries a declaration on from line to line.
static bool line_declares(Arena *arena, const char *text, const char *name, bool *is_managed) {
  if (!*is_managed && !has_word(text, "__managed__")) return false;
  for (const char *at = text; *at; at += *at == ';') {
    const char *statement = keep_text(arena, "%.*s", (int)strcspn(at, ";"), at);
    at += strlen(statement);
    *is_managed |= has_word(statement, "__managed__");
    if (*is_managed && has_word(statement, name)) return true;
    *is_managed &= *at != ';';
  }
  return false;
}

bool sources_declare_managed(const Sources *sources, const char *name) {
  Arena arena = {0};
  bool found = false;
  for (const SourceFile *file = sources->files; file < sources->files + sources->file_count; file++) {
    bool is_managed = false;
    int conditions = 0;
    for (int k = 0; k < file->lines.count && !found; k++) {
      const Line *line = &file->lines.of[k];
      if (has_prefix(line->directive, "if") && !(k == 0 && line_is(line, "ifndef"))) conditions++;
      if (line_is(line, "endif")) conditions--;
      found = !line->directive[0] && conditions <= 0 && line_declares(&arena, line->text, name, &is_managed);
    }
  }
  arena_free(&arena);
  return found;
}
