// The first pass: every configuration that the search proposes is verified and timed once.
#include <math.h>

#include "sweep/retire.h"
#include "sweep/stages.h"

// The stored verdicts stand if a configuration that matched the old right answer matches the new one.
static bool settle_doubt(Job *job, Error *error) {
  const ConfigEntry *best = job->configs.best;
  Outcome outcome = outcome_blank(STATUS_WRONG, "");
  if (job->ledger.standing != STANDING_DOUBTED) return true;
  if (best && !runner_run_config(job, REQUEST_VERIFY, &best->config, &outcome, error)) return false;
  if (outcome.status != STATUS_OK) return job_restart(job, error);
  ledger_rule(&job->ledger, true);
  return true;
}

// Starts the job anew if its stored times are not by the timer that this sweep has.
static bool settle_timer(Job *job, Error *error) {
  const char *timer = NULL;
  if (!job->configs.timer[0]) return true;
  if (!runner_timer(job, &timer, error)) return false;
  if (strcmp(timer, job->configs.timer) == 0 && !job->configs.mixes_timers) return true;
  session_note(job->session, "%s: measuring again, as the timer is now %s", target_name(&job->target).text, timer);
  return job_restart(job, error);
}

static bool measure_standard(Job *job, Error *error) {
  int step = 0;
  int param = spec_block_param(job->spec, &step);
  Outcome outcome = {0};
  ConfigEntry *standard = configs_entry(&job->configs, &job->target.standard, error);
  // The suggestion is not stored, so a default that is known to work is run again for it.
  bool wants_suggestion =
      standard == job->configs.untuned && param >= 0 && executor_suggests_blocks(job->session->executor);
  if (!standard || ((!standard->measured || (wants_suggestion && standard->result.status == STATUS_OK)) &&
                    !runner_measure(job, standard, &outcome, error)))
    return false;
  if (outcome.suggested_block <= 0) return true;
  Config suggested = job->target.standard;
  suggested.of[param] = outcome.suggested_block;
  if (!space_allows(job->spec, &job->target.sizes, &suggested)) return true;
  Error unused;
  job->baseline = configs_entry(&job->configs, &suggested, &unused);
  return !job->baseline || job->baseline->measured || configs_enqueue(&job->configs, job->baseline, error);
}

// Those that have no standing verdict, however short the budget.
static bool measure_winners(Job *job, const Tuning *tuning, bool is_own, Error *error) {
  for (PickRole role = PICK_BEST; tuning && role <= PICK_PLAIN; role++) {
    const Pick *pick = tuning->picks[role];
    Config config;
    if (!pick || !values_to_config(pick->result.params, &job->spec->recipe, &config) ||
        (!is_own && !(space_lists(job->spec, &config) && space_allows(job->spec, &job->target.sizes, &config))))
      continue;
    ConfigEntry *entry = configs_entry(&job->configs, &config, error);
    if (entry ? entry->listed && !entry->measured && !runner_measure(job, entry, NULL, error) : !is_own) return false;
  }
  return true;
}

// What the nearest stored size serves: a size of its own must be no worse.
static bool measure_incumbents(Job *job, Error *error) {
  const SweepOptions *options = job->session->options;
  if (!job->budget.limit_ns || options->evals || options->fresh) return true;
  Arena arena = {0};
  const Tuning *relative = NULL;
  bool ok = find_relative(job, INFINITY, &arena, &relative, error) && measure_winners(job, relative, false, error);
  arena_free(&arena);
  return ok;
}

static bool is_cheap(const Job *job) {
  const double runs = 6;
  const Target *target = &job->target;
  const Executor *executor = target->session->executor;
  const Pace *pace = &job->proposer.pace;
  if (target->session->options->strategy != STRATEGY_AUTO || target_expected(target) < target->space.configurations)
    return false;
  Enumeration all = {.space = target->space,
                     .tried = job->configs.listed_count,
                     .each_ns = runs * job->yardsticks.default_ns + (executor->device->is_cpu ? 10e6 : 1.5e6),
                     .compile_ns = job->yardsticks.compile_ns,
                     .compilers = executor->pool.size};
  int64_t now = clock_ns();
  return effort_fits(&all, pace, pace->started_at ? now - pace->started_at : 0,
                     job->budget.is_implied ? PATIENCE_NS : job->budget.search_until - now);
}

static bool start_model(Job *job, Error *error) {
  enum { BORROWED = 8 };
  const Target *target = &job->target;
  if (job->budget.is_implied && !target->workload->told_of_budget)
    session_note(target->session, "%s has %.3g configurations, so each size gets %s; choose with --budget",
                 job->spec->name, target->space.configurations, duration_text((double)job->budget.limit_ns).text);
  target->workload->told_of_budget |= job->budget.is_implied;
  proposer_start_model(&job->proposer);
  if (!hint_from_relatives(job, error)) return false;
  proposer_tell_model(&job->proposer, &job->configs);
  return borrow_neighbours_best(job, BORROWED, error);
}

static bool choose_strategy(Job *job, Error *error) {
  if (job->proposer.state != PROPOSER_UNDECIDED) return true;
  if (!is_cheap(job)) return start_model(job, error);
  proposer_start_paced(&job->proposer);
  budget_imply(&job->budget, false);
  return true;
}

