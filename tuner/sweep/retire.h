// Keeping what a spec has outdated from being served, and serving again what holds once more.
#ifndef SWEEP_RETIRE_H
#define SWEEP_RETIRE_H

#include "sweep/target.h"

// Under the write lock. The kernel's other sizes are served with its newest recipe, so those that it has outdated must
// go with the same write.
bool retire_and_revive(const Target *target, Error *error);
// In a write of its own, for a target that is given up. It need not have been identified.
bool retire_outdated(const Target *target, Error *error);

#endif
