// One launch: its code, its arguments, and its memory before and after the program has made it.
#include <stdlib.h>
#include <string.h>

#include "inject/inject.h"
#include "spec/cubin.h"

static bool obstruct(HostCapture *capture, Obstacle obstacle) {
  capture->obstacle = obstacle;
  return obstacle == OBSTACLE_NONE;
}

static bool take_arguments(HostCapture *capture) {
  const HostLaunch *launch = &capture->launch;
  size_t packed_bytes = 0;
  const char *packed = launch->args ? NULL : packed_arguments(launch->extra, &packed_bytes);
  size_t used = 0;
  size_t offset = 0;
  size_t bytes = 0;
  for (size_t k = 0; !host.cuFuncGetParamInfo(capture->code.function, k, &offset, &bytes); k++, used += bytes) {
    if (k == MAX_ARGS || bytes > MAX_ARGUMENT_BYTES - used) return obstruct(capture, OBSTACLE_ARGUMENTS);
    if (packed ? offset >= packed_bytes : !launch->args || !launch->args[k]) return obstruct(capture, OBSTACLE_DRIVER);
    // A buffer may end before the last argument's padding.
    memcpy(capture->arguments + used, packed ? packed + offset : launch->args[k],
           packed ? MIN(bytes, packed_bytes - offset) : bytes);
    capture->argument_bytes[capture->argument_count++] = bytes;
    if (!reach_add_argument(&capture->reach, capture->arguments + used, bytes)) return false;
  }
  return true;
}

// The compiler's own tables never change, and a header's empty objects come by the dozen.
static bool is_the_programs(const CubinSymbol *symbol) {
  bool is_empty_object = symbol->bytes == 1 && (strstr(symbol->name, "thrust") || strstr(symbol->name, "4cuda"));
  return symbol->name[0] != '$' && strncmp(symbol->name, "__", 2) != 0 && !is_empty_object;
}

static bool take_variable(void *context, const CubinSymbol *symbol) {
  HostCapture *capture = context;
  CUdeviceptr address = 0;
  size_t bytes = 0;
  if (symbol->is_managed) return obstruct(capture, OBSTACLE_MANAGED);
  return !symbol->is_variable || !is_the_programs(symbol) ||
         host.cuModuleGetGlobal(&address, &bytes, capture->code.module, symbol->name) || bytes == 0 ||
         reach_add_variable(&capture->reach, symbol->name, address, bytes);
}

static bool take_launch(HostCapture *capture) {
  HostLaunch *launch = &capture->launch;
  if (launch->attribute_count > MAX_ATTRIBUTES) return obstruct(capture, OBSTACLE_ARGUMENTS);
  for (unsigned k = 0; k < launch->attribute_count; k++) capture->attributes[k] = launch->attributes[k];
  if (!obstruct(capture, code_find(launch, &capture->code))) return false;
  host.cuCtxGetLimit(&capture->stack_bytes, CU_LIMIT_STACK_SIZE);
  host.cuCtxGetLimit(&capture->heap_bytes, CU_LIMIT_MALLOC_HEAP_SIZE);
  host.cuFuncGetAttribute(&capture->carveout, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
                          capture->code.function);
  host.cuFuncGetAttribute(&capture->registers, CU_FUNC_ATTRIBUTE_NUM_REGS, capture->code.function);
  return reach_open(&capture->reach, launch->context) &&
         cubin_each_symbol(capture->code.cubin.data, capture->code.cubin.bytes, take_variable, capture) &&
         take_arguments(capture);
}

static bool store_memory(HostCapture *capture, Moment moment) {
  int64_t start = host_clock_ns();
  bool ok = reach_store(&capture->reach, moment);
  host.tally->capturing_ns += host_clock_ns() - start;
  return ok;
}

static void conclude(HostCapture *capture, TallyCapture *entry, bool is_whole) {
  pthread_mutex_lock(&host.books);
  entry->is_whole = is_whole;
  host.tally->shapes[entry->shape].obstacle = !capture            ? OBSTACLE_HOST_SHORTAGE
                                              : capture->obstacle ? capture->obstacle
                                                                  : capture->reach.obstacle;
  pthread_mutex_unlock(&host.books);
  if (!capture) return;
  reach_close(&capture->reach, is_whole);
  free(capture->cubin);
  free(capture->package);
  free(capture);
}

HostCapture *capture_begin(const HostLaunch *launch, TallyCapture *entry) {
  HostCapture *capture = calloc(1, sizeof *capture);
  if (capture) {
    capture->launch = *launch;
    capture->entry = entry;
    if (take_launch(capture) && (idle_await_context(launch) || obstruct(capture, OBSTACLE_BUSY)) &&
        store_memory(capture, BEFORE))
      return capture;
  }
  conclude(capture, entry, false);
  return NULL;
}

static bool store_image(HostCapture *capture, HostImage image, Chunk **chunks) {
  if (!(*chunks = calloc(chunk_count(image.bytes) + 1, sizeof **chunks)))
    return obstruct(capture, OBSTACLE_HOST_SHORTAGE);
  for (size_t at = 0; at < image.bytes; at += CHUNK_BYTES)
    if (!obstruct(capture,
                  chunk_store(image.data + at, MIN(image.bytes - at, CHUNK_BYTES), &(*chunks)[at / CHUNK_BYTES])))
      return false;
  return true;
}

static void *store_rest(void *context) {
  HostCapture *capture = context;
  if (store_image(capture, capture->code.cubin, &capture->cubin) &&
      store_image(capture, capture->code.package, &capture->package))
    obstruct(capture, manifest_write(capture));
  return NULL;
}

void capture_end(HostCapture *capture, bool was_launched) {
  bool ok = (was_launched || obstruct(capture, OBSTACLE_DRIVER)) &&
            (idle_await_launch(&capture->launch) || obstruct(capture, OBSTACLE_ENDLESS)) &&
            store_memory(capture, AFTER);
  int64_t start = host_clock_ns();
  ok = ok && (host_run_apart(store_rest, capture, 1) || obstruct(capture, OBSTACLE_HOST_SHORTAGE)) &&
       capture->obstacle == OBSTACLE_NONE;
  // The next decision goes by this launch's time.
  if (ok && host.stream_captures == 0) host.cuptiActivityFlushAll(0);
  host.tally->capturing_ns += host_clock_ns() - start;
  conclude(capture, capture->entry, ok);
}
