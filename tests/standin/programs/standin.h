// What the stand-in libraries share. tests/standin/standin.h says what a test can dictate.
#ifndef STANDIN_PROGRAMS_STANDIN_H
#define STANDIN_PROGRAMS_STANDIN_H

#include "backend/cuda/driver.h"
#include "host/host.h"
#include "standin/programs/settings.h"

// Of a kernel, as ptxas reports them.
typedef struct {
  int registers, shared_bytes, local_bytes;
} Resources;

// What the stand-in NVRTC puts after a cubin. The module as compiled for the host follows it.
enum { STANDIN_MAGIC = 0x646e6174, STANDIN_MAX_ENTRIES = 128 };
typedef struct {
  uint32_t magic;
  int architecture;
  size_t host_bytes;
  Resources resources[STANDIN_MAX_ENTRIES];  // in the order of the host module's entries
} Trailer;

// Where that begins.
size_t cubin_bytes(const void *cubin);

struct CUfunc_st {
  const HostModule *module;
  const HostEntry *entry;
  Resources resources;
  int allowed_shared_bytes;
  bool allows_large_clusters;
};

// cuda_device.c
int device_attribute(CUdevice_attribute attribute);
#define DEVICE(name) device_attribute(CU_DEVICE_ATTRIBUTE_##name)
// Success, unless there is no context or a kernel has faulted in it.
CUresult context_status(void);
void context_spoil(CUresult fault);

// How a call that needs a context begins.
#define ENTER_CONTEXT() \
  FAIL_IF_TOLD();       \
  if (context_status()) return context_status()

// cuda_memory.c
size_t memory_total_bytes(void);
// NULL unless all the bytes are in one region.
char *memory_on_host(CUdeviceptr address, size_t bytes);
// For a module's variables, which are device memory too.
void memory_add(void *address, size_t bytes);
// Gives its size, or 0 if no region starts there.
size_t memory_remove(const void *address);

// cuda_launch.c. From then on the heap keeps its size.
void limits_fix_heap(void);

// cuda_modules.c
int function_max_threads(CUfunction function);
int function_resident_blocks(CUfunction function, int threads, size_t shared_bytes);

// cuda_stream.c. Work runs as late as it may, when something waits for it, so that a missing wait shows.
// `data` is from malloc, and is freed after `work` has had it.
void stream_queue(void (*work)(void *data), void *data);
CUresult stream_drain(void);
// The device's clock moves only by this. It gives the time before.
uint64_t stream_spend(uint64_t ns);

// cuda_launch.c tells the stand-in CUPTI of each kernel that has run.
typedef struct {
  uint64_t start_ns, end_ns;
  uint32_t order;
  double occupancy;
} KernelRun;
extern void (*standin_on_kernel)(const KernelRun *run);

// cupti_counters.c
void counters_note(const KernelRun *run);
// cupti_trace.c
bool trace_is_on(void);

#endif
