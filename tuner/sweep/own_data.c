#include <stdio.h>

#include "sweep/finals.h"

// What gives the right answer cannot be held against it.
static bool is_the_oracle(const Job *job, const ConfigEntry *entry) {
  return spec_launch_is_oracle(job->spec->written) &&
         memcmp(&entry->config, &job->target.standard, sizeof(Config)) == 0;
}

static bool check(Job *job, ConfigEntry *entry, bool *has_failed, Error *error) {
  Order order = {0};
  Entrant entrant = {.order = &order, .time_ns = entry->result.median_ns};
  if (entry->has_met_own_data || is_the_oracle(job, entry)) return true;
  entry->has_met_own_data = true;
  bool ok = runner_build(job, &entry->config, &order, error) &&
            elsewhere_run(job, &job->target.sizes, false, &entrant, 1, error);
  order_cancel(&order, &job->session->executor->pool);
  if (!ok || entrant.verdict == VERDICT_PASSED) return ok;
  if (entrant.verdict != VERDICT_FAILED) {
    if (!job->target.workload->told_of_own_data)
      session_note(job->session, "%s is checked only on the data that was given, and not on the spec's own: %s",
                   job->spec->name, entrant.why);
    job->target.workload->told_of_own_data = true;
    return true;
  }
  Outcome outcome = outcome_blank(entrant.status, "");
  outcome.limit_ns = entrant.limit_ns;
  // By these words store/failures.h keeps the failure to this row: other sweeps check again, with their own reference.
  snprintf(outcome.message, sizeof outcome.message, "on the spec's own data %.900s", entrant.why);
  runner_record(job, entry, &outcome, NULL);
  *has_failed = true;
  return true;
}

static void set_given_data_aside(Job *job, bool is_aside) {
  job->sets_given_data_aside = is_aside;
  job->sweep->worker.prepared = NULL;
}

bool own_data_sift(Job *job, const Pins *pins, Finalists *finalists, Error *error) {
  bool ok = true;
  if (!job->spec->written || !spec_has_inputs(job->spec->written, &(Error){0})) return true;
  set_given_data_aside(job, true);
  for (bool has_failed = true; ok && has_failed;) {
    has_failed = false;
    for (int k = 0; ok && k < finalists->count; k++) ok = check(job, finalists->of[k].entry, &has_failed, error);
    finalists_select(job, finalists);
    pins_admit(job, pins, finalists);
  }
  set_given_data_aside(job, false);
  return ok;
}
