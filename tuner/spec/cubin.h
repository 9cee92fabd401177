// What a CUDA binary's symbols say that it needs. Any bytes are safe to read, and what is no cubin needs nothing.
#ifndef SPEC_CUBIN_H
#define SPEC_CUBIN_H

#include "core/common.h"

typedef struct {
  bool allocates;  // from the device's heap
  bool calls;      // a function that was not inlined, as a recursive one cannot be
} CubinNeeds;

CubinNeeds cubin_needs(const char *image, size_t size);

#endif
