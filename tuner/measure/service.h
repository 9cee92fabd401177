// An open device with tuner's own kernels loaded: buffers are made, compared and flushed without
// crossing the bus.
#ifndef MEASURE_SERVICE_H
#define MEASURE_SERVICE_H

#include "backend/backend.h"
#include "base/json.h"

enum { SERVICE_KERNELS = 6 };

typedef struct {
  const Backend *backend;
  Device *device;
  DeviceInfo info;
  Function kernels[SERVICE_KERNELS];
  Memory report, sweeper;
  size_t sweeper_bytes;
  int64_t memory_limit_bytes, held_bytes;  // of arrays. A limit of 0 is none
  uint32_t blocks, threads;
} Service;

// A buffer's elements, with what its guard zones hold and what marks an element as never written.
typedef struct {
  Memory memory;
  int64_t count;
  Type type;
  uint64_t poison;
} Array;

typedef struct {
  double abs, rel, rms;
} Tolerance;

typedef struct {
  bool found, in_guard;
  int tag;
  int64_t index;
  uint64_t value, expected;
} Finding;

typedef struct {
  double rms;
  int64_t finite, untouched;
} Survey;

static inline size_t array_bytes(const Array *array) { return (size_t)array->count * type_bytes(array->type); }

// The unit to compile for service_start.
json_t *service_unit(const DeviceInfo *info, CompilerKind compiler);
bool service_start(Service *service, const char *binary, size_t size, Error *error);

bool service_fill(Service *service, const Array *array, uint64_t bits, Error *error);
bool service_guard(Service *service, const Array *array, Error *error);
bool service_iota(Service *service, const Array *array, Error *error);
bool service_random_integers(Service *service, const Array *array, uint64_t seed, int64_t low, int64_t high,
                             Error *error);
bool service_random_reals(Service *service, const Array *array, uint64_t seed, double low, double high, Error *error);
bool service_touch(Service *service, const Array *array, Error *error);
bool service_empty_cache(Service *service, Error *error);

// Queues a check of the guard zones and, unless `golden` is NULL, of the elements. A zero tolerance
// compares bits. `tag` comes back in the finding.
bool service_check(Service *service, const Array *array, const Array *golden, Tolerance tolerance, int tag,
                   Error *error);
// Queues the array's part of a digest.
bool service_digest(Service *service, const Array *array, int tag, Error *error);
// Waits for what was queued, and starts afresh. Of several findings, one in a guard zone comes first,
// then the lowest tag and index.
bool service_read(Service *service, Finding *finding, uint64_t *digest, Error *error);
bool service_survey(Service *service, const Array *array, Survey *survey, Error *error);

#endif
