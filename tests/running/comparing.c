// `tuner run --compare`. The original takes 10 us, the best variant 4 us and the best without folding 5 us, until a
// test slows them down.
#include "running/running.h"

#define WITHDRAWN "is withdrawn; 'tuner forget --unpin app/scale' lets the next sweep bring it back."

static const char *compare(const char *scenarios) { return squeezed(watch("tuner run --compare --", scenarios).err); }

// The other kernel takes as long as the original.
TEST(it_prints_the_gain_of_each_variant_and_of_all_kernel_time) {
  use_tuned_app();
  run_ok("mkdir scratch");
  const char *text = squeezed(watch("TMPDIR=scratch tuner run --compare --", "steady barrier").err);
  assert_has(text, "kernel launches original tuned gain\napp/scale, folded 10 10.0 us 4.00 us 2.50x\n");
  assert_has(text, "Kernel time goes from 200 us to 140 us, a gain of 1.43x. That is at most ");
  assert_has(text, "% of the run's ");
  ck_assert_str_eq(run_ok("grep -cx '" ORIGINAL "' launched").out, "5\n");
  ck_assert_str_eq(run_ok("ls scratch").out, "");
  ck_assert_str_eq(run_tuned("steady").launches, "10 of " FOLDED);
}

TEST(launches_count_once_where_two_variants_stand_for_one_grid) {
  use_tuned_app();
  const char *text = compare("steady steady other_count");
  assert_has(text, "app/scale, folded 20 10.0 us 4.00 us 2.50x\napp/scale 10 10.0 us 5.00 us 2.00x\n");
  assert_has(text, "Kernel time goes from 300 us to 130 us");
}

TEST(launches_count_once_where_two_grids_have_one_variant) {
  use_ptx_app();
  record("", "steady steady larger");
  extend_spec("scale", "params: {block_x: [256], items: [2], fold: [0]}");
  extend_spec("scale-2", "params: {block_x: [256], items: [2], fold: [0]}");
  sweep_recording();
  const char *text = compare("steady steady larger");
  assert_has(text, "\napp/scale 20 10.0 us 5.00 us 2.00x\napp/scale-2 10 10.0 us 5.00 us 2.00x\n");
  assert_has(text, "Kernel time goes from 300 us to 150 us");
  write_text("variant_percent", "400");
  assert_lacks(compare("steady"), "scale-2");
  ck_assert_str_eq(run_tuned("once larger").launches, "1 of " ORIGINAL "; 10 of scale<<<8,256>>> for=32 items=2");
}

// Its kernel's PTX is the same, and so is its variant.
TEST(another_programs_entry_is_not_judged) {
  use_tuned_app();
  run_ok("ln -s app twin && tuner record -- ./twin repackaged && echo '" FEW_PARAMS "' >>twin.recording/scale.yaml");
  run_ok(SWEEP "--counters none twin.recording");
  write_text("variant_percent", "400");
  const char *text = compare("repackaged");
  assert_has(text, "twin/scale, folded 10 10.0 us 16.0 us 0.62x loses\n");
  assert_lacks(text, "app/scale");
  ck_assert_str_eq(run_tuned("repackaged once").launches, "10 of " ORIGINAL "; 1 of " FOLDED);
}

TEST(unloading_other_code_does_not_stop_the_alternation) {
  use_tuned_app();
  assert_has(compare("passing_modules"), "app/scale, folded 10 10.0 us 4.00 us 2.50x\n");
}

TEST(too_few_launches_are_not_judged) {
  use_tuned_app();
  write_text("variant_percent", "400");
  assert_has(compare("once once once once"), "no variant ran often enough to be compared");
  ck_assert_str_eq(run_tuned("once").launches, "1 of " FOLDED);
}

// The variant without folding has not run, and was slower still in the sweep.
TEST(a_loser_gives_way_to_the_original_until_it_is_unpinned_and_swept) {
  use_tuned_app();
  write_text("variant_percent", "400");
  const char *text = compare("steady");
  assert_has(text, "app/scale, folded 10 10.0 us 16.0 us 0.62x loses\n");
  assert_has(text, WITHDRAWN);
  assert_has(text, "Kernel time goes from 100 us to 100 us");
  ck_assert_str_eq(run_tuned("once other_time").launches, "2 of " ORIGINAL);
  run_ok("rm variant_percent");
  sweep_recording();
  ck_assert_str_eq(run_tuned("once other_time").launches, "2 of " ORIGINAL);
  assert_lacks(run_ok("tuner show app/scale").out, "'tuner run' uses the best");
  run_ok("tuner forget --unpin app/scale");
  sweep_recording();
  ck_assert_str_eq(run_tuned("once other_time").launches, "1 of " FOLDED "; 1 of " UNFOLDED);
}

TEST(a_folded_loser_gives_way_to_an_unfolded_winner) {
  use_tuned_app();
  write_text("folded_percent", "400");
  assert_has(compare("steady other_count"), WITHDRAWN);
  ck_assert_str_eq(run_tuned("once other_time").launches, "2 of " UNFOLDED);
}

TEST(an_unfolded_loser_leaves_a_folded_winner) {
  use_tuned_app();
  write_text("variant_percent", "220");
  const char *text = compare("steady other_count");
  assert_has(text, "app/scale 10 10.0 us 11.0 us 0.91x loses\n");
  assert_has(text, "Kernel time goes from 200 us to 188 us");
  ck_assert_str_eq(run_tuned("once other_time").launches, "1 of " FOLDED "; 1 of " ORIGINAL);
  run_ok("rm variant_percent");
  sweep_recording();
  ck_assert_str_eq(run_tuned("once other_time").launches, "1 of " FOLDED "; 1 of " ORIGINAL);
}

TEST(a_loss_within_half_a_percent_withdraws_nothing) {
  use_tuned_app();
  write_text("variant_percent", "251");
  const char *text = compare("steady");
  assert_has(text, "app/scale, folded 10 10.0 us 10.0 us 1.00x\n");
  ck_assert_str_eq(run_tuned("once").launches, "1 of " FOLDED);
}

// The launches take from 10 to 100 us, which hides a loss of a tenth.
TEST(a_loss_within_the_noise_withdraws_nothing) {
  use_tuned_app();
  write_text("variant_percent", "240");
  const char *text = compare("slowing");
  assert_has(text, "\napp/scale ");
  assert_has(text, "a gain of 0.");
  assert_lacks(text, "loses");
}

TEST(a_table_without_its_database_is_compared_but_keeps_its_loser) {
  use_tuned_app();
  run_ok("rm tuning.db && cp " TABLE " before");
  assert_has(compare("steady"), "a gain of 2.50x");
  write_text("variant_percent", "400");
  const char *text = compare("steady");
  assert_has(text, "could not be withdrawn: the table has no database beside it that holds app/scale");
  assert_has(text, "Kernel time goes from 100 us to 160 us, a gain of 0.62x. That is at most ");
  run_ok("cmp before " TABLE " && test ! -e tuning.db");
}
