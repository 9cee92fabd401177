// tuner_launch. A first walk checks everything, so that a miss has queued nothing; a second one queues.
#include "client/launch.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const Variant *variant;
  const Recipe *recipe;
  Program *program;
  const ClientDriver *driver;
  void *stream;
  Arguments arguments;
  Env walked;
  const char *problem, *culprit;
  int result;  // the driver's
} Run;

static bool refuse(Run *run, const char *problem) {
  run->problem = problem;
  return !problem;
}

static COLD bool check_step(void *context, int index, const Geometry *geometry, const Env *env,
                            const uint8_t *buffer_of) {
  Run *run = context;
  Program *program = run->program;
  if (run->recipe->launch.steps[index].fill >= 0) return true;
  if (!program->functions[index]) return refuse(run, "the table holds no binary for it; 'tuner sweep' makes one");
  const Step *step = &run->recipe->launch.steps[index];
  if (!refuse(run, tensor_maps_make(run->driver, run->recipe, step, env, &run->arguments, buffer_of, NULL)) ||
      (geometry_cluster_blocks(geometry) > 1 &&
       !refuse(run, cluster_prepare(run->driver, program->functions[index], geometry))))
    return false;
  if ((int)geometry->shared_bytes <= program->shared_allowed[index]) return true;
  // Always the most there is, so that no other thread's launch can lower it.
  int most = (int)run->variant->limits[index].max_shared_bytes;
  if (run->driver->cuFuncSetAttribute(program->functions[index], DRIVER_MAX_DYNAMIC_SHARED, most) != 0)
    return refuse(run, "the device has too little shared memory");
  program->shared_allowed[index] = most;
  return true;
}

static bool check_data(Run *run) {
  Refusal refusal;
  int64_t bytes = 0;
  for (const Arg *arg = run->recipe->args; arg < run->recipe->args + run->recipe->arg_count; arg++)
    if (arg->kind == ARG_BUFFER && !arg_bytes(arg, &run->walked, &bytes, &refusal)) return false;
  for (const Symbol *symbol = run->program->symbols; symbol < run->program->symbols + run->program->symbol_count;
       symbol++) {
    const Arg *arg = &run->recipe->args[symbol->arg];
    bool fits =
        arg->kind == ARG_BUFFER
            ? arg_bytes(arg, &run->walked, &bytes, &refusal) && (size_t)bytes <= symbol->bytes
            : arg->bytes == symbol->bytes && arg_pack(run->recipe, symbol->arg, &run->walked, NULL, NULL, &refusal);
    run->culprit = fits ? NULL : arg->name;
    if (!fits) return refuse(run, "the value does not fit the symbol");
  }
  return true;
}

static bool prepare(Run *run, Answer answer, const tuner_arg *args, size_t arg_count) {
  const tuner_kernel *kernel = answer.kernel;
  if (strcmp(answer.binding->chooser.backend, "cuda") != 0) return refuse(run, "only CUDA kernels can be launched");
  if (kernel->follows_context && !kernel->settled && current_binding((tuner_kernel *)kernel) != answer.binding)
    return refuse(run, "the answer is for another device than the current one");
  if (!variant_is_built_for(run->variant, &run->walked.slot[SLOT_SIZES]))
    return refuse(run, "its binary was compiled for other sizes");
  if (!refuse(run, arguments_bind(run->recipe, args, arg_count, &run->arguments, &run->culprit)) ||
      !refuse(run, program_get(kernel->table, answer, &run->program)))
    return false;
  run->driver = run->program->driver;
  Refusal refusal;
  uint8_t buffer_of[MAX_ARGS];
  return walk(&run->variant->plan, &run->walked, check_step, run, buffer_of, &refusal) && check_data(run);
}

// Known to succeed, after check_data.
static size_t buffer_bytes(const Run *run, int index) {
  Refusal refusal;
  int64_t bytes = 0;
  return arg_bytes(&run->recipe->args[index], &run->walked, &bytes, &refusal) ? (size_t)bytes : 0;
}

static int queue_fill(const Run *run, uint64_t to, size_t bytes, size_t width, uint64_t bits) {
  const ClientDriver *driver = run->driver;
  uint32_t low = (uint32_t)bits;
  uint32_t high = (uint32_t)(bits >> 32);
  if (bytes == 0) return 0;
  if (width == 1) return driver->cuMemsetD8Async(to, (uint8_t)bits, bytes, run->stream);
  if (width == 2) return driver->cuMemsetD16Async(to, (uint16_t)bits, bytes / 2, run->stream);
  int result = driver->cuMemsetD32Async(to, low, bytes / 4, run->stream);
  // There is no 64-bit memset: the high words are a column of a matrix two words wide.
  return result || width == 4 || low == high ? result
                                             : driver->cuMemsetD2D32Async(to + 4, 8, high, 1, bytes / 8, run->stream);
}

