// How far a winner answers for other sizes.
#include "scripted/scripted.h"
#include "table/table.h"

// Knob 0 is the default.
static void tune(const char *sizes, const char *script, const char *options) {
  use_script("[0, 1, 2]", script);
  set_sizes(sizes);
  add_to_spec("default: {knob: 0}\n");
  sweep(options);
}

static const char *answers(const char *sizes) {
  const char *text = "";
  for (char *end = NULL; *sizes; sizes = end)
    text = text_of("%s%s%s", text, text[0] ? ", " : "", answer_at((int)strtol(sizes, &end, 10)));
  return text;
}

// Whether a reader of release 0.1.0 would serve the first size's best for its neighbours.
static bool old_readers_reach(void) {
  Table table;
  Tree item;
  Tree choices;
  ck_assert_ptr_null(table_open("tuning.db.table", &table));
  Tree rest = table.kernels;
  ck_assert(tree_next(&rest, &item));
  rest = tree_get(item, "points");
  ck_assert(tree_next(&rest, &item) && tree_next(&item, &choices) && tree_next(&item, &choices) &&
            tree_next(&choices, &item));
  table_close(&table);
  return item.integer & CHOICE_ANY_SIZE;
}

TEST(a_winner_reaches_eight_times_as_far_each_way) {
  tune("[1000]", "time: knob == 1 ? 10000 : 20000", "");
  ck_assert_str_eq(answers("124 125 8000 8001"), "default 0, nearest 1, nearest 1, default 0");
  assert_has(run_ok("tuner show scripted").out, "The best also serves n from 125 to 8000.");
  ck_assert(old_readers_reach());
}

static const char slow_when_large[] = "time: knob != 1 ? 20000 : n > 3000 ? 30000 : 10000";

TEST(a_winner_is_not_served_where_the_default_is_faster) {
  tune("[1000]", slow_when_large, "");
  ck_assert_str_eq(answers("125 1000 2828 2829"), "nearest 1, exact 1, nearest 1, default 0");
  ck_assert(!old_readers_reach());
}

TEST(a_winner_that_loses_on_all_sides_says_so) {
  tune("[1000]", "time: knob != 1 ? 20000 : n == 1000 ? 10000 : 30000", "");
  ck_assert_str_eq(answers("999 1001"), "default 0, default 0");
  assert_has(run_ok("tuner show scripted").out, "it is slower than the default");
}

TEST(a_run_too_long_to_check_shortens_the_reach) {
  tune("[1000]", "time: (knob == 1 ? 200000 : 400000) * n\nwrong: knob == 1 && n > 5000", "");
  ck_assert_str_eq(answers("4000 5001"), "nearest 1, default 0");
}

TEST(memory_too_short_to_check_shortens_the_reach) {
  tune("[100000]", "time: knob == 1 ? 10000 : 20000\nwrong: knob == 1 && n > 400000\nroom: 3200000", "");
  ck_assert_str_eq(answers("200000 400001"), "nearest 1, default 0");
}

TEST(a_launch_that_is_refused_at_the_corner_shortens_the_reach) {
  tune("[1000]", "time: knob == 1 ? 10000 : 20000\nrefuse: knob == 1 && n > 3000", "");
  ck_assert_str_eq(answers("2828 2829"), "nearest 1, default 0");
}

TEST_EACH(a_fault_at_either_corner_leaves_a_winner_its_own_size, 2) {
  tune("[10000]",
       text_of("time: knob == 1 ? 10000 : 20000\nfault: knob == 1 && %s", _i ? "n > 70000" : "1000 < n < 1300"), "");
  ck_assert_str_eq(answers("9999 10000 10001"), "default 0, exact 1, default 0");
}

// Knob 1 wins at 1024 and beats the default at 8192, but not on the way there.
static const char crossing[] =
    "time: knob == 0 ? 491000 : knob == 2 ? (n < 1200 ? 480000 : 422000) : 1500 < n < 3000 ? 556000 : n < 1500 ? "
    "400000 : 450000";

TEST_EACH(between_two_sizes_the_faster_winner_is_served, 3) {
  static const char *const first[] = {"", "--size n=1024", "--size n=4096"};
  tune("[1024, 4096]", crossing, first[_i]);
  sweep("");
  ck_assert_str_eq(winners(), "1024|1 4096|2");
  ck_assert_str_eq(answers("1000 1100 1600 2048"), "nearest 1, nearest 1, nearest 2, nearest 2");
}

