#include "spec/backends.h"

#include "base/file.h"

#define TEXT(NAME, name) #name,
const char *const backend_names[BACKEND_COUNT + 1] = {BACKENDS(TEXT)};
const char *const compiler_names[COMPILER_COUNT] = {COMPILERS(TEXT)};

#define DECLARE(NAME, name) extern const BackendTraits name##_traits;
#define ADDRESS(NAME, name) &name##_traits,
BACKENDS(DECLARE)

const BackendTraits *backend_traits(BackendKind kind) {
  static const BackendTraits *const traits[] = {BACKENDS(ADDRESS)};
  return traits[kind];
}

BackendKind compiler_backend(CompilerKind compiler) {
  BackendKind kind = 0;
  while (kind + 1 < BACKEND_COUNT && !(backend_traits(kind)->compilers >> compiler & 1)) kind++;
  return kind;
}

int backend_of_source(const char *path) {
  for (BackendKind kind = 0; kind < BACKEND_COUNT; kind++)
    for (int k = 0; k < COUNT_OF(backend_traits(kind)->suffixes); k++)
      if (backend_traits(kind)->suffixes[k] && has_suffix(path, backend_traits(kind)->suffixes[k])) return (int)kind;
  return -1;
}
