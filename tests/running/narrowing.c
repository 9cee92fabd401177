// A recorded spec's own `params` and `constraints` narrow the variants that are tried.
#include "base/hash.h"
#include "running/running.h"

static const char *values_tried(const char *param) {
  return run_ok(
             "tuner export --format csv -o tried.csv && sqlite3 :memory: '.import --csv tried.csv tried' "
             "'SELECT DISTINCT %s + 0 FROM tried ORDER BY 1' | xargs",
             param)
      .out;
}

// The program's own launch is always measured too.
TEST(params_take_the_place_of_the_usual_values) {
  use_ptx_app();
  record("", "steady");
  extend_spec("scale", "params: {block_x: [96], fold: [0]}");
  sweep_recording();
  assert_has(values_tried("block_x"), "96 128");
  assert_lacks(values_tried("block_x"), "256");
  ck_assert_str_eq(values_tried("items"), "1 2 4\n");
  ck_assert_str_eq(run_tuned("once").launches, "1 of scale<<<6,96>>> for=8 items=2");
}

// The usual ones still rule out a block of 100 threads.
TEST(constraints_come_on_top_of_the_usual_ones) {
  use_ptx_app();
  record("", "steady");
  extend_spec("scale", "params: {block_x: [100, 256]}\nconstraints: [items == 1]");
  sweep_recording();
  assert_lacks(values_tried("block_x"), "100");
  ck_assert_str_eq(values_tried("items"), "1\n");
  ck_assert_str_eq(run_tuned("once").launches, "1 of scale<<<4,256>>> for=8 items=1 folded=arg2,arg3");
}

TEST(a_second_item_is_not_tried_in_fewer_registers_than_one_needs) {
  use_ptx_app();
  record("", "steady");
  const char *json = run_ok("sed -E '1d; s/(\"registers\": ?)[0-9]+/\\156/' " FOLDER "/data/scale.capture").out;
  write_text(FOLDER "/data/scale.capture", text_of("tuner-capture 1 %s\n%s", hash_of(json, strlen(json)).text, json));
  extend_spec("scale", "params: {block_x: [256], fold: [0]}");
  sweep_recording();
  ck_assert_str_eq(values_tried("items * 1000 + registers"), "1000 1032 1040 1048 1064 1080 2000 2064 2080\n");
}

// All of its binaries then come from the cache.
TEST(a_second_sweep_from_nothing_finds_the_same_variants) {
  use_tuned_app();
  run_ok("rm tuning.db*");
  extend_spec("scale", FEW_PARAMS);
  sweep_recording();
  ck_assert_str_eq(sql("SELECT DISTINCT status FROM measurements"), "ok");
  ck_assert_str_eq(run_tuned("once").launches, "1 of " FOLDED);
}

static const char *const mistakes[][2] = {
    {"params: {block: [64]}", "unknown key 'block' in params without a 'launch'; did you mean 'block_x'?"},
    {"params: {block_y: [2]}", "unknown key 'block_y' in params without a 'launch'"},
    {"params: [64]", "params without a 'launch' is a map"},
    {"default: {block_x: 256}", "without a 'launch', the default is the program's own; leave it out"},
    {"constraints: [blockx < 5]", "unknown name 'blockx'; did you mean 'block_x'?"},
    {"constraints: [block_x > 128]", "the default does not pass 'block_x > 128'"},
    {"params: {items: [0, 1]}", "items goes from 1 to 8, so it cannot be 0"},
    {"params: {block_x: [256, 2048]}", "block_x goes from 1 to 1024, so it cannot be 2048"},
    {"params: {fold: [2]}", "fold goes from 0 to 1, so it cannot be 2"},
    {"varying: [arg4]", "unknown value 'arg4'"},
};

TEST_EACH(a_mistake_is_named_at_its_line, COUNT_OF(mistakes)) {
  use_ptx_app();
  record("", "once");
  write_text(FOLDER "/scale.yaml", text_of("%s\n%s", mistakes[_i][0], read_spec("scale")));
  Result result = run_expecting(2, "tuner check " FOLDER);
  assert_has(result.err, FOLDER "/scale.yaml:1:");
  assert_has(result.err, mistakes[_i][1]);
}
END_TEST

TEST(params_for_a_kernel_without_variants_are_refused_with_the_reason) {
  use_ptx_app();
  record("", "bare_cubin");
  extend_spec("scale", FEW_PARAMS);
  assert_has(run_expecting(2, "tuner check " FOLDER).err,
             "these need a 'source' or a 'launch'; the kernel has no variants, as the program has no PTX for it");
}
