#include "executor/order.h"

#include <stdio.h>

#include "base/file.h"
#include "spec/cubin.h"
#include "spec/describe.h"

bool order_place(Order *order, Pool *pool, const Spec *spec, SourceCache *cache, BuildKind kind, const Sizes *sizes,
                 const Config *config, Error *error) {
  Env env = spec_env(spec, sizes, config);
  *order = (Order){.spec = spec, .kind = kind, .config = *config};
  if (!pool_identity(pool, spec->compiler, error) || !build_plan(spec, cache, kind, &env, &order->build, error))
    return false;
  int kernels = 0;
  for (int u = 0; u < order->build.unit_count; u++) kernels += order->build.units[u].kernels.count;
  if (kernels > MAX_UNITS) {
    build_free(&order->build);
    return fail(error, ERROR_INPUT, "%s: the reference and the generators are over the limit of %d kernels", spec->path,
                MAX_UNITS);
  }
  for (int u = 0; u < order->build.unit_count; u++)
    order->binaries[order->count++] = pool_want(pool, &order->build.units[u]);
  return true;
}

void order_cancel(Order *order, Pool *pool) {
  while (order->count > 0) pool_release(pool, order->binaries[--order->count]);
  build_free(&order->build);
}

void order_hurry(const Order *order, Pool *pool) {
  for (int k = 0; k < order->count; k++) pool_hurry(pool, order->binaries[k]);
}

bool order_is_done(const Order *order) {
  for (int k = 0; k < order->count; k++)
    if (order->binaries[k]->state < BINARY_READY) return false;
  return true;
}

bool order_compiled(const Order *order, Error *error) {
  for (int k = 0; k < order->count; k++)
    if (order->binaries[k]->state == BINARY_FAILED)
      return fail(error, order->binaries[k]->failure, "%s", order->binaries[k]->why);
  return true;
}

const CompiledKernel *order_kernel(const Order *order, int slot, const Binary **binary) {
  if (order->build.slots.unit_of[slot] < 0) return NULL;
  *binary = order->binaries[order->build.slots.unit_of[slot]];
  return (*binary)->state == BINARY_READY ? &(*binary)->compiled.kernels[order->build.slots.kernel_of[slot]] : NULL;
}

// The compiler knows a view as a pointer, a texture as a number, and a tensor map or an FP8 value as so many bytes.
static Arg as_compiled(const Recipe *recipe, Arg arg) {
  if (arg.kind == ARG_VIEW) arg.count = recipe->args[arg.buffer].count;
  if (arg.kind == ARG_TEXTURE) arg = (Arg){.name = arg.name, .type = TYPE_UINT64, .lanes = 1, .bytes = arg.bytes};
  if (arg.kind == ARG_TENSOR_MAP || (arg.kind == ARG_SCALAR && type_is_fp8(arg.type))) arg.kind = ARG_STRUCT;
  return arg;
}

// The usual slip with a texture or a tensor map is to pass its buffer too.
static void hint_at_step_args(const Recipe *recipe, const Step *step, const CompiledKernel *kernel, Error *error) {
  for (int k = 0; kernel->parameter_count < step->arg_count && k < recipe->arg_count; k++) {
    if (!arg_has_layout(&recipe->args[k])) continue;
    error_set(error, error->kind, "%s; if the kernel does not take '%s' itself, list what it takes in the step's args",
              error->text, recipe->args[recipe->args[k].buffer].name);
    return;
  }
}

