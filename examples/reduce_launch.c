// Plain C, with no kernel source and no CUDA compiler: sums floats with the binaries that the sweep measured,
// whichever method and however many steps won.
//
//   tuner sweep suite/reduce
//   cc reduce_launch.c -I/usr/local/cuda/include $(pkg-config --cflags --libs tuner) -lcuda && ./a.out [N]
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <tuner.h>

enum { ROUNDS = 11, BATCH = 20 };

static void check(CUresult result) {
  const char *text = "there is no driver";
  if (result == CUDA_SUCCESS) return;
  cuGetErrorString(result, &text);
  fprintf(stderr, "CUDA: %s\n", text);
  exit(1);
}

typedef struct {
  tuner_kernel *kernel;
  tuner_config config;
  CUdeviceptr total, partial, x;
  float times_us[ROUNDS];
} Sum;

static void prepare(Sum *sum, int64_t n, CUdeviceptr x) {
  if (!tuner_query(sum->kernel, &n, 1, &sum->config)) {
    fprintf(stderr, "nothing is tuned for this GPU and size; run: tuner sweep suite/reduce\n");
    exit(1);
  }
  // How much scratch is needed depends on the answer, and may be none.
  check(cuMemAlloc(&sum->partial, tuner_buffer_bytes(sum->kernel, &sum->config, "partial", 0) + 1));
  check(cuMemAlloc(&sum->total, sizeof(float)));
  sum->x = x;
}

// The argument n is left out, as the spec works it out from the size.
static void launch(Sum *sum) {
  tuner_arg args[] = {{"total", &sum->total, sizeof sum->total},
                      {"partial", &sum->partial, sizeof sum->partial},
                      {"x", &sum->x, sizeof sum->x}};
  int launched = tuner_launch(sum->kernel, &sum->config, args, 3, NULL);
  if (launched < 0) check((CUresult)-launched);
  if (launched > 0) return;
  fprintf(stderr, "not launched; TUNER_LOG=1 says why\n");
  exit(1);
}

static int is_right(Sum *sum, double expected) {
  float total = 0;
  launch(sum);
  check(cuMemcpyDtoH(&total, sum->total, sizeof total));
  return total >= expected * 0.9999 && total <= expected * 1.0001;
}

static float batch_us(Sum *sum) {
  CUevent events[2];
  float ms = 0;
  for (int k = 0; k < 2; k++) check(cuEventCreate(&events[k], 0));
  check(cuEventRecord(events[0], NULL));
  for (int k = 0; k < BATCH; k++) launch(sum);
  check(cuEventRecord(events[1], NULL));
  check(cuEventSynchronize(events[1]));
  check(cuEventElapsedTime(&ms, events[0], events[1]));
  for (int k = 0; k < 2; k++) check(cuEventDestroy(events[k]));
  return 1000 * ms / BATCH;
}

static int by_value(const void *a, const void *b) {
  return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static CUdeviceptr make_input(size_t n, double *expected) {
  CUdeviceptr x = 0;
  float *host = malloc(n * sizeof *host);
  if (!host) exit(1);
  for (size_t i = 0; i < n; i++) *expected += host[i] = (float)(i % 3 + 1);
  check(cuMemAlloc(&x, n * sizeof *host));
  check(cuMemcpyHtoD(x, host, n * sizeof *host));
  free(host);
  return x;
}

int main(int argc, char **argv) {
  long n = argc > 1 ? strtol(argv[1], NULL, 0) : 1 << 20;
  if (n < 1 || n > 1 << 30) {
    fprintf(stderr, "usage: %s [N], with N from 1 to 2^30\n", argv[0]);
    return 2;
  }
  CUcontext context = NULL;
  check(cuInit(0));
  check(cuDevicePrimaryCtxRetain(&context, 0));
  check(cuCtxSetCurrent(context));
  double expected = 0;
  CUdeviceptr x = make_input((size_t)n, &expected);

  tuner *table = tuner_open(NULL, 0);
  // The second handle is only for the comparison.
  Sum tuned = {.kernel = tuner_find_any(table, "suite/reduce(n)", NULL)};
  Sum untuned = {.kernel = tuner_find_default(table, "suite/reduce(n)", NULL)};
  prepare(&tuned, n, x);
  prepare(&untuned, n, x);
  if (!is_right(&tuned, expected) || !is_right(&untuned, expected)) {
    puts("the result is WRONG");
    return 1;
  }
  for (int round = 0; round < ROUNDS; round++) {
    untuned.times_us[round] = batch_us(&untuned);
    tuned.times_us[round] = batch_us(&tuned);
  }
  qsort(untuned.times_us, ROUNDS, sizeof(float), by_value);
  qsort(tuned.times_us, ROUNDS, sizeof(float), by_value);
  double before = untuned.times_us[ROUNDS / 2];
  double after = tuned.times_us[ROUNDS / 2];
  printf("result correct; untuned %.1f us, tuned %.1f us, speed-up %.2fx\n", before, after, before / after);
  printf("n=%ld: method %s, steps: %zu\n", n, tuner_param_text(tuned.kernel, &tuned.config, "method", "unknown"),
         tuner_steps(tuned.kernel, &tuned.config, NULL, 0));
  tuner_close(table);
  return 0;
}
