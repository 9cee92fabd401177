// The daemon gives way to other processes and to sweeps in the foreground.
#include <signal.h>
#include <unistd.h>

#include "daemon/harness.h"

static bool is(const char *state) { return strcmp(device_state(), state) == 0; }

TEST(it_waits_while_the_device_is_busy) {
  use_scale();
  use_mock_nvml();
  write_text("busy", "");
  Process daemon = start_daemon("--assume-idle");
  wait_until(is("busy"));
  assert_has(run_ok("tuner status").out, "other processes are using it");
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings"), "0");
  unlink("busy");
  wait_until(is_exact("scale", 1024));
  ck_assert_str_eq(sql("SELECT count(conditions) FROM results"), "0");
  stop_daemon(daemon);
}

TEST_EACH(it_backs_off_and_serves_nothing_from_the_stretch, 2) {
  use_scale();
  use_mock_nvml();
  write_text("returning", "");
  if (_i == 1) write_text("anonymous", "");
  Process daemon = start_daemon("");
  wait_until(has_logged(daemon, "another process is using the device"));
  ck_assert_str_eq(sql("SELECT count(*) FROM picks"), "0");
  unlink("returning");
  wait_until(is_exact("scale", 1024));
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE conditions LIKE '%%busy%%'"), "0");
  stop_daemon(daemon);
}

TEST(load_from_before_it_started_is_no_reason_to_back_off) {
  use_scale();
  use_mock_nvml();
  write_text("just_left", "");
  Process daemon = start_daemon("");
  wait_until(is_exact("scale", 1024));
  assert_lacks(stop_daemon(daemon), "another process");
}

// Its sweep stays in a kernel that hangs, once modes 0 and 4 are stored.
static Process start_hanging_daemon(void) {
  use_faults("[0, 4, 2]");
  run_ok("mkdir -p specs && mv faults.cl faults.yaml specs");
  Process daemon = start_daemon("--assume-idle --timeout 10m");
  wait_until(strcmp(statuses_by("mode"), "ok wrong") == 0);
  return daemon;
}

TEST(it_backs_off_in_the_middle_of_a_long_kernel) {
  use_mock_nvml();
  Process daemon = start_hanging_daemon();
  write_text("busy", "");
  wait_until(has_logged(daemon, "another process is using the device") && is("busy"));
  // The daemon and its idle probe.
  wait_until(count_processes() == 2);
  stop_daemon(daemon);
}

TEST(a_foreground_sweep_goes_first) {
  Process daemon = start_hanging_daemon();
  use_data("scale.cl scale.yaml");
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml")), 2);
  wait_until(has_logged(daemon, "a sweep in the foreground goes first"));
  wait_until(is("tuning"));
  stop_daemon(daemon);
}

TEST(a_request_goes_before_a_long_sweep) {
  Process daemon = start_hanging_daemon();
  use_scale();
  wait_until(json_array_size(json_object_get(status_now(), "specs")) == 2);
  request_size(500, 1);
  wait_until(is_exact("scale", 500));
  stop_daemon(daemon);
}

static const int signals[] = {SIGTERM, SIGKILL};

TEST_EACH(no_child_outlives_it, COUNT_OF(signals)) {
  Process daemon = start_hanging_daemon();
  wait_until(count_processes() >= 3);
  kill(daemon.pid, signals[_i]);
  ck_assert_int_eq(finish(daemon).status, signals[_i] == SIGTERM ? 0 : 128 + SIGKILL);
  wait_until(count_processes() == 0);
  ck_assert_str_eq(sql("PRAGMA integrity_check"), "ok");
  ck_assert_str_eq(statuses_by("mode"), "ok wrong");
}
