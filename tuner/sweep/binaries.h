// The binaries that are stored with picks.
#ifndef SWEEP_BINARIES_H
#define SWEEP_BINARIES_H

#include "sweep/job.h"

// Names the binary of the order's step `s` in `step`, and adds its image. False where the step has no kernel.
bool binaries_attach(const Order *order, int s, PickStep *step, Conclusion *conclusion);
// Ends a settled job. An import brings no binaries, so this compiles the stored picks that lack theirs.
bool binaries_restore(Job *job, Error *error);

#endif
