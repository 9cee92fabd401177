// Bytes from outside, in which an offset may point anywhere.
#ifndef BASE_EXTENT_H
#define BASE_EXTENT_H

#include <string.h>

#include "core/common.h"

typedef struct {
  const char *data;
  size_t size;
} Extent;

// False if the record does not lie wholly inside.
static inline bool extent_read(Extent extent, uint64_t offset, void *record, size_t bytes) {
  if (offset > extent.size || bytes > extent.size - offset) return false;
  memcpy(record, extent.data + offset, bytes);
  return true;
}

#endif
