// Keeping what a spec has outdated from being served, and serving again what holds once more.
#include "base/file.h"
#include "sweep/pins.h"

static bool is_planned(const Job *job, const json_t *sizes) {
  Sizes wanted;
  return sizes_from_json(&job->spec->recipe, sizes, &wanted) && plan_has_job(job->sweep, job->workload, &wanted);
}

// A new driver or compiler may change what is fastest, which a pin does not ask. New code may make it wrong.
static bool is_outdated(Job *job, const json_t *tuning) {
  bool pinned = json_int_at(tuning, "pinned");
  json_t *sizes = json_object_get(tuning, "sizes");
  Fingerprint unused;
  const char *why = tuning_staleness(
      job->spec, &job->workload->sources, tuning, pinned ? json_text_at(tuning, "compiler") : job->compiler,
      pinned ? json_text_at(tuning, "driver") : job->sweep->executor->device->driver, &unused);
  if (why && pinned && !is_planned(job, sizes))
    sweep_note(job->sweep, "%s %s: its pin is not served until that size is swept, as %s", job->spec->name,
               pairs_text(sizes).text, why);
  return why != NULL;
}

// Projects share the default database, and a spec's name is by default just its file's.
static void note_retirement(const Job *job, const json_t *kernel, int lost, bool has_failed) {
  Error unused;
  json_t *path = store_spec_path(job->sweep->store, kernel, &unused);
  if (json_string_length(path) > 0 && is_regular_file(json_string_value(path)) &&
      !is_same_file(json_string_value(path), job->spec->path))
    sweep_note(job->sweep,
               "the results of %s are no longer served, as it is also named '%s'; to keep both, give one another "
               "'name' or database",
               json_string_value(path), job->spec->name);
  else if (lost > 0)
    sweep_note(job->sweep, "%s: %d %stuned size%s out of date, and no longer served%s", job->spec->name, lost,
               has_failed ? "" : "other ", lost == 1 ? " is" : "s are",
               has_failed ? "; undoing the change and sweeping again brings back results and pins" : "");
  json_decref(path);
}

static bool holds_again(Job *job, const json_t *tuning) {
  Fingerprint unused;
  return json_has(tuning, "settled") && strcmp(json_text_at(tuning, "origin"), "edited") != 0 &&
         !is_planned(job, json_object_get(tuning, "sizes")) &&
         !tuning_staleness(job->spec, &job->workload->sources, tuning, job->compiler,
                           job->sweep->executor->device->driver, &unused);
}

// `taken` has the sizes that keep a current row, or whose pin a sweep must carry over.
static json_t *revived_tunings(Job *job, const json_t *tunings, const json_t *taken) {
  json_t *ids = NULL;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    if (json_int_at(tuning, "current") || json_has(taken, pairs_text(json_object_get(tuning, "sizes")).text) ||
        !holds_again(job, tuning))
      continue;
    if (!ids) ids = json_array();
    json_array_append(ids, json_object_get(tuning, "id"));
  }
  return ids;
}

// The kernel's other sizes are served with its newest recipe, so those that it has outdated must go with the same
// write. After a failure nothing takes their place, so the sweep's own sizes are told of too.
static bool review_tunings(Job *job, bool has_failed, JsonEraChanges *changes, Error *error) {
  json_t *kernel = kernel_identity(job->spec, job->sweep->executor->device);
  json_t *tunings = store_tunings(job->sweep->store, kernel, error);
  json_t *taken = json_object();
  size_t k = 0;
  const json_t *tuning = NULL;
  int lost = 0;
  changes->retired = json_array();
  json_array_foreach (tunings, k, tuning) {
    json_t *sizes = json_object_get(tuning, "sizes");
    bool goes = json_int_at(tuning, "current") && is_outdated(job, tuning);
    if (json_has(tuning, "pin") || (json_int_at(tuning, "current") && !goes))
      json_object_set_new(taken, pairs_text(sizes).text, json_true());
    if (goes) json_array_append(changes->retired, json_object_get(tuning, "id"));
    lost += goes && (has_failed ? json_has(tuning, "settled") : !is_planned(job, sizes));
  }
  if (json_array_size(changes->retired) > 0) note_retirement(job, kernel, lost, has_failed);
  if (!has_failed) changes->revived = revived_tunings(job, tunings, taken);
  json_decref(taken);
  json_decref(tunings);
  json_decref(kernel);
  return tunings != NULL;
}

// Its picks would undo a pin that was imported while they were being made.
bool retire_reconsider(void *context, JsonEraChanges *changes, Error *error) {
  Job *job = context;
  json_t *pin = job->pin && json_array_size(changes->picks) > 0 ? pins_read(job, error) : json_incref(job->pin);
  job->pin_has_changed = pin && !json_equal(pin, job->pin);
  if (job->pin_has_changed) changes->picks = changes->binaries = NULL;
  bool ok = (pin || !job->pin) && review_tunings(job, false, changes, error);
  json_decref(pin);
  return ok;
}

bool retire_outdated(Job *job, Error *error) {
  Store *store = job->sweep->store;
  Error unused;
  if (!job->compiler) job->compiler = pool_identity(&job->sweep->executor->pool, job->spec->compiler, &unused);
  if (!job->compiler) return true;
  JsonEraChanges changes = {0};
  bool ok =
      review_tunings(job, true, &changes, error) &&
      (json_array_size(changes.retired) == 0 || (store_write(store, &changes, error) && store_publish(store, error)));
  json_decref(changes.retired);
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}
