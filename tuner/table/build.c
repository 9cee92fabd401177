// A chooser from a kernel's entry. The entry is untrusted, so even a tuned size's launch is worked out
// and checked here.
#include <stdlib.h>

#include "recipe/plain.h"
#include "table/chooser.h"
#include "table/table.h"

// Elsewhere the count only sizes a grid, and the tuned one serves. A cooperative launch fails if it is too high.
static int64_t stored_resident_blocks(const void *context, int step, int64_t threads, int64_t shared_bytes) {
  const Variant *variant = context;
  const Residency *stored = &variant->residency[step];
  bool heavier = threads > stored->threads || shared_bytes > stored->shared_bytes;
  return heavier && variant->plan.launch->steps[step].cooperative ? 0 : stored->resident_blocks;
}

static bool read_integers(Tree list, int64_t *values, int count) {
  TREE_FOREACH (item, list) {
    if (item.kind != TREE_INT || count-- == 0) return false;
    *values++ = item.integer;
  }
  return count == 0;
}

static bool read_variant(Tree tree, Chooser *chooser, Variant *variant) {
  const Recipe *recipe = &chooser->recipe;
  const int64_t *facts = chooser->facts.of;
  env_set_device(&variant->env, &chooser->facts);
  variant->stored = tree;
  variant->follows_default = recipe->defaults && tree_int(tree_get(tree, "default"), 0);
  variant->plan =
      (LaunchPlan){recipe, &recipe->launch, &chooser->facts, variant->limits, stored_resident_blocks, variant};
  int s = 0;
  TREE_FOREACH (step, tree_get(tree, "steps")) {
    if (s == recipe->launch.step_count) return false;
    int64_t max_threads = tree_int(tree_get(step, "max_threads"), 0);
    int64_t max_shared = tree_int(tree_get(step, "max_shared_bytes"), 0);
    variant->limits[s] = (StepLimits){MIN(max_threads, facts[FACT_MAX_THREADS]),
                                      MIN(max_shared, MIN(facts[FACT_MAX_SHARED_BYTES], INT32_MAX))};
    variant->residency[s++] = (Residency){.threads = tree_int(tree_get(step, "threads"), 0),
                                          .shared_bytes = tree_int(tree_get(step, "shared_bytes"), 0),
                                          .resident_blocks = tree_int(tree_get(step, "resident_blocks"), 0)};
  }
  return read_integers(tree_get(tree, "params"), &variant->env.slot[SLOT_PARAMS], recipe->param_count);
}

static int position_among(Tree variant, Narrowing narrowing) {
  uint64_t build = (uint64_t)tree_int(tree_get(variant, "build"), 0);
  for (size_t k = 0; build && k < MIN(narrowing.build_count, INT32_MAX); k++)
    if (narrowing.builds[k] == build) return (int)k;
  return -1;
}

static void prepare_variants(Chooser *chooser, Narrowing narrowing, Arena *arena) {
  bool at_stake = narrowing.plain && plain_is_at_stake(&chooser->recipe);
  for (int v = 0; v < chooser->variant_count; v++) {
    Variant *variant = &chooser->variants[v];
    variant->position = position_among(variant->stored, narrowing);
    if (variant->follows_default) continue;
    variant->guarded = (narrowing.plain && chooser->recipe.defaults) ||
                       (at_stake && v != chooser->untuned && !plain_always_allows(&chooser->recipe, &variant->env));
    if (!variant->guarded) variant->shortcut = shortcut_build(&variant->plan, &variant->env, variant->residency, arena);
  }
}

static bool is_built(const Chooser *chooser, int64_t variant, Narrowing narrowing) {
  return variant >= 0 && variant < chooser->variant_count &&
         (!narrowing.builds || chooser->variants[variant].position >= 0);
}

// `stored` has the lowest and the highest of each size. Without it, a choice that has the flag is from release 0.1.0,
// which served every winner as far as any may go.
static const Range *read_reach(Tree stored, int64_t choice, const Recipe *recipe, const int64_t *sizes, Arena *arena) {
  int64_t bounds[2 * MAX_SIZES];
  bool is_stored = recipe->size_count > 0 && read_integers(stored, bounds, 2 * recipe->size_count);
  Range *reach =
      is_stored || (choice & CHOICE_ANY_SIZE) ? arena_alloc(arena, (size_t)recipe->size_count, sizeof *reach) : NULL;
  for (int k = 0; reach && k < recipe->size_count; k++) {
    reach[k] = recipe->exact_sizes & SLOT_BIT(SLOT_SIZES + k) ? (Range){sizes[k], sizes[k]} : widest_range(sizes[k]);
    if (is_stored) reach[k] = (Range){MAX(reach[k].low, bounds[2 * k]), MIN(reach[k].high, bounds[2 * k + 1])};
  }
  return reach;
}

