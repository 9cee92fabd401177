#include "explain/survey.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "explain/causes.h"

Survey *survey_new(const json_t *kernel) {
  const json_t *recipe = json_object_get(kernel, "recipe");
  const json_t *names = json_object_get(recipe, "params");
  Survey *survey = NEW(Survey, 1);
  survey->causes = json_object();
  for (size_t k = 0; k < MIN(json_array_size(names), MAX_PARAMS); k++) {
    const char *name = json_string_value(json_array_get(names, k));
    if (!name) continue;
    Factor *factor = &survey->factors[survey->factor_count++];
    factor->name = name;
    factor->labels = json_object_get(json_object_get(recipe, "named_values"), name);
  }
  return survey;
}

void survey_free(Survey *survey) {
  if (survey) json_decref(survey->causes);
  free(survey);
}

static void tally_merge(Tally *tally, Tally other) {
  if (other.count > 0 && (tally->count == 0 || other.fastest_ns < tally->fastest_ns))
    tally->fastest_ns = other.fastest_ns;
  tally->count += other.count;
}

int occupancy_band(double occupancy) { return (int)rint(100 * fmin(1, fmax(0, occupancy))); }

Tally survey_bands(const Survey *survey, int first, int end) {
  Tally tally = {0};
  for (int band = first; band < end; band++) tally_merge(&tally, survey->by_occupancy[band]);
  return tally;
}

static void rank(Survey *survey, const Attempt *attempt) {
  int place = (int)MIN(survey->valid.count, SURVEY_FASTEST);
  for (; place > 0 && attempt->median_ns < survey->fastest[place - 1].median_ns; place--)
    if (place < SURVEY_FASTEST) survey->fastest[place] = survey->fastest[place - 1];
  if (place == SURVEY_FASTEST) return;
  survey->fastest[place].id = attempt->id;
  survey->fastest[place].median_ns = attempt->median_ns;
}

void survey_add(Survey *survey, const Attempt *attempt) {
  survey->tried++;
  for (Factor *factor = survey->factors; factor < survey->factors + survey->factor_count; factor++)
    factor_add(factor, factor_value(factor, attempt->params), attempt->median_ns);
  if (isnan(attempt->median_ns)) {
    causes_add(survey->causes, attempt->status, attempt->message, attempt->params);
    return;
  }
  const Tally one = {1, attempt->median_ns};
  rank(survey, attempt);
  tally_merge(&survey->valid, one);
  survey->log_sum += log(attempt->median_ns);
  survey->slowest_ns = fmax(survey->slowest_ns, attempt->median_ns);
  if (!isnan(attempt->occupancy)) tally_merge(&survey->by_occupancy[occupancy_band(attempt->occupancy)], one);
  if (!isnan(attempt->spill_bytes)) tally_merge(attempt->spill_bytes > 0 ? &survey->spilling : &survey->unspilled, one);
}

static void visit(void *survey, const Attempt *attempt) { survey_add(survey, attempt); }

Survey *survey_take(Store *store, const json_t *kernel, const json_t *tuning, Error *error) {
  Survey *survey = survey_new(kernel);
  if (store_attempts(store, json_int_at(tuning, "id"), visit, survey, error)) return survey;
  survey_free(survey);
  return NULL;
}

static int timed_levels(const Factor *factor) {
  int count = 0;
  for (int k = 0; k < factor->level_count; k++) count += factor->levels[k].timed > 0;
  return count;
}

int survey_rank_factors(const Survey *survey, const Factor *ranked[MAX_PARAMS]) {
  int count = 0;
  for (const Factor *factor = survey->factors; factor < survey->factors + survey->factor_count; factor++) {
    if (timed_levels(factor) < 2) continue;
    // fmax turns a share that is not known into the lowest.
    double share = fmax(factor_share(factor), -1);
    int place = count++;
    for (; place > 0 && fmax(factor_share(ranked[place - 1]), -1) < share; place--) ranked[place] = ranked[place - 1];
    ranked[place] = factor;
  }
  return count;
}
