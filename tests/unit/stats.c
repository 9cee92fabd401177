#include "measure/stats.h"

#include <math.h>

#include "base/hash.h"
#include "support/test.h"

// 1 to `count`, out of order.
static Summary summary_of_first(int count) {
  double samples[MAX_SAMPLES] = {0};
  for (int k = 0; k < count; k++) samples[k] = 1 + k * 67 % count;
  return summarize(samples, count);
}

TEST(median_and_spread) {
  ck_assert_double_nan(summary_of_first(0).median_ns);
  ck_assert_double_eq(summary_of_first(1).median_ns, 1);
  ck_assert_double_eq(summary_of_first(1).spread_ns, 0);
  ck_assert_double_eq(summary_of_first(4).median_ns, 2.5);
  ck_assert_double_eq(summary_of_first(11).median_ns, 6);
  ck_assert_double_eq_tol(summary_of_first(11).spread_ns, 8, 1e-9);
}

TEST(the_interval_has_the_ranks_of_the_sign_test) {
  static const int ranks[][2] = {{8, 1}, {11, 1}, {12, 2}, {20, 4}, {30, 8}, {50, 16}, {64, 22}};
  ck_assert_double_nan(summary_of_first(7).low_ns);
  for (int k = 0; k < COUNT_OF(ranks); k++) {
    ck_assert_double_eq(summary_of_first(ranks[k][0]).low_ns, ranks[k][1]);
    ck_assert_double_eq(summary_of_first(ranks[k][0]).high_ns, ranks[k][0] + 1 - ranks[k][1]);
  }
}

// Skewed, as timings are.
static Summary noisy(uint64_t *random, double base_ns) {
  double samples[24];
  for (int k = 0; k < COUNT_OF(samples); k++)
    samples[k] = base_ns - 2000 * log((double)((random_next(random) >> 11) + 1) * 0x1p-53);
  return summarize(samples, COUNT_OF(samples));
}

TEST(equals_tie_and_a_real_lead_shows) {
  uint64_t random = 1;
  int lucky = 0;
  int found = 0;
  for (int round = 0; round < 2000; round++) {
    Summary one = noisy(&random, 100000);
    Summary same = noisy(&random, 100000);
    Summary slower = noisy(&random, 110000);
    lucky += beats(&one, &same) || beats(&slower, &one);
    found += beats(&one, &slower);
  }
  ck_assert_int_le(lucky, 2);
  ck_assert_int_ge(found, 1990);
}

static Summary around(double median_ns, double off_ns) {
  return (Summary){8, median_ns, off_ns, median_ns - off_ns, median_ns + off_ns};
}

TEST(a_lead_within_a_tick_or_without_an_interval_is_a_tie) {
  const Summary all[] = {around(1000, 0),    around(1032, 0), around(1064, 0),  around(1e6, 0),
                         around(1.002e6, 0), around(10, NAN), around(1000, 200)};
  ck_assert(!beats(&all[0], &all[1]));
  ck_assert(beats(&all[0], &all[2]));
  ck_assert(!beats(&all[3], &all[4]));
  ck_assert(!beats(&all[5], &all[0]));
  ck_assert(!needs_more_rounds(&all[1], &all[0]));
  ck_assert(needs_more_rounds(&all[2], &all[6]));
  ck_assert(!needs_more_rounds(&all[3], &all[6]));
}

TEST(losers_get_few_samples_and_contenders_many) {
  const double steady[] = {1000, 1001, 1002, 1000, 1001, 1002, 1000, 1001, 1002};
  const double unsteady[] = {1000, 1200, 1400, 1000, 1200, 1400, 1000, 1200, 1400};
  const double slow[] = {60e6, 60e6, 60e6};
  ck_assert_int_eq(samples_wanted(steady, 0, NAN), FIRST_SAMPLES);
  ck_assert_int_eq(samples_wanted(steady, 3, 500), 0);
  ck_assert_int_eq(samples_wanted(steady, 3, 995), 6);
  ck_assert_int_eq(samples_wanted(steady, 3, NAN), 6);
  ck_assert_int_eq(samples_wanted(steady, 9, 995), 0);
  ck_assert_int_eq(samples_wanted(unsteady, 9, 995), 12);
  ck_assert_int_eq(samples_wanted(slow, 1, 1e6), 0);
  ck_assert_int_eq(samples_wanted(slow, 3, 60e6), 0);
}
