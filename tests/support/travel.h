// For the tests of import, pins, diff and forget, which tune tests/data/travel.yaml.
#ifndef SUPPORT_TRAVEL_H
#define SUPPORT_TRAVEL_H

#include "support/test.h"

// Sweeps both sizes into tuning.db, and exports them to tuned.yaml.
void tune_travel(void);
// In the export at `path`, gives the best of the size `n` other parameters, such as "block: 8, items: 3, bug: 0".
void edit_best(const char *path, int n, const char *params);
void pin_size(const char *path, int n);
const char *exported(const char *database);
// Every current measurement of the database, as CSV.
const char *measurements_of(const char *database);
// The parameters that a query of travel answers with, as compact JSON.
const char *served(const char *arguments);
// Whether every variant in the table file has a binary for each step that runs.
bool table_has_binaries(const char *path);

#endif
