// The fast ways to an answer, held to the plain ones on many random sizes.
#include <math.h>
#include <stdlib.h>

#include "client/client.h"
#include "client/fixture.h"

static int64_t random_size(void) {
  static const int64_t edges[] = {0, -1, 1, INT32_MAX - 1, INT32_MAX, INT64_C(1) << 31, INT64_MAX, INT64_MIN};
  return lrand48() % 16 ? (int64_t)exp2(drand48() * (lrand48() % 4 ? 18 : 50)) : edges[lrand48() % COUNT_OF(edges)];
}

TEST_EACH(a_shortcut_agrees_with_a_walk, 11) {
  static const char *const launches[] = {
      "{block: block, grid: 'min(items * resident_blocks, ceil_div(n, block))'}",
      "{block: [32, 'n > 999 ? 4 : 64 / (n - 5)'], grid: [3, n / 4, 2], shared: n}",
      "{block: 'min(n, 512)', grid: n / 16 + 1, cooperative: true}",
      "[{name: a, block: 32, grid: n / 32}, {block: 32, grid: 'a.grid / 2', args: [y, x, a.grid * 9999]}]",
      "{repeat: 3, block: 32 << i, grid: n >> i, args: [y, x, n * i]}",
      "[{fill: y}, {repeat: items == 1, block: 1, grid: 0}, {block: 1, grid: 'n < 9 || 99 / (n - 9) ? 2 : 1'}]",
      "{block: block, grid: 1, args: [y, small]}",
      "{block: 7, grid: 'min(n, ceil_div(ceil_div(n, 3), 7 * items), 99999)'}",
      "{block: 'min(ceil_div(n, 2147483647), 9)', grid: 'ceil_div(min(n, 5000), 3)'}",
      "{block: 1, grid: ['ceil_div(n, 1000003)', 'min(ceil_div(ceil_div(n, 65537), 65537), n - 9)']}",
      "{block: 1, grid: 'ceil_div(n, 641)', shared: 'min(-ceil_div(n, -3), ceil_div(9999, n))'}"};
  const char *spec = replaced(saxpy_spec, "{block: block, grid: 'ceil_div(n, block * items)'}", launches[_i]);
  if (_i == 6) spec = text_of("%s- {name: small, type: uint8, value: n - 3}\n", spec);
  json_t *catalog = json_array();
  catalog_add_pick(catalog_add_kernel(catalog, "A", spec), "{'n': 4096}", "best", "{'block': 128, 'items': 4}", "k");
  const Chooser *chooser = &tuner_find_any(publish(catalog), "saxpy", "A")->bindings->chooser;
  ck_assert_ptr_nonnull(chooser->variants->shortcut);
  int allowed = 0;
  for (int k = 0; k < 20000; k++) {
    int64_t sizes[MAX_SIZES] = {random_size()};
    Env env;
    Refusal refusal;
    Geometry walked;
    Geometry folded;
    bool verdict = chooser_allows(chooser, 0, sizes, &env, &walked, &refusal);
    if (verdict != shortcut_allows(chooser->variants->shortcut, sizes, &folded) ||
        (verdict && memcmp(&walked, &folded, offsetof(Geometry, cluster)) != 0))
      ck_abort_msg("they differ at n=%ld", sizes[0]);
    allowed += verdict;
  }
  ck_assert(allowed > 100 && allowed < 19900);
}

static double distance(const Point *point, const int64_t *sizes, int count) {
  double sum = 0;
  for (int k = 0; k < count; k++) {
    if (point->sizes[k] > 8 * sizes[k] || sizes[k] > 8 * point->sizes[k]) return INFINITY;
    sum += pow(log2((double)point->sizes[k] / (double)sizes[k]), 2);
  }
  return point->reach ? sum : INFINITY;
}

TEST_EACH(the_nearest_is_the_nearest_of_all, 3) {
  static const char *const names[] = {"{n: [1]}", "{n: [1], w: [1]}", "{n: [1], w: [1], h: [1]}"};
  static const char *const points[] = {"{'n': %ld}", "{'n': %ld, 'w': %ld}", "{'n': %ld, 'w': %ld, 'h': %ld}"};
  static const char *const signatures[] = {"saxpy(n)", "saxpy(n, w)", "saxpy(n, w, h)"};
  json_t *catalog = json_array();
  json_t *entry = catalog_add_kernel(catalog, "A", replaced(saxpy_spec, "{n: [4096]}", names[_i]));
  for (int k = 0; k < (_i ? 60 : 9); k++) {
    const char *sizes = text_of(points[_i], 1L << lrand48() % 12, 3L << lrand48() % 12, 1 + lrand48() % 999);
    json_t *pick = catalog_add_pick(entry, sizes, "best", "{'block': 64, 'items': 1}", "k");
    if (k % 5 == 0) json_object_del(pick, "any_size");
  }
  const Chooser *chooser = &tuner_find_any(publish(catalog), signatures[_i], "A")->bindings->chooser;
  for (int k = 0; k < 20000; k++) {
    int64_t sizes[MAX_SIZES] = {0};
    for (int s = 0; s <= _i; s++) sizes[s] = (int64_t)exp2(drand48() * 16);
    double best = INFINITY;
    for (int p = 0; p < chooser->point_count; p++) best = fmin(best, distance(&chooser->points[p], sizes, _i + 1));
    Choice choice = chooser_choose(chooser, sizes);
    if (choice.match != TUNER_EXACT &&
        (choice.match ? !(distance(choice.point, sizes, _i + 1) - best < 1e-6) : isfinite(best)))
      ck_abort_msg("not the nearest to %ld, %ld, %ld", sizes[0], sizes[1], sizes[2]);
  }
}
