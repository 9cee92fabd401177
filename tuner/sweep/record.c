// Outcomes as rows, and their way into the database.
#include <math.h>
#include <time.h>

#include "base/clock.h"
#include "sweep/binaries.h"
#include "sweep/pins.h"

static json_t *flag_names(unsigned flags, const char *const *names, int count) {
  Bytes text = {0};
  for (int k = 0; k < count; k++)
    if (flags >> k & 1) bytes_printf(&text, "%s%s", text.size ? " " : "", names[k]);
  json_t *value = text.size ? json_text(text.data) : json_null();
  bytes_free(&text);
  return value;
}

json_t *conditions_json(unsigned conditions) {
  static const char *const names[] = {"throttled", "busy", "load_unknown"};
  return flag_names(conditions, names, COUNT_OF(names));
}

static json_t *launch_columns(const Outcome *outcome, const Order *order) {
  (void)order;
  Measurement measurement = measurement_blank();
  measurement.figures = outcome->figures;
  measurement.median_ns = measurement.spread_ns = measurement.low_ns = measurement.high_ns = measurement.queued_ns =
      NAN;
  json_t *columns = record_to_json(pick_fields, IN_PICK, &(Pick){.result = measurement});
  json_object_del(columns, "status");
  json_object_del(columns, "key");
  return columns;
}

static json_t *now_json(void) {
  char text[32];
  struct tm now;
  strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));
  return json_string(text);
}

json_t *record_outcome(Job *job, Entry *entry, const Outcome *outcome, const Order *order) {
  Sweep *sweep = job->sweep;
  const Summary *time = &outcome->time;
  bool is_ok = outcome->status == STATUS_OK;
  job->listed_count += entry->listed && !entry->measured;
  job->measured_count += !entry->measured;
  bool is_news = !entry->measured;
  job->may_write |= outcome->status != STATUS_COMPILE_FAILED;
  job->settled = false;
  entry->measured = true;
  entry->counted = false;
  entry->status = outcome->status;
  entry->blind = is_ok && outcome->blind;
  entry->median_ns = is_ok ? time->median_ns : NAN;
  entry->blocks = geometry_blocks(&outcome->geometry);
  entry->conditions = outcome->status == STATUS_COMPILE_FAILED ? 0 : sweep->conditions;
  entry->measured_at = clock_ns();
  job_rank(job, entry);
  if (is_ok) inputs_note_timer(&job->inputs, sweep->timer);
  if (is_news) strategy_observe(job, entry, order);
  if (is_news && job->searching && !job->exhausted && job->search.strategy == STRATEGY_MODEL) {
    search_observe(&job->search, &entry->config, entry->median_ns);
    sweep->choosing_ns += clock_ns() - entry->measured_at;
  }
  json_t *row = json_pack("{ss so sb ss so si sb so so}", "key", entry->key.text, "params",
                          describe_config(&job->spec->recipe, &entry->config), "listed", entry->listed, "status",
                          status_names[outcome->status], "message", is_ok ? json_null() : json_text(outcome->message),
                          "samples", is_ok ? time->samples : 0, "finalist", false, "conditions",
                          conditions_json(entry->conditions), "measured_at", now_json());
  if (is_ok)
    json_object_update_new(row, json_pack("{so so so so so ss}", "median_ns", json_figure(time->median_ns), "spread_ns",
                                          json_figure(time->spread_ns), "low_ns", json_figure(time->low_ns), "high_ns",
                                          json_figure(time->high_ns), "queued_ns",
                                          json_figure(outcome->figures.queued_ns), "timer", sweep->timer));
  json_object_set_new(row, "check_version", json_integer(CHECK_VERSION));
  if (entry->blind) json_object_set_new(row, "blind", json_true());
  if (is_ok && outcome->doubt[0]) json_object_set_new(row, "check_message", json_text(outcome->doubt));
  if (outcome->limit_ns >= 0) json_object_set_new(row, "limit_ns", json_integer(outcome->limit_ns));
  if (outcome->geometry.grid[0]) json_object_update_new(row, launch_columns(outcome, order));
  if (entry == job->untuned) {
    json_decref(job->default_row);
    job->default_row = json_incref(row);
  }
  // Amendments are applied after rows, so one that is older than this row must not outlive it.
  for (size_t k = json_array_size(job->amendments); k-- > 0;)
    if (strcmp(json_text_at(json_array_get(job->amendments, k), "key"), entry->key.text) == 0)
      json_array_remove(job->amendments, k);
  json_array_append_new(job->measurements, row);
  return row;
}

void record_amendment(Job *job, const Entry *entry, json_t *columns) {
  json_object_set_new(columns, "key", json_string(entry->key.text));
  json_array_append_new(job->amendments, columns);
}

