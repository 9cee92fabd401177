// The table file's bytes, from kernels.
#ifndef STORE_ENCODE_H
#define STORE_ENCODE_H

#include "store/images.h"

// As core/tree.h reads it. A value is a kind byte (1 integer, 2 text, 3 list, 4 map) and a base-128 varint, which is an
// integer in zigzag form or else the length of the content that follows. Text ends in a NUL, and a map alternates keys
// and values. Booleans become integers; nulls and reals have no place in it.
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
