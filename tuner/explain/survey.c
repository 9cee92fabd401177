#include "explain/survey.h"

#include <math.h>

#include "base/memory.h"

Survey *survey_new(Arena *arena, const Kernel *kernel) {
  Survey *survey = KEEP(arena, Survey, 1);
  json_t *recipe = json_loads(kernel->recipe.document, 0, NULL);
  survey->arena = arena;
  survey->factor_count = MIN(kernel->recipe.params.count, MAX_PARAMS);
  for (int k = 0; k < survey->factor_count; k++) {
    Factor *factor = &survey->factors[k];
    factor->name = kernel->recipe.params.of[k];
    factor->labels = texts_from_json(arena, json_object_get(json_object_get(recipe, "named_values"), factor->name));
  }
  json_decref(recipe);
  return survey;
}

static void subset_merge(Subset *subset, Subset other) {
  if (other.count > 0 && (subset->count == 0 || other.fastest_ns < subset->fastest_ns))
    subset->fastest_ns = other.fastest_ns;
  subset->count += other.count;
}

int occupancy_band(double occupancy) { return (int)rint(100 * fmin(1, fmax(0, occupancy))); }

Subset survey_bands(const Survey *survey, int first, int end) {
  Subset subset = {0};
  for (int band = first; band < end; band++) subset_merge(&subset, survey->by_occupancy[band]);
  return subset;
}

static void keep_if_fast(Survey *survey, const Measurement *tried) {
  int place = (int)MIN(survey->valid.count, SURVEY_FASTEST);
  while (place > 0 && tried->median_ns < survey->fastest_ns[place - 1]) place--;
  if (place == SURVEY_FASTEST) return;
  for (int k = SURVEY_FASTEST - 1; k > place; k--) {
    survey->fastest_ids[k] = survey->fastest_ids[k - 1];
    survey->fastest_ns[k] = survey->fastest_ns[k - 1];
  }
  survey->fastest_ids[place] = tried->id;
  survey->fastest_ns[place] = tried->median_ns;
}

void survey_add(Survey *survey, const Measurement *tried) {
  survey->tried++;
  for (Factor *factor = survey->factors; factor < survey->factors + survey->factor_count; factor++)
    factor_add(factor, factor_value(factor, tried->params), tried->median_ns);
  if (isnan(tried->median_ns)) {
    causes_add(&survey->causes, survey->arena, tried);
    return;
  }
  const Subset one = {1, tried->median_ns};
  keep_if_fast(survey, tried);
  subset_merge(&survey->valid, one);
  survey->log_sum += log(tried->median_ns);
  survey->slowest_ns = fmax(survey->slowest_ns, tried->median_ns);
  if (!isnan(tried->occupancy)) subset_merge(&survey->by_occupancy[occupancy_band(tried->occupancy)], one);
  if (tried->spill_bytes != UNKNOWN) subset_merge(tried->spill_bytes > 0 ? &survey->spilling : &survey->unspilled, one);
}

static int timed_levels(const Factor *factor) {
  int count = 0;
  for (int k = 0; k < factor->level_count; k++) count += factor->levels[k].timed > 0;
  return count;
}

static void rank_factor(Survey *survey, const Factor *factor) {
  const Factor **ranked = survey->ranked;
  // fmax turns a share that is not known into the lowest.
  double share = fmax(factor_share(factor), -1);
  int place = survey->ranked_count++;
  for (; place > 0 && fmax(factor_share(ranked[place - 1]), -1) < share; place--) ranked[place] = ranked[place - 1];
  ranked[place] = factor;
}

void survey_finish(Survey *survey) {
  causes_rank(&survey->causes);
  for (const Factor *factor = survey->factors; factor < survey->factors + survey->factor_count; factor++) {
    if (timed_levels(factor) > 1) rank_factor(survey, factor);
    // A value that every configuration has tells nothing about those that failed.
    if (factor->level_count < 2) causes_disregard(&survey->causes, factor->name);
  }
}
