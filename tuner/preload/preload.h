// The library that `tuner run` preloads into a program. It needs libc alone, and whatever it does not know or cannot do
// means the program's own launch.
#ifndef PRELOAD_PRELOAD_H
#define PRELOAD_PRELOAD_H

#include <limits.h>

#include "inject/packages.h"
#include "program/program.h"

// clang-format off
#define PRELOAD_FUNCTIONS(X) \
  X(cuCtxGetId) X(cuCtxGetDevice) X(cuDeviceGetName) X(cuDeviceGetAttribute) X(cuStreamIsCapturing) \
  X(cuThreadExchangeStreamCaptureMode) X(cuFuncSetAttribute) X(cuModuleLoadData) X(cuModuleUnload) \
  X(cuModuleGetFunction) X(cuModuleGetGlobal)
// clang-format on

typedef struct {
  PRELOAD_FUNCTIONS(LIBRARY_FIELD)
  // Headers before 12.4 lack these.
  CUresult (*cuFuncGetName)(const char **name, CUfunction function);
  CUresult (*cuKernelGetName)(const char **name, CUkernel kernel);
  CUresult (*cuFuncGetParamInfo)(CUfunction function, size_t index, size_t *offset, size_t *bytes);
  Table table;
  bool is_on;  // the table has variants, and the driver all of those
  bool logs, alternates;
  char adoptions[PATH_MAX];  // the file that ALTERNATION_VARIABLE names, if it does
} Preload;

extern Preload preload;

// dlsym.c
void *driver_symbol(const char *name);
// hooks.c. What the program is to get in place of a function of the driver, by the name that the library exports.
void *hook_for_symbol(const char *name, void *real);

// start.c. The first opens the table, once, and gives `is_on`.
bool preload_start(void);
void preload_log(const char *format, ...) PRINTF_LIKE(1);
// Tells `tuner run --compare` that the entry is for this program.
void preload_note_adoption(const ProgramKernel *kernel);

// A variant, loaded at its first use.
typedef struct {
  _Atomic(CUfunction) function;
  _Atomic bool has_failed;
  _Atomic unsigned launches;
} Loaded;

// An entry of the table in one context. A variant has no state, so it serves each module with the kernel's code.
typedef struct Entry Entry;
struct Entry {
  Entry *next;
  int number;  // in the table
  unsigned long long context;
  ProgramKernel kernel;
  Loaded best, unfolded;
};

// An entry that is for a kernel of one module.
typedef struct {
  Entry *entry;
  uint64_t variables[VARIANT_MAX_VARIABLES];
} Match;

typedef struct {
  Match *of;
  int count;
  size_t offsets[MAX_ARGS], packed_bytes;  // of arguments that come in one buffer
  _Atomic uint64_t last_logged;
  _Atomic int lines_logged;
} Matches;

// sites.c. For a launch in the current context; NULL if the table has nothing for it. They are never freed.
Matches *matches_for(CUfunction launched, CUstream stream);
// NULL if it will not load.
CUfunction variant_load(const ProgramKernel *kernel, const ProgramVariant *variant, Loaded *loaded);
// Before a module or a library is unloaded, as its handles may come again.
void sites_forget(const void *handle);

// launch.c. True if it has launched a variant, through `launch`.
typedef struct {
  CUfunction function;
  Geometry geometry;
  CUstream stream;
  bool is_per_thread;
  void **args, **extra;
} Asked;
bool launch_variant(const Asked *asked, __typeof__(cuLaunchKernel) *launch);

static inline bool stream_is_captured(CUstream stream) {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  return preload.cuStreamIsCapturing(stream, &status) != CUDA_SUCCESS || status != CU_STREAM_CAPTURE_STATUS_NONE;
}

#endif
