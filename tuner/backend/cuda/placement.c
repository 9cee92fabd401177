// Memory at addresses of our choosing, so that pointers in a recording hold.
#include <inttypes.h>
#include <stdlib.h>

#include "backend/cuda/cuda_backend.h"
#include "base/memory.h"

bool cuda_reserve(Device *device, AddressRange range, Error *error) {
  CUdeviceptr start = 0;
  if (!DRIVER_HAS(cuMemAddressReserve, error)) return false;
  if (driver_check(driver.cuMemAddressReserve(&start, range.bytes, 0, range.start, 0),
                   "reserving the recorded addresses", error))
    PUSH(device->reserved, device->reserved_count) = (AddressRange){start, range.bytes};
  else if (error->kind != ERROR_DEVICE_MEMORY)
    return false;
  // The address is only a hint to the driver, which gives another or says that memory has run out.
  return start == range.start ||
         fail(error, ERROR_ADDRESS_TAKEN,
              "the recorded addresses from 0x%" PRIx64 " on are taken in the process that replays them", range.start);
}

bool cuda_map(Device *device, AddressRange range, Error *error) {
  static const char doing[] = "mapping the recorded memory";
  CUmemLocation here = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = device->info.index};
  CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = here};
  CUmemGenericAllocationHandle memory = 0;
  if (!driver_check(driver.cuMemCreate(&memory, range.bytes, &properties, 0), doing, error)) return false;
  bool ok = driver_check(driver.cuMemMap(range.start, range.bytes, 0, memory, 0), doing, error);
  // The mapping keeps it alive.
  driver.cuMemRelease(memory);
  if (!ok) return false;
  PUSH(device->mapped, device->mapped_count) = range;
  return driver_check(
      driver.cuMemSetAccess(range.start, range.bytes, &(CUmemAccessDesc){here, CU_MEM_ACCESS_FLAGS_PROT_READWRITE}, 1),
      doing, error);
}

void cuda_unmap_all(Device *device) {
  if (device->mapped_count > 0) timer_wait(device, &(Error){0});
  for (int k = 0; k < device->mapped_count; k++) driver.cuMemUnmap(device->mapped[k].start, device->mapped[k].bytes);
  for (int k = 0; k < device->reserved_count; k++)
    driver.cuMemAddressFree(device->reserved[k].start, device->reserved[k].bytes);
  device->mapped_count = device->reserved_count = 0;
}
