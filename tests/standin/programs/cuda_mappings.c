// The stand-in driver's reserved addresses, and the memory that is mapped at them. A handle is only its memory's size,
// so mapping one twice gives two memories.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

enum { UNIT_BYTES = 2 << 20 };

typedef struct {
  char *start;
  size_t bytes;
} Reservation;

static Reservation *reservations;
static int reservation_count;

// The address is only a hint. It needs no context.
CUresult cuMemAddressReserve(CUdeviceptr *address, size_t bytes, size_t alignment, CUdeviceptr wanted,
                             unsigned long long flags) {
  ENTER_DRIVER();
  if (!bytes || bytes % UNIT_BYTES || wanted % UNIT_BYTES || flags) return CUDA_ERROR_INVALID_VALUE;
  char *start = memory_reserve(setting_is_on("ignores_addresses") ? 0 : wanted, bytes, MAX(alignment, UNIT_BYTES));
  PUSH(reservations, reservation_count) = (Reservation){start, bytes};
  *address = (uintptr_t)start;
  return CUDA_SUCCESS;
}

static Reservation *reservation_of(CUdeviceptr address, size_t bytes) {
  for (int k = 0; k < reservation_count; k++) {
    size_t offset = address - (uintptr_t)reservations[k].start;
    if (offset < reservations[k].bytes && bytes <= reservations[k].bytes - offset) return &reservations[k];
  }
  return NULL;
}

static bool has_mapping(CUdeviceptr address, size_t bytes) {
  for (size_t at = 0; at < bytes; at += UNIT_BYTES)
    if (memory_on_host(address + at, 1)) return true;
  return false;
}

CUresult cuMemAddressFree(CUdeviceptr address, size_t bytes) {
  ENTER_CONTEXT();
  Reservation *reservation = reservation_of(address, bytes);
  if (!reservation || reservation->bytes != bytes || has_mapping(address, bytes)) return CUDA_ERROR_INVALID_VALUE;
  munmap(reservation->start, bytes);
  *reservation = reservations[--reservation_count];
  return CUDA_SUCCESS;
}

// Its low bits tell handles of one size apart.
static CUresult make_handle(CUmemGenericAllocationHandle *handle, size_t bytes) {
  static unsigned count;
  *handle = bytes + ++count % UNIT_BYTES;
  return CUDA_SUCCESS;
}

CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t bytes, const CUmemAllocationProp *properties,
                     unsigned long long flags) {
  ENTER_CONTEXT();
  if (!bytes || bytes % UNIT_BYTES || flags || properties->type != CU_MEM_ALLOCATION_TYPE_PINNED ||
      properties->location.id != context_current()->device)
    return CUDA_ERROR_INVALID_VALUE;
  return memory_has_room(bytes) ? make_handle(handle, bytes) : CUDA_ERROR_OUT_OF_MEMORY;
}

// There is no other process: any handle gives new memory.
CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *handle, void *shared,
                                        CUmemAllocationHandleType type) {
  TRACE(cuMemImportFromShareableHandle, make_handle(handle, UNIT_BYTES), handle, shared, type);
}

CUresult cuMemRelease(CUmemGenericAllocationHandle handle) { TRACE(cuMemRelease, CUDA_SUCCESS, handle); }

// It stays out of reach until cuMemSetAccess.
static CUresult map(CUdeviceptr address, size_t bytes, CUmemGenericAllocationHandle handle) {
  const Reservation *reservation = reservation_of(address, bytes);
  if (!reservation || address % UNIT_BYTES || bytes != handle - handle % UNIT_BYTES || has_mapping(address, bytes))
    return CUDA_ERROR_INVALID_VALUE;
  char *start = reservation->start + (address - (uintptr_t)reservation->start);
  if (mprotect(start, bytes, PROT_WRITE) != 0 || mprotect(memset(start, 0xcd, bytes), bytes, PROT_NONE) != 0) abort();
  memory_add(start, bytes, MEMORY_DEVICE);
  return CUDA_SUCCESS;
}

CUresult cuMemMap(CUdeviceptr address, size_t bytes, size_t offset, CUmemGenericAllocationHandle handle,
                  unsigned long long flags) {
  TRACE(cuMemMap, offset || flags ? CUDA_ERROR_INVALID_VALUE : map(address, bytes, handle), address, bytes, offset,
        handle, flags);
}

CUresult cuMemSetAccess(CUdeviceptr address, size_t bytes, const CUmemAccessDesc *access, size_t count) {
  ENTER_CONTEXT();
  char *start = memory_on_host(address, bytes);
  return start && count == 1 && access->flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE &&
                 access->location.id == context_current()->device && mprotect(start, bytes, PROT_READ | PROT_WRITE) == 0
             ? CUDA_SUCCESS
             : CUDA_ERROR_INVALID_VALUE;
}

// Of one whole mapping. Unlike cuMemFree, it waits for nothing.
static CUresult unmap(CUdeviceptr address, size_t bytes) {
  char *start = memory_on_host(address, bytes);
  if (!start || memory_remove(start) != bytes) return CUDA_ERROR_INVALID_VALUE;
  if (madvise(start, bytes, MADV_DONTNEED) != 0 || mprotect(start, bytes, PROT_NONE) != 0) abort();
  return CUDA_SUCCESS;
}

CUresult cuMemUnmap(CUdeviceptr address, size_t bytes) { TRACE(cuMemUnmap, unmap(address, bytes), address, bytes); }
