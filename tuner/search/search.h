// The order in which a space is tried (docs/search.md). No I/O; the same seed and calls give the same order.
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/sampler.h"
#include "search/space.h"

typedef enum { STRATEGY_AUTO, STRATEGY_EXHAUSTIVE, STRATEGY_RANDOM, STRATEGY_MODEL, STRATEGY_COUNT } Strategy;
extern const char *const strategy_names[STRATEGY_COUNT];

typedef struct {
  Strategy strategy;
  SpaceWalk walk;
  Sampler sampler;
  uint64_t keys[3];
  uint64_t raw_size, mask, counter;  // raw_size is 0 where it is too large to number
  uint64_t hits;                     // valid configurations among the first `counter` numbers
  KeySet taken;                      // proposed or observed
  struct Model *model;
} Search;

// `strategy` is not STRATEGY_AUTO. The spec must outlive the search.
void search_start(Search *search, const Spec *spec, const Sizes *sizes, Strategy strategy, uint64_t seed);
// Before the first search_next: the space is these configurations, at least one, whatever the constraints say.
void search_restrict(Search *search, const Listing *listing);
// Any number of proposals may await their results. None comes twice, and the model gives none that was observed.
Next search_next(Search *search, Config *config, Error *error);
// Frees it. Harmless on a search that is zeroed or has ended.
void search_end(Search *search);

// Only the model heeds these two. The configuration need not have been proposed, nor its values be listed.

// NaN is a failure. Results may come in any order, and a second one replaces the first.
void search_observe(Search *search, const Config *config, double time_ns);
// A warm start, before the first search_next: the configuration's time over the best time in a like problem, or NaN
// if it failed there. Of two for one configuration, the better counts.
void search_hint(Search *search, const Config *config, double slowdown);

#endif
