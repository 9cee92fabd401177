// A spec and seeded data for one kind of output, and how wrong each variant is on that data, worked out on the host.
#ifndef SUPPORT_MUTANT_SPEC_H
#define SUPPORT_MUTANT_SPEC_H

#include "support/output_kinds.h"

typedef enum {
  GRADE_LEGAL,
  GRADE_HARMLESS,  // it skips work, but on this data that is near rounding or the tolerance; the spec leaves it out
  GRADE_FAINT,     // wrong, but by so little that a check may say that it cannot tell
  GRADE_PLAIN,
} Grade;

// Writes mutants.yaml, whose one parameter is `variant`, with its source and data. `extension` is cl or cu.
void write_mutant_spec(const OutputKind *kind, const char *extension, Grade grades[VARIANT_COUNT]);

#endif
