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
  variant_env(variant, sizes, env);
  *geometry = (Geometry){0};
  const Expr *broken = recipe_broken_constraint(recipe, env);
  if (broken) {
    *refusal = (Refusal){.expr = broken};
    return false;
  }
  if (!walk(&variant->plan, env, keep_first, geometry, NULL, refusal)) return false;
  int64_t bytes = 0;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++)
    if (arg->kind == ARG_BUFFER && !arg_bytes(arg, env, &bytes, refusal)) return false;
  return geometry->grid[0] != 0;
}

COLD bool variant_is_built_for(const Variant *variant, const int64_t *sizes) {
  const Recipe *recipe = variant->plan.recipe;
  for (int k = 0; k < recipe->size_count; k++) {
    if (!(recipe->compiled_sizes & SLOT_BIT(SLOT_SIZES + k))) continue;
    Tree built = tree_get(tree_get(variant->stored, "built_for"), recipe->sizes[k]);
    if (built.kind != TREE_INT || built.integer != sizes[k]) return false;
  }
  return true;
}

// A bit for each parameter's slot.
static uint64_t differences(const Env *a, const Env *b) {
  uint64_t slots = 0;
  for (int slot = SLOT_PARAMS; slot < SLOT_STEP_GRIDS; slot++)
    slots |= (uint64_t)(a->slot[slot] != b->slot[slot]) << slot;
  return slots;
}

// Any with the right binary will do, but one that was measured with these very parameters knows its occupancy.
static COLD int default_by_size(const Chooser *chooser, const int64_t *sizes) {
  int found = -1;
  for (int v = 0; v < chooser->variant_count; v++) {
    const Variant *variant = &chooser->variants[v];
    Env env;
    if (!variant->follows_default || !variant_env(variant, sizes, &env)) continue;
    uint64_t changed = differences(&env, &variant->env);
    if (!(changed & chooser->compiled_params) && (found < 0 || !changed)) found = v;
  }
  return found;
}

int chooser_default(const Chooser *chooser, const int64_t *sizes) {
  return chooser->recipe.defaults ? default_by_size(chooser, sizes) : chooser->untuned;
}

// The application may launch another binary at this size than at the one where the variant won.
static COLD bool has_default_binary(const Chooser *chooser, const Env *env) {
  Env untuned = *env;
  return !env_set_default(&untuned, &chooser->recipe) && !(differences(env, &untuned) & chooser->compiled_params);
}

bool chooser_allows(const Chooser *chooser, int variant, const int64_t *sizes, Env *env, Geometry *geometry,
                    Refusal *refusal) {
  if (!launches(chooser, &chooser->variants[variant], sizes, env, geometry, refusal)) return false;
  if (!chooser->variants[variant].guarded) return true;
  if (chooser->recipe.defaults && !has_default_binary(chooser, env)) return false;
  Env untuned;
  Geometry unused;
  int usual = chooser_default(chooser, sizes);
  bool comparable = usual >= 0 && launches(chooser, &chooser->variants[usual], sizes, &untuned, &unused, refusal);
  return plain_allows(&chooser->recipe, env, comparable ? &untuned : NULL);
}

static __attribute__((noinline)) bool walk_allows(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  Env env;
  Refusal refusal;
  return chooser_allows(chooser, choice->variant, sizes, &env, &choice->geometry, &refusal);
}

static inline bool allows(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  const Shortcut *shortcut = chooser->variants[choice->variant].shortcut;
  return shortcut ? shortcut_allows(shortcut, sizes, &choice->geometry) : walk_allows(chooser, sizes, choice);
}

