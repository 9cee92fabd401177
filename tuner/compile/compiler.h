// The compilers, as a compile process uses them.
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "base/memory.h"
#include "compile/binary.h"
#include "spec/build.h"

typedef struct {
  Arena arena;
  const json_t *unit;   // as in spec/build.h
  int target;           // CUDA's compute capability, or OpenCL's device
  const char *scratch;  // a folder for files, which may not exist yet; the parent removes it
  Sources sources;
  Bytes log, image;
  json_t *about;  // as in compile/binary.h
} Compilation;

// A compiler fails with ERROR_INPUT where the code is at fault, which `log` then explains. Its caller looks there for
// signs of a shortage.
typedef struct {
  // Its name and version. It also loads the compiler.
  bool (*identify)(Bytes *identity, Error *error);
  bool (*compile)(Compilation *compilation, Error *error);
  const char *host_code_advice;  // where it takes none
} Compiler;

// The body of `tuner _compile`. A request is JSON; a reply is an ErrorKind in a byte and then the binary,
// the identity or the message.
int compile_serve(void);

// The unit's defines, its pre-includes, and the source, numbered as in its file.
void compilation_add_defines(const Compilation *compilation, Bytes *text);
void compilation_add_source(const Compilation *compilation, Bytes *text);
const char *unit_text(const json_t *unit, const char *list, int index);
int unit_count(const json_t *unit, const char *list);

#endif
