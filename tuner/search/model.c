#include "search/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "search/candidates.h"
#include "search/gp.h"

_Static_assert((int)LATTICE_MAX_FEATURES < (int)GP_MAX_FEATURES, "the hint is one more feature");

enum { FIRST_RESULTS = 8, MAX_PENDING = 64, SHORTEST_ROUND = 8, LONGEST_ROUND = 128 };

typedef struct {
  Ranks ranks;
  uint64_t key;
} Pending;

struct Model {
  Lattice lattice;
  uint64_t random, compiled;
  History results, hints;
  KeySet binaries;
  Pending pending[MAX_PENDING];  // the latest, as a caller need not report on all
  int pending_count;
  bool started, has_success;
  int next_hint, proposed;
  int round_left;   // proposals until the next fit
  float incumbent;  // the best result's value
  Candidates pool;
  Gp gp, hint_gp;
  GpQuery queries[MAX_CANDIDATES / GP_LANES], hint_query;
};

Model *model_new(const Spec *spec, uint64_t seed) {
  Model *model = NEW(Model, 1);
  lattice_start(&model->lattice, spec);
  model->random = seed;
  model->compiled = spec_compiled_slots(spec);
  return model;
}

void model_free(Model *model) {
  if (!model) return;
  lattice_end(&model->lattice);
  history_free(&model->results);
  history_free(&model->hints);
  keyset_free(&model->binaries);
  free(model);
}

static void drop_pending(Model *model, int k) {
  memmove(&model->pending[k], &model->pending[k + 1], (size_t)(--model->pending_count - k) * sizeof(Pending));
}

void model_expect(Model *model, const Config *config) {
  const Spec *spec = model->lattice.spec;
  if (model->pending_count == MAX_PENDING) drop_pending(model, 0);
  model->pending[model->pending_count++] =
      (Pending){lattice_ranks(&model->lattice, config), config_key(spec, config, USES_PARAMS)};
  keyset_add(&model->binaries, config_key(spec, config, model->compiled));
  model->proposed++;
}

void model_observe(Model *model, const Config *config, double time_ns) {
  const Spec *spec = model->lattice.spec;
  uint64_t key = config_key(spec, config, USES_PARAMS);
  Ranks ranks = lattice_ranks(&model->lattice, config);
  history_add(&model->results, key, &ranks, time_ns);
  keyset_add(&model->binaries, config_key(spec, config, model->compiled));
  model->has_success |= isfinite(time_ns) != 0;
  for (int k = model->pending_count - 1; k >= 0; k--)
    if (model->pending[k].key == key) drop_pending(model, k);
}

void model_hint(Model *model, const Config *config, double slowdown) {
  uint64_t key = config_key(model->lattice.spec, config, USES_PARAMS);
  int earlier = keyset_find(&model->hints.keys, key);
  Ranks ranks = lattice_ranks(&model->lattice, config);
  if (!model->started && (earlier < 0 || slowdown < model->hints.trials[earlier].time))
    history_add(&model->hints, key, &ranks, slowdown);
}

static void start(Model *model) {
  const Lattice *lattice = &model->lattice;
  float weights[GP_MAX_FEATURES];
  memcpy(weights, lattice->usual_weights, sizeof lattice->usual_weights);
  int count = MIN(model->hints.count, GP_MAX_TRAINED);
  if (count > 0) {
    history_rank(&model->hints);
    gp_start(&model->hint_gp, weights, lattice->feature_count);
    for (int k = 0; k < count; k++) {
      const Observation *hint = history_sample(&model->hints, k, count);
      lattice_features(lattice, &hint->ranks, model->hint_gp.points[k]);
      model->hint_gp.values[k] = hint->value;
    }
    gp_fit(&model->hint_gp, count, 6);
  }
  weights[lattice->feature_count] = 0.2F;
  gp_start(&model->gp, weights, lattice->feature_count + (count > 0));
  model->started = true;
}

// What the hints say of a point is one more feature of it. Its weight is learnt, so misleading hints fade.
static void describe(Model *model, const Ranks *ranks, int count, float (*points)[GP_MAX_FEATURES]) {
  const Lattice *lattice = &model->lattice;
  bool guessed = false;
  for (int k = 0; k < count; k++) lattice_features(lattice, &ranks[k], points[k]);
  for (int k = 0; k < count && model->hints.count > 0; k++) {
    Config config = lattice_config(lattice, &ranks[k]);
    int hint = keyset_find(&model->hints.keys, config_key(lattice->spec, &config, USES_PARAMS));
    if (hint < 0 && !guessed) {
      for (int l = 0; l < count; l++)
        for (int f = 0; f < lattice->feature_count; f++) model->hint_query.features[f][l] = points[l][f];
      gp_mean(&model->hint_gp, &model->hint_query);
      guessed = true;
    }
    points[k][lattice->feature_count] = hint < 0 ? model->hint_query.mean[k] : model->hints.trials[hint].value;
  }
}

