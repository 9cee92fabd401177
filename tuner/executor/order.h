// A configuration with its binaries on order from the pool.
#ifndef EXECUTOR_ORDER_H
#define EXECUTOR_ORDER_H

#include "executor/pool.h"
#include "measure/protocol.h"
#include "record/measurement.h"

typedef struct {
  const Spec *spec;
  Config config;
  Build build;
  Binary *binaries[MAX_UNITS];
  int count;
  BuildKind kind;
} Order;

bool order_place(Order *order, Pool *pool, const Spec *spec, SourceCache *cache, BuildKind kind, const Sizes *sizes,
                 const Config *config, Error *error);
// Safe on a zeroed order.
void order_cancel(Order *order, Pool *pool);
void order_hurry(const Order *order, Pool *pool);
// Whether every binary is ready or has failed.
bool order_is_done(const Order *order);

// These two fail with ERROR_INPUT where the configuration is at fault.
bool order_compiled(const Order *order, Error *error);
bool order_matches_signatures(const Order *order, Error *error);
// For the default or the problem, whose failure is the spec's: both of those, worded with its place.
bool order_is_sound(const Order *order, const char *what, Error *error);

// Adds to a failure's message that the stack or the heap may be too small, where the binaries could need more.
void order_point_to_limits(const Order *order, Outcome *outcome);

// How long the first of its binaries took to compile, whenever that was.
double order_compile_ns(const Order *order);
// The longest time limit that one of its binaries ran into, as in Outcome.
int64_t order_limit_ns(const Order *order);
// Fills in the code, binary, function and symbols of the steps that have run. It gives their binaries' images, which
// last as long as the order, and returns how many those are.
int order_describe_steps(const Order *order, PickSteps steps, Arena *arena, Image images[MAX_STEPS]);

// A step with its limits, and as yet no binary. One that did not run gets none, so it is never served at a size where
// it would.
PickStep step_from_facts(const StepFacts *facts);

// What the compiler said of a slot's kernel, and its binary. NULL where the slot has none.
const CompiledKernel *order_kernel(const Order *order, int slot, const Binary **binary);
// For a worker. It points into the order and the arena.
CandidateCode order_code(const Order *order, Arena *arena);

#endif
