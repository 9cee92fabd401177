// Choosing kernels by name and device, and the files that hold them.
#ifndef CLI_SELECT_H
#define CLI_SELECT_H

#include "cli/cli.h"
#include "store/import.h"

typedef struct {
  const char **names;  // none: all kernels
  int name_count;
  const char *device;
  Devices *installed;  // where the device is an id
  json_t *seen;        // the names that it has been asked about
  json_t *elsewhere;   // the other devices that the named kernels are on
  bool matched;
} Filter;

// The names are those of --kernel, and with `by_words` the command's words.
Filter filter_open(const Arguments *arguments, bool by_words);
bool filter_passes(Filter *filter, const json_t *kernel);
// Takes the kernels that do not pass out of the list.
void filter_apply(Filter *filter, json_t *kernels);
// Fails if one of the names never came up, or nothing was on the device.
bool filter_was_met(const Filter *filter, Error *error);
void filter_close(Filter *filter);

// `wanted` has a list for each size. Its values are alternatives, as in a sweep; different sizes must all match.
bool tuning_has_sizes(const json_t *tuning, json_t *wanted);

// The catalog of the kernels that the words name, or of all, on the device that --device names, or on all.
json_t *select_kernels(Store *store, const Arguments *arguments, Error *error);
// The same, but with no more of each kernel than store_kernels gives.
json_t *select_listed(Store *store, const Arguments *arguments, Error *error);

// Reads and checks an export or another database. The caller frees its catalog.
bool source_read(const char *path, Source *source, Error *error);

#endif
