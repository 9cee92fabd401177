// `tuner forget`.
#include "support/travel.h"

static const char *kept(void) {
  return sql("SELECT name, json_extract(sizes, '$.n') FROM tunings JOIN kernels k ON k.id = kernel_id ORDER BY 1, 2");
}

TEST(nothing_is_dropped_by_accident) {
  static const char *const slips[] = {
      "", "--dry-run", "--pin", "--older-than 30", "--older-than -1d", "travel --all", "--size 1024"};
  run_ok("tuner forget --all");
  ck_assert(!exists("tuning.db"));
  tune_travel();
  const char *before = run_ok("cksum tuning.db*").out;
  for (int k = 0; k < COUNT_OF(slips); k++) run_expecting(2, "tuner forget %s", slips[k]);
  run_expecting(1, "tuner forget ''");
  run_expecting(1, "tuner forget travel travle");
  run_expecting(1, "tuner forget --device absent");
  assert_has(run_ok("tuner forget --size m=1024").err, "nothing like that");
  assert_has(run_ok("tuner forget --all --dry-run").out, "would forget travel n=8192");
  ck_assert_str_eq(run_ok("cksum tuning.db*").out, before);
}

TEST(results_go_by_name_size_and_device) {
  tune_travel();
  run_ok(
      "sed 's/^- name: travel/- name: b/' tuned.yaml >b.yaml && sed 's/^  device: .*/  device: Other/; s/^- name: b/- "
      "name: c/' b.yaml >c.yaml");
  run_ok("tuner import b.yaml c.yaml");
  assert_has(run_ok("tuner forget travel --size n=1024").out, ": 4 measurements");
  ck_assert_str_eq(json_text_at(query("travel n=1024"), "match"), "nearest");
  run_ok("tuner forget --device Other");
  ck_assert_str_eq(kept(), "b|1024 b|8192 travel|8192");
  run_ok("tuner forget --kernel b");
  ck_assert_str_eq(kept(), "travel|8192");
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 4);
  run_ok("tuner forget --all");
  ck_assert_str_eq(sql("SELECT count(*) FROM (SELECT id FROM devices UNION SELECT id FROM measurements UNION SELECT "
                       "key FROM binaries)"),
                   "0");
  ck_assert_str_eq(json_text_at(query("travel n=8192"), "match"), "miss");
}

TEST(old_results_go_but_pinned_ones_stay) {
  tune_travel();
  pin_size("tuned.yaml", 8192);
  run_ok("tuner import tuned.yaml");
  sql("UPDATE tunings SET tuned_at = strftime('%%Y-%%m-%%dT%%H:%%M:%%SZ', 'now', '-10 days')");
  run_ok(SWEEP "travel.yaml --size n=64 && tuner forget --older-than 2w");
  ck_assert_str_eq(kept(), "travel|64 travel|1024 travel|8192");
  assert_has(run_ok("tuner forget --older-than 9d").err, "kept 1 pinned");
  ck_assert_str_eq(kept(), "travel|64 travel|8192");
}

TEST(stale_results_go_and_current_ones_stay) {
  tune_travel();
  edit_file("travel.cl", "2 * in[i]", "in[i] + in[i]");
  run_ok(SWEEP "travel.yaml");
  const char *before = exported("tuning.db");
  assert_has(run_ok("tuner forget --superseded").out, "out of date");
  ck_assert_str_eq(sql("SELECT count(*) FROM measurements"), "8");
  ck_assert_str_eq(exported("tuning.db"), before);
  ck_assert(table_has_binaries("tuning.db.table"));
}
