#include "search/search.h"

#include "base/hash.h"
#include "search/model.h"

const char *const strategy_names[STRATEGY_COUNT] = {"auto", "exhaustive", "random", "model"};

enum { DRAWS_A_CALL = 50000 };

static void number_space(Search *search, uint64_t size) {
  search->raw_size = size;
  for (search->mask = 3; search->mask < size;) search->mask = 2 * search->mask + 1;
}

void search_start(Search *search, const Spec *spec, const Sizes *sizes, Strategy strategy, uint64_t seed) {
  *search = (Search){.strategy = strategy};
  space_start(&search->walk, spec, sizes);
  for (int k = 0; k < COUNT_OF(search->keys); k++) search->keys[k] = random_next(&seed);
  sampler_start(&search->sampler, spec, sizes, random_next(&seed));
  uint64_t size = space_raw_size(spec) < 0x1p61;
  for (int p = 0; p < spec->recipe.param_count; p++) size *= (uint64_t)spec->params[p].count;
  number_space(search, size);
  if (strategy == STRATEGY_MODEL) search->model = model_new(spec, random_next(&seed));
}

void search_restrict(Search *search, const Listing *listing) {
  search->sampler.listing = listing;
  number_space(search, (uint64_t)listing->keys.count);
}

void search_end(Search *search) {
  keyset_free(&search->taken);
  model_free(search->model);
  search->model = NULL;
}

// False if it was taken before.
static bool take(Search *search, const Config *config) {
  return keyset_add(&search->taken, config_key(search->walk.spec, config, USES_PARAMS));
}

// A one-to-one scramble of 0..mask, so that random order repeats nothing and ends.
static uint64_t scramble(const Search *search, uint64_t number) {
  int half = (65 - __builtin_clzll(search->mask)) / 2;
  for (int k = 0; k < COUNT_OF(search->keys); k++) {
    number = (number * (search->keys[k] | 1) + (search->keys[k] >> 20)) & search->mask;
    number ^= number >> half;
  }
  return number;
}

static Next next_scrambled(Search *search, Config *config, Error *error) {
  const Spec *spec = search->walk.spec;
  *config = (Config){0};
  for (int draws = 0; draws < DRAWS_A_CALL; draws++) {
    if (search->counter > search->mask) return NEXT_NONE_LEFT;
    uint64_t number = scramble(search, search->counter++);
    if (number >= search->raw_size) continue;
    if (search->sampler.listing)
      *config = search->sampler.listing->configs[number];
    else
      for (int p = 0; p < spec->recipe.param_count; number /= (uint64_t)spec->params[p++].count)
        config->of[p] = spec->params[p].values[number % (uint64_t)spec->params[p].count];
    Next next = sampler_test(&search->sampler, config, error);
    search->hits += next == NEXT_FOUND;
    if (next == NEXT_FAILED || (next == NEXT_FOUND && take(search, config))) return next;
  }
  return NEXT_NOT_YET;
}

// Sampling cannot tell that nothing is left, so the walk takes a turn whenever it finds nothing new.
static Next next_sampled(Search *search, Config *config, Error *error) {
  enum { REPEATS = 16, WALKED_REPEATS = 1000 };
  int effort = DRAWS_A_CALL;
  for (int k = 0; k < REPEATS; k++) {
    Next next = sampler_draw(&search->sampler, &effort, config, error);
    if (next == NEXT_FAILED || (next == NEXT_FOUND && take(search, config))) return next;
  }
  for (int k = 0; k < WALKED_REPEATS; k++) {
    Next next = space_next(&search->walk, config, error);
    if (next != NEXT_FOUND || take(search, config)) return next;
  }
  return NEXT_NOT_YET;
}

static Next next_at_random(Search *search, Config *config, Error *error) {
  enum { DRAWS_A_HIT = 2000, ALWAYS_AFFORDABLE = 1 << 18 };
  bool is_sparse = search->raw_size > ALWAYS_AFFORDABLE && search->counter > DRAWS_A_HIT * (search->hits + 10);
  return search->raw_size == 0 || is_sparse ? next_sampled(search, config, error)
                                            : next_scrambled(search, config, error);
}

static Next next_in_order(Search *search, Config *config, Error *error) {
  if (!search->sampler.listing) return space_next(&search->walk, config, error);
  if (search->counter == search->raw_size) return NEXT_NONE_LEFT;
  *config = search->sampler.listing->configs[search->counter++];
  return NEXT_FOUND;
}

Next search_next(Search *search, Config *config, Error *error) {
  if (search->strategy == STRATEGY_RANDOM) return next_at_random(search, config, error);
  if (!search->model) return next_in_order(search, config, error);
  bool chosen = model_choose(search->model, &search->sampler, &search->taken, config) && take(search, config);
  Next next = chosen ? NEXT_FOUND : next_at_random(search, config, error);
  if (next == NEXT_FOUND) model_expect(search->model, config);
  return next;
}

void search_observe(Search *search, const Config *config, double time_ns) {
  if (!search->model) return;
  take(search, config);
  model_observe(search->model, config, time_ns);
}

void search_hint(Search *search, const Config *config, double slowdown) {
  if (search->model) model_hint(search->model, config, slowdown);
}
