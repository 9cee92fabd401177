// What passes for the right answer, and what does not.
#include <stdlib.h>

#include "support/test.h"

static void write_spec(const char *kernel, const char *modes, const char *buffers) {
  use_data("checks.cl");
  // For its variable, which early releases of PoCL allow only in OpenCL C 2.0. Later ones lack that.
  const char *pocl = run_ok("tuner devices | sed -n 's/.* CPU .*driver //p'").out;
  int standard = strtol(pocl, NULL, 10) < 5 ? 2 : 3;
  write_text("check.yaml", text_of("source: checks.cl\n"
                                   "options: [-cl-std=CL%d.0]\n"
                                   "kernel: %s\n"
                                   "params: {mode: %s}\n"
                                   "launch: {grid: 1, block: 1}\n"
                                   "args: [%s, {name: mode, type: int32, value: mode}]\n",
                                   standard, kernel, modes, buffers));
}

static const char *statuses_of(const char *kernel, const char *modes, const char *buffers) {
  write_spec(kernel, modes, buffers);
  run_ok(SWEEP "check.yaml");
  return statuses_by("mode");
}

TEST(integers_compare_exactly) {
  ck_assert_str_eq(statuses_of("large_integers", "[0, 1, 2]",
                               "{name: wide, type: int64, count: 1, role: out},"
                               "{name: narrow, type: int32, count: 1, role: out}"),
                   "ok wrong wrong");
  ck_assert_str_eq(message_of("mode", 1), "wide[0] is 1152921504606846977, expected 1152921504606846976");
  ck_assert_str_eq(message_of("mode", 2), "narrow[0] is 1073741825, expected 1073741824");
}

static const struct {
  const char *key, *statuses;
} tolerances[] = {
    {"", "ok ok ok wrong wrong"},
    {", tolerance: exact", "ok wrong wrong wrong wrong"},
    {", tolerance: {rel: 1e-5}", "ok ok wrong wrong wrong"},
    {", tolerance: {rel: 0, abs: 1e-3}", "ok ok ok ok wrong"},
    {", tolerance: {rel: 3e-4, abs: 3e-4}", "ok ok ok ok wrong"},
};

TEST_EACH(floats_pass_within_the_tolerance, COUNT_OF(tolerances)) {
  ck_assert_str_eq(statuses_of("ones", "[0, 5, 50, 500, 5000]",
                               text_of("{name: out, type: float, count: 1, role: out%s}", tolerances[_i].key)),
                   tolerances[_i].statuses);
}

TEST(what_the_reference_leaves_untouched_must_stay_so) {
  ck_assert_str_eq(statuses_of("evens_only", "[0, 1]", "{name: out, type: int32, count: 8, role: out}"), "ok wrong");
  assert_has(message_of("mode", 1), "out[1] is 1, expected to be left untouched");
}

TEST(every_run_starts_from_restored_or_poisoned_buffers) {
  ck_assert_str_eq(statuses_of("fresh", "[0, 1]",
                               "{name: out, type: int32, count: 1, role: out, expect: 42},"
                               "{name: state, type: int32, count: 1, role: inout, init: 5, expect: 42},"
                               "{name: kept, type: int32, count: 1, role: scratch, init: 6},"
                               "{name: spare, type: int32, count: 1, role: scratch}"),
                   "ok ok");
  ck_assert_str_eq(sql("SELECT samples >= 8 FROM results"), "1 1");
}

TEST(a_result_that_changes_between_runs_is_unstable) {
  ck_assert_str_eq(statuses_of("drifting", "[0, 1, 2]", "{name: out, type: float, count: 1, role: out, expect: 1}"),
                   "ok unstable ok");
  assert_has(message_of("mode", 1), "out[0] is 2, expected 1");
}

TEST(deterministic_asks_for_the_same_bits_every_time) {
  write_spec("drifting", "[0, 2]", "{name: out, type: float, count: 1, role: out, expect: 1}");
  edit_file("check.yaml", "launch:", "deterministic: true\nlaunch:");
  run_ok(SWEEP "check.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok unstable");
  assert_has(message_of("mode", 2), "different bits");
}

