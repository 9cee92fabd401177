// Usage, exit codes, and what `sweep`, `devices`, `query` and `show` answer.
#include "support/test.h"

static const char *const misuses[][2] = {
    {"", "Usage"},
    {"swep", "did you mean 'sweep'?"},
    {"sweep --bugdet 5s", "did you mean 'budget'?"},
    {"sweep --budget", "--budget"},
    {"sweep scale.yaml --budget soon", "--budget"},
    {"sweep scale.yaml --evals 0", "--evals"},
    {"sweep scale.yaml --strategy best", "exhaustive"},
    {"sweep scale.yaml --size m=4", "'m'"},
    {"sweep scale.yaml --size n=2^20", "1 << 20"},
    {"sweep scale.yaml --size 4096", "n=4096"},
    {"sweep scale.yaml --device opencl:99", "tuner devices"},
    {"sweep scale.yaml --db ''", "--db"},
    {"sweep absent.yaml", "absent.yaml"},
    {"sweep scale.cl", "YAML spec"},
    {"check scale.yaml --arch hopper", "sm_90"},
    {"show --fresh", "show has no option --fresh"},
    {"show --device cuda --device opencl", "--device is given twice"},
    {"forget --all --kernel scale", "--all means every kernel"},
    {"query", "kernel's name"},
    {"export --format xml", "csv"},
    {"export -o absent/out.yaml", "absent/out.yaml"},
};

TEST_EACH(bad_usage_exits_with_2_and_says_why, COUNT_OF(misuses)) {
  use_data("scale.cl scale.yaml");
  Result result = run_expecting(2, "tuner %s", misuses[_i][0]);
  assert_has(result.err, misuses[_i][1]);
  ck_assert_str_eq(result.out, "");
  ck_assert(!exists("tuning.db"));
}

TEST(devices_are_chosen_by_id_or_by_name) {
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  const char *name = NULL;
  size_t k = 0;
  const json_t *device = NULL;
  json_array_foreach (devices, k, device)
    if (strcmp(json_text_at(device, "id"), "opencl:0") == 0) name = text_of("%s", json_text_at(device, "name"));
  json_decref(devices);
  ck_assert_ptr_nonnull(name);
  assert_has(run_ok("tuner devices").out, name);
  use_data("scale.cl scale.yaml");
  run_ok(SWEEP "scale.yaml --device opencl:0");
  ck_assert_str_eq(sql("SELECT device FROM winners"), name);
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml --device 'opencl:%s'", name)), 0);
  // Another model's results are given only on request.
  sql("UPDATE devices SET name = 'Other'; UPDATE publication SET stamp = 1");
  ck_assert_str_eq(json_text_at(query("scale n=1024"), "match"), "miss");
  ck_assert_str_eq(json_text_at(query("scale n=1024 --device Other"), "match"), "exact");
}

// Constraints leave one configuration at each tuned size, so the winners are known.
static void tune_three_sizes(void) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "[1024]", "[1024, 16384, 65536]");
  edit_file("scale.yaml", "[1, 2]",
            "[1, 2, 4]\n"
            "constraints: [n != 1024 || items == 2, n != 16384 || items == 4, n != 65536 || items == 1,\n"
            "              n != 2000 || items != 2, n != 3000]");
  run_ok(SWEEP "scale.yaml");
}

TEST(queries_are_exact_nearest_default_or_a_miss) {
  static const char *const answers[][2] = {
      {"n=1024", "exact {\"items\":2} [32,1,1]"},
      {"n=1024 --plain", "exact {\"items\":2} [32,1,1]"},
      {"'n=1<<14'", "exact {\"items\":4} [256,1,1]"},
      {"n=4000", "nearest {\"items\":2} [125,1,1]"},
      {"n=4200", "nearest {\"items\":4} [66,1,1]"},
      {"n=128", "nearest {\"items\":2} [4,1,1]"},
      {"n=127", "default {\"items\":1} [8,1,1]"},
      {"n=2000", "default {\"items\":1} [125,1,1]"},
      {"n=1e9", "default {\"items\":1} [62500000,1,1]"},
      {"n=3000", "miss {} [0,0,0]"},
      {"n=0", "miss {} [0,0,0]"},
      {"n=1e15", "miss {} [0,0,0]"},
  };
  tune_three_sizes();
  for (int k = 0; k < COUNT_OF(answers); k++) {
    const json_t *answer = query(text_of("scale %s", answers[k][0]));
    ck_assert_str_eq(
        text_of("%s %s %s", json_text_at(answer, "match"), member(answer, "params"), member(answer, "grid")),
        answers[k][1]);
  }
  ck_assert_str_eq(member(query("scale n=1024"), "block"), "[16,1,1]");
  ck_assert_str_eq(member(query("scale n=1024"), "shared_bytes"), "0");
  assert_has(run_ok("tuner query scale n=4000").out, "takes the winner of n=1024");
  assert_has(run_expecting(1, "tuner query scal n=1").out, "did you mean 'scale'?");
  assert_has(run_expecting(2, "tuner query scale").err, "'n' is missing");
  assert_has(run_expecting(2, "tuner query scale m=1").err, "no size 'm'");
  assert_has(run_expecting(2, "tuner query scale n=1 n=2").err, "twice");
}

