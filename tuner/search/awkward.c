#include "search/awkward.h"

#include <math.h>
#include <string.h>

#include "recipe/layout.h"
#include "search/box.h"
#include "search/space.h"
#include "spec/build.h"
#include "spec/given.h"

double workspace_bytes(const Spec *spec, const Sizes *sizes) {
  Env env = spec_env(spec, sizes, NULL);
  double total = 0;
  // As it is, as it must end, and marks for finding what the launch writes.
  if (spec->recorded) return 3 * (double)capture_memory_bytes(&spec->recorded->capture);
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    int64_t bytes = 0;
    Refusal refusal;
    Layout layout;
    if (arg->kind == ARG_TEXTURE && spec->data[k].sampling.in_array &&
        layout_of(&spec->recipe, arg, &env, &layout, &refusal))
      total += (double)layout.pitch_bytes[layout.rank - 1] * (double)layout.shape[layout.rank - 1];
    if (arg->kind != ARG_BUFFER || arg_is_per_config(arg)) continue;
    if (!arg_bytes(arg, &env, &bytes, &refusal)) return INFINITY;
    int initial_copies = spec->data[k].init.kind == CONTENT_NONE ? 0 : 1 + spec->data[k].is_unordered;
    total += (double)bytes * (1 + initial_copies + arg_is_compared(arg));
  }
  return total;
}

typedef struct {
  const Spec *spec;
  const Sizes *tuned;
  const Config *config;
  bool needs_default;  // to be allowed too
  Sizes *found;
  int count;
} Finder;

// A tensor map's alignment binds the sizes as a constraint does.
static bool is_allowed(const Spec *spec, const Sizes *sizes, const Config *config) {
  if (!space_allows(spec, sizes, config)) return false;
  Env env = spec_env(spec, sizes, config);
  Refusal refusal;
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (!spec_layout_holds(spec, &spec->recipe.args[k], &env, &refusal)) return false;
  return true;
}

static bool default_is_allowed(const Spec *spec, const Sizes *sizes) {
  Config untuned;
  return spec_default(spec, sizes, &untuned) && space_allows(spec, sizes, &untuned);
}

// A step moves each size by its own stride, so sizes that a constraint ties together keep their ratio.
static bool try_steps(const Finder *finder, Sizes *sizes, const Sizes *strides, int64_t steps) {
  const Spec *spec = finder->spec;
  Sizes moved = *sizes;
  for (int size = 0; size < spec->recipe.size_count; size++)
    if (strides->of[size] && __builtin_mul_overflow(strides->of[size], steps, &moved.of[size])) return false;
  if (steps < 1 || sizes_equal(&moved, sizes) || !is_allowed(spec, &moved, finder->config) ||
      (finder->needs_default && !default_is_allowed(spec, &moved)))
    return false;
  *sizes = moved;
  return true;
}

// Near values serve constraints such as n % 48 == 0; rounder and rounder ones serve is_pow2(n).
static bool step_towards(const Finder *finder, Sizes *sizes, const Sizes *strides, int64_t target) {
  enum { NEAR = 4096 };
  for (int64_t off = 0; off < NEAR; off++)
    if (try_steps(finder, sizes, strides, target + off) || try_steps(finder, sizes, strides, target - off)) return true;
  for (int64_t unit = NEAR; unit <= 2 * target; unit *= 2)
    if (try_steps(finder, sizes, strides, roundup(target, unit)) ||
        try_steps(finder, sizes, strides, target / unit * unit))
      return true;
  return false;
}

static int64_t common_divisor(int64_t a, int64_t b) { return b == 0 ? a : common_divisor(b, a % b); }

// Each size moves alone if it can. Those that cannot, as with m == n, then move together. A target of 0 stays.
static Sizes move_towards(const Finder *finder, const Sizes *target) {
  const int count = finder->spec->recipe.size_count;
  Sizes point = *finder->tuned;
  Sizes stuck = {0};
  int64_t divisor = 0;
  int last = 0;
  for (int size = 0; size < count; size++) {
    Sizes alone = {0};
    alone.of[size] = 1;
    if (target->of[size] == 0 || step_towards(finder, &point, &alone, target->of[size])) continue;
    stuck.of[size] = point.of[size];
    divisor = common_divisor(divisor, point.of[size]);
    last = size;
  }
  if (divisor == 0) return point;
  for (int size = 0; size < count; size++) stuck.of[size] /= divisor;
  step_towards(finder, &point, &stuck, target->of[last] / MAX(stuck.of[last], 1));
  return point;
}

