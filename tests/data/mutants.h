// The numbers that choose what mutants.kernel does. They are run-time arguments, so that two binaries serve all.
#ifndef DATA_MUTANTS_H
#define DATA_MUTANTS_H

enum { AS_FLOAT, AS_DOUBLE, AS_HALF, AS_BFLOAT16, AS_INT8, AS_UINT8, AS_INT16, AS_INT32, STORAGE_COUNT };

// Each output is a sum of `len` terms, and a little more. "dot" is that of a's row i with b.
enum {
  OP_DOT,
  OP_BIASED,       // dot + c[i]
  OP_SCALED,       // dot * c[i]
  OP_RECTIFIED,    // max(dot + c[i], 0)
  OP_MEAN,         // of a's row
  OP_DISTANCE,     // squared, from a's row to b; the type's largest value where c[i] is 0
  OP_SOFTMAX,      // of a + c, in rows
  OP_GEMM,         // a times b, which has WIDTH columns
  OP_VARIANCE,     // in two passes
  OP_MOMENTS,      // the variance as the mean square less the squared mean
  OP_LAYER_NORM,   // of a, in rows
  OP_PREFIX,       // a[0] + ... + a[i]
  OP_LAPLACIAN,    // of a, which has WIDTH columns
  OP_LOSS,         // squared hinge loss; c[i] is a label, compared with 1
  OP_RANDOM_WALK,  // it has no inputs
  OP_ACCUMULATE,   // y[i] + dot
  OP_SGD,          // y[i] - c[i] * the mean of a's row
  OP_ADAM,
  OP_SCATTER,  // atomic additions to y
};

enum {
  // The same result but for rounding.
  IN_ORDER,
  REVERSED,
  SPLIT,
  STRIDED,
  PAIRWISE,
  FUSED,
  WIDENED,
  REGROUPED,  // it multiplies by reciprocals, and adds the terms straight to the old value
  LAST_BIT,
  // Skipped work. "Skipped" outputs are 0, or in place their old value: unwritten ones would be too easy to see.
  DOES_NOTHING,
  WRITES_ZEROS,
  DROPS_TAIL,
  SKIPS_EVERY_KTH,
  SKIPS_A_TILE,
  SKIPS_ONE,
  SKIPS_SMALL,
  DROPS_LAST_TERM,
  DROPS_EVERY_KTH_TERM,
  HALVES_LOOP,
  VARIANT_COUNT,
  FIRST_MUTANT = DOES_NOTHING,
  // For the host: nothing cancels, so the result is the magnitude that rounding errors are relative to.
  MAGNITUDE = VARIANT_COUNT,
};

enum { WIDTH = 32, TILE = 16 };

#endif
