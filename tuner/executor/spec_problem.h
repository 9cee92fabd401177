// The problem that a spec poses at one size.
#ifndef EXECUTOR_SPEC_PROBLEM_H
#define EXECUTOR_SPEC_PROBLEM_H

#include "measure/problem.h"

// It points into the spec and the arena.
bool problem_from_spec(const Spec *spec, const Sizes *sizes, Arena *arena, Problem *problem, Error *error);

#endif
