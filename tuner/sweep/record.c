// Outcomes as measurements, and their way into the database.
#include <math.h>
#include <time.h>

#include "base/clock.h"
#include "sweep/pins.h"

static const char *keep_now(Arena *arena) {
  char text[32];
  struct tm now;
  strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));
  return keep_text(arena, "%s", text);
}

static Measurement measurement_of(const Outcome *outcome, const char *timer, unsigned conditions, Arena *arena) {
  Measurement result = measurement_blank();
  result.status = outcome->status;
  result.limit_ns = outcome->limit_ns;
  result.check_version = CHECK_VERSION;
  result.conditions = outcome->status == STATUS_COMPILE_FAILED ? 0 : conditions;
  result.measured_at = keep_now(arena);
  result.samples = 0;
  if (outcome->status == STATUS_OK || outcome->figures.grid[0]) result.figures = outcome->figures;
  if (outcome->status != STATUS_OK) {
    result.message = keep_text(arena, "%s", outcome->message);
    result.median_ns = result.spread_ns = result.low_ns = result.high_ns = result.queued_ns = NAN;
    return result;
  }
  result.samples = outcome->time.samples;
  result.timer = keep_text(arena, "%s", timer);
  result.blind = outcome->blind;
  if (outcome->doubt[0]) result.check_message = keep_text(arena, "%s", outcome->doubt);
  return result;
}

void record_outcome(Job *job, Entry *entry, const Outcome *outcome, const Order *order) {
  Sweep *sweep = job->sweep;
  job->listed_count += entry->listed && !entry->measured;
  job->measured_count += !entry->measured;
  bool is_news = !entry->measured;
  job->may_write |= outcome->status != STATUS_COMPILE_FAILED;
  job->settled = false;
  entry->measured = true;
  entry->counted = false;
  entry->result = measurement_of(outcome, sweep->timer, sweep->conditions, &job->arena);
  entry->result.listed = entry->listed;
  entry->measured_at = clock_ns();
  job_rank(job, entry);
  if (outcome->status == STATUS_OK) inputs_note_timer(&job->inputs, sweep->timer);
  if (is_news) strategy_observe(job, entry, order);
  if (is_news && job->searching && !job->exhausted && job->search.strategy == STRATEGY_MODEL) {
    search_observe(&job->search, &entry->config, entry->result.median_ns);
    sweep->choosing_ns += clock_ns() - entry->measured_at;
  }
  record_amendment(job, entry);
  job->has_news = true;
}

void record_amendment(Job *job, Entry *entry) {
  if (!entry->unsaved) PUSH(job->unsaved, job->unsaved_count) = entry;
  entry->unsaved = true;
}

void record_drop_unsaved(Job *job) {
  while (job->unsaved_count > 0) job->unsaved[--job->unsaved_count]->unsaved = false;
  free(job->unsaved);
  free(job->unlisted);
  job->unsaved = NULL;
  job->unlisted = NULL;
  job->unlisted_count = 0;
  job->has_news = false;
}

Pick *record_pick(const Job *job, const Entry *entry, Arena *arena) {
  Pick *pick = KEEP(arena, Pick, 1);
  *pick = (Pick){.result = entry->result};
  pick->result.key = entry->key.text;
  pick->result.params = values_of_config(arena, &job->spec->recipe, &entry->config);
  return pick;
}

static void flag_since(Job *job, int64_t since, unsigned conditions) {
  for (Entry *entry = job->entries; entry; entry = entry->hh.next) {
    if (!entry->measured_at || entry->measured_at < since || entry->result.status == STATUS_COMPILE_FAILED ||
        !(conditions & ~entry->result.conditions))
      continue;
    entry->result.conditions |= conditions;
    record_amendment(job, entry);
  }
}

void record_conditions(Sweep *sweep, unsigned conditions) {
  // Another process's load shows in NVML up to a second late.
  int64_t since = sweep->polled_at - (conditions & CONDITION_BUSY ? SECOND : 0);
  unsigned news = conditions & ~(sweep->conditions & CONDITION_UNKNOWN);
  sweep->conditions = conditions;
  sweep->polled_at = clock_ns();
  for (int k = sweep->family; news && k < sweep->next; k++)
    if (!sweep->jobs[k]->concluded) flag_since(sweep->jobs[k], since, conditions);
}

static Oracle checked_against(const Job *job) {
  if (!spec_needs_reference(job->spec)) return ORACLE_EXPECT;
  if (job->spec->reference.step_count) return ORACLE_REFERENCE;
  return job->untuned ? ORACLE_DEFAULT : ORACLE_FIRST;
}