static void keep(Finder *finder, const Sizes *sizes) {
  bool is_new = memcmp(sizes, finder->tuned, sizeof *sizes) != 0;
  for (int k = 0; k < finder->count; k++) is_new &= memcmp(sizes, &finder->found[k], sizeof *sizes) != 0;
  if (is_new) finder->found[finder->count++] = *sizes;
}

// The spec does not say what the tile is. A block's side times the other parameters is a multiple of it.
static int64_t tile_of(const Finder *finder, const Geometry *geometry, int size) {
  const Spec *spec = finder->spec;
  int64_t tile = spec->recipe.size_count == 1 ? geometry_threads(geometry) : geometry->block[MIN(size, 2)];
  uint64_t shaping = spec_compiled_slots(spec);
  for (int s = 0; s < spec->recipe.launch.step_count; s++)
    for (int d = 0; d < 3; d++) shaping &= ~spec->recipe.launch.steps[s].block[d].uses;
  for (int p = 0; p < spec->recipe.param_count; p++) {
    int64_t value = finder->config->of[p];
    if ((shaping & SLOT_BIT(SLOT_PARAMS + p)) && !spec->recipe.params[p].labels && value > 1 &&
        value <= finder->tuned->of[size] / tile)
      tile *= value;
  }
  return MIN(MAX(tile, 8), finder->tuned->of[size]);
}

// An expected file is the answer at its own sizes alone.
static bool has_other_sizes(const Spec *spec) {
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (spec_as_written(spec)->data[k].expect.kind == CONTENT_FILE) return false;
  return true;
}

bool size_is_free(const Spec *spec, const Sizes *tuned, int size) {
  return has_other_sizes(spec) && !(spec->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + size)) && tuned->of[size] > 0 &&
         tuned->of[size] < INT64_MAX / 32;
}

Sizes allowed_near(const Spec *spec, const Sizes *tuned, const Config *config, const Sizes *target) {
  const Finder finder = {.spec = spec, .tuned = tuned, .config = config};
  if (is_allowed(spec, target, config)) return *target;
  Sizes moves = *target;
  for (int size = 0; size < spec->recipe.size_count; size++)
    if (target->of[size] == tuned->of[size]) moves.of[size] = 0;
  return move_towards(&finder, &moves);
}

static Sizes awkward_target(const Finder *finder, const Geometry *geometry, int kind) {
  // Unlike each other, so that a width that is taken for a height shows.
  static const int64_t small[MAX_SIZES] = {37, 29, 19, 13, 11, 7, 5, 3};
  Sizes target = {0};
  for (int size = 0; size < finder->spec->recipe.size_count; size++) {
    if (!size_is_free(finder->spec, finder->tuned, size)) continue;
    int64_t own = finder->tuned->of[size];
    int64_t tile = tile_of(finder, geometry, size);
    // Whole tiles can take a path of their own, which the tuned size may have tried already.
    int64_t whole = own % tile != 0 ? 2 * tile : 0;
    int64_t kinds[AWKWARD_KINDS] = {MIN(small[size], 2 * own + 1), tile + 1,      MAX(tile - 1, 1),
                                    MAX((own - 2) | 1, 1),         (own + 1) | 1, whole};
    target.of[size] = kinds[kind];
  }
  return target;
}

int awkward_sizes(const Spec *spec, const Sizes *tuned, const Config *config, const Geometry *geometry,
                  Sizes sizes[MAX_AWKWARD]) {
  Finder finder = {.spec = spec, .tuned = tuned, .config = config, .found = sizes};
  bool default_is_oracle = spec->has_default && spec_launch_is_oracle(spec_as_written(spec));
  for (int kind = 0; kind < AWKWARD_KINDS; kind++) {
    Sizes target = awkward_target(&finder, geometry, kind);
    finder.needs_default = false;
    Sizes point = move_towards(&finder, &target);
    keep(&finder, &point);
    // What stands in for the default there may share the configuration's fault.
    finder.needs_default = default_is_oracle && !default_is_allowed(spec, &point);
    if (!finder.needs_default) continue;
    point = move_towards(&finder, &target);
    keep(&finder, &point);
  }
  return finder.count;
}
