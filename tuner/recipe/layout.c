#include "recipe/layout.h"

#include "recipe/walk.h"

enum { TENSOR_ALIGNMENT = 16, MAX_BOX_SIDE = 256 };
#define MAX_SIDE (INT64_C(1) << 32)
#define MAX_PITCH_BYTES ((INT64_C(1) << 40) - 1)

const TermKey term_keys[TERM_KEY_COUNT] = {
    {"start", TERM_START, 1},    {"shape", TERM_SHAPE, MAX_RANK}, {"strides", TERM_STRIDES, MAX_RANK - 1},
    {"box", TERM_BOX, MAX_RANK}, {"swizzle", TERM_SWIZZLE, 1},    {"l2_promotion", TERM_L2_PROMOTION, 1}};

// Leaves `*value` alone where the spec does not give the term.
static __attribute__((noinline)) bool term_within(const char *what, const Expr *term, const Env *env, int64_t low,
                                                  int64_t high, int64_t *value, Refusal *refusal) {
  return !term->nodes || evaluate_within(what, term, env, low, high, value, refusal);
}

static int64_t capped_product(int64_t a, int64_t b) {
  int64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? INT64_MAX / 8 : MIN(product, INT64_MAX / 8);
}

COLD bool layout_of(const Recipe *recipe, const Arg *arg, const Env *env, Layout *layout, Refusal *refusal) {
  const Arg *buffer = &recipe->args[arg->buffer];
  const Expr *terms = arg->values;
  int64_t element = (int64_t)arg->lanes * type_bytes(arg->type);
  int64_t room = MAX_BUFFER_COUNT;
  int64_t start = 0;
  // A later step's grid is not known yet, so only the guard zones watch over scratch that it sizes.
  if ((!(buffer->count.uses & USES_STEP_GRIDS) && !arg_bytes(buffer, env, &room, refusal)) ||
      !term_within("an offset into a buffer", &terms[TERM_START], env, 0, room / element, &start, refusal))
    return false;
  *layout = (Layout){.start_bytes = start * element};
  int64_t end = layout->start_bytes + element;
  int64_t stride = 1;
  for (int d = 0; d < MAX_RANK && terms[TERM_SHAPE + d].nodes; d = ++layout->rank) {
    if (!term_within("a side of a shape", &terms[TERM_SHAPE + d], env, 1, MAX_SIDE, &layout->shape[d], refusal) ||
        (d > 0 &&
         !term_within("a stride", &terms[TERM_STRIDES + d - 1], env, 0, MAX_PITCH_BYTES / element, &stride, refusal)))
      return false;
    layout->pitch_bytes[d] = capped_product(stride, element);
    end += capped_product(layout->shape[d] - 1, layout->pitch_bytes[d]);
    stride = capped_product(stride, layout->shape[d]);
  }
  if (layout->rank == 0 || value_within("the number of bytes that a shape spans of its buffer", end, 0, room, refusal))
    return true;
  refusal->expr = &terms[TERM_SHAPE];
  return false;
}

// CUDA numbers the sizes from 1, after none.
static bool choose_size(const char *what, const Expr *term, const Env *env, int64_t smallest, int *choice,
                        Refusal *refusal) {
  int64_t bytes = 0;
  if (!term_within(what, term, env, 0, 4 * smallest, &bytes, refusal)) return false;
  *choice = bytes == smallest ? 1 : bytes == 2 * smallest ? 2 : bytes == 4 * smallest ? 3 : 0;
  if (*choice || bytes == 0) return true;
  *refusal = (Refusal){.what = what, .expr = term, .value = bytes, .low = smallest, .rule = "0, or 1, 2 or 4 times"};
  return false;
}

static bool describe_sides(const Expr *terms, const Layout *layout, const Env *env, TensorMap *map, Refusal *refusal) {
  for (int d = 0; d < layout->rank; d++) {
    int64_t side = 1;
    const Expr *stride = &terms[terms[TERM_STRIDES].nodes ? TERM_STRIDES + d - 1 : TERM_SHAPE];
    if (!term_within("a side of a tensor map's box", &terms[TERM_BOX + d], env, 1, MAX_BOX_SIDE, &side, refusal) ||
        (d > 0 && !value_is_multiple("a tensor map's stride in bytes", stride, layout->pitch_bytes[d], TENSOR_ALIGNMENT,
                                     refusal)))
      return false;
    map->shape[d] = (uint64_t)layout->shape[d];
    map->box[d] = (uint32_t)side;
    map->steps[d] = 1;
    if (d > 0) map->strides[d - 1] = (uint64_t)layout->pitch_bytes[d];
  }
  return true;
}

COLD bool tensor_map_describe(const Recipe *recipe, const Arg *arg, const Env *env, uint64_t address, TensorMap *map,
                              Refusal *refusal) {
  // CUtensorMapDataType. It only copies, so an unsigned type serves for those that CUDA lacks.
  static const uint8_t types[TYPE_COUNT] = {0, 1, 3, 5, 0, 1, 2, 4, 6, 9, 7, 8, 0, 0};
  static const char row[] = "the first side of a tensor map's box in bytes";
  const Expr *terms = arg->values;
  Layout layout;
  if (!layout_of(recipe, arg, env, &layout, refusal)) return false;
  *map = (TensorMap){
      .address = address + (uint64_t)layout.start_bytes, .rank = (uint32_t)layout.rank, .type = types[arg->type]};
  if (!value_is_multiple("a tensor map's offset in bytes", &terms[TERM_START], layout.start_bytes, TENSOR_ALIGNMENT,
                         refusal) ||
      !describe_sides(terms, &layout, env, map, refusal) ||
      !choose_size("a tensor map's swizzle", &terms[TERM_SWIZZLE], env, 32, &map->swizzle, refusal) ||
      !choose_size("a tensor map's l2_promotion", &terms[TERM_L2_PROMOTION], env, 64, &map->l2_promotion, refusal))
    return false;
  int64_t row_bytes = map->box[0] * layout.pitch_bytes[0];
  if (!value_is_multiple(row, &terms[TERM_BOX], row_bytes, TENSOR_ALIGNMENT, refusal)) return false;
  if (!map->swizzle || row_bytes <= 16 << map->swizzle) return true;
  *refusal = (Refusal){.what = row,
                       .expr = &terms[TERM_BOX],
                       .value = row_bytes,
                       .low = 16 << map->swizzle,
                       .rule = "within its swizzle of"};
  return false;
}
