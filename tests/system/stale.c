// After a change the next sweep redoes just what it touched.
#include "support/test.h"

static void tune_project(void) {
  use_data("scale.cl scale.yaml");
  run_ok("mkdir project && mv scale.* project");
  write_text("project/include/outer.h", "#include \"factor.h\"\n");
  write_text("project/include/factor.h", "#define FACTOR 2\n");
  edit_file("project/scale.cl", "__kernel", "#include \"outer.h\"\n__kernel");
  edit_file("project/scale.cl", "2 * in", "FACTOR * in");
  edit_file("project/scale.yaml", "sizes:", "options: [-Iinclude]\nsizes:");
  ck_assert_int_eq(measured(run_ok(SWEEP "project")), 2);
}

static const struct {
  const char *file, *from, *to;
  bool stale;
  int measured, current;
} edits[] = {
    {"scale.yaml", "sizes:", "# A comment.\n\nsizes:  # another", false, 0, 2},
    {"scale.yaml", "n: [1024]", "n: 1 << 10", false, 0, 2},
    {"scale.cl", "in[i]", "(in[i] + 1)", true, 2, 2},
    {"include/factor.h", "2", "3", true, 2, 2},
    {"scale.yaml", "-Iinclude", "-Iinclude, -cl-mad-enable", true, 2, 2},
    {"scale.yaml", "init: random", "init: 4", true, 2, 2},
    {"scale.yaml", "role: out", "role: out, tolerance: exact", true, 2, 2},
    {"scale.yaml", "16 * items", "32 * items", true, 2, 2},
    {"scale.yaml", "[1024]", "[1024, 2048]", true, 2, 4},
    {"scale.yaml", "[1, 2]", "[1]", true, -1, 1},
};

TEST_EACH(an_edit_redoes_what_it_touches, COUNT_OF(edits)) {
  tune_project();
  edit_file(text_of("project/%s", edits[_i].file), edits[_i].from, edits[_i].to);
  assert_has(run_expecting(edits[_i].stale, "tuner check --stale project").out,
             edits[_i].stale ? "stale" : "up to date");
  int count = measured(run_ok(SWEEP "project"));
  if (edits[_i].measured >= 0) ck_assert_int_eq(count, edits[_i].measured);
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE status = 'ok'"), text_of("%d", edits[_i].current));
  run_ok("tuner check --stale project");
}

TEST(an_added_value_measures_only_the_new_configuration) {
  tune_project();
  edit_file("project/scale.yaml", "[1, 2]", "[1, 3, 2]");
  assert_has(run_expecting(1, "tuner check --stale project").out, "the configurations to try have changed");
  Result sweep = run_ok(SWEEP "project");
  ck_assert_int_eq(measured(sweep), 1);
  assert_has(sweep.err, "compiled 0 binaries");
  ck_assert_str_eq(statuses_by("items"), "ok ok ok");
}

TEST(a_changed_header_reaches_the_binary) {
  tune_project();
  edit_file("project/scale.yaml", "init: random", "init: 1");
  edit_file("project/scale.yaml", "role: out", "role: out, expect: 2");
  run_ok(SWEEP "project");
  edit_file("project/include/factor.h", "2", "3");
  assert_has(run_expecting(1, SWEEP "project").out, "out[0] is 3, expected 2");
  ck_assert_str_eq(json_text_at(query("scale n=1024"), "match"), "miss");
  edit_file("project/include/factor.h", "3", "2");
  ck_assert_int_eq(measured(run_ok(SWEEP "project")), 0);
  ck_assert_str_eq(json_text_at(query("scale n=1024"), "match"), "exact");
}

TEST(a_header_beside_the_source_counts_wherever_it_is_included_from) {
  tune_project();
  run_ok("mv project/include/factor.h project && " SWEEP "project");
  edit_file("project/factor.h", "2", "3");
  assert_has(run_expecting(1, "tuner check --stale project").out, "a header");
}

TEST(a_moved_project_keeps_its_results) {
  tune_project();
  run_ok("mv project 'another place'");
  run_ok("tuner check --stale 'another place'");
  ck_assert_int_eq(measured(run_ok("cd 'another place' && " SWEEP "scale.yaml")), 0);
  ck_assert_int_eq(measured(run_ok(SWEEP "'another place' --fresh")), 2);
}

TEST(another_driver_makes_results_stale) {
  tune_project();
  sql("UPDATE tunings SET driver = 'older', setup = 'other'");
  assert_has(run_expecting(1, "tuner check --stale project").out, "the driver has changed");
  ck_assert_int_eq(measured(run_ok(SWEEP "project")), 2);
}

TEST(sizes_that_were_not_swept_again_are_not_served_stale) {
  tune_project();
  edit_file("project/include/factor.h", "2", "3");
  run_ok(SWEEP "project --size n=64");
  ck_assert_str_eq(sql("SELECT sizes FROM winners"), "{\"n\":64}");
  ck_assert_str_eq(json_text_at(query("scale n=1024"), "match"), "default");
}

TEST(what_was_never_tuned_is_stale) {
  use_data("scale.cl scale.yaml");
  assert_has(run_expecting(1, "tuner check --stale scale.yaml").out, "has not been tuned");
  ck_assert(!exists("tuning.db"));
}

TEST(a_damaged_cache_is_compiled_again) {
  use_data("scale.cl scale.yaml");
  run_ok("XDG_CACHE_HOME=$PWD/cache " SWEEP "scale.yaml");
  ck_assert_str_eq(run_ok("find cache/tuner -perm /077").out, "");
  run_ok("find cache/tuner -type f -exec dd if=/dev/zero of={} bs=1 seek=500 count=99 conv=notrunc \\;");
  assert_lacks(run_ok("XDG_CACHE_HOME=$PWD/cache " SWEEP "scale.yaml --fresh").err, "compiled 0 binaries");
  ck_assert_str_eq(statuses_by("items"), "ok ok");
}
