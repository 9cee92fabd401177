// The library that `tuner record` has the driver load into a program. It needs libc alone, prints nothing, and where
// anything fails the program runs on without that capture.
#ifndef INJECT_INJECT_H
#define INJECT_INJECT_H

#include <cupti.h>
#include <pthread.h>

#include "base/library.h"
#include "capture/format.h"
#include "capture/tally.h"
#include "inject/packages.h"
#include "recipe/recipe.h"

// clang-format off
#define HOST_DRIVER_FUNCTIONS(X) \
  X(cuCtxGetDevice) X(cuCtxSetCurrent) X(cuCtxGetLimit) X(cuDeviceGetName) X(cuDeviceGetAttribute) \
  X(cuEventCreate) X(cuEventRecord) X(cuEventQuery) X(cuEventDestroy) X(cuStreamQuery) X(cuStreamSynchronize) \
  X(cuPointerGetAttributes) X(cuMemHostAlloc) X(cuMemcpyDtoHAsync) X(cuFuncGetModule) X(cuFuncGetAttribute) X(cuModuleGetGlobal)
#define HOST_CUPTI_FUNCTIONS(X) \
  X(cuptiGetResultString) X(cuptiSubscribe) X(cuptiEnableCallback) X(cuptiActivityRegisterCallbacks) \
  X(cuptiActivityEnable) X(cuptiActivityFlushAll) X(cuptiActivityGetNextRecord)
// clang-format on

typedef struct {
  HOST_DRIVER_FUNCTIONS(LIBRARY_FIELD)
  // Drivers and headers before 12.4 lack it. There are no captures then, but still a ranking.
  CUresult (*cuFuncGetParamInfo)(CUfunction function, size_t index, size_t *offset, size_t *bytes);
  HOST_CUPTI_FUNCTIONS(LIBRARY_FIELD)
  char folder[MAX_RECORDING_PATH + 1];
  char tally_name[32];
  RecordSettings *settings;
  Tally *tally;
  _Atomic int stream_captures;  // under way
  // Guards the tally and the inventory. It is never held over a call of the driver, which calls back with its own
  // locks.
  pthread_mutex_t books;
} Host;

extern Host host;

// start.c
int64_t host_clock_ns(void);
// Runs the work on up to this many threads that no signal reaches, not even that of a file grown too large, and waits
// for them. False if none started.
bool host_run_apart(void *(*work)(void *context), void *context, int threads);

// hooks.c
CUptiResult hooks_install(void);

// A launch as the program asks for it.
typedef struct {
  const char *name;
  CUcontext context;
  uint32_t context_id, correlation;
  CUfunction function;  // or a CUkernel
  CUstream stream;
  LaunchSides sides;
  bool is_cooperative;
  const CUlaunchAttribute *attributes;
  unsigned attribute_count;
  void **args, **extra;
} HostLaunch;

// tally.c
// In the thread whose current context it is.
void tally_note_context(uint32_t id);
// These two need the books.
TallyShape *tally_shape(const char *name, uint32_t context_id, const LaunchSides *sides, CUfunction function);
void tally_expect(uint32_t correlation, const TallyShape *shape, TallyCapture *capture);
CUptiResult tally_start_timing(void);

// policy.c. With the books: counts the launch, and gives its place in the tally if it is to be captured.
TallyCapture *policy_admit(TallyShape *shape);

// inventory.c: what the program holds.
typedef enum { RANGE_ALLOCATED, RANGE_MAPPED, RANGE_FOREIGN } RangeKind;
typedef struct {
  uint64_t start, bytes;
  RangeKind kind;
  CUcontext context;  // that it ends with; or NULL
} HostRange;
typedef enum { HANDLE_STREAM, HANDLE_TEXTURE, HANDLE_SURFACE, HANDLE_IMPORTED } HandleKind;

void inventory_add_range(HostRange range);
// Those that overlap.
void inventory_drop_ranges(uint64_t start, uint64_t bytes);
// In order, with mappings that touch made one. The caller frees them; NULL without memory.
HostRange *inventory_ranges(size_t *count);
void inventory_add_handle(HandleKind kind, uint64_t handle, CUcontext context);
// A NULL context stands for any, in these two.
void inventory_drop_handle(HandleKind kind, uint64_t handle, CUcontext context);
bool inventory_has_handle(HandleKind kind, uint64_t handle, CUcontext context);
// False past the last.
bool inventory_stream(CUcontext context, size_t *cursor, CUstream *stream);
void inventory_drop_context(CUcontext context);

