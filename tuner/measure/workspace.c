#include "measure/workspace.h"

#include "spec/datafile.h"

// For floats a signalling NaN, which no arithmetic gives. It differs between buffers, so that copying one
// guard zone into another shows, but buffers that trade names must share it.
static uint64_t poison_for(const Workspace *workspace, const Allocation *allocation) {
  Type type = allocation->type;
  // FP8 has too few NaNs for all that. These are negative, and CUDA's conversions give positive ones.
  if (type_is_fp8(type)) return type == TYPE_E4M3 ? 0xff : 0xfd;
  static const uint64_t bases[TYPE_COUNT] = {0xa5,   0xa5a5, 0xa5a5a5a5, 0xa5a5a5a5a5a5a5a5,
                                             0xa5,   0xa5a5, 0xa5a5a5a5, 0xa5a5a5a5a5a5a5a5,
                                             0x7d01, 0x7f81, 0x7fa5a501, 0x7ff5a5a5a5a5a501};
  uint64_t poison = bases[type] + (allocation->is_swapped ? 0 : 1 + (uint64_t)allocation->arg % 61);
  return workspace->has_other_poison && !type_is_real(type) ? poison ^ UINT64_MAX >> (64 - 8 * type_bytes(type))
                                                            : poison;
}

static bool put_random(Workspace *workspace, const Arg *arg, const Filling *range, const Array *array, Error *error) {
  if (type_is_real(arg->type) && range->low <= range->high)
    return harness_random_reals(workspace->harness, array, range->bits, range->low, range->high, error);
  if (array->count > 0 && (type_is_real(arg->type) || range->first > range->last))
    return fail_at(error, workspace->problem, range, "the random range of '%s' is empty", arg->name);
  return harness_random_integers(workspace->harness, array, range->bits, range->first, range->last, error);
}

static bool put_file(Workspace *workspace, const Arg *arg, const Filling *filling, const Env *env, const Array *array,
                     Error *error) {
  Harness *harness = workspace->harness;
  DataFile data;
  if (!datafile_map(filling->path, arg, env, &data, error))
    return fail_at(error, workspace->problem, filling, "%s", error->text);
  Hash hash = hash_of(data.file.data, data.file.size);
  bool ok = hash_equal(&hash, &filling->hash)
                ? harness->backend->upload(harness->device, &array->memory, data.elements, array_bytes(array), error)
                : fail(error, ERROR_JOB, "a data file changed during the sweep; sweep again");
  datafile_close(&data);
  return ok;
}

static bool put_generated(Workspace *workspace, const Arg *arg, int slot, const Array *array, Error *error) {
  Harness *harness = workspace->harness;
  const Function *function = candidate_function(&workspace->given, slot);
  uint64_t values[2 + MAX_SIZES] = {array->memory.view, (uint64_t)(array->count / arg->lanes)};
  memcpy(&values[2], &workspace->problem->env.slot[SLOT_SIZES], sizeof(Sizes));
  Packed args = {.count = 2 + workspace->problem->recipe.size_count};
  for (int k = 0; k < args.count; k++) {
    args.value[k] = &values[k];
    args.bytes[k] = sizeof *values;
  }
  Geometry geometry = {.grid = {harness->blocks, 1, 1},
                       .block = {(uint32_t)MIN(harness->threads, function->limits.max_threads), 1, 1}};
  return harness_fill(harness, array, 0, error) &&
         harness->backend->launch(harness->device, function, &geometry, NULL, &args, error) &&
         harness->backend->wait(harness->device, error);
}

