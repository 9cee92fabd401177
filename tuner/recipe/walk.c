#include "recipe/walk.h"

#include <string.h>

#include "recipe/layout.h"

static bool encode(const Arg *arg, const Expr *expr, const Env *env, uint64_t *bits, Refusal *refusal) {
  ExprStatus status = EXPR_OK;
  if (type_encode(arg->type, expr, env->slot, bits, &status) && status == EXPR_OK) return true;
  *refusal = (Refusal){.what = arg->name, .expr = expr, .status = status, .misfit = arg};
  return false;
}

bool arg_bytes(const Arg *arg, const Env *env, int64_t *bytes, Refusal *refusal) {
  if (!evaluate_within("a buffer's count", &arg->count, env, 0, MAX_BUFFER_COUNT, bytes, refusal)) return false;
  *bytes *= (int64_t)arg->lanes * type_bytes(arg->type);
  return true;
}

// With `bytes` NULL it only checks.
static bool put_scalar(const Arg *arg, const Env *env, uint8_t *bytes, Refusal *refusal) {
  size_t width = type_bytes(arg->type);
  for (int lane = 0; lane < arg->lanes; lane++) {
    uint64_t bits = 0;
    if (!encode(arg, &arg->values[lane], env, &bits, refusal)) return false;
    if (bytes) memcpy(bytes + arg->offset + (size_t)lane * width, &bits, width);
  }
  return true;
}

static COLD bool put_layout(const Recipe *recipe, int index, const Env *env, const uint64_t *pointers, uint8_t *bytes,
                            Refusal *refusal) {
  const Arg *arg = &recipe->args[index];
  Layout layout;
  TensorMap map;
  if (arg->kind == ARG_TENSOR_MAP) return tensor_map_describe(recipe, arg, env, 0, &map, refusal);
  if (!layout_of(recipe, arg, env, &layout, refusal)) return false;
  if (!bytes) return true;
  uint64_t value = arg->kind == ARG_VIEW ? pointers[arg->buffer] + (uint64_t)layout.start_bytes : pointers[index];
  memcpy(bytes + arg->offset, &value, sizeof value);
  return true;
}

bool arg_pack(const Recipe *recipe, int index, const Env *env, const uint64_t *pointers, uint8_t *bytes,
              Refusal *refusal) {
  if (bytes) memset(bytes, 0, recipe->args[index].bytes);
  for (int k = index; k < recipe->arg_count && recipe->args[k].owner == index; k++) {
    const Arg *arg = &recipe->args[k];
    if (arg->kind == ARG_SCALAR && !put_scalar(arg, env, bytes, refusal)) return false;
    if (arg->kind == ARG_BUFFER && bytes) memcpy(bytes + arg->offset, &pointers[k], sizeof *pointers);
    if (arg_has_layout(arg) && !put_layout(recipe, k, env, pointers, bytes, refusal)) return false;
  }
  return true;
}

static bool int32_value(const Expr *expr, const Env *env, int64_t *value, Refusal *refusal) {
  return evaluate_within("an int32 argument", expr, env, INT32_MIN, INT32_MAX, value, refusal);
}

COLD bool step_pack(const Recipe *recipe, const Step *step, const Env *env, const uint64_t *addresses,
                    const uint8_t *buffer_of, Packed *packed, Refusal *refusal) {
  uint64_t pointers[MAX_ARGS];
  for (int k = 0; k < recipe->arg_count; k++) pointers[k] = addresses[buffer_of[k]];
  size_t used = 0;
  packed->count = step->arg_count;
  for (int k = 0; k < step->arg_count; k++) {
    int index = step->args[k].arg;
    size_t bytes = index < 0 ? sizeof(int32_t) : recipe->args[index].bytes;
    if (!value_within("the arguments' size", (int64_t)(used + bytes), 0, sizeof packed->storage, refusal)) return false;
    packed->value[k] = packed->storage + used;
    packed->bytes[k] = bytes;
    used += (bytes + 15) / 16 * 16;
    int64_t value = 0;
    if (index < 0) {
      if (!int32_value(&step->args[k].value, env, &value, refusal)) return false;
      memcpy(packed->value[k], &(int32_t){(int32_t)value}, bytes);
    } else if (recipe->args[index].kind == ARG_LOCAL) {
      if (!arg_bytes(&recipe->args[index], env, &value, refusal)) return false;
      packed->value[k] = NULL;
      packed->bytes[k] = (size_t)MAX(value, 1);
    } else if (!arg_pack(recipe, index, env, pointers, packed->value[k], refusal)) {
      return false;
    }
  }
  return true;
}

