// From a sweep to a program: the export finds the source that the results were made from.
#include "standin/standin.h"

static const char *compile_program(void) {
  run_ok(SWEEP "--device cuda fill.yaml && tuner export fill --format header -o tuned_fill.h");
  return run_ok(BUILT_CUDA_HOME "/bin/nvcc -E -I%s/tuner/include fill_app.cu | grep 'tuned_fill[_:]'", source_folder)
      .out;
}

TEST(a_winner_is_compiled_in_once_its_macro_is_out_of_the_guarded_header) {
  use_standin();
  run_ok("cp %s/tests/client/data/fill* .", source_folder);
  edit_file("fill.yaml", "1 << 22", "4096");
  edit_file("fill.yaml", "params:", "exact: [n]\nparams:");
  const char *program = compile_program();
  assert_has(program, "fill.h is read only once, and depends on PER_THREAD");
  assert_lacks(program, "tuned_fill_1_0::fill");
  edit_file("fill.h", "constexpr int kPerThread = PER_THREAD;", "#define kPerThread PER_THREAD");
  assert_has(compile_program(), "tuned_fill_1_0::fill");
}
