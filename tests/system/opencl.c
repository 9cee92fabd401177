// What differs between OpenCL's drivers, on Oclgrind, which enforces limits that others let pass.
#include <stdlib.h>

#include "support/test.h"

static void use_oclgrind(void) {
  const char *library = run("ls /usr/lib/oclgrind/liboclgrind-rt-icd.so /usr/lib/*/oclgrind/liboclgrind-rt-icd.so").out;
  if (!library[0]) skip("Oclgrind is not installed");
  write_text("vendors/oclgrind.icd", library);
  setenv("OCL_ICD_VENDORS", "vendors", true);
}

TEST(constant_buffers_up_to_the_limit_run_and_larger_ones_are_unlaunchable) {
  use_oclgrind();
  write_text("taps.opencl",
             "__kernel void taps(__global int *y, __constant int *a, __constant int *b) {\n"
             "  y[get_global_id(0)] = a[get_global_id(0)] + 1;\n}\n");
  write_text("taps.yaml",
             "source: taps.opencl\nsizes: {n: 4}\nexact: [n]\nparams: {more: [0, 1]}\ndefault: {more: 0}\n"
             "launch: {block: 4, grid: 1}\nargs:\n  - {name: y, type: int, count: n, role: out}\n"
             "  - {name: a, type: int, count: 8192, init: random}\n"
             "  - {name: b, type: int, count: 8192 + more, role: scratch}\n");
  run_ok(SWEEP "taps.yaml");
  ck_assert_str_eq(statuses_by("more"), "ok unlaunchable");
  assert_has(message_of("more", 1), "constant memory");
}
