// Who is in the finals, and who wins them.
#include <math.h>

#include "recipe/plain.h"
#include "sweep/finals.h"

static Env walked_env(const Job *job, const ConfigEntry *entry) {
  Env env = spec_env(job->spec, &job->target.sizes, &entry->config);
  const uint32_t *grid = entry->result.grid;
  env.slot[SLOT_STEP_GRIDS] = (int64_t)grid[0] * grid[1] * grid[2];
  return env;
}

static bool entry_is_plain(const Job *job, const ConfigEntry *entry) {
  const Spec *spec = job->spec;
  if (!launch_is_single(&spec->recipe.launch)) return false;
  Env env = walked_env(job, entry);
  // In a program, it is the one for launches with other values.
  if (spec_variants(spec)) return variant_value(spec_variants(spec), &env, VARIANT_FOLD) == 0;
  if (!job->configs.untuned)
    return !(spec_compiled_slots(spec) & USES_PARAMS) && plain_allows(&spec->recipe, &env, NULL);
  Env untuned = walked_env(job, job->configs.untuned);
  return hash_equal(&entry->build, &job->configs.untuned->build) && plain_allows(&spec->recipe, &env, &untuned);
}

static int by_spec_order(const void *a, const void *b, void *spec) {
  return space_compare(spec, &(*(ConfigEntry *const *)a)->config, &(*(ConfigEntry *const *)b)->config);
}

Finalist *finalist_of(Finalists *finalists, const ConfigEntry *entry) {
  for (int k = 0; k < finalists->count; k++)
    if (finalists->of[k].entry == entry) return &finalists->of[k];
  return NULL;
}

Finalist finalist_make(const Job *job, ConfigEntry *entry) {
  return (Finalist){
      .entry = entry, .neighbourly_loss = neighbourly_loss(job, &entry->config), .plain = entry_is_plain(job, entry)};
}

// Where the check is blind, doing less work is no fault that it could see.
static bool may_win(const Job *job, const ConfigEntry *entry) {
  return !entry->result.blind || entry->vouched || memcmp(&entry->config, &job->target.standard, sizeof(Config)) == 0;
}

static void admit(const Job *job, ConfigEntry *entry, Finalists *finalists) {
  if (entry_is_ok(entry) && !finalist_of(finalists, entry) && finalists->count < MAX_CANDIDATES)
    finalists->of[finalists->count++] = finalist_make(job, entry);
}

// `ranked` is fastest first. It admits the fastest few; and of all that are level with them the first few in the spec's
// order, so that which of many equal configurations wins is not left to noise.
static void admit_group(const Job *job, ConfigEntry **ranked, int count, int fastest, int earliest,
                        Finalists *finalists) {
  int level = 0;
  for (int k = 0; k < MIN(count, fastest); k++) admit(job, ranked[k], finalists);
  while (level < count && ranked[level]->result.median_ns <=
                              ranked[0]->result.median_ns * (job->session->executor->device->is_cpu ? 1.5 : 1.01) + 64)
    level++;
  ConfigEntry **in_order = memcpy(NEW(ConfigEntry *, level), ranked, (size_t)level * sizeof(ConfigEntry *));
  qsort_r(in_order, (size_t)level, sizeof(ConfigEntry *), by_spec_order, (void *)job->spec);
  for (int k = 0; k < MIN(level, earliest); k++) admit(job, in_order[k], finalists);
  free(in_order);
}

// Those that are nearly the fastest here, and lose least at the other sizes.
static void admit_generalists(const Job *job, ConfigEntry **ranked, int count, Finalists *finalists) {
  enum { WANTED = 3, CONSIDERED = 100 };
  double losses[CONSIDERED];
  int near = 0;
  for (; near < MIN(count, CONSIDERED) && ranked[near]->result.median_ns <= 1.02 * ranked[0]->result.median_ns + 64;
       near++)
    losses[near] = neighbourly_loss(job, &ranked[near]->config);
  for (int admitted = 0; admitted < MIN(near, WANTED); admitted++) {
    int least = 0;
    for (int k = 1; k < near; k++) least = losses[k] < losses[least] ? k : least;
    admit(job, ranked[least], finalists);
    losses[least] = INFINITY;
  }
}

void finalists_select(const Job *job, Finalists *finalists) {
  int ranked_count = 0;
  int count = 0;
  int plain_count = 0;
  ConfigEntry **ranked = configs_ranking(&job->configs, &ranked_count);
  for (int k = 0; k < ranked_count; k++)
    if (may_win(job, ranked[k])) ranked[count++] = ranked[k];
  finalists->count = 0;
  admit(job, job->configs.untuned, finalists);
  admit_group(job, ranked, count, 9, 2, finalists);
  admit_generalists(job, ranked, count, finalists);
  for (int k = 0; k < count; k++)
    if (entry_is_plain(job, ranked[k])) ranked[plain_count++] = ranked[k];
  admit_group(job, ranked, plain_count, 3, 1, finalists);
  if (count > 0) admit(job, job->baseline, finalists);
  free(ranked);
}

static bool competes(const Job *job, const Finalist *finalist, bool plain) {
  return finalist->entry->listed && may_win(job, finalist->entry) && (!plain || finalist->plain);
}

static bool is_preferred(const Job *job, const Finalist *a, const Finalist *b) {
  bool a_won = wins_elsewhere(job, &a->entry->config);
  if (a_won != wins_elsewhere(job, &b->entry->config)) return a_won;
  return space_compare(job->spec, &a->entry->config, &b->entry->config) < 0;
}

static Finalist *break_tie(const Job *job, Finalist *const *tied, int count) {
  const double about_as_good = 0.01;
  double least_loss = INFINITY;
  Finalist *winner = NULL;
  for (int k = 0; k < count; k++) least_loss = fmin(least_loss, tied[k]->neighbourly_loss);
  for (int k = 0; k < count; k++)
    if (tied[k]->neighbourly_loss <= least_loss + about_as_good && (!winner || is_preferred(job, tied[k], winner)))
      winner = tied[k];
  return winner;
}

Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties) {
  Finalist *leader = NULL;
  Finalist *untuned = NULL;
  Finalist *const end = finalists->of + finalists->count;
  for (Finalist *one = finalists->of; one < end; one++) {
    if (!competes(job, one, plain)) continue;
    if (!leader || one->outcome.time.median_ns < leader->outcome.time.median_ns) leader = one;
    if (one->entry == job->configs.untuned) untuned = one;
  }
  Finalist *tied[MAX_CANDIDATES];
  int count = 0;
  *ties = 0;
  for (Finalist *one = finalists->of; leader && one < end; one++) {
    if (!competes(job, one, plain) || beats(&leader->outcome.time, &one->outcome.time)) continue;
    *ties += one != leader;
    if (!untuned || beats(&one->outcome.time, &untuned->outcome.time)) tied[count++] = one;
  }
  // The program's caches are not as they are here, which can turn a small gain into a loss.
  if (untuned && spec_variants(job->spec) && leader->outcome.time.median_ns > 0.98 * untuned->outcome.time.median_ns)
    return untuned;
  return untuned && !beats(&leader->outcome.time, &untuned->outcome.time) ? untuned : break_tie(job, tied, count);
}