static void fit(Model *model) {
  Gp *gp = &model->gp;
  int count = MIN(model->results.count, GP_MAX_TRAINED);
  history_rank(&model->results);
  for (int first = 0; first < count; first += GP_LANES) {
    Ranks ranks[GP_LANES];
    int lanes = MIN(GP_LANES, count - first);
    for (int l = 0; l < lanes; l++) {
      const Observation *trial = history_sample(&model->results, first + l, count);
      ranks[l] = trial->ranks;
      gp->values[first + l] = trial->value;
    }
    describe(model, ranks, lanes, &gp->points[first]);
  }
  // The weights carry over from round to round, so the dear steps of a large set can be few.
  gp_fit(gp, count, count < 64 ? 6 : count < 128 ? 3 : 1);
  model->incumbent = gp->values[0];
  for (int k = 0; k < model->pending_count; k++) {
    float point[1][GP_MAX_FEATURES];
    describe(model, &model->pending[k].ranks, 1, point);
    gp_expect(gp, point[0]);
  }
}

static void start_round(Model *model, Sampler *sampler, const KeySet *taken) {
  Candidates *pool = &model->pool;
  fit(model);
  candidates_renew(
      pool, &(CandidateSources){&model->lattice, sampler, taken, &model->results, &model->hints, &model->random});
  for (int first = 0; first < pool->count; first += GP_LANES) {
    GpQuery *query = &model->queries[first / GP_LANES];
    Ranks ranks[GP_LANES];
    float points[GP_LANES][GP_MAX_FEATURES];
    int lanes = MIN(GP_LANES, pool->count - first);
    for (int l = 0; l < lanes; l++) ranks[l] = pool->of[first + l].ranks;
    describe(model, ranks, lanes, points);
    for (int l = 0; l < lanes; l++) {
      for (int f = 0; f < model->gp.feature_count; f++) query->features[f][l] = points[l][f];
      pool->of[first + l].score = INFINITY;
    }
    query->count = 0;
  }
  // One more result teaches less and less, so rounds grow and the cost of a proposal falls.
  model->round_left = MIN(MAX((model->results.count - 150) / 6, SHORTEST_ROUND), LONGEST_ROUND);
}

static float expected_improvement(float lead, float variance) {
  // Widened, as a process whose weights were fitted to its own data is too sure of itself.
  double deviation = 1.3 * sqrtf(fmaxf(variance, 1e-12F));
  double z = lead / deviation;
  return (float)fmax(lead * erfc(-z * M_SQRT1_2) / 2 + deviation * exp(-z * z / 2) / sqrt(2 * M_PI), 0);
}

static bool choose_candidate(Model *model, const KeySet *taken, Config *config) {
  const float new_binary_cost = 2;
  Candidate *best = NULL;
  float best_worth = -1;
  for (int k = 0; k < model->pool.count; k++) {
    Candidate *candidate = &model->pool.of[k];
    GpQuery *query = &model->queries[k / GP_LANES];
    // Scores only fall within a round, so most need no second look.
    if (candidate->score <= best_worth || keyset_find(taken, candidate->key) >= 0) continue;
    gp_predict(&model->gp, query);
    candidate->score =
        expected_improvement(query->mean[k % GP_LANES] - model->incumbent, query->variance[k % GP_LANES]);
    float worth = candidate->score / (keyset_find(&model->binaries, candidate->binary) < 0 ? new_binary_cost : 1);
    if (worth <= best_worth) continue;
    best = candidate;
    best_worth = worth;
  }
  if (!best) return false;
  float point[1][GP_MAX_FEATURES];
  describe(model, &best->ranks, 1, point);
  gp_expect(&model->gp, point[0]);
  best->score = -1;
  *config = lattice_config(&model->lattice, &best->ranks);
  return true;
}

static bool choose_hint(Model *model, Sampler *sampler, const KeySet *taken, Config *config) {
  Error unused;
  while (model->next_hint < model->hints.count) {
    const Observation *hint = model->hints.ranking[model->next_hint++];
    *config = lattice_config(&model->lattice, &hint->ranks);
    if (isfinite(hint->time) && keyset_find(taken, config_key(model->lattice.spec, config, USES_PARAMS)) < 0 &&
        sampler_test(sampler, config, &unused) == NEXT_FOUND)
      return true;
  }
  return false;
}

// With nothing else known, powers of two are the better bet on a GPU. The best of only a few keeps the spread.
static bool choose_roundest(const Model *model, Sampler *sampler, const KeySet *taken, Config *config) {
  enum { DRAWS = 4, EFFORT = 20000 };
  int most = -1;
  int effort = EFFORT;
  for (int k = 0; k < DRAWS; k++) {
    Config drawn;
    Error unused;
    if (sampler_draw(sampler, &effort, &drawn, &unused) != NEXT_FOUND ||
        keyset_find(taken, config_key(model->lattice.spec, &drawn, USES_PARAMS)) >= 0 ||
        lattice_roundness(&model->lattice, &drawn) <= most)
      continue;
    most = lattice_roundness(&model->lattice, &drawn);
    *config = drawn;
  }
  return most >= 0;
}

bool model_choose(Model *model, Sampler *sampler, const KeySet *taken, Config *config) {
  if (!model->started) start(model);
  if (model->results.count < FIRST_RESULTS || !model->has_success)
    return (model->proposed % 2 == 0 && choose_hint(model, sampler, taken, config)) ||
           (model->proposed < MAX_PENDING && choose_roundest(model, sampler, taken, config));
  if (model->round_left == 0) start_round(model, sampler, taken);
  model->round_left--;
  return choose_candidate(model, taken, config);
}
