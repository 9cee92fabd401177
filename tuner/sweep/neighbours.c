// What a size learns from the spec's other sizes, and from the kernel's earlier results.
#include <math.h>

#include "base/memory.h"
#include "search/box.h"
#include "sweep/job.h"

// One that a query could confuse it with.
static bool is_sibling(const Job *job, const Job *other) {
  bool alike = other != job && other->explored && !other->closed && other->best;
  for (int k = 0; k < job->spec->recipe.size_count; k++)
    alike &= !(job->spec->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + k)) || job->sizes.of[k] == other->sizes.of[k];
  return alike;
}

static int by_distance(const void *a, const void *b, void *from) {
  const Job *job = from;
  double left = sizes_distance(&job->sizes, &(*(Job *const *)a)->sizes);
  double right = sizes_distance(&job->sizes, &(*(Job *const *)b)->sizes);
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
  return entry && entry_competes(entry) ? fmin(entry->result.median_ns / job->best->result.median_ns - 1, 1) : 1;
}

double loss_elsewhere(const Job *job, const Job *other) {
  const double level = 1.01;
  double least = 1;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry_competes(entry) && entry->result.median_ns <= level * job->best->result.median_ns)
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
    double weight = 1 / (1 + pow(sizes_distance(&job->sizes, &other->sizes), 2));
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
    search_hint(&job->search, &ranked[given]->config, ranked[given]->result.median_ns / ranked[0]->result.median_ns);
  for (const Entry *entry = other->entries; entry && given < MAX_HINTS; entry = entry->hh.next) {
    if (!entry->measured || entry->result.status == STATUS_OK) continue;
    search_hint(&job->search, &entry->config, NAN);
    given++;
  }
  free(ranked);
}

typedef struct {
  Job *job;
  double best_ns;
} Hinter;

static void hint_from_row(void *context, const Measurement *row) {
  Hinter *hinter = context;
  Config config;
  hinter->best_ns = fmin(hinter->best_ns, row->median_ns);  // the fastest comes first
  if (values_to_config(row->params, &hinter->job->spec->recipe, &config))
    search_hint(&hinter->job->search, &config, row->median_ns / hinter->best_ns);
}

// The nearest finished tuning of this name, and of those the newest: at another size, on another device, or from
// before an edit.
static bool find_relative(const Job *job, double within, Arena *arena, const Tuning **found, Error *error) {
  const double other_devices_handicap = 1;
  Kernels kernels;
  Sizes sizes;
  if (!store_list(job->sweep->store, job->spec->name, true, arena, &kernels, error)) return false;
  EACH (Kernel, kernel, kernels) {
    bool is_here = strcmp(kernel->device, job->sweep->executor->device->name) == 0;
    if (!store_tunings_of(job->sweep->store, kernel, NULL, arena, &kernel->tunings, error)) return false;
    EACH (const Tuning, tuning, kernel->tunings) {
      if (tuning->id == job->stored.id || !tuning->picks[PICK_BEST] ||
          !values_to_sizes(tuning->sizes, &job->spec->recipe, &sizes))
        continue;
      double how_far = sizes_distance(&job->sizes, &sizes) + (is_here ? 0 : other_devices_handicap);
      if (how_far > within || (how_far == within && *found && (*found)->id > tuning->id)) continue;
      within = how_far;
      *found = tuning;
    }
  }
  return true;
}

bool hint_from_relatives(Job *job, Error *error) {
  int count = 0;
  Job **siblings = siblings_of(job, &count);
  const Job *nearest = count > 0 ? siblings[0] : NULL;
  free(siblings);
  Arena arena = {0};
  const Tuning *relative = NULL;
  double within = nearest ? sizes_distance(&job->sizes, &nearest->sizes) - 0.01 : INFINITY;
  bool ok = job->sweep->options->fresh || find_relative(job, within, &arena, &relative, error);
  if (ok && relative)
    ok = store_each_ranked(job->sweep->store, relative->id, MAX_HINTS, hint_from_row, &(Hinter){job, INFINITY}, error);
  else if (ok && nearest)
    hint_from_job(job, nearest);
  arena_free(&arena);
  return ok;
}

bool measure_incumbents(Job *job, Error *error) {
  const SweepOptions *options = job->sweep->options;
  if (!job->budget_ns || options->evals || options->fresh) return true;
  Arena arena = {0};
  const Tuning *relative = NULL;
  bool ok = find_relative(job, INFINITY, &arena, &relative, error);
  for (PickRole role = PICK_BEST; ok && relative && role <= PICK_PLAIN; role++) {
    const Pick *pick = relative->picks[role];
    Config config;
    if (!pick || !values_to_config(pick->result.params, &job->spec->recipe, &config) ||
        !space_lists(job->spec, &config) || !space_allows(job->spec, &job->sizes, &config))
      continue;
    Entry *entry = job_entry(job, &config, error);
    ok = entry && (entry->measured || runner_measure(job, entry, NULL, error));
  }
  arena_free(&arena);
  return ok;
}
