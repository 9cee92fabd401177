// A GPU that has no room for a binary or a launch has said nothing about the configuration.
#include "standin/standin.h"

// Each worker loads the five parts of tuner's own kernels, the default's, and then whichever is compiled next.
TEST(a_binary_that_does_not_fit_the_device_gets_no_verdict) {
  use_standin();
  edit_file("paced.yaml", "[32, 64, 128]", "[64, 128]");
  edit_file("paced.yaml", "sizes:", "defines: {UNUSED: block}\nexact: [n]\nsizes:");
  edit_file("paced.cu", "// out", "// UNUSED out");
  write_text("cuModuleLoadData", "2 7");
  assert_has(run_expecting(1, SWEEP "--device cuda paced.yaml").err, "CUDA_ERROR_OUT_OF_MEMORY)\nThat was with block=");
  ck_assert_str_eq(statuses_by("block"), "ok");
  run_ok("rm cuModuleLoadData && " SWEEP "--device cuda paced.yaml");
  ck_assert_str_eq(statuses_by("block"), "ok ok");
}
