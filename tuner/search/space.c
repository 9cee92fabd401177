#include "search/space.h"

#include <string.h>

#include "base/hash.h"
#include "spec/describe.h"

enum { VISITS_A_CALL = 100000 };

void space_start(SpaceWalk *walk, const Spec *spec, const Sizes *sizes) {
  *walk = (SpaceWalk){.spec = spec, .env = spec_env(spec, sizes, NULL), .position = {-1}, .known = {~USES_PARAMS}};
  uint64_t compiled = spec_compiled_slots(spec);
  int count = 0;
  for (int pass = 0; pass < 2; pass++) {
    walk->compiled_depth = count;
    for (int p = 0; p < spec->recipe.param_count; p++) {
      if (((compiled & SLOT_BIT(SLOT_PARAMS + p)) == 0) != pass) continue;
      walk->order[count] = p;
      walk->known[count + 1] = walk->known[count] | SLOT_BIT(SLOT_PARAMS + p);
      count++;
    }
  }
}

// Tests the constraints that the first `depth` parameters have just completed.
static bool survives(SpaceWalk *walk, int depth) {
  const Recipe *recipe = &walk->spec->recipe;
  for (const Expr *rule = recipe->constraints; rule < recipe->constraints + recipe->constraint_count; rule++) {
    ExprStatus status = EXPR_OK;
    if ((rule->uses & ~walk->known[depth]) || (depth > 0 && !(rule->uses & ~walk->known[depth - 1]))) continue;
    if (expr_value(rule, walk->env.slot, &status) || status != EXPR_OK) continue;
    if (depth > walk->rejecter_depth || (depth == walk->rejecter_depth && (!walk->rejecter || rule > walk->rejecter))) {
      walk->rejecter = rule;
      walk->rejecter_depth = depth;
    }
    return false;
  }
  return true;
}

Next space_test(const Spec *spec, const Env *env, Error *error) {
  const Recipe *recipe = &spec->recipe;
  const Expr *valueless = NULL;
  ExprStatus why = EXPR_OK;
  for (const Expr *rule = recipe->constraints; rule < recipe->constraints + recipe->constraint_count; rule++) {
    ExprStatus status = EXPR_OK;
    if (!expr_value(rule, env->slot, &status) && status == EXPR_OK) return NEXT_NOT_YET;
    if (status == EXPR_OK || valueless) continue;
    valueless = rule;
    why = status;
  }
  if (!valueless) return NEXT_FOUND;
  Config config;
  memcpy(config.of, &env->slot[SLOT_PARAMS], sizeof config.of);
  fail_at(error, spec, valueless, "'%s' %s, with %s", valueless->text, expr_status_text(why),
          config_text(recipe, &config).text);
  return NEXT_FAILED;
}

Next space_next(SpaceWalk *walk, Config *config, Error *error) {
  const Spec *spec = walk->spec;
  int count = spec->recipe.param_count;
  if (!walk->started) {
    walk->started = true;
    *config = (Config){0};
    bool alive = survives(walk, 0);
    walk->depth = alive && count > 0 ? 0 : -1;
    if (alive && count == 0) return space_test(spec, &walk->env, error);
  }
  for (int64_t until = walk->visits + VISITS_A_CALL; walk->depth >= 0; walk->visits++) {
    if (walk->visits == until) return NEXT_NOT_YET;
    int depth = walk->depth;
    const ParamValues *values = &spec->params[walk->order[depth]];
    if (++walk->position[depth] == values->count) {
      walk->depth--;
      continue;
    }
    walk->env.slot[SLOT_PARAMS + walk->order[depth]] = values->values[walk->position[depth]];
    walk->binary += depth < walk->compiled_depth;
    if (!survives(walk, depth + 1)) continue;
    if (depth + 1 < count) {
      walk->position[++walk->depth] = -1;
      continue;
    }
    walk->visits++;
    memcpy(config->of, &walk->env.slot[SLOT_PARAMS], sizeof config->of);
    return space_test(spec, &walk->env, error);
  }
  return NEXT_NONE_LEFT;
}

