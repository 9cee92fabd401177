// Getting configurations run by a worker, and laying its crashes and hangs at the right one's door.
#include <math.h>
#include <stdio.h>

#include "search/box.h"
#include "sweep/stages.h"

int64_t runner_limit(const Job *job) {
  enum { TIMES_THE_DEFAULT = 20 };
  if (job->session->options->timeout_ns) return job->session->options->timeout_ns;
  return job->yardsticks.default_ns > 0 ? MAX(2 * SECOND, (int64_t)(TIMES_THE_DEFAULT * job->yardsticks.default_ns))
                                        : 30 * SECOND;
}

bool runner_build(Job *job, const Config *config, Order *order, Error *error) {
  return target_order(&job->target, config, order, error) && executor_await(job->session->executor, order, error) &&
         order_compiled(order, error);
}

// False if the failure is not a kernel's.
static bool blame(const Error *error, int64_t limit_ns, Outcome *outcome) {
  char text[100];
  snprintf(text, sizeof text, "it did not finish in %s (--timeout)", duration_text((double)limit_ns).text);
  switch (error->kind) {
    case ERROR_TIMEOUT:
      *outcome = outcome_blank(STATUS_TIMEOUT, text);
      outcome->limit_ns = limit_ns;
      return true;
    case ERROR_WATCHDOG: *outcome = outcome_blank(STATUS_TIMEOUT, error->text); return true;
    case ERROR_FAULT:
    case ERROR_DIED: *outcome = outcome_blank(STATUS_CRASHED, error->text); return true;
    case ERROR_STRAY_WRITE: *outcome = outcome_blank(STATUS_OUT_OF_BOUNDS, error->text); return true;
    case ERROR_REFUSED: *outcome = outcome_blank(STATUS_UNLAUNCHABLE, error->text); return true;
    default: return false;
  }
}

static bool is_own_size(const Job *job, const Sizes *sizes) {
  return sizes_equal(sizes, &job->target.sizes) && !job->sets_given_data_aside;
}

static const Spec *spec_for(const Job *job, const Sizes *sizes) {
  return is_own_size(job, sizes) ? job->spec : spec_as_written(job->spec);
}

// On a CPU a kernel can damage its process, and the next one die of it. So where the evidence is not a
// driver's, only a worker that has run nothing else is believed. After a fault on nudged inputs, the next worker
// leaves those out.
static bool deserves_another_try(const Error *error, bool had_history) {
  return error->kind == ERROR_NUDGED ||
         (had_history && (error->kind == ERROR_DIED || error->kind == ERROR_STRAY_WRITE));
}

static bool is_shortage(const Error *error) {
  return error->kind == ERROR_SHORTAGE || error->kind == ERROR_DEVICE_MEMORY;
}

// A shortage may pass, or be of tuner's own making, so the first one is met by making room. `shortages` counts them.
static bool may_try_again(Executor *executor, bool had_history, int *shortages, Error *error) {
  if (!is_shortage(error)) return deserves_another_try(error, had_history);
  return ++*shortages == 1 && executor_make_room(executor, error);
}

// A shortage that lasts ends the size. Going on would crown a winner that never met this configuration. Always false.
static bool stop_short(const Job *job, const Config *config, Error *error) {
  return is_shortage(error) &&
         fail(error, ERROR_SHORTAGE,
              "%s\nThat was with %s, and is not held against it. Make room and sweep again, or rule it out with a "
              "constraint if it needs more than this machine has",
              error->text, config_text(&job->spec->recipe, config).text);
}

// A reference is often one plain thread, so it gets more time than a candidate.
static int64_t reference_limit(const Job *job, const Sizes *sizes) {
  if (!is_own_size(job, sizes)) return MAX(runner_limit(job), (int64_t)(100 * job->yardsticks.reference_ns));
  return spec_launch_is_oracle(job->spec) ? runner_limit(job) : MAX(runner_limit(job), 60 * SECOND);
}

