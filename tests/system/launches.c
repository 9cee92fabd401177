// Every form of launch and of argument reaches the kernel as the spec says. Each spec expects a value that
// was worked out by hand.
#include "support/test.h"

#define ONE "grid: 1, block: 1"
#define OUT(expect) "{name: out, type: int32, count: 1, role: out, expect: " expect "}"
#define INOUT(init, expect) "{name: out, type: int32, count: 1, role: inout, init: " init ", expect: " expect "}"
#define SPARE "{name: spare, type: int32, count: 1, role: scratch}"

static Result sweep_steps(const char *spec) {
  use_data("steps.cl");
  write_text("steps.yaml", text_of("source: steps.cl\n%s", spec));
  return run(SWEEP "steps.yaml");
}

static void assert_right(const char *spec, const char *statuses) {
  expect_status(0, sweep_steps(spec), __FILE__, __LINE__);
  ck_assert_str_eq(sql("SELECT status FROM results ORDER BY params"), statuses);
}

TEST(a_wrong_expectation_fails) {
  Result sweep = sweep_steps("launch: {kernel: twice, " ONE "}\nargs: " INOUT("3", "7"));
  ck_assert_int_eq(sweep.status, 1);
  assert_has(sweep.out, "out[0] is 6, expected 7");
}

TEST(scratch_follows_the_configuration) {
  use_data("sums.cl");
  write_text("two_stage.yaml",
             "source: sums.cl\n"
             "kernel: partial_sums\n"
             "sizes: {n: 1000}\n"
             "params: {groups: [1, 4, 16]}\n"
             "launch:\n"
             "  - {block: 16, grid: groups, args: [partial, x, n]}\n"
             "  - {block: 1, grid: 1, args: [total, partial, 16 * groups]}\n"
             "args:\n"
             "  - {name: total, type: int32, count: 1, role: out, expect: 3 * n}\n"
             "  - {name: partial, type: int32, count: 16 * groups, role: scratch}\n"
             "  - {name: x, type: int32, count: n, init: 3}\n"
             "  - {name: n, type: int32, value: n}\n");
  run_ok(SWEEP "two_stage.yaml");
  ck_assert_str_eq(sql("SELECT status, launches FROM results"), "ok|2 ok|2 ok|2");
  ck_assert_str_eq(json_text_at(query("two_stage n=1000"), "match"), "exact");
  assert_has(json_text_at(query("two_stage n=1000 --plain"), "reason"), "several steps");
}

TEST_EACH(repeats_count_from_zero_and_swap_after_each, 4) {
  static const int sums[] = {100, 101, 103, 106};
  assert_right(text_of("launch:\n"
                       "  - {kernel: add, " ONE ", args: [out, out, 0]}\n"
                       "  - {kernel: add, " ONE ", args: [spare, out, i + 1], repeat: %d, swap: [out, spare]}\n"
                       "args: [" INOUT("100", "%d") ", " SPARE "]",
                       _i, sums[_i]),
               "ok");
  ck_assert_str_eq(sql("SELECT launches FROM results"), text_of("%d", _i + 1));
}

TEST(a_step_that_repeats_no_times_is_not_evaluated) {
  assert_right(
      "params: {passes: [0]}\n"
      "launch: [{kernel: twice, " ONE
      "}, {kernel: twice, block: 1, grid: 4 / passes, repeat: passes}]\n"
      "args: " INOUT("3", "6"),
      "ok");
}

TEST(a_group_repeats_its_steps_in_turn) {
  assert_right(
      "launch:\n"
      "  - {fill: out, value: 5}\n"
      "  - repeat: 3\n"
      "    steps: [{kernel: add, " ONE ", args: [out, out, i]}, {kernel: twice, " ONE
      "}]\n"
      "args: " OUT("48"),
      "ok");
}

TEST(a_named_grid_sizes_scratch_and_later_steps) {
  assert_right(
      "launch:\n"
      "  - {name: first, kernel: mark_groups, block: 1, grid: 3 * resident_blocks, args: [marks]}\n"
      "  - {kernel: sum, " ONE
      ", args: [out, marks, first.grid]}\n"
      "args: [" OUT("3 * sm_count") ", {name: marks, type: int32, count: first.grid, role: scratch}]",
      "ok");
}

TEST(a_step_has_its_own_source_and_defines) {
  write_text("more/other.cl", "__kernel void shift(__global int *x) { x[0] += AMOUNT * BASE; }");
  assert_right(
      "defines: {BASE: 10, AMOUNT: 1}\n"
      "launch:\n"
      "  - {kernel: twice, " ONE
      "}\n"
      "  - {kernel: shift, source: more/other.cl, defines: {AMOUNT: 3 + 4}, " ONE
      "}\n"
      "args: " INOUT("3", "76"),
      "ok");
}

TEST(named_values_choose_the_kernel) {
  assert_right(
      "params: {method: [twice, mark_groups]}\n"
      "launch: {kernel: \"{method}\", " ONE
      "}\n"
      "args: " INOUT("3", "6"),
      "wrong ok");
  ck_assert_str_eq(member(query("steps"), "params"), "{\"method\":\"twice\"}");
}

