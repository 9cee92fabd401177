// Between two tuned sizes the nearer one's winner answers. It keeps its half of the way only as far as it is no slower
// than the other's winner, or the default. Of two sizes, the one that is concluded later finds this out for both.
#include <math.h>

#include "search/awkward.h"
#include "sweep/finals.h"

typedef struct {
  const Order *order;
  Box reach;
  bool has_failed;
  char why[1400];
} Side;

typedef struct {
  Job *job;
  Side sides[2];  // the job's own, and the stored one
  const Finalist *untuned;
  double time_ns;  // of the slowest, at the job's sizes
  Sizes timed_at;
  bool holds[2];  // there
} Contest;

static bool same_config(const Order *a, const Order *b) { return memcmp(&a->config, &b->config, sizeof(Config)) == 0; }

// Its place among the entrants, which it joins unless it is one already; -1 if it is not served there.
static int enter(const Contest *contest, const Order *order, const Sizes *sizes, Entrant *entrants, int *count) {
  if (!order || !space_allows(contest->job->spec, sizes, &order->config)) return -1;
  for (int k = 0; k < *count; k++)
    if (same_config(entrants[k].order, order)) return k;
  entrants[*count] = (Entrant){.order = order, .time_ns = contest->time_ns};
  return (*count)++;
}

static bool time_at(Contest *contest, const Sizes *sizes, Error *error) {
  Entrant entrants[MAX_ENTRANTS];
  int place[2];
  int count = 0;
  if (sizes_equal(sizes, &contest->timed_at)) return true;
  contest->timed_at = *sizes;
  for (int s = 0; s < 2; s++) {
    const Side *side = &contest->sides[s];
    place[s] = enter(contest, box_contains(&side->reach, sizes) ? side->order : NULL, sizes, entrants, &count);
  }
  const Finalist *untuned = contest->untuned;
  int untuned_place = enter(contest, untuned ? &untuned->order : NULL, sizes, entrants, &count);
  if (untuned_place > MAX(place[0], place[1])) entrants[untuned_place].is_yardstick = true;
  if (count > 1 && !elsewhere_run(contest->job, sizes, true, entrants, count, error)) return false;
  if (untuned && untuned_place >= 0 && entrants[untuned_place].verdict == VERDICT_FAILED)
    configs_record_any_size(&contest->job->configs, untuned->entry,
                            reach_after_failure(contest->job, untuned->entry, sizes), entrants[untuned_place].why);
  for (int s = 0; s < 2; s++) {
    Side *side = &contest->sides[s];
    contest->holds[s] = place[s] < 0 || !entrants[place[s]].slower_than;
    if (place[s] < 0 || entrants[place[s]].verdict != VERDICT_FAILED) continue;
    side->has_failed = true;
    side->reach = box_of_point(&side->reach.tuned);
    memcpy(side->why, entrants[place[s]].why, sizeof side->why);
  }
  return true;
}

// From the middle back towards its own size, until it holds.
static bool defend(Contest *contest, int s, Error *error) {
  enum { STEPS = 3 };
  const Job *job = contest->job;
  Side *side = &contest->sides[s];
  const Sizes *own = &side->reach.tuned;
  const Sizes *other = &contest->sides[!s].reach.tuned;
  bool has_lost = false;
  for (int step = 1; step <= STEPS; step++) {
    Sizes target = sizes_between(own, other, ldexp(1, -step));
    Sizes sizes = allowed_near(job->spec, own, &side->order->config, &target);
    if (sizes_equal(&sizes, own) || sizes_equal(&sizes, other) || !box_contains(&side->reach, &sizes) ||
        !elsewhere_is_affordable(job, &sizes, contest->time_ns))
      continue;
    if (!time_at(contest, &sizes, error)) return false;
    if (contest->holds[s] && has_lost) box_cut(&side->reach, other, &sizes);
    if (contest->holds[s]) return true;
    has_lost = true;
  }
  if (has_lost) box_cut(&side->reach, other, own);
  return true;
}

static bool store_side(const Target *target, const Tuning *tuning, PickRole role, const Side *side, Error *error) {
  Store *store = target->session->store;
  const Pick *old = tuning->picks[role];
  Pick pick = *old;
  Arena arena = {0};
  int64_t stamp = 0;
  pick.reach = (Ranges){0};
  pick.result.any_size = side->has_failed ? NO : YES;
  pick.result.any_size_message = side->why;
  reach_describe(&target->spec->recipe, &side->reach, &arena, &pick);
  bool ok = !old->reach.of || picks_equal(old, &pick) ||
            (store_begin(store, &stamp, error) &&
             store_end(store, store_narrow_reach(store, tuning->id, role, old, &pick, error), &stamp, error));
  arena_free(&arena);
  return ok;
}

