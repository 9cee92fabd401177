// The order in which a space is tried. No I/O.
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/space.h"

typedef enum { STRATEGY_AUTO, STRATEGY_EXHAUSTIVE, STRATEGY_RANDOM, STRATEGY_COUNT } Strategy;
extern const char *const strategy_names[STRATEGY_COUNT];

typedef struct {
  Strategy strategy;
  SpaceWalk walk;
  uint64_t random, keys[3];
  uint64_t raw_size, mask, counter;  // raw_size is 0 where it is too large to number
} Search;

// `strategy` is not STRATEGY_AUTO.
void search_start(Search *search, const Spec *spec, const Sizes *sizes, Strategy strategy, uint64_t seed);
Next search_next(Search *search, Config *config, Error *error);

#endif
