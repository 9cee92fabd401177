// Taking up what the database has of a job.
#include "base/file.h"
#include "sweep/pins.h"

// What was measured under another process's load, failed for what may have been the machine's fault, or ran into
// a time limit that has since been raised.
static bool deserves_another_try(const Sweep *sweep, const json_t *row) {
  bool ran = strcmp(json_text_at(row, "status"), status_names[STATUS_TIMEOUT]) == 0;
  int64_t allowed_ns = ran ? sweep->options->timeout_ns : sweep->executor->pool.limit_ns;
  return strstr(json_text_at(row, "conditions"), "busy") ||
         (json_has(row, "limit_ns") && json_int_at(row, "limit_ns") < MAX(allowed_ns, 1));
}

typedef struct {
  Job *job;
  bool has_new_verdicts;
} Resumption;

static void take_up_row(void *context, json_t *row) {
  Job *job = ((Resumption *)context)->job;
  Config config;
  Error unused;
  Entry *entry = config_from_json(&job->spec->recipe, json_object_get(row, "params"), &config)
                     ? job_entry(job, &config, &unused)
                     : NULL;
  bool holds = entry && strcmp(entry->key.text, json_text_at(row, "key")) == 0;
  bool is_older = holds && json_era_verdict_is_older(row);
  bool listed = holds && entry->listed && !is_older;
  if (is_older && entry->listed) recheck_add(&job->recheck, &config, json_figure_at(row, "median_ns"));
  if (listed != (json_int_at(row, "listed") != 0))
    json_array_append_new(job->amendments, json_pack("{sO sb}", "key", json_object_get(row, "key"), "listed", listed));
  ((Resumption *)context)->has_new_verdicts |= json_int_at(row, "check_version") >= CHECK_VERSION;
  if (!holds || is_older || deserves_another_try(job->sweep, row)) return;
  entry->measured = true;
  entry->status = (Status)index_of_name(json_text_at(row, "status"), status_names, STATUS_COUNT);
  entry->median_ns = json_figure_at(row, "median_ns");
  entry->blind = json_int_at(row, "blind");
  entry->counted = json_has(row, "achieved_occupancy");
  entry->blocks = 1;
  for (size_t d = 0; d < 3; d++) entry->blocks *= json_integer_value(json_array_get(json_object_get(row, "grid"), d));
  if (json_has(row, "timer")) inputs_note_timer(&job->inputs, json_text_at(row, "timer"));
  job->listed_count += listed;
  job->may_write |= entry->status != STATUS_COMPILE_FAILED;
  if (entry == job->untuned) job->default_row = json_incref(row);
  if (entry->status == STATUS_OK && (entry == job->untuned || job->yardstick_ns == 0))
    job->yardstick_ns = entry->median_ns;
  job_rank(job, entry);
}

static void take_up_account(Job *job, const json_t *tuning) {
  Account *account = &job->account;
  job->spent_ns = json_int_at(tuning, "search_ns");
  account->granted_ns = json_int_at(tuning, "budget_ns");
  account->walked_all = json_has(tuning, "settled") && !json_has(tuning, "tried");
  if (!account->is_sequel) account->earlier_ns = job->spent_ns;
}

// `settled` is the space's hash, and after it how many counters were asked for.
static bool take_up_tuning(Job *job, const json_t *tuning, const json_t *pin, Error *error) {
  const Sweep *sweep = job->sweep;
  const char *settled = json_text_at(tuning, "settled");
  job->stale_picks = !tuning_holds(job->spec, &job->workload->sources, tuning, job->compiler,
                                   sweep->executor->device->driver, &job->sizes, &job->fingerprint);
  job->stored_id = json_int_at(tuning, "id");
  job->forget = sweep->options->fresh && !job->account.is_sequel;
  if (job->forget) return true;
  bool same_space = has_prefix(settled, job->fingerprint.space.text);
  job->doubts_oracle = !oracle_holds(job->spec, &job->workload->sources, tuning, &job->sizes, &job->fingerprint);
  job->settled = same_space && !job->stale_picks && pins_are_settled(tuning, pin) &&
                 !json_era_tuning_has_older_check(tuning) &&
                 settled[strlen(settled) - 1] - '0' >= (int)sweep->options->counters &&
                 !strstr(json_text_at(tuning, "conditions"), "busy");
  Resumption resumption = {job, false};
  recheck_note_winners(job, tuning);
  if (!store_measurements(sweep->store, job->stored_id, take_up_row, &resumption, error)) return false;
  // Time that was spent under an older check does not count.
  if (!resumption.has_new_verdicts && (job->recheck.count > 0 || json_era_tuning_has_older_check(tuning)))
    job->settled = false;
  else if (same_space || !settled[0])
    take_up_account(job, tuning);
  return true;
}

bool job_resume(Job *job, Error *error) {
  json_t *identity = kernel_identity(job->spec, job->sweep->executor->device);
  json_t *sizes = describe_sizes(&job->spec->recipe, &job->sizes);
  json_t *tunings = store_tunings_at(job->sweep->store, identity, sizes, error);
  json_t *pin = tunings ? pins_read(job, error) : NULL;
  bool ok = pin != NULL;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning)
    if (ok && strcmp(json_text_at(tuning, "setup"), job->fingerprint.setup.text) == 0)
      ok = take_up_tuning(job, tuning, pin, error);
  json_decref(pin);
  json_decref(sizes);
  json_decref(tunings);
  json_decref(identity);
  return ok;
}
