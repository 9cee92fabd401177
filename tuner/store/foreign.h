// Reading a database that was opened as STORE_FOREIGN. Every row is checked, and nothing in the file is run.
#ifndef STORE_FOREIGN_H
#define STORE_FOREIGN_H

#include "store/store.h"

enum { FOREIGN_MAX_TUNINGS = 200000 };

// Whether the file starts as SQLite's do.
bool is_database_file(const char *path);

// As store_catalog gives it, but with the tunings that are not current too, and without binaries or the specs' paths.
json_t *foreign_catalog(Store *foreign, Error *error);

// Stops at the first that is malformed, or that `visit` fails on.
typedef bool ForeignVisit(void *context, json_t *row, Error *error);
bool foreign_measurements(Store *foreign, ForeignVisit *visit, void *context, Error *error);

#endif
