// The driver's functions that this library stands in for. A program gets them by linking, from dlsym, or from
// cuGetProcAddress.
#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "preload/preload.h"

#undef cuGetProcAddress
// The header declares these only for a program that is built another way.
__typeof__(cuLaunchKernel) cuLaunchKernel_ptsz;
__typeof__(cuLaunchKernelEx) cuLaunchKernelEx_ptsz;
CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags);

// clang-format off
#define HOOKS(X) \
  X(cuGetProcAddress) X(cuGetProcAddress_v2) X(cuLaunchKernel) X(cuLaunchKernel_ptsz) X(cuLaunchKernelEx) X(cuLaunchKernelEx_ptsz) \
  X(cuLibraryLoadData) X(cuLibraryLoadFromFile) X(cuLibraryUnload) \
  X(cuModuleLoad) X(cuModuleLoadData) X(cuModuleLoadDataEx) X(cuModuleLoadFatBinary) X(cuModuleUnload)
// clang-format on
#define HOOK_NUMBER(name) HOOK_##name,
#define HOOK_ROW(name) {#name, (void (*)(void))(name)},
enum { HOOKS(HOOK_NUMBER) HOOK_COUNT };

static const struct {
  const char *name;
  void (*hook)(void);
} hooks[HOOK_COUNT] = {HOOKS(HOOK_ROW)};
static _Atomic(void *) reals[HOOK_COUNT];

static void *real_of(int hook) {
  void *real = atomic_load_explicit(&reals[hook], memory_order_relaxed);
  if (!real) reals[hook] = real = driver_symbol(hooks[hook].name);
  return real;
}

#define REAL(name) (__extension__(__typeof__(name) *) real_of(HOOK_##name))
#define FORWARD(name, ...) (REAL(name) ? REAL(name)(__VA_ARGS__) : CUDA_ERROR_NOT_INITIALIZED)

void *hook_for_symbol(const char *name, void *real) {
  for (int k = 0; k < HOOK_COUNT; k++) {
    if (strcmp(name, hooks[k].name) != 0) continue;
    if (real && !preload_start()) return real;
    return __extension__(void *) hooks[k].hook;
  }
  return real;
}

// A later CUDA may give one of these names other parameters.
static CUresult hook_address(CUresult result, const char *name, void **function, int version, cuuint64_t flags) {
  enum { FIRST_WITH_V2 = 12000, FIRST_UNKNOWN = 14000 };
  if (result != CUDA_SUCCESS || !function || !*function || version >= FIRST_UNKNOWN) return result;
  bool is_per_thread = flags & CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  if (strcmp(name, "cuGetProcAddress") == 0 && version >= FIRST_WITH_V2) name = "cuGetProcAddress_v2";
  if (is_per_thread && strcmp(name, "cuLaunchKernel") == 0) name = "cuLaunchKernel_ptsz";
  if (is_per_thread && strcmp(name, "cuLaunchKernelEx") == 0) name = "cuLaunchKernelEx_ptsz";
  *function = hook_for_symbol(name, *function);
  return result;
}

CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags) {
  return hook_address(FORWARD(cuGetProcAddress, name, function, version, flags), name, function, version, flags);
}

CUresult cuGetProcAddress_v2(const char *name, void **function, int version, cuuint64_t flags,
                             CUdriverProcAddressQueryResult *status) {
  return hook_address(FORWARD(cuGetProcAddress_v2, name, function, version, flags, status), name, function, version,
                      flags);
}

#define LAUNCH_HOOK(name, per_thread)                                                                              \
  CUresult name(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz, \
                unsigned shared_bytes, CUstream stream, void **args, void **extra) {                               \
    Asked asked = {function, {{gx, gy, gz}, {bx, by, bz}, shared_bytes, {0}}, stream, per_thread, args, extra};    \
    if (launch_variant(&asked, REAL(name))) return CUDA_SUCCESS;                                                   \
    return FORWARD(name, function, gx, gy, gz, bx, by, bz, shared_bytes, stream, args, extra);                     \
  }
LAUNCH_HOOK(cuLaunchKernel, false)
LAUNCH_HOOK(cuLaunchKernel_ptsz, true)

// Cooperative, cluster and dependent launches have attributes.
static bool launch_configured(const CUlaunchConfig *config, CUfunction function, void **args, void **extra,
                              bool is_per_thread) {
  if (!config || config->numAttrs > 0) return false;
  Geometry geometry = {{config->gridDimX, config->gridDimY, config->gridDimZ},
                       {config->blockDimX, config->blockDimY, config->blockDimZ},
                       config->sharedMemBytes,
                       {0}};
  return launch_variant(&(Asked){function, geometry, config->hStream, is_per_thread, args, extra},
                        is_per_thread ? REAL(cuLaunchKernel_ptsz) : REAL(cuLaunchKernel));
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **args, void **extra) {
  return launch_configured(config, function, args, extra, false)
             ? CUDA_SUCCESS
             : FORWARD(cuLaunchKernelEx, config, function, args, extra);
}

CUresult cuLaunchKernelEx_ptsz(const CUlaunchConfig *config, CUfunction function, void **args, void **extra) {
  return launch_configured(config, function, args, extra, true)
             ? CUDA_SUCCESS
             : FORWARD(cuLaunchKernelEx_ptsz, config, function, args, extra);
}

static CUresult note_load(CUresult result, const void *handle, bool is_library, const void *image, const char *path) {
  int before = errno;
  if (result == CUDA_SUCCESS && preload_start()) packages_note(*(void *const *)handle, is_library, image, path);
  errno = before;
  return result;
}

CUresult cuLibraryLoadData(CUlibrary *library, const void *code, CUjit_option *jit, void **jit_values,
                           unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
  return note_load(FORWARD(cuLibraryLoadData, library, code, jit, jit_values, jit_count, options, values, count),
                   (const void *)library, true, code, NULL);
}

CUresult cuLibraryLoadFromFile(CUlibrary *library, const char *path, CUjit_option *jit, void **jit_values,
                               unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
  return note_load(FORWARD(cuLibraryLoadFromFile, library, path, jit, jit_values, jit_count, options, values, count),
                   (const void *)library, true, NULL, path);
}

CUresult cuModuleLoad(CUmodule *module, const char *path) {
  return note_load(FORWARD(cuModuleLoad, module, path), (const void *)module, false, NULL, path);
}

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  return note_load(FORWARD(cuModuleLoadData, module, image), (const void *)module, false, image, NULL);
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
  return note_load(FORWARD(cuModuleLoadDataEx, module, image, count, options, values), (const void *)module, false,
                   image, NULL);
}

CUresult cuModuleLoadFatBinary(CUmodule *module, const void *image) {
  return note_load(FORWARD(cuModuleLoadFatBinary, module, image), (const void *)module, false, image, NULL);
}

CUresult cuLibraryUnload(CUlibrary library) {
  sites_forget(library);
  return FORWARD(cuLibraryUnload, library);
}

CUresult cuModuleUnload(CUmodule module) {
  sites_forget(module);
  return FORWARD(cuModuleUnload, module);
}
