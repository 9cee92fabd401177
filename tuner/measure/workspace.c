#include "measure/workspace.h"

#include "core/checksum.h"
#include "spec/datafile.h"

static bool is_swapped(const Launch *launch, int arg) {
  for (int g = 0; g < launch->stage_count; g++)
    for (int k = 0; k < launch->stages[g].swap_count; k++)
      if (launch->stages[g].swaps[k][0] == arg || launch->stages[g].swaps[k][1] == arg) return true;
  return false;
}

// For floats a signalling NaN, which no arithmetic gives. It differs between buffers, so that copying one
// guard zone into another shows, but buffers that trade names must share it.
static uint64_t poison_for(const Workspace *workspace, int arg) {
  const Spec *spec = &workspace->spec;
  Type type = spec->recipe.args[arg].type;
  static const uint64_t bases[TYPE_COUNT] = {0xa5,   0xa5a5, 0xa5a5a5a5, 0xa5a5a5a5a5a5a5a5,
                                             0xa5,   0xa5a5, 0xa5a5a5a5, 0xa5a5a5a5a5a5a5a5,
                                             0x7d01, 0x7f81, 0x7fa5a501, 0x7ff5a5a5a5a5a501};
  bool swapped = is_swapped(&spec->recipe.launch, arg) || is_swapped(&spec->reference, arg);
  uint64_t poison = bases[type] + (swapped ? 0 : 1 + (uint64_t)arg % 61);
  return workspace->has_other_poison && !type_is_real(type) ? poison ^ UINT64_MAX >> (64 - 8 * type_bytes(type))
                                                            : poison;
}

static bool put_random(Workspace *workspace, const Arg *arg, const Content *content, const Env *env, const Array *array,
                       Error *error) {
  const Spec *spec = &workspace->spec;
  ExprStatus status = EXPR_OK;
  uint64_t bits = 0;
  uint64_t seed = checksum(arg->name, strlen(arg->name));
  if (!spec_encode(spec, arg, &content->low, env, &bits, error) ||
      !spec_encode(spec, arg, &content->high, env, &bits, error))
    return false;
  double low = expr_real_value(&content->low, env->slot, &status);
  double high = expr_real_value(&content->high, env->slot, &status);
  if (type_is_real(arg->type) && low <= high)
    return harness_random_reals(workspace->harness, array, seed, low, high, error);
  int64_t first = expr_value(&content->low, env->slot, &status);
  int64_t last = expr_value(&content->high, env->slot, &status);
  if (array->count > 0 && (type_is_real(arg->type) || first > last))
    return fail_at(error, spec, &content->low, "the random range of '%s' is empty", arg->name);
  return harness_random_integers(workspace->harness, array, seed, first, last, error);
}

static bool put_file(Workspace *workspace, int arg, const Content *content, const Env *env, const Array *array,
                     Error *error) {
  Harness *harness = workspace->harness;
  DataFile data;
  if (!datafile_open(&workspace->spec, arg, content, env, &data, error)) return false;
  bool ok = harness->backend->upload(harness->device, &array->memory, data.elements, array_bytes(array), error);
  datafile_close(&data);
  return ok;
}

static bool put_generated(Workspace *workspace, const Arg *arg, int slot, const Array *array, Error *error) {
  Harness *harness = workspace->harness;
  const Function *function = candidate_function(&workspace->problem, slot);
  uint64_t values[2 + MAX_SIZES] = {array->memory.view, (uint64_t)(array->count / arg->lanes)};
  memcpy(&values[2], workspace->sizes.of, sizeof workspace->sizes.of);
  Packed args = {.count = 2 + workspace->spec.recipe.size_count};
  for (int k = 0; k < args.count; k++) {
    args.value[k] = &values[k];
    args.bytes[k] = sizeof *values;
  }
  Geometry geometry = {
      {harness->blocks, 1, 1}, {(uint32_t)MIN(harness->threads, function->limits.max_threads), 1, 1}, 0};
  return harness_fill(harness, array, 0, error) &&
         harness->backend->launch(harness->device, function, &geometry, NULL, &args, error) &&
         harness->backend->wait(harness->device, error);
}

