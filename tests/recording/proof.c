// A capture has to prove itself, and so has each kernel that is tuned on it.
#include "recording/recording.h"

static const char *refusal(void) {
  const char *messages = run_expecting(1, SWEEP "--counters none " FOLDER).err;
  assert_has(messages, "the recorded launch is not tuned");
  ck_assert_str_eq(sql("SELECT count(*) FROM winners"), "0");
  return messages;
}

static const char *const gaps[][3] = {
    {"", "hidden_pointer", "its replay differs from the program's own launch: byte 0 of arg0"},
    {"", "far_hidden_pointer", "its replay is crashed"},
    {"--kernel raise_flag", "other_stream", "byte 4 of arg0 is 0x03, and in the program 0x07"},
};

TEST_EACH(a_capture_that_has_missed_something_is_refused, COUNT_OF(gaps)) {
  use_app();
  record(gaps[_i][0], gaps[_i][1]);
  const char *messages = refusal();
  assert_has(messages, gaps[_i][2]);
  assert_has(messages, "may have missed a hidden pointer");
}
END_TEST

// The scenario, typing that is not enough, and typing that is.
static const char *const unsteady[][3] = {
    {"jitter", "type: float, tolerance: {rel: 1e-9}", "type: float, tolerance: {rel: 1e-4}"},
    {"append", "type: int32", "type: int32, order: any"},
};

TEST_EACH(a_kernel_whose_runs_differ_is_tuned_once_that_is_allowed, COUNT_OF(unsteady)) {
  const char *kernel = unsteady[_i][0];
  use_app();
  record("", kernel);
  const char *messages = refusal();
  assert_has(messages, "its own runs give different bits");
  assert_has(messages, "a type and a tolerance");
  extend_spec(kernel, text_of("args: [{name: arg0, %s}]", unsteady[_i][1]));
  refusal();
  edit_file(text_of(FOLDER "/%s.yaml", kernel), text_of("\nargs: [{name: arg0, %s", unsteady[_i][1]),
            text_of("\nargs: [{name: arg0, %s", unsteady[_i][2]));
  assert_replays();
}
END_TEST

static const char *const typings[] = {"[out, in]", "[{name: out, type: int32, tolerance: {abs: 1}}, in]"};

TEST_EACH(an_answer_that_is_in_memory_already_passes_no_idle_kernel, COUNT_OF(typings)) {
  use_app();
  record("", "steady");
  assert_has(read_spec("scale"), "arg0       points to 4000 bytes\n");
  extend_spec("scale", text_of(OWN_SOURCE "params: {block: [32, 64, 128, 256, 512, 1024]}\nargs: %s", typings[_i]));
  run_ok(SWEEP "--counters none " FOLDER);
  ck_assert_str_eq(statuses_by("block"), "wrong wrong ok ok out_of_bounds wrong");
  assert_has(message_of("block", 64), _i == 0 ? "byte 2000 of out" : "out[500]");
  assert_has(message_of("block", 512), "byte 4000 of out was written, but that has 4000 bytes");
  assert_has(message_of("block", 1024), "byte 20 of in");
}
END_TEST

// Without a source, the recorded binary runs with the spec's launch.
TEST(a_buffer_that_is_partly_read_has_the_rest_poisoned) {
  use_app();
  record("", "halves");
  extend_spec("halves", "params: {blocks: [7, 8]}\ndefault: {blocks: 8}\nlaunch: {grid: blocks, block: 128}");
  run_ok(SWEEP "--counters none " FOLDER);
  ck_assert_str_eq(statuses_by("blocks"), "wrong ok");
  assert_has(message_of("blocks", 7), "byte 7584 of arg0");
}

TEST(what_a_kernel_reads_before_it_writes_is_not_poisoned) {
  use_app();
  record("", "in_place extremes");
  ck_assert_str_eq(recorded_specs(), "accumulate extremes");
  assert_replays();
}

TEST(a_launch_that_changes_nothing_is_called_a_weak_check) {
  use_app();
  record("", "extremes");
  assert_has(run_ok(SWEEP "--counters none " FOLDER).out, "a kernel that does nothing would pass");
}

TEST(a_kernel_that_faults_on_probed_memory_is_tuned_and_checked_all_the_same) {
  use_app();
  record("", "picky");
  extend_spec("picky", OWN_SOURCE "params: {block: [32, 128]}");
  run_ok(SWEEP "--counters none " FOLDER);
  ck_assert_str_eq(statuses_by("block"), "wrong ok");
}
