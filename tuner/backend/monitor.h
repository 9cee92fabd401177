// Throttling and other processes' load on an NVIDIA GPU of either back end, from NVML. It only reads, and needs no
// context. Of any other device nothing is known.
#ifndef BACKEND_MONITOR_H
#define BACKEND_MONITOR_H

#include "core/common.h"
#include "record/words.h"

typedef enum { LOAD_UNKNOWN, LOAD_IDLE, LOAD_BUSY } Load;

typedef struct Monitor Monitor;

// It is opened before the context, and then told of it, to learn which process is this one. It lasts as long as that.
Monitor *monitor_open(const char *uuid);
void monitor_note_context(Monitor *monitor);
// For another thread.
Monitor *monitor_copy(const Monitor *monitor);

// The Condition flags since the last call.
unsigned monitor_conditions(Monitor *monitor);
// The same, once this process's own load has faded. It takes a while, but misses nothing that NVML has yet to report,
// and sees a busy device even where processes cannot be told apart.
unsigned monitor_conditions_at_rest(Monitor *monitor);

// Of all processes, this one too.
Load monitor_load(const Monitor *monitor);
// -1: not known.
int64_t monitor_free_bytes(const Monitor *monitor);

enum { MAX_DRIVER_VERSION = 80 };
// As 580.65.06. It leaves `version` alone if NVML cannot say.
void monitor_driver_version(char version[MAX_DRIVER_VERSION]);

#endif