static bool send_problem(Job *job, const Sizes *sizes, const Order *problem, Outcome *reference, Error *error) {
  enum { RUNS_FOR_ROUNDING = 24 };
  Sweep *sweep = job->sweep;
  int64_t limit_ns = reference_limit(job, sizes);
  bool ok = false;
  int shortages = 0;
  // Each worker's own memory lies elsewhere.
  int collisions_left = 4;
  for (bool again = true; again;) {
    bool had_history = sweep->session.executor->candidates_run > 0;
    if (!executor_ready(sweep->session.executor, error)) break;
    int64_t start = clock_ns();
    ok = executor_prepare(sweep->session.executor, problem, sizes, limit_ns, reference, &sweep->worker.gaps, error);
    if (ok && is_own_size(job, sizes))
      job->yardsticks.remake_ns = (double)(clock_ns() - start) + RUNS_FOR_ROUNDING * fmax(reference->first_run_ns, 0);
    // Buffers that do not fit skip their size.
    again =
        !ok && error->kind != ERROR_DEVICE_MEMORY &&
        (error->kind == ERROR_ADDRESS_TAKEN ? collisions_left-- > 0
                                            : may_try_again(sweep->session.executor, had_history, &shortages, error));
  }
  return ok || blame(error, limit_ns, reference);
}

static bool refuse_capture(const Job *job, const Outcome *replay, Error *error) {
  const Capture *capture = &job->spec->recorded->capture;
  if (replay->status == STATUS_WRONG || replay->status == STATUS_UNSTABLE)
    return fail(error, ERROR_REFERENCE, "the recorded launch is not tuned, as %s", replay->message);
  return fail(error, ERROR_REFERENCE, "the recorded launch is not tuned, as its replay is %s: %s. It ran on %s%s",
              status_names[replay->status], replay->message, capture->device,
              replay->status == STATUS_UNLAUNCHABLE
                  ? ""
                  : "; the capture may have missed a hidden pointer, a texture or another stream's work");
}

static const char *oracle_name(const Job *job, const Sizes *sizes) {
  if (!spec_launch_is_oracle(spec_for(job, sizes))) return "the reference or a generator";
  return job->configs.untuned ? "the default" : "the first configuration";
}

// Each spec runs with just its own limits, whatever ran before it.
static void adopt_limits(const Job *job) {
  Executor *executor = job->session->executor;
  const int64_t *limits = job->spec->recipe.limits;
  if (memcmp(executor->options.context_limits, limits, sizeof executor->options.context_limits) == 0) return;
  memcpy(executor->options.context_limits, limits, sizeof executor->options.context_limits);
  executor_dismiss_worker(executor);
}

bool runner_prepare(Job *job, const Sizes *sizes, Outcome *reference, Error *error) {
  Sweep *sweep = job->sweep;
  Executor *executor = sweep->session.executor;
  *reference = outcome_blank(STATUS_OK, "");
  if (executor->started && sweep->worker.prepared == job &&
      memcmp(&sweep->worker.prepared_sizes, sizes, sizeof *sizes) == 0)
    return true;
  sweep->worker.prepared = NULL;
  adopt_limits(job);
  Config standard;
  Order problem = {0};
  if (!space_standard(job->spec, sizes, &standard))
    return fail(error, ERROR_SKIPPED, "no configuration passes the constraints");
  bool ok = executor_wake(executor, error) &&
            order_place(&problem, &executor->pool, spec_for(job, sizes), &job->target.workload->sources, BUILD_PROBLEM,
                        sizes, &standard, error) &&
            executor_await(job->session->executor, &problem, error) &&
            order_is_sound(&problem, oracle_name(job, sizes), error) &&
            send_problem(job, sizes, &problem, reference, error);
  order_point_to_limits(&problem, reference);
  order_cancel(&problem, &executor->pool);
  // Limits that the device cannot meet are this spec's trouble alone.
  if (!ok && error->kind == ERROR_DEVICE &&
      (job->spec->recipe.limits[CONTEXT_STACK] || job->spec->recipe.limits[CONTEXT_HEAP]))
    error->kind = ERROR_JOB;
  if (!ok)
    return error->kind == ERROR_DEVICE_MEMORY && fail(error, ERROR_SKIPPED, "out of device memory: %s", error->text);
  if (reference->status != STATUS_OK && job->spec->recorded) return refuse_capture(job, reference, error);
  if (reference->status != STATUS_OK) {
    error_set(error, ERROR_REFERENCE, "%s (%s) is %s: %s", oracle_name(job, sizes),
              config_text(&job->spec->recipe, &standard).text, status_names[reference->status], reference->message);
    return is_own_size(job, sizes) &&
           fail(error, ERROR_REFERENCE, "%s. That leaves nothing to check against; mend it, or give the spec %s",
                error->text,
                job->spec->reference.step_count ? "an 'expect'" : "another 'default', a 'reference' or an 'expect'");
  }
  sweep->worker.prepared = job;
  sweep->worker.prepared_sizes = *sizes;
  return true;
}

