// Data that a command gives in place of the spec's. It holds at the sizes that are swept. Checks at other sizes, the
// recipe in the table and what makes results stale all go by the spec as it is written.
#ifndef SPEC_GIVEN_H
#define SPEC_GIVEN_H

#include "base/json.h"
#include "spec/spec.h"

// Each is "NAME=FILE"; in `data`, a scalar's is "NAME=VALUE", with commas between its lanes.
typedef struct {
  Texts data, expect;
  bool may_lack_inputs;  // as nothing is going to run
} Given;

// After the sizes have been chosen. Keeps those of them that the files fit.
bool spec_give(Spec *spec, Given given, Error *error);
// Fails if an input has neither an init nor given data.
bool spec_has_inputs(const Spec *spec, Error *error);

static inline const Spec *spec_as_written(const Spec *spec) { return spec->written ? spec->written : spec; }

#endif
