// How far an element may be from the right answer. Each is judged by itself, so that a sentinel or a mask does not
// excuse the others. Pure functions; docs/measuring.md has what users are told.
#ifndef MEASURE_RULE_H
#define MEASURE_RULE_H

#include "recipe/type.h"

// Each allows what the one before does, and more. An output is judged by the first that it passes.
typedef enum {
  LENIENCY_NONE,        // the tolerance, of the element's own size or change
  LENIENCY_ROUNDING,    // what a few roundings of the element's terms explain
  LENIENCY_TERMS,       // the tolerance, of the element's terms
  LENIENCY_NEIGHBOURS,  // what could not be measured might explain, going by the other elements
  LENIENCY_COUNT,
} Leniency;

// What is known of an output. An element's extent is its size or, if that is less, its change.
typedef struct {
  Type type;
  double abs, rel;
  double rms, typical, middle;  // of the extents

  // An element's two drifts are the sums of how far it moved in `runs` runs with slightly nudged inputs, and in as many
  // with widely nudged ones. These are the bits that the nudges kept.
  int runs, slight_bits, wide_bits;
  bool has_integer_inputs;
} Tolerance;

// The allowance is `absolute` plus the largest of the terms that the others give; harness.kernel works it out.
typedef struct {
  double absolute, relative;
  double least;       // below the normal numbers, where they have fewer bits or are flushed to zero
  double last_place;  // as a share of a value
  double pieces,
      typical_change;            // how many last places an update in many small pieces may be off, and what limits that
  double sure_gain, sure_bound;  // times the slight drift, up to the cap or this times the wide one
  double gain, cap;              // times the wide drift, up to the cap
  double guess, guess_if_moved;  // for an element without drift, and with
} Rule;

Rule rule_for(const Tolerance *tolerance, Leniency leniency);

// FP8 has too few bits for a slight change, so rounding is measured as if it were an integer type.
static inline bool type_takes_nudges(Type type) { return type_is_real(type) && !type_is_fp8(type); }
// How many bits of such a type's fraction a nudge leaves alone.
int steady_bits(Type type);

// For nudges that move an output by much more than this tolerance of its terms.
int wide_bits(int slight_bits, double rel);

// The median of the values below the first wide gap, zeros apart, so that neither sentinels nor masks change it. Sorts
// them.
double middle_extent(double *extents, size_t count);
// The usual size among the smallest of these values, zeros apart. No number of large ones changes it; of a few values
// it is 0. Sorts them.
double typical_extent(double *extents, size_t count);

double element_value(Type type, uint64_t bits);

#endif
