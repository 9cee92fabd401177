// What a source and its headers define. They are scanned and not compiled, as a template has no signature until its
// arguments are chosen, and a source may not compile until its macros are.
#ifndef STARTER_OUTLINE_H
#define STARTER_OUTLINE_H

#include "starter/declarations.h"
#include "starter/preprocess.h"

typedef enum { DEFINITION_KERNEL, DEFINITION_FUNCTION, DEFINITION_TYPE, DEFINITION_VARIABLE } DefinitionKind;

typedef struct {
  DefinitionKind kind;
  const char *name, *scope;  // the second as in a::b::
  Statement statement;
  Declaration declaration;  // of a type or a variable
  bool is_reached;          // by outline_reach
} Definition;

typedef LIST_OF(Definition) Definitions;

typedef struct {
  Arena arena;
  Preprocessed text;
  Definitions definitions;
  Definitions switched_off;  // in the source's own skipped lines
  const BackendTraits *traits;
  bool has_host_code;
  // Of the reached code:
  int thread_axes, block_axes;  // how many of x, y and z it tells apart
  bool has_dynamic_shared;
} Outline;

// Free it even after a failure.
bool outline_read(const Setup *setup, Outline *outline, Error *error);
void outline_free(Outline *outline);

// The innermost that `scope` sees, or else any of that name and kind. NULL if there is none.
const Definition *outline_find(const Outline *outline, DefinitionKind kind, const char *scope, const char *name);
// Whether it has a macro or a definition of that name.
bool outline_defines(const Outline *outline, const char *name);
// By its name with its scope; else NULL.
const Definition *outline_kernel(const Outline *outline, const char *qualified_name);
// The function or kernel that holds the token, or NULL.
const Definition *outline_function_at(const Outline *outline, const Token *token);
bool outline_is_own(const Outline *outline, const Token *token);

// Marks the kernel, and all that it names directly or through others.
void outline_reach(Outline *outline, const Definition *kernel);
// The first token of reached code that is one of the words, or NULL.
const Token *outline_reached_token(const Outline *outline, const char *words);
// Whether the mention is in reached code, or is a test outside any definition of the source's own.
bool outline_reaches(const Outline *outline, const Mention *mention);
// Whether the source or a header has this name anywhere that is switched on.
bool outline_mentions(const Outline *outline, const char *name);

#endif
