#include "backend/cuda/driver.h"

Driver driver;

bool driver_load(Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(driver, name)
  static const LibrarySymbol symbols[] = {DRIVER_FUNCTIONS(SYMBOL)};
  void *library = library_open((const char *const[]){"libcuda.so.1", NULL}, error);
  if (!library) return fail(error, ERROR_JOB, "no NVIDIA driver is installed (%s)", error->text);
  return library_bind(library, symbols, COUNT_OF(symbols), error);
}

static ErrorKind kind_of(CUresult result) {
  switch (result) {
    case CUDA_ERROR_OUT_OF_MEMORY: return ERROR_DEVICE_MEMORY;
    case CUDA_ERROR_LAUNCH_TIMEOUT: return ERROR_TIMEOUT;
    case CUDA_ERROR_ILLEGAL_ADDRESS:
    case CUDA_ERROR_ASSERT:
    case CUDA_ERROR_HARDWARE_STACK_ERROR:
    case CUDA_ERROR_ILLEGAL_INSTRUCTION:
    case CUDA_ERROR_MISALIGNED_ADDRESS:
    case CUDA_ERROR_INVALID_ADDRESS_SPACE:
    case CUDA_ERROR_INVALID_PC:
    case CUDA_ERROR_LAUNCH_FAILED: return ERROR_FAULT;
    case CUDA_ERROR_INVALID_VALUE:
    case CUDA_ERROR_INVALID_CLUSTER_SIZE:
    case CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES:
    case CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: return ERROR_REFUSED;
    default: return ERROR_JOB;
  }
}

bool driver_check(CUresult result, const char *doing, Error *error) {
  if (result == CUDA_SUCCESS) return true;
  const char *name = NULL;
  const char *text = NULL;
  driver.cuGetErrorName(result, &name);
  driver.cuGetErrorString(result, &text);
  if (!name || !text) return fail(error, ERROR_JOB, "%s: CUDA error %d", doing, (int)result);
  // A fault is the kernel's, whichever call came upon it.
  if (kind_of(result) == ERROR_FAULT) return fail(error, ERROR_FAULT, "%s (%s)", text, name);
  return fail(error, kind_of(result), "%s: %s (%s)", doing, text, name);
}

int driver_attribute(int device, CUdevice_attribute attribute) {
  int value = 0;
  driver.cuDeviceGetAttribute(&value, attribute, device);
  return value;
}
