#include "sweep/finalists.h"

#include "base/memory.h"
#include "recipe/plain.h"

static Env walked_env(const Job *job, const Entry *entry) {
  Env env = spec_env(job->spec, &job->sizes, &entry->config);
  env.slot[SLOT_STEP_GRIDS] = entry->blocks;
  return env;
}

static bool is_plain(const Job *job, const Entry *entry) {
  const Spec *spec = job->spec;
  if (!launch_is_single(&spec->recipe.launch)) return false;
  Env env = walked_env(job, entry);
  if (!job->untuned) return !(spec_compiled_slots(spec) & USES_PARAMS) && plain_allows(&spec->recipe, &env, NULL);
  Env untuned = walked_env(job, job->untuned);
  return hash_equal(&entry->build, &job->untuned->build) && plain_allows(&spec->recipe, &env, &untuned);
}

static int by_time(const void *a, const void *b) {
  double left = (*(Entry *const *)a)->median_ns;
  double right = (*(Entry *const *)b)->median_ns;
  return (left > right) - (left < right);
}

static int by_spec_order(const void *a, const void *b, void *spec) {
  return space_compare(spec, &(*(Entry *const *)a)->config, &(*(Entry *const *)b)->config);
}

static void admit(const Job *job, Entry *entry, Finalists *finalists) {
  if (!entry || !entry->measured || entry->status != STATUS_OK) return;
  for (int k = 0; k < finalists->count; k++)
    if (finalists->of[k].entry == entry) return;
  finalists->of[finalists->count++] = (Finalist){.entry = entry, .plain = is_plain(job, entry)};
}

// The fastest few; and of all that are level with them the first few in the spec's order, so that which of
// many equal configurations wins is not left to noise.
static void admit_group(const Job *job, Entry **ranked, int count, int fastest, int earliest, Finalists *finalists) {
  int level = 0;
  qsort(ranked, (size_t)count, sizeof(Entry *), by_time);
  for (int k = 0; k < MIN(count, fastest); k++) admit(job, ranked[k], finalists);
  while (level < count &&
         ranked[level]->median_ns <= ranked[0]->median_ns * (job->sweep->crew->device->is_cpu ? 1.5 : 1.01) + 64)
    level++;
  qsort_r(ranked, (size_t)level, sizeof(Entry *), by_spec_order, (void *)job->spec);
  for (int k = 0; k < MIN(level, earliest); k++) admit(job, ranked[k], finalists);
}

void finalists_select(const Job *job, Entry *baseline, Finalists *finalists) {
  Entry **ranked = NEW(Entry *, HASH_COUNT(job->entries));
  int count = 0;
  int plain_count = 0;
  finalists->count = 0;
  for (Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry->measured && entry->listed && entry->status == STATUS_OK) ranked[count++] = entry;
  admit(job, job->untuned, finalists);
  admit_group(job, ranked, count, 9, 2, finalists);
  for (int k = 0; k < count; k++)
    if (is_plain(job, ranked[k])) ranked[plain_count++] = ranked[k];
  admit_group(job, ranked, plain_count, 3, 1, finalists);
  if (count > 0) admit(job, baseline, finalists);
  free(ranked);
}

static bool competes(const Finalist *finalist, bool plain) {
  return finalist->entry->listed && (!plain || finalist->plain);
}

Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties) {
  Finalist *leader = NULL;
  Finalist *untuned = NULL;
  Finalist *const end = finalists->of + finalists->count;
  for (Finalist *one = finalists->of; one < end; one++) {
    if (!competes(one, plain)) continue;
    if (!leader || one->outcome.time.median_ns < leader->outcome.time.median_ns) leader = one;
    if (one->entry == job->untuned) untuned = one;
  }
  Finalist *winner = leader;
  *ties = 0;
  for (Finalist *one = finalists->of; leader && one < end; one++) {
    if (!competes(one, plain) || one == leader || beats(&leader->outcome.time, &one->outcome.time)) continue;
    ++*ties;
    if (space_compare(job->spec, &one->entry->config, &winner->entry->config) < 0 &&
        (!untuned || beats(&one->outcome.time, &untuned->outcome.time)))
      winner = one;
  }
  return untuned && !beats(&leader->outcome.time, &untuned->outcome.time) ? untuned : winner;
}
