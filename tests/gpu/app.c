// The program that the tests record and run.
#include "gpu/gpu.h"

// The second is how the other half of the world builds.
static const char *const builds[RECORDED_APP_BUILDS] = {"", "-cudart shared --default-stream per-thread"};

const char *build_recorded_app(int build, bool has_ptx) {
  const char *app = text_of("../recorded-%d-%d", build, has_ptx);
  take_gpu();
  run_ok(
      "test -e %s || { nvcc=$(command -v nvcc || echo ${CUDA_HOME:-/usr/local/cuda}/bin/nvcc) && "
      "lib=$(dirname $nvcc)/../lib64 && "
      "$nvcc -std=c++17 -arch=%s %s recorded_app.cu -L$lib/stubs -lcuda -Xlinker -rpath=$lib -o %s; }",
      app, has_ptx ? "sm_$(nvidia-smi -i 0 --query-gpu=compute_cap --format=csv,noheader | tr -d .)" : "native",
      builds[build], app);
  return app;
}
