// The compiles of a sweep and nothing else: `compiles ARCH SPEC...` has the pool build every binary of each spec's
// first size, and prints their number and the seconds. Give it an empty XDG_CACHE_HOME.
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "compile/compiler.h"
#include "executor/order.h"
#include "sweep/workload.h"

static bool order_all(Pool *pool, Workload *workload, Error *error) {
  const Spec *spec = &workload->spec;
  SpaceWalk walk;
  Config config;
  space_start(&walk, spec, spec->points);
  for (Next next; (next = space_next(&walk, &config, error)) != NEXT_NONE_LEFT;) {
    Order order;
    if (next == NEXT_FAILED) return false;
    if (next != NEXT_FOUND) continue;
    if (!order_place(&order, pool, spec, &workload->sources, BUILD_LAUNCH, spec->points, &config, error)) return false;
    build_free(&order.build);
  }
  return true;
}

int main(int argc, char **argv) {
  if (argc == 2) return child_adopt() ? compile_serve() : 1;
  if (argc < 3) return 2;
  static Pool pool;
  static Workload workload;
  struct pollfd sockets[MAX_COMPILERS];
  Error error;
  int64_t start = clock_ns();
  DeviceInfo device = {.facts = nominal_facts((int)strtol(argv[1], NULL, 10))};
  pool_open(&pool, 0, 0);
  pool_aim(&pool, &device);
  for (int k = 2; k < argc; k++) {
    if (!workload_open(argv[k], &device.facts, NULL, 0, (Given){0}, &workload, &error) ||
        !order_all(&pool, &workload, &error))
      return fprintf(stderr, "%s\n", error.text) > 0;
    workload_free(&workload);
  }
  while (pool.queued > 0 || pool_is_busy(&pool)) {
    pool_dispatch(&pool, sockets);
    poll(sockets, (nfds_t)pool.size, 25);
    pool_collect(&pool, sockets);
  }
  printf("%d %.3f\n", pool.compiled, (double)(clock_ns() - start) / SECOND);
  pool_close(&pool);
  return 0;
}
