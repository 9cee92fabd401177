// Runs tests/data/limited.cl as an application would: through OpenCL itself, with the launch that a query gave.
#ifndef SUPPORT_LIMITED_RUN_H
#define SUPPORT_LIMITED_RUN_H

#include "include/tuner.h"
#include "support/limited.h"

// How many cells come out wrong, on the first OpenCL device.
int64_t count_wrong_cells(const Limited *limited, const Shape *shape, const tuner_config *config, int path);

#endif
