// The stand-in NVML, for any device. It needs no toolkit, so it declares its own types.
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "standin/programs/settings.h"

enum { OTHER_PID = 1, NOT_FOUND = 6 };

typedef struct {
  unsigned pid;
  unsigned long long memory_bytes;
  unsigned gpu_instance, compute_instance;
} Process;

typedef struct {
  unsigned pid;
  unsigned long long time_us;
  unsigned sm_percent, memory_percent, encoder_percent, decoder_percent;
} Sample;

static int listings;
static unsigned long long started_us;

// Processes are listed once before a context is made, and an idle probe lists them no more.
static bool is_busy(void) { return setting_is_on("busy") || (listings > 1 && setting_is_on("returning")); }

int nvmlInit_v2(void) {
  FAIL_IF_TOLD();
  struct timeval now;
  gettimeofday(&now, NULL);
  started_us = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
  return 0;
}

int nvmlDeviceGetHandleByUUID(const char *uuid, void **device) {
  (void)uuid;
  *device = &listings;
  return 0;
}

int nvmlDeviceGetCurrentClocksThrottleReasons(void *device, unsigned long long *reasons) {
  (void)device;
  *reasons = (unsigned long long)setting_number("throttled", 0);
  return 0;
}

int nvmlDeviceGetComputeRunningProcesses_v3(void *device, unsigned *count, Process *processes) {
  (void)device;
  processes[0].pid = OTHER_PID;
  processes[1].pid = (unsigned)getpid();
  *count = ++listings == 1 ? 1 : 2;
  if (setting_is_on("anonymous")) *count = 0;
  return 0;
}

static bool has_mps(void) { return setting_is_on("mps_clients") || setting_is_on("mps_named"); }

int nvmlDeviceGetMPSComputeRunningProcesses_v3(void *device, unsigned *count, Process *processes) {
  (void)device;
  processes[0].pid = (unsigned)getpid();
  *count = setting_is_on("mps_clients");
  return 0;
}

int nvmlSystemGetProcessName(unsigned pid, char *name, unsigned room) {
  if (!setting_is_on("mps_named")) return NOT_FOUND;
  snprintf(name, room, "%s", pid == OTHER_PID ? "/usr/bin/nvidia-cuda-mps-server" : "tuner");
  return 0;
}

int nvmlSystemGetDriverVersion(char *version, unsigned room) {
  snprintf(version, room, "998.76");
  return 0;
}

int nvmlDeviceGetGraphicsRunningProcesses_v3(void *device, unsigned *count, Process *processes) {
  (void)device, (void)processes;
  *count = 0;
  return 0;
}

int nvmlDeviceGetProcessUtilization(void *device, Sample *samples, unsigned *count, unsigned long long since_us) {
  (void)device;
  samples[0] = (Sample){.pid = OTHER_PID, .sm_percent = 90};
  *count = 1;
  return is_busy() || has_mps() || (setting_is_on("just_left") && since_us < started_us) ? 0 : NOT_FOUND;
}

int nvmlDeviceGetUtilizationRates(void *device, unsigned *percents) {
  (void)device;
  percents[0] = percents[1] = is_busy() ? 90 : 0;
  return 0;
}

int nvmlDeviceGetMemoryInfo(void *device, unsigned long long *total_free_used) {
  (void)device;
  total_free_used[0] = total_free_used[1] = 1ULL << 30;
  if (setting_is_on("full")) total_free_used[1] = 100;
  total_free_used[2] = total_free_used[0] - total_free_used[1];
  return 0;
}
