// Several devices, and shards.
#include <stdlib.h>

#include "daemon/harness.h"

#define TUNED "SELECT kernel || json_extract(sizes, '$.n') AS job FROM winners ORDER BY job"

static void use_five_sizes(void) {
  use_scale();
  write_text("specs/other.yaml", text_of("kernel: scale\n%s", read_file("specs/scale.yaml", NULL)));
  edit_file("specs/scale.yaml", "[1024]", "[100, 200, 300, 400]");
}

TEST(shards_split_the_sizes_whatever_the_order_of_the_specs) {
  static const char *const expected[] = {"other1024 scale300", "scale100 scale400", "scale200"};
  use_five_sizes();
  for (int k = 0; k < COUNT_OF(expected); k++) {
    run_ok("rm -f tuning.db && " SWEEP "%s --shard %d/3", k % 2 ? "specs" : "specs/scale.yaml specs/other.yaml", k);
    ck_assert_str_eq(sql(TUNED), expected[k]);
  }
  run_ok("rm tuning.db && " SWEEP "specs --shard 3/3");
  ck_assert_str_eq(sql(TUNED), expected[0]);
}

TEST(a_range_stays_whole_and_a_shard_with_nothing_to_do_succeeds) {
  use_scale();
  edit_file("specs/scale.yaml", "[1024]", "{from: 64, to: 4096}");
  assert_has(run_ok(SWEEP "specs --shard 1/2").err, "have all the work");
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings"), "0");
  run_ok(SWEEP "specs --shard 0/2");
  ck_assert(is_exact("scale", 64) && is_exact("scale", 4096));
}

static const char *const bad_shards[] = {"3", "4/3", "0/0", "-1/3", "1/3x", "/3", "1/99999999999"};

TEST_EACH(a_bad_shard_is_refused, COUNT_OF(bad_shards)) {
  assert_has(run_expecting(2, "tuner sweep --shard=%s", bad_shards[_i]).err, "--shard takes I/N");
}

// PoCL makes a device for each word, and those of one driver are alike.
static void use_devices(const char *drivers, size_t count) {
  setenv("POCL_DEVICES", drivers, true);
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  size_t found = json_array_size(devices);
  json_decref(devices);
  if (found != count) skip("this machine has other devices than PoCL's, or a PoCL that names its drivers otherwise");
}

TEST(identical_devices_share_a_sweep_and_others_do_all_of_it) {
  use_devices("pthread pthread basic", 3);
  use_five_sizes();
  Result sweep = run_ok(SWEEP "specs --device all");
  for (int k = 0; k < 3; k++) assert_has(sweep.err, text_of("sweeping on opencl:%d", k));
  assert_has(sweep.err, "measured 4 configurations");
  assert_has(sweep.err, "measured 6 configurations");
  assert_has(sweep.err, "measured 10 configurations");
  ck_assert_str_eq(sql("SELECT count(*) FROM winners GROUP BY device"), "5 5");
}

TEST(all_devices_refuse_a_bad_spec_once) {
  use_devices("pthread pthread", 2);
  use_scale();
  run_ok("rm specs/scale.cl");
  const char *messages = run_expecting(2, SWEEP "specs --device all").err;
  assert_has(messages, "cannot read");
  assert_lacks(strstr(messages, "cannot read") + 1, "cannot read");
  ck_assert(!exists("tuning.db"));
}

TEST(the_daemon_uses_every_device) {
  use_devices("pthread pthread basic", 3);
  use_five_sizes();
  Process daemon = start_daemon("--assume-idle");
  wait_until(strcmp(sql("SELECT count(*) FROM winners GROUP BY device"), "5 5") == 0);
  ck_assert_uint_eq(json_array_size(json_object_get(status_now(), "devices")), 3);
  // Whichever of the two that are alike is free takes the next shard, but none is done twice.
  wait_until(strcmp(run("grep -c ': tuned: ' %s", daemon.err_path).out, "10\n") == 0);
  stop_daemon(daemon);
  ck_assert_str_eq(run("grep -c ': tuned: ' %s", daemon.err_path).out, "10\n");
}
