// Testing the check itself: what would a kernel get away with that does no work?
#include <stdio.h>

#include "measure/trial.h"

#define say(doubt, ...) snprintf((doubt)->text, sizeof((doubt)->text), __VA_ARGS__)

static bool needs_no_work(const Survey *survey) { return survey->fail_as_zero == 0 || survey->fail_as_they_were == 0; }

static const char *oracle_word(const Spec *spec) {
  if (spec_oracle(spec) == &spec->reference) return "the reference";
  if (!spec_oracle(spec)) return "the right answer";
  return spec->has_default ? "the default" : "the first configuration";
}

static void describe_blindness(const Spec *spec, const Survey *surveys, Doubt *doubt) {
  bool as_they_were = true;
  bool by_tolerance = false;
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    as_they_were &= surveys[k].fail_as_they_were == 0;
    by_tolerance |= surveys[k].worked > 0;
  }
  if (as_they_were && !by_tolerance)
    say(doubt, "%s changes nothing that is compared, so a kernel that does nothing would pass", oracle_word(spec));
  else if (as_they_were)
    say(doubt,
        "the outputs change by less than the tolerance or their rounding, so a kernel that does nothing would pass");
  else
    say(doubt, "the outputs are %s, so a kernel that only writes zeros would pass",
        by_tolerance ? "within the tolerance or their rounding of zero" : "all zero");
}

Doubt doubt_from(const Workspace *workspace, Leniency leniency, const Survey *surveys) {
  const Spec *spec = &workspace->spec;
  Doubt doubt = {.is_known = true, .blind = true};
  for (int k = spec->recipe.arg_count; k-- > 0;) {
    const Survey *survey = &surveys[k];
    doubt.blind &= needs_no_work(survey);
    if (2 * survey->hidden > survey->worked)
      say(&doubt,
          "%.0f%% of the results in '%.100s' are lost in the tolerance or their rounding, so leaving those out would "
          "pass",
          100 * (double)survey->hidden / (double)survey->worked, spec->recipe.args[k].name);
  }
  if (doubt.blind)
    describe_blindness(spec, surveys, &doubt);
  else if (!doubt.text[0] && leniency == LENIENCY_NEIGHBOURS)
    say(&doubt,
        "no floating-point input shows whether small outputs come from cancelling, so they were judged beside typical "
        "ones; a tolerance with 'abs' says what is allowed");
  return doubt;
}

bool doubt_assess(Workspace *workspace, Leniency leniency, const Doubt **doubt, Error *error) {
  *doubt = &workspace->doubts[leniency];
  if ((*doubt)->is_known) return true;
  Survey surveys[MAX_ARGS] = {0};
  for (int k = 0; k < workspace->spec.recipe.arg_count; k++) {
    if (!arg_is_compared(&workspace->spec.recipe.args[k])) continue;
    Standard standard = workspace_standard(workspace, k, leniency);
    if (!harness_survey(workspace->harness, &standard, &surveys[k], error)) return false;
  }
  workspace->doubts[leniency] = doubt_from(workspace, leniency, surveys);
  return true;
}