bool runner_begin(Job *job, Outcome *reference, Error *error) {
  if (!runner_prepare(job, &job->target.sizes, reference, error)) return false;
  job->yardsticks.reference_ns = reference->first_run_ns > 0 ? reference->first_run_ns : 0;
  job->yardsticks.warm_reference_ns = fmin(job->yardsticks.reference_ns, reference->fastest_ns);
  job->yardsticks.unwritten = job->sweep->worker.gaps.unwritten;
  return true;
}

bool runner_confirm_alone(Job *job, Error *error) {
  Executor *executor = job->session->executor;
  unsigned conditions = 0;
  return !executor->options.is_guest ||
         (executor_look(executor, &conditions, error) && turn_heed(job->sweep, conditions, error));
}

static bool call(Job *job, const Request *request, const Order *const *orders, Outcome *outcomes, Error *error) {
  Reply reply;
  bool ok = executor_run(job->session->executor, request, orders, outcomes, &reply, error);
  if (ok && reply.timer[0]) memcpy(job->sweep->worker.timer, reply.timer, sizeof reply.timer);
  if (ok && reply.why_untraced[0] && !job->sweep->worker.has_explained_timer) {
    job->sweep->worker.has_explained_timer = true;
    session_note(job->session, "timing with events, which rank kernels of a few microseconds less well: %s",
                 reply.why_untraced);
  }
  return ok && (!reply.polled || turn_heed(job->sweep, reply.conditions, error));
}

bool runner_run(Job *job, Request request, const Order *const *orders, Outcome *outcomes, Error *error) {
  Executor *executor = job->session->executor;
  Outcome reference;
  int shortages = 0;
  for (bool again = true; again;) {
    if (!runner_prepare(job, &request.sizes, &reference, error)) return false;
    bool had_history = executor->candidates_run > 0;
    if (call(job, &request, orders, outcomes, error)) return true;
    again = may_try_again(executor, had_history, &shortages, error);
  }
  // At another size, a device that is too small only limits what can be checked.
  if (error->kind == ERROR_DEVICE_MEMORY && !is_own_size(job, &request.sizes)) return false;
  if (is_shortage(error)) return stop_short(job, &orders[MAX(executor->culprit, 0)]->config, error);
  for (int k = 0; k < request.count; k++) outcomes[k] = outcome_blank(STATUS_OK, "");
  return blame(error, request.limit_ns, &outcomes[MAX(executor->culprit, 0)]);
}

static bool measure_order(Job *job, const ConfigEntry *entry, Outcome *outcome, Error *error) {
  const Order *order = entry->order;
  bool is_standard = memcmp(&entry->config, &job->target.standard, sizeof(Config)) == 0;
  if (entry == job->configs.untuned && !order_is_sound(order, "the default", error)) return false;
  bool compiled = order_compiled(order, error);
  if (!compiled && is_shortage(error)) return stop_short(job, &entry->config, error);
  if (!compiled || !order_matches_signatures(order, error)) {
    *outcome = outcome_blank(compiled ? STATUS_UNLAUNCHABLE : STATUS_COMPILE_FAILED, error->text);
    outcome->limit_ns = order_limit_ns(order);
    return error->kind == ERROR_INPUT && !(compiled && is_standard);
  }
  Request request = {.kind = REQUEST_MEASURE,
                     .sizes = job->target.sizes,
                     .limit_ns = runner_limit(job),
                     .best_ns = job->configs.best ? job->configs.best->result.median_ns : NAN,
                     .suggest_block = entry == job->configs.untuned,
                     .count = 1};
  if (!runner_run(job, request, &order, outcome, error)) return false;
  order_point_to_limits(order, outcome);
  return true;
}

