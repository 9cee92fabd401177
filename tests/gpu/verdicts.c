// Wrong answers, faults and luck on the CUDA back end.
#include <signal.h>

#include "gpu/gpu.h"

TEST(every_fault_gets_its_status) {
  take_gpu();
  run_ok("tuner sweep faults.yaml --timeout 1s --counters none");
  ck_assert_str_eq(statuses_by("mode"),
                   "ok crashed crashed crashed timeout wrong wrong out_of_bounds out_of_bounds wrong unstable "
                   "compile_failed unlaunchable");
  assert_has(message_of("mode", 1), "CUDA_ERROR_ILLEGAL_ADDRESS");
  assert_has(message_of("mode", 2), "CUDA_ERROR_MISALIGNED_ADDRESS");
  assert_has(message_of("mode", 5), "out[9999] was never written, expected 3");
  assert_has(message_of("mode", 6), "out[5000] is nan, expected 3");
  assert_has(message_of("mode", 7), "out[10000] was written");
  assert_has(message_of("mode", 8), "out[-3] was written");
  assert_has(message_of("mode", 9), "in[7] is 5, expected 1.5");
  assert_has(message_of("mode", 11), "this variant does not compile");
  ck_assert_str_eq(member(query("faults n=10000"), "params"), "{\"mode\":0}");
  ck_assert_int_eq(measured(run_ok("tuner sweep faults.yaml --counters none")), 0);
}
END_TEST

TEST(identical_candidates_tie_and_the_default_stays) {
  take_gpu();
  Result sweep = run_ok("tuner sweep same.yaml --counters none");
  assert_has(sweep.out, "A tie");
  ck_assert_str_eq(sql("SELECT params, ties > 0 FROM winners"), "{\"twin\":17}|1 {\"twin\":17}|1");
}
END_TEST

TEST(steps_symbols_and_a_dropped_tail) {
  take_gpu();
  run_ok("tuner sweep steps.yaml");
  ck_assert_str_eq(sql("SELECT status, launches, timer, any_size FROM results"), "ok|5|events|0");
  ck_assert_str_eq(member(query("steps n=65536"), "match"), "\"exact\"");
  ck_assert_str_eq(member(query("steps n=65537"), "match"), "\"miss\"");
}
END_TEST

TEST(a_size_that_the_gpu_cannot_hold_is_skipped) {
  take_gpu();
  // One size is refused by arithmetic; the other, which needs all but 4 MiB, only by the driver.
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  long long fills_it = (json_int_at(json_array_get(devices, 0), "memory_bytes") - (4 << 20)) / 16;
  json_decref(devices);
  edit_file("same.yaml", "{name: n, type: int32, value: n}", "{name: n, type: int32, value: \"min(n, 4096)\"}");
  Result sweep = run_ok("tuner sweep same.yaml --size n=%lld --size 'n=1<<38' --size n=4096 --counters none", fills_it);
  assert_has(sweep.err, text_of("n=%lld is skipped: out of device memory", fills_it));
  assert_has(sweep.err, "n=274877906944 is skipped: out of device memory");
  ck_assert_str_eq(sql("SELECT sizes FROM winners"), "{\"n\":4096}");
}
END_TEST

TEST(another_process_is_noticed_and_its_stretch_measured_again) {
  take_gpu();
  edit_file("faults.yaml", "{from: 0, to: 12}", "[0, 4]");
  Process hog = start("env TUNER_LOCK_DIR=.. tuner sweep faults.yaml --db hog.db --timeout 100s --counters none");
  wait_until(strstr(run("tuner export --format csv --db hog.db").out, ",ok,"));
  const char *const sweep = "tuner sweep same.yaml --size n=4096 --counters none";
  Result disturbed = run_ok("%s", sweep);
  kill(hog.pid, SIGINT);
  ck_assert_int_eq(finish(hog).status, 128 + SIGINT);
  if (strstr(disturbed.out, "cannot be known")) skip("NVML does not show other processes here");
  assert_has(disturbed.out, "Another process was using the GPU");
  ck_assert_int_eq(measured(run_ok("%s", sweep)), 30);
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE conditions LIKE '%%busy%%'"), "0");
}
END_TEST

TEST(a_gpu_is_known_by_its_model_and_not_its_index) {
  take_gpu();
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  const char *uuid = text_of("%s", json_text_at(json_array_get(devices, 0), "uuid"));
  json_decref(devices);
  const char *const sweep = "tuner sweep same.yaml --size n=4096 --counters none";
  ck_assert_int_eq(measured(run_ok("%s", sweep)), 30);
  ck_assert_int_eq(measured(run_ok("CUDA_VISIBLE_DEVICES=GPU-%s %s", uuid, sweep)), 0);
  ck_assert(exists(text_of("tuner-%s.lock", uuid)));
  assert_has(run_expecting(1, "CUDA_VISIBLE_DEVICES= %s", sweep).err, "CUDA_ERROR_NO_DEVICE");
}
END_TEST

TEST(what_an_earlier_kernel_left_does_not_pass) {
  take_gpu();
  run_ok("tuner sweep leftovers.yaml --counters none");
  ck_assert_str_eq(statuses_by("mode"), "ok ok wrong wrong wrong wrong wrong wrong");
}
END_TEST
