// From the first pass to the picks: finals, counters, awkward sizes.
#include <math.h>

#include "base/memory.h"
#include "sweep/binaries.h"
#include "sweep/pins.h"
#include "sweep/reach.h"

static void dismiss(Job *job, Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++) {
    order_cancel(&finalists->of[k].order, &job->sweep->executor->pool);
  }
  finalists->count = 0;
}

static bool race(Job *job, Finalists *finalists, Error *error) {
  Executor *executor = job->sweep->executor;
  const Order *orders[MAX_CANDIDATES] = {0};
  Outcome *outcomes = NEW(Outcome, finalists->count);
  bool ok = true;
  for (int k = 0; ok && k < finalists->count; k++) {
    orders[k] = &finalists->of[k].order;
    ok = job_order(job, &finalists->of[k].entry->config, &finalists->of[k].order, error);
  }
  for (int k = 0; ok && k < finalists->count; k++)
    ok = executor_await(executor, &finalists->of[k].order, error) && order_compiled(&finalists->of[k].order, error);
  // On a CPU the compilers are another process's load.
  executor->pool.paused = executor->device->is_cpu;
  while (ok && executor->pool.paused && pool_is_busy(&executor->pool)) ok = executor_turn(executor, error);
  Request request = {.kind = REQUEST_FINALS,
                     .sizes = job->sizes,
                     .limit_ns = runner_limit(job),
                     .poll_conditions = true,
                     .count = finalists->count};
  ok = ok && runner_run(job, request, orders, outcomes, error);
  executor->pool.paused = false;
  for (int k = 0; k < finalists->count; k++) finalists->of[k].outcome = outcomes[k];
  free(outcomes);
  return ok;
}

// It has passed before.
static void record_relapse(Job *job, Entry *entry, Outcome *outcome, const Order *order) {
  if (outcome->status == STATUS_WRONG) outcome->status = STATUS_UNSTABLE;
  record_outcome(job, entry, outcome, order);
}

// A finalist that fails is out, and the finals start over with the next best in its place.
static bool hold_finals(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  for (int retakes = 2, failures = 1;
       failures > 0 || (retakes-- > 0 && (job->sweep->conditions & (CONDITION_THROTTLED | CONDITION_BUSY)));) {
    dismiss(job, finalists);
    finalists_select(job, finalists);
    pins_admit(job, pins, finalists);
    if (finalists->count == 0) return true;
    if (!race(job, finalists, error)) return false;
    failures = 0;
    for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++) {
      if (one->outcome.status == STATUS_OK) continue;
      record_relapse(job, one->entry, &one->outcome, &one->order);
      failures++;
    }
  }
  for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++) {
    record_outcome(job, one->entry, &one->outcome, &one->order);
    one->entry->result.finalist = true;
  }
  return true;
}

// A profiler that cannot start refuses the launch, or takes the worker with it while no candidate is running.
static bool is_the_profilers(const Job *job, const Outcome *outcome) {
  bool has_ended_worker = outcome->status == STATUS_CRASHED || outcome->status == STATUS_TIMEOUT;
  return outcome->status == STATUS_UNLAUNCHABLE || (has_ended_worker && job->sweep->executor->culprit < 0);
}

static bool count_events(Job *job, Entry *entry, Error *error) {
  Sweep *sweep = job->sweep;
  Outcome outcome;
  if (sweep->counters_denied || entry->counted || !entry->measured || entry->result.status != STATUS_OK) return true;
  if (!runner_run_config(job, REQUEST_COUNTERS, &entry->config, &outcome, error)) return false;
  if (is_the_profilers(job, &outcome)) {
    sweep->counters_denied = true;
    sweep_note(sweep, "no hardware counters, so achieved occupancy and SM imbalance stay empty: %s", outcome.message);
    return true;
  }
  if (outcome.status != STATUS_OK) {
    outcome.figures = figures_unknown();
    record_relapse(job, entry, &outcome, NULL);
    return true;
  }
  entry->result.profiled_ns = outcome.figures.profiled_ns;
  entry->result.achieved_occupancy = outcome.figures.achieved_occupancy;
  entry->result.sm_imbalance = outcome.figures.sm_imbalance;
  entry->counted = true;
  record_amendment(job, entry);
  return true;
}

static bool read_counters(Job *job, Finalists *finalists, Error *error) {
  CountersMode mode = job->sweep->options->counters;
  for (int k = 0; mode >= COUNTERS_BEST && k < finalists->count; k++)
    if (!count_events(job, finalists->of[k].entry, error)) return false;
  for (Entry *entry = mode == COUNTERS_ALL ? job->entries : NULL; entry; entry = entry->hh.next)
    if (entry->listed && !count_events(job, entry, error)) return false;
  return true;
}

static bool all_stand(const Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++)
    if (finalists->of[k].entry->result.status != STATUS_OK) return false;
  return true;
}

static void vouch(void *context, const Measurement *row) {
  Job *job = context;
  Config config;
  Entry *entry = values_to_config(row->params, &job->spec->recipe, &config) ? job_find(job, &config) : NULL;
  if (entry) entry->vouched = true;
}

