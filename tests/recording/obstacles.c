// What cannot be captured is listed with its reason, and the program runs on.
#include "recording/recording.h"

static const char *const obstacles[][3] = {
    {"", "managed", "it can reach managed memory"},
    {"", "managed_behind", "it can reach managed memory"},
    {"", "on_host", "it can reach the host's memory"},
    {"", "ipc", "it can reach another process's memory"},
    {"", "imported", "it can reach another process's memory"},
    {"", "peer", "it can reach another GPU's memory"},
    {"", "texture", "an argument or a variable has the value of a texture or a surface"},
    {"--max-size 1M", "large", "its memory would take the recording past its size limit (--max-size)"},
};

// The capture of `once` shows that recording has gone on too.
TEST_EACH(a_launch_that_cannot_be_captured_is_named_with_the_reason, COUNT_OF(obstacles)) {
  use_app();
  write_text("devices", "2");
  Result result = record(obstacles[_i][0], text_of("%s once", obstacles[_i][1]));
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, text_of("Not captured: trifle (50.0%%), as %s.", obstacles[_i][2]));
  ck_assert_str_eq(recorded_specs(), "rescale");
  // The capture, the cubin, and three contents.
  ck_assert_str_eq(run_ok("ls " FOLDER "/data | wc -l").out, "5\n");
}
END_TEST

// Its two buffers fit, but not the third content, which the launch makes.
TEST(the_size_limit_counts_what_a_launch_writes) {
  use_app();
  assert_has(record("--max-size 3M", "large once").err, "Not captured: trifle (50.0%), as its memory would take");
  ck_assert_str_eq(recorded_specs(), "rescale");
  assert_replays();
}

TEST(a_kernel_that_waits_for_the_host_is_not_waited_for_for_ever) {
  use_app();
  Result result = record("--timeout 100ms", "waits_for_host once");
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, "Not captured: await_flag (9.1%), as it failed, or did not end in time (--timeout).");
  assert_has(result.err, "Not captured: trifle (8.3%), as earlier work on the GPU did not end in time (--timeout).");
}

TEST(kernels_that_wait_for_each_other_still_run_side_by_side) {
  use_app();
  Result result = record("--timeout 100ms", "once side_by_side");
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, "3 launches took 12.2 us");
}

TEST(a_kernels_fault_reaches_the_program_as_it_would_alone) {
  use_app();
  Result result = record("", "once faults");
  ck_assert_int_eq(result.status, 70);
  assert_has(result.err, "app: cuCtxSynchronize(): 719\n");
  ck_assert_str_eq(recorded_specs(), "rescale");
}
