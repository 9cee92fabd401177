// Seeing to it that all of a job's measurements have the same data and the same timer. The worker reads the data files
// whenever it prepares, and only it knows which timer works.
#include <stdio.h>

#include "spec/datafile.h"
#include "sweep/job.h"

static Hash data_stamp(const Job *job) {
  Env env = spec_env(job->spec, &job->sizes, &job->standard);
  return datafile_stamp(job->spec, &env);
}

void inputs_stamp_data(Job *job) { job->inputs.data = data_stamp(job); }

void inputs_note_timer(Inputs *inputs, const char *timer) {
  if (!inputs->timer[0]) snprintf(inputs->timer, sizeof inputs->timer, "%s", timer);
  inputs->mixes_timers |= strcmp(inputs->timer, timer) != 0;
}

// A sweep that has nothing to do opens no device, so it asks a worker only if the timer seems to have changed.
static bool learn_usual_timer(Job *job, const char *likely, Error *error) {
  Sweep *sweep = job->sweep;
  UsualTimer *usual = &sweep->usual_timer;
  if (!usual->name[0]) snprintf(usual->name, sizeof usual->name, "%s", likely);
  if (usual->is_known || (job->settled && strcmp(usual->name, job->inputs.timer) == 0)) return true;
  Outcome outcome;
  if (!runner_run_config(job, REQUEST_MEASURE, job->best ? &job->best->config : &job->standard, &outcome, error))
    return false;
  usual->is_known = outcome.status == STATUS_OK;
  if (usual->is_known) memcpy(usual->name, sweep->timer, sizeof usual->name);
  return true;
}

bool inputs_settle_timer(Job *job, Error *error) {
  if (!job->inputs.timer[0]) return true;
  bool is_certain = false;
  const char *timer =
      executor_likely_timer(job->sweep->executor, !launch_is_single(&job->spec->recipe.launch), &is_certain);
  if (!is_certain && !learn_usual_timer(job, timer, error)) return false;
  if (!is_certain) timer = job->sweep->usual_timer.name;
  if (strcmp(timer, job->inputs.timer) == 0 && !job->inputs.mixes_timers) return true;
  sweep_note(job->sweep, "%s%s%s: measuring again, as the timer is now %s", job->spec->name,
             job->sizes_text.text[0] ? " " : "", job->sizes_text.text, timer);
  return job_restart(job, error);
}

bool inputs_hold(Job *job, Error *error) {
  if (!job->inputs.data.text[0]) return true;
  Hash data = data_stamp(job);
  bool same_data = hash_equal(&data, &job->inputs.data);
  if (same_data && !(job->inputs.mixes_timers && job->measured_count > 0)) return true;
  record_drop_unsaved(job);
  return fail(error, ERROR_JOB, "%s changed during the sweep; sweep again", same_data ? "the timer" : "a data file");
}
