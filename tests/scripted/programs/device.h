// What the scripted back end's files share.
#ifndef SCRIPTED_PROGRAMS_DEVICE_H
#define SCRIPTED_PROGRAMS_DEVICE_H

#include "backend/backend.h"
#include "scripted/programs/script.h"

typedef struct {
  char *data;  // after the guard zone
  size_t bytes;
} Allocation;

struct Device {
  Allocation *allocations;
  int allocation_count;
  int64_t age;
  bool timed, counted;
  double span_ns;  // since a span or the counters began
  Timing spans[MAX_SPANS];
  int span_count;
};

// device.c
Allocation *device_allocation(const Device *device, uint64_t view);
// kernel.c
bool kernel_run(Device *device, const ScriptedImage *image, const Geometry *geometry, const Packed *args, Error *error);

#endif
