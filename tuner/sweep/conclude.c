// From the first pass to the picks: finals, counters, awkward sizes.
#include <math.h>

#include "base/memory.h"
#include "store/reach.h"
#include "sweep/binaries.h"
#include "sweep/pins.h"
#include "sweep/reach.h"

static void dismiss(Job *job, Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++) {
    order_cancel(&finalists->of[k].order, &job->sweep->executor->pool);
    json_decref(finalists->of[k].row);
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
    one->row = json_incref(record_outcome(job, one->entry, &one->outcome, &one->order));
    json_object_set_new(one->row, "finalist", json_true());
  }
  return true;
}

// A profiler that cannot start refuses the launch, or takes the worker with it while no candidate is running.
static bool is_the_profilers(const Job *job, const Outcome *outcome) {
  bool has_ended_worker = outcome->status == STATUS_CRASHED || outcome->status == STATUS_TIMEOUT;
  return outcome->status == STATUS_UNLAUNCHABLE || (has_ended_worker && job->sweep->executor->culprit < 0);
}

static bool count_events(Job *job, Entry *entry, json_t *row, Error *error) {
  Sweep *sweep = job->sweep;
  Outcome outcome;
  if (sweep->counters_denied || entry->counted || !entry->measured || entry->status != STATUS_OK) return true;
  if (!runner_run_config(job, REQUEST_COUNTERS, &entry->config, &outcome, error)) return false;
  if (is_the_profilers(job, &outcome)) {
    sweep->counters_denied = true;
    sweep_note(sweep, "no hardware counters, so achieved occupancy and SM imbalance stay empty: %s", outcome.message);
    return true;
  }
  if (outcome.status != STATUS_OK) {
    outcome.geometry = (Geometry){0};
    record_relapse(job, entry, &outcome, NULL);
    return true;
  }
  json_t *columns = json_pack("{so so so}", "profiled_ns", json_figure(outcome.figures.profiled_ns),
                              "achieved_occupancy", json_figure(outcome.figures.achieved_occupancy), "sm_imbalance",
                              json_figure(outcome.figures.sm_imbalance));
  entry->counted = true;
  if (row) json_object_update(row, columns);
  record_amendment(job, entry, columns);
  return true;
}

static bool read_counters(Job *job, Finalists *finalists, Error *error) {
  CountersMode mode = job->sweep->options->counters;
  for (int k = 0; mode >= COUNTERS_BEST && k < finalists->count; k++)
    if (!count_events(job, finalists->of[k].entry, finalists->of[k].row, error)) return false;
  for (Entry *entry = mode == COUNTERS_ALL ? job->entries : NULL; entry; entry = entry->hh.next)
    if (entry->listed && !count_events(job, entry, NULL, error)) return false;
  return true;
}

static bool all_stand(const Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++)
    if (finalists->of[k].entry->status != STATUS_OK) return false;
  return true;
}

static void vouch(void *context, json_t *row) {
  Job *job = context;
  Config config;
  Entry *entry =
      config_from_json(&job->spec->recipe, json_object_get(row, "params"), &config) ? job_find(job, &config) : NULL;
  if (entry) entry->vouched = true;
}

static bool find_vouched(Job *job, Error *error) {
  bool is_blind = false;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next) is_blind |= entry->blind;
  if (!is_blind) return true;
  json_t *kernel = kernel_identity(job->spec, job->sweep->executor->device);
  json_object_set_new(kernel, "sizes", describe_sizes(&job->spec->recipe, &job->sizes));
  // The write retires the other sizes that are out of date.
  bool ok = record_flush(job, NULL, NULL, NULL, error) &&
            json_era_store_passed_elsewhere(job->sweep->store, kernel, vouch, job, error);
  json_decref(kernel);
  return ok;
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

typedef struct {
  json_t *picks, *binaries;
} Picks;

