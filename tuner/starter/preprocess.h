// A source as its compiler would see it, but for the toolkit's and the system's headers. A compiler's own preprocessor
// does not tell which macros were open to a spec or lacked a value, and OpenCL's gives no output at all.
#ifndef STARTER_PREPROCESS_H
#define STARTER_PREPROCESS_H

#include "starter/macros.h"
#include "starter/setup.h"

typedef struct {
  Macros macros;  // as at the end
  Span code;
  Span skipped;     // what the source's own #if lines have switched off, unexpanded
  Texts files;      // the source first. Tokens and mentions have these very pointers
  int error_count;  // of the #error lines that were reached
  bool includes_host_header;
} Preprocessed;

// Fails only if the source itself cannot be read. Free `macros` even then.
bool preprocess(Arena *arena, const Setup *setup, Preprocessed *result, Error *error);

#endif
