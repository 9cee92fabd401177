#include "search/sampler.h"

#include <string.h>

#include "base/hash.h"

int random_below(uint64_t *random, int count) { return (int)((random_next(random) >> 32) * (uint64_t)count >> 32); }

// The unset parameters of the constraint that is nearest to having a value; all of them when none is left.
static uint64_t most_wanted(const Recipe *recipe, uint64_t known) {
  uint64_t wanted = ~known;
  for (const Expr *rule = recipe->constraints; rule < recipe->constraints + recipe->constraint_count; rule++) {
    uint64_t missing = rule->uses & ~known;
    if (missing && __builtin_popcountll(missing) < __builtin_popcountll(wanted)) wanted = missing;
  }
  return wanted;
}

void sampler_start(Sampler *sampler, const Spec *spec, const Sizes *sizes, uint64_t seed) {
  *sampler = (Sampler){.spec = spec, .env = spec_env(spec, sizes, NULL), .random = seed, .known = {~USES_PARAMS}};
  for (int depth = 0; depth < spec->recipe.param_count; depth++) {
    int slot = __builtin_ctzll(most_wanted(&spec->recipe, sampler->known[depth]));
    sampler->order[depth] = slot - SLOT_PARAMS;
    sampler->known[depth + 1] = sampler->known[depth] | SLOT_BIT(slot);
  }
}

Next sampler_test(Sampler *sampler, const Config *config, Error *error) {
  if (sampler->listing)
    return keyset_find(&sampler->listing->keys, config_key(sampler->spec, config, USES_PARAMS)) >= 0 ? NEXT_FOUND
                                                                                                     : NEXT_NOT_YET;
  memcpy(&sampler->env.slot[SLOT_PARAMS], config->of, sizeof config->of);
  return space_test(sampler->spec, &sampler->env, error);
}

// Tests the constraints that the parameter at `depth` completes.
static bool survives(const Sampler *sampler, int depth) {
  const Recipe *recipe = &sampler->spec->recipe;
  for (const Expr *rule = recipe->constraints; rule < recipe->constraints + recipe->constraint_count; rule++) {
    ExprStatus status = EXPR_OK;
    if ((rule->uses & ~sampler->known[depth + 1]) || !(rule->uses & ~sampler->known[depth])) continue;
    if (!expr_value(rule, sampler->env.slot, &status) && status == EXPR_OK) return false;
  }
  return true;
}

// Goes round a parameter's values from a random one in random strides, which needs no shuffled copy.
typedef struct {
  int position, stride, left;
} Tour;

static int common_divisor(int a, int b) { return b ? common_divisor(b, a % b) : a; }

static Tour tour_of(Sampler *sampler, int depth) {
  int count = sampler->spec->params[sampler->order[depth]].count;
  Tour tour = {random_below(&sampler->random, count), 1 + random_below(&sampler->random, count), count};
  while (common_divisor(tour.stride, count) != 1) tour.stride++;
  return tour;
}

// Depth first. It gives up after a few dead ends, as their cause may be a choice far above.
static bool descend(Sampler *sampler, int *effort) {
  enum { DEAD_ENDS = 32 };
  Tour tours[MAX_PARAMS] = {tour_of(sampler, 0)};
  for (int depth = 0, dead_ends = 0; depth >= 0 && dead_ends < DEAD_ENDS;) {
    Tour *tour = &tours[depth];
    const ParamValues *values = &sampler->spec->params[sampler->order[depth]];
    if (tour->left-- == 0) {
      // Only here, so that a parameter with more values than the effort allows still gets its turn.
      if (*effort <= 0) return false;
      depth--;
      dead_ends++;
      continue;
    }
    --*effort;
    tour->position = (tour->position + tour->stride) % values->count;
    sampler->env.slot[SLOT_PARAMS + sampler->order[depth]] = values->values[tour->position];
    if (!survives(sampler, depth)) continue;
    if (++depth == sampler->spec->recipe.param_count) return true;
    tours[depth] = tour_of(sampler, depth);
  }
  return false;
}

Next sampler_draw(Sampler *sampler, int *effort, Config *config, Error *error) {
  enum { DRAWS_A_HIT = 100 };
  Next next = NEXT_NOT_YET;
  while (next == NEXT_NOT_YET && *effort > 0) {
    --*effort;
    if (sampler->listing) {
      *config = sampler->listing->configs[random_below(&sampler->random, sampler->listing->keys.count)];
      return NEXT_FOUND;
    }
    // Blind draws are uniform, which descents are not, so they serve for as long as they hit.
    if (sampler->blind_draws < DRAWS_A_HIT * (sampler->blind_hits + 10) || sampler->spec->recipe.param_count == 0) {
      space_draw(sampler->spec, &sampler->random, config);
      next = sampler_test(sampler, config, error);
      sampler->blind_draws++;
      sampler->blind_hits += next == NEXT_FOUND;
    } else if (descend(sampler, effort)) {
      memcpy(config->of, &sampler->env.slot[SLOT_PARAMS], sizeof config->of);
      next = space_test(sampler->spec, &sampler->env, error);
    }
  }
  return next;
}
