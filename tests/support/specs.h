// Specs that are parsed in the test's own process, for a nominal sm_90.
#ifndef SUPPORT_SPECS_H
#define SUPPORT_SPECS_H

#include "spec/spec.h"

// The least that a spec needs besides its space, on three lines.
#define SPEC_BODY                 \
  "source: k.cu\n"                \
  "launch: {grid: 1, block: 1}\n" \
  "args: [{name: out, type: float, count: 1, role: out}]\n"

// The spec lives until the next call of either.
const Spec *parsed(const char *text);
// The message, from the line and column on.
const char *refusal_of(const char *text);

#endif
