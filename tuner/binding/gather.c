// Copying a strided array into C order.
#include <string.h>

#include "binding/binding.h"

char *binding_gather(char *to, const char *from, int rank, const int64_t *shape, const int64_t *strides,
                     size_t item_bytes) {
  for (; rank > 0 && strides[rank - 1] == (int64_t)item_bytes; rank--) item_bytes *= (size_t)shape[rank - 1];
  if (rank == 0) return mempcpy(to, from, item_bytes);
  for (int64_t k = 0; k < shape[0]; k++)
    to = binding_gather(to, from + k * strides[0], rank - 1, shape + 1, strides + 1, item_bytes);
  return to;
}
