// Which launches are captured.
#include "recording/recording.h"

TEST(kernels_are_captured_until_they_make_95_percent) {
  use_app();
  const char *summary = record("", "ranked").err;
  ck_assert_str_eq(recorded_specs(), "blur rescale scale");
  assert_has(summary, FOLDER " has 3 specs for 98.0% of the kernel time");
  assert_lacks(summary, "Not captured");
  assert_has(read_spec("blur"), "# app::blur<3>\n# 4 launches with this grid and block took 60.0% of the kernel time");
}

static const char *const namings[][2] = {
    {"--kernel trifle", "trifle"},
    {"--kernel scale", "scale"},  // and not rescale
    {"--kernel blur --kernel trifle", "blur trifle"},
    {"--kernel 'app::blur<3>'", "blur"},
    {"--kernel _ZN3app4blurILi3EEEvPiPKiix", "blur"},
};

TEST_EACH(named_kernels_are_captured_and_no_others, COUNT_OF(namings)) {
  use_app();
  assert_has(record(namings[_i][0], "ranked").err, "17 launches took");
  ck_assert_str_eq(recorded_specs(), namings[_i][1]);
}
END_TEST

TEST(a_name_that_no_kernel_has_is_reported) {
  use_app();
  assert_has(record("--kernel 'blur<4>'", "ranked").err, "No kernel named 'blur<4>' ran.");
  ck_assert(!exists(FOLDER));
}

TEST(a_first_launch_that_is_not_typical_is_passed_over) {
  use_app();
  record("", "cold_start");
  assert_has(read_spec("scale"), ", which took 10.0 us.");
}

TEST(a_later_launch_is_preferred_to_a_first_of_the_same_time) {
  use_app();
  record("", "in_place");
  assert_lacks(read_spec("accumulate"), "This is launch 1,");
}

TEST(each_shape_that_matters_gets_a_spec) {
  use_app();
  assert_has(squeezed(record("", "two_shapes").err), "\n 25.0% 50.0 us 5 8 128 ");
  ck_assert_str_eq(recorded_specs(), "scale scale-2");
  assert_has(read_spec("scale"), "sizes: {threads: 3072}");
  assert_has(read_spec("scale-2"), "sizes: {threads: 1024}");
  assert_replays();
}

TEST(a_kernel_keeps_its_four_longest_shapes) {
  use_app();
  assert_has(record("", "six_shapes").err, "Not captured: scale (28.0%), as the kernel has its limit of captures");
  ck_assert_str_eq(recorded_specs(), "scale scale-2 scale-3 scale-4");
  assert_has(read_spec("scale-4"), "sizes: {threads: 512}");
}
