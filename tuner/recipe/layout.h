// Where a view, a texture or a tensor map lies in its buffer. The worker and the client check it with the same code,
// before a driver sees it.
#ifndef RECIPE_LAYOUT_H
#define RECIPE_LAYOUT_H

#include "recipe/refusal.h"

// The places in such an argument's `values`. Those that the spec leaves out have no nodes.
enum {
  TERM_START,
  TERM_SHAPE,
  TERM_STRIDES = TERM_SHAPE + MAX_RANK,
  TERM_BOX = TERM_STRIDES + MAX_RANK - 1,
  TERM_SWIZZLE = TERM_BOX + MAX_RANK,
  TERM_L2_PROMOTION,
  TERM_COUNT,
};

// A stored recipe has a list of expressions under each name.
typedef struct {
  char name[14];
  uint8_t first, most;
} TermKey;

enum { TERM_KEY_COUNT = 6, TENSOR_MAP_BYTES = 128 };
extern const TermKey term_keys[TERM_KEY_COUNT];

// The fastest dimension comes first. A view has none.
typedef struct {
  int64_t start_bytes;
  int rank;
  int64_t shape[MAX_RANK], pitch_bytes[MAX_RANK];  // the first pitch is an element
} Layout;

// False unless it lies inside the buffer.
bool layout_of(const Recipe *recipe, const Arg *arg, const Env *env, Layout *layout, Refusal *refusal);

// What cuTensorMapEncodeTiled takes, with the numbers of CUDA's enums.
typedef struct {
  uint64_t address, shape[MAX_RANK], strides[MAX_RANK - 1];
  uint32_t rank, box[MAX_RANK], steps[MAX_RANK];
  int type, swizzle, l2_promotion;
} TensorMap;

// `address` is the buffer's. False where the map breaks a rule of the hardware's.
bool tensor_map_describe(const Recipe *recipe, const Arg *arg, const Env *env, uint64_t address, TensorMap *map,
                         Refusal *refusal);

#endif
