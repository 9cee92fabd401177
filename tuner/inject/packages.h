// The fat binaries and the PTX that a program has loaded, and which of them a kernel came from. Both libraries that
// tuner puts into a program have this. The caller sees to it that nothing is dropped during a search.
#ifndef INJECT_PACKAGES_H
#define INJECT_PACKAGES_H

#include <cuda.h>

#include "base/library.h"

typedef struct {
  const char *data;
  size_t bytes;
} HostImage;

// Older drivers lack all but the first.
#define PACKAGE_FUNCTIONS(X) X(cuFuncGetModule) X(cuKernelGetFunction) X(cuLibraryGetKernel) X(cuLibraryGetModule)
typedef struct {
  PACKAGE_FUNCTIONS(LIBRARY_FIELD)
  // Headers before 12.5 lack this one.
  CUresult (*cuKernelGetLibrary)(CUlibrary *library, CUkernel kernel);
} PackageCalls;

typedef struct {
  CUfunction function;
  CUmodule module;
  CUlibrary library;  // or NULL
  HostImage package;  // empty for a bare cubin
} Origin;

void packages_bind(void *(*find)(const char *name));
// After a module or a library has been loaded from memory or, with a path, from a file.
void packages_note(void *handle, bool is_library, const void *image, const char *path);
void packages_drop(const void *handle);
// Fills in the first two, in the current context, for what a launch was given: a function or a CUkernel.
bool origin_resolve(CUfunction launched, Origin *origin);
// And the others.
void origin_find_package(CUfunction launched, const char *name, Origin *origin);

// A launch's other way to pass arguments is all in one buffer. NULL if `extra` has none.
char *packed_arguments(void *const *extra, size_t *bytes);

#endif
