// The sizes at which a kernel that is right by luck goes wrong.
#ifndef SEARCH_AWKWARD_H
#define SEARCH_AWKWARD_H

#include "recipe/walk.h"
#include "spec/spec.h"

enum { AWKWARD_KINDS = 6, MAX_AWKWARD = 2 * AWKWARD_KINDS };

// For a configuration that was tuned at `tuned` and launched as `geometry`: odd sizes on both sides, small ones, and
// those just off its tile. All are moved to the nearest that the constraints allow. Where the default gives the right
// answer and is ruled out at one, the nearest that allows it too is added.
int awkward_sizes(const Spec *spec, const Sizes *tuned, const Config *config, const Geometry *geometry,
                  Sizes sizes[MAX_AWKWARD]);

// Whether a configuration can be checked, and so served, at other values of this size.
bool size_is_free(const Spec *spec, const Sizes *tuned, int size);
// The sizes nearest to `target` that the constraints allow. One that cannot be moved stays as tuned.
Sizes allowed_near(const Spec *spec, const Sizes *tuned, const Config *config, const Sizes *target);

// The device memory that tuning at these sizes needs, but for scratch that depends on the configuration.
double workspace_bytes(const Spec *spec, const Sizes *sizes);

#endif
