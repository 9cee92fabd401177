// How far a size's winners answer for other sizes.
#include <math.h>
#include <stdio.h>

#include "search/awkward.h"
#include "sweep/finals.h"

typedef struct {
  Finalist *finalist;
  Sizes sizes[MAX_AWKWARD];  // that it is yet to be run at
  int count;
  bool ended;
  char why_no_further[1400];
} Examinee;

typedef struct {
  Job *job;
  Examinee examinees[MAX_ENTRANTS];  // the default last
  int count;
  const Finalist *untuned;
} Examination;

void reach_describe(const Recipe *recipe, const Box *reach, Arena *arena, Pick *pick) {
  if (pick->result.any_size != YES) return;
  Ranges ranges = {KEEP(arena, NamedRange, recipe->size_count), 0};
  for (int k = 0; k < recipe->size_count; k++)
    if (reach->low.of[k] < reach->high.of[k])
      ranges.of[ranges.count++] = (NamedRange){recipe->sizes[k], reach->low.of[k], reach->high.of[k]};
  if (ranges.count > 0) {
    pick->reach = ranges;
    return;
  }
  pick->result.any_size = MAYBE;
  pick->result.any_size_message = "on all sides of it, another tuned size's winner or the default is faster";
}

Box reach_read(const Recipe *recipe, const Sizes *tuned, const Pick *pick) {
  Box box = box_of_point(tuned);
  EACH (const NamedRange, range, pick->reach) {
    int k = index_of_name(range->name, recipe->sizes, recipe->size_count);
    if (k < 0 || pick->result.any_size != YES) continue;
    box.low.of[k] = range->low;
    box.high.of[k] = range->high;
  }
  return box;
}

// A default that depends on the sizes is not served where another one applies, so failing there does not condemn it.
Tristate reach_after_failure(const Job *job, const ConfigEntry *entry, const Sizes *sizes) {
  return entry == job->configs.untuned && !spec_is_default(job->spec, sizes, &entry->config) ? MAYBE : NO;
}

static void end_examination(Job *job, Examinee *examinee, const Sizes *sizes, const Entrant *entrant) {
  ConfigEntry *entry = examinee->finalist->entry;
  examinee->ended = true;
  examinee->finalist->reach = box_of_point(&examinee->finalist->reach.tuned);
  configs_record_any_size(&job->configs, entry,
                          entrant->verdict == VERDICT_FAILED ? reach_after_failure(job, entry, sizes) : MAYBE,
                          entrant->why);
}

static Entrant entrant_for(const Finalist *finalist) {
  return (Entrant){.order = &finalist->order, .time_ns = finalist->outcome.time.median_ns};
}

static bool take_size(Examinee *examinee, const Sizes *sizes) {
  for (int k = 0; !examinee->ended && k < examinee->count; k++) {
    if (!sizes_equal(&examinee->sizes[k], sizes)) continue;
    memmove(&examinee->sizes[k], &examinee->sizes[k + 1], (size_t)(--examinee->count - k) * sizeof *sizes);
    return true;
  }
  return false;
}

// The next sizes that any is to be run at, with all that need them: making the buffers is most of the cost.
static int gather(Examination *examination, Sizes *sizes, Examinee **group, Entrant *entrants) {
  int count = 0;
  for (Examinee *one = examination->examinees; one < examination->examinees + examination->count; one++) {
    if (count == 0 && one->count > 0) *sizes = one->sizes[0];
    if (!take_size(one, sizes)) continue;
    entrants[count] = entrant_for(one->finalist);
    group[count++] = one;
  }
  return count;
}

static bool check_awkward_sizes(Examination *examination, Error *error) {
  Job *job = examination->job;
  for (Examinee *one = examination->examinees; one < examination->examinees + examination->count; one++)
    one->count = awkward_sizes(job->spec, &job->target.sizes, &one->finalist->entry->config,
                               &one->finalist->outcome.geometry, one->sizes);
  Examinee *group[MAX_ENTRANTS];
  Entrant entrants[MAX_ENTRANTS];
  Sizes sizes = {0};
  for (int count = 0; (count = gather(examination, &sizes, group, entrants)) > 0;) {
    if (!elsewhere_run(job, &sizes, false, entrants, count, error)) return false;
    for (int k = 0; k < count; k++)
      if (entrants[k].verdict == VERDICT_FAILED || entrants[k].verdict == VERDICT_NO_ANSWER)
        end_examination(job, group[k], &sizes, &entrants[k]);
  }
  return true;
}

// Sets it to be run at its box's corner, once that is affordable for the slowest, unless nothing is left of the corner.
static void aim(const Examination *examination, Examinee *examinee, Corner corner) {
  const Job *job = examination->job;
  Box *box = &examinee->finalist->reach;
  double slowest_ns = 0;
  for (int k = 0; k < examination->count; k++)
    slowest_ns = fmax(slowest_ns, examination->examinees[k].finalist->outcome.time.median_ns);
  for (;; box_shrink(box, corner, 0.9)) {
    Sizes target = box_corner_sizes(box, corner);
    examinee->sizes[0] = allowed_near(job->spec, &job->target.sizes, &examinee->finalist->entry->config, &target);
    examinee->count = !sizes_equal(&examinee->sizes[0], &job->target.sizes);
    if (examinee->count == 0 || elsewhere_is_affordable(job, &examinee->sizes[0], slowest_ns)) return;
  }
}

