// The stand-in driver's memory. It is the host's, with an unmapped page on both sides of each allocation.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef struct {
  char *start;
  size_t bytes;
} Region;

static Region *regions;
static int region_count;

size_t memory_total_bytes(void) { return (size_t)setting_number("memory_bytes", 256 << 20); }

void memory_add(void *address, size_t bytes) { PUSH(regions, region_count) = (Region){address, bytes}; }

char *memory_on_host(CUdeviceptr address, size_t bytes) {
  for (int k = 0; k < region_count; k++) {
    size_t offset = address - (uintptr_t)regions[k].start;
    if (offset <= regions[k].bytes && bytes <= regions[k].bytes - offset) return regions[k].start + offset;
  }
  return NULL;
}

size_t memory_remove(const void *address) {
  for (int k = 0; k < region_count; k++) {
    if (regions[k].start != address) continue;
    size_t bytes = regions[k].bytes;
    regions[k] = regions[--region_count];
    return bytes;
  }
  return 0;
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t bytes) {
  ENTER_CONTEXT();
  size_t page = (size_t)getpagesize();
  size_t taken = (size_t)setting_number("taken_bytes", 0);
  for (int k = 0; k < region_count; k++) taken += regions[k].bytes;
  if (bytes == 0) return CUDA_ERROR_INVALID_VALUE;
  if (taken + bytes > memory_total_bytes()) return CUDA_ERROR_OUT_OF_MEMORY;
  char *mapped = mmap(NULL, bytes + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED || mprotect(mapped + page, bytes, PROT_READ | PROT_WRITE) != 0) abort();
  // Nothing may count on zeros.
  memory_add(memset(mapped + page, 0xcd, bytes), bytes);
  *address = (uintptr_t)(mapped + page);
  return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr address) {
  stream_drain();
  ENTER_CONTEXT();
  size_t page = (size_t)getpagesize();
  char *start = memory_on_host(address, 1);
  size_t bytes = memory_remove(start);
  return bytes && munmap(start - page, bytes + 2 * page) == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

typedef struct {
  void *to;
  const void *from;
  size_t bytes;
} Copy;

static void run_copy(void *data) {
  const Copy *copy = data;
  memmove(copy->to, copy->from, copy->bytes);
}

static CUresult queue_copy(void *to, const void *from, size_t bytes) {
  if (bytes == 0) return CUDA_SUCCESS;
  if (!to || !from) return CUDA_ERROR_INVALID_VALUE;
  Copy *copy = NEW(Copy, 1);
  *copy = (Copy){to, from, bytes};
  stream_queue(run_copy, copy);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t bytes, CUstream stream) {
  (void)stream;
  ENTER_CONTEXT();
  return queue_copy(memory_on_host(to, bytes), from, bytes);
}

CUresult cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t bytes, CUstream stream) {
  (void)stream;
  ENTER_CONTEXT();
  return queue_copy(to, memory_on_host(from, bytes), bytes);
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  (void)stream;
  ENTER_CONTEXT();
  return queue_copy(memory_on_host(to, bytes), memory_on_host(from, bytes), bytes);
}
