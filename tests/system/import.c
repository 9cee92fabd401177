// Exported YAML on its way to another database, and back home.
#include <stdlib.h>

#include "support/travel.h"

static void assert_same_answer(const char *question) {
  Result home = run("tuner query --json %s", question);
  Result away = run("tuner query --json %s --db away.db", question);
  assert_has(home.out, "\"match\"");
  ck_assert_str_eq(away.out, home.out);
}

TEST(an_imported_table_answers_as_at_home_and_exports_the_same_bytes) {
  static const char *const questions[] = {
      "travel n=1024", "travel n=3000", "travel n=1e8",       "travel n=8192 --plain", "travel n=700 --plain",
      "passes n=4",    "passes n=900",  "passes n=4 --plain", "tree_sum n=1000",       "tree_sum n=500 --plain"};
  use_data("passes.yaml steps.cl tree_sum.yaml sums.cl travel.cl travel.yaml");
  run_ok(SWEEP "passes.yaml tree_sum.yaml travel.yaml && tuner export -o tuned.yaml && rm *.cl");
  assert_has(run_ok("tuner import tuned.yaml --db away.db").out, "imported 5 tuned sizes");
  ck_assert_str_eq(exported("away.db"), read_file("tuned.yaml", NULL));
  assert_has(exported("away.db"), "bytes: 8192.0");
  for (int k = 0; k < COUNT_OF(questions); k++) assert_same_answer(questions[k]);
  assert_has(run_ok("tuner show travel --db away.db").out, "n=8192: imported");
  ck_assert(table_has_binaries("tuning.db.table"));
  ck_assert(!table_has_binaries("away.db.table"));
}

// The header's list of variants is of CUDA kernels, which an OpenCL sweep stands in for.
TEST(an_imported_table_gives_the_same_header) {
  tune_travel();
  sql("DELETE FROM binaries; UPDATE devices SET backend = 'cuda', peak_bytes_per_s = 3.35e12, peak_flops = 6.7e13");
  run_ok("tuner export -o cuda.yaml && tuner import cuda.yaml --db away.db");
  assert_has(exported("away.db"), "peak_bytes_per_s: 3350000000000.0\n  peak_flops: 67000000000000.0");
  const char *listing = "tuner export --format header --db %s | sed '/_open(void)/,$d'";
  assert_has(run_ok(listing, "away.db").out, "X(0, 0, travel)");
  ck_assert_str_eq(run_ok(listing, "away.db").out, run_ok(listing, "tuning.db").out);
}

TEST(importing_again_or_at_home_changes_nothing) {
  tune_travel();
  run_ok("tuner import tuned.yaml --db away.db");
  const char *before = run_ok("cksum *.db *.table").out;
  assert_has(run_ok("tuner import tuned.yaml --db away.db").out, "imported 0 tuned sizes; 2 already there");
  assert_has(run_ok("tuner import tuned.yaml tuned.yaml").out, "imported 0 tuned sizes");
  ck_assert_str_eq(run_ok("cksum *.db *.table").out, before);
}

TEST(an_older_export_rolls_back_and_keeps_the_measurements) {
  tune_travel();
  run_ok(SWEEP "travel.yaml --fresh && tuner import tuned.yaml");
  ck_assert_str_eq(exported("tuning.db"), read_file("tuned.yaml", NULL));
  ck_assert_str_eq(sql("SELECT count(*) FROM results"), "8");
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml")), 0);
  ck_assert(table_has_binaries("tuning.db.table"));
}

TEST(another_run_with_the_same_median_is_not_taken_for_the_original) {
  tune_travel();
  sql("UPDATE picks SET result = json_set(result, '$.high_ns', 1e9)");
  assert_has(run_ok("tuner import tuned.yaml").out, "imported 2 tuned sizes");
  ck_assert_str_eq(exported("tuning.db"), read_file("tuned.yaml", NULL));
  ck_assert(table_has_binaries("tuning.db.table"));
}

TEST(a_sweep_after_an_import_brings_the_binaries_back) {
  tune_travel();
  run_ok("tuner import tuned.yaml --db away.db");
  assert_has(run_ok("tuner check --stale travel.yaml --db away.db").out, "up to date");
  ck_assert_int_eq(measured(run_ok(SWEEP "travel.yaml --db away.db")), 8);
  ck_assert(table_has_binaries("away.db.table"));
}

