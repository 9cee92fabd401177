// A program's results are shown, exported and imported like any others, but only `tuner run` launches them.
#include <stdlib.h>

#include "client/fixture.h"
#include "running/running.h"
#include "table/table.h"

static const char *shown(const char *kernel) { return run_ok("tuner show %s | tr -s '\\n ' ' '", kernel).out; }

TEST(show_says_what_was_tried_and_how_the_source_could_gain_the_same) {
  use_tuned_app();
  const char *text = shown("app/scale");
  assert_has(text, "Speed-up: 2.50x over the default");
  assert_has(text, " best, not folded 256 2 ");
  assert_has(text, "Tried from the program's PTX: the block's shape, threads' work, ");
  assert_has(text, "constants for the grid and scalars");
  assert_has(text, "To gain the same in the source: launch blocks of dim3(256, 1, 1); give each thread 2 elements ");
  assert_has(text, "declare it __launch_bounds__(256)");
  assert_has(text, "make compile-time constants of the grid, arg2, arg3");
}

TEST(show_says_why_a_block_stays) {
  use_ptx_app();
  record("", "barrier");
  extend_spec("mirror", "params: {carveout: [50]}");
  sweep_recording();
  const char *text = shown("app/mirror");
  assert_has(text, "Its block and its threads' work stay, as it uses shared memory.");
  assert_has(text, "the split of L1 and shared memory");
  assert_has(text, "set its cudaFuncAttributePreferredSharedMemoryCarveout to 50");
  assert_lacks(text, "the block's shape");
  assert_lacks(text, "launch blocks of");
}

static const char *const without_variants[][2] = {
    {"bare_cubin", "the program has no PTX for it"},
    {"cooperative", "its launch is cooperative"},
    {"clusters", "it is launched in clusters"},
    {"dependent", "its launch has attributes, as a dependent one does"},
};

TEST_EACH(show_says_why_nothing_was_tried, COUNT_OF(without_variants)) {
  use_ptx_app();
  record("", without_variants[_i][0]);
  sweep_recording();
  assert_has(shown("app/scale"), text_of("No variant was tried, as %s.", without_variants[_i][1]));
  Watched watched = run_tuned("once");
  ck_assert_str_eq(watched.launches, "1 of " ORIGINAL);
  assert_has(watched.err, "has no program's kernels");
}
END_TEST

TEST(the_report_and_the_exports_have_the_winner) {
  use_tuned_app();
  run_ok("tuner report -o report.html");
  assert_has(read_file("report.html", NULL), "launch blocks of dim3(256, 1, 1)");
  assert_has(run_ok("tuner export").out, "    best:\n      params: {block_x: 256, items: 2, ");
  assert_has(run_ok("tuner export --format csv").out, ",ok,0.004,");
  assert_has(run_ok("tuner export --format t4").out, "\"configuration\": {\"block_x\": 256, \"items\": 2, ");
}

// The second recording has other addresses.
TEST(after_an_import_a_sweep_of_a_local_recording_makes_the_binaries) {
  use_tuned_app();
  run_ok("tuner export -o results.yaml && rm -r tuning.db* " FOLDER " && tuner import results.yaml");
  ck_assert_str_eq(run_ok("tuner export").out, read_file("results.yaml", NULL));
  assert_has(shown("app/scale"), "'tuner run' cannot use the best until a recording of it is swept here.");
  Watched watched = run_tuned("once");
  ck_assert_str_eq(watched.launches, "1 of " ORIGINAL);
  assert_has(watched.err, "stays as it is, as its variant has no binary until a recording of it is swept here");
  record("", "steady");
  sweep_recording();
  ck_assert_str_eq(run_tuned("once other_time").launches, "1 of " FOLDED "; 1 of " UNFOLDED);
}

TEST(a_copied_table_works_at_once_without_a_toolkit) {
  use_tuned_app();
  run_ok("mv " TABLE " copied.db.table && rm -r tuning.db " FOLDER);
  Watched watched = watch("CUDA_HOME=absent XDG_CACHE_HOME=absent tuner run --db copied.db --", "steady");
  ck_assert_str_eq(watched.launches, "10 of " FOLDED);
  ck_assert_str_eq(watched.err, "");
  ck_assert(!exists("copied.db"));
}

TEST(forgetting_a_kernel_brings_back_its_own_launch) {
  use_tuned_app();
  run_ok("tuner forget app/scale");
  ck_assert_str_eq(run_tuned("once").launches, "1 of " ORIGINAL);
}

// Its grid would cover half of the work with the program's own code.
TEST(libtuner_never_answers_with_a_variant) {
  use_tuned_app();
  setenv("TUNER_LOG", "1", true);
  capture_log();
  tuner *table = tuner_open(TABLE, 0);
  ck_assert_ptr_nonnull(table);
  ck_assert_ptr_null(tuner_find(table, "app/scale", "Stand-in A"));
  assert_has(logged(), "app/scale: miss: only 'tuner run' can launch it");
  ck_assert_ptr_null(tuner_find_any(table, "app/scale", "Stand-in A"));
  ck_assert_ptr_null(tuner_find_among(table, "app/scale", "Stand-in A", &(uint64_t){0}, 1));
  tuner_close(table);
  table = tuner_open(TABLE, TUNER_LIVE);
  const tuner_kernel *kernel = tuner_find_any(table, "app/scale", "Stand-in A");
  ck_assert_ptr_nonnull(kernel);
  ck_assert_str_eq(ask(kernel, 1024), "miss");
  tuner_close(table);
}

TEST(a_header_leaves_variants_out_and_says_so) {
  use_tuned_app();
  Result result = run_ok("tuner export --format header");
  assert_lacks(result.out, "app_scale");
  assert_has(result.err, "the header lacks app/scale, which only 'tuner run' can launch");
}

TEST(a_query_misses_as_libtuner_does) {
  use_tuned_app();
  const json_t *answer = query("app/scale threads=1024");
  ck_assert_str_eq(json_text_at(answer, "match"), "miss");
  assert_has(json_text_at(answer, "reason"), "which only 'tuner run' can launch");
}

// Release 0.1.0 reads level 1, and the last reader without variants level 2. They skip an entry that needs more.
TEST(the_table_tells_older_readers_to_skip_variants) {
  Table table;
  use_tuned_app();
  ck_assert_ptr_null(table_open(TABLE, &table));
  ck_assert_int_eq(tree_count(table.kernels), 1);
  TREE_FOREACH (entry, table.kernels) ck_assert_int_gt(tree_int(tree_get(entry, "needs"), 0), 2);
  table_close(&table);
}
