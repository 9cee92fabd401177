// What one binary is made from: source for a compiler, or an image that is ready to load.
#ifndef SPEC_UNIT_H
#define SPEC_UNIT_H

#include "base/json.h"
#include "base/wire.h"
#include "recipe/walk.h"
#include "spec/backends.h"
#include "spec/sources.h"

// A variant of a program's own kernel, as in ptx/ptx.h.
typedef struct {
  const char *ptx;  // NULL: the unit is none
  Geometry recorded;
  uint32_t block[3];
  int items, max_registers;
  bool widens, folds;
  Texts patterns;  // of the arguments' bytes that it then folds
} Rewriting;

typedef struct {
  Texts kernels, symbols;
  const char *image;  // if so, the kernels' names are its own, and the rest is unused
  size_t image_bytes;
  Texts linkage_names;  // of its symbols, where they differ

  const char *folder, *source;  // the first is the spec's
  const char *text;             // of tuner's own kernels, which are in no file
  Texts options, defines;       // the second as NAME=VALUE
  Rewriting rewriting;          // in the place of a source
  CompilerKind compiler;
  Hash sources;

  Hash key;  // of either kind
} Unit;

Follow text_list_follow, unit_follow;

bool text_lists_equal(Texts a, Texts b);
// Whether the option after this one is its value, as in -Xptxas -O2.
bool option_passes_next_on(const char *option);

// Makes the key cover the kernels and symbols too, and the image if there is one.
void unit_seal(Unit *unit);
// Its options, and its defines as -D.
Texts unit_all_options(Arena *arena, const Unit *unit);
// Scans its files afresh.
bool unit_scan(const Unit *unit, Sources *sources, Error *error);

#endif