TEST(an_export_of_another_recipe_sets_the_other_sizes_aside) {
  tune_travel();
  edit_file("travel.yaml", "block * items", "2 * block * items");
  run_ok(SWEEP "travel.yaml --size n=64 --db other.db && tuner export --db other.db -o other.yaml");
  assert_has(run_ok("tuner import other.yaml").out, "2 set aside");
  ck_assert_str_eq(exported("tuning.db"), read_file("other.yaml", NULL));
  run_ok("tuner import tuned.yaml");
  ck_assert_str_eq(exported("tuning.db"), read_file("tuned.yaml", NULL));
  ck_assert(table_has_binaries("tuning.db.table"));
}

TEST(filters_choose_what_is_imported_and_exported) {
  tune_travel();
  run_ok("sed 's/^  device: .*/  device: Other GPU/; s/^- name: travel/- name: second/' tuned.yaml >other.yaml");
  run_ok("tuner import tuned.yaml other.yaml --kernel second --db a.db");
  run_ok("tuner import tuned.yaml other.yaml --device 'Other GPU' --db b.db && tuner import other.yaml");
  ck_assert_str_eq(exported("a.db"), read_file("other.yaml", NULL));
  ck_assert_str_eq(exported("b.db"), read_file("other.yaml", NULL));
  ck_assert_str_eq(run_ok("tuner export --kernel travel").out, read_file("tuned.yaml", NULL));
  assert_has(run_expecting(1, "tuner import tuned.yaml --kernel travle --db c.db").err, "did you mean 'travel'");
  assert_has(run_expecting(1, "tuner import tuned.yaml --device absent --db c.db").err, "device 'absent'");
  assert_has(run_ok("tuner import tuned.yaml --dry-run --db c.db").out, "would import 2 tuned sizes");
  ck_assert(!exists("c.db"));
}

static const struct {
  const char *from, *to, *message;
} mistakes[] = {
    {"format: tuner-export", "format: other", "bad.yaml:1:1: this is neither"},
    {"version: 1", "version: 2", "bad.yaml:2:1: this is from a newer release"},
    {"backend: opencl", "backend: metal", "bad.yaml:5:3: 'backend' takes one of cuda, opencl"},
    {"name: travel", "name: \"a\\eb\"", "bad.yaml:4:3: 'name' takes text of one short line"},
    {"pinned: false", "pined: true", "bad.yaml:9:5: a tuning has no key 'pined'; did you mean 'pinned'?"},
    {"pinned: false", "pinned: maybe", "bad.yaml:9:5: 'pinned' takes true or false"},
    {"pinned: false", "pinned: false\n    pinned: true", "bad.yaml:10:5: duplicate key 'pinned'"},
    {"{\"n\": 1024}", "{m: 1024}", "bad.yaml:8:13: the kernel has no size 'm'"},
    {"{\"n\": 1024}", "{n: 01024}", "bad.yaml:8:13: the size 'n' takes a whole number"},
    {"{\"n\": 1024}", "{n: 99999999999999999999}", "the size 'n' takes a whole number"},
    {"{\"n\": 1024}", "{n: 8192}", "an earlier tuning of the kernel has the same sizes"},
    {"{\"n\": 1024}", "{n: 1024", "not valid YAML"},
    {", bug: 0}", "}", "the parameter 'bug' is missing"},
    {", bug: 0}", ", bug: 0.5}", "'params' takes names with whole numbers"},
    {"time_ms: ", "time_ms: -", "'time_ms' takes a number from 0 up"},
    {"      block: [", "      block: [7", "worked out from 'params'; edit those instead"},
    {"plain: best", "plain: 3", "'plain' takes the word best"},
    {"default:\n      params: {block: 16", "default:\n      params: {block: 32", "'default' is a baseline"},
    {"sm_count: ", "sm_count: -", "'sm_count' takes a whole number"},
    {"items <= 16", "items <= nothing", "the recipe has a malformed expression"},
    {"role: out", "role: managed", "the recipe has a malformed expression, argument"},
    {"shared: \"0\"", "shared: \"0\", priority: \"2\"", "the recipe has an unknown key 'priority'"},
    {"tuned_at: \"", "tuned_at: \"x", "'tuned_at' takes a time"},
};

TEST(one_mistake_is_refused_at_its_line_and_nothing_is_imported) {
  tune_travel();
  run_ok("sed 's/^- name: travel/- name: second/' tuned.yaml >good.yaml");
  const char *before = run_ok("cksum tuning.db*").out;
  for (int k = 0; k < COUNT_OF(mistakes); k++) {
    write_text("bad.yaml", replaced(read_file("tuned.yaml", NULL), mistakes[k].from, mistakes[k].to));
    const char *message = run_expecting(2, "tuner import good.yaml bad.yaml").err;
    assert_has(message, mistakes[k].message);
    assert_lacks(message, k == 0 ? "\033" : "bad.yaml:1:1");
  }
  ck_assert_str_eq(run_ok("cksum tuning.db*").out, before);
}