// Takes the first of the point's choices, fastest first, that this chooser may serve.
static bool read_point(Tree tree, const Chooser *chooser, Narrowing narrowing, Arena *arena, Point *point) {
  Tree sizes;
  Tree choices;
  Tree reaches = {0};
  if (!tree_next(&tree, &sizes) || !tree_next(&tree, &choices) ||
      !read_integers(sizes, point->sizes, chooser->recipe.size_count))
    return false;
  tree_next(&tree, &reaches);
  for (int k = 0; k < chooser->recipe.size_count; k++) point->log_sizes[k] = size_log(point->sizes[k]);
  TREE_FOREACH (item, choices) {
    int64_t choice = tree_int(item, -1);
    int64_t variant = choice >> CHOICE_FLAG_BITS;
    Tree reach = {0};
    tree_next(&reaches, &reach);
    if (!is_built(chooser, variant, narrowing) || chooser->variants[variant].follows_default ||
        (chooser->plain && !(choice & CHOICE_PLAIN)))
      continue;
    Env env;
    Refusal refusal;
    point->variant = (int)variant;
    if (!chooser_allows(chooser, point->variant, point->sizes, &env, &point->geometry, &refusal)) continue;
    point->reach = read_reach(reach, choice, &chooser->recipe, point->sizes, arena);
    return true;
  }
  return false;
}

// The size that spreads the points furthest prunes the search for the nearest best.
static int widest_axis(const Chooser *chooser, int other_than) {
  int axis = other_than == 0;
  double widest = 0;
  for (int k = 0; k < chooser->recipe.size_count; k++) {
    double low = 64;
    double high = -1;
    for (int p = 0; p < chooser->point_count; p++) {
      low = MIN(low, chooser->points[p].log_sizes[k]);
      high = MAX(high, chooser->points[p].log_sizes[k]);
    }
    if (k != other_than && high - low > widest) {
      widest = high - low;
      axis = k;
    }
  }
  return axis;
}

static int compare_points(const void *left, const void *right, void *context) {
  const Chooser *chooser = context;
  const int64_t *a = ((const Point *)left)->sizes;
  const int64_t *b = ((const Point *)right)->sizes;
  for (int k = -2; k < MAX_SIZES; k++) {
    int size = k == -2 ? chooser->axis : k == -1 ? chooser->across : k;
    if (a[size] != b[size]) return a[size] < b[size] ? -1 : 1;
  }
  return 0;
}

static void order_points(Chooser *chooser) {
  Point *points = chooser->points;
  int axis = chooser->axis = widest_axis(chooser, -1);
  chooser->across = widest_axis(chooser, axis);
  qsort_r(points, (size_t)chooser->point_count, sizeof(Point), compare_points, chooser);
  for (int first = 0, end = 0; first < chooser->point_count; first = end) {
    while (end < chooser->point_count && points[end].sizes[axis] == points[first].sizes[axis]) end++;
    for (int p = first; p < end; p++) {
      points[p].row_first = first;
      points[p].row_end = end;
    }
  }
}

