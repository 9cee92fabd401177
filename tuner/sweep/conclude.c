// From the first pass to the picks: finals, counters, awkward sizes.
#include <inttypes.h>

#include "base/file.h"
#include "sweep/finals.h"

static void dismiss(Job *job, Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++) order_cancel(&finalists->of[k].order, &job->session->executor->pool);
  finalists->count = 0;
}

static bool race(Job *job, Finalists *finalists, Error *error) {
  Executor *executor = job->session->executor;
  const Order *orders[MAX_CANDIDATES] = {0};
  Outcome *outcomes = NEW(Outcome, finalists->count);
  bool ok = true;
  for (int k = 0; ok && k < finalists->count; k++) {
    orders[k] = &finalists->of[k].order;
    ok = target_order(&job->target, &finalists->of[k].entry->config, &finalists->of[k].order, error);
  }
  for (int k = 0; ok && k < finalists->count; k++)
    ok = executor_await(executor, &finalists->of[k].order, error) && order_compiled(&finalists->of[k].order, error);
  // On a CPU the compilers are another process's load.
  executor->pool.paused = executor->device->is_cpu;
  while (ok && executor->pool.paused && pool_is_busy(&executor->pool)) ok = executor_turn(executor, error);
  Request request = {.kind = REQUEST_FINALS,
                     .sizes = job->target.sizes,
                     .limit_ns = runner_limit(job),
                     .poll_conditions = true,
                     .count = finalists->count};
  ok = ok && runner_run(job, request, orders, outcomes, error);
  executor->pool.paused = false;
  for (int k = 0; k < finalists->count; k++) finalists->of[k].outcome = outcomes[k];
  free(outcomes);
  return ok;
}

// A finalist that fails is out, and the finals start over with the next best in its place.
static bool hold_finals(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  for (int retakes = 2, failures = 1;
       failures > 0 || (retakes-- > 0 && (job->sweep->turn.conditions & (CONDITION_THROTTLED | CONDITION_BUSY)));) {
    dismiss(job, finalists);
    finalists_select(job, finalists);
    pins_admit(job, pins, finalists);
    if (!own_data_sift(job, pins, finalists, error)) return false;
    if (finalists->count == 0) return true;
    if (!race(job, finalists, error)) return false;
    failures = 0;
    for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++) {
      if (one->outcome.status == STATUS_OK) continue;
      runner_record_relapse(job, one->entry, &one->outcome);
      failures++;
    }
  }
  for (Finalist *one = finalists->of; one < finalists->of + finalists->count; one++) {
    runner_record(job, one->entry, &one->outcome, &one->order);
    one->entry->result.finalist = true;
  }
  return true;
}

// `*has_relapse` is set if one fails in that run.
static bool read_counters(Job *job, bool *has_relapse, Error *error) {
  CountersMode mode = job->session->options->counters;
  turn_announce(job, "counters");
  for (ConfigEntry *entry = mode == COUNTERS_NONE ? NULL : job->configs.entries; entry; entry = entry->hh.next) {
    bool is_wanted = (entry->result.finalist && entry->measured_at) || (mode == COUNTERS_ALL && entry->listed);
    if (!is_wanted || !entry_is_ok(entry)) continue;
    if (!runner_count(job, entry, error)) return false;
    *has_relapse |= !entry_is_ok(entry);
  }
  return true;
}

// The profiler takes a sixth of a second to start, and must stop before anything is timed, as it disturbs that. So
// sizes whose buffers are sooner made again share one start.
static bool may_owe_counters(const Job *job) {
  return job->session->options->counters != COUNTERS_NONE && job->sweep->schedule.count > 1 &&
         backend_traits(job->session->executor->backend)->has_occupancy && !job->sweep->worker.denies_counters &&
         job->yardsticks.remake_ns < 100 * MILLISECOND;
}

static bool all_stand(const Finalists *finalists) {
  for (int k = 0; k < finalists->count; k++)
    if (finalists->of[k].entry->result.status != STATUS_OK) return false;
  return true;
}

static void vouch(void *context, const Measurement *row) {
  Job *job = context;
  Config config;
  ConfigEntry *entry =
      values_to_config(row->params, &job->spec->recipe, &config) ? configs_find(&job->configs, &config) : NULL;
  if (entry) entry->vouched = true;
}

