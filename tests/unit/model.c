// The model strategy, and sampling where few points are valid.
#include <math.h>
#include <stdlib.h>

#include "search/gp.h"
#include "search/search.h"
#include "support/specs.h"
#include "support/test.h"

#define CUBE SPEC_BODY "params: {a: &r {from: 1, to: 20}, b: *r, c: *r}\n"

typedef double Timing(const Config *config);

// The least is 1, at 13, 6, 11.
static double bowl(const Config *config) {
  return 1 + hypot(hypot((double)config->of[0] - 13, (double)config->of[1] - 6), (double)config->of[2] - 11);
}

static double bowl_with_failures(const Config *config) { return config->of[0] < 11 ? NAN : bowl(config); }

static double always_failing(const Config *config) { return config->of[0] ? NAN : 1; }

static bool propose(Search *search, Config *config) {
  Error error;
  Next next = NEXT_NOT_YET;
  while (next == NEXT_NOT_YET) next = search_next(search, config, &error);
  if (next == NEXT_FAILED) ck_abort_msg("%s", error.text);
  return next == NEXT_FOUND;
}

typedef struct {
  int count, failures, binaries;
  double best;
  uint64_t order;  // a digest
} Run;

// Ends the search. Results come in batches, the last proposal's first. Fails on a repeat or an invalid point.
static Run drive(Search *search, int evals, int batch, Timing *timing) {
  const Spec *spec = search->walk.spec;
  Run run = {.best = INFINITY};
  KeySet seen = {0};
  KeySet binaries = {0};
  Config pending[32];
  for (int count = batch; count == batch && run.count < evals;) {
    for (count = 0; count < batch && propose(search, &pending[count]);) count++;
    for (int k = count - 1; k >= 0; k--) {
      uint64_t key = config_key(spec, &pending[k], USES_PARAMS);
      ck_assert(keyset_add(&seen, key) && space_lists(spec, &pending[k]) &&
                space_allows(spec, spec->points, &pending[k]));
      search_observe(search, &pending[k], timing(&pending[k]));
      run.count++;
      run.failures += isnan(timing(&pending[k])) != 0;
      run.binaries +=
          keyset_add(&binaries, config_key(spec, &pending[k], SLOT_BIT(SLOT_PARAMS) | SLOT_BIT(SLOT_PARAMS + 1)));
      run.best = fmin(run.best, timing(&pending[k]));
      run.order = 31 * run.order + key;
    }
  }
  keyset_free(&seen);
  keyset_free(&binaries);
  search_end(search);
  return run;
}

static Search *started(const char *text, Strategy strategy, int seed) {
  static Search search;
  const Spec *spec = parsed(text);
  search_start(&search, spec, spec->points, strategy, (uint64_t)seed);
  return &search;
}

TEST_EACH(the_model_finds_the_best_of_8000_in_120, 3) {
  ck_assert_double_eq(drive(started(CUBE, STRATEGY_MODEL, _i), 120, 8, bowl).best, 1);
}

TEST(the_seed_decides_the_models_order) {
  uint64_t order = drive(started(CUBE, STRATEGY_MODEL, 7), 40, 8, bowl).order;
  ck_assert_uint_eq(drive(started(CUBE, STRATEGY_MODEL, 7), 40, 8, bowl).order, order);
  ck_assert_uint_ne(drive(started(CUBE, STRATEGY_MODEL, 8), 40, 8, bowl).order, order);
}

TEST_EACH(the_model_gives_each_configuration_once_and_ends, 3) {
  Search *search = started(CUBE "constraints: a + b + c <= 17\n", STRATEGY_MODEL, 1);
  ck_assert_int_eq(drive(search, 9999, _i ? 32 : 7, _i == 2 ? always_failing : bowl).count, 17 * 16 * 15 / 6);
}

TEST(a_space_with_no_parameters_has_one_configuration) {
  ck_assert_int_eq(drive(started(SPEC_BODY, STRATEGY_MODEL, 1), 9, 1, bowl).count, 1);
}

TEST(the_model_goes_on_when_results_never_come) {
  Search *search = started(CUBE "constraints: c == 1\n", STRATEGY_MODEL, 1);
  int count = 0;
  for (Config config; propose(search, &config); count++)
    if (count < 10) search_observe(search, &config, bowl(&config));
  ck_assert_int_eq(count, 400);
  search_end(search);
  search_end(search);
}

TEST(the_model_keeps_away_from_failures) {
  Run run = drive(started(CUBE, STRATEGY_MODEL, 1), 120, 8, bowl_with_failures);
  ck_assert_int_lt(run.failures, 40);  // half of the space fails
  ck_assert_double_eq(run.best, 1);
}

