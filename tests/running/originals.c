// Whatever is unknown, or goes wrong, means the program's own launch.
#include "running/running.h"

#define OTHER_CODE "app/scale is not used, as it was tuned for other code; record the program again"
#define NOT_NEAR "stays as it is, as no launch near it was tuned"

static const struct {
  const char *scenarios, *launches, *reason;
} strangers[] = {
    {"rebuilt", "1 of " ORIGINAL, OTHER_CODE},
    {"bare_cubin", "1 of " ORIGINAL, OTHER_CODE},
    {"twin_libraries", "1 of " FOLDED "; 1 of " ORIGINAL, OTHER_CODE},
    {"module_swap", "1 of " FOLDED "; 1 of " ORIGINAL "; 1 of " FOLDED, OTHER_CODE},
    {"library_swap", "1 of " FOLDED "; 1 of " ORIGINAL "; 1 of " FOLDED, OTHER_CODE},
    {"barrier", "10 of mirror<<<8,128>>>", "mirror stays as it is, as the table has no variants of it"},
    {"other_block", "1 of scale<<<8,256>>>", NOT_NEAR},
    {"other_shared", "1 of scale<<<8,128,64>>>", NOT_NEAR},
    {"far_grid", "1 of scale<<<65,128>>>", NOT_NEAR},
    {"devices", "1 of " FOLDED "; 1 of " ORIGINAL " device=1; 1 of " FOLDED, "no variants of it for cuda:Stand-in B"},
    {"once graph once", "1 of " FOLDED "; 1 of " ORIGINAL " stream=own; 1 of " FOLDED, "being captured into a graph"},
    {"once graph_per_thread", "1 of " FOLDED "; 1 of " ORIGINAL " stream=thread", "being captured into a graph"},
};

TEST_EACH(a_launch_that_was_not_tuned_stays_and_the_log_says_why, COUNT_OF(strangers)) {
  use_tuned_app();
  write_text("devices", "2");
  write_text("reuses_handles", "");
  Watched watched = run_tuned(strangers[_i].scenarios);
  ck_assert_str_eq(watched.launches, strangers[_i].launches);
  assert_has(watched.err, strangers[_i].reason);
}
END_TEST

static const struct {
  const char *scenario, *launch;
} untouched[] = {
    {"graph", ORIGINAL " stream=own"},      {"cooperative", ORIGINAL " attributes=1"},
    {"clusters", ORIGINAL " attributes=1"}, {"dependent", ORIGINAL " stream=thread attributes=1"},
    {"by_future_address", ORIGINAL},
};

TEST_EACH(a_special_launch_stays_and_the_next_gets_its_variant, COUNT_OF(untouched)) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned(text_of("%s once", untouched[_i].scenario)).launches,
                   text_of("1 of %s; 1 of " FOLDED, untouched[_i].launch));
}
END_TEST

// The program prints the driver's errors.
TEST(a_launch_that_the_driver_refuses_is_still_refused) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned("empty_grid wrong_args once").launches, "1 of " FOLDED);
}

static void assert_stays(const char *prefix, const char *reason) {
  Watched watched = watch(text_of("TUNER_LOG=1 %s", prefix), "steady");
  ck_assert_str_eq(watched.launches, "10 of " ORIGINAL);
  assert_has(watched.err, reason);
}

TEST(tuner_disable_leaves_every_launch) {
  use_tuned_app();
  assert_stays("TUNER_DISABLE=1 tuner run --", "TUNER_DISABLE is set, so every launch stays as it is");
}

TEST(another_count_of_sms_is_another_model) {
  use_tuned_app();
  write_text("MULTIPROCESSOR_COUNT", "4");
  assert_stays("tuner run --", "no variants of it for cuda:Stand-in A (4 SMs)");
}

#define OVERWRITE(offset) "printf damage | dd of=" TABLE " conv=notrunc bs=1 seek=" offset

static const char *const damages[][2] = {
    {"rm " TABLE, "does not exist, so every launch stays as it is"},
    {"truncate -s 0 " TABLE, "is truncated"},
    {"truncate -s -1 " TABLE, "is truncated"},
    {OVERWRITE("0"), "is not a tuner table"},
    {OVERWRITE("200"), "is corrupt"},
    {"rm " TABLE " && mkfifo " TABLE, "is not a file"},
    {"LC_ALL=C sed -i s/ELF/elf/g " TABLE, "app/scale: a variant will not load"},
};

TEST_EACH(a_damaged_table_leaves_every_launch, COUNT_OF(damages)) {
  use_tuned_app();
  run_ok("rm tuning.db && %s", damages[_i][0]);
  assert_stays("tuner run --", damages[_i][1]);
  ck_assert_int_eq(variant_loads(), 0);
}
END_TEST

TEST(a_damaged_table_is_made_again_from_its_database) {
  use_tuned_app();
  run_ok(OVERWRITE("200"));
  ck_assert_str_eq(run_tuned("once").launches, "1 of " FOLDED);
}

TEST(a_damaged_database_does_not_keep_the_program_from_its_table) {
  use_tuned_app();
  write_text("tuning.db", repeated("damage", 1000));
  ck_assert_str_eq(run_tuned("once").launches, "1 of " FOLDED);
}

// The program alone makes fewer calls than those that fail.
static const char *const refusals[][3] = {
    {"cuModuleLoadData", "2 2 2", "a variant will not load"},
    {"cuModuleGetFunction", "500 2 2", "a variant will not load"},
    {"cuFuncGetParamInfo", "1", "it takes other arguments"},
};

TEST_EACH(a_variant_that_will_not_load_is_not_tried_again, COUNT_OF(refusals)) {
  use_tuned_app();
  write_text(refusals[_i][0], refusals[_i][1]);
  assert_stays("tuner run --", refusals[_i][2]);
}
END_TEST

// The refused launch is the third, and the original takes its place.
TEST(a_variant_that_will_not_launch_is_not_tried_again) {
  use_tuned_app();
  Result alone = run_ok("./app steady");
  write_text("cuLaunchKernel", "701 3 3");
  write_text("launches", "");
  Result result = run_ok("TUNER_LOG=1 tuner run -- ./app steady");
  ck_assert_str_eq(result.out, alone.out);
  ck_assert_str_eq(read_file("launches", NULL), text_of("%s%s", repeated(FOLDED "\n", 2), repeated(ORIGINAL "\n", 8)));
  assert_has(result.err, "stays as it is, as the variant will not load or launch");
}
