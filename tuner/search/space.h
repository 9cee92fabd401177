// The configurations that pass a spec's constraints at one size. The space is never held in memory.
#ifndef SEARCH_SPACE_H
#define SEARCH_SPACE_H

#include "spec/spec.h"

// A depth-first walk that drops a branch as soon as a constraint can tell. Parameters that reach the
// compiler change slowest, so configurations that share a binary come together.
typedef struct {
  const Spec *spec;
  Env env;
  int order[MAX_PARAMS];
  int position[MAX_PARAMS];
  uint64_t known[MAX_PARAMS + 1];  // the slots that are set at each depth
  int depth, compiled_depth;
  bool started;
  int64_t binary;        // changes when the binary does
  const Expr *rejecter;  // of the constraints that have dropped a branch, the one that was tested last
  int rejecter_depth;
  int64_t visits;
} SpaceWalk;

typedef enum {
  NEXT_FOUND,
  NEXT_NOT_YET,  // after a few milliseconds in a barren stretch; ask again
  NEXT_NONE_LEFT,
  NEXT_FAILED,  // a constraint has no value
} Next;

void space_start(SpaceWalk *walk, const Spec *spec, const Sizes *sizes);
Next space_next(SpaceWalk *walk, Config *config, Error *error);

// A constraint that cannot be evaluated is an error only where no other one rules the point out.
Next space_test(const Spec *spec, const Env *env, Error *error);
bool space_allows(const Spec *spec, const Sizes *sizes, const Config *config);
// Whether every value is one that the spec lists.
bool space_lists(const Spec *spec, const Config *config);
// Negative if `a` comes before `b` in the order in which the spec lists the values.
int space_compare(const Spec *spec, const Config *a, const Config *b);
// Before constraints.
double space_raw_size(const Spec *spec);
void space_draw(const Spec *spec, uint64_t *random, Config *config);

typedef struct {
  double configurations, binaries;
  bool estimated;        // from a sample, as the space is too large to walk
  const Expr *rejecter;  // if there are none
} SpaceSize;

// Walks about `effort` points at most.
bool space_measure(const Spec *spec, const Sizes *sizes, int64_t effort, SpaceSize *size, Error *error);
// The default where it is allowed, else the first configuration that is. False if none can be found.
bool space_standard(const Spec *spec, const Sizes *sizes, Config *config);
// The first of the spec's sizes that has such a configuration, or NULL.
const Sizes *space_first_standard(const Spec *spec, Config *config);

#endif
