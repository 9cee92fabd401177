// What the binding's files share.
#ifndef BINDING_CALLEE_H
#define BINDING_CALLEE_H

#include "binding/binding.h"

typedef struct CalleeTable CalleeTable;
struct CalleeTable {
  CalleeTable *next;
  Listing listing;
  tuner_kernel best, untuned;
  _Alignas(16) char bytes[];
};

struct Callee {
  Arena arena;
  Recipe recipe;
  uint64_t initialised;  // a bit for each buffer that the spec gives a content
  // The sizes that are taken as the spec lists them if the arguments do not settle them.
  uint64_t assumed;
  int64_t assumed_values[MAX_SIZES];
  bool is_disabled;
  _Atomic(CalleeTable *) tables;
};

BindingStatus binding_fail(BindingStatus status, const char *format, ...) PRINTF_LIKE(2);

// A call's arguments by their places in the recipe; NULL where one is not given.
typedef struct {
  const int64_t *of[MAX_ARGS];
} Passed;

enum { BUFFER_ADDRESS, BUFFER_BYTES };

// sizes.c
void passed_read(const Recipe *recipe, const Call *call, Passed *passed);
// All of them, checked against the arguments that do not depend on the device.
BindingStatus sizes_settle(const Callee *callee, const Call *call, const Passed *passed, Env *env);
// The arguments that do.
BindingStatus sizes_check_on_device(const Callee *callee, const Passed *passed, const Env *env);

// NOLINTNEXTLINE(performance-no-int-to-ptr): Python has streams as numbers.
static inline void *stream_handle(uint64_t stream) { return (void *)(uintptr_t)stream; }

// gpu.c. Makes a context of the device current, unless one is.
typedef struct {
  void *before;
  bool has_switched;
} DeviceScope;

BindingStatus device_enter(int device, DeviceScope *scope);
void device_leave(const DeviceScope *scope);
// Fails with the driver's words for its result, unless that is success.
BindingStatus device_status(int result, const char *what);
// All in the stream's order, so a graph can capture them.
BindingStatus scratch_take(int device, size_t bytes, void *stream, uint64_t *address);
void scratch_release(uint64_t address, void *stream);
BindingStatus device_copy(uint64_t to, uint64_t from, size_t bytes, void *stream);

#endif
