// A search space with its times, from a CSV (docs/search.md).
#ifndef FORMATS_RECORDING_H
#define FORMATS_RECORDING_H

#include "formats/read_csv.h"
#include "search/sampler.h"

// Which rows to take from an export that holds several spaces. What is NULL rules out none.
typedef struct {
  const char *kernel, *device;
  const char *const *sizes;  // "n=4096"
  int size_count;
} RowFilter;

// The arrays have an item for each row that was taken.
typedef struct {
  Csv csv;
  Spec spec;  // has parameters and nothing else: the columns in which the rows differ
  int columns[MAX_PARAMS];
  const char **texts[MAX_PARAMS];  // what a parameter's values stand for; NULL where they are whole numbers
  Listing listing;
  int count;
  int *rows;        // in the file, from 0
  double *time_ms;  // NaN for a failure
  int best;         // -1 if all failed
} Recording;

// Free it even after a failure.
bool recording_read(const char *path, const RowFilter *filter, Recording *recording, Error *error);
void recording_free(Recording *recording);
// Whether `other` has a column for any of the parameters.
bool recording_is_like(const Recording *recording, const Recording *other, Error *error);
// A row of such a file as a configuration of `recording`. False if it has a value that means nothing there.
bool recording_config(const Recording *recording, const Csv *csv, int row, Config *config);

#endif
