// The sizes around a tuned one that its winner answers for: a range of each. Pure functions.
#ifndef SEARCH_BOX_H
#define SEARCH_BOX_H

#include "spec/spec.h"

typedef struct {
  Sizes tuned, low, high;
} Box;

// A bit for each size that is at its highest; the others are at their lowest.
typedef unsigned Corner;

enum { MAX_CORNERS = 2 + MAX_SIZES };

Box box_of_point(const Sizes *tuned);
// As far as any winner answers, in the sizes that are free.
Box box_widest(const Spec *spec, const Sizes *tuned);
bool box_is_point(const Box *box);
bool box_contains(const Box *box, const Sizes *sizes);

// The highest, the lowest and then the mixed ones: all of up to three sizes, and of more those with one at its highest.
int box_corners(const Box *box, Corner corners[MAX_CORNERS]);
// At the corner or just beyond it, whichever is odd.
Sizes box_corner_sizes(const Box *box, Corner corner);
// Moves the corner inwards, to this share of its distance in logarithms; all the way, once little would be left.
void box_shrink(Box *box, Corner corner, double share);
// Moves the corner inwards where it lies beyond these sizes.
void box_limit(Box *box, Corner corner, const Sizes *sizes);
// Ends the box at `last`, in each size that differs in `towards`.
void box_cut(Box *box, const Sizes *towards, const Sizes *last);

// This share of the way, in logarithms.
Sizes sizes_between(const Sizes *from, const Sizes *to, double share);
// In doublings.
double sizes_distance(const Sizes *a, const Sizes *b);

static inline bool sizes_equal(const Sizes *a, const Sizes *b) { return __builtin_memcmp(a, b, sizeof *a) == 0; }

#endif