TEST(the_model_resumes_from_results_that_it_never_proposed) {
  Search *search = started(CUBE, STRATEGY_MODEL, 1);
  search_observe(search, &(Config){{INT64_MIN, 500, INT64_MAX}}, 40);
  for (int k = 0; k < 8000; k++) {
    Config config = {{k / 400 + 1, k / 20 % 20 + 1, k % 20 + 1}};
    if (bowl(&config) > 1 && k % 100 != 0) search_observe(search, &config, bowl(&config));
  }
  Run run = drive(search, 9999, 8, bowl);
  ck_assert_int_eq(run.count, 81);
  ck_assert_double_eq(run.best, 1);
}

static Search *hinted(bool honestly) {
  Search *search = started(CUBE, STRATEGY_MODEL, 1);
  for (int k = 0; k < 8000; k += 3) {
    Config config = {{k / 400 + 1, k / 20 % 20 + 1, k % 20 + 1}};
    search_hint(search, &config, honestly ? bowl(&config) : bowl(&config) < 3 ? NAN : 30 / bowl(&config));
  }
  return search;
}

TEST(hints_shorten_the_search) {
  ck_assert_double_le(drive(hinted(true), 1, 1, bowl).best, 2);
  ck_assert_double_eq(drive(hinted(true), 40, 8, bowl).best, 1);
}

TEST(misleading_hints_do_not_hide_the_best) { ck_assert_double_eq(drive(hinted(false), 160, 8, bowl).best, 1); }

TEST(the_model_prefers_binaries_that_it_has) {
  int when_free = 0;
  int when_dear = 0;
  for (int seed = 0; seed < 4; seed++) {
    when_free += drive(started(CUBE, STRATEGY_MODEL, seed), 64, 8, bowl).binaries;
    when_dear += drive(started(CUBE "defines: {A: a, B: b}\n", STRATEGY_MODEL, seed), 64, 8, bowl).binaries;
  }
  ck_assert_int_lt(when_dear, when_free * 19 / 20);
}

TEST(the_model_closes_in_on_the_best_of_a_billion) {
  Search *search = started(SPEC_BODY
                           "params: {a: &r {from: 1, to: 1000}, b: *r, c: *r}\n"
                           "constraints: [a * b <= 20000, c % 7 != 0]\n",
                           STRATEGY_MODEL, 1);
  ck_assert_double_lt(drive(search, 320, 32, bowl).best, 5);
}

TEST_EACH(sampling_works_where_one_point_in_a_billion_is_valid, 2) {
  Search *search = started(SPEC_BODY
                           "params: {a: &r {from: 1, to: 1000}, b: *r, c: *r, d: *r, e: *r, f: *r}\n"
                           "constraints: [a == f, b + e == 1001, c == d]\n",
                           _i ? STRATEGY_MODEL : STRATEGY_RANDOM, 1);
  // A walk in order would keep to one a and b.
  Run run = drive(search, 64, 8, bowl);
  ck_assert_int_eq(run.count, 64);
  ck_assert_int_gt(run.binaries, 32);
}

TEST_EACH(a_sparse_space_is_used_up, 2) {
  Search *search = started(SPEC_BODY
                           "params: {a: &r {from: 1, to: 1000}, b: *r, c: *r}\n"
                           "constraints: [a % 50 == 0, b == a, c == b]\n",
                           _i ? STRATEGY_MODEL : STRATEGY_RANDOM, 1);
  ck_assert_int_eq(drive(search, 99, 8, bowl).count, 20);
}

TEST(the_process_interpolates_and_learns_which_feature_matters) {
  Gp *gp = NEW(Gp, 1);
  GpQuery *query = NEW(GpQuery, 1);
  gp_start(gp, (float[]){0.3F, 0.3F}, 2);
  for (int k = 0; k < 40; k++) {
    gp->points[k][0] = (float)(k % 8) / 8;
    gp->points[k][1] = (float)(k % 5) / 5;
    gp->values[k] = sinf(6 * gp->points[k][0]);
  }
  gp_fit(gp, 40, 20);
  ck_assert_float_gt(gp->weight[0], 10 * gp->weight[1]);
  query->features[0][0] = 0.25F;
  query->features[0][1] = 5;
  gp_predict(gp, query);
  ck_assert_float_eq_tol(query->mean[0], sinf(1.5F), 0.03F);
  float far_variance = query->variance[1];
  ck_assert_float_gt(far_variance, 10 * query->variance[0]);
  gp_expect(gp, (float[]){5, 0});
  gp_predict(gp, query);
  ck_assert_float_lt(query->variance[1], far_variance / 10);
  free(query);
  free(gp);
}
