// A spec's launches before anything is compiled, with guesses for what only a binary can tell.
#ifndef SPEC_REHEARSAL_H
#define SPEC_REHEARSAL_H

#include "recipe/walk.h"
#include "spec/spec.h"

// As `walk`.
bool rehearse(const Spec *spec, Env *env, Visit *visit, void *context, Refusal *refusal);
// The step of the configuration's launch with the most threads.
int spec_main_step(const Spec *spec, const Sizes *sizes, const Config *config);

#endif
