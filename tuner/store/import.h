// Merging other files' results into the database (docs/tables.md).
#ifndef STORE_IMPORT_H
#define STORE_IMPORT_H

#include "store/store.h"

typedef struct {
  const char *path;
  Kernels kernels;   // checked already
  bool is_database;  // then its measurements come too, and its tunings compete with the stored ones. An export's
                     // replace them
} Source;

// Of the sources' current tunings, what became of them; and of the stored ones, what that did to them.
typedef struct {
  int64_t taken, known, outranked;
  int64_t set_aside, unpinned, barred;
  int64_t measurements;  // new or newer
} ImportTally;

// All or nothing, and with the same result in any order.
bool store_import(Store *store, const Source *sources, int count, bool dry_run, ImportTally *tally, Error *error);

#endif
