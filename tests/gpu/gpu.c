#include "gpu/gpu.h"

#include <fcntl.h>
#include <sys/file.h>

void take_gpu(void) {
  Result devices = run("tuner devices");
  ck_assert_msg(strstr(devices.out, "cuda:0"), "these tests need an NVIDIA GPU:\n%s", devices.err);
  // The folder above is the whole run's. The lock goes when the test's process does.
  ck_assert_int_eq(flock(open("..", O_RDONLY | O_CLOEXEC), LOCK_EX), 0);
  run_ok("cp -r '%s'/tests/gpu/data/. .", source_folder);
}