static void weigh(const Examination *examination, Examinee *examinee, Corner corner, const Sizes *sizes,
                  const Entrant *entrant, bool loses) {
  if (entrant->verdict == VERDICT_FAILED) end_examination(examination->job, examinee, sizes, entrant);
  if (examinee->ended || (entrant->verdict == VERDICT_PASSED && !loses)) return;
  if (entrant->verdict == VERDICT_PASSED)
    snprintf(examinee->why_no_further, sizeof examinee->why_no_further, "at %.250s, it is slower than the default",
             sizes_text(&examination->job->spec->recipe, sizes).text);
  else
    memcpy(examinee->why_no_further, entrant->why, sizeof entrant->why);
  // A check that is blind at the tuned size is no better on the way back to it.
  box_shrink(&examinee->finalist->reach, corner, examinee->finalist->entry->result.blind ? 0 : 0.5);
  aim(examination, examinee, corner);
}

// The default runs along, to be timed against.
static bool check_corner_once(Examination *examination, Corner corner, bool *is_done, Error *error) {
  Job *job = examination->job;
  const Finalist *untuned = examination->untuned;
  Examinee *group[MAX_ENTRANTS];
  Entrant entrants[MAX_ENTRANTS];
  Sizes sizes = {0};
  int count = gather(examination, &sizes, group, entrants);
  *is_done = count == 0;
  if (*is_done) return true;
  bool has_default = group[count - 1]->finalist == untuned;
  bool adds_default = untuned && !has_default && untuned->entry->result.any_size != NO &&
                      space_allows(job->spec, &sizes, &untuned->entry->config);
  if (adds_default) entrants[count] = entrant_for(untuned);
  int last = count - !adds_default;
  entrants[last].is_yardstick = has_default || adds_default;
  if (!elsewhere_run(job, &sizes, entrants[last].is_yardstick, entrants, last + 1, error)) return false;
  if (adds_default && entrants[last].verdict == VERDICT_FAILED)
    end_examination(job, &examination->examinees[examination->count - 1], &sizes, &entrants[last]);
  for (int k = 0; k < count; k++)
    weigh(examination, group[k], corner, &sizes, &entrants[k], entrants[k].slower_than >> last & 1);
  return true;
}

// The constraints may keep a check short of its corner. At the highest and the lowest, the box ends where it was made.
static bool check_corner(Examination *examination, Corner corner, bool is_extreme, Error *error) {
  Examinee *const end = examination->examinees + examination->count;
  for (Examinee *one = examination->examinees; one < end; one++) aim(examination, one, corner);
  for (bool is_done = false; !is_done;)
    if (!check_corner_once(examination, corner, &is_done, error)) return false;
  for (Examinee *one = examination->examinees; is_extreme && one < end; one++)
    box_limit(&one->finalist->reach, corner, &one->sizes[0]);
  return true;
}

static void enrol(Examination *examination, Finalist *finalist, const Box *widest) {
  for (int k = 0; k < examination->count; k++)
    if (examination->examinees[k].finalist == finalist) return;
  if (!finalist) return;
  finalist->reach = *widest;
  examination->examinees[examination->count++].finalist = finalist;
}

bool reach_examine(Job *job, Served *served, Error *error) {
  Examination examination = {.job = job, .untuned = served->untuned};
  Box widest = box_widest(job->spec, &job->target.sizes);
  Corner corners[MAX_CORNERS];
  int corner_count = box_corners(&widest, corners);
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++)
    if (served->winners[role] != served->untuned) enrol(&examination, served->winners[role], &widest);
  enrol(&examination, served->untuned, &widest);
  if (!check_awkward_sizes(&examination, error)) return false;
  const Finalist *best = served->winners[PICK_BEST];
  for (const Examinee *one = examination.examinees; one < examination.examinees + examination.count; one++)
    if (one->finalist == best && one->ended && !alignment_suggest(job, best, error)) return false;
  for (int k = 0; k < corner_count; k++)
    if (!check_corner(&examination, corners[k], k < 2, error)) return false;
  for (const Examinee *one = examination.examinees; one < examination.examinees + examination.count; one++) {
    if (!box_is_point(&one->finalist->reach))
      configs_record_any_size(&job->configs, one->finalist->entry, YES, "");
    else if (!one->ended && one->why_no_further[0])
      configs_record_any_size(&job->configs, one->finalist->entry, MAYBE, one->why_no_further);
  }
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++)
    served->reaches[role] = served->winners[role] ? served->winners[role]->reach : box_of_point(&job->target.sizes);
  return true;
}
