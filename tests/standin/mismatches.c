// GPUs, drivers and toolkits that do not go together, and what sweeps, the daemon and `tuner doctor` make of them.
#include <unistd.h>

#include "daemon/harness.h"
#include "standin/standin.h"

static void assert_one_message(Result result, const char *part) {
  assert_has(result.err, part);
  ck_assert_msg(strchr(result.err, '\n')[1] == '\0', "more than one line: %s", result.err);
  ck_assert_str_eq(result.out, "");
  ck_assert(!exists("tuning.db"));
}

static const char *const unusable[][3] = {
    {"driver_version", "11040", "driver is for CUDA 11.4, and tuner needs one for CUDA 12; install driver 525"},
    {"cuInit", "803", "after an update of the driver, reboot"},
    {"cuInit", "999", "nvidia-modprobe"},
    {"COMPUTE_CAPABILITY_MAJOR", "25", "cannot compile for sm_250; point CUDA_HOME at a toolkit that knows it"},
    {"COMPUTE_CAPABILITY_MAJOR", "3", "cannot compile for sm_30; no toolkit that tuner works with can"},
};

TEST_EACH(nothing_is_tuned_in_place_of_a_gpu_that_cannot_be_used, COUNT_OF(unusable)) {
  use_standin();
  write_text(unusable[_i][0], unusable[_i][1]);
  assert_one_message(run_expecting(1, SWEEP "--size n=64 --evals 1"), unusable[_i][2]);
  assert_one_message(run_expecting(1, SWEEP "paced.yaml staged.yaml"), unusable[_i][2]);
}

TEST(the_cpu_takes_a_broken_gpus_place_only_when_asked) {
  use_standin();
  use_data("scale.cl scale.yaml");
  write_text("cuInit", "803");
  assert_one_message(run_expecting(1, SWEEP "scale.yaml"), "name it with --device");
  assert_one_message(run_expecting(1, SWEEP "scale.yaml --device all"), "name it with --device");
  assert_has(run_ok(SWEEP "scale.yaml --device opencl --evals 1").err, "which is the CPU");
}

TEST(a_driver_without_a_gpu_leaves_the_cpu_to_tune) {
  use_standin();
  use_data("scale.cl scale.yaml");
  write_text("devices", "0");
  assert_has(run_ok("CUDA_VISIBLE_DEVICES= " SWEEP "scale.yaml --evals 1").err, "which is the CPU");
}

static void need_cuda_13(void) {
  use_standin();
  if (run("ls \"$CUDA_HOME\"/lib64/libnvrtc.so.13").status != 0) skip("the toolkit is not CUDA 13");
}

TEST(a_toolkit_newer_than_the_driver_is_named_with_it) {
  need_cuda_13();
  write_text("driver_version", "12040");
  Result sweep = run_expecting(1, SWEEP "paced.yaml");
  assert_one_message(sweep, "but the driver is for CUDA 12.4; update the driver, or point CUDA_HOME at CUDA 12,");
  assert_has(sweep.err, "NVRTC is of CUDA 13.");
}

TEST(a_gpu_that_the_toolkit_has_dropped_is_named_with_it) {
  need_cuda_13();
  write_text("COMPUTE_CAPABILITY_MAJOR", "7");
  Result check = run_expecting(1, "tuner check paced.yaml staged.yaml");
  assert_one_message(check, "cannot compile for sm_70; point CUDA_HOME at CUDA 12, which 'pip install");
  assert_has(check.err, "NVRTC of CUDA 13.");
}

TEST(a_daemon_says_why_it_lacks_its_gpu_and_serves_it_once_it_is_there) {
  use_standin();
  write_text("cuInit", "999");
  Process daemon = start("tuner daemon paced.yaml --timeout 40s");
  wait_until(has_logged(daemon, "nvidia-modprobe"));
  ck_assert(!has_logged(daemon, "serving"));
  unlink("cuInit");
  wait_until(has_logged(daemon, "serving cuda:0"));
  stop_daemon(daemon);
}

TEST(a_daemon_that_waits_for_its_gpu_can_be_stopped) {
  use_standin();
  write_text("devices", "0");
  Process daemon = start("tuner daemon paced.yaml --device cuda");
  wait_until(has_logged(daemon, "CUDA_ERROR_NO_DEVICE"));
  assert_has(stop_daemon(daemon), "Waiting for it");
}

TEST(the_daemon_stores_a_winner_under_mps) {
  use_standin();
  write_text("mps_clients", "");
  Process daemon = start("tuner daemon paced.yaml --device cuda --timeout 40s");
  wait_until(has_logged(daemon, "listening on") && is_exact("paced", 1000));
  assert_lacks(stop_daemon(daemon), "another process");
}

TEST(the_doctor_reports_a_machine_in_order) {
  use_standin();
  const char *report = run_ok("tuner doctor --device cuda").out;
  static const char *const lines[] = {"/standin (CUDA_HOME)\n",
                                      "nvrtc         NVRTC 1",
                                      "has no nvcc; point CUDA_HOME at one that has",
                                      "driver        999.1.2 (CUDA 1",
                                      "cuda:0 is Stand-in A (sm_90, 2 SMs",
                                      "sweep         works on cuda:0",
                                      "timer         cupti\n",
                                      "counters      work\n",
                                      "load monitor  works\n",
                                      "tuning.db, which the first sweep will make",
                                      "daemon        not running",
                                      "CUDA kernels can be tuned here.\nOpenCL kernels were not tried"};
  for (int k = 0; k < COUNT_OF(lines); k++) assert_has(report, lines[k]);
  ck_assert(!exists("tuning.db"));
}

TEST(the_doctor_names_what_a_sweep_does_without) {
  use_standin();
  run_ok("touch no_records anonymous && printf 35 >cuptiProfilerInitialize && echo text >tuning.db");
  const char *report = run_ok("tuner doctor --device cuda").out;
  static const char *const lines[] = {
      "records no times",          "timer         events\n", "NVreg_RestrictProfilingToAdminUsers=0",
      "counters      do not work", "--assume-idle",          "database      UNUSABLE"};
  for (int k = 0; k < COUNT_OF(lines); k++) assert_has(report, lines[k]);
}

TEST(the_doctor_fails_where_nothing_can_be_tuned) {
  use_standin();
  write_text("driver_version", "11040");
  const char *report = run_expecting(1, "mkdir none && OCL_ICD_VENDORS=$PWD/none CUDA_HOME=none tuner doctor").out;
  assert_has(report, "toolkit       MISSING: CUDA_HOME is none");
  assert_has(report, "driver        UNUSABLE: the NVIDIA driver is for CUDA 11.4");
  assert_has(report, "pocl-opencl-icd");
}