static double if_positive(double value) { return isfinite(value) && value > 0 ? value : NAN; }

static double work_of(const Job *job, const Expr *work) {
  Env env = spec_env(job->spec, &job->sizes, &job->standard);
  ExprStatus status = EXPR_OK;
  double value = work->nodes ? expr_real_value(work, env.slot, &status) : NAN;
  return status == EXPR_OK ? if_positive(value) : NAN;
}

static void describe_tuning(const Job *job, Arena *arena, Tuning *tuning) {
  tuning->sizes = values_of_sizes(arena, &job->spec->recipe, &job->sizes);
  tuning->setup = job->fingerprint.setup.text;
  tuning->oracle = job->fingerprint.oracle.text;
  tuning->compiler = job->compiler;
  tuning->driver = job->sweep->executor->device->driver;
  tuning->checked_against = checked_against(job);
  tuning->search_ns = job->spent_ns + (job->started_at ? clock_ns() - job->started_at : 0);
  tuning->bytes = work_of(job, &job->spec->bytes);
  tuning->flops = work_of(job, &job->spec->flops);
}

static Kernel describe_kernel(const Job *job, Arena *arena) {
  const Spec *spec = job->spec;
  const DeviceInfo *device = job->sweep->executor->device;
  char *path = realpath(spec->path, NULL);
  Kernel kernel = job_kernel(job);
  kernel.facts = spec->facts;
  kernel.peak_bytes_per_s = if_positive(device->peak_bytes_per_s);
  kernel.peak_flops = if_positive(device->peak_flops);
  kernel.spec_path = keep_text(arena, "%s", path ? path : spec->path);
  kernel.recipe = fingerprinted_recipe(spec, &job->workload->sources, &job->sizes, &job->standard, arena);
  free(path);
  return kernel;
}

static bool apply(const Job *job, const Conclusion *conclusion, Arena *arena, Error *error) {
  Kernel kernel = describe_kernel(job, arena);
  Tuning tuning = conclusion ? conclusion->tuning : tuning_blank();
  const Measurement **measurements = KEEP(arena, const Measurement *, job->unsaved_count);
  for (int k = 0; k < job->unsaved_count; k++) measurements[k] = &record_pick(job, job->unsaved[k], arena)->result;
  Changes changes = {.kernel = &kernel,
                     .tuning = &tuning,
                     .still_settled = job->settled,
                     .forget = job->forget,
                     .unlisted = job->unlisted,
                     .unlisted_count = job->unlisted_count,
                     .measurements = measurements,
                     .measurement_count = job->unsaved_count,
                     .picks = conclusion         ? conclusion->change
                              : job->stale_picks ? PICKS_REPLACE
                                                 : PICKS_KEEP,
                     .images = conclusion ? conclusion->images : NULL,
                     .image_count = conclusion ? conclusion->image_count : 0};
  describe_tuning(job, arena, &tuning);
  if (changes.picks != PICKS_REPLACE) tuning.budget_ns = job->account.granted_ns;
  return store_apply(job->sweep->store, &changes, &(int64_t){0}, error);
}

// Its picks would undo a pin that was imported while they were being made.
static bool check_pin(Job *job, const Conclusion *conclusion, Error *error) {
  Pin *pin = job->pin;
  if (conclusion && tuning_is_settled(&conclusion->tuning) && tuning_has_picks(&conclusion->tuning) &&
      !pins_read(job, &pin, error))
    return false;
  job->pin_has_changed = pin != job->pin && !(pin && job->pin && records_equal(pin_fields, IN_ROW, pin, job->pin));
  return true;
}

bool record_flush(Job *job, const Conclusion *conclusion, Error *error) {
  Store *store = job->sweep->store;
  job->sweep->flushed_at = clock_ns();
  if (!inputs_hold(job, error)) return false;
  if (!job->may_write || job->doubts_oracle) return true;
  Arena arena = {0};
  int64_t published = job->workload->stamp;
  int64_t stamp = 0;
  bool ok = store_begin(store, &stamp, error);
  if (ok) {
    ok = (stamp == published || (check_pin(job, conclusion, error) && retire_and_revive(job, error))) &&
         apply(job, job->pin_has_changed ? NULL : conclusion, &arena, error);
    ok = store_end(store, ok, &job->workload->stamp, error);
  }
  arena_free(&arena);
  if (ok) {
    record_drop_unsaved(job);
    job->forget = job->stale_picks = false;
  }
  // Looking at the table reads all of it.
  ok = ok && (job->workload->stamp == published || store_publish(store, error));
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}
