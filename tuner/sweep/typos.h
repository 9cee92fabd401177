// What is legal in a spec, but is more likely a slip.
#ifndef SWEEP_TYPOS_H
#define SWEEP_TYPOS_H

#include "sweep/workload.h"

// A message for each, which names its line.
Texts workload_likely_typos(Workload *workload, Arena *arena);

#endif