static bool find_vouched(Job *job, Error *error) {
  bool is_blind = false;
  for (const ConfigEntry *entry = job->configs.entries; entry; entry = entry->hh.next)
    is_blind |= entry->measured && entry->result.blind;
  if (!is_blind) return true;
  Kernel kernel = target_kernel(&job->target);
  Arena arena = {0};
  Values sizes = values_of_sizes(&arena, &job->spec->recipe, &job->target.sizes);
  // The write retires the other sizes that are out of date.
  bool ok =
      job_save(job, NULL, error) && store_each_passed_elsewhere(job->session->store, &kernel, sizes, vouch, job, error);
  arena_free(&arena);
  return ok;
}

// A finalist that fails in its run for the counters is out too.
static bool find_finalists(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  Sweep *sweep = job->sweep;
  do {
    turn_announce(job, "finals");
    if (!hold_finals(job, pins, finalists, error)) return false;
    if (job->owes_counters) return true;
    unsigned conditions = sweep->turn.conditions;
    if (!read_counters(job, &(bool){false}, error)) return false;
    sweep->turn.conditions = conditions;
  } while (!all_stand(finalists));
  return true;
}

static void attach_binaries(const Order *order, const Pick *pick, Conclusion *conclusion) {
  conclusion->image_count +=
      order_describe_steps(order, pick->steps, &conclusion->arena, conclusion->images + conclusion->image_count);
}

static void add_pick(const Job *job, PickRole role, const Finalist *finalist, const Box *reach,
                     Conclusion *conclusion) {
  if (!finalist) return;
  int count = job->spec->recipe.launch.step_count;
  Pick *pick = conclusion->tuning.picks[role] = configs_pick(&job->configs, finalist->entry, &conclusion->arena);
  if (reach) reach_describe(&job->spec->recipe, reach, &conclusion->arena, pick);
  pick->steps = (PickSteps){KEEP(&conclusion->arena, PickStep, count), count};
  for (int s = 0; s < count; s++) pick->steps.of[s] = step_from_facts(&finalist->outcome.steps[s]);
  attach_binaries(&finalist->order, pick, conclusion);
}

static void describe_shortfall(const Job *job, Tuning *tuning) {
  const Budget *budget = &job->budget;
  double configurations = proposer_shortfall_of(&job->proposer, &job->configs);
  if (configurations == 0) return;
  tuning->tried = job->configs.listed_count;
  tuning->configurations = configurations;
  tuning->budget_ns = MAX(budget->granted_ns, budget_was_short(budget, &job->configs) ? budget->limit_ns : 0);
}

static bool pick(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  Sweep *sweep = job->sweep;
  int ties = 0;
  Finalist *plain = finalists_winner(job, finalists, true, &ties);
  Finalist *best = finalists_winner(job, finalists, false, &ties);
  bool overruled = pins_overrule(job, pins, finalists, &best, &plain);
  job->winner = best ? best->entry : NULL;
  Finalist *untuned = finalist_of(finalists, job->configs.untuned);
  Conclusion conclusion = {.change = PICKS_REPLACE, .tuning = tuning_blank()};
  Tuning *tuning = &conclusion.tuning;
  tuning->conditions = sweep->turn.conditions;
  Served served = {.winners = {best, plain}, .untuned = untuned};
  turn_announce(job, "other sizes");
  bool ok =
      reach_examine(job, &served, error) && reach_contest(job, &served, error) && runner_confirm_alone(job, error);
  add_pick(job, PICK_BEST, best, &served.reaches[PICK_BEST], &conclusion);
  add_pick(job, PICK_PLAIN, plain, &served.reaches[PICK_PLAIN], &conclusion);
  add_pick(job, PICK_DEFAULT, untuned, untuned ? &untuned->reach : NULL, &conclusion);
  add_pick(job, PICK_OCCUPANCY, finalist_of(finalists, job->baseline), NULL, &conclusion);
  if (!untuned && job->configs.untuned && job->configs.untuned->measured)
    tuning->picks[PICK_DEFAULT] = configs_pick(&job->configs, job->configs.untuned, &conclusion.arena);
  CountersMode counters = job->owes_counters ? COUNTERS_NONE : sweep->session.options->counters;
  tuning->settled = (Settled){job->target.fingerprint.space.text, overruled, (int)counters};
  tuning->default_is_right = untuned && untuned->entry->result.any_size != NO ? YES : NO;
  tuning->ties = overruled ? 0 : ties;
  describe_shortfall(job, tuning);
  ok = ok && job_save(job, &conclusion, error);
  arena_free(&conclusion.arena);
  return ok;
}

