// The compilers, as a compile process uses them.
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "base/memory.h"
#include "compile/binary.h"

typedef struct {
  Arena arena;
  const Unit *unit;
  CompileTarget target;
  const char *scratch;  // a folder for files, which may not exist yet; the parent removes it
  Sources sources;
  Bytes log, image;
  Compiled compiled;  // as named, until the compiler knows more
  Batching batching;  // that the compiler has found to suit this source
} Compilation;

// A compiler fails with ERROR_INPUT where the code is at fault, which `log` then explains. Its caller looks there for
// signs of a shortage.
typedef struct {
  // Its name and version. It also loads the compiler, and fails if that cannot serve the target, which may be zeroed.
  bool (*identify)(CompileTarget target, Bytes *identity, Error *error);
  // Several come only as its `batching` has allowed. They all get one image and fail as one, and the first has the log.
  bool (*compile)(Compilation *batch, int count, Error *error);
  const char *host_code_advice;  // where it takes none
} Compiler;

typedef struct {
  CompilerKind compiler;
  Unit *units;  // none asks for the identity
  Hash keys[MAX_BATCH];
  int unit_count;
  CompileTarget target;
  const char *scratch;
} CompileRequest;

// One comes for each unit, but none after a failure.
typedef struct {
  Error error;
  const char *identity;
  Compiled compiled;
  Batching batching;
} CompileReply;

Follow compile_request_follow, compile_reply_follow;

// The body of `tuner _compile`.
int compile_serve(void);

// The unit's defines, its pre-includes, and the source, numbered as in its file.
void compilation_add_defines(const Compilation *compilation, Bytes *text);
void compilation_add_source(const Compilation *compilation, Bytes *text);

#endif
