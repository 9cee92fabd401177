// Testing the check itself: what would a kernel get away with that does no work?
#include <stdio.h>

#include "measure/trial.h"

#define say(doubt, ...) snprintf((doubt)->text, sizeof((doubt)->text), __VA_ARGS__)

static bool needs_no_work(const Survey *survey) { return survey->fail_as_zero == 0 || survey->fail_as_they_were == 0; }

static const char *const oracle_words[ORACLE_COUNT] = {[ORACLE_EXPECT] = "the right answer",
                                                       [ORACLE_REFERENCE] = "the reference",
                                                       [ORACLE_DEFAULT] = "the default",
                                                       [ORACLE_FIRST] = "the first configuration"};

static void describe_blindness(const Problem *problem, const Survey *surveys, Doubt *doubt) {
  bool as_they_were = true;
  bool by_tolerance = false;
  for (int k = 0; k < problem->allocation_count; k++) {
    as_they_were &= surveys[k].fail_as_they_were == 0;
    by_tolerance |= surveys[k].worked > 0;
  }
  if (as_they_were && !by_tolerance)
    say(doubt, "%s changes nothing that is compared, so a kernel that does nothing would pass",
        oracle_words[problem->oracle]);
  else if (as_they_were)
    say(doubt,
        "the outputs change by less than the tolerance or their rounding, so a kernel that does nothing would pass");
  else
    say(doubt, "the outputs are %s, so a kernel that only writes zeros would pass",
        by_tolerance ? "within the tolerance or their rounding of zero" : "all zero");
}

Doubt doubt_from(const Workspace *workspace, Leniency leniency, const Survey *surveys) {
  const Problem *problem = workspace->problem;
  Doubt doubt = {.is_known = true, .blind = !workspace->scene.has_exact_work};
  for (int k = problem->allocation_count; k-- > 0;) {
    const Survey *survey = &surveys[k];
    doubt.blind &= needs_no_work(survey);
    if (allocation_is_compared(&problem->allocations[k]) && survey->finite > 0 && needs_no_work(survey))
      say(&doubt, "'%.100s' would pass %s, so a kernel that leaves it out would too", problem_arg(problem, k)->name,
          survey->fail_as_they_were == 0 ? "as it was before the run" : "as zeros");
    else if (2 * survey->hidden > survey->worked)
      say(&doubt,
          "%.0f%% of the results in '%.100s' are lost in the tolerance or their rounding, so leaving those out would "
          "pass",
          100 * (double)survey->hidden / (double)survey->worked, problem_arg(problem, k)->name);
  }
  if (doubt.blind)
    describe_blindness(problem, surveys, &doubt);
  else if (!doubt.text[0] && workspace->scene.is_partly_probed)
    say(&doubt,
        "not all of the recorded memory could be probed, so a result that was there before the launch may go "
        "unchecked");
  else if (!doubt.text[0] && leniency == LENIENCY_NEIGHBOURS)
    say(&doubt,
        "some outputs differ by more than the rounding that could be measured, and were judged beside the others; a "
        "tolerance with 'abs' says what is allowed");
  return doubt;
}

bool doubt_assess(Workspace *workspace, Leniency leniency, const Doubt **doubt, Error *error) {
  *doubt = &workspace->doubts[leniency];
  if ((*doubt)->is_known) return true;
  Survey surveys[MAX_ARGS] = {0};
  for (int k = 0; k < workspace->problem->allocation_count; k++) {
    if (!allocation_is_compared(&workspace->problem->allocations[k])) continue;
    Standard standard = workspace_standard(workspace, k, leniency);
    if (!harness_survey(workspace->harness, &standard, &surveys[k], error)) return false;
  }
  workspace->doubts[leniency] = doubt_from(workspace, leniency, surveys);
  return true;
}
