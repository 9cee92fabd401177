// The kinds of output that the mutation test tries: an operation of tests/data/mutants.kernel, and data for it.
#ifndef SUPPORT_OUTPUT_KINDS_H
#define SUPPORT_OUTPUT_KINDS_H

#include <stdbool.h>

#include "data/mutants.h"

typedef enum {
  DATA_ABSENT,
  DATA_UNIFORM,
  DATA_WHOLE,     // integers, whatever the type
  DATA_DECADES,   // `low` and `high` are powers of ten
  DATA_SMOOTH,    // a field of WIDTH columns
  DATA_CONSTANT,  // `low`
} DataShape;

typedef struct {
  DataShape shape;
  double low, high;
  double share, special;  // this share of the elements, and one at least, has the special value instead
} Data;

typedef struct {
  const char *name;
  int op, in_type, out_type;
  int n, len;       // roughly: the seed adds to both
  bool is_weak;     // doing nothing, or writing zeros, is within the tolerance
  Data a, b, c, y;  // with `y`, it works in place
  double rel, abs;  // the spec's tolerance; none if both are 0
} OutputKind;

enum { OUTPUT_KIND_COUNT = 44 };
extern const OutputKind output_kinds[];

#endif
