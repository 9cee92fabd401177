// A variant's checks with all that does not depend on the sizes worked out in advance. It gives the verdict
// and the geometry that a walk would, usually from one or two operations.
#ifndef TABLE_SHORTCUT_H
#define TABLE_SHORTCUT_H

#include "recipe/walk.h"

enum { SHORTCUT_MAX_CHECKS = 48 };

// A value and its allowed range. The value of check k is in slot MAX_SIZES + k for the checks after it.
typedef struct {
  int root;
  int64_t low, high;
} RangeCheck;

typedef struct {
  int check_count;
  uint16_t grid[3], block[3], shared;  // the first kernel's, each a constant or a slot
  const ExprNode *nodes;
  RangeCheck checks[];
} Shortcut;

// The most that a step may use if its stored count of resident blocks is to hold.
typedef struct {
  int64_t threads, shared_bytes, resident_blocks;
} Residency;

// NULL where only a walk will do: a repeat or a floating value depends on a size, or there are many launches.
const Shortcut *shortcut_build(const Course *course, const Env *env, const Residency *residency, Arena *arena);

static inline bool shortcut_allows(const Shortcut *shortcut, const int64_t *sizes, Geometry *geometry) {
  int64_t slots[MAX_SIZES + SHORTCUT_MAX_CHECKS];
  ExprStatus status = EXPR_OK;
  for (int k = 0; k < MAX_SIZES; k++) slots[k] = sizes[k];
  for (int k = 0; k < shortcut->check_count; k++) {
    const RangeCheck *check = &shortcut->checks[k];
    int64_t value = expr_value(&(Expr){.nodes = shortcut->nodes, .root = check->root}, slots, &status);
    if (value < check->low || value > check->high) return false;
    slots[MAX_SIZES + k] = value;
  }
  for (int d = 0; d < 3; d++) {
    geometry->grid[d] =
        (uint32_t)expr_value(&(Expr){.nodes = shortcut->nodes, .root = shortcut->grid[d]}, slots, &status);
    geometry->block[d] =
        (uint32_t)expr_value(&(Expr){.nodes = shortcut->nodes, .root = shortcut->block[d]}, slots, &status);
  }
  geometry->shared_bytes =
      (uint32_t)expr_value(&(Expr){.nodes = shortcut->nodes, .root = shortcut->shared}, slots, &status);
  return status == EXPR_OK;
}

#endif
