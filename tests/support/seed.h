// Random choices that a failing test can be made to repeat.
#ifndef SUPPORT_SEED_H
#define SUPPORT_SEED_H

#include <stdint.h>

// $TEST_SEED, or 1. A test that draws puts it in its failure's message.
unsigned test_seed(void);
// Starts the draws anew, from the seed and this name.
void seed_draws(const char *name);
// From `low`, and below `high`.
double draw_real(double low, double high);
// Both ends included.
int64_t draw_int(int64_t low, int64_t high);

#endif
