// `tuner replay`. reduce_h200.csv is the export of a whole sweep of tests/bench/race/reduce.yaml on an NVIDIA H200.
#include <stdlib.h>

#include "support/test.h"

static const char clean[] = "block,mode,time_ms\n64,a,3.5\n128,a,2\n64,b,\n128,b,2.05\n256,b,9\n";

static json_t *replay(const char *arguments) {
  json_t *result = json_loads(run_ok("tuner replay --json %s", arguments).out, 0, NULL);
  ck_assert_ptr_nonnull(result);
  return result;
}

static const char *replayed(const char *arguments, const char *key) {
  json_t *result = replay(arguments);
  const char *text = member(result, key);
  json_decref(result);
  return text;
}

TEST(replay_reports_what_it_found) {
  write_text("s.csv", clean);
  ck_assert_str_eq(replayed("s.csv --strategy exhaustive", "rows"), "[0,1,2,3,4]");
  ck_assert_str_eq(run_ok("tuner replay s.csv --strategy exhaustive --evals 3").out,
                   "tried 3 of 5 configurations (exhaustive, seed 1)\n"
                   "found 2 ms on line 3: block=128 mode=a\n"
                   "that is 0.0% over the best recorded, 2 ms\n"
                   "within 5% of the best from evaluation 2 on\n");
  write_text("s.csv", "a,time_ms\n1,\n2,\n");
  assert_has(run_expecting(1, "tuner replay s.csv").err, "every configuration that was tried failed");
}

TEST_EACH(replay_tries_each_row_once, 2) {
  use_data("reduce_h200.csv");
  json_t *result = replay(text_of("reduce_h200.csv --evals 1000 --strategy %s", _i ? "model" : "random"));
  const json_t *rows = json_object_get(result, "rows");
  int tries[240] = {0};
  ck_assert_uint_eq(json_array_size(rows), 240);
  for (size_t k = 0; k < 240; k++) tries[json_integer_value(json_array_get(rows, k))]++;
  for (int row = 0; row < 240; row++) ck_assert_int_eq(tries[row], 1);
  ck_assert_double_eq(json_figure_at(result, "found_ms"), 0.018048);
  json_decref(result);
}

TEST(the_model_beats_random_order_on_a_real_space) {
  use_data("reduce_h200.csv");
  int near_best[2] = {0};
  for (int k = 0; k < 20; k++) {
    json_t *result =
        replay(text_of("reduce_h200.csv --evals 32 --seed %d --strategy %s", k / 2, k % 2 ? "model" : "random"));
    near_best[k % 2] += json_figure_at(result, "found_ms") <= 1.01 * json_figure_at(result, "best_ms");
    json_decref(result);
  }
  ck_assert_int_ge(near_best[1], 9);
  ck_assert_int_lt(near_best[0], near_best[1]);
}

// A 20 by 20 space. Rows that are not in `known`, a list such as ",3,17,", are far faster than the rest.
static void write_square(const char *path, const char *known) {
  const char *text = "a,b,time_ms\n";
  for (int k = 0; k < 400; k++)
    text = text_of("%s%d,%d,%g\n", text, k / 20, k % 20,
                   known && !strstr(known, text_of(",%d,", k)) ? 0.5 : 1 + 0.01 * (abs(k / 20 - 13) + abs(k % 20 - 6)));
  write_text(path, text);
}

TEST(replay_sees_only_the_times_that_it_asks_for) {
  write_square("s.csv", NULL);
  const char *rows = replayed("s.csv --evals 40", "rows");
  write_square("t.csv", replaced(replaced(rows, "[", ","), "]", ","));
  ck_assert_str_eq(replayed("t.csv --evals 40", "rows"), rows);
}

TEST(seed_batch_noise_and_warm_start_change_the_order) {
  write_square("s.csv", NULL);
  const char *rows = replayed("s.csv --evals 40", "rows");
  ck_assert_str_ne(replayed("s.csv --evals 40 --seed 2", "rows"), rows);
  ck_assert_str_ne(replayed("s.csv --evals 40 --batch 16", "rows"), rows);
  ck_assert_str_ne(replayed("s.csv --evals 40 --noise 2%", "rows"), rows);
  ck_assert_str_eq(replayed("s.csv --evals 40 --noise 0% --batch 8", "rows"), rows);
  write_text("w.csv", "time_ms,b,a\n7,1,1\n5,3,2\n,4,4\n");
  ck_assert_str_eq(replayed("s.csv --evals 1 --warm-start w.csv", "rows"), "[43]");
  write_text("w.csv", "a,time_ms\n1,7\n0,5\n");
  ck_assert_int_lt(strtol(replayed("s.csv --evals 1 --warm-start w.csv", "found_row"), NULL, 10), 20);
}

