// A program's own kernel in the table: what its variants are for, and which one a launch gets. `tuner run` inside the
// program and outside it share this. Needs libc alone.
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include "program/names.h"
#include "recipe/walk.h"
#include "table/table.h"

typedef struct {
  bool is_original;   // then the rest is unused, but for the next
  bool lacks_binary;  // a variant has won, but was imported
  uint32_t block[3];
  int items, carveout;
  bool is_folded;
  int64_t binary;  // its number in the table
  const char *function;
} ProgramVariant;

typedef struct {
  int arg;
  uint16_t offset, bytes;
  const uint8_t *value;
} FoldedBytes;

typedef struct {
  const char *name, *function, *device;
  int sm_count;
  uint64_t code;  // the checksum of the fat binary or the PTX that it came from
  Geometry recorded;
  int arg_count;
  const char *variables[VARIANT_MAX_VARIABLES];
  int variable_count;
  FoldedBytes *folded;
  int folded_count;
  ProgramVariant best, unfolded;
} ProgramKernel;

// The function that the table's entry has variants of; NULL if it is no such entry.
const char *program_function(Tree entry);
// False if it is malformed, or memory runs out.
bool program_read(Tree entry, Arena *arena, ProgramKernel *kernel);

// How many times larger or smaller than the recorded grid a launch is: 1 or more, or 0 where the kernel's variants are
// not right for it or may not pay.
double program_distance(const ProgramKernel *kernel, const Geometry *launch);
// For a launch at such a distance. `args` point to the values.
const ProgramVariant *program_choose(const ProgramKernel *kernel, const Geometry *launch, void *const *args);
// False if the launch is too large for the variant.
bool variant_geometry(const ProgramVariant *variant, const Geometry *launch, Geometry *geometry);

#endif
