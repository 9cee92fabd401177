// The CUDA back end, and what its files share.
#ifndef BACKEND_CUDA_CUDA_BACKEND_H
#define BACKEND_CUDA_CUDA_BACKEND_H

#include "backend/backend.h"
#include "backend/cuda/driver.h"

typedef struct Timer Timer;
typedef struct Profiler Profiler;

struct Device {
  DeviceInfo info;
  CUcontext context;
  CUstream stream;
  Timer *timer;
  Profiler *profiler;
  AddressRange *reserved, *mapped;
  int reserved_count, mapped_count;
};

// placement.c
bool cuda_reserve(Device *device, AddressRange range, Error *error);
bool cuda_map(Device *device, AddressRange range, Error *error);
void cuda_unmap_all(Device *device);

// function.c
bool cuda_function(Device *device, void *module, const char *name, Function *function, Error *error);
Occupancy cuda_occupancy(Device *device, const Function *function, int64_t threads, int64_t shared_bytes);
void cuda_prefer_carveout(Device *device, const Function *function, int percent);
int cuda_suggest_block(Device *device, const Function *function, size_t (*shared_bytes_for)(int threads));
bool cuda_launch(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                 Error *error);
int64_t cuda_resident_clusters(Device *device, const Function *function, const Geometry *geometry);

// descriptors.c
bool cuda_encode_tensor_map(Device *device, const TensorMap *map, void *value, Error *error);
bool cuda_make_texture(Device *device, Texture *texture, Error *error);
bool cuda_refresh_texture(Device *device, const Texture *texture, Error *error);
void cuda_release_texture(Device *device, Texture *texture);

// timer.c
Timer *timer_open(bool events_only);
const char *timer_choose(Device *device, bool several_launches);
const char *timer_why_untraced(Device *device);
void timer_count_launch(Timer *timer);
bool timer_begin(Device *device, bool several_launches, Error *error);
bool timer_end(Device *device, Error *error);
bool timer_wait(Device *device, Error *error);
bool timer_collect(Device *device, Timing *timings, int *count, Error *error);
// The stream must be idle. Spans that were not collected are dropped.
void timer_set_tracing(Timer *timer, bool traces);

// profiler.c
Profiler *profiler_open(const Device *device);
// Starting a session is slow, so one stays open until something is to be timed. No longer: an open one makes the GPU
// draw more power, and some kernels slower.
void profiler_rest(Device *device);
bool profiler_begin(Device *device, Error *error);
bool profiler_end(Device *device, Counters *counters, Error *error);

#endif
