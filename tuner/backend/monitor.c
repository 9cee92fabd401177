#include "backend/monitor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/library.h"
#include "base/memory.h"

// nvml.h is not in every toolkit, so the little that is needed of its stable interface is declared here.
typedef struct {
  unsigned pid;
  unsigned long long memory_bytes;
  unsigned gpu_instance, compute_instance;
} NvmlProcess;

typedef struct {
  unsigned pid;
  unsigned long long time_us;
  unsigned sm_percent, memory_percent, encoder_percent, decoder_percent;
} NvmlSample;

typedef struct {
  unsigned gpu_percent, memory_percent;
} NvmlUtilization;

typedef struct {
  unsigned long long total, free, used;
} NvmlMemory;

int nvmlInit_v2(void);
int nvmlDeviceGetUtilizationRates(void *device, NvmlUtilization *utilization);
int nvmlDeviceGetMemoryInfo(void *device, NvmlMemory *memory);
int nvmlDeviceGetHandleByUUID(const char *uuid, void **device);
int nvmlDeviceGetCurrentClocksThrottleReasons(void *device, unsigned long long *reasons);
int nvmlDeviceGetComputeRunningProcesses_v3(void *device, unsigned *count, NvmlProcess *processes);
int nvmlDeviceGetGraphicsRunningProcesses_v3(void *device, unsigned *count, NvmlProcess *processes);
int nvmlDeviceGetMPSComputeRunningProcesses_v3(void *device, unsigned *count, NvmlProcess *processes);
int nvmlSystemGetProcessName(unsigned pid, char *name, unsigned room);
int nvmlSystemGetDriverVersion(char *version, unsigned room);
int nvmlDeviceGetProcessUtilization(void *device, NvmlSample *samples, unsigned *count, unsigned long long since_us);

enum {
  NVML_NOT_FOUND = 6,
  // The power cap, the hardware's slowdown, both thermal ones and the power brake.
  THROTTLING = 0x4 | 0x8 | 0x20 | 0x40 | 0x80,
  MAX_PROCESSES = 256,
  // NVML wants room for its whole history, however few processes there are.
  MAX_SAMPLES = 1024,
  // Below this, a desktop that draws its clock would spoil every sweep.
  BUSY_PERCENT = 3,
};

// clang-format off
#define NVML_FUNCTIONS(X) \
  X(nvmlInit_v2) X(nvmlDeviceGetHandleByUUID) X(nvmlDeviceGetCurrentClocksThrottleReasons) \
  X(nvmlDeviceGetComputeRunningProcesses_v3) X(nvmlDeviceGetGraphicsRunningProcesses_v3) \
  X(nvmlDeviceGetProcessUtilization) X(nvmlDeviceGetUtilizationRates) X(nvmlDeviceGetMemoryInfo) \
  X(nvmlDeviceGetMPSComputeRunningProcesses_v3) X(nvmlSystemGetProcessName) X(nvmlSystemGetDriverVersion)
// clang-format on

static struct { NVML_FUNCTIONS(LIBRARY_FIELD) } nvml;

typedef struct {
  NvmlProcess of[2 * MAX_PROCESSES];
  unsigned count;
} Processes;

struct Monitor {
  void *device;  // NULL: nothing can be known
  Processes before_context;
  unsigned own_pid;  // as NVML numbers it, which in a container is the host's way; 0: not known
  unsigned long long opened_us, since_us;
};

static bool list_processes(const Monitor *monitor, Processes *processes) {
  unsigned drawing = MAX_PROCESSES;
  processes->count = MAX_PROCESSES;
  if (nvml.nvmlDeviceGetComputeRunningProcesses_v3(monitor->device, &processes->count, processes->of) != 0) {
    processes->count = 0;
    return false;
  }
  if (nvml.nvmlDeviceGetGraphicsRunningProcesses_v3(monitor->device, &drawing, processes->of + processes->count) == 0)
    processes->count += drawing;
  return true;
}

static bool has_process(const Processes *processes, unsigned pid) {
  for (unsigned k = 0; k < processes->count; k++)
    if (processes->of[k].pid == pid) return true;
  return false;
}

static unsigned long long now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_nsec / 1000;
}

static bool start_nvml(void) {
#define SYMBOL(name) LIBRARY_SYMBOL(nvml, name)
  static const LibrarySymbol symbols[] = {NVML_FUNCTIONS(SYMBOL)};
  Error error;
  void *library = library_open((const char *const[]){"libnvidia-ml.so.1", NULL}, &error);
  return library_bind(library, symbols, COUNT_OF(symbols), &error) && nvml.nvmlInit_v2() == 0;
}

void monitor_driver_version(char version[MAX_DRIVER_VERSION]) {
  char told[MAX_DRIVER_VERSION] = "";
  if (start_nvml() && nvml.nvmlSystemGetDriverVersion(told, sizeof told) == 0) memcpy(version, told, sizeof told);
}

