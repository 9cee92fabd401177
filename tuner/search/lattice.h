// A space as the model sees it: each parameter's values in rising order, what a point's features are, and
// which points are its neighbours.
#ifndef SEARCH_LATTICE_H
#define SEARCH_LATTICE_H

#include "spec/spec.h"

enum { LATTICE_MAX_FEATURES = 3 * MAX_PARAMS };

// For each parameter, the rank of its value.
typedef struct {
  uint16_t of[MAX_PARAMS];
} Ranks;

typedef enum { FEATURE_IDENTITY, FEATURE_ORDER, FEATURE_POWER_OF_TWO } FeatureKind;

typedef struct {
  const Spec *spec;
  int64_t *values[MAX_PARAMS];
  int free[MAX_PARAMS], free_count;  // the parameters that have a choice
  struct {
    FeatureKind kind;
    int param;
  } features[LATTICE_MAX_FEATURES];
  float usual_weights[LATTICE_MAX_FEATURES];
  int feature_count;
} Lattice;

void lattice_start(Lattice *lattice, const Spec *spec);
void lattice_end(Lattice *lattice);
// A value that the spec does not list takes the rank of the nearest that it does.
Ranks lattice_ranks(const Lattice *lattice, const Config *config);
Config lattice_config(const Lattice *lattice, const Ranks *ranks);
void lattice_features(const Lattice *lattice, const Ranks *ranks, float *features);
// How many of its values are 0, a power of two or a name.
int lattice_roundness(const Lattice *lattice, const Config *config);
// Gives a random parameter another value, a near one more often than a far one.
void lattice_mutate(const Lattice *lattice, uint64_t *random, Ranks *ranks);

#endif
