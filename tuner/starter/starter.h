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

#endif
