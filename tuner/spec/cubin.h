// A CUDA binary's symbols. Any bytes are safe to read, and what is no cubin has none. Needs libc alone.
#ifndef SPEC_CUBIN_H
#define SPEC_CUBIN_H

#include "core/common.h"

typedef struct {
  bool allocates;  // from the device's heap
  bool calls;      // a function that was not inlined, as a recursive one cannot be
} CubinNeeds;

CubinNeeds cubin_needs(const char *image, size_t size);

typedef struct {
  const char *name;  // within the image
  uint64_t bytes;
  bool is_function, is_defined;
  bool is_variable;  // in global or constant memory
  bool is_managed;
} CubinSymbol;

// False if `visit` said so.
bool cubin_each_symbol(const char *image, size_t size, bool (*visit)(void *context, const CubinSymbol *symbol),
                       void *context);
bool cubin_has_kernel(const char *image, size_t size, const char *name);
// Whether their functions have the same instructions.
bool cubins_have_same_code(const char *a, size_t a_size, const char *b, size_t b_size);

#endif
