// Plain sentences drawn from the measurements. Pure functions. docs/results.md lists their kinds, and findings.c
// starts with their thresholds.
#ifndef EXPLAIN_FINDINGS_H
#define EXPLAIN_FINDINGS_H

#include "explain/survey.h"

typedef struct {
  const char *kind;  // names the rule
  Phrase claim;      // has no figures, so that sizes can share it
  Phrase evidence;
} Finding;

typedef struct {
  Finding *of;
  int count;
} Findings;

// In the survey's arena. A rule whose figures were not measured says nothing.
Findings findings_of(const Kernel *kernel, const Tuning *tuning, const Survey *survey);

// The winner's `bytes` or `flops` a second, and that over the device's peak. NaN: not known.
typedef struct {
  double per_second, share_of_peak;
} Rate;

Rate memory_rate(const Kernel *kernel, const Tuning *tuning);
Rate arithmetic_rate(const Kernel *kernel, const Tuning *tuning);

#endif
