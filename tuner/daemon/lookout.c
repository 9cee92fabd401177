// The child that waits for a device to fall idle. It reads NVML, and opens no context.
#include <unistd.h>

#include "backend/monitor.h"
#include "daemon/parts.h"

// It is told `uuid` and `quiet_ns`. It says `busy` if the device is, and ends by saying `idle` or `unknown`.
int lookout_serve(void) {
  enum { STEP_US = 50000 };
  json_t *task = json_receive(CHILD_SOCKET);
  Monitor *monitor = monitor_open(json_text_at(task, "uuid"));
  int64_t idle_since = clock_ns();
  bool told = false;
  Load load = LOAD_UNKNOWN;
  while ((load = monitor_load(monitor)) == LOAD_BUSY ||
         (load == LOAD_IDLE && clock_ns() - idle_since < json_int_at(task, "quiet_ns"))) {
    if (load == LOAD_BUSY && !told) told = json_send(CHILD_SOCKET, json_pack("{ss}", "load", "busy"));
    if (load == LOAD_BUSY) idle_since = clock_ns();
    usleep(STEP_US);
  }
  json_send(CHILD_SOCKET, json_pack("{ss sI}", "load", load == LOAD_IDLE ? "idle" : "unknown", "free_bytes",
                                    (json_int_t)monitor_free_bytes(monitor)));
  _exit(0);
}