Monitor *monitor_open(const char *uuid) {
  static const char *const prefixes[] = {"GPU", "MIG"};
  Monitor *monitor = NEW(Monitor, 1);
  if (!start_nvml()) return monitor;
  for (int k = 0; k < COUNT_OF(prefixes) && !monitor->device; k++) {
    char name[80];
    snprintf(name, sizeof name, "%s-%s", prefixes[k], uuid);
    if (nvml.nvmlDeviceGetHandleByUUID(name, &monitor->device) != 0) monitor->device = NULL;
  }
  if (monitor->device) list_processes(monitor, &monitor->before_context);
  return monitor;
}

void monitor_note_context(Monitor *monitor) {
  Processes now;
  int arrivals = 0;
  monitor->opened_us = monitor->since_us = now_us();
  if (!monitor->device || !list_processes(monitor, &now)) return;
  for (unsigned k = 0; k < now.count; k++) {
    if (has_process(&monitor->before_context, now.of[k].pid)) continue;
    monitor->own_pid = now.of[k].pid;
    arrivals++;
  }
  if (arrivals != 1) monitor->own_pid = has_process(&now, (unsigned)getpid()) ? (unsigned)getpid() : 0;
}

Monitor *monitor_copy(const Monitor *monitor) {
  Monitor *copy = NEW(Monitor, 1);
  *copy = *monitor;
  return copy;
}

// An MPS server does its clients' work, and NVML books it all to the server. Some drivers list no clients, and in a
// container processes have no names.
static bool has_mps(const Monitor *monitor, const Processes *processes) {
  NvmlProcess clients[MAX_PROCESSES];
  unsigned count = MAX_PROCESSES;
  if (nvml.nvmlDeviceGetMPSComputeRunningProcesses_v3(monitor->device, &count, clients) == 0 && count > 0) return true;
  for (unsigned k = 0; k < processes->count; k++) {
    char name[256] = "";
    nvml.nvmlSystemGetProcessName(processes->of[k].pid, name, sizeof name - 1);
    if (strstr(name, "nvidia-cuda-mps")) return true;
  }
  return false;
}

// An idle process with a context disturbs nothing, so company alone is no verdict.
static unsigned others_load(Monitor *monitor) {
  Processes now;
  bool listed = list_processes(monitor, &now);
  NvmlSample samples[MAX_SAMPLES];
  unsigned count = MAX_SAMPLES;
  if (!listed || now.count == 0 || has_mps(monitor, &now)) return CONDITION_UNKNOWN;
  if (now.count == 1) return 0;
  int result = nvml.nvmlDeviceGetProcessUtilization(monitor->device, samples, &count, monitor->since_us);
  if (!monitor->own_pid || (result != 0 && result != NVML_NOT_FOUND)) return CONDITION_UNKNOWN;
  for (unsigned k = 0; result == 0 && k < count; k++)
    if (samples[k].pid != monitor->own_pid && samples[k].sm_percent >= BUSY_PERCENT) return CONDITION_BUSY;
  return 0;
}

unsigned monitor_conditions(Monitor *monitor) {
  // NVML reports a window only once it is over, and one can last a second.
  const unsigned long long window_us = 1000000;

  if (!monitor->device) return CONDITION_UNKNOWN;
  unsigned long long reasons = 0;
  nvml.nvmlDeviceGetCurrentClocksThrottleReasons(monitor->device, &reasons);
  // What others did before there was a context has disturbed nothing.
  monitor->since_us = MAX(monitor->since_us - window_us, monitor->opened_us);
  unsigned conditions = others_load(monitor) | (reasons & THROTTLING ? CONDITION_THROTTLED : 0U);
  monitor->since_us = now_us();
  return conditions;
}

unsigned monitor_conditions_at_rest(Monitor *monitor) {
  // The least is one of NVML's usual windows, and the most two of its longest.
  enum { STEP_MS = 50, LEAST_MS = 250, MOST_MS = 2200 };
  unsigned conditions = monitor_conditions(monitor);
  for (int waited_ms = 0; !(conditions & CONDITION_BUSY); waited_ms += STEP_MS) {
    Load load = monitor_load(monitor);
    if (load == LOAD_UNKNOWN || (load == LOAD_IDLE && waited_ms >= LEAST_MS)) break;
    usleep(STEP_MS * 1000);
    conditions |= monitor_conditions(monitor) | (waited_ms >= MOST_MS ? CONDITION_BUSY : 0U);
  }
  return conditions;
}

Load monitor_load(const Monitor *monitor) {
  NvmlUtilization utilization;
  if (!monitor->device || nvml.nvmlDeviceGetUtilizationRates(monitor->device, &utilization) != 0) return LOAD_UNKNOWN;
  return utilization.gpu_percent >= BUSY_PERCENT ? LOAD_BUSY : LOAD_IDLE;
}

int64_t monitor_free_bytes(const Monitor *monitor) {
  NvmlMemory memory;
  return monitor->device && nvml.nvmlDeviceGetMemoryInfo(monitor->device, &memory) == 0 ? (int64_t)memory.free : -1;
}
