// Telling a machine that is short of disk space or memory from code that is at fault. Compilers and drivers report
// both alike, so it takes their words or a look at the disk.
#ifndef BASE_SHORTAGE_H
#define BASE_SHORTAGE_H

#include "base/error.h"

// Each returns whether it found a shortage. If so, `error` becomes an ERROR_SHORTAGE that names it.

// In what a program printed, which may be the error's own text. Its diagnostics may quote `source`.
bool shortage_in_output(const char *output, const char *source, Error *error);
// In a folder where a compiler that has just failed keeps its files. One that does not exist has none.
bool shortage_in_folder(const char *folder, Error *error);
// The same for PoCL's cache, which it writes when it builds, when it loads and at a kernel's first launch.
bool shortage_in_pocl_cache(Error *error);

#endif
