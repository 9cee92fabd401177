// tuner_launch on a real driver, after a sweep of data/features.yaml. Prints a line for each way of launching.
#include <tuner.h>

#include "gpu_check.h"

enum { MAX_N = 5001, ROUNDS = 3 };

typedef struct {
  CUdeviceptr now, next, sums, taps;
  int n, offset;
} Data;

static const int taps[] = {10, 20, 30, 40};
static int host[MAX_N];

static Data make_data(int n, int offset) {
  Data data = {.n = n, .offset = offset};
  for (int i = 0; i < n; i++) host[i] = i;
  CHECK(cuMemAlloc(&data.now, sizeof host));
  CHECK(cuMemAlloc(&data.next, sizeof host));
  CHECK(cuMemAlloc(&data.sums, 3 * sizeof(uint64_t)));
  CHECK(cuMemAlloc(&data.taps, sizeof taps));
  CHECK(cuMemcpyHtoD(data.now, host, sizeof host));
  CHECK(cuMemcpyHtoD(data.taps, taps, sizeof taps));
  CHECK(cuCtxSynchronize());
  return data;
}

static int launch(const tuner_kernel *kernel, Data *data, CUstream stream) {
  const tuner_arg args[] = {{"now", &data->now, 8},
                            {"next", &data->next, 8},
                            {"sums", &data->sums, 8},
                            {"taps", &data->taps, 8},
                            {"offset", &data->offset, 4}};
  const int64_t size = data->n;
  tuner_config config = {0};
  return tuner_query(kernel, &size, 1, &config) ? tuner_launch(kernel, &config, args, 5, stream) : 0;
}

static int is_right(const Data *data) {
  const uint64_t filled = (UINT64_C(1) << 32) + 2;
  uint64_t sums[3];
  uint64_t sum = filled;
  CHECK(cuCtxSynchronize());
  CHECK(cuMemcpyDtoH(host, data->now, sizeof host));
  CHECK(cuMemcpyDtoH(sums, data->sums, sizeof sums));
  for (int i = 0; i < data->n; i++) {
    if (host[i] != i + ROUNDS * (data->offset + taps[i % 4]) + 0 + 1 + 2) return 0;
    sum += (uint64_t)host[i];
  }
  return sums[0] == filled && sums[1] == sum && sums[2] == filled;
}

static int attempt(const char *what, const tuner_kernel *kernel, int n, int offset, int captures) {
  Data data = make_data(n, offset);
  CUstream stream = NULL;
  CUgraph graph = NULL;
  CUgraphExec executable = NULL;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  if (captures) CHECK(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  int launched = launch(kernel, &data, stream);
  if (launched != 1) printf("tuner_launch gave %d\n", launched);
  if (captures) {
    CHECK(cuStreamEndCapture(stream, &graph));
    CHECK(cuGraphInstantiateWithFlags(&executable, graph, 0));
    CHECK(cuGraphLaunch(executable, stream));
  }
  int right = launched == 1 && is_right(&data);
  printf("%s: %s\n", what, right ? "correct" : "FAILED");
  return !right;
}

int main(void) {
  tuner *table = tuner_open(NULL, 0);
  const tuner_kernel *kernel = tuner_find_any(table, "features(n)", NULL);
  Data none = {.n = 4096};
  int failures = !kernel || launch(kernel, &none, NULL) != 0;
  printf("a miss before cuInit: %s\n", failures ? "FAILED" : "correct");
  CHECK(cuInit(0));
  enter_context();
  failures += attempt("the first query and launch, during graph capture", kernel, 4096, 7, 1);
  failures += attempt("a tuned size", kernel, 4096, 8, 0);
  failures += attempt("an untuned size", kernel, MAX_N, 9, 0);
  CHECK(cuDevicePrimaryCtxRelease(0));
  enter_context();
  failures += attempt("in a context that was destroyed and made again", kernel, 4096, 10, 0);
  tuner_close(table);
  return failures != 0;
}
