#include "explain/explain.h"

#include <math.h>

#include "base/memory.h"
#include "formats/notes.h"
#include "measure/stats.h"
#include "store/analysis.h"

_Static_assert(RUNNERS_UP + PICK_COUNT <= SURVEY_FASTEST, "the picks may be among the fastest");

static Summary time_of(const Measurement *measurement) {
  return (Summary){.median_ns = measurement->median_ns, .low_ns = measurement->low_ns, .high_ns = measurement->high_ns};
}

// Only finalists took turns with the winner, so only they can be said to tie with it.
bool explanation_is_tie(const Explanation *explanation, const Measurement *other) {
  const Measurement *best = &explanation->picks[PICK_BEST];
  Summary own = time_of(other);
  Summary winner = time_of(best);
  return other->finalist && !values_equal(other->params, best->params) && !isnan(own.low_ns + winner.low_ns) &&
         !beats(&winner, &own) && !beats(&own, &winner);
}

static bool find_runners_up(Store *store, Explanation *explanation, Error *error) {
  const Survey *survey = explanation->survey;
  Measurement fastest[SURVEY_FASTEST];
  int count = (int)MIN(survey->valid.count, SURVEY_FASTEST);
  if (!store_read_measurements(store, survey->fastest_ids, &count, survey->arena, fastest, error)) return false;
  for (int k = 0; k < count && explanation->runner_up_count < RUNNERS_UP; k++) {
    bool is_pick = false;
    for (int role = 0; role < PICK_COUNT; role++)
      is_pick |= values_equal(fastest[k].params, explanation->picks[role].params);
    if (!is_pick) explanation->runners_up[explanation->runner_up_count++] = fastest[k];
  }
  return true;
}

static void visit(void *survey, const Measurement *tried) { survey_add(survey, tried); }

Explanation *explain(Store *store, const Kernel *kernel, const Tuning *tuning, Arena *arena, Error *error) {
  Survey *survey = survey_new(arena, kernel);
  if (!store_each_tried(store, tuning->id, visit, survey, error)) return NULL;
  survey_finish(survey);
  Explanation *explanation = KEEP(arena, Explanation, 1);
  *explanation = (Explanation){.kernel = kernel,
                               .tuning = tuning,
                               .survey = survey,
                               .memory = memory_rate(kernel, tuning),
                               .arithmetic = arithmetic_rate(kernel, tuning),
                               .findings = findings_of(kernel, tuning, survey),
                               .notes = notes_of(arena, kernel, tuning)};
  for (PickRole role = 0; role < PICK_COUNT; role++)
    explanation->picks[role] = explanation_has(explanation, role) ? tuning->picks[role]->result : measurement_blank();
  return find_runners_up(store, explanation, error) ? explanation : NULL;
}
