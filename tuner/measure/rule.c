#include "measure/rule.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Enough must change that the roundings on the way fall differently.
int steady_bits(Type type) { return type_fraction_bits(type) - (type_bytes(type) >= 4 ? 5 : 2); }

// An input moves by this share of itself on average, and an output by this share of its terms' root sum of squares.
static double mean_nudge(int kept_bits) { return ldexp(0.24, -kept_bits); }

int wide_bits(int slight_bits, double rel) {
  enum { FEWEST = 2 };
  int bits = slight_bits - 12;
  while (bits > FEWEST && mean_nudge(bits) < 32 * rel) bits--;
  return MAX(bits, FEWEST);
}

static void add_measured(const Tolerance *tolerance, Leniency leniency, Rule *rule) {
  // A drift is an estimate from a few runs, and two results each have their own rounding.
  const double margin = 2;
  const double roundings = 12;
  double arithmetic = roundings * mean_nudge(steady_bits(tolerance->type == TYPE_DOUBLE ? TYPE_DOUBLE : TYPE_FLOAT));
  rule->sure_gain = fmin(arithmetic, margin * tolerance->rel) / (mean_nudge(tolerance->slight_bits) * tolerance->runs);
  // Rounding is far less than what a wide nudge does, or than other outputs. A jump, a race or a hash is neither.
  rule->sure_bound = 0.25 / tolerance->runs;
  // The tolerance of a middling output. The median keeps a few huge ones from raising it.
  rule->cap = tolerance->rel * (tolerance->middle > 0 ? fmin(tolerance->rms, 8 * tolerance->middle) : tolerance->rms);
  if (leniency >= LENIENCY_TERMS)
    rule->gain = margin * tolerance->rel / (mean_nudge(tolerance->wide_bits) * tolerance->runs);
}

Rule rule_for(const Tolerance *tolerance, Leniency leniency) {
  Type type = tolerance->type;
  Rule rule = {.absolute = tolerance->abs, .relative = tolerance->rel, .pieces = 16};
  if (tolerance->rel == 0) return rule;
  if (type_is_real(type)) {
    static const double least[TYPE_COUNT] = {[TYPE_HALF] = 0x1p-23, FLT_MIN, FLT_MIN, DBL_MIN, 0x1p-9, 0x1p-16};
    rule.least = least[type];
    rule.last_place = ldexp(type_bytes(type) >= 4 ? 2 : 1, -type_fraction_bits(type));
  }
  if (leniency >= LENIENCY_ROUNDING) rule.typical_change = tolerance->typical;
  if (leniency >= LENIENCY_ROUNDING && tolerance->runs > 0) add_measured(tolerance, leniency, &rule);
  if (leniency < LENIENCY_NEIGHBOURS) return rule;
  // No nudge reaches what cancels among integers, scalars and constants, or what is added to an inout bit by bit.
  double last_bits = fmin(tolerance->rel, 8 * (type == TYPE_DOUBLE ? DBL_EPSILON : FLT_EPSILON));
  rule.guess = tolerance->rel * fmin(tolerance->typical, tolerance->rms);
  rule.guess_if_moved = tolerance->has_integer_inputs ? rule.guess : last_bits * tolerance->typical;
  rule.pieces = 256;
  return rule;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Gives the first that is not zero.
static const double *sort_extents(double *extents, size_t *count) {
  qsort(extents, *count, sizeof *extents, ascending);
  for (; *count > 0 && extents[0] == 0; --*count) extents++;
  return extents;
}

double middle_extent(double *extents, size_t count) {
  enum { NO_ACCIDENT = 3 };
  const double gap = 0x1p12;
  const double *sorted = sort_extents(extents, &count);
  size_t below = MIN(count, NO_ACCIDENT);
  while (below < count && sorted[below] <= gap * sorted[below - 1]) below++;
  return count > 0 ? sorted[(below - 1) / 2] : 0;
}

// Sums that cancel are spread evenly around zero, so four times as many lie below four times a size, up to the size of
// the terms. Masks and wide ranges are not: it stops where that growth does, or at a wide gap.
double typical_extent(double *extents, size_t count) {
  enum { ENOUGH_TO_COUNT = 16 };
  const double gap = 0x1p16;
  const double *sorted = sort_extents(extents, &count);
  if (count < ENOUGH_TO_COUNT) return 0;
  for (size_t k = 0; k + 1 < count; k++)
    if (sorted[k + 1] > gap * sorted[k] || (k >= ENOUGH_TO_COUNT && (2 * k >= count || sorted[2 * k] > 4 * sorted[k])))
      return sorted[k];
  return sorted[count / 2];
}

static double narrow_value(Type type, uint64_t bits) {
  int fraction_width = type_fraction_bits(type);
  int sign_place = 8 * (int)type_bytes(type) - 1;
  int top = (1 << (sign_place - fraction_width)) - 1;
  bool is_special = type != TYPE_E4M3 || (bits & 0x7f) == 0x7f;
  int exponent = (int)(bits >> fraction_width) & top;
  double fraction = ldexp((double)(bits & ((1U << fraction_width) - 1)), -fraction_width);
  double size = exponent == top && is_special ? (fraction > 0 ? NAN : INFINITY)
                                              : ldexp((exponent > 0) + fraction, MAX(exponent, 1) - top / 2);
  return bits >> sign_place & 1 ? -size : size;
}

double element_value(Type type, uint64_t bits) {
  uint32_t unused_bits = 64 - 8 * type_bytes(type);
  double wide = 0;
  float single = 0;
  memcpy(&wide, &bits, sizeof wide);
  memcpy(&single, &bits, sizeof single);
  if (type < TYPE_UINT8) return (double)((int64_t)(bits << unused_bits) >> unused_bits);
  if (!type_is_real(type)) return (double)bits;
  return type == TYPE_DOUBLE ? wide : type == TYPE_FLOAT ? single : narrow_value(type, bits);
}
