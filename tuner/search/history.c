#include "search/history.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "search/gp.h"

void history_add(History *history, uint64_t key, const Ranks *ranks, double time) {
  Trial trial = {*ranks, time >= 0 ? fmax(time, 1e-12) : INFINITY, 0};
  if (keyset_add(&history->keys, key))
    PUSH(history->trials, history->count) = trial;
  else
    history->trials[keyset_find(&history->keys, key)] = trial;
}

static int compare_trials(const void *left, const void *right) {
  const Trial *a = *(const Trial *const *)left;
  const Trial *b = *(const Trial *const *)right;
  return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : (a > b) - (a < b);
}

void history_rank(History *history) {
  int count = history->count;
  free(history->ranking);
  history->ranking = allocate((size_t)count, sizeof(Trial *));
  for (int k = 0; k < count; k++) history->ranking[k] = &history->trials[k];
  qsort(history->ranking, (size_t)count, sizeof(Trial *), compare_trials);
  int ok = 0;
  while (ok < count && isfinite(history->ranking[ok]->time)) ok++;
  if (!ok) { for (int k = 0; k < count; k++) history->trials[k].value = 0; return; }
  double best = history->ranking[0]->time;
  double clip = history->ranking[(int)(KNOB("CLIP", 0.75) * (float)(ok - 1))]->time;
  for (int k = 0; k < count; k++) {
    Trial *t = (Trial *)history->ranking[k];
    double time = fmin(t->time, clip);
    int mode = (int)KNOB("MODE", 2);
    if (mode == 0) t->value = (float)pow(best / time, KNOB("POW", 1));
    if (mode == 1) t->value = (float)log(best / time);
    if (mode == 2) t->value = -logf((fminf((float)k, KNOB("CLIP", 0.75) * (float)(ok - 1)) + KNOB("OFF", 2)) / (float)count);
  }
}

const Trial *history_sample(const History *history, int k, int count) {
  int best = count / 2;
  return history->ranking[k < best ? k : best + (int64_t)(k - best) * (history->count - best) / (count - best)];
}

void history_free(History *history) {
  keyset_free(&history->keys);
  free(history->trials);
  free(history->ranking);
}
