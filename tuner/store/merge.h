// What the files behind store_import share.
#ifndef STORE_MERGE_H
#define STORE_MERGE_H

#include "store/election.h"
#include "store/import.h"
#include "store/sql.h"

typedef struct {
  Store *store;
  ImportTally *tally;
  json_t *asked;       // the tunings that this import's exports have named, by their id here
  json_t *stored_ids;  // the ids here of a source's tunings, by their own
} Merge;

bool merge_kernel(Merge *merge, const Kernel *kernel, bool is_export, Error *error);

// Lets an export's picks keep what the stored row knows of the same configurations: finer figures, and binaries.
void merge_inherit(Arena *arena, const StoredRecipe *recipe, Claim *offered, const Claim *stored);

#endif