static bool put_content(Workspace *workspace, int index, int slot, const Env *env, const Array *array, Error *error) {
  const Spec *spec = &workspace->spec;
  const Arg *arg = &spec->recipe.args[index];
  const Content *content = slot == INIT_SLOT(index) ? &spec->data[index].init : &spec->data[index].expect;
  Harness *harness = workspace->harness;
  const Array *original = &workspace->buffers[content->copy].initial;
  uint64_t bits = 0;
  switch (content->kind) {
    case CONTENT_VALUE:
      return spec_encode(spec, arg, &content->low, env, &bits, error) && harness_fill(harness, array, bits, error);
    case CONTENT_IOTA: return harness_iota(harness, array, error);
    case CONTENT_RANDOM: return put_random(workspace, arg, content, env, array, error);
    case CONTENT_FILE: return put_file(workspace, index, content, env, array, error);
    case CONTENT_KERNEL: return put_generated(workspace, arg, slot, array, error);
    case CONTENT_COPY:
      if (original->count != array->count)
        return fail_at(error, spec, &spec->data[index], "'%s' and '%s' differ in count", arg->name,
                       spec->recipe.args[content->copy].name);
      return harness->backend->copy(harness->device, &array->memory, &original->memory, array_bytes(array), error);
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

static bool restore_input(Harness *harness, const Arg *arg, const Buffer *buffer, Error *error) {
  return arg->role != ROLE_IN || harness->backend->copy(harness->device, &buffer->live.memory, &buffer->initial.memory,
                                                        array_bytes(&buffer->live), error);
}

static bool make_golden(Workspace *workspace, int index, int slot, const Env *env, Array *array, Error *error) {
  const Spec *spec = &workspace->spec;
  return array_allocate(workspace->harness, array, error) && put_content(workspace, index, slot, env, array, error) &&
         (!spec->data[index].is_padded || !arg_is_compared(&spec->recipe.args[index]) ||
          harness_pad(workspace->harness, array, error));
}

bool buffer_make(Workspace *workspace, int index, const Env *env, Buffer *buffer, Error *error) {
  const Spec *spec = &workspace->spec;
  const Arg *arg = &spec->recipe.args[index];
  const ArgData *data = &spec->data[index];
  Harness *harness = workspace->harness;
  int64_t bytes = 0;
  Refusal refusal;
  if (!arg_bytes(arg, env, &bytes, &refusal)) return spec_refuses(spec, &refusal, error);
  Array shape = {.count = bytes / type_bytes(arg->type), .type = arg->type, .poison = poison_for(workspace, index)};
  Array drift = {.count = shape.count, .type = arg->type == TYPE_DOUBLE ? TYPE_DOUBLE : TYPE_FLOAT};
  *buffer = (Buffer){shape, shape, shape, drift, {.type = arg->type, .abs = data->abs, .rel = data->rel}};
  return array_allocate(harness, &buffer->live, error) &&
         (data->init.kind == CONTENT_NONE ||
          make_golden(workspace, index, INIT_SLOT(index), env, &buffer->initial, error)) &&
         (!arg_is_compared(arg) || make_golden(workspace, index, EXPECT_SLOT(index), env, &buffer->expected, error)) &&
         restore_input(harness, arg, buffer, error);
}

void buffer_release(Workspace *workspace, Buffer *buffer) {
  Harness *harness = workspace->harness;
  array_release(harness, &buffer->live);
  array_release(harness, &buffer->initial);
  array_release(harness, &buffer->expected);
  array_release(harness, &buffer->drift);
}

bool workspace_fill(Workspace *workspace, Error *error) {
  const Recipe *recipe = &workspace->spec.recipe;
  Env env = spec_env(&workspace->spec, &workspace->sizes, NULL);
  for (int k = 0; k < recipe->arg_count; k++)
    if (recipe->args[k].kind == ARG_BUFFER && !arg_is_per_config(&recipe->args[k]) &&
        !buffer_make(workspace, k, &env, &workspace->buffers[k], error))
      return false;
  return true;
}

void workspace_release(Workspace *workspace) {
  for (int k = 0; k < MAX_ARGS; k++) buffer_release(workspace, &workspace->buffers[k]);
  workspace->knows_rounding = false;
  memset(workspace->doubts, 0, sizeof workspace->doubts);
}

Standard workspace_standard(const Workspace *workspace, int arg, Leniency leniency) {
  const Buffer *buffer = &workspace->buffers[arg];
  return (Standard){.expected = &buffer->expected,
                    .initial = buffer->initial.memory.whole ? &buffer->initial : NULL,
                    .drift = leniency > LENIENCY_NONE && buffer->drift.memory.whole ? &buffer->drift : NULL,
                    .rule = rule_for(&buffer->tolerance, leniency)};
}

bool workspace_repair(Workspace *workspace, Error *error) {
  for (int k = 0; k < workspace->spec.recipe.arg_count; k++) {
    const Buffer *buffer = &workspace->buffers[k];
    if (buffer->live.memory.whole &&
        (!harness_guard(workspace->harness, &buffer->live, error) ||
         !restore_input(workspace->harness, &workspace->spec.recipe.args[k], buffer, error)))
      return false;
  }
  return true;
}

bool workspace_digest(Workspace *workspace, uint64_t *digest, Error *error) {
  for (int k = 0; k < workspace->spec.recipe.arg_count; k++) {
    const Buffer *buffer = &workspace->buffers[k];
    if ((buffer->initial.memory.whole && !harness_digest(workspace->harness, &buffer->initial, 2 * k, error)) ||
        (buffer->expected.memory.whole && !harness_digest(workspace->harness, &buffer->expected, 2 * k + 1, error)))
      return false;
  }
  Finding none;
  return harness_read(workspace->harness, &none, digest, error);
}
