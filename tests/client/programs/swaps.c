// Queries, reads and launches from many threads while the table changes under them, for the sanitizers.
// Usage: swaps MOCK_DRIVER COUNT, in a folder with the tables 1 to COUNT. The winner of table B at n=4096 has
// block=B and the binary kC, where C is B % 8.
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <tuner.h>

enum { THREADS = 4, CLOCK_SPEED = 1000 };

static tuner *table;
static tuner_kernel *shared;
static void (*enter)(int device, int context);
static const char *(*calls)(void);
static atomic_int seen[THREADS];
static atomic_int failures;
static atomic_int is_over;

// The library's clock runs fast, so that it does its chores all the time.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __real_clock_gettime(clockid_t clock, struct timespec *now);
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);

int __wrap_clock_gettime(clockid_t clock, struct timespec *now) {
  (void)clock;
  int result = __real_clock_gettime(CLOCK_MONOTONIC, now);
  long long fast_ns = (now->tv_sec % 1000000 * 1000000000LL + now->tv_nsec) * CLOCK_SPEED;
  *now = (struct timespec){fast_ns / 1000000000, fast_ns % 1000000000};
  return result;
}
// NOLINTEND(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static int is_consistent(const tuner_kernel *kernel, const tuner_config *config, int64_t n) {
  uint64_t x = 1;
  uint64_t y = 2;
  float a = 3;
  unsigned block = config->block.x;
  char launch[64];
  snprintf(launch, sizeof launch, "k%u<<<%u,%u,0>>>", block % 8, config->grid.x, block);
  return tuner_param(kernel, config, "block", 0) == block && config->grid.x == (n + 2L * block - 1) / (2L * block) &&
         tuner_launch(kernel, config, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(a)}, 3, NULL) == 1 &&
         strstr(calls(), launch);
}

static void *work(void *context) {
  atomic_int *latest = context;
  enter(0, 1);
  const tuner_kernel *kernels[] = {shared, tuner_find_any(table, "saxpy(n)", NULL)};
  for (int64_t k = 0; !is_over; k++) {
    int64_t n = k % 3 ? 4096 : 4097 + k % 9000;
    tuner_config config = {0};
    tuner_match match = tuner_query(kernels[k % 2], &n, 1, &config);
    if (k % 16 < 2) sched_yield();
    if (match != (n == 4096 ? TUNER_EXACT : TUNER_NEAREST) || !is_consistent(kernels[k % 2], &config, n)) failures++;
    *latest = (int)config.block.x;
  }
  return NULL;
}

static void put_in_place(int number) {
  char name[16];
  snprintf(name, sizeof name, "%d", number);
  failures += rename(name, "table") != 0;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  void *mock = dlopen(argv[1], RTLD_NOW);
  enter = __extension__(void (*)(int, int)) dlsym(mock, "mock_enter");
  calls = __extension__(const char *(*)(void)) dlsym(mock, "mock_calls");
  put_in_place(1);
  table = tuner_open("table", TUNER_LIVE);
  shared = tuner_find_any(table, "saxpy(n)", NULL);
  pthread_t threads[THREADS];
  for (int k = 0; k < THREADS; k++) pthread_create(&threads[k], NULL, work, &seen[k]);
  for (int number = 2; number <= strtol(argv[2], NULL, 10); number++) {
    put_in_place(number);
    for (int k = 0; k < THREADS; k++)
      while (seen[k] != number && !failures) sched_yield();
  }
  is_over = 1;
  for (int k = 0; k < THREADS; k++) pthread_join(threads[k], NULL);
  tuner_close(table);
  return failures != 0;
}
