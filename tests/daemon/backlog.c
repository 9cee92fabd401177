// With nothing else to do, the daemon finishes what was left.
#include "daemon/harness.h"
#include "support/turns.h"

static bool gives(const char *statement, const char *answer) { return strcmp(sql("%s", statement), answer) == 0; }

TEST(backlog_of_searches_that_were_cut_short_is_finished) {
  write_turns("specs", "sizes: {n: 10}\nparams: {knob: [3, 2, 0]}\ndefault: {knob: 3}\nbudget: 1ms", "knob");
  run_ok(SWEEP "specs --size n=10 --size n=500");
  ck_assert_str_eq(sql("SELECT tried FROM tunings"), "1 1");
  Process daemon = start_daemon("--assume-idle");
  wait_until(gives("SELECT count(*) FROM winners WHERE json_extract(params, '$.knob') = 0", "2"));
  wait_until(gives("SELECT count(tried) FROM tunings", "0") && strcmp(device_state(), "idle") == 0);
  stop_daemon(daemon);
}

TEST(backlog_gives_way_to_a_request_and_is_taken_up_again) {
  write_turns("specs", "sizes: {n: 10}\nparams: {knob: [0, 99]}\nconstraints: [n == 10 || knob == 0]\nbudget: 1ms",
              "knob");
  edit_file("specs/turns.cl", "  out[0] = delay <", "  while (delay == 99) out[0] = 0;\n  out[0] = delay <");
  Process daemon = start_daemon("--assume-idle");
  const char *job = "SELECT json_extract(state, '$.devices[0].job.sizes.n') FROM daemon";
  wait_until(gives(job, "10"));
  send_fields("tuner-1|turns|@|1|n=500");
  wait_until(is_exact("turns", 500));
  wait_until(gives(job, "10"));
  ck_assert_str_eq(sql("SELECT DISTINCT status FROM results"), "ok");
  stop_daemon(daemon);
}

TEST(backlog_has_what_an_older_check_passed_but_no_hopeless_search) {
  write_turns("specs", "sizes: {n: 10}\nparams: {knob: {from: 0, to: 60000}}\nconstraints: [n == 500 || knob == 0]",
              "knob < 0");
  run_ok(SWEEP "specs --size n=10 --size n=70 --size n=500 --evals 1");
  sql("UPDATE tunings SET search_ns = 700e9 WHERE tried");
  Process daemon = start_daemon("--assume-idle");
  wait_until(strcmp(device_state(), "idle") == 0);
  sql("UPDATE picks SET result = json_remove(result, '$.check_version') WHERE tuning_id = 2;"
      "UPDATE publication SET stamp = random()");
  run_ok("tuner show");
  wait_until(has_logged(daemon, "turns n=70 on opencl:0: tuned") && strcmp(device_state(), "idle") == 0);
  assert_lacks(stop_daemon(daemon), "n=500");
  assert_lacks(run_ok("tuner check --stale specs --size n=70").out, "older check");
}