// A step that did not run gets no limits, so it is never served at a size where it would.
static json_t *describe_steps(const Job *job, const Finalist *finalist, json_t *binaries) {
  json_t *steps = json_array();
  for (int s = 0; s < job->spec->recipe.launch.step_count; s++) {
    const StepFacts *facts = &finalist->outcome.steps[s];
    const Binary *binary = NULL;
    json_t *step = json_object();
    json_array_append_new(steps, step);
    if (!facts->threads || !order_kernel(&finalist->order, s, &binary)) continue;
    binaries_attach(&finalist->order, s, step, binaries);
    json_object_update_new(step, json_pack("{sI sI sI sI sI}", "max_threads", (json_int_t)facts->limits.max_threads,
                                           "max_shared_bytes", (json_int_t)facts->limits.max_shared_bytes, "threads",
                                           (json_int_t)facts->threads, "shared_bytes", (json_int_t)facts->shared_bytes,
                                           "resident_blocks", (json_int_t)facts->resident_blocks));
  }
  return steps;
}

static void add_pick(const Job *job, PickRole role, const Finalist *finalist, const Box *reach, Picks *picks) {
  if (!finalist) return;
  json_t *result = json_copy(finalist->row);
  if (reach) reach_describe(&job->spec->recipe, reach, result);
  json_array_append_new(picks->picks,
                        json_pack("{ss ss so so}", "role", pick_roles[role], "key", finalist->entry->key.text, "result",
                                  result, "steps", describe_steps(job, finalist, picks->binaries)));
}

static bool pick(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  Sweep *sweep = job->sweep;
  int ties = 0;
  Finalist *plain = finalists_winner(job, finalists, true, &ties);
  Finalist *best = finalists_winner(job, finalists, false, &ties);
  bool overruled = pins_overrule(job, pins, finalists, &best, &plain);
  job->winner = best ? best->entry : NULL;
  Finalist *untuned = finalist_of(finalists, job->untuned);
  json_t *conditions = conditions_json(sweep->conditions);
  Served served = {.winners = {best, plain}, .untuned = untuned};
  sweep->phase = "other sizes";
  bool ok =
      reach_examine(job, &served, error) && reach_contest(job, &served, error) && runner_confirm_alone(job, error);
  // Their rows may have been written before they got that verdict.
  for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++)
    if (one == best || one == plain || one == untuned) json_array_append(job->measurements, one->row);
  Picks picks = {json_array(), json_array()};
  add_pick(job, PICK_BEST, best, &served.reaches[PICK_BEST], &picks);
  add_pick(job, PICK_PLAIN, plain, &served.reaches[PICK_PLAIN], &picks);
  add_pick(job, PICK_DEFAULT, untuned, untuned ? &untuned->reach : NULL, &picks);
  add_pick(job, PICK_OCCUPANCY, finalist_of(finalists, job->baseline), NULL, &picks);
  if (!untuned && job->default_row) json_array_append_new(picks.picks, record_failed_default(job));
  json_t *verdict = json_pack("{so sb si so}", "settled",
                              json_sprintf("%s%s:%d", job->fingerprint.space.text, overruled ? OVERRULED_MARK : "",
                                           (int)sweep->options->counters),
                              "default_is_right", untuned && !json_is_false(json_object_get(untuned->row, "any_size")),
                              "ties", overruled ? 0 : ties, "finals_conditions", conditions);
  ok = ok && record_flush(job, verdict, picks.picks, picks.binaries, error);
  json_decref(verdict);
  json_decref(picks.picks);
  json_decref(picks.binaries);
  return ok;
}

bool job_conclude(Job *job, Error *error) {
  // Nothing is stored of a source that does not compile at all: it is a typing error, not a result.
  if (!job->may_write)
    return fail_at(error, job->spec, &job->spec->code.source, "no configuration compiles:\n%s",
                   json_text_at(json_array_get(job->measurements, 0), "message"));
  Finalists *finalists = NEW(Finalists, 1);
  job->settled = false;
  Pins pins;
  bool ok = pins_prepare(job, &pins, error) && find_vouched(job, error) &&
            find_finalists(job, &pins, finalists, error) && pick(job, &pins, finalists, error);
  dismiss(job, finalists);
  free(finalists);
  return ok;
}
