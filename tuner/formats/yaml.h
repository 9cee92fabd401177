// The YAML export (docs/formats.md), both ways.
//
// The recipe of a recorded spec that has no `source` or `launch` has a `program`, with these members:
//   function, code       the kernel's linkage name, and the XXH64 of the fat binary or the PTX that holds it
//   grid, block, shared  the recorded launch
//   variables            those of the program that the kernel uses. A variant takes the kernel's arguments, the
//                        program's grid, and then the addresses of these
//   folded               for each argument, its folded bytes in hexadecimal, with -- for the others
//   why_fixed_block      why no other block was tried, if so; `why_one_item` says the same of `items`
//   why_none             why there are no variants at all. The only other member is then `function`
#ifndef FORMATS_YAML_H
#define FORMATS_YAML_H

#include <stdio.h>

#include "store/store.h"

#define YAML_FORMAT "tuner-export"
enum { YAML_VERSION = 1 };

// It loads one of the listed kernels at a time.
bool yaml_export(Store *store, Kernels listed, FILE *out, Error *error);
// The kernels that an exported file holds, checked. Picks that were edited by hand are worked out anew, and each gets a
// line in its kernel's notes.
bool yaml_import(const char *path, Arena *arena, Kernels *kernels, Error *error);

#endif
