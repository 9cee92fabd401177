// Verifying again what an older check has passed or failed.
#include <math.h>

#include "base/memory.h"
#include "sweep/job.h"

// Failures too: release 0.1.0 could build with the wrong header, and held a lack of memory against the kernel.
bool json_era_verdict_is_older(const json_t *row) {
  return !json_int_at(row, "edited") && json_int_at(row, "check_version") < CHECK_VERSION;
}

bool json_era_tuning_has_older_check(const json_t *tuning) {
  const char *role = NULL;
  const json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick)
    if (json_era_verdict_is_older(pick)) return true;
  return false;
}

void recheck_note_winners(Job *job, const json_t *tuning) {
  Recheck *recheck = &job->recheck;
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), pick_roles[role]);
    recheck->winner_count += pick && config_from_json(&job->spec->recipe, json_object_get(pick, "params"),
                                                      &recheck->winners[recheck->winner_count]);
  }
}

void recheck_add(Recheck *recheck, const Config *config, double median_ns) {
  PUSH(recheck->verdicts, recheck->count) = (OlderVerdict){*config, isnan(median_ns) ? INFINITY : median_ns};
}

static int fastest_first(const void *a, const void *b) {
  double left = ((const OlderVerdict *)a)->median_ns;
  double right = ((const OlderVerdict *)b)->median_ns;
  return (left > right) - (left < right);
}

bool recheck_next(Recheck *recheck, Config *config) {
  if (recheck->next == recheck->count) return false;
  if (recheck->next == 0) qsort(recheck->verdicts, (size_t)recheck->count, sizeof(OlderVerdict), fastest_first);
  *config = recheck->verdicts[recheck->next++].config;
  return true;
}

bool recheck_winners(Job *job, Error *error) {
  Error unused;
  for (int k = 0; k < job->recheck.winner_count; k++) {
    Entry *entry = job_entry(job, &job->recheck.winners[k], &unused);
    if (entry && entry->listed && !entry->measured && !runner_measure(job, entry, NULL, error)) return false;
  }
  return true;
}
