// CUDA kernels on the host's processor, for the stand-in driver and the scripted back end. Blocks run one after
// another, and a block's threads take turns from barrier to barrier. There are no warps.
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "base/bytes.h"
#include "host/abi.h"

// A kernel, as `sum<4>`, or a variable, as `&total`, and the name to find it by.
typedef struct {
  const char *expression, *name;
} HostName;

// Appends a shared object to `image`. Of `options`, -I and -D count. The compiler's complaints go to standard error.
bool host_compile(const char *source, const char *const *options, int option_count, const HostName *names,
                  int name_count, Bytes *image);

typedef struct {
  int file;
  void *library;
  HostState *state;
  const HostEntry *entries;
} HostModule;

bool host_load(HostModule *module, const void *image, size_t size);
void host_unload(HostModule *module);
// NULL if there is none.
const HostEntry *host_find(const HostModule *module, const char *name);

// It stops at the first fault. Dynamic shared memory starts as the last launch left it.
HostFault host_launch(const HostModule *module, const HostEntry *kernel, HostIndex grid, HostIndex block,
                      size_t shared_bytes, void **args);

#endif
