#include "backend/cuda/toolkit.h"

#include <cuda.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/library.h"
#include "base/memory.h"
#include "base/shortage.h"

const char *toolkit_home(void) {
  const char *named = getenv("CUDA_HOME");
  if (named && named[0]) return named;
  if (access(BUILT_CUDA_HOME, F_OK) == 0) return BUILT_CUDA_HOME;
  return "/usr/local/cuda";
}

void *toolkit_library(const char *name, Error *error) {
  Arena arena = {0};
  const char *file = keep_text(&arena, "lib%s.so.%d", name, CUDA_VERSION / 1000);
  const char *paths[] = {file, keep_text(&arena, "%s/lib64/%s", toolkit_home(), file),
                         keep_text(&arena, "%s/extras/CUPTI/lib64/%s", toolkit_home(), file), NULL};
  void *library = library_open(paths, error);
  if (!library && !shortage_in_output(error->text, "", error))
    error_set(error, ERROR_JOB, "%s; install the CUDA Toolkit %d, or point CUDA_HOME at it", error->text,
              CUDA_VERSION / 1000);
  arena_free(&arena);
  return library;
}

const char *library_file(Arena *arena, void (*function)(void)) {
  Dl_info found = {0};
  char resolved[PATH_MAX];
  bool known = dladdr(__extension__(void *) function, &found) && realpath(found.dli_fname, resolved);
  return keep_text(arena, "%s", known ? resolved : "");
}
