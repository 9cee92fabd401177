// Taking up what the database has of a job.
#include <math.h>

#include "sweep/pins.h"

// What was measured under another process's load, failed for what may have been the machine's fault, or ran into
// a time limit that has since been raised.
static bool deserves_another_try(const Sweep *sweep, const Measurement *row) {
  int64_t allowed_ns = row->status == STATUS_TIMEOUT ? sweep->options->timeout_ns : sweep->executor->pool.limit_ns;
  return (row->conditions & CONDITION_BUSY) || (row->limit_ns != UNKNOWN && row->limit_ns < MAX(allowed_ns, 1));
}

typedef struct {
  Job *job;
  bool has_new_verdicts;
} Resumption;

// Without its key and params. There can be millions, which is too many for measurement_copy.
static Measurement keep_result(Arena *arena, const Measurement *row) {
  Measurement result = *row;
  const char **texts[] = {&result.message, &result.timer, &result.check_message, &result.any_size_message,
                          &result.measured_at};
  for (int k = 0; k < COUNT_OF(texts); k++) *texts[k] = **texts[k] ? keep_text(arena, "%s", *texts[k]) : "";
  result.key = "";
  result.params = (Values){0};
  return result;
}

static void take_up_row(void *context, const Measurement *row) {
  Job *job = ((Resumption *)context)->job;
  Config config;
  Error unused;
  Entry *entry = values_to_config(row->params, &job->spec->recipe, &config) ? job_entry(job, &config, &unused) : NULL;
  ((Resumption *)context)->has_new_verdicts |= !verdict_is_older(row);
  if (!entry || strcmp(entry->key.text, row->key) != 0) {
    if (row->listed) PUSH(job->unlisted, job->unlisted_count) = keep_text(&job->arena, "%s", row->key);
    return;
  }
  entry->result = keep_result(&job->arena, row);
  entry->result.listed = entry->listed && !verdict_is_older(row);
  if (entry->result.listed != row->listed) record_amendment(job, entry);
  if (verdict_is_older(row) && entry->listed) recheck_add(&job->recheck, &config, row->median_ns);
  if (verdict_is_older(row) || deserves_another_try(job->sweep, row)) return;
  entry->measured = true;
  entry->counted = !isnan(row->achieved_occupancy);
  if (row->timer[0]) inputs_note_timer(&job->inputs, row->timer);
  job->listed_count += entry->listed;
  job->may_write |= row->status != STATUS_COMPILE_FAILED;
  if (row->status == STATUS_OK && (entry == job->untuned || job->yardstick_ns == 0)) job->yardstick_ns = row->median_ns;
  job_rank(job, entry);
}

static void take_up_account(Job *job, const Tuning *tuning) {
  Account *account = &job->account;
  job->spent_ns = tuning->search_ns;
  account->granted_ns = MAX(tuning->budget_ns, 0);
  account->walked_all = tuning_is_settled(tuning) && !tuning_was_cut_short(tuning);
  if (!account->is_sequel) account->earlier_ns = job->spent_ns;
}

static bool take_up_tuning(Job *job, const Tuning *tuning, const Pin *pin, Error *error) {
  const Sweep *sweep = job->sweep;
  job->stale_picks = !tuning_holds(job->spec, &job->workload->sources, tuning, job->compiler,
                                   sweep->executor->device->driver, &job->sizes, &job->fingerprint);
  job->stored.id = tuning->id;
  job->forget = sweep->options->fresh && !job->account.is_sequel;
  if (job->forget) return true;
  job->stored = *tuning;
  bool same_space = strcmp(tuning->settled.space, job->fingerprint.space.text) == 0;
  job->doubts_oracle = !oracle_holds(job->spec, &job->workload->sources, tuning, &job->sizes, &job->fingerprint);
  job->settled = same_space && !job->stale_picks && pins_are_settled(tuning, pin) && !tuning_has_older_check(tuning) &&
                 tuning->settled.counters >= (int)sweep->options->counters && !(tuning->conditions & CONDITION_BUSY);
  Resumption resumption = {job, false};
  if (!store_each_measurement(sweep->store, tuning->id, take_up_row, &resumption, error)) return false;
  // Time that was spent under an older check does not count.
  if (!resumption.has_new_verdicts && (job->recheck.count > 0 || tuning_has_older_check(tuning)))
    job->settled = false;
  else if (same_space || !tuning_is_settled(tuning))
    take_up_account(job, tuning);
  return true;
}

bool job_resume(Job *job, Error *error) {
  Kernel kernel = job_kernel(job);
  Values sizes = values_of_sizes(&job->arena, &job->spec->recipe, &job->sizes);
  Tunings tunings;
  Pin *pin = NULL;
  if (!store_tunings_of(job->sweep->store, &kernel, &sizes, &job->arena, &tunings, error) ||
      !pins_read(job, &pin, error))
    return false;
  EACH (const Tuning, tuning, tunings)
    if (strcmp(tuning->setup, job->fingerprint.setup.text) == 0) return take_up_tuning(job, tuning, pin, error);
  return true;
}
