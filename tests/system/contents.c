// What buffers can hold and how they can be compared: any order, normal numbers, FP8 and complex files.
#include "support/test.h"

static Result sweep_contents(const char *spec) {
  use_data("contents.cl");
  write_text("contents.yaml", text_of("source: contents.cl\n%s", spec));
  return run(SWEEP "contents.yaml");
}

TEST(any_order_forgives_the_order_and_nothing_else) {
  sweep_contents(
      "kernel: pick\nparams: {mode: [0, 1, 2, 3]}\nlaunch: {grid: 1, block: 1, args: [list, x, 300, mode]}\nargs:\n"
      "- {name: list, type: float2, count: 300, role: out, order: any}\n"
      "- {name: x, type: float, count: 300, init: {random: [-1, 1]}}\n");
  ck_assert_str_eq(statuses_by("mode"), "ok ok wrong wrong");
  assert_has(message_of("mode", 2), "once sorted, list[");
  edit_file("contents.yaml", ", order: any", "");
  run(SWEEP "contents.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok wrong wrong wrong");
}

TEST(an_inout_that_is_only_permuted_shows_no_work) {
  write_bytes("start.raw", (int[]){7, -2, 300, 0}, 4 * sizeof(int));
  sweep_contents(
      "kernel: rotate_by\nparams: {by: [0, 1]}\nlaunch: {grid: 1, block: 1, args: [values, by]}\nargs:\n"
      "- {name: values, type: int, count: 4, role: inout, order: any, init: {file: start.raw}, expect: {file: "
      "start.raw}}\n");
  ck_assert_str_eq(statuses_by("by"), "ok wrong");
  assert_has(message_of("by", 1), "values[2] is 8, expected 7");
  assert_has(sql("SELECT check_message FROM measurements WHERE status = 'ok'"), "changes nothing");
}

TEST(normal_numbers_have_their_mean_deviation_and_shape) {
  write_bytes("moments.raw", (float[]){3, 1, 0.6827F}, 3 * sizeof(float));
  sweep_contents(
      "kernel: moments\nlaunch: {grid: 1, block: 1, args: [out, x, 100000]}\nargs:\n"
      "- {name: out, type: float, count: 3, role: out, expect: {file: moments.raw}, tolerance: {rel: 0, abs: 0.02}}\n"
      "- {name: x, type: float, count: 100000, init: {normal: [3, 2]}}\n");
  ck_assert_str_eq(sql("SELECT status FROM results"), "ok");
  edit_file("contents.yaml", "[3, 2]", "[3, -2]");
  assert_has(run_expecting(2, "tuner check contents.yaml").err, "contents.yaml:6:60: the deviation of 'x' is negative");
}

static void write_npy(const char *path, const char *descr, const void *data, size_t size) {
  const char *header = text_of("{'descr': '%s', 'fortran_order': False, 'shape': (1,), }\n", descr);
  Bytes file = {0};
  bytes_add(&file, "\x93NUMPY\1\0", 8);
  bytes_add(&file, &(uint16_t){(uint16_t)strlen(header)}, 2);
  bytes_add(&file, header, strlen(header));
  bytes_add(&file, data, size);
  write_bytes(path, file.data, file.size);
  bytes_free(&file);
}

// The device makes 0, 1, ... 19 in the type. The kernel adds 1 to their bits, which the file has too, and then `off`.
TEST_EACH(fp8_is_generated_and_may_be_one_step_off, 2) {
  static const uint8_t counted[2][20] = {{0,    0x38, 0x40, 0x44, 0x48, 0x4a, 0x4c, 0x4e, 0x50, 0x51,
                                          0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x58, 0x59, 0x5a},
                                         {0,    0x3c, 0x40, 0x42, 0x44, 0x45, 0x46, 0x47, 0x48, 0x48,
                                          0x49, 0x4a, 0x4a, 0x4a, 0x4b, 0x4c, 0x4c, 0x4c, 0x4c, 0x4d}};
  const char *type = _i ? "e5m2" : "e4m3";
  uint8_t expected[20];
  for (int k = 0; k < 20; k++) expected[k] = counted[_i][k] + 1;
  write_npy("expected.npy", "|V1", expected, sizeof expected);
  sweep_contents(text_of(
      "kernel: add_bytes\nparams: {off: [0, 1, 2]}\nlaunch: {grid: 20, block: 1, args: [out, in, step, off]}\nargs:\n"
      "- {name: out, type: %s, count: 20, role: out, expect: {file: expected.npy}}\n"
      "- {name: in, type: __nv_fp8_%s, count: 20, init: iota}\n- {name: step, type: uint8, value: 1}\n",
      type, type));
  ck_assert_str_eq(statuses_by("off"), "ok ok wrong");
  assert_has(message_of("off", 2), _i ? "out[0] is 4.5776e-05, expected 1.5259e-05" : "out[8] is 11, expected 9");
  edit_file("contents.yaml", "role: out,", "role: out, tolerance: exact,");
  run_ok(SWEEP "contents.yaml");
  ck_assert_str_eq(statuses_by("off"), "ok wrong wrong");
}

TEST(a_complex_file_fills_pairs) {
  write_npy("in.npy", "<c8", (float[]){1, 2}, 2 * sizeof(float));
  write_npy("out.npy", "<c8", (float[]){1, -2}, 2 * sizeof(float));
  sweep_contents(
      "kernel: conjugate\nlaunch: {grid: 1, block: 1}\nargs:\n"
      "- {name: out, type: float2, count: 1, role: out, expect: {file: out.npy}}\n"
      "- {name: in, type: float2, count: 1, init: {file: in.npy}}\n");
  ck_assert_str_eq(sql("SELECT status FROM results"), "ok");
  write_npy("in.npy", "<c16", (double[]){1, 2}, 2 * sizeof(double));
  assert_has(run_expecting(2, "tuner check contents.yaml").err,
             "in.npy holds <c16, but 'in' is float; complex64 is for float2");
  edit_file("contents.yaml", "in, type: float2", "in, type: double2");
  assert_lacks(run("tuner check contents.yaml").err, "in.npy");
}
