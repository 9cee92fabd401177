// Views of a buffer in OpenCL, which has no addresses to add to.
#include "support/test.h"

TEST(a_view_starts_at_its_offset_where_the_device_can_align_it) {
  use_data("scale.cl");
  write_text("scale.yaml",
             "source: scale.cl\nsizes: {n: 2048}\nexact: [n]\nparams: {skew: [0, 1, 1025]}\nlet: {mid: n / 2}\n"
             "launch: {grid: 1, block: 16, args: [tail, head, mid]}\nargs:\n"
             "- {name: tail, view: x, offset: mid + skew}\n- {name: head, view: x}\n"
             "- {name: x, type: float, count: n, role: inout, init: 3, expect: {file: x.raw}}\n");
  float expected[2048];
  for (int k = 0; k < COUNT_OF(expected); k++) expected[k] = k < 1024 ? 3 : 6;
  write_bytes("x.raw", expected, sizeof expected);
  run_ok(SWEEP "scale.yaml");
  ck_assert_str_eq(statuses_by("skew"), "ok unlaunchable unlaunchable");
  assert_has(message_of("skew", 1), "'tail': in OpenCL a view's offset must be a multiple of");
  assert_has(message_of("skew", 1025), "an offset into a buffer is 2049, over the limit of 2048");
  edit_file("scale.yaml", "view: x}", "view: x, offset: n + 1}");
  assert_has(run_expecting(2, "tuner check scale.yaml").err,
             "scale.yaml:9:33: an offset into a buffer is 2049, over the limit of 2048, for 'head' with n=2048");
}
