// Occupancy worked out from an architecture's limits, with no GPU and no toolkit. Pure functions.
#ifndef BACKEND_CALCULATOR_H
#define BACKEND_CALCULATOR_H

#include "recipe/plain.h"
#include "record/words.h"

// The same in every architecture.
enum {
  WARP_THREADS = 32,
  BLOCK_MAX_THREADS = 1024,
  THREAD_MAX_REGISTERS = 255,
  SM_REGISTERS = 64 << 10,
};

typedef struct {
  int capability;  // 90 for sm_90
  int sm_warps, sm_blocks, sm_shared_bytes;
  int block_registers, block_shared_bytes;
  int reserved_shared_bytes;  // what the driver adds to each block's
} Architecture;

extern const Architecture architectures[];
extern const int architecture_count;

// NULL if it is not known.
const Architecture *architecture_of(int64_t capability);

// What a block asks for, within the limits above. `registers` is for each thread; `shared_bytes` is static and dynamic.
typedef struct {
  int threads, registers, shared_bytes;
} Demand;

enum { NO_LIMIT = INT32_MAX };

typedef struct {
  int blocks, warps;  // resident on one SM
  double occupancy;
  int taken[RESOURCE_COUNT];    // by a block, rounded up as the hardware allots it
  int allowed[RESOURCE_COUNT];  // how many blocks each resource has room for; those equal to `blocks` limit it
} SmResidency;

SmResidency calculator_residency(const Architecture *architecture, Demand demand);
// A bit for each Resource that limits it.
unsigned calculator_limits(const SmResidency *residency);
// Lowers the registers and shared memory no further than it takes to fit another block. False if that cannot do it.
bool calculator_make_room(const Architecture *architecture, Demand *demand);
// Moves to the nearest of the block sizes with the highest occupancy. False if that is no higher.
bool calculator_resize(const Architecture *architecture, Demand *demand);

#endif
