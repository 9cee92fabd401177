#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

#include "base/file.h"

void *library_open(const char *const *paths, Error *error) {
  for (const char *const *path = paths; *path; path++) {
    void *library = dlopen(*path, RTLD_LAZY | RTLD_LOCAL);
    if (library) return library;
    if (path == paths) error_set(error, ERROR_JOB, "%s", dlerror());
  }
  return NULL;
}

bool library_bind(void *library, const LibrarySymbol *symbols, int count, Error *error) {
  if (!library) return false;
  for (int k = 0; k < count; k++) {
    void *function = dlsym(library, symbols[k].name);
    if (!function) return fail(error, ERROR_JOB, "%s; the library is too old", dlerror());
    memcpy(symbols[k].pointer, &function, sizeof function);
  }
  return true;
}

const char *library_file(Arena *arena, void (*function)(void)) {
  Dl_info found = {0};
  return dladdr(__extension__(void *) function, &found) ? path_resolved(arena, found.dli_fname) : "";
}
