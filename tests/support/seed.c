#include "support/seed.h"

#include <stdlib.h>

#include "base/hash.h"

static uint64_t state;

unsigned test_seed(void) {
  const char *text = getenv("TEST_SEED");
  return text ? (unsigned)strtoul(text, NULL, 10) : 1;
}

void seed_draws(const char *name) {
  state = test_seed();
  for (; *name; name++) state = random_next(&state) + (unsigned char)*name;
}

double draw_real(double low, double high) { return low + (high - low) * (double)(random_next(&state) >> 11) * 0x1p-53; }

int64_t draw_int(int64_t low, int64_t high) {
  return low + (int64_t)(random_next(&state) % (uint64_t)(high - low + 1));
}
