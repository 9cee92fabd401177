// What NVRTC, nvcc and ptxas share.
#ifndef COMPILE_CUDA_CUDA_COMPILER_H
#define COMPILE_CUDA_CUDA_COMPILER_H

#include "compile/compiler.h"

// names.c
// C++ that has the compiler spell out each kernel's parameters.
extern const char *const cuda_probe;
// The expressions whose linkage names are wanted. `kernels` is NULL, or has each unit's as the text now names them.
Texts cuda_name_expressions(Compilation *batch, int count, const Texts *kernels);
// Reads those names, and the log.
void cuda_describe(Compilation *batch, int count, const char *const *linkage_names);
// Whether a function was not inlined. The compiler fits one to its callers, so other kernels then change this one.
bool cuda_has_calls(const Bytes *log);
// What that means for a compile that has succeeded: it fails if it was a batch, and later ones go alone.
bool cuda_settle_batching(Compilation *batch, int count, Batching batching, Error *error);

// -1 if the log does not say.
int64_t cuda_spill_bytes(Compilation *compilation, const char *function);

// tool.c. words[0] is the program's path, and both of its outputs go to `log`.
bool cuda_run_tool(const char *folder, const char **words, Bytes *log, Error *error);
// From what --version prints: gives it as 1204 for 12.4, and appends it in full.
int cuda_tool_version(const Bytes *log, Bytes *full);
// A new folder, for the caller to remove.
const char *cuda_make_scratch(Compilation *compilation, Error *error);
bool cuda_read_cubin(const char *path, Bytes *cubin, Error *error);

// prelude.c
// The toolkit's large headers that the source includes, as a prelude to precompile. NULL if there are none, or
// if a macro might change them.
const char *cuda_heavy_includes(Compilation *compilation);

// side_by_side.c
// After a compile: whether the source can stand several times in one text, with other macros each time, and mean the
// same.
bool cuda_can_repeat_source(Compilation *batch, int count);
// Appends it so for each unit, and gives each one's kernels as they are then named.
Texts *cuda_repeat_source(Compilation *batch, int count, Bytes *text);

// prune.c. Preprocessed text, without what makes the compiler build kernels that nobody asked for: host functions'
// bodies, explicit instantiations and unused kernels. It begins at `start`. Device code that calls an emptied function
// fails in ptxas, with CUDA_PRUNED in the message. False if there is nothing to leave out.
#define CUDA_PRUNED "tuner_pruned"
bool cuda_prune(const char *text, const char *start, Bytes *pruned);

// link.c
// If the unit is relocatable code, links its image with the device runtime, which launches kernels from kernels.
bool cuda_link(Compilation *compilation, Error *error);

// target.c. Versions are as 1204 for 12.4.
// The -arch option, or NULL if the unit's own options have one.
const char *cuda_architecture_option(Compilation *compilation);
// The architecture that the unit's options name, or else the pool's.
CompileTarget cuda_own_target(const Compilation *compilation);
// Whether the log says that the compiler does not know the one that they name.
bool cuda_lacks_own_architecture(const Compilation *compilation);
// Whether the target's driver can load what this version makes, and it knows the target's feature set.
bool cuda_version_suits(CompileTarget target, const char *compiler, int version, Error *error);
// For a compiler that does not know the architecture. Always false.
bool cuda_refuse_architecture(CompileTarget target, const char *compiler, int version, Error *error);

#endif
