// What `tuner record` says of a program's kernels.
#include <stdlib.h>

#include "base/file.h"
#include "recording/recording.h"

// The registers lie between the two parts, and are the compiler's choice.
static void assert_row(const char *ranking, const char *before, const char *after) {
  const char *text = squeezed(ranking);
  assert_has(text, text_of("\n%s ", before));
  char *rest = NULL;
  long registers = strtol(strstr(text, text_of("\n%s ", before)) + strlen(before) + 1, &rest, 10);
  ck_assert_msg(registers >= 4 && registers <= 64 && has_prefix(rest, text_of(" %s\n", after)), "%s", ranking);
}

TEST(kernels_are_ranked_by_their_time) {
  use_app();
  const char *ranking = record("", "ranked").err;
  assert_has(squeezed(ranking), "kernel share time launches grid block registers occupancy\napp::blur<3> ");
  assert_row(ranking, "app::blur<3> 60.0% 60.0 us 4 16 128", "31%, limited by shared memory");
  assert_row(ranking, "scale 30.0% 30.0 us 10 8 128", "100%");
  assert_row(ranking, "rescale 8.0% 8.00 us 2 4 128", "100%");
  assert_row(ranking, "trifle 2.0% 2.00 us 1 1 128", "100%");
  ck_assert(strstr(ranking, "\nscale") < strstr(ranking, "\nrescale"));
  ck_assert(strstr(ranking, "\nrescale") < strstr(ranking, "\ntrifle"));
  assert_has(ranking, "17 launches took 100 us, which is ");
  assert_has(ranking, "Faster kernels can save no more than that.");
}

TEST(a_program_that_is_all_kernels_is_not_told_that_it_waits) {
  use_app();
  const char *ranking = record("", "hours").err;
  assert_has(ranking, "2 launches took 7200 s");
  assert_lacks(ranking, "can save no more");
}

TEST(a_program_without_kernels_gets_one_line_and_no_folder) {
  use_app();
  ck_assert_str_eq(record("", "").err, "tuner: ./app never used CUDA, so there is no recording\n");
  ck_assert_str_eq(record("", "no_kernel refused").err,
                   "tuner: ./app ran no kernel to its end, so there is no recording\n");
  ck_assert(!exists(FOLDER));
}

// The stand-in fails the program if anything asks, waits or copies during the stream's capture.
TEST(graphs_are_ranked_and_their_capture_is_not_disturbed) {
  use_app();
  Result result = record("", "graph");
  ck_assert_int_eq(result.status, 0);
  assert_row(result.err, "scale 50.0% 50.0 us 5 8 128", "100%");
  assert_row(result.err, "rescale 40.0% 40.0 us 4 8 128", "100%");
  assert_has(result.err, "Not captured: rescale (40.0%), as it runs only inside graphs.");
  assert_has(result.err, "Not captured: trifle (10.0%), as it was launched only while a stream was being captured");
  ck_assert_str_eq(recorded_specs(), "scale");
  assert_replays();
}

static const char *const silences[][3] = {
    {"cuptiSubscribe", "39", "a process of ./app was not recorded: CUPTI will not trace the program"},
    {"cuptiActivityEnable", "27", "CUPTI will not trace the program (CUPTI_ERROR_NOT_SUPPORTED)"},
    {"no_timestamps", "", "ran no kernel that CUPTI could time"},
};

TEST_EACH(a_cupti_that_fails_is_named_and_the_program_runs_on, COUNT_OF(silences)) {
  use_app();
  write_text(silences[_i][0], silences[_i][1]);
  assert_has(record("", "steady").err, silences[_i][2]);
  ck_assert(!exists(FOLDER));
}
END_TEST
