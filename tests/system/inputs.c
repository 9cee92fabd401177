// All of a size's measurements have the same data, the same source and the same timer.
#include <signal.h>
#include <unistd.h>

#include "standin/standin.h"

// The second configuration hangs, and a worker that took its place would read the file again.
TEST_EACH(inputs_that_change_during_a_sweep_leave_no_verdicts, 2) {
  write_text("copy.cl",
             "__kernel void copy(__global volatile char *out, __global const char *in, int knob) {\n"
             "  do out[0] = in[0]; while (knob == 1);\n"
             "}\n");
  write_text("copy.yaml",
             "source: copy.cl\nparams: {knob: [0, 1, 2]}\nlaunch: {block: 1, grid: 1, args: [out, in, knob]}\nargs:\n"
             "  - {name: out, type: int8, count: 1, role: out, expect: 65}\n"
             "  - {name: in, type: int8, count: 1, init: {file: in.bin}}\n");
  write_text("in.bin", "A");
  Process sweep = start(SWEEP "copy.yaml");
  wait_until(exists("tuning.db.table") && strcmp(sql("SELECT count(*) FROM measurements"), "0") != 0);
  kill(sweep.pid, SIGSTOP);
  write_text("in.bin", "B");
  if (_i) write_text("in.bin", "A");
  kill(sweep.pid, SIGCONT);
  assert_has(expect_status(1, finish(sweep), __FILE__, __LINE__).err, "a data file changed during the sweep");
  ck_assert_str_eq(sql("SELECT status FROM measurements"), "ok");
  write_text("in.bin", "A");
  edit_file("copy.yaml", "[0, 1, 2]", "[0, 2]");
  ck_assert_int_eq(measured(run_ok(SWEEP "copy.yaml")), 1);
  ck_assert_str_eq(statuses_by("knob"), "ok ok");
}

#define PACED SWEEP "paced.yaml --counters none "

static const char *timers(void) {
  return sql(
      "SELECT timer FROM measurements WHERE timer NOT NULL UNION SELECT json_extract(result, '$.timer') FROM picks");
}

TEST(inputs_include_the_timer_that_is_asked_for) {
  use_standin();
  int all = measured(run_ok(PACED));
  ck_assert_int_eq(measured(run_ok(PACED "--timer events")), all);
  ck_assert_str_eq(timers(), "events");
  ck_assert_int_eq(measured(run_ok(PACED "--timer events")), 0);
  assert_has(run_ok(PACED "--budget 1ms").out, "3.36x over the default");
  ck_assert_str_eq(timers(), "cupti");
}

TEST(inputs_include_whether_cupti_works) {
  use_standin();
  int all = measured(run_ok(PACED));
  write_text("cuptiActivityEnable", "27");
  edit_file("paced.yaml", "[32, ", "[16, 32, ");
  ck_assert_int_eq(measured(run_ok(PACED)), all + 1);
  ck_assert_str_eq(timers(), "events");
  ck_assert_int_eq(measured(run_ok(PACED)), 0);
  unlink("cuptiActivityEnable");
  ck_assert_int_eq(measured(run_ok(PACED)), all + 1);
  ck_assert_str_eq(timers(), "cupti");
}

TEST(inputs_of_two_timers_are_measured_again) {
  tune_scale();
  sql("UPDATE measurements SET timer = 'events' WHERE id = 2");
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml")), 2);
  ck_assert_str_eq(timers(), "opencl");
}
