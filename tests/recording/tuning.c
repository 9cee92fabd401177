// From a recording to a winner, and on to the other commands.
#include "recording/recording.h"

#define NAME "app/scale"

static void tune_own_source(void) {
  use_app();
  record("", "steady");
  extend_spec("scale", OWN_SOURCE "params: {block: [128, 256]}\nargs: [out, in, n]");
  run_ok(SWEEP FOLDER);
}

static void assert_served(const char *options) {
  json_t *answer = query(text_of("%s " NAME " threads=1024", options));
  ck_assert_str_eq(member(answer, "match"), "\"exact\"");
  ck_assert_str_eq(member(answer, "block"), "[256,1,1]");
  ck_assert_str_eq(member(answer, "grid"), "[4,1,1]");
  answer = query(text_of("%s " NAME " threads=1000", options));
  ck_assert_str_eq(member(answer, "match"), "\"miss\"");
  assert_has(member(answer, "reason"), "'threads == 1024' does not hold");
}

TEST(a_winner_is_served_at_the_recorded_size_alone) {
  tune_own_source();
  assert_served("");
}

TEST(the_lines_that_a_spec_suggests_work_as_they_are) {
  use_app();
  record("", "steady");
  run_ok("sed -i -E 's/^# (source|kernel|params|default|launch):/\\1:/; s|FILE.cu|../variants.cu|' " FOLDER "/*.yaml");
  ck_assert_int_eq(measured(run_ok(SWEEP FOLDER)), 5);
  assert_served("");
}

TEST(a_source_gets_the_recorded_variables) {
  use_app();
  record("", "variables");
  run_ok("cp '%s/tests/recording/data/variables.cu' .", source_folder);
  extend_spec("scale", "source: ../variables.cu\nkernel: scale");
  assert_replays();
  edit_file("variables.cu", "app::calls++", "app::calls += 2");
  run(SWEEP FOLDER);
  assert_has(sql("SELECT message FROM measurements"), "byte 0 of app::calls");
}

TEST(results_are_shown_exported_and_imported_like_any_others) {
  tune_own_source();
  assert_has(run_ok("tuner check " FOLDER).out, NAME " has 2 configurations in 1 binary");
  assert_has(run_ok("tuner show " NAME).out, "Speed-up: 2.00x over the default");
  assert_has(run_ok("tuner report -o report.html && cat report.html").out, NAME);
  assert_has(run_ok("tuner export " NAME " --format csv").out, NAME ",cuda,Stand-in A,2,1024,256,ok,0.005,");
  assert_has(run_ok("tuner export " NAME " --format header").out, "X(0, 0, scale)");
  run_ok("tuner export -o results.yaml && rm -r " FOLDER " && tuner import results.yaml --db other.db");
  assert_served("--db other.db");
}

TEST(so_are_those_of_the_recorded_binary) {
  use_app();
  record("", "variables");
  assert_has(run_ok("tuner check " FOLDER).out, NAME " has 1 configuration");
  assert_replays();
  assert_has(run_ok("tuner show " NAME).out, "8 blocks of 128 threads");
  run_ok("tuner report -o report.html && tuner export --format csv && tuner export --format header");
  run_ok("tuner export -o results.yaml && tuner import results.yaml --db other.db");
  ck_assert_str_eq(member(query("--db other.db " NAME " threads=1024"), "grid"), "[8,1,1]");
}

TEST(results_last_until_the_program_is_recorded_again) {
  tune_own_source();
  run_ok("tuner check --stale " FOLDER);
  ck_assert_int_eq(measured(run_ok(SWEEP FOLDER)), 0);
  run_ok("mv " FOLDER " old && tuner record -- ./app pooled && cp old/scale.yaml " FOLDER);
  run_expecting(1, "tuner check --stale " FOLDER);
  ck_assert_int_ge(measured(run_ok(SWEEP FOLDER)), 2);
}

TEST(one_command_records_and_tunes) {
  use_app();
  Result result = record("--sweep", "steady fail");
  ck_assert_int_eq(result.status, 3);
  ck_assert_int_eq(measured(result), 1);
}

// Lines for the spec, and what is said of them.
static const char *const slips[][2] = {
    {"source: ../variants.cu\nkernel: short_of_one", "short_of_one takes 3 arguments"},
    {"source: ../variants.cu\nkernel: too_narrow\nargs: [out, in, n, ns]", "argument 4 of too_narrow is"},
    {"source: ../variants.cu\nkernel: scale\nargs: [{name: out, type: float}]", "the spec passes 'out'"},
    {"args: [a, b, c, d, e]", "the recorded kernel takes only 4 arguments"},
    {"args: [a, a]", "two arguments or variables are named 'a'"},
    {"args: [{name: arg7, type: float}]", "the recording has no 'arg7'"},
    {"args: [{name: arg0, tolerance: {rel: 1e-4}}]", "'arg0' needs a 'type'"},
    {"args: [{name: arg0, type: int32, count: 1001}]", "has room for 1000 of these"},
    {"args: [{name: arg2, type: int32, tolerance: {abs: 1}}]", "'arg2' is a value"},
    {"symbols: [factor]", "the recording has no variable 'factor'"},
    {"kernel: scale", "'kernel' needs a 'source'"},
};

TEST(a_spec_that_does_not_fit_its_recording_is_refused) {
  use_app();
  record("", "steady");
  const char *recorded = read_spec("scale");
  for (int k = 0; k < COUNT_OF(slips); k++) {
    write_text(FOLDER "/scale.yaml", text_of("%s%s\n", recorded, slips[k][0]));
    Result result = run("tuner check " FOLDER);
    assert_has(result.err, slips[k][1]);
    assert_has(result.err, "scale.yaml:");
    ck_assert_int_ne(result.status, 0);
  }
  write_text(FOLDER "/scale.yaml", replaced(recorded, "{threads: 1024}", "{threads: [1024, 2048]}"));
  assert_has(run_expecting(2, SWEEP FOLDER).err, "a recording has one size");
}
