// What an import makes of a pick that was edited by hand, or written from scratch.
#ifndef FORMATS_IMPORT_PICK_H
#define FORMATS_IMPORT_PICK_H

#include "store/admit.h"

typedef struct {
  const Blueprint *blueprint;
  bool knows_occupancy;  // its back end does
  Sizes sizes;
  Config config;
  PickSteps steps;   // of a pick that was measured; may be none
  bool same_binary;  // as those steps'. Otherwise they only help to guess how many blocks are resident
} Edit;

// Works out the launches, and gives a pick that has them and no figures. NULL, with a flaw at the parameters of
// `written`, if the recipe's constraints or the limits of the device or the binary rule them out.
Pick *edit_to_pick(const Edit *edit, const json_t *written, Arena *arena, Flaw *flaw);
// Whether the grid, block and shared memory in `written` are those of one of the launches.
bool edit_matches(const Edit *edit, const Figures *written);
// Whether the application's unchanged launch can run it. `untuned` is NULL where there is no default.
bool edit_is_plain(const Edit *edit, const Config *untuned);

#endif
