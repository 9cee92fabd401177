// Keeping what a spec has outdated from being served, and serving again what holds once more.
#include "base/file.h"
#include "sweep/pins.h"

static bool is_planned(const Job *job, Values sizes) {
  Sizes wanted;
  return values_to_sizes(sizes, &job->spec->recipe, &wanted) && plan_has_job(job->sweep, job->workload, &wanted);
}

// A new driver or compiler may change what is fastest, which a pin does not ask. New code may make it wrong.
static bool is_outdated(Job *job, const Tuning *tuning) {
  bool pinned = tuning_is_pinned(tuning);
  Fingerprint unused;
  const char *why =
      tuning_staleness(job->spec, &job->workload->sources, tuning, pinned ? tuning->compiler : job->compiler,
                       pinned ? tuning->driver : job->sweep->executor->device->driver, &unused);
  if (why && pinned && !is_planned(job, tuning->sizes))
    sweep_note(job->sweep, "%s %s: its pin is not served until that size is swept, as %s", job->spec->name,
               values_text(tuning->sizes).text, why);
  return why != NULL;
}

typedef struct {
  Arena arena;
  Tunings tunings;  // the kernel's
  bool *goes;       // for each of them
  int going;
} Review;

// Projects share the default database, and a spec's name is by default just its file's.
static void note_retirement(const Job *job, Arena *arena, int lost, bool has_failed) {
  Error unused;
  Kernel kernel = job_kernel(job);
  const char *path = "";
  store_spec_path_of(job->sweep->store, &kernel, arena, &path, &unused);
  if (is_regular_file(path) && !is_same_file(path, job->spec->path))
    sweep_note(job->sweep,
               "the results of %s are no longer served, as it is also named '%s'; to keep both, give one another "
               "'name' or database",
               path, job->spec->name);
  else if (lost > 0)
    sweep_note(job->sweep, "%s: %d %stuned size%s out of date, and no longer served%s", job->spec->name, lost,
               has_failed ? "" : "other ", lost == 1 ? " is" : "s are",
               has_failed ? "; undoing the change and sweeping again brings back results and pins" : "");
}

// After a failure nothing takes their place, so the sweep's own sizes are told of too.
static bool find_outdated(Job *job, bool has_failed, Review *review, Error *error) {
  Kernel kernel = job_kernel(job);
  int lost = 0;
  if (!store_tunings_of(job->sweep->store, &kernel, NULL, &review->arena, &review->tunings, error)) return false;
  review->goes = KEEP(&review->arena, bool, review->tunings.count);
  for (int k = 0; k < review->tunings.count; k++) {
    const Tuning *tuning = &review->tunings.of[k];
    review->goes[k] = tuning->current && is_outdated(job, tuning);
    review->going += review->goes[k];
    lost += review->goes[k] && (has_failed ? tuning_is_settled(tuning) : !is_planned(job, tuning->sizes));
  }
  if (review->going > 0) note_retirement(job, &review->arena, lost, has_failed);
  return true;
}

static bool retire(Store *store, const Review *review, Error *error) {
  for (int k = 0; k < review->tunings.count; k++)
    if (review->goes[k] && !store_set_current(store, review->tunings.of[k].id, false, error)) return false;
  return true;
}

// It keeps a current row, or has a pin that a sweep must carry over.
static bool size_is_taken(const Review *review, Values sizes) {
  for (int k = 0; k < review->tunings.count; k++) {
    const Tuning *tuning = &review->tunings.of[k];
    if ((tuning->pin || (tuning->current && !review->goes[k])) && values_equal(tuning->sizes, sizes)) return true;
  }
  return false;
}

static bool holds_again(Job *job, const Review *review, const Tuning *tuning) {
  Fingerprint unused;
  return !tuning->current && tuning_is_settled(tuning) && tuning_origin(tuning) != ORIGIN_EDITED &&
         !is_planned(job, tuning->sizes) && !size_is_taken(review, tuning->sizes) &&
         !tuning_staleness(job->spec, &job->workload->sources, tuning, job->compiler,
                           job->sweep->executor->device->driver, &unused);
}

// The kernel's other sizes are served with its newest recipe, so those that it has outdated must go with the same
// write.
bool retire_and_revive(Job *job, Error *error) {
  Store *store = job->sweep->store;
  Review review = {0};
  bool ok = find_outdated(job, false, &review, error) && retire(store, &review, error);
  EACH (const Tuning, tuning, review.tunings)
    if (ok && holds_again(job, &review, tuning)) ok = store_set_current(store, tuning->id, true, error);
  arena_free(&review.arena);
  return ok;
}

bool retire_outdated(Job *job, Error *error) {
  Store *store = job->sweep->store;
  Error unused;
  if (!job->compiler) job->compiler = pool_identity(&job->sweep->executor->pool, job->spec->compiler, &unused);
  if (!job->compiler) return true;
  Review review = {0};
  int64_t stamp = 0;
  bool ok = find_outdated(job, true, &review, error) &&
            (review.going == 0 ||
             (store_begin(store, &stamp, error) && store_end(store, retire(store, &review, error), &stamp, error) &&
              store_publish(store, error)));
  arena_free(&review.arena);
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}
