// What the stand-in libraries share. tests/standin/standin.h says what a test can dictate.
#ifndef STANDIN_PROGRAMS_STANDIN_H
#define STANDIN_PROGRAMS_STANDIN_H

#include <cupti.h>

#include "backend/cuda/driver.h"
#include "host/host.h"
#include "standin/programs/settings.h"

// Of a kernel, as ptxas reports them.
typedef struct {
  int registers, shared_bytes, local_bytes;
} Resources;

// What the stand-in ptxas has read in a variant's PTX.
typedef struct {
  char name[200];  // empty where the cubin is no variant
  HostIndex block;
  int items, variable_count;
  uint64_t folded_args;  // a bit for each of the kernel's that the variant never loads
} VariantFacts;

// PTX does not say which block a variant is for, so only kernels that are launched with this one can have variants.
#define LOGICAL_BLOCK ((HostIndex){128, 1, 1})

// What the stand-in NVRTC puts after a cubin. The module as compiled for the host follows it.
enum { STANDIN_MAGIC = 0x646e6174, STANDIN_MAX_ENTRIES = 128 };
typedef struct {
  uint32_t magic;
  int architecture;
  size_t host_bytes;
  Resources resources[STANDIN_MAX_ENTRIES];  // in the order of the host module's entries
  VariantFacts variant;
} Trailer;

// Where that begins.
size_t cubin_bytes(const void *cubin);

// A fat binary is laid out as NVIDIA's are: this, and then each entry after its own header. None is compressed.
#define FAT_MAGIC 0xba55ed50
typedef struct {
  uint32_t magic;
  uint16_t version, header_bytes;
  uint64_t bytes;
} FatHeader;

enum { FAT_PTX = 1, FAT_CUBIN = 2 };
typedef struct {
  uint16_t kind, version;
  uint32_t header_bytes;
  uint64_t bytes;
  uint32_t unused[3], architecture;
  uint64_t more_unused[4];
} FatEntry;

// What the runtime gives the driver in a fat binary's place.
#define WRAPPER_MAGIC 0x466243b1
typedef struct {
  uint32_t magic, version;
  const void *fat_binary;
} FatWrapper;

// The toolkit declares these only for programs that have a default stream for each thread.
__typeof__(cuLaunchKernel) cuLaunchKernel_ptsz;
__typeof__(cuLaunchKernelEx) cuLaunchKernelEx_ptsz;
// And this one only before CUDA 12.
#undef cuGetProcAddress
CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags);

enum { STANDIN_MAX_DEVICES = 16 };

// Each device has one.
struct CUctx_st {
  CUdevice device;
};

// Launches take a library's kernel in its place. That has nothing but `library` and `name`.
struct CUfunc_st {
  CUlibrary library;
  const char *name;
  CUmodule owner;
  CUcontext context;
  const VariantFacts *variant;  // or NULL
  const HostModule *module;
  const HostEntry *entry;
  Resources resources;
  int allowed_shared_bytes, carveout;
  bool allows_large_clusters;
};

// cuda_calls.c. One lock guards all of the driver.
bool driver_lock(void);
void driver_unlock(const bool *unused);
// Loads the tool that the environment names.
void driver_inject(void);

// How a call begins, and one that needs a context. It holds the lock until it returns.
#define ENTER_DRIVER() \
  FAIL_IF_TOLD();      \
  __attribute__((cleanup(driver_unlock), unused)) bool locked = driver_lock()
#define ENTER_CONTEXT() \
  ENTER_DRIVER();       \
  if (context_status()) return context_status()

typedef struct {
  CUpti_CallbackId id;
  CUpti_CallbackData data;
} Call;

Call call_begin(CUpti_CallbackId id, const void *params, const char *kernel);
CUresult call_end(Call *call, CUresult result);
// With the lock held, as NVIDIA's driver does.
void call_note_module(CUpti_CallbackId event, const CUpti_ModuleResourceData *module);

