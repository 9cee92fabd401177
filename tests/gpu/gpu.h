// What the tests on a GPU share.
#ifndef GPU_GPU_H
#define GPU_GPU_H

#include "support/test.h"

// Waits until no other test has the GPU, and copies tests/gpu/data here. Without one the test fails: these tests run
// only when asked for by name, and a run that shows nothing must not look like a pass.
void take_gpu(void);

// Takes the GPU, and returns the path of data/recorded_app.cu's program. Each build is made once for the whole run.
enum { RECORDED_APP_BUILDS = 2 };
const char *build_recorded_app(int build, bool has_ptx);

#endif
