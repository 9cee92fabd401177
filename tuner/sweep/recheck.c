// Verifying again what an older check has passed or failed.
#include <math.h>

#include "base/memory.h"
#include "sweep/job.h"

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
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const Pick *pick = job->stored.picks[role];
    Config config;
    Error unused;
    if (!pick || !values_to_config(pick->result.params, &job->spec->recipe, &config)) continue;
    Entry *entry = job_entry(job, &config, &unused);
    if (entry && entry->listed && !entry->measured && !runner_measure(job, entry, NULL, error)) return false;
  }
  return true;
}
