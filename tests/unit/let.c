// Named expressions, and defaults that depend on the sizes.
#include "spec/describe.h"
#include "support/specs.h"
#include "support/test.h"

#define SPACE "sizes: {n: 5}\nparams: {b: [2, 4], m: [flat, deep]}\n"

// Of a scalar of this type, at n=5 and b=2.
static double value_of(const char *lets, const char *type, const char *typed) {
  const Spec *spec =
      parsed(text_of(SPEC_BODY SPACE "let: {%s}\nsymbols: [{name: s, type: %s, value: '%s'}]", lets, type, typed));
  const Arg *arg = &spec->recipe.args[1];
  Env env = spec_env(spec, spec->points, &(Config){{2}});
  ExprStatus status = EXPR_OK;
  return type_is_real(arg->type) ? expr_real_value(arg->values, env.slot, &status)
                                 : (double)expr_value(arg->values, env.slot, &status);
}

TEST(a_name_from_let_has_one_value_everywhere) {
  ck_assert(value_of("sum: n + b, twice: 2 * sum", "int", "twice * sum") == 98);
  ck_assert(value_of("mid: n / 2", "float", "mid / 4") == 0.5);
  ck_assert(value_of("mid: n / 2, step: 1.0 / mid, small: step / 4", "float", "small") == 0.125);
  ck_assert(value_of("min: 3, e3: 1", "int", "min(min, 1e3) + e3") == 4);
}

TEST(a_name_from_let_hides_a_fact_and_a_type) {
  ck_assert(value_of("real: warp_size, warp_size: 2 * warp_size", "int", "warp_size + real") == 96);
  const Spec *spec = parsed(SPEC_BODY SPACE "let: {half: n / 2}\ndefines: {H: half}\nkernel: 'k<{half}>'");
  ck_assert_str_eq(spec->code.defines[0].value.text, "(n / 2)");
  ck_assert_str_eq(spec->code.kernel.text, "k<{(n / 2)}>");
  ck_assert(spec->recipe.compiled_sizes);
}

TEST(a_default_follows_the_sizes) {
  const Spec *spec =
      parsed(SPEC_BODY SPACE "let: {few: n < 9}\ndefault: {b: 'min(n, warp_size)', m: 'few ? flat : deep'}");
  Config config;
  ck_assert(spec_default(spec, &(Sizes){{8}}, &config));
  ck_assert_str_eq(config_text(&spec->recipe, &config).text, "b=8 m=flat");
  ck_assert(spec_default(spec, &(Sizes){{99}}, &config));
  ck_assert_str_eq(config_text(&spec->recipe, &config).text, "b=32 m=deep");
  ck_assert(!spec_default(parsed(SPEC_BODY SPACE "default: {b: 2, m: 'n < 9 ? flat : 2'}"), &(Sizes){{9}}, &config));
  spec = parsed(SPEC_BODY SPACE "default: {b: warp_size, m: 'sm_count > 9 ? deep : flat'}");
  ck_assert_ptr_null(spec->recipe.defaults);
  ck_assert_str_eq(config_text(&spec->recipe, &spec->untuned).text, "b=32 m=deep");
}

// Each is added from line 6.
static const char *const mistakes[][2] = {
    {"let: {n: 1}", "6:7: 'n' is already a size"},
    {"let: {b: 1}", "6:7: 'b' is already a parameter"},
    {"let: {deep: 1}", "6:7: 'deep' is already a named value"},
    {"let: {a: later, later: 1}", "6:10: in 'later': unknown name"},
    {"let: {tile: n + n + n}\nconstraints: [tile > tiel]",
     "7:22: in 'tile > tiel': unknown name 'tiel'; did you mean 'tile'?"},
    {"let: {step: 0.5}\nconstraints: [step > 0]", "7:15: 'step' has a fraction"},
    {"let: {tile: b}\nbytes: tile", "7:8: 'b' cannot be used here, through let either"},
    {"let: [a]", "6:6: let is a map"},
    {"default: {b: m, m: flat}", "6:14: a default may depend on the sizes and the device, but not"},
    {"default: {b: 2, m: flta}", "6:20: unknown value 'flta'"},
    {"symbols: [{name: s, type: int, count: 1, init: {normal: [0, 1]}}]", "6:57: normal is for floating types"},
    {"symbols: [{name: s, type: int, count: 1, init: 0, order: any}]", "6:58: only outputs are compared"},
};

TEST_EACH(a_mistake_with_let_or_a_default_is_refused_at_its_place, COUNT_OF(mistakes)) {
  assert_has(refusal_of(text_of(SPEC_BODY SPACE "%s\n", mistakes[_i][0])), mistakes[_i][1]);
}

TEST(names_that_double_each_other_meet_a_limit) {
  const char *lets = "let:\n  a0: n\n";
  for (int k = 1; k < 60; k++) lets = text_of("%s  a%d: a%d + a%d\n", lets, k, k - 1, k - 1);
  assert_has(refusal_of(text_of(SPEC_BODY SPACE "%s", lets)),
             "with its names from let written out: the expression is over");
}