bool space_allows(const Spec *spec, const Sizes *sizes, const Config *config) {
  Env env = spec_env(spec, sizes, config);
  return !recipe_broken_constraint(&spec->recipe, &env);
}

static int position_of(const ParamValues *values, int64_t value) {
  int position = 0;
  while (position < values->count && values->values[position] != value) position++;
  return position;
}

bool space_lists(const Spec *spec, const Config *config) {
  for (int p = 0; p < spec->recipe.param_count; p++)
    if (position_of(&spec->params[p], config->of[p]) == spec->params[p].count) return false;
  return true;
}

int space_compare(const Spec *spec, const Config *a, const Config *b) {
  for (int p = 0; p < spec->recipe.param_count; p++)
    if (a->of[p] != b->of[p]) return position_of(&spec->params[p], a->of[p]) - position_of(&spec->params[p], b->of[p]);
  return 0;
}

static double product_of_counts(const Spec *spec, uint64_t slots) {
  double size = 1;
  for (int p = 0; p < spec->recipe.param_count; p++)
    if (slots & SLOT_BIT(SLOT_PARAMS + p)) size *= spec->params[p].count;
  return size;
}

double space_raw_size(const Spec *spec) { return product_of_counts(spec, USES_PARAMS); }

void space_draw(const Spec *spec, uint64_t *random, Config *config) {
  *config = (Config){0};
  for (int p = 0; p < spec->recipe.param_count; p++)
    config->of[p] = spec->params[p].values[random_next(random) % (uint64_t)spec->params[p].count];
}

static void estimate(const Spec *spec, const Sizes *sizes, int64_t draws, SpaceSize *size) {
  uint64_t random = 1;
  int64_t valid = 0;
  for (int64_t k = 0; k < draws; k++) {
    Config config;
    space_draw(spec, &random, &config);
    valid += space_allows(spec, sizes, &config);
  }
  size->estimated = true;
  size->configurations = MAX(size->configurations, space_raw_size(spec) * (double)valid / (double)draws);
  size->binaries = MIN(size->configurations, product_of_counts(spec, spec_compiled_slots(spec)));
}

bool space_measure(const Spec *spec, const Sizes *sizes, int64_t effort, SpaceSize *size, Error *error) {
  SpaceWalk walk;
  Config config;
  Next next = NEXT_NOT_YET;
  int64_t last_binary = -1;
  *size = (SpaceSize){0};
  space_start(&walk, spec, sizes);
  while (walk.visits < effort && (next = space_next(&walk, &config, error)) < NEXT_NONE_LEFT) {
    if (next != NEXT_FOUND) continue;
    size->configurations++;
    size->binaries += walk.binary != last_binary;
    last_binary = walk.binary;
  }
  if (next < NEXT_NONE_LEFT) estimate(spec, sizes, effort / 10, size);
  size->rejecter = walk.rejecter;
  return next != NEXT_FAILED;
}

bool space_standard(const Spec *spec, const Sizes *sizes, Config *config) {
  enum { PATIENCE = 20 * VISITS_A_CALL };
  if (spec_default(spec, sizes, config) && space_allows(spec, sizes, config)) return true;
  SpaceWalk walk;
  Error error;
  Next next = NEXT_NOT_YET;
  space_start(&walk, spec, sizes);
  while (next == NEXT_NOT_YET && walk.visits < PATIENCE) next = space_next(&walk, config, &error);
  uint64_t random = 1;
  for (int k = 0; next == NEXT_NOT_YET && k < PATIENCE; k++) {
    space_draw(spec, &random, config);
    if (space_allows(spec, sizes, config)) next = NEXT_FOUND;
  }
  return next == NEXT_FOUND;
}

const Sizes *space_first_standard(const Spec *spec, Config *config) {
  for (const Sizes *sizes = spec->points; sizes < spec->points + spec->point_count; sizes++)
    if (space_standard(spec, sizes, config)) return sizes;
  return NULL;
}
