// The checks of a spec that need its files or its space. They run before anything is stored.
#ifndef SWEEP_VET_H
#define SWEEP_VET_H

#include "search/space.h"
#include "spec/build.h"

// Fills `sizes` for each of the spec's points.
bool vet_spec(const Spec *spec, SourceCache *cache, SpaceSize *sizes, Error *error);

#endif