void runner_record(Job *job, ConfigEntry *entry, const Outcome *outcome, const Order *order) {
  bool is_first = !entry->measured;
  configs_record(&job->configs, entry, outcome, job->sweep->worker.timer, job->sweep->turn.conditions);
  ledger_unsettle(&job->ledger);
  if (is_first) proposer_observe(&job->proposer, entry, order);
}

void runner_record_relapse(Job *job, ConfigEntry *entry, Outcome *outcome) {
  if (outcome->status == STATUS_WRONG) outcome->status = STATUS_UNSTABLE;
  runner_record(job, entry, outcome, NULL);
}

bool runner_measure(Job *job, ConfigEntry *entry, Outcome *outcome, Error *error) {
  Outcome own;
  if (!outcome) outcome = &own;
  if (!configs_enqueue(&job->configs, entry, error) || !executor_await(job->session->executor, entry->order, error) ||
      !measure_order(job, entry, outcome, error))
    return false;
  runner_record(job, entry, outcome, entry->order);
  if (job->yardsticks.compile_ns == 0) job->yardsticks.compile_ns = order_compile_ns(entry->order);
  configs_dequeue(&job->configs, entry);
  // A wrong default still shows how long the work takes.
  double time_ns = outcome->status == STATUS_OK ? outcome->time.median_ns : outcome->first_run_ns;
  if (time_ns > 0 &&
      (entry == job->configs.untuned || (job->yardsticks.default_ns == 0 && outcome->status == STATUS_OK)))
    job->yardsticks.default_ns = time_ns;
  return true;
}

bool runner_run_config(Job *job, RequestKind kind, const Config *config, Outcome *outcome, Error *error) {
  Executor *executor = job->session->executor;
  Order order = {0};
  const Order *placed = &order;
  Request request = {.kind = kind, .sizes = job->target.sizes, .limit_ns = runner_limit(job), .count = 1};
  bool ok = runner_build(job, config, &order, error) && runner_run(job, request, &placed, outcome, error);
  order_cancel(&order, &executor->pool);
  return ok;
}

// A profiler that cannot start refuses the launch, or takes the worker with it while no candidate is running.
static bool is_the_profilers(const Job *job, const Outcome *outcome) {
  bool has_ended_worker = outcome->status == STATUS_CRASHED || outcome->status == STATUS_TIMEOUT;
  return outcome->status == STATUS_UNLAUNCHABLE || (has_ended_worker && job->session->executor->culprit < 0);
}

bool runner_count(Job *job, ConfigEntry *entry, Error *error) {
  WorkerState *worker = &job->sweep->worker;
  Outcome outcome;
  if (worker->denies_counters || entry->counted || !entry_is_ok(entry)) return true;
  if (!runner_run_config(job, REQUEST_COUNTERS, &entry->config, &outcome, error)) return false;
  worker->denies_counters = is_the_profilers(job, &outcome);
  if (worker->denies_counters) {
    session_note(job->session, "no hardware counters, so achieved occupancy and SM imbalance stay empty: %s",
                 outcome.message);
  } else if (outcome.status == STATUS_OK) {
    configs_record_counters(&job->configs, entry, &outcome.figures);
  } else {
    outcome.figures = figures_unknown();
    runner_record_relapse(job, entry, &outcome);
  }
  return true;
}

// A sweep that has nothing to do opens no device, so it asks a worker only if the timer seems to have changed.
bool runner_timer(Job *job, const char **timer, Error *error) {
  WorkerState *worker = &job->sweep->worker;
  const ConfigEntry *best = job->configs.best;
  bool is_certain = false;
  *timer = executor_likely_timer(job->session->executor, !launch_is_single(&job->spec->recipe.launch), &is_certain);
  if (is_certain) return true;
  if (!worker->usual_timer[0]) snprintf(worker->usual_timer, sizeof worker->usual_timer, "%s", *timer);
  *timer = worker->usual_timer;
  if (worker->has_shown_timer || (ledger_is_settled(&job->ledger) && strcmp(*timer, job->configs.timer) == 0))
    return true;
  Outcome outcome;
  if (!runner_run_config(job, REQUEST_MEASURE, best ? &best->config : &job->target.standard, &outcome, error))
    return false;
  worker->has_shown_timer = outcome.status == STATUS_OK;
  if (worker->has_shown_timer) memcpy(worker->usual_timer, worker->timer, sizeof worker->timer);
  return true;
}
