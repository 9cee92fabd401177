// A variant's checks with all that does not depend on the sizes worked out in advance. It gives the verdict
// and the geometry that a walk would, usually from one or two operations.
#ifndef TABLE_SHORTCUT_H
#define TABLE_SHORTCUT_H

#include <string.h>

#include "recipe/walk.h"

enum { SHORTCUT_MAX_CHECKS = 48, SHORTCUT_ZERO_SLOT = MAX_SIZES + SHORTCUT_MAX_CHECKS };

// min(cap, ceil_div(slot, tile)), the form of nearly every check. All variants then take the same branches, where
// evaluating their expressions would mispredict. It holds for a slot from 0 to below `end`, which is 0 for other forms.
typedef struct {
  uint32_t slot, tile, end;
  uint64_t reciprocal;  // 2^63 / tile, rounded up, which divides any 32-bit number exactly
  int64_t cap;
} Tiling;

// A value and its allowed range. The value of check k is in slot MAX_SIZES + k for the checks after it.
typedef struct {
  int root;
  int64_t low, high;
  Tiling tiling;
} RangeCheck;

// A constant or a slot, as their sum, so that reading it takes no branch.
typedef struct {
  uint32_t constant, slot;
} Side;

typedef struct {
  int check_count;
  Side grid[3], block[3], shared;  // the first kernel's
  const ExprNode *nodes;
  RangeCheck checks[];
} Shortcut;

// The most that a step may use if its stored count of resident blocks is to hold.
typedef struct {
  int64_t threads, shared_bytes, resident_blocks;
} Residency;

// NULL where only a walk will do: a repeat or a floating value depends on a size, there are many launches, or the
// recipe has clusters or layouts.
const Shortcut *shortcut_build(const LaunchPlan *plan, const Env *env, const Residency *residency, Arena *arena);

static inline uint32_t side_value(Side side, const int64_t *slots) {
  return side.constant + (uint32_t)slots[side.slot];
}

static inline int64_t check_value(const RangeCheck *check, const ExprNode *nodes, const int64_t *slots,
                                  ExprStatus *status) {
  const Tiling *tiling = &check->tiling;
  uint64_t covered = (uint64_t)slots[tiling->slot];
  if (covered >= tiling->end) return expr_value(&(Expr){.nodes = nodes, .root = check->root}, slots, status);
  int64_t tiles = (int64_t)(__extension__(unsigned __int128)(covered + tiling->tile - 1) * tiling->reciprocal >> 63);
  return MIN(tiles, tiling->cap);
}

static inline bool shortcut_allows(const Shortcut *shortcut, const int64_t *sizes, Geometry *geometry) {
  int64_t slots[SHORTCUT_ZERO_SLOT + 1];
  slots[SHORTCUT_ZERO_SLOT] = 0;
  ExprStatus status = EXPR_OK;
  memcpy(slots, sizes, MAX_SIZES * sizeof *sizes);
  for (int k = 0; k < shortcut->check_count; k++) {
    const RangeCheck *check = &shortcut->checks[k];
    int64_t value = check_value(check, shortcut->nodes, slots, &status);
    if (value < check->low || value > check->high) return false;
    slots[MAX_SIZES + k] = value;
  }
  for (int d = 0; d < 3; d++) {
    geometry->grid[d] = side_value(shortcut->grid[d], slots);
    geometry->block[d] = side_value(shortcut->block[d], slots);
  }
  geometry->shared_bytes = side_value(shortcut->shared, slots);
  return status == EXPR_OK;
}

#endif