TEST(a_neighbours_winner_takes_over_from_a_default_that_won) {
  tune("[1024, 4096]", "time: knob == 0 ? 20000 : knob == 1 ? 30000 : n < 1100 ? 20200 : 10000", "");
  ck_assert_str_eq(answers("1000 1024 1500"), "nearest 0, exact 0, nearest 2");
}

TEST(a_stored_winner_that_is_wrong_between_two_sizes_keeps_only_its_own) {
  tune("[1024, 4096]", "time: knob == (n < 2000 ? 1 : 2) ? 10000 : 20000\nwrong: knob == 1 && n == 2048",
       "--size n=1024");
  ck_assert_str_eq(answer_at(1000), "nearest 1");
  sweep("");
  ck_assert_str_eq(answers("300 1024"), "default 0, exact 1");
}

TEST_EACH(a_reach_travels, 2) {
  tune("[1000]", slow_when_large, "");
  run_ok(_i ? "mv tuning.db away" : "tuner export -o away && rm tuning.db");
  run_ok("rm tuning.db.table && tuner import away");
  ck_assert_str_eq(answers("2828 2829"), "nearest 1, default 0");
}

static const char *const widenings[] = {"s/2828/8000/", "/reach:/d", "/reach:/d; /check_version:/d",
                                        "s/any_size: false/any_size: true/"};

TEST_EACH(no_edit_widens_a_reach, COUNT_OF(widenings)) {
  tune("[1000]", _i == 3 ? "time: knob == 1 ? 10000 : 20000\nwrong: knob == 1 && n > 3000" : slow_when_large, "");
  run_ok("tuner export -o tuned.yaml && sed '%s' tuned.yaml >edited.yaml && ! cmp -s tuned.yaml edited.yaml",
         widenings[_i]);
  run_ok("tuner import edited.yaml");
  ck_assert_str_eq(answers("1000 5000"), "exact 1, default 0");
}

// Knob 9 is the reference. A CPU's driver compiles it in its first run.
TEST_EACH(only_a_reference_that_stays_slow_shortens_the_reach, 2) {
  use_script("[0, 1]", text_of("is_cpu: 1\ntime: knob == 9 && n == 1000 && (run == 0 || %d) ? 3000000000 : "
                               "knob == 1 ? 10000 : 20000",
                               _i));
  set_sizes("[1000]");
  edit_file("scripted.yaml", ", expect: iota", "");
  add_to_spec("default: {knob: 0}\nreference: {block: 32, grid: 1, args: [out, n, 9]}\n");
  sweep("");
  ck_assert_str_eq(answer_at(8000), _i ? "default 0" : "nearest 1");
}
END_TEST

static void without_reference(const char *knobs, const char *script) {
  use_script(knobs, script);
  set_sizes("[1000]");
  edit_file("scripted.yaml", ", expect: iota", "");
}

TEST(a_winner_that_stands_in_for_the_default_is_not_its_own_judge) {
  without_reference("[0, 1]", "time: knob == 0 ? 10000 : 20000\nwrong: knob == 0 && n > 3000");
  sweep("");
  ck_assert_str_eq(answers("2828 3001"), "nearest 0, miss");
}

TEST(a_winner_that_nothing_confirms_serves_no_other_size) {
  without_reference("[0, 1]", "time: knob == 1 ? 10000 : 20000");
  add_to_spec("default: {knob: 0}\nconstraints: ['knob == 1 || n % 4 == 0']\n");
  sweep("");
  ck_assert_str_eq(answers("1000 1001"), "exact 1, miss");
  assert_has(run_ok("tuner show scripted").out, "it serves as the reference itself");
}

TEST(a_fault_that_all_but_the_default_share_is_found_where_the_default_is_allowed) {
  without_reference("[0, 1, 2]", "time: knob == 1 ? 10000 : 20000\nwrong: knob != 0 && n < 50");
  add_to_spec("default: {knob: 0}\nconstraints: ['knob != 0 || n % 4 == 0']\n");
  sweep("");
  ck_assert_str_eq(answers("1000 1004"), "exact 1, default 0");
}
