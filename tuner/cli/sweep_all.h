// `tuner sweep --device all`: a process for each device, and identical devices share the sizes out.
#ifndef CLI_SWEEP_ALL_H
#define CLI_SWEEP_ALL_H

#include "cli/cli.h"

// This process's part, where there is one for each device. Zeroed: everything.
typedef struct {
  Shard shard;  // of the shard that --shard gives
  int compilers;
  bool among_others;
} Portion;

// Both give the exit status.
typedef int SweepPortion(const Arguments *arguments, const SpecList *list, const Portion *portion);
int sweep_all_devices(const Arguments *arguments, const SpecList *list, SweepPortion *sweep);

#endif
