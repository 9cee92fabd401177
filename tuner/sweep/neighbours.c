// What a size learns from the spec's other sizes, and from the kernel's earlier results.
#include <math.h>

#include "base/memory.h"
#include "sweep/job.h"

// In doublings.
static double distance(const Spec *spec, const Sizes *a, const Sizes *b) {
  double squares = 0;
  for (int k = 0; k < spec->recipe.size_count; k++)
    squares += pow(log2(fmax((double)a->of[k], 0.5) / fmax((double)b->of[k], 0.5)), 2);
  return sqrt(squares);
}

// One that a query could confuse it with.
static bool is_sibling(const Job *job, const Job *other) {
  bool alike = other != job && other->explored && !other->closed && other->best;
  for (int k = 0; k < job->spec->recipe.size_count; k++)
    alike &= !(job->spec->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + k)) || job->sizes.of[k] == other->sizes.of[k];
  return alike;
}

static int by_distance(const void *a, const void *b, void *from) {
  const Job *job = from;
  double left = distance(job->spec, &job->sizes, &(*(Job *const *)a)->sizes);
  double right = distance(job->spec, &job->sizes, &(*(Job *const *)b)->sizes);
  return (left > right) - (left < right);
}

// Nearest first. The caller frees them.
static Job **siblings_of(const Job *job, int *count) {
  const Sweep *sweep = job->sweep;
  Job **siblings = NEW(Job *, sweep->next - sweep->family);
  *count = 0;
  for (int k = sweep->family; k < sweep->next; k++)
    if (is_sibling(job, sweep->jobs[k])) siblings[(*count)++] = sweep->jobs[k];
  qsort_r(siblings, (size_t)*count, sizeof(Job *), by_distance, (void *)job);
  return siblings;
}

// Twice the best's time at most, and that if it failed or was not tried: one bad size must not drown the rest.
static double loss_at(const Job *job, const Config *config) {
  const Entry *entry = job_find(job, config);
  return entry && entry_competes(entry) ? fmin(entry->median_ns / job->best->median_ns - 1, 1) : 1;
}

double loss_elsewhere(const Job *job, const Job *other) {
  const double level = 1.01;
  double least = 1;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry_competes(entry) && entry->median_ns <= level * job->best->median_ns)
      least = fmin(least, loss_at(other, &entry->config));
  return least;
}

double neighbourly_loss(const Job *job, const Config *config) {
  const Sweep *sweep = job->sweep;
  double loss = 0;
  double weights = 0;
  for (int k = sweep->family; k < sweep->next; k++) {
    const Job *other = sweep->jobs[k];
    if (!is_sibling(job, other)) continue;
    double weight = 1 / (1 + pow(distance(job->spec, &job->sizes, &other->sizes), 2));
    loss += weight * loss_at(other, config);
    weights += weight;
  }
  return weights > 0 ? loss / weights : 0;
}

bool wins_elsewhere(const Job *job, const Config *config) {
  const Sweep *sweep = job->sweep;
  for (int k = sweep->family; k < sweep->next; k++) {
    const Entry *winner = sweep->jobs[k]->winner;
    if (is_sibling(job, sweep->jobs[k]) && winner && memcmp(&winner->config, config, sizeof *config) == 0) return true;
  }
  return false;
}

static bool borrow(Job *job, const Config *config, Error *error) {
  int64_t evals = job->sweep->options->evals;
  if ((evals && job->listed_count + job->waiting_count >= evals) || !space_allows(job->spec, &job->sizes, config))
    return true;
  Entry *entry = job_entry(job, config, error);
  return entry && (entry->measured || job_enqueue(job, entry, error));
}

bool borrow_neighbours_best(Job *job, int limit, Error *error) {
  enum { FROM_EACH = 4 };
  int count = 0;
  Job **siblings = siblings_of(job, &count);
  bool ok = true;
  for (int k = 0; ok && k < MIN(count, limit / FROM_EACH); k++) {
    int ranked_count = 0;
    Entry **ranked = job_ranking(siblings[k], &ranked_count);
    for (int r = 0; ok && r < MIN(ranked_count, FROM_EACH); r++) ok = borrow(job, &ranked[r]->config, error);
    free(ranked);
  }
  free(siblings);
  return ok;
}

