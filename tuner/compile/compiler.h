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
} Compiler;

extern const Compiler nvrtc_compiler, nvcc_compiler, opencl_compiler;

// The body of `tuner _compile`. A request is JSON; a reply is an ErrorKind in a byte and then the binary,
// the identity or the message.
int compile_serve(void);

// The unit's defines, its pre-includes, and the source, numbered as in its file.
void compilation_add_defines(const Compilation *compilation, Bytes *text);
void compilation_add_source(const Compilation *compilation, Bytes *text);
const char *unit_text(const json_t *unit, const char *list, int index);
int unit_count(const json_t *unit, const char *list);

// What NVRTC and nvcc share: C++ that has the compiler spell out each kernel's parameters, the expressions
// whose linkage names are wanted, and the reading of those names.
extern const char *const cuda_probe;
const char **cuda_name_expressions(Compilation *compilation, int *count);
void cuda_describe(Compilation *compilation, const char *const *linkage_names);
// The toolkit's large headers that the source includes, as a prelude to precompile. NULL if there are none, or
// if a macro might change them.
const char *cuda_heavy_includes(Compilation *compilation);
// False if the options choose the architecture themselves, as with sm_90a.
bool cuda_needs_architecture(const json_t *unit);

#endif
