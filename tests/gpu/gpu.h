// What the tests on a GPU share.
#ifndef GPU_GPU_H
#define GPU_GPU_H

#include "support/test.h"

// Skips the test without a GPU. Otherwise it waits until no other test has it, and copies tests/gpu/data here.
void take_gpu(void);

#endif
