// The stand-in driver's ways to allocate. Each allocation has an unmapped page on both sides.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "standin/programs/standin.h"

static CUresult take(CUdeviceptr *address, size_t bytes, MemoryKind kind) {
  size_t page = (size_t)getpagesize();
  if (bytes == 0) return CUDA_ERROR_INVALID_VALUE;
  if (!memory_has_room(bytes)) return CUDA_ERROR_OUT_OF_MEMORY;
  char *start = memory_reserve(0, bytes + 2 * page, page) + page;
  if (mprotect(start, bytes, PROT_READ | PROT_WRITE) != 0) abort();
  // Nothing may count on zeros.
  memory_add(memset(start, 0xcd, bytes), bytes, kind);
  *address = (uintptr_t)start;
  return CUDA_SUCCESS;
}

static CUresult release(CUdeviceptr address) {
  if (streams_drain()) return context_status();
  size_t page = (size_t)getpagesize();
  char *start = memory_on_host(address, 1);
  size_t bytes = memory_remove(start);
  return bytes && munmap(start - page, bytes + 2 * page) == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t bytes) {
  TRACE(cuMemAlloc_v2, take(address, bytes, MEMORY_DEVICE), address, bytes);
}

CUresult cuMemFree(CUdeviceptr address) { TRACE(cuMemFree_v2, release(address), address); }

static CUresult take_rows(CUdeviceptr *address, size_t *pitch, size_t width, size_t height) {
  *pitch = roundup(width, 512UL);
  return take(address, *pitch * height, MEMORY_DEVICE);
}

CUresult cuMemAllocPitch(CUdeviceptr *address, size_t *pitch, size_t width, size_t height, unsigned element_bytes) {
  TRACE(cuMemAllocPitch_v2, take_rows(address, pitch, width, height), address, pitch, width, height, element_bytes);
}

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t bytes, CUstream stream) {
  TRACE(cuMemAllocAsync, take(address, bytes, MEMORY_DEVICE), address, bytes, stream);
}

// A pool is only a name.
CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *properties) {
  static char name;
  ENTER_CONTEXT();
  *pool = (CUmemoryPool)&name;
  return properties->allocType == CU_MEM_ALLOCATION_TYPE_PINNED &&
                 properties->location.type == CU_MEM_LOCATION_TYPE_DEVICE &&
                 properties->location.id == context_current()->device
             ? CUDA_SUCCESS
             : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void *value) {
  return pool && value && attribute == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemAllocFromPoolAsync(CUdeviceptr *address, size_t bytes, CUmemoryPool pool, CUstream stream) {
  TRACE(cuMemAllocFromPoolAsync, take(address, bytes, MEMORY_DEVICE), address, bytes, pool, stream);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  TRACE(cuMemFreeAsync, release(address), address, stream);
}

CUresult cuMemAllocManaged(CUdeviceptr *address, size_t bytes, unsigned flags) {
  TRACE(cuMemAllocManaged, take(address, bytes, MEMORY_MANAGED), address, bytes, flags);
}

static CUresult take_on_host(void **start, size_t bytes) {
  CUdeviceptr address = 0;
  CUresult result = take(&address, bytes, MEMORY_HOST);
  *start = memory_on_host(address, bytes);
  return result;
}

CUresult cuMemHostAlloc(void **start, size_t bytes, unsigned flags) {
  TRACE(cuMemHostAlloc, take_on_host(start, bytes), start, bytes, flags);
}

// There is no other process: any handle gives new memory.
CUresult cuIpcOpenMemHandle(CUdeviceptr *address, CUipcMemHandle handle, unsigned flags) {
  TRACE(cuIpcOpenMemHandle_v2, take(address, 1 << 16, MEMORY_DEVICE), address, handle, flags);
}

CUresult cuIpcCloseMemHandle(CUdeviceptr address) { TRACE(cuIpcCloseMemHandle, release(address), address); }
