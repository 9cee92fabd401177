// One run of the scripted kernel.
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "core/checksum.h"
#include "scripted/programs/device.h"
#include "scripted/programs/world.h"

static Variables variables_of(Device *device, const ScriptedImage *image, const Geometry *geometry,
                              const Packed *args) {
  Variables variables = *image;
  for (int k = 0; k < args->count; k++)
    if (variables.names[k][0] != '*') variables.values[k] = *(const int32_t *)args->value[k];
  VARIABLE(&variables, "block", geometry_threads(geometry));
  VARIABLE(&variables, "grid", geometry_blocks(geometry));
  History history = world_note_run(checksum(variables.values, sizeof variables.values));
  VARIABLE(&variables, "run", history.run);
  VARIABLE(&variables, "visit", history.visit);
  VARIABLE(&variables, "streak", history.streak);
  VARIABLE(&variables, "age", device->age++);
  VARIABLE(&variables, "timed", device->timed);
  VARIABLE(&variables, "counted", device->counted);
  return variables;
}

static void tell_nvml(int64_t busy) {
  if (busy > 0) close(creat("busy", 0600));
  if (busy == 0) unlink("busy");
}

static void write_output(const Allocation *buffer, const Variables *variables) {
  int32_t *out = (int32_t *)buffer->data;
  int32_t count = (int32_t)(buffer->bytes / sizeof *out);
  for (int32_t k = 0; k < count; k++) out[k] = k;
  if (script_says("wrong", variables, false)) out[count - 1] = -1;
  if (script_says("overrun", variables, false)) out[count] = count;
}

bool kernel_run(Device *device, const ScriptedImage *image, const Geometry *geometry, const Packed *args,
                Error *error) {
  Variables variables = variables_of(device, image, geometry, args);
  if (script_says("refuse", &variables, false)) return fail(error, ERROR_REFUSED, "the script refuses the launch");
  if (script_says("fault", &variables, false)) return fail(error, ERROR_FAULT, "the script has it fault");
  if (script_says("die", &variables, false)) raise(SIGSEGV);
  int signal = (int)script_says("signal", &variables, 0);
  if (signal) kill(getppid(), signal);
  if (signal || script_says("hang", &variables, false)) world_hang();
  tell_nvml(script_says("busy", &variables, -1));
  write_output(device_allocation(device, *(const uint64_t *)args->value[0]), &variables);
  int64_t ns = script_says("time", &variables, 10000);
  device->span_ns += (double)ns;
  world_spend(ns + MILLISECOND / 2);
  return true;
}
