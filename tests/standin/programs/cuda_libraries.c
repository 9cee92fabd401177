// The stand-in driver's libraries, which the runtime loads its code as. A context gets its module of one only when it
// first uses a kernel.
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

struct CUlib_st {
  CUlibrary next;
  const void *image;  // the program's, which it has to keep
  CUmodule modules[STANDIN_MAX_DEVICES];
  struct CUfunc_st kernels[STANDIN_MAX_ENTRIES];
  Arena names;
};

static CUresult load(CUlibrary *loaded, const void *image) {
  static CUlibrary libraries;
  *loaded = NEW(struct CUlib_st, 1);
  (*loaded)->next = libraries;
  (*loaded)->image = image;
  libraries = *loaded;
  return CUDA_SUCCESS;
}

CUresult cuLibraryLoadData(CUlibrary *loaded, const void *image, CUjit_option *jit, void **jit_values,
                           unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
  TRACE(cuLibraryLoadData, load(loaded, image), loaded, image, jit, jit_values, jit_count, options, values, count);
}

static CUresult module_of(CUmodule *module, CUlibrary library) {
  CUmodule *own = &library->modules[context_current()->device];
  CUresult result = *own ? CUDA_SUCCESS : module_load(own, library->image);
  *module = *own;
  return result;
}

CUresult cuLibraryGetModule(CUmodule *module, CUlibrary library) {
  TRACE(cuLibraryGetModule, module_of(module, library), module, library);
}

// A name that the library lacks shows only when the kernel is used.
CUresult cuLibraryGetKernel(CUkernel *kernel, CUlibrary library, const char *name) {
  ENTER_CONTEXT();
  CUfunction found = library->kernels;
  while (found->name && strcmp(found->name, name) != 0)
    if (++found == library->kernels + COUNT_OF(library->kernels)) return CUDA_ERROR_OUT_OF_MEMORY;
  if (!found->name) *found = (struct CUfunc_st){.library = library, .name = keep_text(&library->names, "%s", name)};
  *kernel = (CUkernel)found;
  return CUDA_SUCCESS;
}

CUresult function_resolve(CUfunction *function) {
  CUmodule module = NULL;
  if (!(*function)->library) return CUDA_SUCCESS;
  CUresult result = module_of(&module, (*function)->library);
  return result ? result : module_function(function, module, (*function)->name);
}

static CUresult function_of(CUfunction *function, CUkernel kernel) {
  *function = (CUfunction)kernel;
  return (*function)->library ? function_resolve(function) : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuKernelGetFunction(CUfunction *function, CUkernel kernel) {
  TRACE(cuKernelGetFunction, function_of(function, kernel), function, kernel);
}

#if CUDA_VERSION >= 12050
CUresult cuKernelGetLibrary(CUlibrary *library, CUkernel kernel) {
  ENTER_CONTEXT();
  *library = ((CUfunction)kernel)->library;
  return *library ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}
#endif
