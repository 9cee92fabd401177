// Which variant a launch gets, by its grid and its values.
#include "running/running.h"

static const struct {
  const char *scenarios, *launches;
} others[] = {
    {"near_grid", "1 of scale<<<3,256>>> for=9 items=2"},
    {"flat_grid", "1 of scale<<<1x3x1,256>>> for=3x3x1 items=2"},
    {"smallest_grid", "1 of scale<<<1,256>>> for=1 items=2"},
    {"last_near_grid", "1 of scale<<<16,256>>> for=64 items=2"},
    {"once other_time once", "1 of " FOLDED "; 1 of " UNFOLDED "; 1 of " FOLDED},
    {"shrinking", "1 of " FOLDED "; 9 of " UNFOLDED},
};

TEST_EACH(near_grids_and_other_values_get_the_best_without_folding, COUNT_OF(others)) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned(others[_i].scenarios).launches, others[_i].launches);
}
END_TEST

// Each scenario has buffers of its own.
TEST(pointers_are_never_folded) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned("once once once").launches, "3 of " FOLDED);
  assert_has(run_ok("tuner export").out, "folded: [\"----------------\", \"----------------\", e8030000, ");
}

TEST(an_argument_that_the_spec_calls_varying_is_not_folded) {
  use_tuned_app();
  extend_spec("scale", FEW_PARAMS "\nvarying: [arg2]");
  sweep_recording();
  ck_assert_str_eq(run_tuned("shrinking other_time").launches, "10 of " UNFOLDED " folded=arg3; 1 of " UNFOLDED);
}

TEST(the_recorder_finds_an_argument_that_varies) {
  use_ptx_app();
  record("", "slowing");
  assert_has(read_spec("scale"), "\nvarying: [arg3]");
  extend_spec("scale", FEW_PARAMS);
  sweep_recording();
  ck_assert_str_eq(run_tuned("slowing").launches, "10 of " UNFOLDED " folded=arg2");
}

TEST(where_only_folding_pays_other_values_get_the_original) {
  use_ptx_app();
  record("", "steady");
  extend_spec("scale", "params: {block_x: [128], items: [1]}");
  sweep_recording();
  Watched watched = run_tuned("once other_time");
  ck_assert_str_eq(watched.launches, "1 of " ORIGINAL " for=8 items=1 folded=arg2,arg3; 1 of " ORIGINAL);
  assert_has(watched.err, "stays as it is, as no variant that fits it is faster");
}

TEST(where_folding_does_not_pay_all_values_get_one_variant) {
  use_ptx_app();
  record("", "steady");
  extend_spec("scale", FEW_PARAMS);
  write_text("folded_percent", "150");
  sweep_recording();
  ck_assert_str_eq(run_tuned("once other_time").launches, "2 of " UNFOLDED);
}

// Only the spec for 32 blocks reaches 65.
TEST(the_nearest_of_a_kernels_tuned_grids_answers) {
  use_ptx_app();
  record("", "steady steady larger");
  ck_assert_str_eq(recorded_specs(), "scale scale-2");
  extend_spec("scale", FEW_PARAMS);
  extend_spec("scale-2", "params: {block_x: [256], items: [1], fold: [0]}");
  sweep_recording();
  ck_assert_str_eq(run_tuned("near_grid larger last_near_grid far_grid").launches,
                   "1 of scale<<<3,256>>> for=9 items=2; 10 of scale<<<16,256>>> for=32 items=1; "
                   "1 of scale<<<32,256>>> for=64 items=1; 1 of scale<<<33,256>>> for=65 items=1");
}