static void flag_since(Job *job, int64_t since, unsigned conditions) {
  for (Entry *entry = job->entries; entry; entry = entry->hh.next) {
    if (!entry->measured_at || entry->measured_at < since || entry->status == STATUS_COMPILE_FAILED ||
        !(conditions & ~entry->conditions))
      continue;
    entry->conditions |= conditions;
    record_amendment(job, entry, json_pack("{so}", "conditions", conditions_json(entry->conditions)));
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

static const char *checked_against(const Job *job) {
  if (!spec_needs_reference(job->spec)) return "expect";
  if (job->spec->reference.step_count) return "reference";
  return job->untuned ? "default" : "first";
}

static json_t *work_json(const Job *job, const Expr *work) {
  Env env = spec_env(job->spec, &job->sizes, &job->standard);
  ExprStatus status = EXPR_OK;
  double value = work->nodes ? expr_real_value(work, env.slot, &status) : NAN;
  return json_figure(status == EXPR_OK && isfinite(value) && value > 0 ? value : NAN);
}

static json_t *tuning_columns(const Job *job) {
  int64_t search_ns = job->spent_ns + (job->started_at ? clock_ns() - job->started_at : 0);
  return json_pack("{so ss ss so so ss sI sb so so}", "sizes", describe_sizes(&job->spec->recipe, &job->sizes), "setup",
                   job->fingerprint.setup.text, "oracle", job->fingerprint.oracle.text, "compiler",
                   json_text(job->compiler), "driver", json_text(job->sweep->executor->device->driver),
                   "checked_against", checked_against(job), "search_ns", (json_int_t)search_ns, "still_settled",
                   job->settled, "bytes", work_json(job, &job->spec->bytes), "flops",
                   work_json(job, &job->spec->flops));
}

static json_t *peak_json(double peak) { return peak > 0 ? json_real(peak) : json_null(); }

// With what an import needs to judge an edited configuration where there is no spec.
static json_t *stored_recipe(const Job *job) {
  const Spec *spec = job->spec;
  json_t *recipe = describe_recipe(&spec->recipe);
  json_t *compiled = json_array();
  for (int p = 0; p < spec->recipe.param_count; p++)
    if (spec_compiled_slots(spec) & SLOT_BIT(SLOT_PARAMS + p))
      json_array_append_new(compiled, json_text(spec->recipe.params[p].name));
  json_object_set_new(recipe, "compiled_params", compiled);
  if (spec->has_default) json_object_set_new(recipe, "default", describe_config(&spec->recipe, &spec->untuned));
  Hash fingerprint = fingerprint_of_recipe(spec, &job->workload->sources, &job->sizes, &job->standard);
  json_object_set_new(recipe, "fingerprint", json_string(fingerprint.text));
  return recipe;
}

static bool write_job(Job *job, json_t *verdict, JsonEraChanges changes, Error *error) {
  Sweep *sweep = job->sweep;
  const Spec *spec = job->spec;
  char *path = realpath(spec->path, NULL);
  json_t *kernel = kernel_identity(spec, sweep->executor->device);
  json_object_update_new(kernel, json_pack("{so so so so so}", "facts", describe_facts(&spec->facts),
                                           "peak_bytes_per_s", peak_json(sweep->executor->device->peak_bytes_per_s),
                                           "peak_flops", peak_json(sweep->executor->device->peak_flops), "spec_path",
                                           json_text(path ? path : spec->path), "recipe", stored_recipe(job)));
  free(path);
  json_t *no_picks = json_array();
  changes.kernel = kernel;
  changes.tuning = tuning_columns(job);
  changes.forget = job->forget;
  changes.measurements = job->measurements;
  changes.amendments = job->amendments;
  if (!changes.picks && job->stale_picks) changes.picks = no_picks;
  json_object_set_new(changes.tuning, "granted_ns", json_integer(job->account.granted_ns));
  if (verdict) json_object_update(changes.tuning, verdict);
  if (json_has(verdict, "settled")) budget_describe(job, changes.tuning);
  changes.reconsider = retire_reconsider;
  changes.context = job;
  changes.stamp = &job->workload->stamp;
  int64_t published = job->workload->stamp;
  bool ok = store_write(sweep->store, &changes, error);
  if (ok) {
    json_array_clear(job->measurements);
    json_array_clear(job->amendments);
    job->forget = job->stale_picks = false;
  }
  // Looking at the table reads all of it.
  ok = ok && (job->workload->stamp == published || store_publish(sweep->store, error));
  json_decref(changes.retired);
  json_decref(changes.revived);
  json_decref(changes.tuning);
  json_decref(no_picks);
  json_decref(kernel);
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}

json_t *record_failed_default(const Job *job) {
  return json_pack("{ss ss sO s[]}", "role", "default", "key", job->untuned->key.text, "result", job->default_row,
                   "steps");
}

bool record_flush(Job *job, json_t *verdict, json_t *picks, json_t *binaries, Error *error) {
  job->sweep->flushed_at = clock_ns();
  if (!inputs_hold(job, error)) return false;
  if (!job->may_write || job->doubts_oracle) return true;
  if (!job->settled || job != job->sweep->job)
    return write_job(job, verdict, (JsonEraChanges){.picks = picks, .binaries = binaries}, error);
  // A settled job has nothing to save on the way, so in its own turn this is its end.
  JsonEraChanges changes = {.restored = json_array(), .binaries = json_array()};
  bool ok = binaries_restore(job, changes.restored, changes.binaries, error) && write_job(job, verdict, changes, error);
  json_decref(changes.restored);
  json_decref(changes.binaries);
  return ok;
}
