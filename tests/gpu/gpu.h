// What the tests on a GPU share.
#ifndef GPU_GPU_H
#define GPU_GPU_H

#include "support/test.h"

// Waits until no other test has the GPU, and copies tests/gpu/data here. Without one the test fails: these tests run
// only when asked for by name, and a run that shows nothing must not look like a pass.
void take_gpu(void);

#endif
