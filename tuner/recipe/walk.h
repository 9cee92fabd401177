// Works out, one by one, the launches that a configuration makes at a size, and checks each against the
// device's and the binary's limits. Allocates nothing.
#ifndef RECIPE_WALK_H
#define RECIPE_WALK_H

#include "recipe/refusal.h"

// No address space is larger, and sums of such sizes cannot overflow.
#define MAX_BUFFER_COUNT (INT64_C(1) << 47)

typedef struct {
  uint32_t grid[3], block[3], shared_bytes;
  uint8_t cluster[3];  // all 0 where the step has none
} Geometry;

// What the binary of a step allows.
typedef struct {
  int64_t max_threads, max_shared_bytes;
} StepLimits;

// How many blocks of the step the device holds at once; 0 where that is not known.
typedef int64_t ResidentBlocks(const void *context, int step, int64_t threads, int64_t shared_bytes);

typedef struct {
  const Recipe *recipe;
  const Launch *launch;
  const DeviceFacts *facts;
  const StepLimits *limits;  // one a step
  ResidentBlocks *resident_blocks;
  const void *context;
} LaunchPlan;

// Called for each launch, with `env` as its expressions see it. `buffer_of` maps an argument to the one
// whose memory bears its name now. Returning false ends the walk.
typedef bool Visit(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of);

// Afterwards each step's grid in `env` is its largest, which is what scratch must hold. `buffer_of`, of
// MAX_ARGS entries, is the final mapping. `visit` and `buffer_of` may be NULL together. False if `visit`
// said so or, with `refusal` filled, if a launch is invalid or there is none.
bool walk(const LaunchPlan *plan, Env *env, Visit *visit, void *context, uint8_t *buffer_of, Refusal *refusal);

// A buffer's or a local array's size. `env` must have been walked if the count uses a step's grid.
bool arg_bytes(const Arg *arg, const Env *env, int64_t *bytes, Refusal *refusal);
// Writes the value of a top-level argument, struct or symbol. `pointers` holds each buffer's address, and each
// texture's handle. A tensor map is checked and left zero, as only a driver can encode it.
bool arg_pack(const Recipe *recipe, int index, const Env *env, const uint64_t *pointers, uint8_t *bytes,
              Refusal *refusal);

// A step's arguments as the driver takes them.
typedef struct {
  int count;
  void *value[MAX_ARGS];  // NULL for OpenCL's local memory
  size_t bytes[MAX_ARGS];
  _Alignas(16) uint8_t storage[MAX_ARGUMENT_BYTES + 16 * MAX_ARGS];
} Packed;

// `addresses` has each buffer's before any swap, and `buffer_of` is as the walk gives it.
bool step_pack(const Recipe *recipe, const Step *step, const Env *env, const uint64_t *addresses,
               const uint8_t *buffer_of, Packed *packed, Refusal *refusal);

// Fills in the geometry's cluster. `env` needs only the sizes, the device and the parameters.
bool step_cluster(const Step *step, const Env *env, Geometry *geometry, Refusal *refusal);

// What a fill step writes. The walk has checked that it fits.
uint64_t step_fill_bits(const Recipe *recipe, const Step *step, const Env *env);

// Every symbol is written before the steps, and these are copied out after them.
static inline bool symbol_is_read_back(const Arg *arg) { return arg->kind == ARG_BUFFER && arg->role != ROLE_IN; }

static inline bool step_needs_residency(const Step *step) {
  return step->cooperative ||
         ((step->grid[0].uses | step->grid[1].uses | step->grid[2].uses) & SLOT_BIT(SLOT_RESIDENT_BLOCKS));
}

static inline int64_t geometry_threads(const Geometry *geometry) {
  return (int64_t)geometry->block[0] * geometry->block[1] * geometry->block[2];
}

static inline int geometry_cluster_blocks(const Geometry *geometry) {
  return MAX(geometry->cluster[0] * geometry->cluster[1] * geometry->cluster[2], 1);
}

static inline int64_t geometry_blocks(const Geometry *geometry) {
  return (int64_t)geometry->grid[0] * geometry->grid[1] * geometry->grid[2];
}

#endif