uint64_t step_fill_bits(const Recipe *recipe, const Step *step, const Env *env) {
  uint64_t bits = 0;
  type_encode(recipe->args[step->fill].type, &step->fill_value, env->slot, &bits, &(ExprStatus){EXPR_OK});
  return bits;
}

// Adds OpenCL's local arrays to `shared_bytes`.
static bool check_args(const Recipe *recipe, const Step *step, const Env *env, int64_t *shared_bytes,
                       Refusal *refusal) {
  for (int k = 0; k < step->arg_count; k++) {
    int index = step->args[k].arg;
    int64_t value = 0;
    if (index < 0) {
      if (!int32_value(&step->args[k].value, env, &value, refusal)) return false;
    } else if (recipe->args[index].kind == ARG_LOCAL) {
      if (!arg_bytes(&recipe->args[index], env, &value, refusal)) return false;
      *shared_bytes += MIN(value, (int64_t)UINT32_MAX);
    } else if (recipe->args[index].kind != ARG_BUFFER && !arg_pack(recipe, index, env, NULL, NULL, refusal)) {
      return false;
    }
  }
  return true;
}

COLD bool step_cluster(const Step *step, const Env *env, Geometry *geometry, Refusal *refusal) {
  enum { FIRST_WITH_CLUSTERS = 90 };
  int64_t side = 0;
  for (int d = 0; d < 3; d++) {
    if (!evaluate_within("a side of the cluster", &step->cluster[d], env, 1, MAX_CLUSTER, &side, refusal)) return false;
    geometry->cluster[d] = (uint8_t)side;
  }
  return value_within("the number of blocks a cluster", geometry_cluster_blocks(geometry), 1,
                      env->slot[SLOT_COMPUTE_CAPABILITY] >= FIRST_WITH_CLUSTERS ? MAX_CLUSTER : 1, refusal);
}

static COLD bool has_whole_clusters(const Step *step, const Geometry *geometry, Refusal *refusal) {
  for (int d = 0; d < 3; d++)
    if (!value_is_multiple("with this cluster, a side of the grid", &step->grid[d], geometry->grid[d],
                           geometry->cluster[d], refusal))
      return false;
  return true;
}

