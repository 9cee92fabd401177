// Keeping what a spec has outdated from being served.
#include "base/file.h"
#include "sweep/pins.h"

static bool is_planned(const Job *job, const json_t *sizes) {
  Sizes wanted;
  return sizes_from_json(&job->spec->recipe, sizes, &wanted) && plan_has_job(job->sweep, job->subject, &wanted);
}

// A new driver or compiler may change what is fastest, which a pin does not ask. New code may make it wrong.
static bool is_outdated(Job *job, const json_t *tuning) {
  bool pinned = json_int_at(tuning, "pinned");
  json_t *sizes = json_object_get(tuning, "sizes");
  Fingerprint unused;
  const char *why = tuning_staleness(
      job->spec, &job->subject->sources, tuning, pinned ? json_text_at(tuning, "compiler") : job->compiler,
      pinned ? json_text_at(tuning, "driver") : job->sweep->crew->device->driver, &unused);
  if (why && pinned && !is_planned(job, sizes))
    sweep_note(job->sweep, "%s %s: its pin is not served until that size is swept, as %s", job->spec->name,
               pairs_text(sizes).text, why);
  return why != NULL;
}

// Projects share the default database, and a spec's name is by default just its file's.
static void note_retirement(const Job *job, const json_t *kernel, int unplanned) {
  Error unused;
  json_t *path = store_spec_path(job->sweep->store, kernel, &unused);
  if (json_string_length(path) > 0 && is_regular_file(json_string_value(path)) &&
      !is_same_file(json_string_value(path), job->spec->path))
    sweep_note(job->sweep,
               "the results of %s are no longer served, as it is also named '%s'; to keep both, give one another "
               "'name' or database",
               json_string_value(path), job->spec->name);
  else if (unplanned > 0)
    sweep_note(job->sweep, "%s: %d other tuned size%s out of date, and no longer served", job->spec->name, unplanned,
               unplanned == 1 ? " is" : "s are");
  json_decref(path);
}

// The kernel's other sizes are served with its newest recipe, so those that it has outdated must go with the same
// write.
static json_t *outdated_tunings(Job *job, Error *error) {
  json_t *kernel = kernel_identity(job->spec, job->sweep->crew->device);
  json_t *tunings = store_tunings(job->sweep->store, kernel, error);
  json_t *ids = tunings ? json_array() : NULL;
  size_t k = 0;
  const json_t *tuning = NULL;
  int unplanned = 0;
  json_array_foreach (tunings, k, tuning) {
    if (!json_int_at(tuning, "current") || !is_outdated(job, tuning)) continue;
    json_array_append(ids, json_object_get(tuning, "id"));
    unplanned += !is_planned(job, json_object_get(tuning, "sizes"));
  }
  if (json_array_size(ids) > 0) note_retirement(job, kernel, unplanned);
  json_decref(tunings);
  json_decref(kernel);
  return ids;
}

// Its picks would undo a pin that was imported while they were being made.
bool retire_reconsider(void *context, Changes *changes, Error *error) {
  Job *job = context;
  json_t *pin = job->pin && json_array_size(changes->picks) > 0 ? pins_read(job, error) : json_incref(job->pin);
  job->pin_has_changed = pin && !json_equal(pin, job->pin);
  if (job->pin_has_changed) changes->picks = changes->binaries = NULL;
  bool ok = (pin || !job->pin) && (changes->retired = outdated_tunings(job, error));
  json_decref(pin);
  return ok;
}

bool retire_outdated(Job *job, Error *error) {
  Store *store = job->sweep->store;
  Error unused;
  if (!job->compiler) job->compiler = pool_identity(&job->sweep->crew->pool, job->spec->compiler, &unused);
  if (!job->compiler) return true;
  Changes changes = {.retired = outdated_tunings(job, error)};
  bool ok = changes.retired && (json_array_size(changes.retired) == 0 ||
                                (store_write(store, &changes, error) && store_publish(store, error)));
  json_decref(changes.retired);
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}
