// The program that the tests record and run.
#include "gpu/gpu.h"

// The second is how the other half of the world builds.
static const char *const builds[RECORDED_APP_BUILDS] = {"", "-cudart shared --default-stream per-thread"};

const char *build_recorded_app(int build) {
  const char *app = text_of("../recorded-%d", build);
  take_gpu();
  run_ok(
      "test -e %s || { nvcc=$(command -v nvcc || echo ${CUDA_HOME:-/usr/local/cuda}/bin/nvcc) && "
      "lib=$(dirname $nvcc)/../lib64 && "
      "$nvcc -std=c++17 -arch=native %s recorded_app.cu -L$lib/stubs -lcuda -Xlinker -rpath=$lib -o %s; }",
      app, builds[build], app);
  return app;
}
