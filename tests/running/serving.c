// A tuned launch becomes its variant, however the program loads its code, finds the driver and launches.
#include "running/running.h"

TEST(the_driver_gets_the_best_variant_and_the_log_says_so_once) {
  use_tuned_app();
  Watched watched = run_tuned("steady");
  ck_assert_str_eq(watched.launches, "10 of " FOLDED);
  ck_assert_str_eq(watched.err,
                   "tuner: app/scale: the grid 8x1x1 runs a variant with blocks of 256x1x1 and 2 to a thread, and "
                   "folded values\n");
  ck_assert_int_eq(variant_loads(), 1);
}

TEST(nothing_is_printed_unasked) {
  use_tuned_app();
  Watched watched = watch("TUNER_LOG=0 TUNER_DISABLE=0 tuner run --", "once far_grid barrier");
  assert_has(watched.launches, FOLDED);
  ck_assert_str_eq(watched.err, "");
}

TEST(the_log_of_launches_that_keep_changing_ends) {
  use_tuned_app();
  const char *log = run_tuned(repeated("once near_grid ", 12)).err;
  int lines = 0;
  for (; *log; log++) lines += *log == '\n';
  ck_assert_int_eq(lines, 16);
}

static const struct {
  const char *scenarios, *launches;
} ways[] = {
    {"packed", "1 of " FOLDED "; 1 of " UNFOLDED},
    {"configured", "1 of " FOLDED},
    {"per_thread configured_per_thread", "2 of " FOLDED " stream=thread"},
    {"module_loaders", "3 of " FOLDED},
    {"library_file", "1 of " FOLDED},
    {"by_dlsym", "1 of " FOLDED},
    {"by_default_search", "1 of " FOLDED},
    {"by_old_address", "1 of " FOLDED},
    {"as_runtime", "1 of " FOLDED},
    {"by_address_per_thread", "2 of " FOLDED " stream=thread"},
    {"beside_graph", "1 of " FOLDED " stream=own"},
};

TEST_EACH(each_way_to_load_and_launch_gets_the_variant, COUNT_OF(ways)) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned(ways[_i].scenarios).launches, ways[_i].launches);
}
END_TEST

TEST(threads_share_one_load_of_a_variant_and_keep_their_streams) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned("threads").launches, "200 of " FOLDED " stream=own");
  ck_assert_int_eq(variant_loads(), 1);
}

TEST(unloading_code_does_not_load_a_variant_again) {
  use_tuned_app();
  Watched watched = run_tuned("passing_modules");
  ck_assert_str_eq(watched.launches, "10 of " FOLDED);
  ck_assert_int_eq(variant_loads(), 1);
  ck_assert_str_eq(watched.err, run_tuned("once").err);
  ck_assert_str_eq(run_tuned("module_loaders by_dlsym library_file").launches, "5 of " FOLDED);
  ck_assert_int_eq(variant_loads(), 1);
}

TEST(a_second_gpu_of_the_model_loads_its_own_variant) {
  use_tuned_app();
  write_text("devices", "2");
  write_text("one_model", "");
  ck_assert_str_eq(run_tuned("devices").launches, "1 of " FOLDED "; 1 of " FOLDED " device=1; 1 of " FOLDED);
  ck_assert_int_eq(variant_loads(), 2);
}

// The program changes one between launches, and prints the other.
TEST(a_variant_works_on_the_programs_variables) {
  use_ptx_app();
  record("", "variables");
  extend_spec("weigh", FEW_PARAMS);
  sweep_recording();
  ck_assert_str_eq(run_tuned("variables").launches,
                   "10 of weigh<<<2,256>>> for=8 items=2 variables=2 folded=arg2,arg3");
}

TEST(a_kernel_with_a_barrier_keeps_its_block_and_gets_its_carveout) {
  use_ptx_app();
  record("", "barrier");
  extend_spec("mirror", "params: {carveout: [50]}");
  sweep_recording();
  ck_assert_str_eq(run_tuned("barrier").launches, "10 of mirror<<<8,128>>> for=8 items=1 folded=arg2,arg3 carveout=50");
}
