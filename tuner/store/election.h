// Which of a kernel's tunings are current after an import. The outcome depends on the set of tunings alone, which is
// what makes the order of imports irrelevant.
#ifndef STORE_ELECTION_H
#define STORE_ELECTION_H

#include "record/tuning.h"

// A tuning's claim to be served.
typedef struct {
  Tuning tuning;
  const char *recipe;  // the document that it would be served with; NULL if it is no candidate
  bool is_asked;       // it comes from an export that is being imported
  bool is_elected;
} Claim;

// Above zero if `a` is the better: a candidate, asked for, with picks, pinned, newer. Zero only for the same results.
int election_compare(const Claim *a, const Claim *b);
bool election_same_results(const Claim *a, const Claim *b);
// A kernel has one recipe, the best candidate's, and under it each size has one tuning. Gives the recipe, or NULL if
// there is no candidate.
const char *election_hold(Claim *const *claims, int count);

#endif
