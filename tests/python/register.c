// Sweeps and queries run on PoCL, and calls on the stand-in driver.
#include "standin/standin.h"
#include "support/python.h"

static void use_opencl(void) { use_data("scale.cl scale.yaml"); }

static void use_cuda(void) {
  use_standin();
  run_ok("cp '%s'/tests/python/data/* .", source_folder);
}

__attribute__((constructor)) static void register_python_tests(void) {
  python_register("tests/python/test_opencl_*.py", use_opencl);
  python_register("tests/python/test_cuda_*.py", use_cuda);
}
