// What NVRTC and nvcc share.
#ifndef COMPILE_CUDA_CUDA_COMPILER_H
#define COMPILE_CUDA_CUDA_COMPILER_H

#include "compile/compiler.h"

// C++ that has the compiler spell out each kernel's parameters, the expressions whose linkage names are wanted, and
// the reading of those names.
extern const char *const cuda_probe;
const char **cuda_name_expressions(Compilation *compilation, int *count);
void cuda_describe(Compilation *compilation, const char *const *linkage_names);
// The toolkit's large headers that the source includes, as a prelude to precompile. NULL if there are none, or
// if a macro might change them.
const char *cuda_heavy_includes(Compilation *compilation);

// target.c. Versions are as 1204 for 12.4.
// The -arch option, or NULL if the unit's own options have one.
const char *cuda_architecture_option(Compilation *compilation);
// Whether the target's driver can load what this version makes, and it knows the target's feature set.
bool cuda_version_suits(CompileTarget target, const char *compiler, int version, Error *error);
// For a compiler that does not know the architecture. Always false.
bool cuda_refuse_architecture(CompileTarget target, const char *compiler, int version, Error *error);

#endif
