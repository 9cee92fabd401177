// Results so far, and the bounded training set that is made of them. A zeroed History is empty.
#ifndef SEARCH_HISTORY_H
#define SEARCH_HISTORY_H

#include "search/keyset.h"
#include "search/lattice.h"

typedef struct {
  Ranks ranks;
  double time;  // in any unit; infinite for a failure
  float value;  // what the model is to learn: higher is better. Set by history_rank.
} Observation;

typedef struct {
  KeySet keys;
  Observation *trials;  // numbered as the keys are
  int count;
  Observation **ranking;  // the fastest first; from history_rank until the next history_add
} History;

// A second result for a key replaces the first.
void history_add(History *history, uint64_t key, const Ranks *ranks, double time);
void history_rank(History *history);
// The `k`th of `count` that stand for them all: the best, and an even spread of the rest.
const Observation *history_sample(const History *history, int k, int count);
void history_free(History *history);

#endif
