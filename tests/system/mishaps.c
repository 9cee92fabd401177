// Slips that are easy to make lose nothing, and get nothing wrong served.
#include "support/test.h"

static void sweep_and_export(const char *name) {
  use_data(text_of("%s.cl %s.yaml", name, name));
  run_ok(SWEEP "%s.yaml && tuner export -o tuned.yaml", name);
}

TEST(an_export_replaces_neither_a_spec_nor_results_with_nothing) {
  sweep_and_export("scale");
  run_ok("cp scale.yaml spec.before && cp tuned.yaml tuned.before");
  assert_has(run_expecting(2, "tuner export -o scale.yaml").err, "scale.yaml is a spec");
  assert_has(run_expecting(2, "tuner report -o scale.yaml").err, "scale.yaml is a spec");
  assert_has(run_expecting(1, "tuner export --db typo.db -o tuned.yaml").err, "left as it is");
  run_ok("cmp scale.yaml spec.before && cmp tuned.yaml tuned.before");
}

TEST(an_export_replaces_no_source_and_no_other_database) {
  sweep_and_export("scale");
  run_ok("cp tuning.db other.db && cp tuning.db.table other.db.table && cksum scale.cl other.db* >before");
  assert_has(run_expecting(2, "tuner export -o other.db").err, "other.db is a database");
  assert_has(run_expecting(2, "tuner export -o other.db.table").err, "or a table");
  assert_has(run_expecting(2, "tuner report -o scale.cl").err, "scale.cl is a kernel's source");
  run_ok("cksum scale.cl other.db* | cmp - before");
  assert_has(run_ok("tuner export -o out.csv").err, "no --format csv");
  assert_has(run_ok("tuner show --db typo.db").err, "there is no database typo.db");
}

TEST(a_newer_releases_table_stays_until_it_is_behind) {
  sweep_and_export("scale");
  run_ok("printf '\\002' | dd of=tuning.db.table bs=1 seek=8 conv=notrunc && cp tuning.db.table newer");
  assert_has(run_expecting(1, "tuner query scale n=1024").out, "is from a newer release");
  run_ok("cmp tuning.db.table newer");
  sql("UPDATE publication SET stamp = stamp + 1");
  run_ok("tuner query scale n=1024");
}

TEST(each_kernel_option_counts_and_a_back_end_stands_for_its_one_model) {
  run_ok("tuner import '%s/examples/h100.yaml' --kernel suite/saxpy --kernel suite/reduce", source_folder);
  ck_assert_str_eq(sql("SELECT name FROM kernels ORDER BY name"), "suite/reduce suite/saxpy");
  sql("UPDATE devices SET name = 'Not Installed'; UPDATE publication SET stamp = random()");
  if (strstr(run("tuner devices").out, "cuda:")) skip("a CUDA device is installed");
  assert_has(run_ok("tuner query suite/saxpy n=1048576 --device cuda").out, "Not Installed");
}

TEST(a_device_without_results_is_answered_with_those_that_have_some) {
  run_ok("tuner import '%s'/examples/h[12]00.yaml --kernel suite/saxpy", source_folder);
  const char *message = run_expecting(1, "tuner export --device H200").err;
  assert_has(message, "'H200', only for '");
  assert_has(message, "'NVIDIA H100 80GB HBM3'");
  assert_has(message, "'NVIDIA H200'");
}

TEST(files_of_another_kind_are_named_for_what_they_are) {
  sweep_and_export("scale");
  assert_has(run_ok("tuner check --stale .").out, "up to date");
  assert_has(run_expecting(2, "tuner sweep tuned.yaml").err, "is an exported table");
  assert_has(run_expecting(2, "tuner import tuning.db.table --db other.db").err, "is a table file");
  assert_has(run_expecting(1, "tuner show scale.yaml").err, "not its file");
}

TEST(a_wrong_size_added_by_hand_is_swept_and_never_imported_again) {
  sweep_and_export("no_tail");
  edit_file("tuned.yaml", "  tunings:\n",
            "  tunings:\n  - sizes: {\"n\": 1001}\n    pinned: true\n    best:\n      params: {items: 4}\n");
  run_ok("tuner import tuned.yaml");
  assert_has(run_expecting(1, "tuner check --stale no_tail.yaml").out, "n=1001");
  assert_has(run_ok(SWEEP "no_tail.yaml").err, "is not served, as its status is wrong");
  assert_has(run_expecting(2, "tuner import tuned.yaml").err, "found that items=4 is wrong");
  ck_assert_str_eq(member(json_object_get(query("no_tail n=1001"), "params"), "items"), "1");
}

TEST(a_default_that_reads_past_its_input_is_warned_of) {
  use_data("scale.cl scale.yaml");
  assert_lacks(run_ok(SWEEP "scale.yaml").err, "reads past a buffer");
  edit_file("scale.cl", "in[i]", "in[i + 1]");
  assert_has(run_ok(SWEEP "scale.yaml").err, "elements of 'out' that are unwritten, NaN or infinite");
}

TEST(a_sweep_says_what_it_stops_serving) {
  sweep_and_export("scale");
  run_ok(SWEEP "scale.yaml --size n=64");
  edit_file("scale.cl", "2 *", "3 *");
  assert_has(run_ok(SWEEP "scale.yaml").err, "1 other tuned size is out of date");
  run_ok("mkdir other && cp scale.* other");
  edit_file("other/scale.cl", "3 *", "4 *");
  assert_has(run_ok(SWEEP "other/scale.yaml").err, "as it is also named 'scale'");
}

TEST(an_exported_csv_of_several_sizes_is_not_replayed_as_one) {
  sweep_and_export("scale");
  run_ok(SWEEP "scale.yaml --size n=64 && tuner export --format csv -o space.csv");
  assert_has(run_expecting(2, "tuner replay space.csv").err, "choose one with --size");
  run_ok("tuner replay space.csv --size n=64");
}

TEST(a_header_for_an_opencl_kernel_answers) {
  sweep_and_export("scale");
  assert_has(run_ok("tuner export --format header").out, "return tuner_find(table, \"scale(n)\", device);");
}

TEST(devices_of_one_name_are_told_apart) {
  sweep_and_export("scale");
  assert_lacks(run_ok("tuner show").out, "(2 ");
  run_ok("POCL_MAX_PTHREAD_COUNT=1 POCL_CPU_MAX_CU_COUNT=1 " SWEEP "scale.yaml");
  assert_has(run_ok("tuner show").out, "(2 ");
}
