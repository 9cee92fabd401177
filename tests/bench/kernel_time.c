// The yardstick of run.py, which shares no code with tuner. As a program's CUDA_INJECTION64_PATH, it prints each
// kernel's time at the exit, and a hash of all that the program has copied from the GPU. An asynchronous copy counts
// as it is when the call returns, which is right unless it goes to pinned memory.
#include <cupti.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { BUFFER_BYTES = 1 << 22, MOST_KERNELS = 256 };

static struct {
  char *name;
  unsigned long long ns;
} kernels[MOST_KERNELS];
static unsigned long long copied_hash, copied_bytes;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void CUPTIAPI lend_buffer(uint8_t **buffer, size_t *size, size_t *max_records) {
  *buffer = malloc(*size = BUFFER_BYTES);
  *max_records = 0;
}

static void count_kernel(const CUpti_ActivityKernel9 *record) {
  int k = 0;
  while (k < MOST_KERNELS - 1 && kernels[k].name && strcmp(kernels[k].name, record->name) != 0) k++;
  if (!kernels[k].name) kernels[k].name = strdup(record->name);
  kernels[k].ns += record->end - record->start;
}

static void CUPTIAPI read_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size, size_t used) {
  (void)context, (void)stream, (void)size;
  pthread_mutex_lock(&lock);
  for (CUpti_Activity *record = NULL; cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;)
    if (record->kind == CUPTI_ACTIVITY_KIND_KERNEL) count_kernel((const CUpti_ActivityKernel9 *)record);
  pthread_mutex_unlock(&lock);
  free(buffer);
}

static void CUPTIAPI on_call(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId call, const void *details) {
  (void)unused, (void)domain, (void)call;
  const CUpti_CallbackData *data = details;
  if (data->callbackSite != CUPTI_API_EXIT) return;
  // The asynchronous call's parameters start with the same three.
  const cuMemcpyDtoH_v2_params *copy = data->functionParams;
  copied_hash = XXH3_64bits_withSeed(copy->dstHost, copy->ByteCount, copied_hash);
  copied_bytes += copy->ByteCount;
}

static void report(void) {
  cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
  for (int k = 0; k < MOST_KERNELS && kernels[k].name; k++)
    fprintf(stderr, "\nkernel_time %s %llu\n", kernels[k].name, kernels[k].ns);
  fprintf(stderr, "\ncopied %llu bytes with the hash %016llx\n", copied_bytes, copied_hash);
}

// NOLINTNEXTLINE(readability-identifier-naming): the driver looks for this name.
int InitializeInjection(void);
int InitializeInjection(void) {
  CUpti_SubscriberHandle subscriber = NULL;
  if (cuptiSubscribe(&subscriber, on_call, NULL) ||
      cuptiEnableCallback(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoHAsync_v2) ||
      cuptiEnableCallback(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_DRIVER_TRACE_CBID_cuMemcpyDtoH_v2) ||
      cuptiActivityRegisterCallbacks(lend_buffer, read_buffer) || cuptiActivityEnable(CUPTI_ACTIVITY_KIND_KERNEL) ||
      atexit(report))
    abort();
  return 1;
}
