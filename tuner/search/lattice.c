#include "search/lattice.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "search/sampler.h"

static int compare_values(const void *a, const void *b) {
  return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static bool is_power_of_two(int64_t value) { return value > 0 && (value & (value - 1)) == 0; }

static void add_feature(Lattice *lattice, int param, FeatureKind kind, float usual_weight) {
  lattice->features[lattice->feature_count].kind = kind;
  lattice->features[lattice->feature_count].param = param;
  lattice->usual_weights[lattice->feature_count++] = usual_weight;
}

void lattice_start(Lattice *lattice, const Spec *spec) {
  *lattice = (Lattice){.spec = spec};
  for (int p = 0; p < spec->recipe.param_count; p++) {
    int count = spec->params[p].count;
    int powers = 0;
    lattice->values[p] = memcpy(NEW(int64_t, count), spec->params[p].values, (size_t)count * sizeof(int64_t));
    qsort(lattice->values[p], (size_t)count, sizeof(int64_t), compare_values);
    if (count < 2) continue;
    lattice->free[lattice->free_count++] = p;
    bool is_ordered = count > 2 && !spec->recipe.params[p].labels;
    add_feature(lattice, p, FEATURE_IDENTITY, is_ordered ? 0.075F : 0.22F);
    if (!is_ordered) continue;
    add_feature(lattice, p, FEATURE_ORDER, 0.26F);
    // Powers of two divide warps, cache lines and most problems, so they often stand apart from the values between.
    for (int k = 0; k < count; k++) powers += is_power_of_two(lattice->values[p][k]);
    if (powers > 1 && powers < count) add_feature(lattice, p, FEATURE_POWER_OF_TWO, 0.075F);
  }
}

void lattice_end(Lattice *lattice) {
  for (int p = 0; p < MAX_PARAMS; p++) free(lattice->values[p]);
}

Ranks lattice_ranks(const Lattice *lattice, const Config *config) {
  Ranks ranks = {0};
  for (int k = 0; k < lattice->free_count; k++) {
    int p = lattice->free[k];
    const int64_t *values = lattice->values[p];
    int64_t value = config->of[p];
    int low = 0;
    for (int high = lattice->spec->params[p].count - 1; low < high;) {
      int middle = (low + high) / 2;
      if (values[middle] < value)
        low = middle + 1;
      else
        high = middle;
    }
    if (low > 0 && values[low] > value)
      low -= (uint64_t)value - (uint64_t)values[low - 1] < (uint64_t)values[low] - (uint64_t)value;
    ranks.of[p] = (uint16_t)low;
  }
  return ranks;
}

Config lattice_config(const Lattice *lattice, const Ranks *ranks) {
  Config config = {0};
  for (int p = 0; p < lattice->spec->recipe.param_count; p++) config.of[p] = lattice->values[p][ranks->of[p]];
  return config;
}

void lattice_features(const Lattice *lattice, const Ranks *ranks, float *features) {
  for (int f = 0; f < lattice->feature_count; f++) {
    int p = lattice->features[f].param;
    features[f] = ranks->of[p];
    if (lattice->features[f].kind == FEATURE_ORDER) features[f] /= (float)(lattice->spec->params[p].count - 1);
    if (lattice->features[f].kind == FEATURE_POWER_OF_TWO)
      features[f] = is_power_of_two(lattice->values[p][ranks->of[p]]);
  }
}

int lattice_roundness(const Lattice *lattice, const Config *config) {
  int count = 0;
  for (int p = 0; p < lattice->spec->recipe.param_count; p++)
    count += lattice->spec->recipe.params[p].labels || config->of[p] == 0 || is_power_of_two(config->of[p]);
  return count;
}

void lattice_mutate(const Lattice *lattice, uint64_t *random, Ranks *ranks) {
  if (lattice->free_count == 0) return;
  int p = lattice->free[random_below(random, lattice->free_count)];
  int count = lattice->spec->params[p].count;
  int rank = ranks->of[p];
  // Steps of every scale are as likely as each other, so that a long range is both crossed and refined.
  int reach = 2 << random_below(random, 32 - __builtin_clz((unsigned)count));
  int low = MAX(rank - reach, 0);
  int other = low + random_below(random, MIN(rank + reach, count - 1) - low);
  ranks->of[p] = (uint16_t)(other + (other >= rank));
}