TEST(what_is_no_export_is_refused_and_makes_no_database) {
  use_data("travel.yaml");
  write_text("empty.yaml", "");
  write_text("aliases.yaml", text_of("a: &a \"%s\"\nb: [%s]\n", repeated("x", 10000), repeated("*a, ", 1000)));
  run_ok("truncate -s 65M large.yaml");
  assert_has(run_expecting(2, "tuner import travel.yaml").err, "a spec is for 'tuner sweep'");
  assert_has(run_expecting(2, "tuner import empty.yaml").err, "the file is empty");
  assert_has(run_expecting(2, "tuner import aliases.yaml").err, "with its aliases expanded");
  assert_has(run_expecting(2, "tuner import large.yaml").err, "over the limit of 64 MiB");
  assert_has(run_expecting(2, "tuner import absent.yaml").err, "absent.yaml");
  assert_has(run_expecting(2, "tuner import").err, "import needs");
  ck_assert(!exists("tuning.db"));
}

TEST(an_empty_export_imports) {
  assert_has(run_ok("tuner export -o empty.yaml && tuner import empty.yaml").out, "imported 0 tuned sizes");
}

// PyYAML reads YAML 1.1, sorts the keys, and spells numbers and text its own way.
TEST(a_file_that_another_library_has_rewritten_is_not_taken_for_edited) {
  if (run("python3 -c 'import yaml'").status != 0) skip("PyYAML is not installed");
  use_data("travel.cl travel.yaml");
  edit_file("travel.yaml", "sizes:", "name: '1e3'\nkernel: travel\nsizes:");
  edit_file("travel.yaml", "BUG: bug", "BUG: bug, UNUSED: y");
  edit_file("travel.cl", "__kernel", "#ifdef UNUSED\n#endif\n__kernel");
  edit_file("travel.yaml", "  bug: [0]", "  bug: [0]\n  y: ['no']");
  run_ok(SWEEP "travel.yaml");
  sql("UPDATE devices SET name = 'on: #1 (a, b'; UPDATE tunings SET driver = '12:30:01', compiler = '0x10' || "
      "char(133, 10)");
  run_ok("tuner export -o tuned.yaml");
  write_text("rewrite.py",
             "import sys, yaml\n"
             "table = yaml.safe_load(open('tuned.yaml'))\n"
             "kernel = table['kernels'][0]\n"
             "tuning = kernel['tunings'][0]\n"
             "assert (kernel['name'], kernel['device']) == ('1e3', 'on: #1 (a, b')\n"
             "assert tuning['sizes'] == {'n': 1024} and tuning['best']['params']['y'] == 'no'\n"
             "assert isinstance(tuning['best']['time_ms'], float)\n"
             "assert [tuning['measured_with'][key] for key in ('driver', 'compiler')] == ['12:30:01', '0x10\\x85\\n']\n"
             "yaml.safe_dump(table, sys.stdout)\n");
  ck_assert_str_eq(run_ok("python3 rewrite.py >rewritten.yaml && tuner import rewritten.yaml --db away.db").err, "");
  ck_assert_str_eq(exported("away.db"), read_file("tuned.yaml", NULL));
}

TEST(t4_has_a_result_for_each_configuration) {
  use_data("travel.cl travel.yaml");
  edit_file("travel.yaml", "bug: [0]", "bug: [0, 1]");
  run_ok(SWEEP "travel.yaml --size n=64");
  json_t *file = json_loads(run_ok("tuner export --format t4").out, 0, NULL);
  const json_t *results = json_object_get(file, "results");
  const json_t *fastest = json_array_get(results, 0);
  const json_t *time = json_array_get(json_object_get(fastest, "measurements"), 0);
  ck_assert_str_eq(json_text_at(file, "schema_version"), "1.0.0");
  ck_assert_uint_eq(json_array_size(results), 8);
  ck_assert_str_eq(member(fastest, "sizes"), "{\"n\":64}");
  ck_assert_str_eq(json_text_at(fastest, "invalidity"), "correct");
  ck_assert_int_eq(json_int_at(fastest, "correctness"), 1);
  ck_assert_str_eq(json_text_at(time, "name"), "time");
  ck_assert_double_eq_tol(json_figure_at(time, "value") / strtod(sql("SELECT min(time_ms) FROM results"), NULL), 1,
                          1e-6);
  const json_t *wrong = json_array_get(results, 7);
  ck_assert_int_eq(json_int_at(json_object_get(wrong, "configuration"), "bug"), 1);
  ck_assert_str_eq(json_text_at(wrong, "invalidity"), "correctness");
  ck_assert_str_eq(member(wrong, "times"), "{\"runtimes\":[]}");
  json_decref(file);
}
