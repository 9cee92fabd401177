// How far a search gets in its time, and how much more it deserves. All pure.
#ifndef SEARCH_EFFORT_H
#define SEARCH_EFFORT_H

#include "base/clock.h"
#include "base/hash.h"
#include "search/space.h"

// For a space that is not cheap, where nobody gave a budget.
#define IMPLIED_BUDGET_NS (60 * SECOND)
// Without a budget, a space is cheap if trying all of it takes no longer.
#define PATIENCE_NS (300 * SECOND)

// What trying everything has cost so far.
typedef struct {
  int64_t started_at;  // on clock_ns; 0: the strategy is not open to doubt
  int64_t measured, compiles;
  double compile_ns;  // of all those compiles
  Hash last_build;
} Pace;

typedef struct {
  SpaceSize space;
  int64_t tried;
  double each_ns;     // to measure one
  double compile_ns;  // the default's; 0: not known
  int compilers;
} Enumeration;

// Whether the rest can be tried in `left_ns`, when it has gone at `pace` for `elapsed_ns`.
bool effort_fits(const Enumeration *all, const Pace *pace, int64_t elapsed_ns, int64_t left_ns);

// How much more time each of the first `*count` searches gets, of what is left of a budget. Each needs
// its `overheads_ns` besides, so `*count` is lowered to those that are worth taking up.
int64_t effort_share_out(int64_t budget_ns, int64_t left_ns, const int64_t *overheads_ns, int *count);

// The budget with which an idle daemon goes on with a search that was cut short, or 0 if it has had enough.
int64_t effort_next_budget_ns(int64_t spent_ns, int64_t tried, double configurations);

#endif
