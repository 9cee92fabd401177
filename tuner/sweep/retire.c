#include "sweep/retire.h"

#include "base/file.h"

static bool is_planned(const Target *target, Values sizes) {
  Sizes wanted;
  return values_to_sizes(sizes, &target->spec->recipe, &wanted) && workload_plans(target->workload, &wanted);
}

// A new driver or compiler may change what is fastest, which a pin does not ask. New code may make it wrong.
static bool is_outdated(const Target *target, const Tuning *tuning) {
  bool pinned = tuning_is_pinned(tuning);
  Fingerprint unused;
  const char *why =
      tuning_staleness(target->spec, &target->workload->sources, tuning, pinned ? tuning->compiler : target->compiler,
                       pinned ? tuning->driver : target->session->executor->device->driver, &unused);
  if (why && pinned && !is_planned(target, tuning->sizes))
    session_note(target->session, "%s %s: its pin is not served until that size is swept, as %s", target->spec->name,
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
static void note_retirement(const Target *target, Arena *arena, int lost, bool has_failed) {
  Error unused;
  Kernel kernel = target_kernel(target);
  const char *path = "";
  store_spec_path_of(target->session->store, &kernel, arena, &path, &unused);
  if (is_regular_file(path) && !is_same_file(path, target->spec->path))
    session_note(target->session,
                 "the results of %s are no longer served, as it is also named '%s'; to keep both, give one another "
                 "'name' or database",
                 path, target->spec->name);
  else if (lost > 0)
    session_note(target->session, "%s: %d %stuned size%s out of date, and no longer served%s", target->spec->name, lost,
                 has_failed ? "" : "other ", lost == 1 ? " is" : "s are",
                 has_failed ? "; undoing the change and sweeping again brings back results and pins" : "");
}

// After a failure nothing takes their place, so the sweep's own sizes are told of too.
static bool find_outdated(const Target *target, bool has_failed, Review *review, Error *error) {
  int lost = 0;
  if (!target_read_tunings(target, true, &review->arena, &review->tunings, error)) return false;
  review->goes = KEEP(&review->arena, bool, review->tunings.count);
  for (int k = 0; k < review->tunings.count; k++) {
    const Tuning *tuning = &review->tunings.of[k];
    review->goes[k] = tuning->current && is_outdated(target, tuning);
    review->going += review->goes[k];
    lost += review->goes[k] && (has_failed ? tuning_is_settled(tuning) : !is_planned(target, tuning->sizes));
  }
  if (review->going > 0) note_retirement(target, &review->arena, lost, has_failed);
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

static bool holds_again(const Target *target, const Review *review, const Tuning *tuning) {
  Fingerprint unused;
  return !tuning->current && tuning_is_settled(tuning) && tuning_origin(tuning) != ORIGIN_EDITED &&
         !is_planned(target, tuning->sizes) && !size_is_taken(review, tuning->sizes) &&
         !tuning_staleness(target->spec, &target->workload->sources, tuning, target->compiler,
                           target->session->executor->device->driver, &unused);
}

// A size can have a row for each set of data, and the one that was tuned last knows of the others' failures.
static bool has_successor(const Target *target, const Review *review, const Tuning *tuning) {
  EACH (const Tuning, other, review->tunings) {
    int order = strcmp(other->tuned_at, tuning->tuned_at);
    if ((order > 0 || (order == 0 && other > tuning)) && values_equal(other->sizes, tuning->sizes) &&
        holds_again(target, review, other))
      return true;
  }
  return false;
}

bool retire_and_revive(const Target *target, Error *error) {
  Store *store = target->session->store;
  Review review = {0};
  bool ok = find_outdated(target, false, &review, error) && retire(store, &review, error);
  EACH (const Tuning, tuning, review.tunings)
    if (ok && holds_again(target, &review, tuning) && !has_successor(target, &review, tuning))
      ok = store_set_current(store, tuning->id, true, error);
  arena_free(&review.arena);
  return ok;
}

bool retire_outdated(const Target *target, Error *error) {
  Store *store = target->session->store;
  Error unused;
  Target known = *target;
  known.compiler = pool_identity(&target->session->executor->pool, target->spec->compiler, &unused);
  if (!known.compiler) return true;
  Review review = {0};
  int64_t stamp = 0;
  bool ok = find_outdated(&known, true, &review, error) &&
            (review.going == 0 ||
             (store_begin(store, &stamp, error) && store_end(store, retire(store, &review, error), &stamp, error) &&
              store_publish(store, error)));
  arena_free(&review.arena);
  return ok || fail(error, ERROR_STORE, "%s", error->text);
}
