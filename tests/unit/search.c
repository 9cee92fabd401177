// Spaces, the order of search, and awkward sizes.
#include "search/search.h"

#include "search/awkward.h"
#include "support/specs.h"
#include "support/test.h"

static const char small_space[] = SPEC_BODY
    "defines: {B: b}\n"
    "params: {a: {from: 1, to: 9}, b: [4, 2, 8], c: {from: 0, to: 4}}\n"
    "constraints: [a % c == 0, c > 0, 8 <= a * b <= 40]\n";

static bool in_small_space(int a, int b, int c) {
  return a >= 1 && (b == 2 || b == 4 || b == 8) && c > 0 && c <= 4 && a % c == 0 && a * b >= 8 && a * b <= 40;
}

// Each configuration as three digits and a space.
static const char *order_of(const Spec *spec, Strategy strategy, uint64_t seed) {
  Search search;
  Config config;
  Error error;
  const char *order = "";
  search_start(&search, spec, spec->points, strategy, seed);
  for (Next next; (next = search_next(&search, &config, &error)) != NEXT_NONE_LEFT;) {
    ck_assert_int_ne(next, NEXT_FAILED);
    if (next == NEXT_FOUND)
      order = text_of("%s%d%d%d ", order, (int)config.of[0], (int)config.of[1], (int)config.of[2]);
  }
  search_end(&search);
  return order;
}

TEST_EACH(a_search_gives_each_allowed_configuration_once, 4) {
  const Spec *spec = parsed(small_space);
  const char *order = order_of(spec, _i ? STRATEGY_RANDOM : STRATEGY_EXHAUSTIVE, (uint64_t)_i);
  size_t count = 0;
  for (int k = 0; k < 1000; k++) {
    if (!in_small_space(k / 100, k / 10 % 10, k % 10)) continue;
    assert_has(order, text_of("%d ", k));
    count++;
  }
  ck_assert_uint_eq(strlen(order), 4 * count);
  SpaceSize size;
  Error error;
  ck_assert(space_measure(spec, spec->points, 1000000, &size, &error) && !size.estimated);
  ck_assert_double_eq(size.configurations, (double)count);
  ck_assert_double_eq(size.binaries, 3);
}

TEST(configurations_of_one_binary_come_together) {
  const char *order = order_of(parsed(small_space), STRATEGY_EXHAUSTIVE, 0);
  int changes = 0;
  for (const char *at = order; at[4]; at += 4) changes += at[1] != at[5];
  ck_assert_int_eq(changes, 2);
}

TEST(the_seed_decides_the_random_order) {
  const Spec *spec = parsed(small_space);
  ck_assert_str_eq(order_of(spec, STRATEGY_RANDOM, 7), order_of(spec, STRATEGY_RANDOM, 7));
  ck_assert_str_ne(order_of(spec, STRATEGY_RANDOM, 7), order_of(spec, STRATEGY_RANDOM, 8));
}

TEST(a_constraint_with_no_value_fails_unless_another_rules_the_point_out) {
  const Spec *spec = parsed(replaced(small_space, "c > 0, ", ""));
  SpaceSize size;
  Error error;
  ck_assert(!space_measure(spec, spec->points, 1000000, &size, &error));
  assert_has(error.text, "k.yaml:6:15: 'a % c == 0' has a division by zero, with a=2 b=4 c=0");
}

TEST(a_huge_space_is_estimated) {
  const Spec *spec = parsed(SPEC_BODY
                            "params: {a: &r {from: 1, to: 1000}, b: *r, c: *r}\n"
                            "constraints: (a + b + c) % 4 == 0\n");
  SpaceSize size;
  Error error;
  ck_assert(space_measure(spec, spec->points, 200000, &size, &error) && size.estimated);
  ck_assert_double_eq_tol(size.configurations, 2.5e8, 1.5e7);
}

// For a block of 64 and 4 items.
static const char *awkward(const char *keys) {
  const Spec *spec = parsed(
      text_of("%sparams: {items: 4}\ndefines: {ITEMS: items}\n%s", replaced(SPEC_BODY, "count: 1", "count: n"), keys));
  Sizes sizes[MAX_AWKWARD];
  int count =
      awkward_sizes(spec, spec->points, &(Config){{4}}, &(Geometry){.grid = {1, 1, 1}, .block = {64, 1, 1}}, sizes);
  const char *text = "";
  for (int k = 0; k < count; k++) {
    text = text_of("%s%s%d", text, k ? " " : "", (int)sizes[k].of[0]);
    if (spec->recipe.size_count > 1) text = text_of("%sx%d", text, (int)sizes[k].of[1]);
  }
  return text;
}

TEST(awkward_sizes_are_small_off_the_tile_and_odd) {
  ck_assert_str_eq(awkward("sizes: {n: 4096}"), "37 257 255 4095 4097");
  ck_assert_str_eq(awkward("sizes: {n: 1000}"), "37 257 255 999 1001 512");
  assert_has(awkward("sizes: {n: 4096, m: 4096}"), "37x29 ");
}

TEST(awkward_sizes_that_are_tied_move_together) {
  assert_has(awkward("sizes: [{n: 100, m: 100}]\nconstraints: m == n"), "99x99 101x101");
  assert_has(awkward("sizes: [{n: 200, m: 100}]\nconstraints: n == 2 * m"), "198x99 202x101");
}

TEST(awkward_sizes_keep_to_what_the_spec_allows) {
  ck_assert_str_eq(awkward("sizes: {n: 4096}\nconstraints: n % items == 0"), "36 256 4092 4100");
  ck_assert_str_eq(awkward("sizes: {n: 4096}\nconstraints: is_pow2(n)"), "32 256 2048");
  ck_assert_str_eq(awkward("sizes: {n: 4096}\nexact: n"), "");
  ck_assert_str_eq(awkward("sizes: {n: 0}"), "");
}
