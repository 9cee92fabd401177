// What a run with alternating launches says of a variant. Pure functions.
#ifndef RECORDER_COMPARISON_H
#define RECORDER_COMPARISON_H

#include "program/program.h"
#include "recorder/recorder.h"

typedef struct {
  uint64_t launches;             // of both
  double original_ns, tuned_ns;  // that all of those would take, going by each one's mean
  double measured_ns;            // that they took
  double doubt_ns;               // the standard error of the difference
} Comparison;

// The table's entries that the run has used, in the table's order.
typedef struct {
  ProgramKernel *of;
  int count;
} ProgramKernels;

// `kernel` is one of `used`. Shapes with under three launches of either are left out.
Comparison compare_variant(const Profile *profile, ProgramKernels used, const ProgramKernel *kernel,
                           const ProgramVariant *variant);

// By more than chance would explain, and more than half a percent.
static inline bool comparison_is_lost(const Comparison *comparison) {
  return comparison->tuned_ns - comparison->original_ns > MAX(2 * comparison->doubt_ns, comparison->original_ns / 200);
}

#endif
