// The CUDA Toolkit at run time: NVIDIA's own layout, conda's, a distribution's or pip's wheels. A process takes all
// parts from one. docs/install.md has the order of the search, which scripts/toolkit.sh follows for the build.
#ifndef BACKEND_CUDA_TOOLKIT_H
#define BACKEND_CUDA_TOOLKIT_H

#include "base/error.h"
#include "base/json.h"

enum { OLDEST_CUDA_MAJOR = 12 };

typedef struct {
  const char *root;
  const char *found_by;  // for people
  bool is_wheels;
  int major;        // of its NVRTC; 0 if it has none
  Texts libraries;  // folders, like the next
  Texts includes;
  const char *nvcc, *ptxas;  // or NULL
} Toolkit;

// It loads nothing, and looks only once.
const Toolkit *toolkit_find(Error *error);
// Opens libNAME from the toolkit, and never from the loader's path.
void *toolkit_library(const char *name, Error *error);
const char *toolkit_library_path(const char *name, Error *error);
// The path of a file in its library folders.
const char *toolkit_file(const char *name, Error *error);
// Which toolkit it is, for `tuner doctor`.
bool toolkit_describe(Bytes *text, Error *error);

// The command that installs a major version's wheels.
const char *toolkit_pip_command(Arena *arena, int major);

#endif
