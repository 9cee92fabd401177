// The table file's bytes, from a catalog.
#ifndef STORE_ENCODE_H
#define STORE_ENCODE_H

#include "store/store.h"

// As core/tree.h reads it. Booleans become integers; nulls and reals have no place in it.
void tree_encode(json_t *value, Bytes *bytes);
// `images` maps binaries' keys to their bytes. A binary that it lacks is left out.
void json_era_table_encode(const json_t *catalog, const json_t *images, uint64_t stamp, Bytes *table);

// The same a kernel at a time. A zeroed encoder is ready, and finishing frees it.
typedef struct {
  Bytes kernels, images;
  json_t *number_of, *directory;  // of the binaries
} TableEncoder;

void json_era_table_encoder_add(TableEncoder *table, const json_t *kernel, const json_t *images);
void table_encoder_finish(TableEncoder *table, uint64_t stamp, Bytes *file);

// The images of the catalog's binaries, for json_era_table_encode.
json_t *json_era_store_images(Store *store, const json_t *catalog, Error *error);

// Equal for picks that compile the same kernels in the same way, on any device; 0 if that was not recorded.
// Generated headers hold these numbers, so the hash never changes.
uint64_t json_era_pick_build(const json_t *pick);
// False for an imported pick, until a sweep has compiled it.
bool json_era_pick_has_binaries(const json_t *pick);

#endif