// The body of a call that CUPTI reports, before and after `work`, which has the lock and may use `call`. The call's
// parameters follow.
#define TRACE(name, work, ...) TRACE_LAUNCH(name, NULL, work, __VA_ARGS__)
#define TRACE_LAUNCH(name, kernel, work, ...)                              \
  FAIL_IF_TOLD();                                                          \
  const name##_params params = {__VA_ARGS__};                              \
  Call call = call_begin(CUPTI_DRIVER_TRACE_CBID_##name, &params, kernel); \
  return call_end(&call, context_status() ? context_status() : (CUresult)(work))

// The stand-in CUPTI sets it.
extern void (*standin_on_callback)(CUpti_CallbackDomain domain, CUpti_CallbackId id, const void *data);

// cuda_device.c
int device_attribute(CUdevice_attribute attribute);
#define DEVICE(name) device_attribute(CU_DEVICE_ATTRIBUTE_##name)
// The calling thread's, or NULL.
CUcontext context_current(void);
// As CUPTI numbers them.
uint32_t context_id(CUcontext context);
// Success, unless there is no context or a kernel has faulted.
CUresult context_status(void);
void context_spoil(CUresult fault);

// cuda_memory.c
typedef enum { MEMORY_DEVICE, MEMORY_MANAGED, MEMORY_HOST } MemoryKind;
size_t memory_total_bytes(void);
bool memory_has_room(size_t bytes);
// Addresses that nothing can be read from yet: at `wanted` if those are free.
char *memory_reserve(CUdeviceptr wanted, size_t bytes, size_t alignment);
// NULL unless all the bytes are in one region, or in regions that touch.
char *memory_on_host(CUdeviceptr address, size_t bytes);
// Also for a module's variables, which are device memory too.
void memory_add(void *address, size_t bytes, MemoryKind kind);
// Gives its size, or 0 if no region starts there.
size_t memory_remove(const void *address);

// cuda_launch.c. From then on the heap keeps its size.
void limits_fix_heap(void);
typedef struct KernelLaunch KernelLaunch;
// Queues a copy of one that was captured.
void launch_again(const KernelLaunch *launch, CUstream stream, uint32_t correlation, uint32_t graph);

// cuda_modules.c
CUresult module_load(CUmodule *loaded, const void *image);
CUresult module_unload(CUmodule module);
// With a NUL after it, from malloc; or NULL.
char *image_from_file(const char *path);
CUresult module_function(CUfunction *function, CUmodule module, const char *name);
size_t function_arg_offset(CUfunction function, size_t index);
int function_max_threads(CUfunction function);
int function_resident_blocks(CUfunction function, int threads, size_t shared_bytes);

// cuda_variants.c. The original's entry, with the variant's name and its further parameters.
HostEntry variant_entry(const HostModule *module, const VariantFacts *variant);
// Whether it has the block that it was assembled for, and just the grid that covers the logical one.
bool variant_fits(CUfunction function, HostIndex grid, HostIndex block, void **args);
HostIndex variant_logical_grid(CUfunction function, void **args);
HostFault variant_launch(CUfunction function, size_t shared_bytes, void **args);
uint64_t variant_time_ns(const VariantFacts *variant, uint64_t original_ns);

// cuda_log.c. Adds a line to the file `launches`, or `loads`, if the test has made that.
void log_launch(CUfunction function, const CUlaunchConfig *config, void **args);
void log_load(const VariantFacts *variant);

// cuda_libraries.c. Puts the current context's function in a kernel's place.
CUresult function_resolve(CUfunction *function);

// cuda_stream.c. Work runs as late as it may, when something waits for its stream, so that a missing wait shows. Work
// that gives false is waiting for something, and is tried again. `data` is from malloc, and is freed after the work.
void stream_queue(CUstream stream, bool (*work)(void *data), void *data);
// All of them.
CUresult streams_drain(void);
// The device's clock moves only by this. It gives the time before.
uint64_t stream_spend(uint64_t ns);

// cuda_graphs.c. True if the stream is being captured: its graph then owns the launch.
bool graph_take(CUstream stream, KernelLaunch *launch);
// Any query, wait or copy spoils a capture that is under way, which is stricter than NVIDIA's driver.
void graph_disturb(void);
// So does loading code, unless the thread has relaxed its mode.
void graph_note_load(void);

// cuda_launch.c tells the stand-in CUPTI of each kernel that has run.
typedef struct {
  const char *name;
  HostIndex grid, block;
  unsigned shared_bytes;
  Resources resources;
  uint64_t start_ns, end_ns;
  uint32_t correlation, context, graph;
  double occupancy;
} KernelRun;
extern void (*standin_on_kernel)(const KernelRun *run);
// CUPTI's first kind of record runs kernels one at a time.
extern _Atomic bool standin_serializes;

// cupti_counters.c
void counters_note(const KernelRun *run);
// cupti_trace.c
bool trace_is_on(void);

#endif
