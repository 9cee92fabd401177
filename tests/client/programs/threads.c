// Finds, queries and launches from many threads on unlike devices, for ThreadSanitizer.
// Usage: threads TABLE MOCK_DRIVER
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <tuner.h>

enum { THREADS = 8 };

static tuner *table;
static tuner_kernel *shared;
static void (*enter)(int device, int context);
static pthread_barrier_t start;
static atomic_int failures;

static void *work(void *number) {
  int device = *(int *)number % 2;
  uint64_t x = 1;
  uint64_t y = 2;
  float a = 3;
  const tuner_arg args[] = {TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(a)};
  enter(device, 1 + device);
  pthread_barrier_wait(&start);
  const tuner_kernel *kernels[] = {shared, tuner_find_any(table, "saxpy(n)", NULL)};
  for (int64_t n = 4090; n < 4200; n++) {
    tuner_config config = {0};
    if (!tuner_query(kernels[n % 2], &n, 1, &config) || config.block.x != (device ? 64 : 128) ||
        tuner_launch(kernels[n % 2], &config, args, 3, NULL) != 1)
      failures++;
  }
  return NULL;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  table = tuner_open(argv[1], 0);
  shared = tuner_find_any(table, "saxpy(n)", NULL);
  void *mock = dlopen(argv[2], RTLD_NOW);
  ((const char **)dlsym(mock, "mock_devices"))[1] = "B";
  enter = __extension__(void (*)(int, int)) dlsym(mock, "mock_enter");
  pthread_t threads[THREADS];
  int numbers[THREADS];
  pthread_barrier_init(&start, NULL, THREADS);
  for (int k = 0; k < THREADS; k++) {
    numbers[k] = k;
    pthread_create(&threads[k], NULL, work, &numbers[k]);
  }
  for (int k = 0; k < THREADS; k++) pthread_join(threads[k], NULL);
  tuner_close(table);
  return failures != 0;
}
