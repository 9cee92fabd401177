// The bounded pool of untried configurations that the model chooses from.
#ifndef SEARCH_CANDIDATES_H
#define SEARCH_CANDIDATES_H

#include "search/history.h"
#include "search/sampler.h"

enum { MAX_CANDIDATES = 1024 };

typedef struct {
  Ranks ranks;
  uint64_t key, binary;
  float score;  // negative once it is chosen
} Candidate;

typedef struct {
  Candidate of[MAX_CANDIDATES];
  int count;
} Candidates;

typedef struct {
  const Lattice *lattice;
  Sampler *sampler;
  const KeySet *taken;
  const History *results, *hints;  // ranked; there is at least one result
  uint64_t *random;
} CandidateSources;

// Keeps those that scored highest, and adds the best hints, neighbours of the best results and of the kept, and
// random ones. The effort is bounded, so the pool may stay small, or empty though the space is not.
void candidates_renew(Candidates *pool, const CandidateSources *from);

#endif
