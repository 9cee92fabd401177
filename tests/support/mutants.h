// The mutation test, for either back end.
#ifndef SUPPORT_MUTANTS_H
#define SUPPORT_MUTANTS_H

#include "support/output_kinds.h"

// Sweeps the kind's legal variants and mutants, and fails the test with all that were misjudged.
// `extension` is cl or cu.
void assert_mutants_lose(const OutputKind *kind, const char *extension);

#endif
