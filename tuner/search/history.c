#include "search/history.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

void history_add(History *history, uint64_t key, const Ranks *ranks, double time) {
  Observation trial = {*ranks, time >= 0 ? fmax(time, 1e-12) : INFINITY, 0};
  if (keyset_add(&history->keys, key))
    PUSH(history->trials, history->count) = trial;
  else
    history->trials[keyset_find(&history->keys, key)] = trial;
}

static int compare_trials(const void *left, const void *right) {
  const Observation *a = *(Observation *const *)left;
  const Observation *b = *(Observation *const *)right;
  return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : (a > b) - (a < b);
}

void history_rank(History *history) {
  int count = history->count;
  free(history->ranking);
  history->ranking = allocate((size_t)count, sizeof(Observation *));
  for (int k = 0; k < count; k++) history->ranking[k] = &history->trials[k];
  qsort(history->ranking, (size_t)count, sizeof(Observation *), compare_trials);
  int successes = 0;
  while (successes < count && isfinite(history->ranking[successes]->time)) successes++;
  // The logarithm of the rank spreads the fastest apart, whatever the times' scale. The slowest quarter and the
  // failures are all alike, so that nothing goes into explaining how bad they are.
  int worst = (3 * successes + 3) / 4;
  for (int k = 0, rank = 0; k < count; k++) {
    if (history->ranking[k]->time != history->ranking[rank]->time) rank = k;
    history->ranking[k]->value = -logf((float)MIN(rank, worst) + 6);
  }
}

const Observation *history_sample(const History *history, int k, int count) {
  int best = count / 2;
  return history->ranking[k < best ? k : best + (int64_t)(k - best) * (history->count - best) / (count - best)];
}

void history_free(History *history) {
  keyset_free(&history->keys);
  free(history->trials);
  free(history->ranking);
}