// Where `auto` chose to try everything, turns to the model once that no longer fits.
static bool reconsider_strategy(Job *job, Error *error) {
  if (!job->proposer.pace.started_at || is_cheap(job)) return true;
  // What waits is one corner of the space. The first few are probably being compiled.
  configs_shorten_queue(&job->configs, job->session->executor->pool.size);
  budget_imply(&job->budget, true);
  if (job->budget.is_implied) budget_start_search(&job->budget, clock_ns(), plan_share_ns(job));
  return start_model(job, error);
}

static bool drain(Job *job, Error *error) {
  while ((job->configs.waiting || job->proposer.state != PROPOSER_EXHAUSTED) && !budget_is_overdue(&job->budget)) {
    if (!reconsider_strategy(job, error)) return false;
    turn_open_ahead(job->sweep);
    ConfigEntry *entry = configs_first_ready(&job->configs);
    if (entry                  ? !runner_measure(job, entry, NULL, error)
        : job->configs.waiting ? !executor_turn(job->session->executor, error)
                               : !turn_take(job->sweep, error))
      return false;
  }
  return true;
}

// Once: what is disturbed again keeps its flag.
static bool retake_disturbed(Job *job, Error *error) {
  int count = 0;
  for (ConfigEntry *entry = job->configs.entries; entry && !budget_is_overdue(&job->budget); entry = entry->hh.next) {
    bool time_matters = entry->result.status == STATUS_OK || entry->result.status == STATUS_TIMEOUT;
    if (!entry->measured_at || !time_matters || !(entry->result.conditions & (CONDITION_THROTTLED | CONDITION_BUSY)))
      continue;
    if (!configs_enqueue(&job->configs, entry, error)) return false;
    count++;
  }
  if (count > 0)
    session_note(job->session, "%s: measuring %d configurations again, as the GPU was throttled or busy",
                 job->spec->name, count);
  return drain(job, error);
}

// A default that stands in for the reference can be wrong itself, and then all that share its fault pass.
static void note_gaps(Job *job) {
  const Spec *spec = job->spec;
  uint64_t gaps = job->sweep->worker.gaps.unwritten | job->sweep->worker.gaps.not_finite;
  if (!gaps || job->target.workload->told_of_gaps || !spec_launch_is_oracle(spec)) return;
  job->target.workload->told_of_gaps = true;
  session_note(
      job->session,
      "%s: the output that others are checked against has elements of '%s' that are unwritten, NaN or infinite; "
      "unless that is meant, the kernel skips work or reads past a buffer",
      spec->name, spec->recipe.args[__builtin_ctzll(gaps)].name);
}

// A default that misbehaves where it stands in for the reference ends the job, and must not be served either. Always
// false.
static bool condemn_default(Job *job, const Outcome *reference, Error *error) {
  if (!job->configs.untuned || !spec_launch_is_oracle(job->spec) || reference->status == STATUS_TIMEOUT ||
      reference->status == STATUS_UNLAUNCHABLE)
    return false;
  Outcome outcome = outcome_blank(reference->status, reference->message);
  outcome.limit_ns = 0;  // a generator may have been at fault
  runner_record(job, job->configs.untuned, &outcome, NULL);
  Conclusion conclusion = {.change = PICKS_REPLACE, .tuning = tuning_blank()};
  conclusion.tuning.default_is_right = NO;
  conclusion.tuning.picks[PICK_DEFAULT] = configs_pick(&job->configs, job->configs.untuned, &conclusion.arena);
  Error saving;
  if (!retire_outdated(&job->target, &saving) || !job_save(job, &conclusion, &saving)) *error = saving;
  arena_free(&conclusion.arena);
  return false;
}

static bool search(Job *job, Error *error) {
  Outcome reference;
  if (!runner_begin(job, &reference, error))
    return error->kind == ERROR_REFERENCE && condemn_default(job, &reference, error);
  note_gaps(job);
  if (!settle_timer(job, error) || !settle_doubt(job, error)) return false;
  budget_start_search(&job->budget, job->budget.started_at, plan_share_ns(job));
  if (!measure_standard(job, error) || !measure_winners(job, &job->ledger.stored, true, error) ||
      !measure_incumbents(job, error) || !choose_strategy(job, error) || !drain(job, error))
    return false;
  proposer_stop(&job->proposer, &job->configs);
  return retake_disturbed(job, error) &&
         (!job->baseline || job->baseline->measured || runner_measure(job, job->baseline, NULL, error));
}

bool job_explore(Job *job, Error *error) {
  job_open(job);
  do {
    if (!turn_take(job->sweep, error)) return false;
  } while (job->proposer.state == PROPOSER_SEARCHING && !job->configs.waiting);
  turn_open_ahead(job->sweep);
  if (job->proposer.state != PROPOSER_EXHAUSTED || job->configs.waiting) ledger_unsettle(&job->ledger);
  if (ledger_is_settled(&job->ledger) && !settle_timer(job, error)) return false;
  bool ok = ledger_is_settled(&job->ledger) || search(job, error);
  if (ok) job->phase = JOB_EXPLORED;
  configs_shorten_queue(&job->configs, 0);
  return ok;
}

bool job_try_neighbours_best(Job *job, Error *error) {
  enum { BORROWED = 32 };
  if (ledger_is_settled(&job->ledger) || !budget_start_borrowing(&job->budget)) return true;
  bool ok = borrow_neighbours_best(job, BORROWED, error) && drain(job, error);
  budget_end_borrowing(&job->budget);
  configs_shorten_queue(&job->configs, 0);
  return ok;
}
