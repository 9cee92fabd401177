// Where the CUDA Toolkit's parts are at run time.
#ifndef BACKEND_CUDA_TOOLKIT_H
#define BACKEND_CUDA_TOOLKIT_H

#include "base/error.h"
#include "core/arena.h"

// $CUDA_HOME, else where the toolkit lay when tuner was built, else /usr/local/cuda.
const char *toolkit_home(void);
// Opens libNAME of the major version that tuner was built for, from the loader's path or the toolkit.
void *toolkit_library(const char *name, Error *error);
// The file that a function of a loaded library is in, with links resolved.
const char *library_file(Arena *arena, void (*function)(void));

#endif
