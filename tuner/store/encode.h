// The table file's bytes, from a catalog.
#ifndef STORE_ENCODE_H
#define STORE_ENCODE_H

#include "base/json.h"

// As core/tree.h reads it. Booleans become integers; nulls and reals have no place in it.
void tree_encode(json_t *value, Bytes *bytes);
// `images` maps binaries' keys to their bytes. A binary that it lacks is left out.
void table_encode(const json_t *catalog, const json_t *images, uint64_t stamp, Bytes *table);

#endif
