// What the files of `tuner sweep` share.
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include "cli/cli.h"

typedef struct {
  SweepOptions sweep;
  DeviceOptions device;
  int64_t compilers, compile_limit_ns, total_budget_ns;
  Shard shard;
} SweepSettings;

// This process's part, where there is one for each device. Zeroed: everything.
typedef struct {
  Shard shard;  // of the shard that --shard gives
  int compilers;
  bool among_others;
} Portion;

// sweep.c
bool sweep_read_settings(const Arguments *arguments, SweepSettings *settings, Error *error);
// sweep_run.c and sweep_all.c. They give the exit status.
int sweep_portion(const Arguments *arguments, const SpecList *list, const Portion *portion);
int sweep_all_devices(const Arguments *arguments, const SpecList *list);

#endif
