#include "sweep/job.h"

Job *job_make(Sweep *sweep, const Target *target) {
  Job *job = NEW(Job, 1);
  *job = (Job){.sweep = sweep, .session = target->session, .spec = target->spec, .target = *target};
  job->configs.target = job->proposer.target = job->ledger.target = &job->target;
  job->budget = budget_make(&job->target);
  return job;
}

typedef struct {
  Job *job;
  bool has_new_verdicts;
} Resumption;

static void take_up_measurement(void *context, const Measurement *stored) {
  Job *job = ((Resumption *)context)->job;
  const ConfigEntry *entry = configs_take_up(&job->configs, stored);
  ((Resumption *)context)->has_new_verdicts |= !verdict_is_older(stored);
  if (entry && entry->listed && verdict_is_older(stored))
    proposer_add_older(&job->proposer, &entry->config, stored->median_ns);
  if (entry_is_ok(entry) && (entry == job->configs.untuned || job->yardsticks.default_ns == 0))
    job->yardsticks.default_ns = stored->median_ns;
}

// A wrong answer for given data would bar every configuration that is right, and for good.
static bool bar_failures(Job *job, Error *error) {
  if (!ledger_bar_failures(&job->ledger, &job->configs, error)) return false;
  if (!job->spec->written || !spec_launch_is_oracle(job->spec)) return true;
  const ConfigEntry *standard = configs_find(&job->configs, &job->target.standard);
  return !entry_is_barred(standard) ||
         fail(error, ERROR_JOB,
              "the configuration that the others are compared with has failed %s; give the right answer with --expect "
              "or a 'reference', or `tuner forget` the size if that failure was the data's fault",
              standard->bar_message);
}

static bool has_barred_pick(const Job *job) {
  for (PickRole role = 0; role < PICK_COUNT; role++) {
    const Pick *pick = tuning_valid_pick(&job->ledger.stored, role);
    Config config;
    if (pick && values_to_config(pick->result.params, &job->spec->recipe, &config) &&
        entry_is_barred(configs_find(&job->configs, &config)))
      return true;
  }
  return false;
}

static bool resume(Job *job, Error *error) {
  const Tuning *tuning = &job->ledger.stored;
  Resumption resumption = {job, false};
  if (!ledger_read(&job->ledger, error) || !bar_failures(job, error)) return false;
  if (has_barred_pick(job)) ledger_unsettle(&job->ledger);
  if (!tuning->id || job->ledger.drops_measurements) return true;
  if (!store_each_measurement(job->session->store, tuning->id, take_up_measurement, &resumption, error)) return false;
  // Time that was spent under an older check does not count.
  if (!resumption.has_new_verdicts && (job->proposer.older_count > 0 || tuning_has_older_check(tuning))) {
    ledger_unsettle(&job->ledger);
  } else if (!tuning_is_settled(tuning) || strcmp(tuning->settled.space, job->target.fingerprint.space.text) == 0) {
    budget_resume(&job->budget, tuning);
    proposer_resume(&job->proposer, tuning);
  }
  return true;
}

void job_open(Job *job) {
  if (job->phase != JOB_PLANNED) return;
  job->phase = target_identify(&job->target, &job->failure) && resume(job, &job->failure) ? JOB_OPENED : JOB_FAILED;
}

static bool start_search(Job *job, Error *error) {
  proposer_start_early(&job->proposer, &job->configs, job->budget.limit_ns > 0,
                       budget_is_spent(&job->budget, &job->configs, ledger_is_settled(&job->ledger)));
  ConfigEntry *standard = configs_entry(&job->configs, &job->target.standard, error);
  return standard && (standard->measured || configs_enqueue(&job->configs, standard, error));
}

void job_start(Job *job) {
  const Target *target = &job->target;
  if (job->phase != JOB_OPENED) return;
  bool ok = ledger_is_settled(&job->ledger) ||
            order_place(&job->problem, &target->session->executor->pool, job->spec, &target->workload->sources,
                        BUILD_PROBLEM, &target->sizes, &target->standard, &job->failure);
  job->phase = ok && start_search(job, &job->failure) ? JOB_STARTED : JOB_FAILED;
}

bool job_top_up(Job *job, int64_t until) {
  Proposer *proposer = &job->proposer;
  while (job->phase == JOB_STARTED && proposer->state == PROPOSER_SEARCHING &&
         configs_queue_has_room(&job->configs, proposer->search.strategy)) {
    if (!proposer_step(proposer, &job->configs, &job->failure)) job->phase = JOB_FAILED;
    if (clock_ns() > until) return false;
  }
  return true;
}

bool job_lets_others_compile(const Job *job) {
  return job->proposer.state == PROPOSER_EXHAUSTED || !job->budget.limit_ns;
}

static void drop_entries(Job *job) {
  configs_clear(&job->configs);
  job->baseline = job->winner = NULL;
}

bool job_restart(Job *job, Error *error) {
  drop_entries(job);
  ledger_rule(&job->ledger, false);
  budget_resume(&job->budget, NULL);
  proposer_resume(&job->proposer, NULL);
  return bar_failures(job, error) && start_search(job, error);
}

bool job_save(Job *job, const Conclusion *conclusion, Error *error) {
  return ledger_write(&job->ledger, &job->configs, &job->budget, conclusion, error);
}

bool job_save_if_due(Job *job, Error *error) {
  int64_t due_at = MAX(job->ledger.written_at, job->budget.started_at) + 400 * MILLISECOND;
  return !job->configs.has_news || clock_ns() < due_at || job_save(job, NULL, error);
}

void job_close(Job *job) {
  if (job->phase != JOB_CONCLUDED) job->phase = JOB_ABANDONED;
  job->owes_counters = false;
  drop_entries(job);
  order_cancel(&job->problem, &job->session->executor->pool);
  proposer_free(&job->proposer);
  ledger_free(&job->ledger);
}
