// What an output's tolerance comes to.
#include "measure/rule.h"

#include <math.h>
#include <stdlib.h>

#include "support/test.h"

enum { COUNT = 4096 };

static double cancelled(void) { return fabs(drand48() + drand48() + drand48() - 1.5) * 2; }

TEST_EACH(no_number_of_large_values_changes_what_is_typical, 4) {
  static const int small_counts[] = {COUNT, COUNT - 1, 200, 3};
  double extents[COUNT];
  srand48(_i);
  for (int k = 0; k < COUNT; k++) extents[k] = k < small_counts[_i] ? cancelled() : 1e9;
  double typical = typical_extent(extents, COUNT);
  ck_assert_msg(typical > 0.2 && typical < 3, "%g", typical);
}

TEST(of_a_wide_range_the_smallest_are_typical) {
  double extents[COUNT];
  for (int k = 0; k < COUNT; k++) extents[k] = k % 2 ? 0 : pow(10, 20.0 * k / COUNT - 10);
  ck_assert(typical_extent(extents, COUNT) < 1e-8);
  ck_assert(typical_extent(extents, COUNT / 2) == 0);
}

TEST(an_absolute_tolerance_alone_gains_nothing_from_leniency) {
  Tolerance tolerance = {.type = TYPE_FLOAT, .abs = 0.5, .rms = 1e9, .typical = 1e9, .middle = 1e9, .runs = 8};
  Rule rule = rule_for(&tolerance, LENIENCY_NEIGHBOURS);
  ck_assert(rule.absolute == 0.5 && rule.relative + rule.least + rule.sure_gain + rule.gain + rule.guess == 0);
}

TEST(a_sentinel_does_not_raise_the_cap_on_what_terms_excuse) {
  double extents[] = {0, 1e9, 1, 2, 3, 1e9, 1e9, 1e9, 1e9};
  Tolerance tolerance = {.type = TYPE_FLOAT, .rel = 1e-4, .rms = 1e9, .runs = 8, .slight_bits = 18, .wide_bits = 6};
  tolerance.middle = middle_extent(extents, COUNT_OF(extents));
  ck_assert_double_eq_tol(rule_for(&tolerance, LENIENCY_TERMS).cap, 16e-4, 1e-12);
  ck_assert(rule_for(&tolerance, LENIENCY_ROUNDING).sure_gain > 0 && rule_for(&tolerance, LENIENCY_ROUNDING).gain == 0);
}
