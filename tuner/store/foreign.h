// Reading a database that was opened as STORE_FOREIGN. Every row is checked, and nothing in the file is run.
#ifndef STORE_FOREIGN_H
#define STORE_FOREIGN_H

#include "store/store.h"

enum { FOREIGN_MAX_TUNINGS = 200000 };

// Whether the file starts as SQLite's do.
bool is_database_file(const char *path);

// With all their tunings, current or not and in no order, but without binaries or the specs' paths.
bool foreign_kernels(Store *foreign, Arena *arena, Kernels *kernels, Error *error);

// Stops at the first that is malformed, or that `visit` fails on.
typedef bool ForeignVisit(void *context, int64_t tuning_id, const Measurement *measurement, Error *error);
bool foreign_measurements(Store *foreign, ForeignVisit *visit, void *context, Error *error);

#endif