TEST(a_float_sum_in_another_order_passes) {
  use_data("sums.cl");
  write_text("float_sum.yaml",
             "source: sums.cl\n"
             "params: {order: [0, 1, 2, 3]}\n"
             "launch: {grid: 1, block: 1}\n"
             "args:\n"
             "  - {name: total, type: float, count: 1, role: out}\n"
             "  - {name: x, type: float, count: 50000, init: random}\n"
             "  - {name: n, type: int32, value: 50000}\n"
             "  - {name: order, type: int32, value: order}\n");
  run_ok(SWEEP "float_sum.yaml");
  ck_assert_str_eq(statuses_by("order"), "ok ok ok wrong");
  // Otherwise the orders might all have given the same bits.
  edit_file("float_sum.yaml", "role: out", "role: out, tolerance: exact");
  run_ok(SWEEP "float_sum.yaml");
  ck_assert_str_eq(statuses_by("order"), "ok wrong wrong wrong");
}

TEST(a_wrong_default_is_named_and_never_served) {
  use_data("sums.cl tree_sum.yaml");
  Result sweep = run_ok(SWEEP "tree_sum.yaml");
  ck_assert_str_eq(sql("SELECT params FROM results WHERE status = 'ok' ORDER BY params"),
                   "{\"flipped\":0,\"block\":16,\"groups\":1} {\"flipped\":0,\"block\":16,\"groups\":2}");
  ck_assert_str_eq(sql("SELECT count(*) FROM results WHERE status = 'wrong'"), "6");
  assert_has(sweep.out, "is itself wrong, and is never served: total[0] is 63, expected 1000");
  assert_lacks(sweep.out, "Speed-up");
  assert_has(member(query("tree_sum n=1000"), "params"), "\"flipped\":0");
  ck_assert_str_eq(json_text_at(query("tree_sum n=1000000"), "match"), "miss");
}

TEST(a_reference_overrules_the_default) {
  use_data("sums.cl tree_sum.yaml");
  edit_file("tree_sum.yaml", ", expect: n", "");
  edit_file("tree_sum.yaml", "[12, 16]", "[16]");
  edit_file("tree_sum.yaml",
            "args:", "reference: {kernel: partial_sums, grid: 1, block: 1, args: [total, x, n]}\nargs:");
  assert_lacks(run_ok(SWEEP "tree_sum.yaml").out, "checked against");
  ck_assert_str_eq(statuses_by("flipped"), "ok ok wrong wrong");
}

TEST(a_winner_that_drops_the_tail_answers_for_its_own_size_alone) {
  use_data("no_tail.cl no_tail.yaml");
  assert_has(run_ok(SWEEP "no_tail.yaml").out, "served for this size alone");
  ck_assert_str_eq(member(query("no_tail n=1024"), "params"), "{\"items\":4}");
  const json_t *neighbour = query("no_tail n=1025");
  ck_assert_str_ne(json_text_at(neighbour, "match"), "nearest");
  assert_lacks(member(neighbour, "params"), "4");
  assert_lacks(member(query("no_tail n=1024 --plain"), "params"), "4");
}

TEST(a_constraint_that_rules_out_the_tail_lets_the_winner_travel) {
  use_data("no_tail.cl no_tail.yaml");
  edit_file("no_tail.yaml", "n != 1024]", "n != 1024, n % items == 0]");
  run_ok(SWEEP "no_tail.yaml");
  ck_assert_str_eq(json_text_at(query("no_tail n=1028"), "match"), "nearest");
  ck_assert_str_eq(member(query("no_tail n=1028"), "params"), "{\"items\":4}");
  assert_lacks(member(query("no_tail n=1025"), "params"), "4");
}

TEST(a_grid_that_covers_the_tuned_size_by_luck_is_caught) {
  use_data("no_tail.cl no_tail.yaml");
  edit_file("no_tail.yaml", "constraints: [items == 4 || n != 1024]", "");
  edit_file("no_tail.yaml", "[1, 4]", "[1]");
  edit_file("no_tail.yaml", "grid: ceil_div(n, 16 * items)", "grid: min(ceil_div(n, 16), 100)");
  run_ok(SWEEP "no_tail.yaml");
  ck_assert_str_eq(json_text_at(query("no_tail n=1024"), "match"), "exact");
  ck_assert_str_eq(json_text_at(query("no_tail n=4096"), "match"), "miss");
}
