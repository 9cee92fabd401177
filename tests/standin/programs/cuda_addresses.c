// The stand-in driver's own way to find its functions, which the runtime uses.
#include <stdio.h>
#include <string.h>

#include "standin/programs/standin.h"

// NVIDIA's driver gives the addresses inside it, whatever a preloaded library makes of dlsym.
static void *own_function(const char *name, const char *suffix) {
#define OWN_FUNCTION(name) \
  { #name, (void (*)(void))(name) }
  static const struct {
    const char *name;
    void (*address)(void);
  } functions[] = {OWN_FUNCTION(cuGetProcAddress),  OWN_FUNCTION(cuGetProcAddress_v2),
                   OWN_FUNCTION(cuLaunchKernel),    OWN_FUNCTION(cuLaunchKernel_ptsz),
                   OWN_FUNCTION(cuLaunchKernelEx),  OWN_FUNCTION(cuLaunchKernelEx_ptsz),
                   OWN_FUNCTION(cuLibraryLoadData), OWN_FUNCTION(cuLibraryGetKernel)};
  char whole[100];
  snprintf(whole, sizeof whole, "%s%s", name, suffix);
  for (int k = 0; k < COUNT_OF(functions); k++)
    if (strcmp(functions[k].name, whole) == 0) return __extension__(void *) functions[k].address;
  return NULL;
}

CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags) {
  *function = flags & CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM ? own_function(name, "_ptsz") : NULL;
  if (!*function && version >= 12000) *function = own_function(name, "_v2");
  if (!*function) *function = own_function(name, "");
  return *function ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

CUresult cuGetProcAddress_v2(const char *name, void **function, int version, cuuint64_t flags,
                             CUdriverProcAddressQueryResult *status) {
  CUresult result = cuGetProcAddress(name, function, version, flags);
  if (status) *status = result ? CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND : CU_GET_PROC_ADDRESS_SUCCESS;
  return CUDA_SUCCESS;
}
