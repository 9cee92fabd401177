// Variants that skip work against variants that only round otherwise, over many kinds of output.
#include "support/mutants.h"

#include "support/test.h"

TEST_EACH(no_mutant_wins_in_silence_and_no_reordering_is_rejected, OUTPUT_KIND_COUNT) {
  assert_mutants_lose(&output_kinds[_i], "cl");
}
END_TEST
