// A call on arrays: the choice of a launch, its scratch, and getting the outputs into the caller's own arrays.
#include <inttypes.h>
#include <string.h>

#include "binding/callee.h"

enum { TUNED_ALIGNMENT = 16 };

typedef struct {
  const Callee *callee;
  const Call *call;
  void *stream;
  Passed passed;
  Env env;
  const tuner_kernel *kernel;
  tuner_config config;
  tuner_match match;
  uint64_t pointers[MAX_ARGS];  // as they were before any swap
  size_t bytes[MAX_ARGS];
  uint64_t allocated;  // a bit for each of them
} Calling;

static bool overlap(const int64_t *a, const int64_t *b) {
  return (uint64_t)(a[BUFFER_ADDRESS] - b[BUFFER_ADDRESS]) < (uint64_t)b[BUFFER_BYTES] ||
         (uint64_t)(b[BUFFER_ADDRESS] - a[BUFFER_ADDRESS]) < (uint64_t)a[BUFFER_BYTES];
}

// A sweep's buffers are aligned and apart, so a winner may count on both. BINDING_NEEDS_TABLE says that one of these is
// not, which leaves the default.
static BindingStatus check_places(const Calling *calling) {
  const Recipe *recipe = &calling->callee->recipe;
  const int64_t *const *passed = calling->passed.of;
  BindingStatus status = BINDING_DONE;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    if (arg->kind != ARG_BUFFER || !passed[k] || passed[k][BUFFER_BYTES] == 0) continue;
    uint64_t address = (uint64_t)passed[k][BUFFER_ADDRESS];
    uint32_t needed = type_alignment(arg->type, arg->lanes);
    if (address % needed)
      return binding_fail(BINDING_BAD_ARGUMENT, "'%s' must start at a multiple of %u bytes; pass a copy of it",
                          arg->name, needed);
    if (address % TUNED_ALIGNMENT)
      status = binding_fail(BINDING_NEEDS_TABLE, "'%s' is not aligned to %d bytes", arg->name, TUNED_ALIGNMENT);
    for (int other = 0; arg->role != ROLE_IN && other < recipe->arg_count; other++)
      if (other != k && recipe->args[other].kind == ARG_BUFFER && passed[other] && overlap(passed[k], passed[other]))
        status = binding_fail(BINDING_NEEDS_TABLE, "'%s' overlaps '%s'", arg->name, recipe->args[other].name);
  }
  return status;
}

static bool answers(Calling *calling, const tuner_kernel *kernel, tuner_match least) {
  const int64_t *sizes = &calling->env.slot[SLOT_SIZES];
  calling->kernel = kernel;
  calling->match = kernel_query(kernel, sizes, (size_t)calling->callee->recipe.size_count, &calling->config);
  if (calling->match < least) return false;
  RECALL(answer, kernel, &calling->config);
  if (!variant_is_built_for(answer.variant, sizes)) return false;
  calling->env = answer_env(&answer, &calling->config);
  return true;
}

static BindingStatus choose(Calling *calling) {
  const Callee *callee = calling->callee;
  bool is_chosen = false;
  BindingStatus status = check_places(calling);
  if (status == BINDING_BAD_ARGUMENT) return status;
  if (callee->is_disabled) status = binding_fail(BINDING_NEEDS_TABLE, "TUNER_DISABLE is set");
  for (const CalleeTable *table = callee->tables; !status && table && !is_chosen; table = table->next)
    is_chosen = answers(calling, &table->best, TUNER_NEAREST);
  for (const CalleeTable *table = callee->tables; table && !is_chosen; table = table->next)
    is_chosen = answers(calling, &table->untuned, TUNER_DEFAULT);
  if (!is_chosen) return status ? status : binding_fail(BINDING_NEEDS_TABLE, "%s", "");
  return sizes_check_on_device(callee, &calling->passed, &calling->env);
}

static BindingStatus find_buffer(Calling *calling, int index) {
  const Arg *arg = &calling->callee->recipe.args[index];
  const int64_t *passed = calling->passed.of[index];
  size_t *bytes = &calling->bytes[index];
  calling->pointers[index] = passed ? (uint64_t)passed[BUFFER_ADDRESS] : 0;
  *bytes = passed ? (size_t)passed[BUFFER_BYTES] : 0;
  if (arg->role != ROLE_SCRATCH) return BINDING_DONE;
  size_t needed = tuner_buffer_bytes(calling->kernel, &calling->config, arg->name, 0);
  if (passed && *bytes < needed)
    return binding_fail(BINDING_BAD_ARGUMENT, "'%s' has %zu bytes, and this launch needs %zu (count: %s)", arg->name,
                        *bytes, needed, arg->count.text);
  *bytes = needed;
  if (passed || needed == 0) return BINDING_DONE;
  BindingStatus status = scratch_take((int)calling->call->device, needed, calling->stream, &calling->pointers[index]);
  calling->allocated |= (uint64_t)(status == BINDING_DONE) << index;
  return status;
}

static bool has_moved(const Calling *calling, const uint64_t *swapped, int index) {
  const Arg *arg = &calling->callee->recipe.args[index];
  return arg->kind == ARG_BUFFER && arg->role != ROLE_SCRATCH && swapped[index] != calling->pointers[index];
}