TEST(two_dimensions_and_points_of_sizes) {
  assert_right(
      "kernel: grid_2d\n"
      "sizes: [{w: 20, h: 7}, {w: 3, h: 9}]\n"
      "launch: {block: [4, 2], grid: [ceil_div(w, 4), ceil_div(h, 2)]}\n"
      "args:\n"
      "  - {name: out, type: int32, count: w * h, role: out, expect: iota}\n"
      "  - {name: w, type: int32, value: w}\n"
      "  - {name: h, type: int32, value: h}\n",
      "ok ok");
  const json_t *answer = query("steps h=9 w=21");
  ck_assert_str_eq(json_text_at(answer, "match"), "nearest");
  ck_assert_str_eq(member(answer, "grid"), "[6,5,1]");
  ck_assert_str_eq(member(answer, "block"), "[4,2,1]");
}

static const char *const arguments[] = {
    "kernel: sum\nsizes: {n: 4}\nexact: [n]\n"
    "args: [" OUT("30") ", {name: x, type: int32, count: n, init: {kernel: squares}}, {name: n, type: int, value: n}]",

    "kernel: sum\n"
    "args: [" OUT("4950") ", {name: x, type: int32, count: 100, init: iota}, {name: n, type: int, value: 100}]",

    "kernel: extremes\n"
    "args: [" OUT("-3") ", {name: most, type: int32, count: 1, role: out, expect: 4},\n"
    "  {name: x, type: int32, count: 999, init: {random: [-3, 4]}}, {name: n, type: int, value: 999}]",

    "kernel: optional\nargs: [" OUT("-1") ", {name: bias, value: null}]",

    "kernel: vectors\n"
    "args:\n"
    "  - {name: out, type: float4, count: 2, role: out, expect: 67}\n"
    "  - {name: in, type: float4, count: 2, init: iota}\n"
    "  - {name: weights, type: float4, value: [1, 2, 3, 4]}\n"
    "  - {name: pair, type: int2, value: [100, 7]}\n",

    "kernel: structure\n"
    "args:\n"
    "  - {name: out, type: float, count: 1, role: out, expect: 321.5, tolerance: exact}\n"
    "  - name: s\n"
    "    fields:\n"
    "      - {name: tag, type: char, value: 1}\n"
    "      - {name: wide, type: int64, value: 20 << 32}\n"
    "      - {name: narrow, type: short, value: [9, 300]}\n"
    "      - {name: gain, type: float, value: 1 / 2}\n",

    "kernel: halves\n"
    "args:\n"
    "  - {name: out, type: half, count: 1, role: out, expect: -3.75, tolerance: exact}\n"
    "  - {name: in, type: half, count: 1, init: 1.5}\n"
    "  - {name: factor, type: float, value: -2.5}\n",

    "kernel: scalars\n"
    "args:\n"
    "  - {name: out, type: float, count: 1, role: out, expect: 65411, tolerance: exact}\n"
    "  - {name: a, type: int8, value: -128}\n"
    "  - {name: b, type: unsigned short, value: 65535}\n"
    "  - {name: c, type: size_t, value: 3 << 40}\n"
    "  - {name: d, type: float, value: 1 / 1000}\n",
};

TEST_EACH(arguments_arrive_as_written, COUNT_OF(arguments)) {
  assert_right(text_of("launch: {" ONE "}\n%s", arguments[_i]), "ok");
}

TEST(a_copy_starts_as_its_original) {
  assert_right("launch: {kernel: twice, " ONE
               ", args: [spare]}\n"
               "args:\n"
               "  - {name: spare, type: int32, count: 1, role: inout, init: 21, expect: 42}\n"
               "  - " INOUT("{copy: spare}", "21"),
               "ok");
}

static void write_npy(const char *path, const char *descr, const int32_t values[3]) {
  enum { HEADER_BYTES = 128 };
  const char *about = text_of("{'descr': '%s', 'fortran_order': False, 'shape': (3,), }", descr);
  char *file = text_of("\x93NUMPY\1?\x76?%-117s\n%12s", about, "");
  file[7] = file[9] = 0;
  memcpy(file + HEADER_BYTES, values, 3 * sizeof *values);
  write_bytes(path, file, HEADER_BYTES + 3 * sizeof *values);
}

TEST(files_give_inputs_and_expected_outputs) {
  const char *spec =
      "sizes: {n: 3}\n"
      "launch: {kernel: copy, " ONE
      "}\n"
      "args:\n"
      "  - {name: out, type: int32, count: n, role: out, expect: {file: want.bin}}\n"
      "  - {name: in, type: int32, count: n, init: {file: \"in_{n}.npy\"}}\n"
      "  - {name: n, type: int32, value: n}\n";
  const int32_t values[] = {7, -8, 9};
  write_bytes("want.bin", values, sizeof values);
  write_npy("in_3.npy", "<i4", values);
  assert_right(spec, "ok");
  ck_assert_str_eq(json_text_at(query("steps n=4"), "match"), "miss");
  write_npy("in_3.npy", "<i4", (int32_t[]){7, -8, 10});
  assert_has(run_expecting(1, SWEEP "steps.yaml").out, "out[2] is 10, expected 9");
  write_npy("in_3.npy", "<f4", values);
  assert_has(run_expecting(2, SWEEP "steps.yaml").err, "in_3.npy holds <f4, but 'in' is int32");
  write_npy("in_3.npy", ">i4", values);
  assert_has(run_expecting(2, SWEEP "steps.yaml").err, "big-endian");
  write_bytes("want.bin", values, 8);
  assert_has(run_expecting(2, SWEEP "steps.yaml").err, "want.bin holds 8 bytes of data, but 'out' has 12");
}
