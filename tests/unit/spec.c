// Specs as people type them.
#include "spec/describe.h"
#include "spec/document.h"
#include "support/specs.h"
#include "support/test.h"

static const char *values_of(const char *typed) {
  const ParamValues *list = &parsed(text_of(SPEC_BODY "params:\n  p: %s\n", typed))->params[0];
  const char *text = "";
  for (int k = 0; k < list->count; k++) text = text_of("%s%s%lld", text, k ? " " : "", (long long)list->values[k]);
  return text;
}

TEST(values_are_read_as_meant) {
  ck_assert_str_eq(values_of("7"), "7");
  ck_assert_str_eq(values_of("[1e6, 2_000_000, 0x10, 1 << 4, -3]"), "1000000 2000000 16 -3");
  ck_assert_str_eq(values_of("[min(4, 8), ceil_div(9, 2), warp_size]"), "4 5 32");
  ck_assert_str_eq(values_of("{from: 32, to: 130, step: 32}"), "32 64 96 128");
  ck_assert_str_eq(values_of("{from: 3, to: 24, times: 2}"), "3 6 12 24");
  ck_assert_str_eq(values_of("{from: 1 << 61, to: 0x7fffffffffffffff, times: 2}"),
                   "2305843009213693952 4611686018427387904");
  ck_assert_str_eq(values_of("[true, false]"), "1 0");
  ck_assert_str_eq(values_of("\n    - 1\n    - \"2\"  # two"), "1 2");
}

TEST(a_grid_survives_being_split_at_its_commas) {
  const Spec *spec =
      parsed(replaced(SPEC_BODY "sizes: {w: 100, h: 9}", "grid: 1", "grid: [ceil_div(w, 8), ceil_div(h, 4)]"));
  Env env = spec_env(spec, spec->points, NULL);
  ExprStatus status = EXPR_OK;
  const int64_t expected[] = {13, 3, 1};
  for (int d = 0; d < 3; d++)
    ck_assert_int_eq(expr_value(&spec->recipe.launch.steps[0].grid[d], env.slot, &status), expected[d]);
}

TEST(sizes_are_crossed_or_listed) {
  const Spec *spec = parsed(SPEC_BODY "sizes: {w: [1, 2], h: [3, 4, 5]}");
  ck_assert_int_eq(spec->point_count, 6);
  ck_assert_str_eq(sizes_text(&spec->recipe, &spec->points[4]).text, "w=2 h=4");
  spec = parsed(SPEC_BODY "sizes: [{w: 1, h: 2}, {h: 3, w: 4}]");
  ck_assert_int_eq(spec->point_count, 2);
  ck_assert_str_eq(sizes_text(&spec->recipe, &spec->points[1]).text, "w=4 h=3");
}

static const char *described(const char *text) {
  json_t *whole = json_pack("{so}", "recipe", describe_recipe(&parsed(text)->recipe));
  const char *description = member(whole, "recipe");
  json_decref(whole);
  return description;
}

TEST(other_spellings_of_a_file_mean_the_same) {
  const char *plain =
      "source: k.cu\nconstraints: [1 < 2]\nlaunch:\n  - {grid: 1, block: 2}\nargs:\n"
      "  - {name: a, type: float, count: 4, role: out}\n  - {name: b, type: float, count: 4, role: out}\n";
  const char *windows = "\xef\xbb\xbf";
  for (const char *at = plain; *at; at++) windows = text_of("%s%s%c", windows, *at == '\n' ? "\r" : "", *at);
  const char *const spellings[] = {
      windows,
      text_of("---\n%s...\n", plain),
      text_of("%s---\n", plain),
      replaced(plain, "[1 < 2]", "1 < 2"),
      replaced(plain, "  - {grid: 1, block: 2}", "  grid: [1]\n  block: 2"),
      replaced(replaced(plain, "{name: a", "&a {name: a"), "{name: b, type: float, count: 4, role: out}",
               "{<<: *a, name: b}"),
      text_of("x-count: &four 4\n%s", replaced(plain, "count: 4", "count: *four")),
  };
  const char *expected = described(plain);
  for (int k = 0; k < COUNT_OF(spellings); k++) ck_assert_str_eq(described(spellings[k]), expected);
}