static bool put_filling(Workspace *workspace, int index, const Filling *filling, const Env *env, const Array *array,
                        Error *error) {
  const Problem *problem = workspace->problem;
  const Allocation *allocation = &problem->allocations[index];
  const Arg *arg = problem_arg(problem, index);
  Harness *harness = workspace->harness;
  int slot = filling == &allocation->init ? INIT_SLOT(allocation->arg) : EXPECT_SLOT(allocation->arg);
  switch (filling->kind) {
    case CONTENT_VALUE: return harness_fill(harness, array, filling->bits, error);
    case CONTENT_IOTA: return harness_iota(harness, array, error);
    case CONTENT_RANDOM: return put_random(workspace, arg, filling, array, error);
    case CONTENT_NORMAL: return harness_normal_reals(harness, array, filling->bits, filling->low, filling->high, error);
    case CONTENT_FILE: return put_file(workspace, arg, filling, env, array, error);
    case CONTENT_KERNEL: return put_generated(workspace, arg, slot, array, error);
    case CONTENT_COPY: {
      const Array *original = &workspace->buffers[filling->copy].initial;
      if (original->count != array->count)
        return fail_at(error, problem, allocation, "'%s' and '%s' differ in count", arg->name,
                       problem_arg(problem, filling->copy)->name);
      return harness->backend->copy(harness->device, &array->memory, &original->memory, array_bytes(array), error);
    }
    case CONTENT_RECORDED: {
      int stretch = problem->views[allocation->arg].stretch;
      Memory place = (filling == &allocation->init ? scene_live : scene_expected)(&workspace->scene, stretch);
      return scene_restore(&workspace->scene, error) &&
             harness->backend->copy(harness->device, &array->memory, &place, array_bytes(array), error);
    }
    default: return true;
  }
}

bool array_allocate(Harness *harness, Array *array, Error *error) {
  int64_t held_bytes = harness->held_bytes + (int64_t)array_bytes(array);
  if (harness->memory_limit_bytes && held_bytes > harness->memory_limit_bytes)
    return fail(error, ERROR_DEVICE_MEMORY, "the buffers need more than the %.0f MiB that may be taken (--memory)",
                (double)harness->memory_limit_bytes / 0x1p20);
  if (!harness->backend->allocate(harness->device, array_bytes(array), &array->memory, error)) return false;
  harness->held_bytes = held_bytes;
  return harness_guard(harness, array, error);
}

void array_release(Harness *harness, Array *array) {
  if (array->memory.whole) harness->held_bytes -= (int64_t)array_bytes(array);
  harness->backend->release(harness->device, &array->memory);
}

static bool restore_input(Harness *harness, const Allocation *allocation, const Buffer *buffer, Error *error) {
  return allocation->role != ROLE_IN ||
         harness->backend->copy(harness->device, &buffer->live.memory, &buffer->initial.memory,
                                array_bytes(&buffer->live), error);
}

static bool make_golden(Workspace *workspace, int index, const Filling *filling, const Env *env, Array *array,
                        Error *error) {
  const Allocation *allocation = &workspace->problem->allocations[index];
  return array_allocate(workspace->harness, array, error) &&
         put_filling(workspace, index, filling, env, array, error) &&
         (!allocation->is_padded || !allocation_is_compared(allocation) ||
          harness_pad(workspace->harness, array, error));
}

// The right answer is kept sorted, and what it started as must be too, to tell how much has changed.
static bool sort_goldens(Workspace *workspace, int index, Buffer *buffer, Error *error) {
  const Problem *problem = workspace->problem;
  if (!problem->allocations[index].is_unordered) return true;
  if (problem->allocations[index].expect.kind != CONTENT_NONE &&
      !workspace_sort(workspace, index, &buffer->expected, &buffer->expected, error))
    return false;
  return !buffer->initial.memory.whole ||
         (array_allocate(workspace->harness, &buffer->sorted_initial, error) &&
          workspace_sort(workspace, index, &buffer->initial, &buffer->sorted_initial, error));
}

