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
// False if the options choose the architecture themselves, as with sm_90a.
bool cuda_needs_architecture(const Unit *unit);

#endif
