// What is recorded of a CUDA kernel, and the kinds of kernel that can be tuned.
#include "gpu/gpu.h"

static const char *of_kind(const char *columns, const char *kind) {
  return sql("SELECT %s FROM results WHERE json_extract(params, '$.kind') = '%s'", columns, kind);
}

TEST(occupancy_names_its_limit) {
  take_gpu();
  Result sweep = run_ok("tuner sweep limits.yaml --counters all");
  ck_assert_str_eq(sql("SELECT DISTINCT status, timer FROM results"), "ok|cupti");
  ck_assert_str_eq(of_kind("occupancy, limited_by, spill_bytes", "warps"), "1.0|warps|0");
  ck_assert_str_eq(of_kind("occupancy <= 0.5, limited_by", "blocks"), "1|blocks");
  ck_assert_str_eq(of_kind("limited_by, waves * sm_count", "shared_memory"), "shared_memory|16384.0");
  ck_assert_str_eq(of_kind("registers > 100, limited_by, spill_bytes", "registers"), "1|registers|0");
  ck_assert_str_eq(of_kind("registers, spill_bytes > 0", "spills"), "32|1");
  if (strstr(sweep.err, "administrators only")) skip("the driver denies hardware counters");
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE achieved_occupancy BETWEEN 0.01 AND occupancy + 0.01 "
                       "AND sm_imbalance BETWEEN 0 AND 0.5"),
                   "5");
}
END_TEST

TEST(events_stand_in_for_cupti) {
  take_gpu();
  run_ok("tuner sweep same.yaml --timer events --counters none");
  ck_assert_str_eq(sql("SELECT DISTINCT status, timer, median_ns > 0, achieved_occupancy IS NULL FROM results"),
                   "ok|events|1|1");
}
END_TEST

TEST(both_baselines_are_measured) {
  take_gpu();
  Result sweep = run_ok("tuner sweep suite/saxpy --size n=1e6");
  assert_has(sweep.out, "occupancy API");
  ck_assert_str_eq(sql("SELECT role, json_extract(result, '$.params.items'), json_extract(result, '$.samples') >= 8 "
                       "FROM picks WHERE role != 'best' ORDER BY role"),
                   "default|1|1 occupancy|1|1 plain|1|1");
  ck_assert_str_eq(sql("SELECT json_extract(result, '$.occupancy') FROM picks WHERE role = 'occupancy'"), "1.0");
}
END_TEST

TEST(a_kernel_is_tuned_inside_its_application) {
  take_gpu();
  run_ok("tuner sweep application.yaml");
  ck_assert_str_eq(statuses_by("block"), "ok ok ok ok unlaunchable unlaunchable");
  ck_assert_str_eq(sql("SELECT max(dynamic_shared_bytes) FROM results WHERE status = 'ok'"), "61440");
}
END_TEST

TEST(opencl_runs_on_the_gpu_too) {
  take_gpu();
  const char *devices = run_ok("tuner devices").out;
  const char *opencl = strstr(devices, "opencl:");
  if (!opencl || !strstr(opencl, " GPU ")) skip("OpenCL has no GPU");
  run_ok("tuner sweep --device opencl --size n=100000");
  ck_assert_str_eq(sql("SELECT DISTINCT status, timer, queued_ns > 0, occupancy IS NULL FROM results"),
                   "ok|opencl|1|1");
  assert_has(sql("SELECT DISTINCT device FROM results"), "NVIDIA");
}
END_TEST

TEST(kernels_in_the_styles_that_people_write_are_all_right) {
  take_gpu();
  run_ok("tuner sweep '%s/tests/gpu/real' --counters none", source_folder);
  ck_assert_str_eq(sql("SELECT kernel, params, message FROM results WHERE status != 'ok'"), "");
  ck_assert_str_eq(sql("SELECT DISTINCT kernel FROM winners ORDER BY kernel"),
                   "real/convolution real/cub_sum real/diffusion real/layernorm real/spmv real/swiglu");
}
END_TEST

TEST(results_of_another_model_leave_the_installed_gpu_stale) {
  take_gpu();
  run_ok("tuner sweep same.yaml --counters none && tuner check --stale same.yaml");
  sql("UPDATE devices SET name = 'Other GPU'");
  assert_has(run_expecting(1, "tuner check --stale same.yaml").out, "has not been tuned on NVIDIA");
  run_ok("tuner check --stale same.yaml --device 'Other GPU'");
}
END_TEST
