// Opens a table, finds a kernel and asks for an answer, while the Nth allocation fails, for each N. Prints how many
// there are, and fails unless each gives the right answer or a miss.
// Usage: application FLAGS, where the default table has the `saxpy` of tests/client/fixture.h.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "failing/programs/failing.h"
#include "include/tuner.h"

// Whether it was right. `*missed` counts misses.
static bool ask(const tuner_kernel *kernel, unsigned wanted_block, int *missed) {
  const tuner_config before = {.block = {7, 7, 7}};
  tuner_config config = before;
  if (tuner_query(kernel, &(int64_t){4096}, 1, &config))
    return config.block.x == wanted_block && tuner_param(kernel, &config, "block", 0) == wanted_block;
  ++*missed;
  return memcmp(&config, &before, sizeof config) == 0;
}

static bool use_table(unsigned flags, int *missed) {
  tuner *table = tuner_open(NULL, flags);
  bool right =
      ask(tuner_find(table, "saxpy(n)", "A"), 512, missed) && ask(tuner_find_any(table, "saxpy", "A"), 128, missed) &&
      ask(tuner_find_default(table, "saxpy", "A"), 256, missed) && ask(tuner_find_any(table, "saxpy", "B"), 64, missed);
  // With no driver this one has nothing to answer, but keeps every device's results.
  right = right && ask(tuner_find(table, "saxpy", NULL), 0, &(int){0});
  tuner_close(table);
  return right;
}

int main(int argc, char **argv) {
  unsigned flags = (unsigned)strtol(argv[argc - 1], NULL, 10);
  int failures = 0;
  for (int onwards = 0; onwards < 2; onwards++) {
    for (int nth = 1;; nth++, failures++) {
      int missed = 0;
      failing_arm(FAIL_ALLOCATION, nth, onwards);
      bool right = use_table(flags, &missed);
      bool failed = failing_disarm();
      if (!right || (!failed && missed)) return printf("a wrong answer at allocation %d\n", nth) != 0;
      if (!failed) break;
    }
  }
  printf("%d\n", failures);
  return 0;
}