// Each is added to SPEC_BODY, from line 4.
static const struct {
  const char *text, *place, *advice;
} mistakes[] = {
    {"sizes: {n: 2^20}", "4:13:", "1 << 20"},
    {"params: {b: 1}\nconstraints:\n  - ! is_pow2(b)", "6:5:", "quote"},
    {"params: {b: 1}\nconstraints:\n  - !is_pow2(b)", "6:5:", "quote"},
    {"params: {b: 1}\nconstraints:\n  - b ? 1 : 0", "6:5:", "quote"},
    {"params: {b: 1}\ndefines:\n  X: b ? 1 : 0", "6:12:", "quote"},
    {"symbols: [{name: s, type: int, count: ceil_div(8, 2), init: 0}]", "4:39:", "quote"},
    {"sizes: {n: [1,000,000]}", "4:15:", "leading zeros"},
    {"sizes: {n: 1}\nconstraints: n & 3 == 0", "5:24:", "parentheses"},
    {"sizes: {n: 1}\nconstraints: 1 << n - 1", "5:24:", "parentheses"},
    {"sizes: {n: 4k}", "4:12:", "without a unit"},
    {"sizes: {n: 1.5}", "4:12:", "whole number"},
    {"sizes: {n: 1 << 63}", "4:12:", "overflows"},
    {"sizes: {n: 9223372036854775808}", "4:12:", "overflows"},
    {"sizes: {n: 1 / 0}", "4:12:", "division by zero"},
    {"source: other.cu", "4:1:", "duplicate key 'source'; line 1"},
    {"params: {b: 1, b: 2}", "4:16:", "duplicate key 'b'"},
    {"constraint: []", "4:1:", "did you mean 'constraints'?"},
    {"params: {block: 1}\nconstraints: [2 * blokc > 0]", "5:19:", "did you mean 'block'?"},
    {"params: {block: 1}\ndefault: {blok: 1}", "5:11:", "did you mean 'block'?"},
    {"params: {b: [1, 2], c: [1, 2]}\ndefault: {b: 1}", "5:10:", "no value for 'c'"},
    {"params: {b: {from: 8, to: 1}}", "4:13:", "empty"},
    {"params: {b: {from: 1, to: 8, step: 0}}", "4:13:", "at least 1"},
    {"params: {b: []}", "4:13:", "empty"},
    {"params: {b: [tiled, 2]}", "4:21:", "either names or numbers"},
    {"sizes: {n: 1}\nparams: {n: 1}", "5:10:", "both a size and a parameter"},
    {"sizes: [{w: 1, h: 1}, {w: 2}]", "4:23:", "same sizes"},
    {"symbols: [{name: s, type: flaot, value: 1}]", "4:27:", "did you mean 'float'?"},
    {"symbols: [{name: s, type: cudaTextureObject_t, value: 1}]", "4:27:", "not supported"},
    {"folder: nowhere", "4:9:", "is no folder"},
    {"sizes: {n: {from: 1, to: 4096}}\nsymbols: [{name: s, type: float, count: 1}]", "5:11:", "needs an init"},
    {"symbols: [{name: out, type: float, value: 1}]", "4:18:", "two arguments are named 'out'"},
    {"params: {b: 1}\nsymbols: [{name: s, type: float, count: b, init: 0}]", "5:41:", "scratch"},
    {"cache: hot", "4:8:", "cold"},
    {"version: 2", "4:10:", "version 1"},
    {"params:\n\tb: 1", "5:1:", "not tabs"},
    {"name: caf\xe9", "4:10:", "UTF-8"},
    {"name:\xc2\xa0k\ncache: warm", "5:1:", "line 4 has a no-break space at column 6"},
    {"sizes:\n\xc2\xa0 n: 1", "5:1:", "line 5 has a no-break space at column 1"},
    {"```", "4:1:", "remove the ``` lines"},
    {"name: *missing", "4:7:", "no anchor"},
    {"x-loop: &a [*a]", "4:13:", "no anchor"},
    {"---\nname: other", "4:1:", "second document"},
};

TEST_EACH(a_mistake_is_refused_with_its_place_and_a_fix, COUNT_OF(mistakes)) {
  const char *message = refusal_of(text_of(SPEC_BODY "%s\n", mistakes[_i].text));
  assert_has(message, mistakes[_i].advice);
  ck_assert_msg(strstr(message, mistakes[_i].place) == message, "not at %s: %s", mistakes[_i].place, message);
}

TEST(named_values_may_resemble_the_devices_facts) {
  const Spec *spec = parsed(SPEC_BODY "params: {m: [warp_tile, warp_sync]}\ndefines: {M: m}");
  ck_assert_int_eq(spec->recipe.params[0].label_count, 2);
  assert_has(refusal_of(SPEC_BODY "params: {m: [warp_sise, 64]}\ndefines: {M: m}"), "did you mean 'warp_size'?");
}

TEST(a_spec_needs_something_to_verify) {
  assert_has(refusal_of(replaced(SPEC_BODY, "role: out", "init: 0")), "nothing to verify");
  assert_has(refusal_of(replaced(SPEC_BODY, "role: out", "role: scratch")), "nothing to verify");
  assert_has(refusal_of("# Only a comment.\n"), "empty");
}

TEST(the_limits_are_stated) {
  const char *laughs = "x-0: &a0 [1, 1]\n";
  for (int k = 1; k < 9; k++)
    laughs = text_of("%sx-%d: &a%d [%s1]\n", laughs, k, k, repeated(text_of("*a%d, ", k - 1), 20));
  assert_has(refusal_of(laughs), "limit of 100000 values");
  assert_has(refusal_of(repeated("[", 100000)), "limit of 32 levels");
  assert_has(refusal_of(text_of(SPEC_BODY "constraints: %s1", repeated("(", 1000))), "limit of 48 deep");
  assert_has(refusal_of(text_of(SPEC_BODY "constraints: %s1", repeated("1+", 600))), "limit of 512 terms");
  assert_has(refusal_of(SPEC_BODY "params: {p: {from: 1, to: 1e18}}"), "limit of 65536 values");
  assert_has(refusal_of(SPEC_BODY "sizes: {a: {from: 1, to: 65536, step: 1}, b: {from: 1, to: 65536, step: 1}}"),
             "limit of 4096 sizes");
  write_text("large.yaml", repeated("#", DOCUMENT_MAX_BYTES + 1));
  assert_has(run_expecting(2, "tuner check large.yaml").err, "limit of 1 MiB");
}
