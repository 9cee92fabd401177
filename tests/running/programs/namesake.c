// A library that is no driver, but has a name of the driver's. It is built twice, with two NUMBERs.
#include <dlfcn.h>

int cuLaunchKernelEx(void);
int own_number(void);
int number_by_default(void);
int next_number(void);

int cuLaunchKernelEx(void) { return NUMBER; }

int own_number(void) { return NUMBER; }

static int call(void *function) { return function ? (__extension__(int (*)(void)) function)() : 0; }

// A library that was opened without RTLD_GLOBAL is found only in a search from inside it.
int number_by_default(void) { return call(dlsym(RTLD_DEFAULT, "own_number")); }

int next_number(void) { return call(dlsym(RTLD_NEXT, "own_number")); }
