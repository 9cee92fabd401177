// `tuner record` in a real runtime and driver, and its captures in a real worker.
#include <signal.h>

#include "gpu/gpu.h"

static Result record(int build, const char *options, const char *what) {
  const char *app = build_recorded_app(build, false);
  Result recorded = run_ok("tuner record -o made %s -- %s %s", options, app, what);
  ck_assert_str_eq(recorded.out, run_ok("%s %s", app, what).out);
  return recorded;
}

static const char *replayed(void) {
  assert_lacks(run_ok("tuner sweep made --counters none").out, "weak");
  return sql("SELECT count(*), sum(status = 'ok') FROM results");
}

TEST_EACH(every_kind_of_device_memory_replays, RECORDED_APP_BUILDS) {
  assert_has(record(_i, "--kernel 'add<1>' --kernel 'add<2>' --kernel 'add<3>' --kernel follow", "memories").err,
             "4 specs for 100.0%");
  assert_has(read_file("made/follow.yaml", NULL), "runs       a variable of 4 bytes, which");
  ck_assert_str_eq(replayed(), "4|4");
}
END_TEST

TEST_EACH(clusters_cooperative_launches_threads_and_children_replay, RECORDED_APP_BUILDS) {
  Result recorded = record(_i, "--kernel add", "launches");
  assert_has(recorded.err, "430 launches");
  assert_has(recorded.err, "4 specs for 100.0%");
  run_ok("grep -q '\"cooperative\": true' made/data/*.capture");
  ck_assert_str_eq(replayed(), "4|4");
}
END_TEST

TEST(what_cannot_be_captured_is_named_and_the_program_runs_on) {
  const char *said = record(0, "--kernel add --kernel fetch --kernel await --timeout 300ms", "obstacles").err;
  static const char *const reasons[] = {"add<1> .* the host's memory",  "add<2> .* another process's",
                                        "add<3> .* only inside graphs", "add<4> .* captured into a graph",
                                        "fetch .* a texture",           "await .* did not end in time"};
  write_text("said", said);
  for (int k = 0; k < COUNT_OF(reasons); k++)
    ck_assert_msg(run("grep -q \"Not captured: %s\" said", reasons[k]).status == 0, "%s", said);
}
END_TEST

TEST(kernels_that_wait_for_each_other_still_run_side_by_side) {
  assert_has(record(0, "--timeout 300ms", "partners").err, "13 launches");
}
END_TEST

static void add_lines(const char *spec, const char *lines) {
  write_text(spec, text_of("%s%s", read_file(spec, NULL), lines));
}

TEST(a_capture_is_tuned_only_once_it_has_proved_itself) {
  record(0, "--kernel total --kernel hide", "proofs");
  assert_has(run_expecting(1, "tuner sweep made/hide.yaml").err, "hidden pointer");
  assert_has(run_expecting(1, "tuner sweep made/total.yaml").err, "its own runs give different bits");
  add_lines("made/total.yaml",
            "args: [{name: sums, type: float, tolerance: {rel: 1e-4}}]\nsource: ../recorded_kernels.cu\n"
            "params: {block: [64, 512]}\nlaunch: {grid: 'ceil_div(threads, block)', block: block}\n");
  run_ok("tuner sweep made/total.yaml --counters none");
  ck_assert_str_eq(statuses_by("block"), "ok ok");
}
END_TEST

TEST(an_answer_that_was_in_memory_already_lets_no_idle_kernel_pass) {
  record(0, "--kernel scale", "proofs");
  assert_lacks(read_file("made/scale.yaml", NULL), "changed");
  add_lines("made/scale.yaml",
            "source: ../recorded_kernels.cu\nsymbols: ['settings::factor']\nparams: {flaw: [0, 1, 2, 3]}\ndefines: "
            "{FLAW: flaw}\n"
            "launch: {grid: 'ceil_div(threads, 256)', block: 256}\n");
  run_ok("tuner sweep made");
  ck_assert_str_eq(statuses_by("flaw"), "ok wrong wrong out_of_bounds");
  ck_assert_str_eq(member(query("made/scale threads=1048576"), "match"), "\"exact\"");
  ck_assert_str_eq(member(query("made/scale threads=1048575"), "match"), "\"miss\"");
}
END_TEST

TEST(a_crash_leaves_the_captures_usable) {
  run_expecting(128 + SIGABRT, "tuner record -o made -- %s crash", build_recorded_app(0, false));
  ck_assert_str_eq(replayed(), "1|1");
}
END_TEST