static int queue_value(const Run *run, const Symbol *symbol) {
  uint8_t value[MAX_ARGUMENT_BYTES];
  Refusal refusal;
  arg_pack(run->recipe, symbol->arg, &run->walked, run->arguments.pointers, value, &refusal);
  arguments_overlay(run->recipe, &run->arguments, symbol->arg, value);
  int capturing = 0;
  int result = run->driver->cuStreamIsCapturing(run->stream, &capturing);
  if (result || !capturing)
    return result ? result : run->driver->cuMemcpyHtoDAsync_v2(symbol->address, value, symbol->bytes, run->stream);
  // A graph would keep the address of this stack frame, whereas a memset holds its value.
  size_t width = (symbol->address | symbol->bytes) % 4 ? 1 : 4;
  for (size_t at = 0; !result && at < symbol->bytes; at += width) {
    uint64_t bits = 0;
    memcpy(&bits, value + at, width);
    result = queue_fill(run, symbol->address + at, width, width, bits);
  }
  return result;
}

static bool queue_symbols(Run *run, bool inward) {
  for (int k = 0; !run->result && k < run->program->symbol_count; k++) {
    const Symbol *symbol = &run->program->symbols[k];
    const Arg *arg = &run->recipe->args[symbol->arg];
    uint64_t data = run->arguments.pointers[symbol->arg];
    if (arg->kind != ARG_BUFFER)
      run->result = inward ? queue_value(run, symbol) : 0;
    else if (inward || symbol_is_read_back(arg))
      run->result = run->driver->cuMemcpyAsync(inward ? symbol->address : data, inward ? data : symbol->address,
                                               buffer_bytes(run, symbol->arg), run->stream);
  }
  return !run->result;
}

static int queue_kernel(const Run *run, int index, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  const Step *step = &run->recipe->launch.steps[index];
  Packed packed;
  Refusal refusal;
  enum { INVALID_VALUE = 1 };
  if (!step_pack(run->recipe, step, env, run->arguments.pointers, buffer_of, &packed, &refusal) ||
      tensor_maps_make(run->driver, run->recipe, step, env, &run->arguments, buffer_of, &packed))
    return INVALID_VALUE;
  for (int k = 0; k < step->arg_count; k++) {
    if (!packed.value[k]) return INVALID_VALUE;
    if (step->args[k].arg >= 0) arguments_overlay(run->recipe, &run->arguments, step->args[k].arg, packed.value[k]);
  }
  void *function = run->program->functions[index];
  if (geometry_cluster_blocks(geometry) > 1)
    return cluster_launch(run->driver, function, geometry, step->cooperative, run->stream, packed.value);
  const uint32_t *grid = geometry->grid;
  const uint32_t *block = geometry->block;
  return step->cooperative
             ? run->driver->cuLaunchCooperativeKernel(function, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                                                      geometry->shared_bytes, run->stream, packed.value)
             : run->driver->cuLaunchKernel(function, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                                           geometry->shared_bytes, run->stream, packed.value, NULL);
}

static COLD bool queue_step(void *context, int index, const Geometry *geometry, const Env *env,
                            const uint8_t *buffer_of) {
  Run *run = context;
  const Step *step = &run->recipe->launch.steps[index];
  if (step->fill < 0) {
    run->result = queue_kernel(run, index, geometry, env, buffer_of);
  } else {
    Type type = run->recipe->args[step->fill].type;
    int buffer = buffer_of[step->fill];
    run->result = queue_fill(run, run->arguments.pointers[buffer], buffer_bytes(run, buffer), type_bytes(type),
                             step_fill_bits(run->recipe, step, env));
  }
  return !run->result;
}

static int note_miss(const Run *run, Miss *miss) {
  *miss = (Miss){run->problem ? run->problem : "the configuration holds no answer from this handle", run->culprit};
  return 0;
}

// The driver takes far longer than any of this.
COLD int launch_config(const tuner_kernel *kernel, const tuner_config *config, const tuner_arg *args, size_t arg_count,
                       void *stream, Miss *miss) {
  RECALL(answer, kernel, config);
  Run run = {.variant = answer.variant, .stream = stream};
  if (!answer.variant) return note_miss(&run, miss);
  Env env = answer_env(&answer, config);
  run.recipe = answer.variant->plan.recipe;
  run.walked = env;
  if (!prepare(&run, answer, args, arg_count)) return note_miss(&run, miss);
  uint8_t buffer_of[MAX_ARGS];
  Refusal refusal;
  if (!queue_symbols(&run, true) || !walk(&run.variant->plan, &env, queue_step, &run, buffer_of, &refusal) ||
      !queue_symbols(&run, false))
    return -run.result;
  for (int k = 0; k < run.recipe->arg_count; k++)
    if (buffer_of[k] != k) memcpy(run.arguments.given[k], &run.arguments.pointers[buffer_of[k]], sizeof(uint64_t));
  return 1;
}

COLD int tuner_launch(const tuner_kernel *kernel, const tuner_config *config, const tuner_arg *args, size_t arg_count,
                      void *stream) {
  Miss miss = {0};
  int result = kernel ? launch_config(kernel, config, args, arg_count, stream, &miss) : 0;
  if (miss.problem && log_is_due(kernel, miss.problem, NULL, 0))
    fprintf(stderr, "tuner: %s: not launched: %s%s%s\n", kernel->name, miss.culprit ? miss.culprit : "",
            miss.culprit ? ": " : "", miss.problem);
  return result;
}
