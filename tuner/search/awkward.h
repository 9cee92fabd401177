// The sizes at which a kernel that is right by luck goes wrong.
#ifndef SEARCH_AWKWARD_H
#define SEARCH_AWKWARD_H

#include "recipe/walk.h"
#include "spec/spec.h"

enum { MAX_AWKWARD = 6 + MAX_SIZES };

// For a configuration that was tuned at `tuned` and launched as `geometry`: odd sizes on both sides, small
// ones, those just off its tile, and each size grown as far as a query may stray. All are moved to the
// nearest that the constraints allow. Growing stops at `max_growth` times and at `max_bytes` of buffers.
int awkward_sizes(const Spec *spec, const Sizes *tuned, const Config *config, const Geometry *geometry, int max_growth,
                  int64_t max_bytes, Sizes sizes[MAX_AWKWARD]);

// The device memory that tuning at these sizes needs, but for scratch that depends on the configuration.
double workspace_bytes(const Spec *spec, const Sizes *sizes);

#endif
