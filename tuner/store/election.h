// Which of a kernel's tunings are current after an import. The outcome depends on the set of tunings alone, which is
// what makes the order of imports irrelevant.
//
// A tuning is a candidate if it has `recipe`, the one that it is served with. It has `asked` if it comes from an export
// that is being imported.
#ifndef STORE_ELECTION_H
#define STORE_ELECTION_H

#include "base/json.h"

// Above zero if `a` has the better claim: a candidate, asked for, with picks, pinned, newer. Zero only for the same
// results.
int election_compare(const json_t *a, const json_t *b);
bool election_same_results(const json_t *a, const json_t *b);
// Sets `elected` in each: a kernel has one recipe, the best candidate's, and under it each size has one tuning.
// `tunings` is an object with any keys. Gives the recipe, or NULL if there is no candidate.
json_t *election_hold(json_t *tunings);
bool election_has_picks(const json_t *tuning);

#endif