TEST(show_lists_the_winners_and_details_one_kernel) {
  use_faults("[0, 4]");
  run_ok(SWEEP "faults.yaml");
  assert_has(run_ok("tuner show").out, "n=1000  mode=0");
  assert_has(run_ok("tuner show faults").out, "wrong, mode=4: out[0] was never written");
  assert_has(run_expecting(1, "tuner show fault").err, "did you mean 'faults'?");
  assert_has(run_expecting(1, "tuner show >/dev/full").err, "No space left");
}

static void write_spinning_spec(const char *keys) {
  write_text("spin.cl",
             "__kernel void spin(volatile __global int *out, int turns, int unused) {\n"
             "  for (int k = 0; k <= turns; k++) out[0] = turns - k + 1;\n"
             "}\n");
  write_text("spin.yaml", text_of("source: spin.cl\n"
                                  "launch: {grid: 1, block: 1}\n"
                                  "args:\n"
                                  "  - {name: out, type: int32, count: 1, role: out, expect: 1}\n"
                                  "  - {name: turns, type: int32, value: turns}\n"
                                  "  - {name: unused, type: int32, value: copy}\n%s",
                                  keys));
}

TEST(identical_candidates_tie_and_the_default_stays) {
  write_spinning_spec("params: {turns: 20000, copy: [1, 2, 3]}\ndefault: {copy: 2}");
  Result sweep = run_ok(SWEEP "spin.yaml");
  assert_has(sweep.out, "The default stays");
  assert_has(sweep.out, "A tie");
  ck_assert_str_eq(member(query("spin"), "params"), "{\"turns\":20000,\"copy\":2}");
}

TEST(a_default_with_far_more_work_is_beaten) {
  write_spinning_spec("params: {turns: [1e8, 0], copy: 0}\ndefault: {turns: 1e8}");
  assert_has(run_ok(SWEEP "spin.yaml").out, "Speed-up");
  ck_assert_str_eq(member(query("spin"), "params"), "{\"turns\":0,\"copy\":0}");
  ck_assert_str_eq(
      sql("SELECT low_ns <= median_ns AND median_ns <= high_ns, queued_ns > 0, timer, occupancy FROM results"),
      "1|1|opencl|NULL 1|1|opencl|NULL");
  // Its scalar argument differs from the default's, so an unchanged launch cannot have it.
  ck_assert_str_eq(member(query("spin --plain"), "params"), "{\"turns\":100000000,\"copy\":0}");
}

TEST(evals_and_the_seed_decide_what_is_tried) {
  const char *tried = "SELECT params FROM results ORDER BY 1";
  write_spinning_spec("params: {turns: 0, copy: {from: 1, to: 500}}");
  ck_assert_int_eq(measured(run_ok(SWEEP "spin.yaml --evals 6 --seed 3")), 6);
  const char *first = sql("%s", tried);
  run_ok(SWEEP "spin.yaml --evals 6 --seed 4 --fresh");
  ck_assert_str_ne(sql("%s", tried), first);
  run_ok(SWEEP "spin.yaml --evals 6 --seed 3 --fresh");
  ck_assert_str_eq(sql("%s", tried), first);
  // A quick search does not answer for a more thorough one.
  ck_assert_int_eq(measured(run_ok(SWEEP "spin.yaml --evals 6 --seed 3")), 0);
  ck_assert_int_eq(measured(run_ok(SWEEP "spin.yaml --evals 10 --seed 3")), 4);
}

TEST(a_space_of_a_billion_ends_on_its_budget_with_a_winner) {
  write_spinning_spec(
      "params: {turns: &r {from: 1, to: 1000}, copy: *r, third: *r}\n"
      "constraints: [turns * copy <= 20000, third % 7 != 0]");
  edit_file("spin.yaml", "value: copy", "value: copy + third");
  assert_has(run_ok("tuner check spin.yaml").out, "has about 8");
  run_ok(SWEEP "spin.yaml --budget 1s");
  ck_assert_str_eq(json_text_at(query("spin"), "match"), "exact");
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE json_extract(params, '$.third') %% 7 = 0"), "0");
}
