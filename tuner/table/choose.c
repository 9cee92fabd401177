#include <string.h>

#include "recipe/plain.h"
#include "table/chooser.h"

// log2, from the series for atanh: libtuner does not link to libm.
double size_log(int64_t size) {
  if (size <= 0) return -1;
  int whole = 63 - __builtin_clzll((uint64_t)size);
  double below = (double)(INT64_C(1) << whole) * 1.4142135623730951;
  double z = ((double)size - below) / ((double)size + below);
  double zz = z * z;
  double series = 1 + zz * (1.0 / 3 + zz * (1.0 / 5 + zz * (1.0 / 7 + zz * (1.0 / 9 + zz * (1.0 / 11)))));
  return whole + 0.5 + 2.8853900817779268 * z * series;
}

static bool keep_first(void *context, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)step, (void)env, (void)buffer_of;
  Geometry *first = context;
  if (first->grid[0] == 0) *first = *geometry;
  return true;
}

static bool launches(const Chooser *chooser, const Variant *variant, const int64_t *sizes, Env *env, Geometry *geometry,
                     Refusal *refusal) {
  const Recipe *recipe = &chooser->recipe;
  *env = variant->env;
  for (int k = 0; k < recipe->size_count; k++) env->slot[SLOT_SIZES + k] = sizes[k];
  *geometry = (Geometry){0};
  const Expr *broken = recipe_broken_constraint(recipe, env);
  if (broken) {
    *refusal = (Refusal){.expr = broken};
    return false;
  }
  if (!walk(&variant->course, env, keep_first, geometry, NULL, refusal)) return false;
  int64_t bytes = 0;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++)
    if (arg->kind == ARG_BUFFER && !arg_bytes(arg, env, &bytes, refusal)) return false;
  return geometry->grid[0] != 0;
}

bool chooser_allows(const Chooser *chooser, int variant, const int64_t *sizes, Env *env, Geometry *geometry,
                    Refusal *refusal) {
  if (!launches(chooser, &chooser->variants[variant], sizes, env, geometry, refusal)) return false;
  if (!chooser->guards_plain || variant == chooser->untuned) return true;
  Env untuned;
  Geometry unused;
  bool comparable = chooser->untuned >= 0 &&
                    launches(chooser, &chooser->variants[chooser->untuned], sizes, &untuned, &unused, refusal);
  return plain_allows(&chooser->recipe, env, comparable ? &untuned : NULL);
}

static const Point *find_exact(const Chooser *chooser, const int64_t *sizes) {
  int count = chooser->recipe.size_count;
  for (uint32_t slot = sizes_hash(sizes, count); chooser->exact[slot & chooser->exact_mask]; slot++) {
    const Point *point = &chooser->points[chooser->exact[slot & chooser->exact_mask] - 1];
    int k = 0;
    while (k < count && point->sizes[k] == sizes[k]) k++;
    if (k == count) return point;
  }
  return NULL;
}

static bool within_ratio(int64_t a, int64_t b) {
  return a > 0 && b > 0 && (MAX(a, b) - 1) / NEAREST_MAX_RATIO < MIN(a, b);
}

typedef struct {
  double distance;  // squared
  int point;        // of two equally near points the first is taken
} Rank;

static bool nearer(Rank a, Rank b) {
  return a.distance < b.distance || (a.distance == b.distance && a.point < b.point);
}

typedef struct {
  const int64_t *sizes;
  double log_sizes[MAX_SIZES];
  Rank refused, best;  // it looks for the nearest point beyond `refused`
} Hunt;

// False once no point further along the axis can be nearer.
static bool consider(const Chooser *chooser, int index, Hunt *hunt) {
  const Point *point = &chooser->points[index];
  double along = point->log_sizes[chooser->axis] - hunt->log_sizes[chooser->axis];
  if (along * along > hunt->best.distance || along * along > 9.001) return false;
  if (!point->any_size) return true;
  Rank rank = {0, index};
  for (int k = 0; k < chooser->recipe.size_count; k++) {
    if (point->sizes[k] == hunt->sizes[k]) continue;
    if ((chooser->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + k)) || !within_ratio(point->sizes[k], hunt->sizes[k]))
      return true;
    rank.distance += (point->log_sizes[k] - hunt->log_sizes[k]) * (point->log_sizes[k] - hunt->log_sizes[k]);
  }
  if (nearer(hunt->refused, rank) && nearer(rank, hunt->best)) hunt->best = rank;
  return true;
}

static int first_at_or_above(const Chooser *chooser, int64_t size) {
  int low = 0;
  for (int count = chooser->point_count; count > 0;) {
    int half = count / 2;
    bool below = chooser->points[low + half].sizes[chooser->axis] < size;
    low += below ? count - half : 0;
    count = half;
  }
  return low;
}

static bool choose_nearest(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  if (chooser->recipe.size_count == 0) return false;
  Hunt hunt;
  hunt.sizes = sizes;
  hunt.refused = (Rank){-1, 0};
  for (int k = 0; k < chooser->recipe.size_count; k++) hunt.log_sizes[k] = size_log(sizes[k]);
  int middle = first_at_or_above(chooser, sizes[chooser->axis]);
  for (;; hunt.refused = hunt.best) {
    hunt.best = (Rank){1e9, -1};
    for (int up = middle, down = middle - 1; up < chooser->point_count || down >= 0;) {
      if (up < chooser->point_count) up = consider(chooser, up, &hunt) ? up + 1 : chooser->point_count;
      if (down >= 0) down = consider(chooser, down, &hunt) ? down - 1 : -1;
    }
    if (hunt.best.point < 0) return false;
    Env env;
    Refusal refusal;
    choice->point = &chooser->points[hunt.best.point];
    choice->variant = choice->point->variant;
    if (chooser_allows(chooser, choice->variant, sizes, &env, &choice->geometry, &refusal)) return true;
  }
}

static __attribute__((noinline)) Choice choose_untuned_size(const Chooser *chooser, const int64_t *sizes) {
  Choice choice = {.match = TUNER_NEAREST};
  if (choose_nearest(chooser, sizes, &choice)) return choice;
  choice = (Choice){.match = TUNER_DEFAULT, .variant = chooser->untuned};
  Env env;
  Refusal refusal;
  if (chooser->serves_default && chooser_allows(chooser, choice.variant, sizes, &env, &choice.geometry, &refusal))
    return choice;
  return (Choice){.match = TUNER_MISS};
}

Choice chooser_choose(const Chooser *chooser, const int64_t *sizes) {
  const Point *point = find_exact(chooser, sizes);
  return point ? (Choice){TUNER_EXACT, point->variant, point, point->geometry} : choose_untuned_size(chooser, sizes);
}
