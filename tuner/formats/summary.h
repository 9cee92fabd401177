// The summary that ends a sweep, and the overview of all winners.
#ifndef FORMATS_SUMMARY_H
#define FORMATS_SUMMARY_H

#include "formats/columns.h"
#include "record/tuning.h"

// A tuned size: the winner beside its baselines, what to know before trusting it, and the failures. Of the kernel it
// needs only the name, the device and a program's recipe. The sizes are written in the order that the tuning has them
// in.
void summary_write(const Kernel *kernel, const Tuning *tuning, const StatusCounts *counts, FILE *out);
// Adds a line for each of a kernel's tuned sizes to columns that start zeroed.
void summary_add_overview(Columns *columns, const Kernel *kernel, const char *device);

// What a table of standings calls each pick.
const char *pick_label(const Kernel *kernel, PickRole role);
// Whether it has a row there: it is valid, and the plain winner is not one of the others again.
bool summary_lists(const Tuning *tuning, PickRole role);

#endif
