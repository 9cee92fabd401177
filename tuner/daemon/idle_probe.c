// The child that waits for a device to fall idle. It reads NVML, and opens no context.
#include <unistd.h>

#include "backend/monitor.h"
#include "daemon/parts.h"

int idle_probe_serve(void) {
  enum { STEP_US = 50000 };
  const ChildTask task = child_message_receive(CHILD_SOCKET, &(Arena){0}).task;
  Monitor *monitor = monitor_open(task.device.uuid);
  int64_t idle_since = clock_ns();
  bool told = false;
  Load load = LOAD_UNKNOWN;
  while ((load = monitor_load(monitor)) == LOAD_BUSY ||
         (load == LOAD_IDLE && clock_ns() - idle_since < task.quiet_ns)) {
    if (load == LOAD_BUSY && !told) tell_daemon(&(ChildMessage){.kind = PROBE_BUSY});
    if (load == LOAD_BUSY) idle_since = clock_ns();
    told |= load == LOAD_BUSY;
    usleep(STEP_US);
  }
  tell_daemon(
      &(ChildMessage){load == LOAD_IDLE ? PROBE_IDLE : PROBE_LOAD_UNKNOWN, .free_bytes = monitor_free_bytes(monitor)});
  _exit(0);
}