static const char *first_message(const Job *job) {
  for (int k = 0; k < job->configs.unsaved_count; k++)
    if (job->configs.unsaved[k]->measured_at) return job->configs.unsaved[k]->result.message;
  return "";
}

static void note_bars(const Job *job) {
  int count = 0;
  for (const ConfigEntry *entry = job->configs.entries; entry; entry = entry->hh.next)
    count += entry->measured && has_prefix(entry->result.message, COPIED_FAILURE);
  if (count > 0)
    session_note(job->session,
                 "%s: %d configuration%s cannot win, having failed on other data at this size. If that data or its "
                 "answer was at fault, or the driver was, `tuner forget` the size and sweep again",
                 target_name(&job->target).text, count, plural(count));
}

static bool choose_picks(Job *job, Error *error) {
  // Nothing is stored of a source that does not compile at all: it is a typing error, not a result.
  if (!job->configs.has_compiled)
    return fail_at(error, job->spec, &job->spec->code.source, "no configuration compiles:\n%s", first_message(job));
  if (ledger_doubts_data(&job->ledger, &job->configs))
    return fail(error, ERROR_JOB,
                "no configuration passes on the data that was given (%" PRId64
                " tried), so the stored results stay as they are; check the data, the expected "
                "answer and the sizes. The first failure: %s",
                job->configs.measured_count, first_message(job));
  note_bars(job);
  Finalists *finalists = NEW(Finalists, 1);
  Pins pins;
  bool ok = pins_prepare(job, &pins, error) && find_vouched(job, error) &&
            find_finalists(job, &pins, finalists, error) && pick(job, &pins, finalists, error);
  dismiss(job, finalists);
  free(finalists);
  return ok;
}

static bool restore_pick(Job *job, PickRole role, Order *order, Conclusion *conclusion, Error *error) {
  Pick *pick = job->ledger.stored.picks[role];
  Config config;
  if (!pick || pick_has_binaries(pick) || !values_to_config(pick->result.params, &job->spec->recipe, &config))
    return true;
  turn_announce(job, "compiling");
  if (!runner_build(job, &config, order, error)) return false;
  pick = conclusion->tuning.picks[role] = pick_copy(&conclusion->arena, pick);
  conclusion->change = PICKS_RESTORE;
  attach_binaries(order, pick, conclusion);
  return true;
}

// A settled job holds no finals. An import brings no binaries, so this compiles the stored picks that lack theirs.
static bool keep_picks(Job *job, Error *error) {
  Order orders[PICK_COUNT] = {0};
  Conclusion conclusion = {.change = PICKS_KEEP, .tuning = tuning_blank()};
  bool ok = true;
  for (PickRole role = 0; ok && job->configs.has_compiled && role < PICK_COUNT; role++)
    ok = restore_pick(job, role, &orders[role], &conclusion, error);
  ok = ok && job_save(job, &conclusion, error);
  for (int role = 0; role < PICK_COUNT; role++) order_cancel(&orders[role], &job->session->executor->pool);
  arena_free(&conclusion.arena);
  return ok;
}

bool job_conclude(Job *job, Error *error) {
  bool is_settled = ledger_is_settled(&job->ledger);
  turn_open_ahead(job->sweep);
  job->owes_counters = !is_settled && may_owe_counters(job);
  do {
    if (is_settled ? !keep_picks(job, error) : !choose_picks(job, error)) return false;
  } while (job->ledger.pin_has_changed);
  job->phase = JOB_CONCLUDED;
  budget_close(&job->budget, &job->configs, proposer_shortfall_of(&job->proposer, &job->configs) > 0, is_settled);
  return true;
}

bool job_pay_counters(Job *job, Error *error) {
  bool has_relapse = false;
  int64_t start = clock_ns();
  job->owes_counters = false;
  if (!read_counters(job, &has_relapse, error)) return false;
  job->budget.overhead_ns += clock_ns() - start;
  if (!has_relapse) return ledger_write_counters(&job->ledger, &job->configs, error);
  job->phase = JOB_EXPLORED;
  do {
    if (!choose_picks(job, error)) return false;
  } while (job->ledger.pin_has_changed);
  job->phase = JOB_CONCLUDED;
  return true;
}
