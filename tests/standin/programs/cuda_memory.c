// The stand-in driver's memory: where it lies, what it is, and copies. It is the host's.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef struct {
  char *start;
  size_t bytes;
  MemoryKind kind;
  CUdevice device;
} Region;

static Region *regions;
static int region_count;

size_t memory_total_bytes(void) { return (size_t)setting_number("memory_bytes", 256 << 20); }

bool memory_has_room(size_t bytes) {
  size_t taken = (size_t)setting_number("taken_bytes", 0);
  for (int k = 0; k < region_count; k++) taken += regions[k].bytes;
  return taken + bytes <= memory_total_bytes();
}

static char *reserve_at(uintptr_t address, size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  char *mapped = mmap((void *)address, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) abort();
  if ((uintptr_t)mapped == address) return mapped;
  munmap(mapped, bytes);
  return NULL;
}

// Allocations lie side by side, as on a GPU, and far from the libraries and the sanitizers. Each process starts
// elsewhere, so that a replay finds the recorded addresses free.
char *memory_reserve(CUdeviceptr wanted, size_t bytes, size_t alignment) {
  enum { STEP_BYTES = 2 << 20, MOST_STEPS = 1 << 16 };
  static uintptr_t next;
  if (!next) next = (uintptr_t)setting_number("first_address", (1L << 45) + ((long)(getpid() % 8192) << 32));
  char *reserved = wanted ? reserve_at(wanted, bytes) : NULL;
  for (int steps = 0; !reserved; steps++) {
    if (steps == MOST_STEPS) abort();
    next = roundup(next, alignment);
    reserved = reserve_at(next, bytes);
    next += reserved ? bytes : STEP_BYTES;
  }
  return reserved;
}

void memory_add(void *address, size_t bytes, MemoryKind kind) {
  PUSH(regions, region_count) = (Region){address, bytes, kind, context_current()->device};
}

static const Region *region_at(CUdeviceptr address) {
  for (int k = 0; k < region_count; k++)
    if (address - (uintptr_t)regions[k].start < regions[k].bytes) return &regions[k];
  return NULL;
}

char *memory_on_host(CUdeviceptr address, size_t bytes) {
  const Region *first = region_at(address);
  for (const Region *region = first; region; region = region_at((uintptr_t)region->start + region->bytes))
    if (bytes <= (uintptr_t)region->start + region->bytes - address)
      return first->start + (address - (uintptr_t)first->start);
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

// It needs no context. An address of nothing is no error, and gives zeros.
CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *asked, void **answers, CUdeviceptr address) {
  ENTER_DRIVER();
  const Region region = region_at(address) ? *region_at(address) : (Region){0};
  const unsigned type = region.kind == MEMORY_HOST ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
  for (unsigned k = 0; k < count; k++) {
    switch (asked[k]) {
      case CU_POINTER_ATTRIBUTE_MEMORY_TYPE: *(unsigned *)answers[k] = region.start ? type : 0; break;
      case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned *)answers[k] = region.kind == MEMORY_MANAGED; break;
      case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: *(int *)answers[k] = region.device; break;
      case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(CUdeviceptr *)answers[k] = (uintptr_t)region.start; break;
      case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)answers[k] = region.bytes; break;
      default: return CUDA_ERROR_INVALID_VALUE;
    }
  }
  return CUDA_SUCCESS;
}

typedef struct {
  void *to;
  const void *from;
  size_t bytes;
} Copy;

static bool run_copy(void *data) {
  const Copy *copy = data;
  memmove(copy->to, copy->from, copy->bytes);
  return true;
}

static CUresult queue_copy(void *to, const void *from, size_t bytes, CUstream stream) {
  graph_disturb();
  if (bytes == 0) return CUDA_SUCCESS;
  if (!to || !from) return CUDA_ERROR_INVALID_VALUE;
  Copy *copy = NEW(Copy, 1);
  *copy = (Copy){to, from, bytes};
  stream_queue(stream, run_copy, copy);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t bytes, CUstream stream) {
  ENTER_CONTEXT();
  return queue_copy(memory_on_host(to, bytes), from, bytes, stream);
}

CUresult cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t bytes, CUstream stream) {
  ENTER_CONTEXT();
  return queue_copy(to, memory_on_host(from, bytes), bytes, stream);
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  ENTER_CONTEXT();
  return queue_copy(memory_on_host(to, bytes), memory_on_host(from, bytes), bytes, stream);
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return cuMemcpyDtoDAsync(to, from, bytes, stream);
}
