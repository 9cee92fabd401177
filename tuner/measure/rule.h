// How far an element may be from the right answer (docs/measuring.md). Pure functions.
#ifndef MEASURE_RULE_H
#define MEASURE_RULE_H

#include "recipe/type.h"

// Each allows what the one before does, and more. An output is judged by the first that it passes.
typedef enum {
  LENIENCY_NONE,        // the tolerance, of the element's own size or change
  LENIENCY_ROUNDING,    // what a few roundings of the element's terms explain
  LENIENCY_TERMS,       // the tolerance, of the element's terms
  LENIENCY_NEIGHBOURS,  // where those cannot be measured: the tolerance, of a typical small element
  LENIENCY_COUNT,
} Leniency;

// What is known of an output. An element's extent is its size or, if that is less, its change.
typedef struct {
  Type type;
  double abs, rel;
  double rms, typical;  // of the extents

  // An element's drift is the sum of how far it moved in `runs` runs, each with new low bits in the inputs.
  int runs, kept_bits;
  bool is_repeatable;  // the same inputs gave the same bits, so no drift is from a race
  bool has_integer_inputs;
} Tolerance;

// The allowance is `absolute` plus the largest of the terms that the others give; harness.kernel works it out.
typedef struct {
  double absolute, relative;
  double least;       // below the normal numbers, where they have fewer bits or are flushed to zero
  double last_place;  // as a share of a value
  double typical_change;
  double sure_gain;              // times the drift
  double gain, cap;              // times the drift, up to the cap
  double guess, guess_if_moved;  // for an element without drift, and with
} Rule;

Rule rule_for(const Tolerance *tolerance, Leniency leniency);

// How many bits of a floating type's fraction there are, and how many a nudge leaves alone.
int fraction_bits(Type type);
int steady_bits(Type type);

// The usual size among the smallest of these values, zeros apart. No number of large ones changes it. Sorts them.
double typical_extent(double *extents, size_t count);

double element_value(Type type, uint64_t bits);

#endif
