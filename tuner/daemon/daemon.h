// The service (docs/service.md). One thread waits on its socket and its children: it loads no driver, and every sweep
// is a process of its own that ends with its job.
#ifndef DAEMON_DAEMON_H
#define DAEMON_DAEMON_H

#include "backend/backend.h"
#include "store/store.h"

typedef struct {
  const char *const *places;  // folders of specs, or specs
  int place_count;
  const DeviceInfo *devices;
  int device_count;  // MAX_DEVICES at most
  const char *database, *socket;
  const char *group;                     // that may use the socket; or NULL
  int64_t budget_ns;                     // for a size that was asked for
  int64_t timeout_ns, compile_limit_ns;  // 0: as for a sweep
  int64_t memory_bytes;                  // 0: by the device's
  int compilers;                         // for each device
  bool assume_idle;                      // where load cannot be known
} DaemonOptions;

// Returns once `executor_interrupted` is set. False if it could not start or go on.
bool daemon_run(Store *store, const DaemonOptions *options, Error *error);

void daemon_log(const char *format, ...) PRINTF_LIKE(1);

// The bodies of its children: a background sweep, and an idle probe.
int background_sweep_serve(void);
int idle_probe_serve(void);

#endif