TEST(a_saved_csv_reads_like_a_clean_one) {
  write_text("clean.csv", clean);
  write_text("saved.csv",
             "\xEF\xBB\xBF\"block\", mode ,\"time_ms\"\r\n\"64\",a,3.5\r\n128,\"a\",2e0\r\n64,\"b,\"\"\r\n\",\"\"\r\n"
             "128,\"b,\"\"\r\n\",2.05\r\n256,\"b,\"\"\r\n\", 9 \r\n,,\r\n\r\n");
  ck_assert_str_eq(run_ok("tuner replay saved.csv --json").out, run_ok("tuner replay clean.csv --json").out);
}

TEST(one_space_is_chosen_from_an_export) {
  write_text("e.csv",
             "kernel,backend,device,sm_count,n,block,status,time_ms,sizes_text\n"
             "j,cuda,G,1,8,32,ok,1,n=8\n"
             "k,cuda,G,1,8,32,ok,1,n=8\nk,cuda,G,1,8,64,ok,2,n=8\n"
             "k,cuda,G,1,16,64,ok,3,n=16\nk,cuda,G,1,16,32,wrong,0.1,n=16\n"
             "k,cuda,H,1,16,64,ok,3,n=16\n");
  assert_has(run_expecting(2, "tuner replay e.csv").err, "e.csv:3: a second kernel, 'k', starts here");
  assert_has(run_expecting(2, "tuner replay e.csv k").err, "e.csv:7: a second device, 'H', starts here");
  assert_has(run_expecting(2, "tuner replay e.csv k --device G").err, "e.csv:5: a second size, 'n=16', starts here");
  ck_assert_str_eq(replayed("e.csv k --device G --size n=16 --strategy exhaustive", "rows"), "[3,4]");
  ck_assert_str_eq(replayed("e.csv k --device G --size n=16", "found_row"), "3");
}

TEST(replay_refuses_bad_input_by_line) {
  static const char *const cases[][3] = {
      {"", "", "s.csv is empty"},
      {"a,time_ms\n", "", "s.csv has no rows"},
      {"a;time_ms\n1;2\n", "", "s.csv:1: there is no column 'time_ms'"},
      {"a,a,time_ms\n1,1,2\n", "", "s.csv:1: two columns are named 'a'"},
      {"a,time_ms\n1,2\n\n2\n", "", "s.csv:4: 1 cell, but the header has 2"},
      {"a,time_ms\r\n1,2\r\n2,fast\r\n", "", "s.csv:3: time_ms must be a number above 0"},
      {"a,time_ms\n1,-2\n", "", "s.csv:2: time_ms must be a number above 0"},
      {"a,time_ms\n1,2\n\"2,3\n4,5\n", "", "s.csv:3: a quote is never closed"},
      {"a,time_ms\n\"1\"x,2\n", "", "s.csv:2: there is text after a closing quote"},
      {"a,time_ms\n1,2\n2,2\n1,3\n", "", "s.csv:4: the same configuration is on line 2"},
      {"a,time_ms\n1,2\n2,2\n", "--warm-start clean.csv", "clean.csv:1: no column is a parameter of s.csv"},
      {clean, "--noise 0.02", "--noise takes a percentage"},
      {clean, "--batch 0", "--batch takes a whole number from 1 up"},
      {clean, "--size block=3", "s.csv has no rows with that block"},
  };
  write_text("clean.csv", clean);
  for (int k = 0; k < COUNT_OF(cases); k++) {
    write_text("s.csv", cases[k][0]);
    assert_has(run_expecting(2, "tuner replay s.csv %s", cases[k][1]).err, cases[k][2]);
  }
  assert_has(run_expecting(2, "tuner replay").err, "replay takes one CSV file");
  assert_has(run_expecting(2, "tuner replay none.csv").err, "none.csv");
}

TEST(an_export_replays_with_its_columns_in_another_order) {
  tune_scale();
  run_ok("tuner export --format csv -o usual.csv");
  run_ok("awk -F, '{ for (k = NF; k > 1; k--) printf \"%%s,\", $k; print $1 }' usual.csv >reversed.csv");
  const char *usual = run_ok("mv usual.csv space.csv && tuner replay space.csv").out;
  ck_assert_str_eq(run_ok("mv reversed.csv space.csv && tuner replay space.csv").out, usual);
}
