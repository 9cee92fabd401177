#include "search/candidates.h"

#include <stdlib.h>

enum {
  KEPT = MAX_CANDIDATES / 8,
  HINTED = MAX_CANDIDATES / 16,
  NEIGHBOURS = MAX_CANDIDATES / 3,
  MUTANTS = MAX_CANDIDATES / 2,
  MUTANTS_OF_KEPT = MAX_CANDIDATES / 4,
  SAMPLING_EFFORT = 20000,
};

typedef struct {
  Candidates *pool;
  const CandidateSources *from;
  uint64_t compiled;
  KeySet offered;
} Filler;

static void offer(Filler *filler, Ranks ranks) {
  const Spec *spec = filler->from->lattice->spec;
  Config config = lattice_config(filler->from->lattice, &ranks);
  uint64_t key = config_key(spec, &config, USES_PARAMS);
  Error unused;
  if (filler->pool->count < MAX_CANDIDATES && keyset_find(filler->from->taken, key) < 0 &&
      keyset_add(&filler->offered, key) && sampler_test(filler->from->sampler, &config, &unused) == NEXT_FOUND)
    filler->pool->of[filler->pool->count++] = (Candidate){ranks, key, config_key(spec, &config, filler->compiled), 0};
}

// Some change several parameters at once, as constraints often tie them together.
static void offer_mutant(Filler *filler, Ranks ranks) {
  do {
    lattice_mutate(filler->from->lattice, filler->from->random, &ranks);
  } while (random_below(filler->from->random, 5) < 2);
  offer(filler, ranks);
}

// Those that differ in one parameter, by up to a few steps.
static void offer_neighbours(Filler *filler, const Ranks *centre) {
  const Lattice *lattice = filler->from->lattice;
  int reach = MIN(16, NEIGHBOURS / 2 / MAX(lattice->free_count, 1));
  for (int k = 0; k < lattice->free_count; k++) {
    int p = lattice->free[k];
    int last = MIN(centre->of[p] + reach, lattice->spec->params[p].count - 1);
    Ranks ranks = *centre;
    for (int rank = MAX(centre->of[p] - reach, 0); rank <= last; rank++) {
      ranks.of[p] = (uint16_t)rank;
      offer(filler, ranks);
    }
  }
}

// Favours the first.
static int skewed_below(uint64_t *random, int count) { return random_below(random, 1 + random_below(random, count)); }

static int compare_candidates(const void *left, const void *right) {
  const Candidate *a = left;
  const Candidate *b = right;
  return a->score != b->score ? (a->score < b->score) - (a->score > b->score) : (a->key > b->key) - (a->key < b->key);
}

void candidates_renew(Candidates *pool, const CandidateSources *from) {
  Filler filler = {pool, from, spec_compiled_slots(from->lattice->spec), {0}};
  int old_count = pool->count;
  qsort(pool->of, (size_t)old_count, sizeof(Candidate), compare_candidates);
  pool->count = 0;
  for (int k = 0; k < old_count && pool->count < KEPT; k++) offer(&filler, pool->of[k].ranks);
  int kept = pool->count;
  for (int k = 0; k < from->hints->count && pool->count < kept + HINTED; k++)
    offer(&filler, from->hints->ranking[k]->ranks);

  offer_neighbours(&filler, &from->results->ranking[0]->ranks);
  // The longer a search runs, the more of the best have no untried neighbours left.
  int parents = MIN(from->results->count, 12 + from->results->count / 16);
  for (int k = 0, until = pool->count + MUTANTS; k < 3 * MUTANTS && pool->count < until; k++)
    offer_mutant(&filler, from->results->ranking[skewed_below(from->random, parents)]->ranks);
  for (int k = 0; kept > 0 && k < MUTANTS_OF_KEPT; k++)
    offer_mutant(&filler, pool->of[skewed_below(from->random, kept)].ranks);

  Config config;
  Error unused;
  int effort = SAMPLING_EFFORT;
  for (int k = 0; k < MAX_CANDIDATES && pool->count < MAX_CANDIDATES; k++)
    if (sampler_draw(from->sampler, &effort, &config, &unused) == NEXT_FOUND)
      offer(&filler, lattice_ranks(from->lattice, &config));
  keyset_free(&filler.offered);
}
