// Choosing kernels by name and device, and their results by size.
#ifndef CLI_SELECT_H
#define CLI_SELECT_H

#include "cli/cli.h"

typedef struct {
  Texts names;  // none: all kernels
  const char *device;
  Devices *installed;  // where the device is an id
  Texts seen;          // the names that it has been asked about
  Texts elsewhere;     // the other devices that the named kernels are on
  Arena arena;
  bool matched;
} Filter;

// The names are those of --kernel, and with `by_words` the command's words.
Filter filter_open(const Arguments *arguments, bool by_words);
bool filter_admits(Filter *filter, const Kernel *kernel);
// Takes the kernels that it does not admit out of the list.
void filter_narrow(Filter *filter, Kernels *kernels);
// Fails if one of the names never came up, or nothing was on the device.
bool filter_was_met(const Filter *filter, Error *error);
void filter_close(Filter *filter);

// The kernels that the words name, or all, on the device that --device names, or on all: as store_list gives them.
bool select_list(Store *store, const Arguments *arguments, Arena *arena, Kernels *kernels, Error *error);
// The same, loaded.
bool select_load(Store *store, const Arguments *arguments, Arena *arena, Kernels *kernels, Error *error);

// Every --size, so a name may come more than once.
bool select_sizes(const Arguments *arguments, Arena *arena, Values *wanted, Error *error);
// Values of one name are alternatives, as in a sweep; different names must all match.
bool sizes_are_wanted(Values sizes, Values wanted);

#endif