static bool shape(const LaunchPlan *plan, int index, Env *env, Geometry *geometry, Refusal *refusal) {
  static const char *const block_names[] = {"the block's x", "the block's y", "the block's z"};
  static const char *const grid_names[] = {"the grid's x", "the grid's y", "the grid's z"};
  const Step *step = &plan->launch->steps[index];
  const StepLimits *limits = &plan->limits[index];
  const int64_t *facts = plan->facts->of;
  int64_t value = 0;
  for (int d = 0; d < 3; d++) {
    int64_t high = MIN(facts[FACT_MAX_BLOCK_X + d], UINT16_MAX);
    if (!evaluate_within(block_names[d], &step->block[d], env, 1, high, &value, refusal)) return false;
    geometry->block[d] = (uint32_t)value;
  }
  int64_t threads = geometry_threads(geometry);
  int64_t shared = 0;
  if (!value_within("the number of threads a block", threads, 1, limits->max_threads, refusal) ||
      !evaluate_within("dynamic shared memory", &step->shared, env, 0, limits->max_shared_bytes, &shared, refusal))
    return false;
  geometry->shared_bytes = (uint32_t)shared;
  memset(geometry->cluster, 0, sizeof geometry->cluster);
  bool has_cluster = step->cluster[0].nodes;
  if (has_cluster && !step_cluster(step, env, geometry, refusal)) return false;
  int64_t resident = step_needs_residency(step) ? plan->resident_blocks(plan->context, index, threads, shared) : 1;
  if (has_cluster && step_needs_residency(step)) resident -= resident % geometry_cluster_blocks(geometry);
  if (!value_within("the number of resident blocks", resident, 1, INT32_MAX, refusal)) return false;
  env->slot[SLOT_RESIDENT_BLOCKS] = resident;
  int64_t blocks = 1;
  for (int d = 0; d < 3; d++) {
    int64_t high = MIN(facts[FACT_MAX_GRID_X + d], INT32_MAX);
    if (!evaluate_within(grid_names[d], &step->grid[d], env, 1, high, &value, refusal)) return false;
    geometry->grid[d] = (uint32_t)value;
    if (__builtin_mul_overflow(blocks, value, &blocks))
      return value_within("the grid's size", -1, 1, INT64_MAX, refusal);
  }
  env->slot[SLOT_STEP_GRIDS + index] = blocks;
  return (!has_cluster || has_whole_clusters(step, geometry, refusal)) &&
         (!step->cooperative || value_within("a cooperative grid's size", blocks, 1, resident, refusal)) &&
         check_args(plan->recipe, step, env, &shared, refusal) &&
         value_within("local memory", shared, 0, limits->max_shared_bytes, refusal);
}

static bool shape_fill(const LaunchPlan *plan, const Step *step, const Env *env, Geometry *geometry, Refusal *refusal) {
  uint64_t bits = 0;
  *geometry = (Geometry){0};
  return encode(&plan->recipe->args[step->fill], &step->fill_value, env, &bits, refusal);
}

static void swap_names(const Stage *stage, uint8_t *buffer_of) {
  for (int k = 0; k < stage->swap_count; k++) {
    uint8_t first = buffer_of[stage->swaps[k][0]];
    buffer_of[stage->swaps[k][0]] = buffer_of[stage->swaps[k][1]];
    buffer_of[stage->swaps[k][1]] = first;
  }
}

bool walk(const LaunchPlan *plan, Env *env, Visit *visit, void *context, uint8_t *buffer_of, Refusal *refusal) {
  const Launch *launch = plan->launch;
  int64_t *grids = &env->slot[SLOT_STEP_GRIDS];
  int64_t launches = 0;
  refusal->what = NULL;
  for (int k = 0; buffer_of && k < MAX_ARGS; k++) buffer_of[k] = (uint8_t)k;
  for (const Stage *stage = launch->stages; stage < launch->stages + launch->stage_count; stage++) {
    int64_t repeats = 1;
    int64_t largest[MAX_STEPS];
    for (int s = stage->first; s < stage->end; s++) largest[s] = grids[s] = 0;
    if (stage->repeat.nodes && !evaluate_within("repeat", &stage->repeat, env, 0, MAX_LAUNCHES, &repeats, refusal))
      return false;
    launches += repeats * (stage->end - stage->first);
    if (!value_within("the number of launches", launches, 0, MAX_LAUNCHES, refusal)) return false;
    for (env->slot[SLOT_REPEAT] = 0; env->slot[SLOT_REPEAT] < repeats; env->slot[SLOT_REPEAT]++) {
      for (int s = stage->first; s < stage->end; s++) {
        Geometry geometry;
        const Step *step = &launch->steps[s];
        if (step->fill < 0 ? !shape(plan, s, env, &geometry, refusal)
                           : !shape_fill(plan, step, env, &geometry, refusal))
          return false;
        largest[s] = MAX(largest[s], grids[s]);
        if (visit && !visit(context, s, &geometry, env, buffer_of)) return false;
      }
      if (buffer_of) swap_names(stage, buffer_of);
    }
    for (int s = stage->first; s < stage->end; s++) grids[s] = largest[s];
  }
  return value_within("the number of launches", launches, 1, MAX_LAUNCHES, refusal);
}
