// What the supervisor asks of its worker.
#include "executor/executor.h"

bool executor_prepare(Executor *executor, const Order *problem, const Sizes *sizes, int64_t limit_ns,
                      Outcome *reference, Gaps *gaps, Error *error) {
  const Spec *spec = problem->spec;
  Request request = {.kind = REQUEST_PREPARE, .sizes = *sizes, .limit_ns = limit_ns};
  Bytes body = {0};
  Bytes answer = {0};
  Reply reply;
  message_add_blob(&body, spec->path, strlen(spec->path) + 1);
  message_add_blob(&body, spec->text, spec->text_size);
  order_append(problem, &body);
  bool ok = executor_call(executor, &request, &body, &reply, &answer, error);
  if (ok) {
    memcpy(reference, answer.data, sizeof *reference);
    *gaps = reply.gaps;
  }
  bytes_free(&body);
  bytes_free(&answer);
  return ok;
}

bool executor_run(Executor *executor, const Request *request, const Order *const *orders, Outcome *outcomes,
                  Reply *reply, Error *error) {
  Bytes body = {0};
  Bytes answer = {0};
  for (int k = 0; k < request->count; k++) order_append(orders[k], &body);
  executor->candidates_run += request->count;
  bool ok = executor_call(executor, request, &body, reply, &answer, error);
  if (ok) memcpy(outcomes, answer.data, answer.size);
  for (int k = 0; ok && k < request->count; k++) {
    const Binary *binary = NULL;
    const json_t *kernel = outcomes[k].figures.grid[0] ? order_kernel(orders[k], outcomes[k].main_step, &binary) : NULL;
    if (json_has(kernel, "spill_bytes")) outcomes[k].figures.spill_bytes = json_int_at(kernel, "spill_bytes");
  }
  bytes_free(&body);
  bytes_free(&answer);
  return ok;
}

bool executor_look(Executor *executor, unsigned *conditions, Error *error) {
  Reply reply;
  if (!executor_ready(executor, error) ||
      !executor_call(executor, &(Request){.kind = REQUEST_LOOK}, NULL, &reply, NULL, error))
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