static bool check_slot(const Order *order, int slot, const Recipe *recipe, const Step *step, const Code *generator,
                       Error *error) {
  const Binary *binary = NULL;
  const CompiledKernel *kernel = order_kernel(order, slot, &binary);
  if (!kernel) return true;
  const char *name = binary->unit.kernels.of[order->build.slots.kernel_of[slot]];
  int culprit = 0;
  Arg args[MAX_ARGS];
  for (int k = 0; k < recipe->arg_count; k++) args[k] = as_compiled(recipe, recipe->args[k]);
  uint64_t untyped = 0;
  for (int k = 0; !generator && k < recipe->arg_count; k++)
    untyped |= order->spec->data[k].is_untyped ? SLOT_BIT(k) : 0;
  if (signature_check(&(Recipe){.args = args, .arg_count = recipe->arg_count}, untyped, step, name, kernel, &culprit,
                      error))
    return true;
  hint_at_step_args(recipe, step, kernel, error);
  if (!generator) return fail_at(error, order->spec, &order->spec->data[culprit], "%s", error->text);
  return fail_at(error, order->spec, &generator->kernel,
                 "%s; a generator takes the buffer, then its count and each size as int64", error->text);
}

static bool check_generator(const Order *order, int arg, int slot, const Code *code, Error *error) {
  const Recipe *recipe = &order->spec->recipe;
  Arg args[2 + MAX_SIZES] = {recipe->args[arg]};
  StepArg passed[2 + MAX_SIZES] = {0};
  for (int k = 1; k < 2 + recipe->size_count; k++) {
    args[k] = (Arg){
        .name = k == 1 ? "count" : recipe->sizes[k - 2], .type = TYPE_INT64, .lanes = 1, .bytes = sizeof(int64_t)};
    passed[k].arg = k;
  }
  return check_slot(order, slot, &(Recipe){.args = args, .arg_count = 2 + recipe->size_count},
                    &(Step){.args = passed, .arg_count = 2 + recipe->size_count}, code, error);
}

static bool check_symbols(const Order *order, Error *error) {
  const Spec *spec = order->spec;
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    // A recording has all of its module's, of which the source may be a part.
    bool found = !arg->is_symbol || arg->owner != k || spec->recorded;
    for (int u = 0; u < order->count; u++) found |= compiled_symbol(&order->binaries[u]->compiled, arg->name) != NULL;
    if (!found)
      return fail_at(error, spec, &spec->data[k], "the source has no __constant__ or __device__ variable '%s'",
                     arg->name);
  }
  return true;
}

static bool check_steps(const Order *order, const Launch *launch, Error *error) {
  for (int s = 0; s < launch->step_count; s++)
    if (!check_slot(order, s, &order->spec->recipe, &launch->steps[s], NULL, error)) return false;
  return true;
}

static CubinNeeds needs_of(const Binary *binary) {
  return cubin_needs(binary->compiled.image, binary->compiled.image_bytes);
}

bool order_matches_signatures(const Order *order, Error *error) {
  const Spec *spec = order->spec;
  if (order->kind == BUILD_LAUNCH)
    return check_steps(order, &spec->recipe.launch, error) && check_symbols(order, error);
  if (spec_needs_reference(spec) && !check_steps(order, spec_oracle(spec), error)) return false;
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (!check_generator(order, k, INIT_SLOT(k), &spec->data[k].init.generator, error) ||
        !check_generator(order, k, EXPECT_SLOT(k), &spec->data[k].expect.generator, error))
      return false;
  return true;
}

bool order_is_sound(const Order *order, const char *what, Error *error) {
  const Spec *spec = order->spec;
  if (order_compiled(order, error)) return order_matches_signatures(order, error);
  return error->kind == ERROR_INPUT && fail_at(error, spec, &spec->code.source, "%s (%s) does not compile:\n%s", what,
                                               config_text(&spec->recipe, &order->config).text, error->text);
}

