// Random valid configurations, also where hardly any are valid.
#ifndef SEARCH_SAMPLER_H
#define SEARCH_SAMPLER_H

#include "search/keyset.h"
#include "search/space.h"

// A space that is a list, as a recorded one is. No two configurations are alike.
typedef struct {
  Config *configs;
  KeySet keys;  // numbered as `configs` are
} Listing;

typedef struct {
  const Spec *spec;
  const Listing *listing;  // NULL: the constraints decide
  Env env;
  uint64_t random;
  int64_t blind_draws, blind_hits;
  int order[MAX_PARAMS];           // in which a descent sets the parameters
  uint64_t known[MAX_PARAMS + 1];  // the slots that are set at each depth
} Sampler;

void sampler_start(Sampler *sampler, const Spec *spec, const Sizes *sizes, uint64_t seed);
// As space_test.
Next sampler_test(Sampler *sampler, const Config *config, Error *error);
// May repeat itself. Takes one off `*effort` for each point that it tests, and says NEXT_NOT_YET when that is spent.
Next sampler_draw(Sampler *sampler, int *effort, Config *config, Error *error);

// From 0 to `count` - 1.
int random_below(uint64_t *random, int count);

#endif
