// What a size learns from the spec's other sizes, and from the kernel's earlier results.
#include <math.h>

#include "search/box.h"
#include "sweep/stages.h"

// One that a query could confuse it with.
static bool is_sibling(const Job *job, const Job *other) {
  bool alike = other != job && (other->phase == JOB_EXPLORED || other->phase == JOB_CONCLUDED) && other->configs.best;
  for (int k = 0; k < job->spec->recipe.size_count; k++)
    alike &= !(job->spec->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + k)) ||
             job->target.sizes.of[k] == other->target.sizes.of[k];
  return alike;
}

static int by_distance(const void *a, const void *b, void *from) {
  const Job *job = from;
  double left = sizes_distance(&job->target.sizes, &(*(Job *const *)a)->target.sizes);
  double right = sizes_distance(&job->target.sizes, &(*(Job *const *)b)->target.sizes);
  return (left > right) - (left < right);
}

// Nearest first. The caller frees them.
static Job **siblings_of(const Job *job, int *count) {
  const Sweep *sweep = job->sweep;
  Job **siblings = NEW(Job *, sweep->schedule.next - sweep->schedule.family);
  *count = 0;
  for (int k = sweep->schedule.family; k < sweep->schedule.next; k++)
    if (is_sibling(job, sweep->schedule.jobs[k])) siblings[(*count)++] = sweep->schedule.jobs[k];
  qsort_r(siblings, (size_t)*count, sizeof(Job *), by_distance, (void *)job);
  return siblings;
}

// Twice the best's time at most, and that if it failed or was not tried: one bad size must not drown the rest.
static double loss_at(const ConfigTable *configs, const Config *config) {
  const ConfigEntry *entry = configs_find(configs, config);
  return entry_competes(entry) ? fmin(entry->result.median_ns / configs->best->result.median_ns - 1, 1) : 1;
}

double loss_elsewhere(const ConfigTable *configs, const ConfigTable *other) {
  const double level = 1.01;
  double least = 1;
  for (const ConfigEntry *entry = configs->entries; entry; entry = entry->hh.next)
    if (entry_competes(entry) && entry->result.median_ns <= level * configs->best->result.median_ns)
      least = fmin(least, loss_at(other, &entry->config));
  return least;
}

double neighbourly_loss(const Job *job, const Config *config) {
  const Sweep *sweep = job->sweep;
  double loss = 0;
  double weights = 0;
  for (int k = sweep->schedule.family; k < sweep->schedule.next; k++) {
    const Job *other = sweep->schedule.jobs[k];
    if (!is_sibling(job, other)) continue;
    double weight = 1 / (1 + pow(sizes_distance(&job->target.sizes, &other->target.sizes), 2));
    loss += weight * loss_at(&other->configs, config);
    weights += weight;
  }
  return weights > 0 ? loss / weights : 0;
}

bool wins_elsewhere(const Job *job, const Config *config) {
  const Sweep *sweep = job->sweep;
  for (int k = sweep->schedule.family; k < sweep->schedule.next; k++) {
    const ConfigEntry *winner = sweep->schedule.jobs[k]->winner;
    if (is_sibling(job, sweep->schedule.jobs[k]) && winner && memcmp(&winner->config, config, sizeof *config) == 0)
      return true;
  }
  return false;
}

static bool borrow(Job *job, const Config *config, Error *error) {
  if (!target_allows_evals(&job->target, job->configs.listed_count + job->configs.waiting_count + 1) ||
      !space_allows(job->spec, &job->target.sizes, config))
    return true;
  ConfigEntry *entry = configs_entry(&job->configs, config, error);
  return entry && (entry->measured || configs_enqueue(&job->configs, entry, error));
}

bool borrow_neighbours_best(Job *job, int limit, Error *error) {
  enum { FROM_EACH = 4 };
  int count = 0;
  Job **siblings = siblings_of(job, &count);
  bool ok = true;
  for (int k = 0; ok && k < MIN(count, limit / FROM_EACH); k++) {
    int ranked_count = 0;
    ConfigEntry **ranked = configs_ranking(&siblings[k]->configs, &ranked_count);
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
  ConfigEntry **ranked = configs_ranking(&other->configs, &count);
  for (; given < MIN(count, MAX_HINTS); given++)
    search_hint(&job->proposer.search, &ranked[given]->config,
                ranked[given]->result.median_ns / ranked[0]->result.median_ns);
  for (const ConfigEntry *entry = other->configs.entries; entry && given < MAX_HINTS; entry = entry->hh.next) {
    if (!entry->measured || entry->result.status == STATUS_OK) continue;
    search_hint(&job->proposer.search, &entry->config, NAN);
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
    search_hint(&hinter->job->proposer.search, &config, row->median_ns / hinter->best_ns);
}

bool find_relative(const Job *job, double within, Arena *arena, const Tuning **found, Error *error) {
  const double other_devices_handicap = 1;
  Kernels kernels;
  Sizes sizes;
  if (!store_list(job->session->store, job->spec->name, true, arena, &kernels, error)) return false;
  EACH (Kernel, kernel, kernels) {
    bool is_here = strcmp(kernel->device, job->session->executor->device->name) == 0;
    if (!store_tunings_of(job->session->store, kernel, NULL, arena, &kernel->tunings, error)) return false;
    EACH (const Tuning, tuning, kernel->tunings) {
      if (tuning->id == job->ledger.stored.id || !tuning->picks[PICK_BEST] ||
          !values_to_sizes(tuning->sizes, &job->spec->recipe, &sizes))
        continue;
      double how_far = sizes_distance(&job->target.sizes, &sizes) + (is_here ? 0 : other_devices_handicap);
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
  double within = nearest ? sizes_distance(&job->target.sizes, &nearest->target.sizes) - 0.01 : INFINITY;
  bool ok = job->session->options->fresh || find_relative(job, within, &arena, &relative, error);
  if (ok && relative)
    ok =
        store_each_ranked(job->session->store, relative->id, MAX_HINTS, hint_from_row, &(Hinter){job, INFINITY}, error);
  else if (ok && nearest)
    hint_from_job(job, nearest);
  arena_free(&arena);
  return ok;
}
