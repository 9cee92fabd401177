#include "daemon/served.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "table/chooser.h"

struct Choosers {
  Choosers *next;
  const char *kernel, *model;
  bool exist;
  Chooser any, plain;
};

void served_read(Served *served, const char *table_path) {
  table_close(&served->table);
  arena_free(&served->arena);
  *served = (Served){0};
  if (!table_path || !table_open(table_path, &served->table)) return;
  table_close(&served->table);
  *served = (Served){0};
}

static const Choosers *choosers_for(Served *served, const char *kernel, const char *model) {
  for (const Choosers *known = served->choosers; known; known = known->next)
    if (strcmp(known->kernel, kernel) == 0 && strcmp(known->model, model) == 0) return known;
  Arena *arena = &served->arena;
  Choosers *made = KEEP(arena, Choosers, 1);
  made->next = served->choosers;
  made->kernel = keep_text(arena, "%s", kernel);
  made->model = keep_text(arena, "%s", model);
  TREE_FOREACH (entry, served->table.kernels) {
    const char *name = tree_text(tree_get(entry, "name"));
    if (name && strcmp(name, kernel) == 0 && table_entry_is_for(entry, model))
      made->exist = chooser_build(entry, false, arena, &made->any) && chooser_build(entry, true, arena, &made->plain);
  }
  return served->choosers = made;
}

static bool is_within(const Chooser *chooser, const int64_t *sizes, const int64_t *others, double ratio) {
  for (int k = 0; k < chooser->recipe.size_count; k++)
    if (sizes[k] != others[k] &&
        (MIN(sizes[k], others[k]) <= 0 || fabs(log((double)sizes[k] / (double)others[k])) > log(ratio)))
      return false;
  return true;
}

static bool lies_between(const Chooser *chooser, const int64_t *sizes, const Point *one, const Point *other) {
  for (int k = 0; k < chooser->recipe.size_count; k++)
    if (sizes[k] < MIN(one->sizes[k], other->sizes[k]) || sizes[k] > MAX(one->sizes[k], other->sizes[k])) return false;
  return true;
}

// The neighbour is all but this size, or tuning has found the same winner close by on both sides.
static bool neighbour_will_do(const Chooser *chooser, const int64_t *sizes) {
  const double all_but_equal = 1.02;
  const double close_by = 2;
  Choice choice = chooser_choose(chooser, sizes);
  if (choice.match != TUNER_NEAREST) return false;
  if (is_within(chooser, sizes, choice.point->sizes, all_but_equal)) return true;
  for (const Point *other = chooser->points; other < chooser->points + chooser->point_count; other++)
    if (other->variant == choice.point->variant && lies_between(chooser, sizes, choice.point, other) &&
        is_within(chooser, choice.point->sizes, other->sizes, close_by))
      return true;
  return false;
}

Serving served_how(Served *served, const char *kernel, const char *model, Values sizes) {
  const Choosers *choosers = choosers_for(served, kernel, model);
  Sizes asked;
  if (!choosers->exist || !values_to_sizes(sizes, &choosers->any.recipe, &asked)) return SERVED_POORLY;
  if (chooser_find_exact(&choosers->any, asked.of)) return SERVED_EXACTLY;
  // A request does not say which kind of handle it comes from.
  if (neighbour_will_do(&choosers->any, asked.of) &&
      (choosers->plain.point_count == 0 || neighbour_will_do(&choosers->plain, asked.of)))
    return SERVED_BY_NEIGHBOUR;
  return choosers->any.point_count >= MAX_TUNED_SIZES ? SERVED_ENOUGH_SIZES : SERVED_POORLY;
}
