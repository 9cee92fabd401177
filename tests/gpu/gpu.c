#include "gpu/gpu.h"

#include <fcntl.h>
#include <sys/file.h>

void take_gpu(void) {
  if (!strstr(run("tuner devices").out, "cuda:0")) skip("there is no NVIDIA GPU");
  // The folder above is the whole run's. The lock goes when the test's process does.
  ck_assert_int_eq(flock(open("..", O_RDONLY | O_CLOEXEC), LOCK_EX), 0);
  run_ok("cp -r '%s'/tests/gpu/data/. .", source_folder);
}