void order_point_to_limits(const Order *order, Outcome *outcome) {
  const int64_t *limits = order->spec->recipe.limits;
  bool allocates = false;
  bool calls = false;
  if (outcome->status != STATUS_CRASHED && outcome->status != STATUS_WRONG && outcome->status != STATUS_UNSTABLE)
    return;
  for (int k = 0; k < order->count; k++) {
    CubinNeeds needs = needs_of(order->binaries[k]);
    allocates |= needs.allocates;
    calls |= needs.calls;
  }
  Bytes message = {0};
  bytes_printf(&message, "%.700s", outcome->message);
  if (allocates)
    bytes_printf(
        &message, "; the code calls malloc, so if the heap ran out, %s",
        limits[CONTEXT_HEAP] ? "raise 'heap' in the spec's 'limits'" : "give the spec 'limits: {heap: BYTES}'");
  if (calls)
    bytes_printf(
        &message, "; if the code recurses and the stack overflowed, %s",
        limits[CONTEXT_STACK] ? "raise 'stack' in the spec's 'limits'" : "give the spec 'limits: {stack: BYTES}'");
  if (allocates || calls) snprintf(outcome->message, sizeof outcome->message, "%s", bytes_text(&message));
  bytes_free(&message);
}

CandidateCode order_code(const Order *order, Arena *arena) {
  CandidateCode code = {order->config, order->build.slots, KEEP(arena, Compiled, order->count), order->count};
  for (int k = 0; k < order->count; k++) code.units[k] = order->binaries[k]->compiled;
  return code;
}

double order_compile_ns(const Order *order) {
  return order->count > 0 ? (double)order->binaries[0]->compiled.compile_ns : 0;
}

int64_t order_limit_ns(const Order *order) {
  int64_t limit_ns = -1;
  for (int k = 0; k < order->count; k++) limit_ns = MAX(limit_ns, order->binaries[k]->limit_ns);
  return limit_ns;
}

PickStep step_from_facts(const StepFacts *facts) {
  PickStep step = pick_step_blank();
  if (!facts->threads) return step;
  step.max_threads = facts->limits.max_threads;
  step.max_shared_bytes = facts->limits.max_shared_bytes;
  step.threads = facts->threads;
  step.shared_bytes = facts->shared_bytes;
  step.resident_blocks = facts->resident_blocks;
  return step;
}

// Paths are left out of the code, as they are this machine's.
static Image describe_step(const Order *order, int s, const Binary *binary, const CompiledKernel *kernel, Arena *arena,
                           PickStep *step) {
  const Compiled *compiled = &binary->compiled;
  Unit unit = binary->unit;
  unit.image = NULL;
  wire_keep(&unit, unit_follow, arena);
  StepCode *code = step->code = unit.source && !unit.rewriting.ptx ? KEEP(arena, StepCode, 1) : NULL;
  if (code)
    *code = (StepCode){unit.kernels.of[order->build.slots.kernel_of[s]],
                       {unit.defines.of, unit.defines.count},
                       {unit.options.of, 0},
                       basename(unit.source)};
  for (int k = 0; code && k < unit.options.count; k++)
    if (!has_prefix(unit.options.of[k], "-I") && !has_prefix(unit.options.of[k], "--pre-include="))
      code->options.of[code->options.count++] = unit.options.of[k];
  step->binary = keep_text(arena, "%s", binary->key.text);
  step->function = keep_text(arena, "%s", kernel->function);
  step->symbols = (Values){KEEP(arena, Value, unit.symbols.count), unit.symbols.count};
  for (int k = 0; k < unit.symbols.count; k++)
    step->symbols.of[k] =
        (Value){.name = unit.symbols.of[k], .label = keep_text(arena, "%s", compiled->linkage_names.of[k])};
  return (Image){.key = step->binary, .data = compiled->image, .size = compiled->image_bytes};
}

int order_describe_steps(const Order *order, PickSteps steps, Arena *arena, Image images[MAX_STEPS]) {
  int count = 0;
  for (int s = 0; s < MIN(steps.count, MAX_STEPS); s++) {
    const Binary *binary = NULL;
    const CompiledKernel *kernel = step_has_run(&steps.of[s]) ? order_kernel(order, s, &binary) : NULL;
    if (kernel) images[count++] = describe_step(order, s, binary, kernel, arena, &steps.of[s]);
  }
  return count;
}