// It decides the roles from `first` to `last`, which both sizes fill with one configuration and one reach.
static bool contest_roles(Job *job, Served *served, const Tuning *tuning, const Sizes *sizes, PickRole first,
                          PickRole last, Error *error) {
  Executor *executor = job->session->executor;
  const Recipe *recipe = &job->spec->recipe;
  const Pick *pick = tuning->picks[first];
  Finalist *own = served->winners[first];
  Config config;
  Order order = {0};
  if (!own || !pick || !values_to_config(pick->result.params, recipe, &config)) return true;
  bool has_default = served->untuned && served->untuned->entry->result.any_size != NO;
  Contest contest = {.job = job,
                     .sides = {{.order = &own->order, .reach = served->reaches[first]},
                               {.order = &order, .reach = reach_read(recipe, sizes, pick)}},
                     .untuned = has_default ? served->untuned : NULL,
                     .time_ns = fmax(own->outcome.time.median_ns, job->yardsticks.default_ns),
                     .timed_at = job->target.sizes};
  bool ok = runner_build(job, &config, &order, error) && defend(&contest, 0, error) && defend(&contest, 1, error);
  order_cancel(&order, &executor->pool);
  if (!ok) return error->kind == ERROR_INPUT;
  if (contest.sides[0].has_failed) configs_record_any_size(&job->configs, own->entry, NO, contest.sides[0].why);
  for (PickRole role = first; ok && role <= last; role++) {
    served->reaches[role] = contest.sides[0].reach;
    ok = configs_are_comparable(&job->configs, error) &&
         store_side(&job->target, tuning, role, &contest.sides[1], error);
  }
  return ok;
}

static bool contest_tuning(Job *job, Served *served, const Tuning *tuning, const Sizes *sizes, Error *error) {
  if (served->winners[PICK_BEST] == served->winners[PICK_PLAIN] &&
      memcmp(&served->reaches[PICK_BEST], &served->reaches[PICK_PLAIN], sizeof(Box)) == 0 &&
      picks_equal(tuning->picks[PICK_BEST], tuning->picks[PICK_PLAIN]))
    return contest_roles(job, served, tuning, sizes, PICK_BEST, PICK_PLAIN, error);
  return contest_roles(job, served, tuning, sizes, PICK_BEST, PICK_BEST, error) &&
         contest_roles(job, served, tuning, sizes, PICK_PLAIN, PICK_PLAIN, error);
}

// One whose reach could meet the job's.
static bool is_rival(const Job *job, const Tuning *tuning, Sizes *sizes) {
  if (!tuning->current || !tuning->picks[PICK_BEST] || !values_to_sizes(tuning->sizes, &job->spec->recipe, sizes) ||
      sizes_equal(sizes, &job->target.sizes))
    return false;
  Box own = box_widest(job->spec, &job->target.sizes);
  Box other = box_widest(job->spec, sizes);
  for (int k = 0; k < MAX_SIZES; k++)
    if (own.low.of[k] > other.high.of[k] || other.low.of[k] > own.high.of[k]) return false;
  return true;
}

typedef struct {
  const Tuning *tuning;
  Sizes sizes;
} Rival;

// The nearest below and above, in each size.
static bool find_rivals(const Job *job, Arena *arena, Rival rivals[2 * MAX_SIZES], int *count, Error *error) {
  const double doublings_that_matter = 0.25;
  Rival nearest[2 * MAX_SIZES] = {0};

  Tunings tunings;
  Sizes sizes = {0};
  if (!target_read_tunings(&job->target, true, arena, &tunings, error)) return false;
  EACH (const Tuning, tuning, tunings) {
    if (!is_rival(job, tuning, &sizes)) continue;
    for (int k = 0; k < MAX_SIZES; k++) {
      Rival *rival = &nearest[2 * k + (sizes.of[k] > job->target.sizes.of[k])];
      if (sizes.of[k] != job->target.sizes.of[k] &&
          (!rival->tuning ||
           sizes_distance(&job->target.sizes, &sizes) < sizes_distance(&job->target.sizes, &rival->sizes)))
        *rival = (Rival){tuning, sizes};
    }
  }
  *count = 0;
  for (int k = 0; k < COUNT_OF(nearest); k++) {
    bool is_new = nearest[k].tuning && sizes_distance(&job->target.sizes, &nearest[k].sizes) >= doublings_that_matter;
    for (int earlier = 0; earlier < k; earlier++) is_new &= nearest[earlier].tuning != nearest[k].tuning;
    if (is_new) rivals[(*count)++] = nearest[k];
  }
  return true;
}

bool reach_contest(Job *job, Served *served, Error *error) {
  Rival rivals[2 * MAX_SIZES];
  Arena arena = {0};
  int count = 0;
  bool ok = find_rivals(job, &arena, rivals, &count, error);
  // A write retires those that are out of date.
  ok = ok && (count == 0 || (job_save(job, NULL, error) && find_rivals(job, &arena, rivals, &count, error)));
  for (int k = 0; ok && k < count; k++) ok = contest_tuning(job, served, rivals[k].tuning, &rivals[k].sizes, error);
  arena_free(&arena);
  return ok;
}