// code.c: the binaries that the program has loaded.
typedef struct {
  CUfunction function;
  CUmodule module;
  HostImage cubin;
  HostImage package;  // the fat binary or the PTX that the cubin came from; or nothing
} HostCode;

void code_note_cubin(CUcontext context, const CUpti_ModuleResourceData *module);
void code_drop_cubin(uint32_t id);
// Before and after a module or a library is loaded from memory or, with a path, from a file.
void code_begin_load(void);
void code_end_load(void *handle, bool is_library, const void *image, const char *path);
// After such a call, or one that loads a library's module late: the cubin that came meanwhile is this one's.
void code_claim(void *handle, bool is_library);
Obstacle code_find(const HostLaunch *launch, HostCode *code);

// idle.c. False if the time ran out, or the driver failed.
bool idle_await_context(const HostLaunch *launch);
bool idle_await_launch(const HostLaunch *launch);

// chunks.c: contents on disk.
typedef struct {
  char hash[33];
  bool is_new;  // this capture wrote its file
} Chunk;

static inline size_t chunk_count(uint64_t bytes) { return howmany(bytes, CHUNK_BYTES); }
void chunk_name(const void *data, size_t bytes, Chunk *chunk);
// These two are for threads that run apart.
Obstacle chunk_store(const void *data, size_t bytes, Chunk *chunk);
Obstacle chunk_write_file(const char *name, const void *data, size_t bytes);
// Takes back the new ones among the chunks of so many bytes.
void chunks_withdraw(const Chunk *chunks, uint64_t bytes);

// staging.c: a chunk's room for each thread that copies.
enum { MOST_THREADS = 8 };
// NULL if the context has none. It may be allocated only while the context is idle.
char *staging_pinned(CUcontext context, bool may_allocate);
void staging_drop_context(CUcontext context);

// reach.c: the memory that a launch can reach.
typedef enum { BEFORE, AFTER, MOMENT_COUNT } Moment;
typedef struct {
  const char *variable;  // its name, if it is one
  uint64_t address, bytes;
  Chunk *chunks[MOMENT_COUNT];
} HostRegion;

typedef struct {
  CUcontext context;
  CUdevice device;
  HostRange *ranges;
  size_t range_count;
  bool *is_reached;  // for each of those
  HostRegion regions[CAPTURE_MAX_REGIONS];
  int region_count;
  uint64_t bytes;
  Obstacle obstacle;

  pthread_mutex_t lock;  // of all above, while threads copy
  pthread_cond_t changed;
  Moment moment;
  int next_region, copying;
  size_t next_chunk;
  char *pinned;  // what is left of it; or NULL
} Reach;

// Close it even after a failure, which these leave in `obstacle`.
bool reach_open(Reach *reach, CUcontext context);
bool reach_add_variable(Reach *reach, const char *name, uint64_t address, uint64_t bytes);
bool reach_add_argument(Reach *reach, const void *value, size_t bytes);
// Stores all of it. Before the launch, that also follows the pointers in it.
bool reach_store(Reach *reach, Moment moment);
void reach_close(Reach *reach, bool keeps_chunks);

// capture.c
enum { MAX_ATTRIBUTES = 32 };
typedef struct {
  HostLaunch launch;
  CUlaunchAttribute attributes[MAX_ATTRIBUTES];
  TallyCapture *entry;
  HostCode code;
  Chunk *cubin, *package;
  size_t argument_bytes[MAX_ARGS];
  int argument_count;
  uint8_t arguments[MAX_ARGUMENT_BYTES];  // one after another
  size_t stack_bytes, heap_bytes;
  int carveout, registers;
  Reach reach;
  Obstacle obstacle;
} HostCapture;

// Around the program's own launch. NULL if there is nothing to end.
HostCapture *capture_begin(const HostLaunch *launch, TallyCapture *entry);
void capture_end(HostCapture *capture, bool was_launched);

// manifest.c. For a thread that runs apart.
Obstacle manifest_write(const HostCapture *capture);

#endif
