// What the files behind store_import share.
#ifndef STORE_MERGE_H
#define STORE_MERGE_H

#include "store/import.h"
#include "store/sql.h"

typedef struct {
  Store *store;
  ImportTally *tally;
  json_t *asked;  // the tunings that this import's exports have named, by their id here
} Merge;

// Gives each of the kernel's tunings its `stored_id`.
bool merge_kernel(Merge *merge, json_t *kernel, bool is_export, Error *error);

// Lets an export's picks keep what the stored row knows of the same configurations: finer figures, and binaries.
void merge_inherit(json_t *tuning, const json_t *stored);

#endif
