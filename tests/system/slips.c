// Warnings and advice about specs that are legal.
#include "support/test.h"

TEST(a_define_that_no_source_mentions_is_a_likely_typo) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.cl", "__kernel", "#ifdef FAST_PATH\n#endif\n__kernel");
  edit_file("scale.yaml", "sizes:", "defines: {FAST_PATH: 1}\nsizes:");
  ck_assert_str_eq(run_ok("tuner check scale.yaml").err, "");
  edit_file("scale.yaml", "FAST_PATH", "FAST_PAHT");
  const char *const warning = "scale.yaml:2:22: no source mentions the macro FAST_PAHT; did you mean 'FAST_PATH'?";
  assert_has(run_ok("tuner check scale.yaml").err, warning);
  assert_has(run_ok(SWEEP "scale.yaml --evals 1").err, warning);
}

TEST(a_structs_fields_in_another_order_are_pointed_out) {
  write_text("k.cl",
             "typedef struct {\n  int w, h;  // stride;\n  int stride;\n} Shape;\n"
             "__kernel void k(__global int *y, Shape s) { *y = s.w; }\n");
  write_text("k.yaml",
             "source: k.cl\nsizes: {n: 1}\nparams: {block: [1]}\nlaunch: {block: block, grid: 1}\nargs:\n"
             "  - {name: y, type: int, count: n, role: out}\n  - name: s\n    fields:\n"
             "      - {name: w, type: int, value: 1}\n      - {name: h, type: int, value: 2}\n"
             "      - {name: stride, type: int, value: 3}\n");
  ck_assert_str_eq(run_ok("tuner check k.yaml").err, "");
  run_ok("sed -i 's/name: w/name: H/; s/name: h/name: w/; s/name: H/name: h/' k.yaml");
  assert_has(run_ok("tuner check k.yaml").err,
             "'s' are passed in the spec's order, but the source declares them as w, h, stride");
}

TEST(the_constraint_that_is_suggested_lets_the_winner_answer_for_other_sizes) {
  write_text("k.cl",
             "__kernel void k(__global int *y, int w, int h) {\n  for (int r = 0; r < h; r++)\n"
             "    for (int i = 0; i < ITEMS; i++) y[r * w + get_global_id(0) * ITEMS + i] = 5;\n}\n");
  write_text("k.yaml",
             "source: k.cl\ndefines: {ITEMS: items}\nsizes: {w: 96, h: 4}\nparams: {block: [4], items: [3]}\n"
             "launch: {block: block, grid: 'ceil_div(w, block * items)'}\nargs:\n"
             "  - {name: y, type: int, count: w * h, role: out, expect: 5}\n"
             "  - {name: w, type: int, value: w}\n  - {name: h, type: int, value: h}\n");
  assert_has(run_ok(SWEEP "k.yaml").err, "tried with w % (block * items) == 0. If");
  run_expecting(1, "tuner query k w=120 h=5");
  edit_file("k.yaml", "launch:", "constraints: ['w % (block * items) == 0']\nlaunch:");
  assert_lacks(run_ok(SWEEP "k.yaml").err, "tried with");
  run_ok("tuner query k w=120 h=5");
  // No alignment mends a kernel that knows its size.
  edit_file("k.cl", "r * w +", "r * 96 +");
  assert_lacks(run_ok(SWEEP "k.yaml").err, "tried with");
}