bool buffer_make(Workspace *workspace, int index, const Env *env, Buffer *buffer, Error *error) {
  const Problem *problem = workspace->problem;
  const Allocation *allocation = &problem->allocations[index];
  Type type = allocation->type;
  int64_t bytes = 0;
  Refusal refusal;
  if (!arg_bytes(problem_arg(problem, index), env, &bytes, &refusal))
    return refusal_in_file(problem->path, &refusal, error);
  Array shape = {.count = bytes / type_bytes(type), .type = type, .poison = poison_for(workspace, allocation)};
  Array drift = {.count = 2 * shape.count, .type = type == TYPE_DOUBLE ? TYPE_DOUBLE : TYPE_FLOAT};
  *buffer = (Buffer){shape, shape, shape, shape, drift, {.type = type, .abs = allocation->abs, .rel = allocation->rel}};
  return array_allocate(workspace->harness, &buffer->live, error) &&
         (allocation->init.kind == CONTENT_NONE ||
          make_golden(workspace, index, &allocation->init, env, &buffer->initial, error)) &&
         (!allocation_is_compared(allocation) ||
          make_golden(workspace, index, &allocation->expect, env, &buffer->expected, error)) &&
         sort_goldens(workspace, index, buffer, error) && restore_input(workspace->harness, allocation, buffer, error);
}

void buffer_release(Workspace *workspace, Buffer *buffer) {
  Harness *harness = workspace->harness;
  array_release(harness, &buffer->live);
  array_release(harness, &buffer->initial);
  array_release(harness, &buffer->expected);
  array_release(harness, &buffer->sorted_initial);
  array_release(harness, &buffer->drift);
}

bool workspace_fill(Workspace *workspace, Error *error) {
  const Problem *problem = workspace->problem;
  for (int k = 0; k < problem->allocation_count; k++)
    if (!arg_is_per_config(problem_arg(problem, k)) &&
        !buffer_make(workspace, k, &problem->env, &workspace->buffers[k], error))
      return false;
  return workspace_make_textures(workspace, error);
}

void workspace_release_buffers(Workspace *workspace) {
  workspace_release_textures(workspace);
  for (int k = 0; k < MAX_ARGS; k++) buffer_release(workspace, &workspace->buffers[k]);
  workspace->knows_rounding = false;
  memset(workspace->doubts, 0, sizeof workspace->doubts);
}

void workspace_release(Workspace *workspace) {
  workspace_release_buffers(workspace);
  scene_close(&workspace->scene);
}

Standard workspace_standard(const Workspace *workspace, int allocation, Leniency leniency) {
  const Buffer *buffer = &workspace->buffers[allocation];
  const Array *initial = buffer->sorted_initial.memory.whole ? &buffer->sorted_initial : &buffer->initial;
  bool has_start = initial->memory.whole && (!workspace->problem->capture || workspace->scene.is_poisoned);
  return (Standard){.expected = &buffer->expected,
                    .initial = has_start ? initial : NULL,
                    .drift = leniency > LENIENCY_NONE && buffer->drift.memory.whole ? &buffer->drift : NULL,
                    .rule = rule_for(&buffer->tolerance, leniency)};
}

bool workspace_repair(Workspace *workspace, Error *error) {
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    const Buffer *buffer = &workspace->buffers[k];
    if (buffer->live.memory.whole &&
        (!harness_guard(workspace->harness, &buffer->live, error) ||
         !restore_input(workspace->harness, &workspace->problem->allocations[k], buffer, error)))
      return false;
  }
  return scene_repair(&workspace->scene, error);
}

bool workspace_digest(Workspace *workspace, uint64_t *digest, Error *error) {
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    const Buffer *buffer = &workspace->buffers[k];
    int tag = 2 * workspace->problem->allocations[k].arg;
    if ((buffer->initial.memory.whole && !harness_digest(workspace->harness, &buffer->initial, tag, error)) ||
        (buffer->expected.memory.whole && !harness_digest(workspace->harness, &buffer->expected, tag + 1, error)))
      return false;
  }
  const Scene *scene = &workspace->scene;
  for (int k = 0; k < scene->area_count + scene->part_count; k++) {
    const Array *golden =
        k < scene->area_count ? &scene->areas[k].expected : &scene->parts[k - scene->area_count].start;
    if (golden->memory.whole && !harness_digest(workspace->harness, golden, 2 * MAX_ARGS + k, error)) return false;
  }
  Finding none;
  return harness_read(workspace->harness, &none, digest, error);
}
