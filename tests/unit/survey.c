// Which parameters matter, and why configurations failed.
#include "explain/survey.h"

#include <math.h>

#include "explain/causes.h"
#include "support/test.h"

TEST(parameters_are_ranked_by_what_they_explain) {
  Arena arena = {0};
  json_t *recipe = json_pack("{s[ssss] s{s[ss]}}", "params", "idle", "fixed", "mild", "strong", "named_values",
                             "strong", "slow", "quick");
  Survey *survey = survey_new(&arena, &(Kernel){.recipe = stored_recipe_from_json(&arena, recipe)});
  for (int k = 0; k < 200; k++) {
    Value params[] = {
        {"idle", k / 4, NULL}, {"fixed", 7, NULL}, {"mild", k / 2 % 2, NULL}, {"strong", 0, k % 2 ? "quick" : "slow"}};
    survey_add(survey,
               &(Measurement){.id = k, .params = {params, 4}, .median_ns = (k % 2 ? 1e3 : 8e3) * (1 + k / 2 % 2)});
  }
  survey_finish(survey);
  const Factor **ranked = survey->ranked;
  ck_assert_int_eq(survey->ranked_count, 3);
  ck_assert_str_eq(ranked[0]->name, "strong");
  // Steps of 3 and 1 in log2 have variances of 9 to 1.
  ck_assert_double_eq_tol(factor_share(ranked[0]), 0.9, 0.01);
  ck_assert_double_eq_tol(factor_share(ranked[1]), 0.1, 0.01);
  ck_assert_double_eq(factor_share(ranked[2]), 0);
  ck_assert_str_eq(text_of("%s", factor_label(ranked[0], 1).text), "quick");
  ck_assert_double_eq(ranked[0]->levels[0].fastest_ns, 8e3);
  for (int k = 0; k < SURVEY_FASTEST; k++) ck_assert_int_eq(survey->fastest_ids[k], 1 + 4 * k);
  arena_free(&arena);
  json_decref(recipe);
}

TEST(a_share_needs_times_to_compare) {
  Factor factor = {0};
  for (int k = 0; k < 5; k++) factor_add(&factor, k, 1e6);
  ck_assert_double_nan(factor_share(&factor));
  for (int k = 0; k < 5; k++) factor_add(&factor, k, 1e6);
  ck_assert_double_eq(factor_share(&factor), 0);
  factor_add(&factor, 9, NAN);
  ck_assert_double_eq(factor_share(&factor), 0);
  ck_assert_double_nan(factor.levels[5].fastest_ns);
}

TEST(many_values_become_ranges) {
  Factor factor = {0};
  for (int k = 0; k < 1024; k++) factor_add(&factor, k * 389 % 1024 - 512, 1000 + k * 389 % 1024);
  ck_assert_int_eq(factor.level_count, MAX_LEVELS);
  ck_assert_str_eq(text_of("%s", factor_label(&factor, 0).text), "-512..-497");
  ck_assert_int_eq(factor.levels[factor_level(&factor, 5)].timed, 16);
  ck_assert_double_eq(factor.levels[factor_level(&factor, 5)].fastest_ns, 1512);
  ck_assert_int_eq(factor_level(&factor, 512), -1);
  ck_assert_double_gt(factor_share(&factor), 0.99);
}

static bool same_cause(const char *a, const char *b) {
  return strcmp(cause_pattern(a).text, cause_pattern(b).text) == 0;
}

TEST(a_cause_is_a_message_without_its_numbers) {
  ck_assert(same_cause("y[3] is -1.5e-07, expected 2", "y[4096] is 7, expected -0.25"));
  ck_assert(same_cause("it did not finish in 900 ms (--timeout)", "it did not finish in 2.00 s (--timeout)"));
  ck_assert(
      same_cause("k.cu(3): warning: unused\n/a/k.cu(9): error: too wide\n  code", "/b/k.cu(12): error: too wide"));
  ck_assert(!same_cause("x1[3] is 1, expected 2", "x2[3] is 1, expected 2"));
  ck_assert(!same_cause("y[3] is 1, expected 2", "y[3] was never written, expected 2"));
  ck_assert(!same_cause("y[3] is 1, expected 2", "y[3] is nan, expected 2"));
  ck_assert(!same_cause("note\nk.cu(9): error: too wide", "note\nk.cu(9): error: too tall"));
  ck_assert_str_eq(text_of("%s", cause_line("\na\033[2Jb\nc").text), "a [2Jb");
}

TEST(failures_are_grouped_with_what_they_share) {
  Arena arena = {0};
  Causes causes = {0};
  for (int k = 0; k < 300; k++) {
    Value params[] = {{"block", k, NULL}, {"tile", k % 3, NULL}};
    Measurement failure = measurement_blank();
    failure.status = STATUS_WRONG;
    failure.message = k % 3 == 1 ? text_of("y[%d] is 0", k) : text_of("buffer_%d differs", k);
    failure.params = (Values){params, 2};
    causes_add(&causes, &arena, &failure);
  }
  causes_rank(&causes);
  ck_assert_int_lt(causes.count, 50);
  ck_assert_str_eq(causes.of[0].pattern, OTHER_CAUSES);
  ck_assert_str_eq(causes.of[1].first.message, "y[1] is 0");
  ck_assert_str_eq(text_of("%s", values_text(causes.of[1].common).text), "tile=1");
  int64_t total = 0;
  for (int k = 0; k < causes.count; k++) total += causes.of[k].count;
  ck_assert_int_eq(total, 300);
  causes_disregard(&causes, "tile");
  ck_assert_int_eq(causes.of[1].common.count, 0);
  arena_free(&arena);
}
