// `tuner diff`.
#include "support/travel.h"

static json_t *differences(const char *arguments, int count, int same) {
  static json_t *comparison;
  json_decref(comparison);
  comparison = json_loads(run_ok("tuner diff --json %s", arguments).out, 0, NULL);
  ck_assert_int_eq((int)json_array_size(json_object_get(comparison, "differences")), count);
  ck_assert_int_eq(json_int_at(comparison, "same"), same);
  return json_array_get(json_object_get(comparison, "differences"), 0);
}

TEST(two_tables_differ_in_winners_pins_and_sizes) {
  tune_travel();
  differences("tuned.yaml tuning.db", 0, 2);
  assert_has(run_ok("tuner diff tuned.yaml").out, "differ at 0 of 2");
  run_ok("cp tuned.yaml edited.yaml && cp tuned.yaml pinned.yaml");
  edit_best("edited.yaml", 8192, "block: 8, items: 3, bug: 0");
  const json_t *row = differences("tuned.yaml edited.yaml", 1, 1);
  ck_assert_str_eq(member(row, "sizes"), "{\"n\":8192}");
  ck_assert_str_eq(json_text_at(row, "change"), "best");
  ck_assert_str_eq(member(json_object_get(row, "a"), "params"), served("n=8192"));
  ck_assert_str_eq(member(json_object_get(row, "b"), "time_ms"), "null");
  assert_has(run_ok("tuner diff edited.yaml").out, "block=8 items=3 bug=0");
  pin_size("pinned.yaml", 1024);
  ck_assert_str_eq(json_text_at(differences("tuned.yaml pinned.yaml", 1, 1), "change"), "pin");
  run_ok(SWEEP "travel.yaml --size n=64");
  ck_assert_str_eq(json_text_at(differences("tuning.db tuned.yaml", 1, 2), "change"), "only_a");
  ck_assert_str_eq(member(differences("tuned.yaml tuning.db", 1, 2), "a"), "null");
}

// Each model is made to prefer its own number of items, and to take twice as long with the other's.
static void add_model(const char *name, int items) {
  run_ok("cp seed.db tuning.db");
  sql("UPDATE devices SET name = '%s'; UPDATE measurements SET median_ns = iif(json_extract(params, '$.items') = %d, "
      "1000, 2000); "
      "UPDATE picks SET result = json_set(result, '$.params.block', 16, '$.params.items', %d) WHERE role IN ('best', "
      "'plain')",
      name, items, items);
  run_ok("tuner export -o %d.yaml && tuner import tuning.db --db both.db", items);
}

TEST(two_devices_differ_by_what_each_others_winner_costs) {
  tune_travel();
  run_ok("cp tuning.db seed.db");
  add_model("NVIDIA H100 80GB HBM3", 1);
  add_model("NVIDIA H200", 2);
  const json_t *row = differences("h100 'NVIDIA H200' --db both.db", 2, 0);
  ck_assert_str_eq(json_text_at(json_object_get(row, "b"), "device"), "NVIDIA H200");
  ck_assert_double_eq(json_figure_at(json_object_get(row, "a"), "others_winner"), 2);
  assert_has(run_ok("tuner diff H100 H200 --db both.db --kernel travel").out, "A's takes 2.00x here");
  ck_assert_str_eq(json_text_at(differences("1.yaml 2.yaml", 2, 0), "change"), "best");
  ck_assert_str_eq(json_text_at(differences("both.db 2.yaml", 2, 2), "change"), "only_a");
  differences("both.db 2.yaml --device 'NVIDIA H200'", 0, 2);
  assert_has(run_expecting(2, "tuner diff NVIDIA H200 --db both.db").err,
             "which has 'NVIDIA H100 80GB HBM3', 'NVIDIA H200'");
  assert_has(run_expecting(1, "tuner diff 1.yaml 2.yaml --kernel absent").err, "no results for 'absent'");
  run_expecting(2, "tuner diff");
}
