// The decisions about how long to search.
#include "search/effort.h"
#include "support/test.h"

// A second to measure, and five to compile if all are as quick as the default.
static const Enumeration hundred = {
    .space = {.configurations = 100, .binaries = 100}, .each_ns = 1e7, .compile_ns = 1e8, .compilers = 2};

TEST(effort_heeds_compiles_that_are_slower_than_the_defaults) {
  ck_assert(effort_fits(&hundred, &(Pace){0}, 0, 7 * SECOND));
  ck_assert(!effort_fits(&hundred, &(Pace){0}, 0, 5 * SECOND));
  ck_assert(effort_fits(&hundred, &(Pace){.measured = 2, .compiles = 2, .compile_ns = 2e8}, 0, 7 * SECOND));
  ck_assert(!effort_fits(&hundred, &(Pace){.measured = 2, .compiles = 2, .compile_ns = 2e9}, 0, 7 * SECOND));
}

TEST(effort_heeds_the_clock_once_it_has_run_a_while) {
  Enumeration begun = hundred;
  begun.tried = 50;
  ck_assert(effort_fits(&begun, &(Pace){0}, SECOND, 20 * SECOND));
  ck_assert(!effort_fits(&begun, &(Pace){0}, 6 * SECOND, 20 * SECOND));
  ck_assert(!effort_fits(&begun, &(Pace){.measured = 10}, 6 * SECOND, 20 * SECOND));
  ck_assert(effort_fits(&begun, &(Pace){.measured = 40}, 6 * SECOND, 20 * SECOND));
}

static const struct {
  int64_t budget, left;
  int count;
  int64_t each;
} shares[] = {{100, 90, 3, 20}, {100, 44, 2, 12}, {100, 19, 0, 0}, {1000, 90, 0, 0}, {100, -5, 0, 0}};

TEST_EACH(effort_that_is_left_goes_to_those_worth_taking_up, COUNT_OF(shares)) {
  int count = 3;
  ck_assert_int_eq(effort_share_out(shares[_i].budget, shares[_i].left, (int64_t[]){10, 10, 10}, &count),
                   shares[_i].each);
  ck_assert_int_eq(count, shares[_i].count);
}

// At ten configurations a second.
static int64_t seconds_given(double configurations) {
  int64_t spent = 2 * SECOND;
  for (int64_t next = 0; (double)spent / SECOND * 10 < configurations &&
                         (next = effort_next_budget_ns(spent, spent / SECOND * 10, configurations));
       spent = next)
    ck_assert(next > spent && next <= 5 * spent);
  return spent / SECOND;
}

TEST(effort_of_an_idle_daemon_ends_early_where_it_could_never_finish) {
  ck_assert_int_eq(seconds_given(300), 40);
  ck_assert_int_eq(seconds_given(30000), 3600);
  ck_assert_int_eq(seconds_given(1e9), 600);
}
