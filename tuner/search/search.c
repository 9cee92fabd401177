#include "search/search.h"

#include <string.h>

#include "base/hash.h"

const char *const strategy_names[STRATEGY_COUNT] = {"auto", "exhaustive", "random"};

void search_start(Search *search, const Spec *spec, const Sizes *sizes, Strategy strategy, uint64_t seed) {
  *search = (Search){.strategy = strategy, .random = seed, .raw_size = space_raw_size(spec) < 0x1p61, .mask = 3};
  space_start(&search->walk, spec, sizes);
  for (int k = 0; k < COUNT_OF(search->keys); k++) search->keys[k] = random_next(&search->random);
  for (int p = 0; p < spec->recipe.param_count; p++) search->raw_size *= (uint64_t)spec->params[p].count;
  while (search->mask < search->raw_size) search->mask = 2 * search->mask + 1;
}

// A one-to-one scramble of 0..mask, so that random order repeats nothing, ends, and remembers nothing.
static uint64_t scramble(const Search *search, uint64_t number) {
  int half = (65 - __builtin_clzll(search->mask)) / 2;
  for (int k = 0; k < COUNT_OF(search->keys); k++) {
    number = (number * (search->keys[k] | 1) + (search->keys[k] >> 20)) & search->mask;
    number ^= number >> half;
  }
  return number;
}

static Next next_at_random(Search *search, Config *config, Error *error) {
  enum { DRAWS_A_CALL = 50000 };
  const Spec *spec = search->walk.spec;
  Next next = NEXT_NOT_YET;
  *config = (Config){0};
  for (int draws = 0; next == NEXT_NOT_YET && draws < DRAWS_A_CALL; draws++) {
    if (search->raw_size == 0) {
      space_draw(spec, &search->random, config);
    } else {
      if (search->counter > search->mask) return NEXT_NONE_LEFT;
      uint64_t number = scramble(search, search->counter++);
      if (number >= search->raw_size) continue;
      for (int p = 0; p < spec->recipe.param_count; number /= (uint64_t)spec->params[p++].count)
        config->of[p] = spec->params[p].values[number % (uint64_t)spec->params[p].count];
    }
    memcpy(&search->walk.env.slot[SLOT_PARAMS], config->of, sizeof config->of);
    next = space_test(spec, &search->walk.env, error);
  }
  return next;
}

Next search_next(Search *search, Config *config, Error *error) {
  return search->strategy == STRATEGY_RANDOM ? next_at_random(search, config, error)
                                             : space_next(&search->walk, config, error);
}
