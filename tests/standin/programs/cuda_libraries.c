// The stand-in driver's libraries, which the runtime loads its code as. A context gets its module of one only when it
// first uses a kernel.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

struct CUlib_st {
  CUlibrary next;
  const void *image;  // the program's, which it has to keep
  char *file;         // or else the driver's own copy
  CUmodule modules[STANDIN_MAX_DEVICES];
  struct CUfunc_st kernels[STANDIN_MAX_ENTRIES];
  Arena names;
};

static CUlibrary libraries;

// An unloaded one has no image, and its handle is given out again.
static CUresult load(CUlibrary *loaded, const void *image, char *file) {
  CUlibrary library = libraries;
  if (!image && !file) return CUDA_ERROR_FILE_NOT_FOUND;
  while (library && library->image) library = library->next;
  if (!library) {
    library = NEW(struct CUlib_st, 1);
    library->next = libraries;
    libraries = library;
  }
  library->image = image ? image : file;
  library->file = file;
  *loaded = library;
  return CUDA_SUCCESS;
}

CUresult cuLibraryLoadData(CUlibrary *loaded, const void *image, CUjit_option *jit, void **jit_values,
                           unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
  TRACE(cuLibraryLoadData, load(loaded, image, NULL), loaded, image, jit, jit_values, jit_count, options, values,
        count);
}

CUresult cuLibraryLoadFromFile(CUlibrary *loaded, const char *path, CUjit_option *jit, void **jit_values,
                               unsigned jit_count, CUlibraryOption *options, void **values, unsigned count) {
  TRACE(cuLibraryLoadFromFile, load(loaded, NULL, image_from_file(path)), loaded, path, jit, jit_values, jit_count,
        options, values, count);
}

static CUresult unload(CUlibrary library) {
  for (int k = 0; k < COUNT_OF(library->modules); k++)
    if (library->modules[k]) module_unload(library->modules[k]);
  arena_free(&library->names);
  free(library->file);
  *library = (struct CUlib_st){.next = library->next};
  return context_status();
}

CUresult cuLibraryUnload(CUlibrary library) { TRACE(cuLibraryUnload, unload(library), library); }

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

CUresult cuKernelGetName(const char **name, CUkernel kernel) {
  ENTER_CONTEXT();
  if (!((CUfunction)kernel)->library) return CUDA_ERROR_INVALID_HANDLE;
  *name = ((CUfunction)kernel)->name;
  return CUDA_SUCCESS;
}

#if CUDA_VERSION >= 12050
CUresult cuKernelGetLibrary(CUlibrary *library, CUkernel kernel) {
  ENTER_CONTEXT();
  *library = ((CUfunction)kernel)->library;
  return *library ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}
#endif
