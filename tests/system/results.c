// `tuner show` and `tuner report`.
#include "support/test.h"

static void sweep_scale(const char *sizes) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "  n: [1024]", text_of("  n: [%s]\nbytes: 8 * n", sizes));
  run_ok(SWEEP "scale.yaml");
}

// More configurations than a test could sweep, slower than the real ones. `stride` spreads their ids.
static void add_measurements(int count, int stride) {
  sql("UPDATE kernels SET recipe = json_set(recipe, '$.params', json('[\"items\", \"tile\", \"idle\"]'));"
      "DELETE FROM measurements;"
      "WITH RECURSIVE i(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM i WHERE k + 1 < %d) "
      "INSERT INTO measurements (id, tuning_id, key, params, listed, status, median_ns, occupancy, samples, finalist, "
      "measured_at) SELECT 1 + k * %d, 1, hex(randomblob(8)), "
      "json_object('items', 1 + k %% 10, 'tile', k / 10 %% 10, 'idle', k / 100), 1, 'ok', "
      "1e9 * (10 - k / 10 %% 10) + 1e8 * (k %% 10), (1 + k %% 4) / 4.0, 3, 0, '' FROM i",
      count, stride);
}

static int occurrences(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

TEST(show_condenses_many_sizes_and_narrows_to_one) {
  sweep_scale("256, 512, 1024, 2048, 4096");
  const char *out = run_ok("tuner show scale").out;
  ck_assert_int_eq(occurrences(out, "Best:"), 1);
  assert_has(out, "\n  n=256 ");
  assert_has(out, "\nn=4096: 2 tried\n");
  assert_has(out, "checked against the default only. (all)");
  assert_has(out, "B/s");
  assert_lacks(out, "peak");
  ck_assert_int_eq(occurrences(run_ok("tuner show scale --all").out, "Best:"), 5);
  out = run_ok("tuner show scale --size 'n=1<<9' --size n=256").out;
  ck_assert_int_eq(occurrences(out, "Best:"), 2);
  assert_lacks(out, "n=1024");
  assert_lacks(run_ok("tuner show --size n=512").out, "n=256");
  assert_has(run_expecting(1, "tuner show scale --size n=7").err, "was not tuned");
  assert_has(run_expecting(2, "tuner show scale --size m=7").err, "no size named 'm'");
  assert_has(run_expecting(2, "tuner show scale --size 7").err, "write it as n=4096");
}

TEST(show_gives_json_with_rates) {
  ck_assert_str_eq(run_ok("tuner show --json").out, "[]\n");
  sweep_scale("1024");
  sql("UPDATE devices SET peak_bytes_per_s = 1e12");
  json_t *kernels = json_loads(run_ok("tuner show scale --json").out, 0, NULL);
  const json_t *size = json_array_get(json_object_get(json_array_get(kernels, 0), "tunings"), 0);
  const json_t *best = json_object_get(size, "best");
  ck_assert_str_eq(member(best, "params"), sql("SELECT params FROM winners"));
  ck_assert_str_eq(member(size, "origin"), "\"measured\"");
  ck_assert_double_le(json_figure_at(best, "low_ns"), json_figure_at(best, "high_ns"));
  ck_assert_double_eq_tol(json_figure_at(size, "share_of_peak_bytes") * json_figure_at(best, "median_ns"), 8.192, 1e-6);
  assert_has(run_ok("tuner show scale").out, "of the memory's peak");
  json_decref(kernels);
}

TEST(show_tells_causes_apart_within_a_status) {
  use_faults("[0, 4, 5, 10]");
  run_ok(SWEEP "faults.yaml");
  const char *out = run_ok("tuner show faults").out;
  assert_has(out, "4 tried, 3 failed");
  assert_has(out, "2 wrong, such as mode=");
  assert_has(out, "1 wrong, mode=10: in[3] is 7");
}

TEST_EACH(a_large_space_is_ranked_and_drawn_in_a_small_page, 2) {
  sweep_scale("1024");
  add_measurements(10000, _i ? 100 : 1);
  const char *out = run_ok("tuner show scale").out;
  assert_has(out, "10000 tried");
  ck_assert_int_eq(occurrences(out, "runner-up"), 5);
  assert_has(out, "each value\n  tile ");
  size_t size = 0;
  run_ok("tuner report -o report.html");
  const char *page = read_file("report.html", &size);
  ck_assert_uint_lt(size, 200000);
  ck_assert_int_eq(occurrences(page, "(100 tried)"), 100);
  assert_has(page, "tile=9 items=1 (100 tried): 1.00 s");
  assert_has(page, "Time against occupancy");
  assert_has(page, "after 91 of 10000");
  assert_has(page, "Speed-up by size");
  assert_lacks(strstr(page, "<body>"), "nan");
}

TEST(the_report_keeps_names_and_messages_as_text) {
  sweep_scale("1024");
  sql("UPDATE kernels SET name = '<script>k</script>'; UPDATE devices SET name = 'a''b\"<img src=x>' || char(27);"
      "INSERT INTO measurements (tuning_id, key, params, listed, status, message, samples, finalist, measured_at) "
      "VALUES (1, 'k', '{\"items\": \"<img>\"}', 1, 'compile_failed', 'error: </pre><script>%%s & %%n', 0, 0, '')");
  const char *page = run_ok("tuner report").out;
  assert_has(page, "&#60;script&#62;k&#60;/script&#62;");
  assert_has(page, "error: &#60;/pre&#62;&#60;script&#62;%s &#38; %n");
  assert_has(page, "a&#39;b&#34;");
  static const char *const absent[] = {"<script", "<img", "<link", "url(", "://", "\033"};
  for (int k = 0; k < COUNT_OF(absent); k++) assert_lacks(page, absent[k]);
  assert_lacks(run_ok("tuner show --all && tuner show").out, "\033");
}

TEST(the_report_sets_devices_side_by_side) {
  sweep_scale("1024");
  // A second device, on which the other configuration wins.
  sql("UPDATE measurements SET median_ns = 1e4 * json_extract(params, '$.items');"
      "UPDATE picks SET result = json_set(result, '$.params.items', 1, '$.median_ns', 1e4);"
      "INSERT INTO devices (id, backend, name, sm_count, facts) SELECT 2, backend, 'zz', 9, facts FROM devices;"
      "INSERT INTO kernels (id, name, device_id, spec_path, recipe) SELECT 2, name, 2, spec_path, recipe FROM kernels;"
      "INSERT INTO tunings (id, kernel_id, sizes, setup, oracle, current, compiler, driver, checked_against, settled) "
      "SELECT 2, 2, sizes, setup, oracle, 1, compiler, driver, checked_against, settled FROM tunings;"
      "INSERT INTO picks (tuning_id, role, key, result, steps) "
      "SELECT 2, role, key, json_set(result, '$.params.items', 2), steps FROM picks");
  const char *page = run_ok("tuner report -o -").out;
  assert_has(page, "differ at 1 of 1 shared size");
  assert_has(page, "<mark>items=2</mark>");
  assert_has(page, "<td></td><td>2.00x</td>");
  assert_has(page, "<td>not tried</td><td></td>");
  sql("UPDATE measurements SET status = 'wrong', median_ns = NULL WHERE median_ns > 1e4");
  assert_has(run_ok("tuner report").out, "<td></td><td>wrong</td>");
  assert_lacks(run_ok("tuner report --device zz").out, "side by side");
}

TEST(the_report_harms_no_file) {
  assert_has(run_expecting(1, "tuner report -o report.html").err, "no results yet");
  sweep_scale("1024");
  assert_has(run_expecting(1, "tuner report scal -o report.html").err, "did you mean 'scale'?");
  ck_assert(!exists("report.html"));
  assert_has(run_expecting(2, "ln -s tuning.db link && tuner report -o link").err, "is the database");
  assert_has(run_expecting(2, "tuner report -o tuning.db.table").err, "is the database or its table");
  assert_has(run_expecting(2, "tuner report -o missing/report.html").err, "No such file");
  assert_has(run_expecting(1, "tuner report -o /dev/full").err, "No space left");
  run_ok("tuner query scale n=1024");
}
