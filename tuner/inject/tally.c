// Counting the program's launches and their times, by kernel and shape.
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "inject/inject.h"

// Places in the tally plus 1, by open addressing.
static uint16_t kernel_slots[2 * TALLY_KERNELS], shape_slots[2 * TALLY_SHAPES];

// Launches whose records are yet to come, by the low bits of CUPTI's number for them. One that is overwritten is found
// by its name.
typedef struct {
  uint32_t correlation;
  uint16_t shape, capture;  // plus 1
} Expected;
static Expected expected[1 << 17];

static uint32_t context_place(uint32_t id) {
  uint32_t k = 0;
  while (k < host.tally->context_count && host.tally->contexts[k].id != id) k++;
  return k < host.tally->context_count ? k : TALLY_CONTEXTS;
}

static int attribute(CUdevice device, CUdevice_attribute which) {
  int value = 0;
  host.cuDeviceGetAttribute(&value, which, device);
  return value;
}

// The gate keeps other writers out.
void tally_note_context(uint32_t id) {
  Tally *tally = host.tally;
  CUdevice device = 0;
  if (context_place(id) < TALLY_CONTEXTS || tally->context_count == TALLY_CONTEXTS || host.cuCtxGetDevice(&device))
    return;
  TallyContext *context = &tally->contexts[tally->context_count];
  *context =
      (TallyContext){.id = id,
                     .capability = 10 * attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                                   attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
                     .sm_threads = attribute(device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
                     .sm_blocks = attribute(device, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
                     .sm_shared_bytes = attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
                     .reserved_shared_bytes = attribute(device, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK)};
  host.cuDeviceGetName(context->device, sizeof context->device - 1, device);
  tally->context_count++;
}

static uint32_t kernel_place(const char *name) {
  Tally *tally = host.tally;
  size_t bytes = strlen(name) + 1;
  if (tally->kernel_count == 0) tally->kernel_count = tally->name_bytes = 1;
  for (uint64_t at = XXH3_64bits(name, bytes);; at++) {
    uint16_t *slot = &kernel_slots[at % COUNT_OF(kernel_slots)];
    if (*slot && strcmp(&tally->names[tally->kernels[*slot - 1].name], name) == 0) return *slot - 1U;
    if (*slot) continue;
    if (tally->kernel_count == TALLY_KERNELS || bytes > TALLY_NAMES - tally->name_bytes) return 0;
    memcpy(&tally->names[tally->name_bytes], name, bytes);
    tally->kernels[tally->kernel_count].name = tally->name_bytes;
    tally->name_bytes += (uint32_t)bytes;
    *slot = (uint16_t)++tally->kernel_count;
    return *slot - 1U;
  }
}

// Kernels of one name in different modules differ in their handles, which a graph's records do not give.
static TallyShape *shape_like(const TallyShape *key, uint32_t room) {
  Tally *tally = host.tally;
  const size_t key_bytes = offsetof(TallyShape, registers);
  for (uint64_t at = XXH3_64bits(key, key_bytes);; at++) {
    uint16_t *slot = &shape_slots[at % COUNT_OF(shape_slots)];
    if (!*slot && tally->shape_count >= room) return NULL;
    if (!*slot) {
      tally->shapes[tally->shape_count] = *key;
      *slot = (uint16_t)++tally->shape_count;
    }
    TallyShape *shape = &tally->shapes[*slot - 1];
    if (memcmp(shape, key, key_bytes) != 0 || (key->function && shape->function && shape->function != key->function))
      continue;
    if (key->function) shape->function = key->function;
    return shape;
  }
}

TallyShape *tally_shape(const char *name, uint32_t context_id, const LaunchSides *sides, CUfunction function) {
  TallyShape key = {.kernel = kernel_place(name),
                    .context = context_place(context_id),
                    .sides = *sides,
                    .function = (uintptr_t)function};
  TallyShape *shape = key.kernel ? shape_like(&key, TALLY_SHAPES - TALLY_KERNELS) : NULL;
  return shape ? shape : shape_like(&(TallyShape){.kernel = key.kernel, .context = TALLY_CONTEXTS}, TALLY_SHAPES);
}

void tally_expect(uint32_t correlation, const TallyShape *shape, TallyCapture *capture) {
  expected[correlation % COUNT_OF(expected)] = (Expected){correlation, (uint16_t)(shape - host.tally->shapes + 1),
                                                          (uint16_t)(capture ? capture - host.tally->captures + 1 : 0)};
}

static void count_kernel(const CUpti_ActivityKernel9 *record) {
  Tally *tally = host.tally;
  if (!record->start || record->end < record->start) {
    tally->untimed_launches++;
    return;
  }
  const Expected *launch = &expected[record->correlationId % COUNT_OF(expected)];
  bool is_expected = launch->shape && launch->correlation == record->correlationId && !record->graphId;
  LaunchSides sides = {{(uint32_t)record->gridX, (uint32_t)record->gridY, (uint32_t)record->gridZ},
                       {(uint32_t)record->blockX, (uint32_t)record->blockY, (uint32_t)record->blockZ},
                       (uint32_t)record->dynamicSharedMemory};
  TallyShape *shape = is_expected ? &tally->shapes[launch->shape - 1]
                                  : tally_shape(record->name ? record->name : "", record->contextId, &sides, NULL);
  uint64_t time_ns = record->end - record->start;
  if (is_expected && launch->capture) tally->captures[launch->capture - 1].time_ns = time_ns;
  shape->registers = record->registersPerThread;
  shape->static_shared_bytes = record->staticSharedMemory;
  shape->launches++;
  shape->graph_launches += record->graphId != 0;
  shape->time_ns += time_ns;
  shape->squares += (double)time_ns * (double)time_ns;
  tally->time_ns += time_ns;
}

// Small, as a buffer comes back only once all its kernels have ended.
static void CUPTIAPI lend_buffer(uint8_t **buffer, size_t *size, size_t *max_records) {
  *buffer = malloc(64 << 10);
  *size = *buffer ? 64 << 10 : 0;
  *max_records = 0;
}

static void CUPTIAPI read_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size, size_t used) {
  (void)context, (void)stream, (void)size;
  for (CUpti_Activity *record = NULL; host.cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;) {
    if (record->kind != CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) continue;
    pthread_mutex_lock(&host.books);
    // Later versions of the record only add to this one.
    count_kernel((const CUpti_ActivityKernel9 *)record);
    pthread_mutex_unlock(&host.books);
  }
  free(buffer);
}

// These records add code to a kernel, which makes a grid of many short blocks up to a tenth slower. The other kind runs
// kernels one at a time, so one that waits for a later one would hang, even if the kind were changed in between.
CUptiResult tally_start_timing(void) {
  CUptiResult result = host.cuptiActivityRegisterCallbacks(lend_buffer, read_buffer);
  return result == CUPTI_SUCCESS ? host.cuptiActivityEnable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) : result;
}
