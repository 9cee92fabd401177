// Libraries that are opened at run time, so that the program starts on a machine without them.
//
// A wrapper lists its functions once, as a macro that takes a macro. LIBRARY_FIELD makes a struct of
// typed pointers from the list, and LIBRARY_SYMBOL the table that fills it.
#ifndef BASE_LIBRARY_H
#define BASE_LIBRARY_H

#include "base/error.h"
#include "core/arena.h"

typedef struct {
  const char *name;
  void *pointer;  // to the function pointer
} LibrarySymbol;

// Headers rename functions, as cuMemAlloc to cuMemAlloc_v2; the indirection takes the new name.
#define LIBRARY_QUOTE(name) #name
#define LIBRARY_FIELD(name) __typeof__(name) *(name);
#define LIBRARY_SYMBOL(functions, name) {LIBRARY_QUOTE(name), &(functions).name},

// Opens the first of `paths`, which ends in NULL, that loads.
void *library_open(const char *const *paths, Error *error);
bool library_bind(void *library, const LibrarySymbol *symbols, int count, Error *error);
// The file that a function of a loaded library is in, with links resolved.
const char *library_file(Arena *arena, void (*function)(void));

#endif
