// Plain sentences drawn from the measurements. Pure functions; docs/results.md lists their thresholds.
#ifndef EXPLAIN_FINDINGS_H
#define EXPLAIN_FINDINGS_H

#include "explain/survey.h"

// A list of objects. `kind` names the rule; `claim` has no figures, so that sizes can share it; `evidence` has them.
// A rule whose figures were not measured says nothing.
json_t *findings_of(const json_t *kernel, const json_t *tuning, const Survey *survey);

// The winner's `bytes` or `flops` a second, and that over the device's peak. NaN: not known.
typedef struct {
  double per_second, share_of_peak;
} Rate;

Rate memory_rate(const json_t *kernel, const json_t *tuning);
Rate arithmetic_rate(const json_t *kernel, const json_t *tuning);

#endif
