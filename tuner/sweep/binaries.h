// The binaries that are stored with picks.
#ifndef SWEEP_BINARIES_H
#define SWEEP_BINARIES_H

#include "sweep/job.h"

// Names the binary of the order's step `s` in `step`, and appends its image to `binaries`.
void binaries_attach(const Order *order, int s, json_t *step, json_t *binaries);
// An import brings none, and a settled job holds no finals. This compiles its stored picks that lack theirs, measuring
// nothing, and appends them to `restored`.
bool binaries_restore(Job *job, json_t *restored, json_t *binaries, Error *error);

#endif
