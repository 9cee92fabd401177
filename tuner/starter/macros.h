// A source's macros, and their expansion.
#ifndef STARTER_MACROS_H
#define STARTER_MACROS_H

#include "base/json.h"
#include "starter/tokens.h"

typedef struct {
  const char *name;
  Span body;
  Texts parameters;
  bool takes_arguments, is_variadic;
  bool is_open;  // a spec may set it: it stands under its own #ifndef, or comes from outside the source
  bool is_expanding;
} Macro;

typedef enum {
  MENTION_USED,     // in code
  MENTION_TESTED,   // for its value, by an #if
  MENTION_ASKED,    // only whether it is defined
  MENTION_GUARDED,  // by an #ifndef that goes on to define it
} MentionKind;

// A name that the preprocessor has met, and that may be gone from its output.
typedef struct {
  const char *name, *file;
  MentionKind kind;
  int position;          // in the output
  const char *compared;  // the number that an #if holds it against, or NULL
  bool is_equality;
} Mention;

typedef struct {
  Arena *arena;
  json_t *places;  // in `all`, by name
  LIST_OF(Macro *) all;
  LIST_OF(Mention) mentions;
  int position;  // for mentions
  int64_t work_left;
} Macros;

Macros macros_start(Arena *arena);
void macros_free(Macros *macros);
// NULL unless it is defined.
Macro *macros_find(const Macros *macros, const char *name);
// `line` is what follows #define.
void macros_define(Macros *macros, Span line, bool is_open);
void macros_undefine(Macros *macros, const char *name);
// Appends to `out`, and notes each macro as a mention of this kind. A call must end within the text.
void macros_expand(Macros *macros, Span text, MentionKind kind, Tokens *out);

#endif
