#include "search/box.h"

#include <math.h>

#include "search/awkward.h"
#include "table/chooser.h"

Box box_of_point(const Sizes *tuned) { return (Box){*tuned, *tuned, *tuned}; }

Box box_widest(const Spec *spec, const Sizes *tuned) {
  Box box = box_of_point(tuned);
  for (int k = 0; k < spec->recipe.size_count; k++) {
    if (!size_is_free(spec, tuned, k)) continue;
    box.low.of[k] = widest_range(tuned->of[k]).low;
    box.high.of[k] = widest_range(tuned->of[k]).high;
  }
  return box;
}

bool box_is_point(const Box *box) { return sizes_equal(&box->low, &box->high); }

bool box_contains(const Box *box, const Sizes *sizes) {
  for (int k = 0; k < MAX_SIZES; k++)
    if (sizes->of[k] < box->low.of[k] || sizes->of[k] > box->high.of[k]) return false;
  return true;
}

int box_corners(const Box *box, Corner corners[MAX_CORNERS]) {
  Corner free_sizes = 0;
  for (int k = 0; k < MAX_SIZES; k++) free_sizes |= (Corner)(box->low.of[k] < box->high.of[k]) << k;
  if (!free_sizes) return 0;
  int count = 0;
  corners[count++] = free_sizes;
  corners[count++] = 0;
  for (Corner corner = 1; corner < free_sizes; corner++)
    if (!(corner & ~free_sizes) && (__builtin_popcount(free_sizes) <= 3 || __builtin_popcount(corner) == 1))
      corners[count++] = corner;
  return count;
}

static int64_t *bound_of(Box *box, Corner corner, int size) {
  return corner >> size & 1 ? &box->high.of[size] : &box->low.of[size];
}

Sizes box_corner_sizes(const Box *box, Corner corner) {
  Sizes sizes = box->tuned;
  for (int k = 0; k < MAX_SIZES; k++) {
    int64_t bound = corner >> k & 1 ? box->high.of[k] : box->low.of[k];
    if (bound != box->tuned.of[k]) sizes.of[k] = (corner >> k & 1 ? bound : bound - 1) | 1;
  }
  return sizes;
}

void box_shrink(Box *box, Corner corner, double share) {
  const double least_doublings = 0.2;
  for (int k = 0; k < MAX_SIZES; k++) {
    int64_t *bound = bound_of(box, corner, k);
    int64_t own = box->tuned.of[k];
    if (*bound == own) continue;
    double doublings = share * log2((double)*bound / (double)own);
    double moved = (double)own * exp2(fabs(doublings) < least_doublings ? 0 : doublings);
    *bound = *bound > own ? MAX(MIN((int64_t)moved, *bound - 1), own) : MIN(MAX((int64_t)ceil(moved), *bound + 1), own);
  }
}

void box_limit(Box *box, Corner corner, const Sizes *sizes) {
  for (int k = 0; k < MAX_SIZES; k++) {
    int64_t *bound = bound_of(box, corner, k);
    int64_t own = box->tuned.of[k];
    *bound = corner >> k & 1 ? MIN(*bound, MAX(sizes->of[k], own)) : MAX(*bound, MIN(sizes->of[k], own));
  }
}

void box_cut(Box *box, const Sizes *towards, const Sizes *last) {
  for (int k = 0; k < MAX_SIZES; k++) {
    int64_t own = box->tuned.of[k];
    if (towards->of[k] > own) box->high.of[k] = MIN(box->high.of[k], MAX(last->of[k], own));
    if (towards->of[k] < own) box->low.of[k] = MAX(box->low.of[k], MIN(last->of[k], own));
  }
}

Sizes sizes_between(const Sizes *from, const Sizes *to, double share) {
  Sizes sizes = *from;
  for (int k = 0; k < MAX_SIZES; k++) {
    if (from->of[k] == to->of[k]) continue;
    int64_t rounded = round_size((double)from->of[k] * pow((double)to->of[k] / (double)from->of[k], share));
    sizes.of[k] = MIN(MAX(rounded, MIN(from->of[k], to->of[k])), MAX(from->of[k], to->of[k]));
  }
  return sizes;
}

double sizes_distance(const Sizes *a, const Sizes *b) {
  double squares = 0;
  for (int k = 0; k < MAX_SIZES; k++)
    squares += pow(log2(fmax((double)a->of[k], 0.5) / fmax((double)b->of[k], 0.5)), 2);
  return sqrt(squares);
}
