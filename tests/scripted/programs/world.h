// What a scripted sweep's processes share: a clock, and a memory of runs that outlives a worker.
#ifndef SCRIPTED_PROGRAMS_WORLD_H
#define SCRIPTED_PROGRAMS_WORLD_H

#include "core/common.h"

// The name that the linker's --wrap gives to a replacement, and to the original.
#define REPLACES(name) __asm__("__wrap_" #name)
#define ORIGINAL(name) __asm__("__real_" #name)

// For a child of the sweep. Its answer arrives that much later.
void world_spend(int64_t ns);
_Noreturn void world_hang(void);

typedef struct {
  uint64_t launch;
  int64_t run, visit, streak;
} History;

// Notes a run of the launch with this hash, and gives what came before it.
History world_note_run(uint64_t launch);

#endif
