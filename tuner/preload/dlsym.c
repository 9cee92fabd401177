// The runtime finds the driver's functions with dlsym, so exporting their names is not enough.
#include <dlfcn.h>
#include <stdatomic.h>

#include "preload/preload.h"

typedef void *Dlsym(void *handle, const char *name);

static Dlsym *real_dlsym(void) {
  static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17"};
  static _Atomic(Dlsym *) real;
  for (int k = 0; !real && k < COUNT_OF(versions); k++)
    real = __extension__(Dlsym *) dlvsym(RTLD_NEXT, "dlsym", versions[k]);
  return real;
}

// It never loads the driver: a program that has not done so makes no launch.
void *driver_symbol(const char *name) {
  static _Atomic(void *) driver;
  if (!driver) driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
  return driver ? real_dlsym()(driver, name) : NULL;
}

// Another library may export the same names, and stays the program's business.
static __attribute__((noinline)) void *look_up_hooked(void *handle, const char *name) {
  void *real = real_dlsym()(handle, name);
  if (!real || !hook_for_symbol(name, NULL)) return real;
  void *found = real == driver_symbol(name) ? hook_for_symbol(name, real) : real;
  // The program's own search has succeeded, and it may ask whether that is so.
  dlerror();
  return found;
}

// What RTLD_NEXT and RTLD_DEFAULT mean depends on the caller's address, so the last call must be a jump. The Makefile
// always compiles this with optimisation.
void *dlsym(void *restrict handle, const char *restrict name) {
  if (handle != RTLD_NEXT && handle != RTLD_DEFAULT && name[0] == 'c' && name[1] == 'u')
    return look_up_hooked(handle, name);
  return real_dlsym()(handle, name);
}

// AddressSanitizer would refuse to start behind a preloaded library.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
const char *__asan_default_options(void);
const char *__asan_default_options(void) { return "verify_asan_link_order=0"; }
// NOLINTEND(clang-diagnostic-reserved-identifier)