static inline bool reaches(const Chooser *chooser, const Point *point, const int64_t *sizes) {
  if (!point->reach) return false;
  bool inside = true;
  for (int k = 0; k < chooser->recipe.size_count; k++)
    inside &= (sizes[k] >= point->reach[k].low) & (sizes[k] <= point->reach[k].high);
  return inside;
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

static double squared_gap(const Point *point, const Hunt *hunt, int size) {
  double gap = point->log_sizes[size] - hunt->log_sizes[size];
  return gap * gap;
}

// A ratio of 8 is a gap of 3; the margins allow for rounding.
static bool out_of_reach(double gap, double distance, const Hunt *hunt) {
  return gap > 9.001 || distance > hunt->best.distance + 1e-9;
}

// False once no point further along the row can be nearer.
static __attribute__((noinline)) bool consider(const Chooser *chooser, int index, double along, Hunt *hunt) {
  const Point *point = &chooser->points[index];
  double across = squared_gap(point, hunt, chooser->across);
  if (out_of_reach(across, along + across, hunt)) return false;
  if (!reaches(chooser, point, hunt->sizes)) return true;
  Rank rank = {0, index};
  for (int k = 0; k < chooser->recipe.size_count; k++) rank.distance += squared_gap(point, hunt, k);
  if (nearer(hunt->refused, rank) && nearer(rank, hunt->best)) hunt->best = rank;
  return true;
}

// Without branches on the data, as sizes that differ from call to call would mispredict them.
static int first_at_or_above(const Point *points, int low, int end, int size, int64_t value) {
  for (int count = end - low; count > 0; count /= 2)
    low += -(points[low + count / 2].sizes[size] < value) & (count - count / 2);
  return low;
}

// False once no row further along the axis can be nearer.
static inline bool consider_row(const Chooser *chooser, const Point *member, Hunt *hunt) {
  double along = squared_gap(member, hunt, chooser->axis);
  if (out_of_reach(along, along, hunt)) return false;
  int middle = first_at_or_above(chooser->points, member->row_first, member->row_end - 1, chooser->across,
                                 hunt->sizes[chooser->across]);
  for (int up = middle; up < member->row_end && consider(chooser, up, along, hunt);) up++;
  for (int down = middle - 1; down >= member->row_first && consider(chooser, down, along, hunt);) down--;
  return true;
}

static inline size_t nearest_rung(const Ladder *ladder, int64_t size) {
  size_t low = (size_t)ladder->start[octave_of(size)];
  for (size_t count = (size_t)ladder->span; count > 1; count -= count / 2)
    low += (0 - (size_t)(ladder->limits[low + count / 2 - 1] < size)) & count / 2;
  return low;
}

// A point that is nearest in each size by itself is nearest of all, and crossed sizes always have one. That
// it may answer is only the usual case: false leaves the choice to the full hunt.
static bool choose_neighbour(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  int64_t snapped[MAX_SIZES];
  size_t rung = 0;
  if (chooser->point_count == 0) return false;
  for (int k = 0; k < chooser->recipe.size_count; k++) {
    rung = nearest_rung(&chooser->ladders[k], sizes[k]);
    snapped[k] = chooser->ladders[k].values[rung];
  }
  bool is_a_line = chooser->recipe.size_count == 1 && chooser->ladders->count == chooser->point_count;
  choice->point = is_a_line ? &chooser->points[rung] : chooser_find_exact(chooser, snapped);
  if (!choice->point || !reaches(chooser, choice->point, sizes)) return false;
  choice->variant = choice->point->variant;
  return allows(chooser, sizes, choice);
}

static __attribute__((noinline)) bool choose_nearest(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  const Point *points = chooser->points;
  int count = chooser->point_count;
  if (chooser->recipe.size_count == 0) return false;
  Hunt hunt;
  hunt.sizes = sizes;
  hunt.refused = (Rank){-1, 0};
  hunt.log_sizes[1] = 0;  // `across`, for a single size
  for (int k = 0; k < chooser->recipe.size_count; k++) hunt.log_sizes[k] = size_log(sizes[k]);
  int middle = first_at_or_above(points, 0, count, chooser->axis, sizes[chooser->axis]);
  for (;; hunt.refused = hunt.best) {
    hunt.best = (Rank){1e9, -1};
    for (int up = middle, down = middle - 1; up < count || down >= 0;) {
      if (up < count) up = consider_row(chooser, &points[up], &hunt) ? points[up].row_end : count;
      if (down >= 0) down = consider_row(chooser, &points[down], &hunt) ? points[down].row_first - 1 : -1;
    }
    if (hunt.best.point < 0) return false;
    choice->point = &points[hunt.best.point];
    choice->variant = choice->point->variant;
    if (allows(chooser, sizes, choice)) return true;
  }
}

void chooser_choose_untuned(const Chooser *chooser, const int64_t *sizes, Choice *choice) {
  choice->match = TUNER_NEAREST;
  if (choose_neighbour(chooser, sizes, choice) || choose_nearest(chooser, sizes, choice)) return;
  *choice = (Choice){.match = TUNER_DEFAULT, .variant = chooser_default(chooser, sizes)};
  // A program with a list of builds launches the one that it is told, and not its own code for these sizes.
  if (!chooser_serves_default(chooser, choice->variant) || !allows(chooser, sizes, choice) ||
      (chooser->among_builds && !variant_is_built_for(&chooser->variants[choice->variant], sizes)))
    *choice = (Choice){.match = TUNER_MISS};
}

COLD Choice chooser_choose(const Chooser *chooser, const int64_t *sizes) {
  const Point *point = chooser_find_exact(chooser, sizes);
  if (point) return (Choice){TUNER_EXACT, point->variant, point, point->geometry};
  Choice choice = {0};
  chooser_choose_untuned(chooser, sizes, &choice);
  return choice;
}
