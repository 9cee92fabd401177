// The mutation test on the CUDA back end.
#include "support/mutants.h"

#include "gpu/gpu.h"

TEST_EACH(no_mutant_wins_in_silence_and_no_reordering_is_rejected, OUTPUT_KIND_COUNT) {
  take_gpu();
  assert_mutants_lose(&output_kinds[_i], "cu");
}
END_TEST
