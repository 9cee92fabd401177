// How the time goes with one parameter. Pure functions.
#ifndef EXPLAIN_FACTOR_H
#define EXPLAIN_FACTOR_H

#include "explain/phrases.h"

enum { MAX_LEVELS = 64 };

// A value of the parameter; or, where it has more than MAX_LEVELS, a range of neighbouring values.
typedef struct {
  int64_t low, high;  // a named value is its place among the names
  int64_t timed;
  double fastest_ns;  // NaN: all failed
  double log_sum, log_square_sum;
} Level;

typedef struct {
  const char *name;
  Texts labels;  // not known unless its values are named
  int shift;     // values share a level if they differ in these low bits only
  int level_count;
  Level levels[MAX_LEVELS + 1];  // in order; one is spare
} Factor;

// Whether a configuration has this value too.
bool value_is_among(const Value *value, Values params);
// Its value in a configuration.
int64_t factor_value(const Factor *factor, Values params);
// `time_ns` is NaN for a failure.
void factor_add(Factor *factor, int64_t value, double time_ns);
// -1 if no such value was added.
int factor_level(const Factor *factor, int64_t value);
Phrase factor_label(const Factor *factor, int level);
// The share of the variance of log time that this parameter explains alone, less what chance would explain: from 0
// to 1. NaN if the times cannot tell.
double factor_share(const Factor *factor);

#endif
