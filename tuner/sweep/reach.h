// How far a size's winners answer for other sizes: only as far as they were seen to be right and worth serving.
#ifndef SWEEP_REACH_H
#define SWEEP_REACH_H

#include "sweep/finalists.h"

// Any may be NULL, and one finalist may be all three.
typedef struct {
  Finalist *winners[PICK_PLAIN + 1], *untuned;
  Box reaches[PICK_PLAIN + 1];
} Served;

// Checks each at awkward sizes, and finds the box whose corners it passes at without being slower than the default.
// Sets their reaches, and any_size in their results.
bool reach_examine(Job *job, Served *served, Error *error);

// rivals.c. Times the winners against those of the nearest stored sizes, on the way between. Whichever loses there
// has its reach cut, in `served` or in the store.
bool reach_contest(Job *job, Served *served, Error *error);

// `is_at_fault` is false where nothing could be known.
void reach_deny(Arena *arena, Measurement *result, bool is_at_fault, const char *why);
// Adds the reach to a pick, unless that has been denied one.
void reach_describe(const Recipe *recipe, const Box *reach, Arena *arena, Pick *pick);
// A point if the pick has none.
Box reach_read(const Recipe *recipe, const Sizes *tuned, const Pick *pick);

#endif
