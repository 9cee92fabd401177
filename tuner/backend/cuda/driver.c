#include "backend/cuda/driver.h"

#include "backend/cuda/toolkit.h"

Driver driver;

int driver_version(void) {
  int version = 0;
  driver.cuDriverGetVersion(&version);
  return version / 1000 * 100 + version % 1000 / 10;
}

static bool bind_functions(void *library, Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(driver, name)
  static const LibrarySymbol first[] = {SYMBOL(cuDriverGetVersion)};
  static const LibrarySymbol symbols[] = {DRIVER_FUNCTIONS(SYMBOL)};
  if (!library_bind(library, first, COUNT_OF(first), error)) return false;
  int version = driver_version();
  // The toolkit's stub library gives no version.
  if (version > 0 && version < 100 * OLDEST_CUDA_MAJOR)
    return fail(error, ERROR_DEVICE,
                "the NVIDIA driver is for CUDA %d.%d, and tuner needs one for CUDA %d; install driver 525 or later",
                version / 100, version % 100, OLDEST_CUDA_MAJOR);
  static const LibrarySymbol optional[] = {OPTIONAL_DRIVER_FUNCTIONS(SYMBOL)};
  for (int k = 0; k < COUNT_OF(optional); k++) library_bind(library, &optional[k], 1, &(Error){0});
  return library_bind(library, symbols, COUNT_OF(symbols), error);
}

static const char *way_to_start(CUresult result) {
  switch (result) {
    case CUDA_ERROR_STUB_LIBRARY: return "take the toolkit's stubs folder out of LD_LIBRARY_PATH";
    case CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: return "after an update of the driver, reboot";
    case CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: return "take the toolkit's compat folder off the loader's path";
    case CUDA_ERROR_SYSTEM_NOT_READY: return "start nvidia-fabricmanager";
    default: return "see whether nvidia-smi works, and run 'nvidia-modprobe -u -c 0' to load the kernel's modules";
  }
}

bool driver_start(Error *error) {
  void *library = library_open((const char *const[]){"libcuda.so.1", NULL}, error);
  if (!library)
    return fail(error, ERROR_JOB, "no NVIDIA driver is installed (%s); install one, or pass the GPU into the container",
                error->text);
  if (!bind_functions(library, error)) return fail(error, ERROR_DEVICE, "%s", error->text);
  CUresult result = driver.cuInit(0);
  if (driver_check(result, "starting CUDA", error)) return true;
  bool may_have_no_gpu = result == CUDA_ERROR_NO_DEVICE || result == CUDA_ERROR_STUB_LIBRARY;
  return fail(error, may_have_no_gpu ? ERROR_JOB : ERROR_DEVICE, "%s; %s", error->text, way_to_start(result));
}

// After a kernel's fault, whichever it is, every call in its context fails.
static bool context_is_lost(void) {
  CUresult result = driver.stream ? driver.cuStreamQuery(driver.stream) : CUDA_SUCCESS;
  return result != CUDA_SUCCESS && result != CUDA_ERROR_NOT_READY;
}

static ErrorKind kind_of(CUresult result) {
  switch (result) {
    // These end a context too, but no kernel is to blame.
    case CUDA_ERROR_ECC_UNCORRECTABLE:
    case CUDA_ERROR_NVLINK_UNCORRECTABLE:
    case CUDA_ERROR_MPS_RPC_FAILURE:
    case CUDA_ERROR_MPS_CLIENT_TERMINATED: return ERROR_DEVICE;
    case CUDA_ERROR_LAUNCH_TIMEOUT: return ERROR_WATCHDOG;
    default: break;
  }
  if (context_is_lost()) return ERROR_FAULT;
  if (result == CUDA_ERROR_OUT_OF_MEMORY) return ERROR_DEVICE_MEMORY;
  return result == CUDA_ERROR_INVALID_VALUE ? ERROR_REFUSED : ERROR_JOB;
}

bool driver_check(CUresult result, const char *doing, Error *error) {
  if (result == CUDA_SUCCESS) return true;
  const char *name = NULL;
  const char *text = NULL;
  driver.cuGetErrorName(result, &name);
  driver.cuGetErrorString(result, &text);
  ErrorKind kind = kind_of(result);
  if (name && text)
    error_set(error, kind, "%s (%s)", text, name);
  else
    error_set(error, kind, "CUDA error %d", (int)result);
  if (kind == ERROR_WATCHDOG)
    return fail(error, kind,
                "the driver's watchdog ended it, as the GPU drives a display and allows a kernel a few seconds; tune a "
                "smaller size, or on a GPU without a display: %s",
                error->text);
  // A fault is the kernel's, whichever call came upon it.
  return kind != ERROR_FAULT && fail(error, kind, "%s: %s", doing, error->text);
}

int driver_attribute(int device, CUdevice_attribute attribute) {
  int value = 0;
  driver.cuDeviceGetAttribute(&value, attribute, device);
  return value;
}
