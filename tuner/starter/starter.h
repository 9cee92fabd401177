// A first spec for a kernel. It is guessed from the source, compiled, and mended by what the compiler says.
#ifndef STARTER_STARTER_H
#define STARTER_STARTER_H

#include "starter/outline.h"
#include "starter/precheck.h"

// How often a draft is compiled at most. The compilers' messages have only their first error.
enum { MAX_PRECHECKS = 64 };

typedef struct {
  const char *path;    // where the spec will be
  Executor *executor;  // NULL where nothing can be compiled
  Bytes text;
  Precheck precheck;  // of that text; left alone without an executor
} Starter;

// `kernel` is as outline_kernel takes it, or the bare name of one that is switched off. A starter that does not pass
// its precheck is no failure.
bool starter_from_source(Starter *starter, Setup *setup, const char *kernel, Error *error);

// t1.c, for a T1 file with `root` as its content. The first sets the setup's source and traits, which the last needs.
bool t1_find_source(const char *path, const json_t *root, Setup *setup, Error *error);
// Without its namespace and its template's arguments.
const char *t1_kernel_name(Arena *arena, const json_t *root);
// `notes` gets what could not be carried over.
bool starter_from_t1(Starter *starter, Setup *setup, const char *path, const json_t *root, Texts *notes, Error *error);

#endif