enum { MAX_HINTS = 2000 };

static void hint_from_job(Job *job, const Job *other) {
  int given = 0;
  int count = 0;
  Entry **ranked = job_ranking(other, &count);
  for (; given < MIN(count, MAX_HINTS); given++)
    search_hint(&job->search, &ranked[given]->config, ranked[given]->median_ns / ranked[0]->median_ns);
  for (const Entry *entry = other->entries; entry && given < MAX_HINTS; entry = entry->hh.next) {
    if (!entry->measured || entry->status == STATUS_OK) continue;
    search_hint(&job->search, &entry->config, NAN);
    given++;
  }
  free(ranked);
}

typedef struct {
  Job *job;
  double best_ns;
} Hinter;

static void hint_from_row(void *context, json_t *row) {
  Hinter *hinter = context;
  Config config;
  double time_ns = json_figure_at(row, "median_ns");
  hinter->best_ns = fmin(hinter->best_ns, time_ns);  // the fastest comes first
  if (config_from_json(&hinter->job->spec->recipe, json_object_get(row, "params"), &config))
    search_hint(&hinter->job->search, &config, time_ns / hinter->best_ns);
}

// The nearest finished tuning of this name: at another size, on another device, or from before an edit.
// `*found` is NULL or the caller's.
static bool find_relative(const Job *job, double within, json_t **found, Error *error) {
  const double other_devices_handicap = 1;
  json_t *name = json_pack("{so}", "name", json_text(job->spec->name));
  json_t *tunings = store_tunings(job->sweep->store, name, error);
  size_t k = 0;
  json_t *tuning = NULL;
  Sizes sizes;
  *found = NULL;
  json_array_foreach (tunings, k, tuning) {
    if (json_int_at(tuning, "id") == job->stored_id || !json_has(json_object_get(tuning, "picks"), "best") ||
        !sizes_from_json(&job->spec->recipe, json_object_get(tuning, "sizes"), &sizes))
      continue;
    bool is_here = strcmp(json_text_at(tuning, "device"), job->sweep->executor->device->name) == 0;
    double how_far = distance(job->spec, &job->sizes, &sizes) + (is_here ? 0 : other_devices_handicap);
    if (how_far > within) continue;
    within = how_far;
    *found = tuning;
  }
  json_incref(*found);
  json_decref(name);
  json_decref(tunings);
  return tunings != NULL;
}

bool hint_from_relatives(Job *job, Error *error) {
  int count = 0;
  Job **siblings = siblings_of(job, &count);
  const Job *nearest = count > 0 ? siblings[0] : NULL;
  json_t *relative = NULL;
  free(siblings);
  double within = nearest ? distance(job->spec, &job->sizes, &nearest->sizes) - 0.01 : INFINITY;
  if (!job->sweep->options->fresh && !find_relative(job, within, &relative, error)) return false;
  int64_t stored = json_int_at(relative, "id");
  json_decref(relative);
  if (stored)
    return store_ranking(job->sweep->store, stored, MAX_HINTS, hint_from_row, &(Hinter){job, INFINITY}, error);
  if (nearest) hint_from_job(job, nearest);
  return true;
}

bool measure_incumbents(Job *job, Error *error) {
  static const char *const roles[] = {"best", "plain"};
  const SweepOptions *options = job->sweep->options;
  json_t *relative = NULL;
  if (!job->budget_ns || options->evals || options->fresh) return true;
  bool ok = find_relative(job, INFINITY, &relative, error);
  for (int k = 0; ok && k < COUNT_OF(roles); k++) {
    const json_t *params = json_object_get(json_object_get(json_object_get(relative, "picks"), roles[k]), "params");
    Config config;
    if (!params || !config_from_json(&job->spec->recipe, params, &config) || !space_lists(job->spec, &config) ||
        !space_allows(job->spec, &job->sizes, &config))
      continue;
    Entry *entry = job_entry(job, &config, error);
    ok = entry && (entry->measured || runner_measure(job, entry, NULL, error));
  }
  json_decref(relative);
  return ok;
}