static bool find_vouched(Job *job, Error *error) {
  bool is_blind = false;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next)
    is_blind |= entry->measured && entry->result.blind;
  if (!is_blind) return true;
  Kernel kernel = job_kernel(job);
  Values sizes = values_of_sizes(&job->arena, &job->spec->recipe, &job->sizes);
  // The write retires the other sizes that are out of date.
  return record_flush(job, NULL, error) &&
         store_each_passed_elsewhere(job->sweep->store, &kernel, sizes, vouch, job, error);
}

// A finalist that fails in its run for the counters is out too.
static bool find_finalists(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  Sweep *sweep = job->sweep;
  do {
    sweep->phase = "finals";
    if (!hold_finals(job, pins, finalists, error)) return false;
    unsigned conditions = sweep->conditions;
    sweep->phase = "counters";
    if (!read_counters(job, finalists, error)) return false;
    sweep->conditions = conditions;
  } while (!all_stand(finalists));
  return true;
}

// A step that did not run gets no limits, so it is never served at a size where it would.
static PickStep describe_step(const Finalist *finalist, int s, Conclusion *conclusion) {
  const StepFacts *facts = &finalist->outcome.steps[s];
  PickStep step = pick_step_blank();
  if (!facts->threads || !binaries_attach(&finalist->order, s, &step, conclusion)) return step;
  step.max_threads = facts->limits.max_threads;
  step.max_shared_bytes = facts->limits.max_shared_bytes;
  step.threads = facts->threads;
  step.shared_bytes = facts->shared_bytes;
  step.resident_blocks = facts->resident_blocks;
  return step;
}

static void add_pick(const Job *job, PickRole role, const Finalist *finalist, const Box *reach,
                     Conclusion *conclusion) {
  if (!finalist) return;
  int count = job->spec->recipe.launch.step_count;
  Pick *pick = conclusion->tuning.picks[role] = record_pick(job, finalist->entry, &conclusion->arena);
  if (reach) reach_describe(&job->spec->recipe, reach, &conclusion->arena, pick);
  pick->steps = (PickSteps){KEEP(&conclusion->arena, PickStep, count), count};
  for (int s = 0; s < count; s++) pick->steps.of[s] = describe_step(finalist, s, conclusion);
}

static bool pick(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  Sweep *sweep = job->sweep;
  int ties = 0;
  Finalist *plain = finalists_winner(job, finalists, true, &ties);
  Finalist *best = finalists_winner(job, finalists, false, &ties);
  bool overruled = pins_overrule(job, pins, finalists, &best, &plain);
  job->winner = best ? best->entry : NULL;
  Finalist *untuned = finalist_of(finalists, job->untuned);
  Conclusion conclusion = {.change = PICKS_REPLACE, .tuning = tuning_blank()};
  Tuning *tuning = &conclusion.tuning;
  tuning->conditions = sweep->conditions;
  Served served = {.winners = {best, plain}, .untuned = untuned};
  sweep->phase = "other sizes";
  bool ok =
      reach_examine(job, &served, error) && reach_contest(job, &served, error) && runner_confirm_alone(job, error);
  // Their rows may have been written before they got that verdict.
  for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++)
    if (one == best || one == plain || one == untuned) record_amendment(job, one->entry);
  job->has_news |= best || plain || untuned;
  add_pick(job, PICK_BEST, best, &served.reaches[PICK_BEST], &conclusion);
  add_pick(job, PICK_PLAIN, plain, &served.reaches[PICK_PLAIN], &conclusion);
  add_pick(job, PICK_DEFAULT, untuned, untuned ? &untuned->reach : NULL, &conclusion);
  add_pick(job, PICK_OCCUPANCY, finalist_of(finalists, job->baseline), NULL, &conclusion);
  if (!untuned && job->untuned && job->untuned->measured)
    tuning->picks[PICK_DEFAULT] = record_pick(job, job->untuned, &conclusion.arena);
  tuning->settled = (Settled){job->fingerprint.space.text, overruled, (int)sweep->options->counters};
  tuning->default_is_right = untuned && untuned->entry->result.any_size != NO ? YES : NO;
  tuning->ties = overruled ? 0 : ties;
  budget_describe(job, tuning);
  ok = ok && record_flush(job, &conclusion, error);
  arena_free(&conclusion.arena);
  return ok;
}

static const char *first_message(const Job *job) {
  for (int k = 0; k < job->unsaved_count; k++)
    if (job->unsaved[k]->measured_at) return job->unsaved[k]->result.message;
  return "";
}

bool job_conclude(Job *job, Error *error) {
  // Nothing is stored of a source that does not compile at all: it is a typing error, not a result.
  if (!job->may_write)
    return fail_at(error, job->spec, &job->spec->code.source, "no configuration compiles:\n%s", first_message(job));
  Finalists *finalists = NEW(Finalists, 1);
  job->settled = false;
  Pins pins;
  bool ok = pins_prepare(job, &pins, error) && find_vouched(job, error) &&
            find_finalists(job, &pins, finalists, error) && pick(job, &pins, finalists, error);
  dismiss(job, finalists);
  free(finalists);
  return ok;
}