static int compare_sizes(const void *a, const void *b) {
  return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

// The geometric mean, rounded down, by Newton's method from above.
static int64_t last_nearer(int64_t low, int64_t high) {
  if (low <= 0) return low;
  double product = (double)low * (double)high;
  double root = (double)high;
  while ((root + product / root) / 2 < root) root = (root + product / root) / 2;
  return root < (double)high ? MAX((int64_t)root, low) : high - 1;
}

// The first octave also has all sizes below 1.
static void index_octaves(Ladder *ladder) {
  for (int octave = 0, rung = 0; octave < OCTAVES; octave++) {
    ladder->start[octave] = rung;
    while (ladder->limits[rung] < INT64_MAX >> (OCTAVES - 1 - octave)) rung++;
    ladder->span = MAX(ladder->span, rung + 1 - ladder->start[octave]);
  }
  for (int octave = 0; octave < OCTAVES; octave++)
    ladder->start[octave] = MIN(ladder->start[octave], ladder->count - ladder->span);
}

static bool build_ladder(Chooser *chooser, int size, Arena *arena) {
  Ladder *ladder = &chooser->ladders[size];
  int64_t *values = ladder->values = arena_alloc(arena, 2 * (size_t)chooser->point_count, sizeof(int64_t));
  ladder->start = arena_alloc(arena, OCTAVES, sizeof *ladder->start);
  if (!values || !ladder->start) return false;
  for (int p = 0; p < chooser->point_count; p++) values[p] = chooser->points[p].sizes[size];
  qsort(values, (size_t)chooser->point_count, sizeof *values, compare_sizes);
  for (int p = 0; p < chooser->point_count; p++)
    if (p == 0 || values[p] != values[ladder->count - 1]) values[ladder->count++] = values[p];
  ladder->limits = values + ladder->count;
  for (int k = 0; k < ladder->count; k++)
    ladder->limits[k] = k + 1 < ladder->count ? last_nearer(values[k], values[k + 1]) : INT64_MAX;
  if (ladder->count) index_octaves(ladder);
  return true;
}

static bool index_points(Chooser *chooser, Arena *arena) {
  order_points(chooser);
  for (int k = 0; k < chooser->recipe.size_count; k++)
    if (!build_ladder(chooser, k, arena)) return false;
  // Sparse, as a collision costs a mispredicted branch.
  size_t slots = 64;
  while (slots < 8 * (size_t)chooser->point_count) slots *= 2;
  chooser->exact = arena_alloc(arena, slots, sizeof *chooser->exact);
  chooser->exact_mask = (uint32_t)slots - 1;
  for (int p = 0; chooser->exact && p < chooser->point_count; p++) {
    uint32_t slot = sizes_hash(chooser->points[p].sizes, chooser->recipe.size_count);
    while (chooser->exact[slot & chooser->exact_mask]) slot++;
    chooser->exact[slot & chooser->exact_mask] = (uint32_t)p + 1;
  }
  return chooser->exact != NULL;
}

// All of them, where that was not recorded.
static uint64_t read_compiled_params(const Recipe *recipe, Tree names) {
  uint64_t slots = names.kind == TREE_LIST ? 0 : USES_PARAMS;
  TREE_FOREACH (name, names)
    for (int p = 0; p < recipe->param_count; p++)
      if (index_of_name(tree_text(name), &recipe->params[p].name, 1) == 0) slots |= SLOT_BIT(SLOT_PARAMS + p);
  return slots;
}

COLD bool chooser_build_narrowed(Tree entry, Narrowing narrowing, Arena *arena, Chooser *chooser) {
  *chooser = (Chooser){.name = tree_text(tree_get(entry, "name")),
                       .backend = tree_text(tree_get(entry, "backend")),
                       .device = tree_text(tree_get(entry, "device")),
                       .plain = narrowing.plain,
                       .default_only = narrowing.default_only,
                       .among_builds = narrowing.builds != NULL};
  Tree facts = tree_get(entry, "facts");
  for (int k = 0; k < FACT_COUNT; k++) chooser->facts.of[k] = tree_int(tree_get(facts, fact_names[k]), 0);
  Tree variants = tree_get(entry, "variants");
  Tree points = tree_get(entry, "points");
  chooser->variants = arena_alloc(arena, (size_t)tree_count(variants), sizeof(Variant));
  chooser->points = arena_alloc(arena, (size_t)tree_count(points), sizeof(Point));
  if (tree_int(tree_get(entry, "needs"), 0) > TABLE_READER_LEVEL ||
      (!narrowing.takes_variants && table_entry_has_variants(entry)) || !chooser->name || !chooser->backend ||
      !chooser->device || !chooser->variants || !chooser->points ||
      !recipe_read(tree_get(entry, "recipe"), arena, &chooser->recipe))
    return false;
  if (chooser->recipe.defaults)
    chooser->compiled_params =
        read_compiled_params(&chooser->recipe, tree_get(tree_get(entry, "recipe"), "compiled_params"));
  TREE_FOREACH (variant, variants)
    if (!read_variant(variant, chooser, &chooser->variants[chooser->variant_count++])) return false;
  int64_t untuned = tree_int(tree_get(entry, "default"), -1);
  chooser->untuned = untuned >= 0 && untuned < chooser->variant_count ? (int)untuned : -1;
  if (narrowing.plain && !launch_is_single(&chooser->recipe.launch)) return index_points(chooser, arena);
  prepare_variants(chooser, narrowing, arena);
  chooser->default_is_right = tree_int(tree_get(entry, "default_is_right"), 0);
  if (narrowing.default_only) return index_points(chooser, arena);
  TREE_FOREACH (point, points)
    chooser->point_count += read_point(point, chooser, narrowing, arena, &chooser->points[chooser->point_count]);
  return index_points(chooser, arena);
}
