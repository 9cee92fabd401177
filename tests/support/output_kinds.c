#include "support/output_kinds.h"

#include <math.h>

#include "core/common.h"

// clang-format off
#define UNIFORM(from, to) {.shape = DATA_UNIFORM, .low = (from), .high = (to)}
#define WHOLE(from, to) {.shape = DATA_WHOLE, .low = (from), .high = (to)}
#define DECADES(from, to) {.shape = DATA_DECADES, .low = (from), .high = (to)}
#define SMOOTH(from, to) {.shape = DATA_SMOOTH, .low = (from), .high = (to)}
#define CONSTANT(value) {.shape = DATA_CONSTANT, .low = (value)}
#define MIXED(usual, part, other) {.shape = DATA_CONSTANT, .low = (usual), .share = (part), .special = (other)}
#define SIGNED UNIFORM(-1, 1)
#define POSITIVE UNIFORM(0, 1)
#define FLOATS AS_FLOAT, AS_FLOAT

const OutputKind output_kinds[] = {
  // Large elements beside small ones.
  {"few_masked", OP_BIASED, FLOATS, 400, 24, .a = SIGNED, SIGNED, .c = MIXED(0, 0.01, -1e9)},
  {"most_masked", OP_BIASED, FLOATS, 400, 24, .a = SIGNED, SIGNED, .c = MIXED(0, 0.9, -1e9)},
  {"infinite_mask", OP_BIASED, FLOATS, 400, 24, .a = SIGNED, SIGNED, .c = MIXED(0, 0.5, -INFINITY)},
  {"masked_softmax", OP_SOFTMAX, FLOATS, 400, 32, .a = UNIFORM(-25, 10), .c = MIXED(0, 0.4, -1e9)},
  {"few_sentinels", OP_DISTANCE, FLOATS, 400, 12, .a = SIGNED, SIGNED, .c = MIXED(1, 0.002, 0)},
  {"most_sentinels", OP_DISTANCE, FLOATS, 400, 12, .a = SIGNED, SIGNED, .c = MIXED(1, 0.85, 0)},
  {"twenty_decades", OP_SCALED, FLOATS, 400, 16, .a = POSITIVE, POSITIVE, .c = DECADES(-10, 10)},
  {"wide_and_signed", OP_SCALED, FLOATS, 400, 96, .a = SIGNED, SIGNED, .c = DECADES(-18, 6)},
  {"one_outlier", OP_SCALED, FLOATS, 400, 48, .a = SIGNED, SIGNED, .c = MIXED(1e-3, 0.001, 1e7)},
  // Mostly zeros, and branches on the data.
  {"sparse", OP_SCALED, FLOATS, 600, 16, .a = SIGNED, SIGNED, .c = MIXED(0, 0.02, 1)},
  {"rectified", OP_RECTIFIED, FLOATS, 600, 48, .a = SIGNED, SIGNED, .c = UNIFORM(-4, 0)},
  {"labelled_loss", OP_LOSS, FLOATS, 400, 24, .a = SIGNED, SIGNED, .c = WHOLE(0, 1)},
  // Cancellation.
  {"long_dots", OP_DOT, FLOATS, 48, 3000, .a = SIGNED, SIGNED},
  {"gemm", OP_GEMM, FLOATS, 1024, 64, .a = SIGNED, SIGNED},
  {"variance", OP_VARIANCE, FLOATS, 200, 100, .a = UNIFORM(999, 1001)},
  {"moments", OP_MOMENTS, FLOATS, 200, 64, .a = UNIFORM(19, 21)},
  {"layer_norm", OP_LAYER_NORM, FLOATS, 512, 48, .a = UNIFORM(2, 6)},
  {"prefix_sums", OP_PREFIX, FLOATS, 400, 400, .a = SIGNED},
  {"laplacian", OP_LAPLACIAN, FLOATS, 900, 5, .a = SMOOTH(280, 300)},
  {"atomics", OP_SCATTER, FLOATS, 300, 64, .a = SIGNED, .y = CONSTANT(0)},
  // Inputs that a small change leaves as they are, or changes all alike.
  {"whole_floats", OP_MEAN, FLOATS, 300, 100, .a = WHOLE(-9, 9)},
  {"dequantised", OP_MEAN, AS_INT8, AS_FLOAT, 300, 100, .a = WHOLE(-128, 127)},
  {"large_counts", OP_DOT, AS_INT16, AS_FLOAT, 400, 128, .a = WHOLE(-30000, 30000), WHOLE(-30000, 30000)},
  {"constants", OP_DOT, FLOATS, 64, 1000, .a = CONSTANT(0.1), CONSTANT(1)},
  {"many_constants", OP_MEAN, FLOATS, 16, 14000, .a = CONSTANT(0.1)},
  {"random_walks", OP_RANDOM_WALK, FLOATS, 400, .len = 128},
  // In place.
  {"sgd", OP_SGD, FLOATS, 400, 4, .a = SIGNED, .c = CONSTANT(5e-5), .y = UNIFORM(0.5, 1.5)},
  {"faint_sgd", OP_SGD, FLOATS, 400, 2, .a = SIGNED, .c = CONSTANT(5e-6), .y = UNIFORM(1, 2)},
  {"sparse_sgd", OP_SGD, FLOATS, 600, 4, .a = SIGNED, .c = MIXED(0, 0.05, 1e-4), .y = SIGNED},
  {"adam", OP_ADAM, FLOATS, 400, 8, .a = UNIFORM(-1e-3, 1e-3), .c = CONSTANT(3e-5), .y = SIGNED},
  {"running_totals", OP_ACCUMULATE, FLOATS, 400, 24, .a = POSITIVE, POSITIVE, .y = UNIFORM(5e4, 1e5)},
  // Other floating types.
  {"half_masked", OP_BIASED, AS_HALF, AS_HALF, 400, 16, .a = SIGNED, SIGNED, .c = MIXED(0, 0.3, -6e4)},
  {"half_softmax", OP_SOFTMAX, AS_HALF, AS_HALF, 400, 24, .a = UNIFORM(-8, 6), .c = CONSTANT(0)},
  {"half_sgd", OP_SGD, AS_HALF, AS_HALF, 400, 2, .a = SIGNED, .c = CONSTANT(0.01), .y = SIGNED},
  {"bfloat16_wide", OP_SCALED, AS_BFLOAT16, AS_BFLOAT16, 400, 8, .a = SIGNED, SIGNED, .c = DECADES(-8, 8)},
  {"double_wide", OP_SCALED, AS_DOUBLE, AS_DOUBLE, 400, 64, .a = SIGNED, SIGNED, .c = DECADES(-30, 30)},
  {"double_sgd", OP_SGD, AS_DOUBLE, AS_DOUBLE, 400, 4, .a = SIGNED, .c = CONSTANT(1e-11), .y = UNIFORM(1, 2)},
  // Integers. The bytes take every value, and so the poison's too.
  {"int8_exact", OP_DOT, AS_INT8, AS_INT8, 1500, 8, .a = WHOLE(-9, 9), WHOLE(3, 6)},
  {"uint8_blur", OP_MEAN, AS_UINT8, AS_UINT8, 3000, 2, .a = WHOLE(0, 255), .abs = 1},
  {"int16_filter", OP_MEAN, AS_INT16, AS_INT16, 600, 6, .a = WHOLE(-32768, 32767), .abs = 1},
  {"int32_sentinels", OP_DISTANCE, AS_INT32, AS_INT32, 400, 8, .a = WHOLE(0, 99), WHOLE(0, 99),
   .c = MIXED(1, 0.1, 0), .rel = 1e-3},
  {"int32_counters", OP_ACCUMULATE, AS_INT32, AS_INT32, 400, 8, .a = WHOLE(0, 3), WHOLE(1, 3), .y = WHOLE(1e8, 2e9)},
  // A tolerance that was meant for larger values.
  {"loose_abs", OP_SCALED, FLOATS, 400, 16, .a = SIGNED, SIGNED, .c = CONSTANT(1e-5), .abs = 1e-3, .is_weak = true},
  {"loose_abs_in_place", OP_SGD, FLOATS, 400, 4, .a = SIGNED, .c = CONSTANT(1e-4), .y = SIGNED, .abs = 1e-3,
   .is_weak = true},
};
// clang-format on

_Static_assert(COUNT_OF(output_kinds) == OUTPUT_KIND_COUNT, "the tests are counted by it");
