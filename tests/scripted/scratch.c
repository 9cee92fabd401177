// Scratch that depends on the configuration.
#include "scripted/scripted.h"

TEST(finalists_take_turns_with_scratch_that_fits_only_once) {
  use_script("[0, 1, 2]", "time: 20000 - 1000 * knob\nroom: 3000000");
  edit_file("scripted.cu", "int knob", "int knob, int *scratch");
  write_text("scripted.yaml", text_of("%s  - {name: scratch, type: int32, count: 400000 + knob, role: scratch}\n",
                                      read_file("scripted.yaml", NULL)));
  sweep("");
  ck_assert_str_eq(knobs_where("status = 'ok' AND finalist"), "0 1 2");
  ck_assert_str_eq(winners(), "100|2");
}
