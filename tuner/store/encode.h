// The table file's bytes, from a catalog.
#ifndef STORE_ENCODE_H
#define STORE_ENCODE_H

#include "store/store.h"

// As core/tree.h reads it. Booleans become integers; nulls and reals have no place in it.
void tree_encode(json_t *value, Bytes *bytes);
// `images` maps binaries' keys to their bytes. A binary that it lacks is left out.
void table_encode(const json_t *catalog, const json_t *images, uint64_t stamp, Bytes *table);
// The images of the catalog's binaries, for table_encode.
json_t *store_images(Store *store, const json_t *catalog, Error *error);

// Equal for picks that compile the same kernels in the same way, on any device; 0 if that was not recorded.
uint64_t pick_build(const json_t *pick);

#endif
