// C text as the preprocessor reads it, so that each directive has one spelling.
#ifndef SPEC_LINES_H
#define SPEC_LINES_H

#include "core/arena.h"
#include "core/common.h"

typedef struct {
  const char *directive;  // such as "include"; "" for a line of code
  const char *text;       // the rest, without comments and outer spaces
} Line;

typedef struct {
  Line *of;
  int count;
} Lines;

// Split lines are joined, and blank ones are left out. Everything lives in `arena`.
Lines lines_read(Arena *arena, const char *text);
bool line_is(const Line *line, const char *directive);
// Whether it reads a file, by any of the directives that do.
bool line_includes(const Line *line);
// The file that `operand` names as "a.h" or <a.h>. NULL if it takes a macro to know.
const char *header_name(Arena *arena, const char *operand);
// The next identifier or number from `*at`, which moves past it. NULL if there is none.
const char *next_word(Arena *arena, const char **at);
bool has_word(const char *text, const char *word);

#endif
