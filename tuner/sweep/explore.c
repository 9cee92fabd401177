// The first pass: every configuration that the search proposes is verified and timed once.
#include "base/clock.h"
#include "sweep/job.h"

// The stored verdicts stand if a configuration that matched the old right answer matches the new one.
static bool settle_doubt(Job *job, Error *error) {
  Outcome outcome = outcome_blank(STATUS_WRONG, "");
  bool ok = !job->best || runner_run_config(job, REQUEST_VERIFY, &job->best->config, &outcome, error);
  job->doubts_oracle = !ok;
  return ok && (outcome.status == STATUS_OK || job_restart(job, error));
}

static bool measure_standard(Job *job, Error *error) {
  int step = 0;
  int param = spec_block_param(job->spec, &step);
  Outcome outcome = {0};
  Entry *standard = job_entry(job, &job->standard, error);
  // The suggestion is not stored, so a default that is known to work is run again for it.
  bool wants_suggestion = standard == job->untuned && param >= 0 && executor_suggests_blocks(job->sweep->executor);
  if (!standard || ((!standard->measured || (wants_suggestion && standard->result.status == STATUS_OK)) &&
                    !runner_measure(job, standard, &outcome, error)))
    return false;
  if (outcome.suggested_block <= 0) return true;
  Config suggested = job->standard;
  suggested.of[param] = outcome.suggested_block;
  if (!space_allows(job->spec, &job->sizes, &suggested)) return true;
  Error unused;
  job->baseline = job_entry(job, &suggested, &unused);
  return !job->baseline || job->baseline->measured || job_enqueue(job, job->baseline, error);
}

static Entry *first_ready(const Job *job) {
  Entry *entry = job->waiting;
  while (entry && !order_is_done(entry->order)) entry = entry->next;
  return entry;
}

static bool is_out_of_time(const Job *job) { return job->search_until && clock_ns() > job->search_until; }

static bool drain(Job *job, Error *error) {
  while ((job->waiting || !job->exhausted) && !is_out_of_time(job)) {
    if (!strategy_reconsider(job, error)) return false;
    Entry *entry = first_ready(job);
    if (entry           ? !runner_measure(job, entry, NULL, error)
        : !job->waiting ? !sweep_turn(job->sweep, error)
                        : !executor_turn(job->sweep->executor, error))
      return false;
  }
  return true;
}

// Once: what is disturbed again keeps its flag.
static bool retake_disturbed(Job *job, Error *error) {
  int count = 0;
  for (Entry *entry = job->entries; entry && !is_out_of_time(job); entry = entry->hh.next) {
    bool time_matters = entry->result.status == STATUS_OK || entry->result.status == STATUS_TIMEOUT;
    if (!entry->measured_at || !time_matters || !(entry->result.conditions & (CONDITION_THROTTLED | CONDITION_BUSY)))
      continue;
    if (!job_enqueue(job, entry, error)) return false;
    count++;
  }
  if (count > 0)
    sweep_note(job->sweep, "%s: measuring %d configurations again, as the GPU was throttled or busy", job->spec->name,
               count);
  return drain(job, error);
}

// A default that stands in for the reference can be wrong itself, and then all that share its fault pass.
static void note_gaps(Job *job) {
  const Spec *spec = job->spec;
  uint64_t gaps = job->sweep->gaps.unwritten | job->sweep->gaps.not_finite;
  if (!gaps || job->workload->told_of_gaps || spec_oracle(spec) != &spec->recipe.launch) return;
  job->workload->told_of_gaps = true;
  sweep_note(job->sweep,
             "%s: the output that others are checked against has elements of '%s' that are unwritten, NaN or infinite; "
             "unless that is meant, the kernel skips work or reads past a buffer",
             spec->name, spec->recipe.args[__builtin_ctzll(gaps)].name);
}

// A default that misbehaves where it stands in for the reference ends the job, and must not be served either. Always
// false.
static bool condemn_default(Job *job, const Outcome *reference, Error *error) {
  if (!job->untuned || spec_oracle(job->spec) != &job->spec->recipe.launch || reference->status == STATUS_TIMEOUT ||
      reference->status == STATUS_UNLAUNCHABLE)
    return false;
  Outcome outcome = outcome_blank(reference->status, reference->message);
  outcome.limit_ns = 0;  // a generator may have been at fault
  record_outcome(job, job->untuned, &outcome, NULL);
  Conclusion conclusion = {.change = PICKS_REPLACE, .tuning = tuning_blank()};
  conclusion.tuning.default_is_right = NO;
  conclusion.tuning.picks[PICK_DEFAULT] = record_pick(job, job->untuned, &conclusion.arena);
  Error saving;
  if (!retire_outdated(job, &saving) || !record_flush(job, &conclusion, &saving)) *error = saving;
  arena_free(&conclusion.arena);
  return false;
}

static bool search(Job *job, Error *error) {
  Outcome reference;
  if (!runner_prepare(job, &job->sizes, &reference, error))
    return error->kind == ERROR_REFERENCE && condemn_default(job, &reference, error);
  job->reference_ns = reference.first_run_ns > 0 ? reference.first_run_ns : 0;
  job->unwritten = job->sweep->gaps.unwritten;
  note_gaps(job);
  if (!inputs_settle_timer(job, error) || (job->doubts_oracle && !settle_doubt(job, error))) return false;
  if (job->budget_ns) job->search_until = job->started_at + budget_search_ns(job);
  if (!measure_standard(job, error) || !recheck_winners(job, error) || !measure_incumbents(job, error) ||
      !strategy_start_late(job, error) || !drain(job, error))
    return false;
  job->account.walked_all &= !job->waiting;
  job->pace = (Pace){0};
  job->exhausted = true;
  return retake_disturbed(job, error) &&
         (!job->baseline || job->baseline->measured || runner_measure(job, job->baseline, NULL, error));
}

bool job_explore(Job *job, Error *error) {
  do {
    if (!sweep_turn(job->sweep, error)) return false;
  } while (job->searching && !job->waiting && !job->exhausted);
  job->settled &= job->exhausted && !job->waiting;
  if (job->settled && !inputs_settle_timer(job, error)) return false;
  job->explored = job->settled || search(job, error);
  while (job->waiting) job_dequeue(job, job->waiting);
  return job->explored;
}

bool job_try_neighbours_best(Job *job, Error *error) {
  enum { BORROWED = 32 };
  if (job->settled || (job->budget_ns && job->borrowing_ns >= budget_reserve_ns(job) / 3)) return true;
  if (job->budget_ns) job->search_until = job->started_at + budget_reserve_ns(job) / 3 - job->borrowing_ns;
  bool ok = borrow_neighbours_best(job, BORROWED, error) && drain(job, error);
  job->borrowing_ns += clock_ns() - job->started_at;
  while (job->waiting) job_dequeue(job, job->waiting);
  return ok;
}
