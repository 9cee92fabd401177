// The table file's bytes, from kernels.
#ifndef STORE_ENCODE_H
#define STORE_ENCODE_H

#include "store/images.h"

// As core/tree.h reads it. Booleans become integers; nulls and reals have no place in it.
void tree_encode(json_t *value, Bytes *bytes);

// It takes a kernel at a time. A zeroed encoder is ready, and finishing frees it.
typedef struct {
  Bytes kernels, images;
  json_t *number_of, *directory;  // of the binaries
} TableEncoder;

// A binary that `images` lacks is left out.
void table_encoder_add(TableEncoder *table, const Kernel *kernel, Images images);
void table_encoder_finish(TableEncoder *table, uint64_t stamp, Bytes *file);

#endif
