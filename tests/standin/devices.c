// Finding CUDA devices, and drivers that will not start.
#include "standin/standin.h"

TEST(devices_are_listed_with_their_limits) {
  use_standin();
  write_text("devices", "2");
  write_text("driver_version", "13020");
  write_text("COMPUTE_CAPABILITY_MAJOR", "8");
  write_text("COMPUTE_CAPABILITY_MINOR", "6");
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  static const char *const expected[][2] = {{"id", "\"cuda:1\""},
                                            {"name", "\"Stand-in B\""},
                                            {"uuid", "\"10111213-1415-1617-1819-1a1b1c1d1e1f\""},
                                            {"driver", "\"999.1.2 (CUDA 13.2)\""},
                                            {"memory_bytes", "268435456"},
                                            {"sm_count", "2"},
                                            {"l2_bytes", "32768"},
                                            {"max_shared_bytes", "232448"},
                                            {"compute_capability", "86"},
                                            {"max_block_z", "64"},
                                            {"max_grid_y", "65535"}};
  for (int k = 0; k < COUNT_OF(expected); k++)
    ck_assert_str_eq(member(json_array_get(devices, 1), expected[k][0]), expected[k][1]);
  json_decref(devices);
}
END_TEST

TEST(each_model_has_results_of_its_own) {
  use_standin();
  write_text("devices", "2");
  run_ok(SWEEP "paced.yaml --device cuda:1");
  ck_assert_str_eq(sql("SELECT name, peak_bytes_per_s / 1e9, peak_flops / 1e9 FROM devices"), "Stand-in B|128.0|512.0");
  assert_has(run_expecting(1, "tuner check --stale paced.yaml").out, "has not been tuned on Stand-in A");
  run_ok(SWEEP "paced.yaml --device all");
  ck_assert_str_eq(sql("SELECT device FROM winners ORDER BY device"), "Stand-in A Stand-in B");
  run_ok("tuner check --stale paced.yaml");
}
END_TEST

static const char *const refusals[][3] = {
    {"devices", "0", "CUDA_ERROR_NO_DEVICE"},
    {"cuInit", "803", "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"},
    {"cuInit", "12345", "CUDA error 12345"},
    {"cuDeviceGetUuid", "1", "CUDA_ERROR_INVALID_VALUE"},
    {"cuDevicePrimaryCtxRetain", "46", "CUDA_ERROR_DEVICE_UNAVAILABLE"},
    {"cuModuleLoadData", "209", "CUDA_ERROR_NO_BINARY_FOR_GPU"},
    {"taken_bytes", "268435456", "CUDA_ERROR_OUT_OF_MEMORY"},
};

TEST_EACH(a_driver_that_refuses_is_named_and_no_kernel_is_blamed, COUNT_OF(refusals)) {
  use_standin();
  write_text(refusals[_i][0], refusals[_i][1]);
  assert_has(run_expecting(1, SWEEP "paced.yaml").err, refusals[_i][2]);
  ck_assert_str_eq(exists("tuning.db") ? sql("SELECT status FROM measurements") : "", "");
}
END_TEST

TEST(a_driver_whose_file_has_no_version_is_asked_for_it) {
  use_standin();
  run_ok(
      "mkdir wsl && cp \"$CUDA_HOME/lib64/libcuda.so.1\" wsl/libcuda.so.1.1 && ln -s libcuda.so.1.1 wsl/libcuda.so.1");
  assert_has(run_ok("LD_LIBRARY_PATH=$PWD/wsl:$LD_LIBRARY_PATH tuner devices").out, "driver 998.76 (CUDA");
  assert_has(run_ok("printf 9 >nvmlInit; LD_LIBRARY_PATH=$PWD/wsl:$LD_LIBRARY_PATH tuner devices").out,
             "driver unknown (CUDA");
}

TEST(an_integrated_gpu_has_no_peak_bandwidth) {
  use_standin();
  write_text("INTEGRATED", "1");
  run_ok(SWEEP "paced.yaml --counters none");
  ck_assert_str_eq(sql("SELECT coalesce(peak_bytes_per_s, 0) > 0, peak_flops / 1e9 FROM devices"), "0|512.0");
}

TEST(an_unknown_architectures_limits_come_from_the_device) {
  use_standin();
  write_text("COMPUTE_CAPABILITY_MAJOR", "25");
  write_text("MAX_THREADS_PER_MULTIPROCESSOR", "1280");
  write_text("MAX_BLOCKS_PER_MULTIPROCESSOR", "10");
  assert_has(run_ok("tuner occupancy --block 64").out, "sm_250 is 50%: 10 blocks and 20 of 40 warps");
}
