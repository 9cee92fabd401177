// What the supervisor asks of its worker.
#include "executor/executor.h"
#include "executor/spec_problem.h"
#include "spec/rehearsal.h"

// A fault on memory that the worker had changed on purpose is nobody's.
static void excuse_probes(Heartbeat *heartbeat, Error *error) {
  uint64_t probe = atomic_exchange(&heartbeat->probe, 0);
  bool was_nudging = atomic_exchange(&heartbeat->is_nudging, false);
  if ((!probe && !was_nudging) || error->kind < ERROR_FAULT || error->kind > ERROR_TIMEOUT) return;
  error->kind = ERROR_NUDGED;
  if (probe) heartbeat->fatal_probes[heartbeat->fatal_probe_count++ % COUNT_OF(heartbeat->fatal_probes)] = probe;
}

// The next worker keeps the capture's addresses free from its start.
static void keep_addresses_free(Executor *executor, const Capture *capture, Arena *arena) {
  AddressRange *ranges = KEEP(arena, AddressRange, capture->region_count);
  DeviceOptions *options = &executor->options;
  options->kept_free_count = MIN(capture_reservations(capture, ranges), MAX_KEPT_FREE);
  memcpy(options->kept_free, ranges, (size_t)options->kept_free_count * sizeof *ranges);
}

bool executor_prepare(Executor *executor, const Order *order, const Sizes *sizes, int64_t limit_ns, Outcome *reference,
                      Gaps *gaps, Error *error) {
  Arena arena = {0};
  CandidateCode code = order_code(order, &arena);
  Request request = {.kind = REQUEST_PREPARE,
                     .limit_ns = limit_ns,
                     .count = 1,
                     .candidates = &code,
                     .problem = KEEP(&arena, Problem, 1)};
  Reply reply;
  bool ok = problem_from_spec(order->spec, sizes, &arena, request.problem, error);
  // The same for all configurations, so that their figures can be compared.
  request.problem->main_step = spec_main_step(order->spec, sizes, &order->config);
  ok = ok && executor_call(executor, &request, &reply, error);
  if (ok) {
    *reference = reply.outcomes[0];
    *gaps = reply.gaps;
  } else {
    excuse_probes(executor->heartbeat, error);
    if (error->kind == ERROR_ADDRESS_TAKEN) keep_addresses_free(executor, request.problem->capture, &arena);
  }
  arena_free(&arena);
  return ok;
}

bool executor_run(Executor *executor, const Request *request, const Order *const *orders, Outcome *outcomes,
                  Reply *reply, Error *error) {
  Arena arena = {0};
  Request full = *request;
  full.candidates = KEEP(&arena, CandidateCode, request->count);
  for (int k = 0; k < request->count; k++) full.candidates[k] = order_code(orders[k], &arena);
  executor->candidates_run += request->count;
  bool ok = executor_call(executor, &full, reply, error);
  if (!ok) excuse_probes(executor->heartbeat, error);
  for (int k = 0; ok && k < request->count; k++) {
    const Binary *binary = NULL;
    outcomes[k] = reply->outcomes[k];
    const CompiledKernel *kernel =
        outcomes[k].figures.grid[0] ? order_kernel(orders[k], outcomes[k].main_step, &binary) : NULL;
    if (kernel && kernel->spill_bytes >= 0) outcomes[k].figures.spill_bytes = kernel->spill_bytes;
  }
  arena_free(&arena);
  return ok;
}

bool executor_survey(Executor *executor, const Order *order, const Sizes *sizes, Outcome *outcome, Error *error) {
  const Recipe *recipe = &order->spec->recipe;
  Arena arena = {0};
  CandidateCode code = order_code(order, &arena);
  Request open = {.kind = REQUEST_OPEN, .device = executor->device->index, .options = executor->options};
  Request request = {.kind = REQUEST_SURVEY, .count = 1, .candidates = &code, .problem = KEEP(&arena, Problem, 1)};
  Reply reply;
  request.problem->env = spec_env(order->spec, sizes, NULL);
  request.problem->recipe = (Recipe){
      .size_count = recipe->size_count, .args = recipe->args, .arg_count = recipe->arg_count, .launch = recipe->launch};
  bool ok = executor_call(executor, &open, &reply, error) && executor_call(executor, &request, &reply, error);
  if (ok) *outcome = reply.outcomes[0];
  arena_free(&arena);
  return ok;
}

bool executor_look(Executor *executor, unsigned *conditions, Error *error) {
  Reply reply;
  if (!executor_ready(executor, error) || !executor_call(executor, &(Request){.kind = REQUEST_LOOK}, &reply, error))
    return false;
  *conditions = reply.conditions;
  return true;
}

const char *executor_likely_timer(Executor *executor, bool several_launches, bool *is_certain) {
  const BackendTraits *traits = backend_traits(executor->backend);
  *is_certain = !traits->tracing_timer || executor->options.events_only || several_launches;
  return !*is_certain && executor->has_tracer ? traits->tracing_timer : traits->timer;
}

bool executor_suggests_blocks(const Executor *executor) { return backend_traits(executor->backend)->suggests_blocks; }
