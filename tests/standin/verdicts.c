// Faults, wrong answers and lack of memory on the CUDA back end.
#include <unistd.h>

#include "standin/standin.h"

// Mode 4 never ends, which only a real clock could tell.
TEST(faults_are_sorted_by_the_drivers_error) {
  use_standin();
  edit_file("faults.yaml", "{from: 0, to: 12}", "[0, 1, 2, 3, 5, 7, 9, 11, 12]");
  run_ok(SWEEP "faults.yaml --size n=100");
  ck_assert_str_eq(statuses_by("mode"),
                   "ok crashed crashed crashed wrong out_of_bounds wrong compile_failed unlaunchable");
  static const char *const messages[] = {
      [1] = "CUDA_ERROR_ILLEGAL_ADDRESS", [2] = "CUDA_ERROR_MISALIGNED_ADDRESS", [3] = "CUDA_ERROR_LAUNCH_FAILED",
      [5] = "out[99] was never written",  [7] = "out[100] was written",          [9] = "in[7] is 5"};
  for (int mode = 0; mode < COUNT_OF(messages); mode++)
    if (messages[mode]) assert_has(message_of("mode", mode), messages[mode]);
  ck_assert_str_eq(sql("SELECT params FROM winners"), "{\"mode\":0}");
}
END_TEST

TEST(a_watchdog_gives_a_timeout) {
  use_standin();
  edit_file("faults.yaml", "{from: 0, to: 12}", "[0, 3]");
  write_text("fault", "702");
  run_ok(SWEEP "faults.yaml --size n=100");
  ck_assert_str_eq(statuses_by("mode"), "ok timeout");
  assert_has(message_of("mode", 3), "watchdog ended it, as the GPU drives a display");
  assert_lacks(message_of("mode", 3), "--timeout");
}
END_TEST

// The second is a code that no driver has yet.
TEST_EACH(whatever_ends_the_context_is_the_kernels_fault, 2) {
  use_standin();
  edit_file("faults.yaml", "{from: 0, to: 12}", "[0, 3]");
  write_text("fault", _i == 0 ? "721" : "790");
  run_ok(SWEEP "faults.yaml --size n=100");
  ck_assert_str_eq(statuses_by("mode"), "ok crashed");
}
END_TEST

TEST(a_fault_of_the_memory_is_no_kernels) {
  use_standin();
  edit_file("faults.yaml", "{from: 0, to: 12}", "[0, 3]");
  write_text("fault", "214");
  assert_has(run_expecting(1, SWEEP "faults.yaml --size n=100").err, "214");
  assert_lacks(sql("SELECT status FROM measurements"), "crashed");
}
END_TEST

TEST(a_refused_launch_that_leaves_the_context_working_is_unlaunchable) {
  use_standin();
  edit_file("paced.yaml", "grid: \"ceil_div(n, block)\"", "grid: \"ceil_div(n, block)\", cooperative: true");
  write_text("cuLaunchCooperativeKernel", "801");
  assert_has(run_expecting(1, SWEEP "paced.yaml").err, "is unlaunchable: launching: CUDA error 801");
}
END_TEST

TEST(steps_share_symbols_and_are_timed_as_one) {
  use_standin();
  run_ok(SWEEP "steps.yaml --size n=512");
  // The fill is one of tuner's own launches, so its time is left open.
  ck_assert_str_eq(sql("SELECT status, launches, timer, median_ns > 3 * 4200 + 1100 FROM results"), "ok|5|events|1");
  assert_has(sql("SELECT any_size_message FROM results"), "total[0] is");
}
END_TEST

TEST(a_cooperative_grid_that_does_not_fit_is_unlaunchable) {
  use_standin();
  edit_file("paced.yaml", "grid: \"ceil_div(n, block)\"",
            "grid: \"resident_blocks + (block == 64)\", cooperative: true");
  run_ok(SWEEP "paced.yaml --counters none");
  ck_assert_str_eq(statuses_by("block"), "ok unlaunchable ok");
  // The driver has the last word.
  write_text("cuLaunchCooperativeKernel", "720");
  assert_has(run_expecting(1, SWEEP "paced.yaml --fresh").err, "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE");
}
END_TEST

TEST(shared_memory_is_opted_in_to_up_to_the_devices_limit) {
  use_standin();
  run_ok(SWEEP "staged.yaml --counters none");
  ck_assert_str_eq(statuses_by("kib"), "ok ok unlaunchable");
  ck_assert_str_eq(sql("SELECT static_shared_bytes, dynamic_shared_bytes, waves FROM results WHERE status = 'ok'"),
                   "1024|1024|0.03125 1024|102400|0.5");
}
END_TEST

TEST(a_size_that_others_leave_no_room_for_is_skipped_and_tuned_later) {
  use_standin();
  const char *const sweep = SWEEP "paced.yaml --size n=100000 --size n=100 --size n=1e9 --counters none";
  edit_file("paced.yaml", "sizes:", "exact: [n]\nsizes:");
  write_text("taken_bytes", text_of("%d", 254 << 20));
  const char *messages = run_ok("%s", sweep).err;
  assert_has(messages, "n=100000 is skipped: out of device memory");
  assert_has(messages, "n=1000000000 is skipped: out of device memory");
  ck_assert_str_eq(sql("SELECT DISTINCT sizes, status FROM results"), "{\"n\":100}|ok");
  unlink("taken_bytes");
  run_ok("%s", sweep);
  ck_assert_str_eq(sql("SELECT count(*) FROM winners"), "2");
}
END_TEST