// An array cannot trade its memory as a C pointer does. What lies in another's place is first copied out of the way.
static BindingStatus undo_swaps(Calling *calling, uint64_t *swapped) {
  const int count = calling->callee->recipe.arg_count;
  uint64_t moved = 0;
  uint64_t staged = 0;
  BindingStatus status = BINDING_DONE;
  for (int k = 0; k < count; k++) moved |= (uint64_t)has_moved(calling, swapped, k) << k;
  for (int k = 0; moved && !status && k < count; k++) {
    bool is_in_the_way = false;
    for (int other = 0; other < count; other++)
      is_in_the_way |= (moved >> k & moved >> other & 1) && swapped[k] == calling->pointers[other];
    uint64_t from = swapped[k];
    if (!is_in_the_way ||
        (status = scratch_take((int)calling->call->device, calling->bytes[k], calling->stream, &swapped[k])))
      continue;
    staged |= UINT64_C(1) << k;
    status = device_copy(swapped[k], from, calling->bytes[k], calling->stream);
  }
  for (int k = 0; moved && k < count; k++) {
    if (!status && (moved >> k & 1))
      status = device_copy(calling->pointers[k], swapped[k], calling->bytes[k], calling->stream);
    if (staged >> k & 1) scratch_release(swapped[k], calling->stream);
  }
  return status;
}

// A sweep refuses that, but a default may never have been swept.
static BindingStatus check_swaps(const Calling *calling) {
  const Recipe *recipe = &calling->callee->recipe;
  for (const Stage *stage = recipe->launch.stages; stage < recipe->launch.stages + recipe->launch.stage_count; stage++)
    for (int k = 0; k < stage->swap_count; k++)
      if (calling->bytes[stage->swaps[k][0]] != calling->bytes[stage->swaps[k][1]])
        return binding_fail(BINDING_FAILED, "'%s' and '%s' are swapped, so they must have the same count",
                            recipe->args[stage->swaps[k][0]].name, recipe->args[stage->swaps[k][1]].name);
  return BINDING_DONE;
}

static BindingStatus launch(Calling *calling) {
  const Recipe *recipe = &calling->callee->recipe;
  tuner_arg args[MAX_ARGS];
  uint64_t swapped[MAX_ARGS] = {0};
  size_t count = 0;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    calling->pointers[k] = 0;
    BindingStatus status = arg->kind == ARG_BUFFER ? find_buffer(calling, k) : BINDING_DONE;
    if (status) return status;
    swapped[k] = calling->pointers[k];
    if (arg->kind == ARG_BUFFER || calling->passed.of[k])
      args[count++] =
          (tuner_arg){arg->name, arg->kind == ARG_BUFFER ? &swapped[k] : (void *)calling->passed.of[k], arg->bytes};
  }
  Miss miss = {0};
  BindingStatus status = check_swaps(calling);
  if (status) return status;
  int result = launch_config(calling->kernel, &calling->config, args, count, calling->stream, &miss);
  if (result == 0)
    return binding_fail(BINDING_FAILED, "it was not launched: %s%s%s", miss.culprit ? miss.culprit : "",
                        miss.culprit ? ": " : "", miss.problem);
  return result < 0 ? device_status(-result, "the launch") : undo_swaps(calling, swapped);
}

static bool has_nothing_to_write(const Calling *calling) {
  const Recipe *recipe = &calling->callee->recipe;
  for (int k = 0; k < recipe->arg_count; k++)
    if (arg_is_compared(&recipe->args[k]) && (!calling->passed.of[k] || calling->passed.of[k][BUFFER_BYTES] > 0))
      return false;
  return true;
}

// The record is large, so only what is read before it is written starts as zero.
static BindingStatus begin(Calling *calling, const Callee *callee, const Call *call) {
  calling->callee = callee;
  calling->call = call;
  calling->stream = stream_handle(call->stream);
  calling->allocated = 0;
  passed_read(&callee->recipe, call, &calling->passed);
  return sizes_settle(callee, call, &calling->passed, &calling->env);
}

BindingStatus binding_call(const Callee *callee, const Call *call) {
  Calling calling;
  DeviceScope scope;
  BindingStatus status = begin(&calling, callee, call);
  if (status || has_nothing_to_write(&calling) || (status = device_enter((int)call->device, &scope))) return status;
  if (!(status = choose(&calling))) status = launch(&calling);
  for (; calling.allocated; calling.allocated &= calling.allocated - 1)
    scratch_release(calling.pointers[__builtin_ctzll(calling.allocated)], calling.stream);
  device_leave(&scope);
  return status;
}

BindingStatus binding_choose(const Callee *callee, const Call *call, const tuner_kernel **kernel, tuner_config *config,
                             tuner_match *match) {
  Calling calling = {0};
  DeviceScope scope;
  BindingStatus status = begin(&calling, callee, call);
  if (!status && has_nothing_to_write(&calling))
    return binding_fail(BINDING_BAD_ARGUMENT, "the outputs are empty, so a call would launch nothing");
  if (status || (status = device_enter((int)call->device, &scope))) return status;
  status = choose(&calling);
  device_leave(&scope);
  *kernel = calling.kernel;
  *config = calling.config;
  *match = calling.match;
  return status;
}
