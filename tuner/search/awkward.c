#include "search/awkward.h"

#include <math.h>
#include <string.h>

#include "search/space.h"

double workspace_bytes(const Spec *spec, const Sizes *sizes) {
  Env env = spec_env(spec, sizes, NULL);
  double total = 0;
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    int64_t bytes = 0;
    Refusal refusal;
    if (arg->kind != ARG_BUFFER || arg_is_per_config(arg)) continue;
    if (!arg_bytes(arg, &env, &bytes, &refusal)) return INFINITY;
    total += (double)bytes * (1 + (spec->data[k].init.kind != CONTENT_NONE) + arg_is_compared(arg));
  }
  return total;
}

typedef struct {
  const Spec *spec;
  const Sizes *tuned;
  const Config *config;
  Sizes *found;
  int count;
} Finder;

static bool try_value(const Finder *finder, Sizes *sizes, int size, int64_t value) {
  Sizes moved = *sizes;
  moved.of[size] = value;
  if (value < 1 || value == finder->tuned->of[size] || !space_allows(finder->spec, &moved, finder->config))
    return false;
  *sizes = moved;
  return true;
}

// Near values serve constraints such as n % 48 == 0; rounder and rounder ones serve is_pow2(n).
static void move_towards(const Finder *finder, Sizes *sizes, int size, int64_t target) {
  enum { NEAR = 4096 };
  for (int64_t off = 0; off < NEAR; off++)
    if (try_value(finder, sizes, size, target + off) || try_value(finder, sizes, size, target - off)) return;
  for (int64_t unit = NEAR; unit <= 2 * target; unit *= 2)
    if (try_value(finder, sizes, size, roundup(target, unit)) || try_value(finder, sizes, size, target / unit * unit))
      return;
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
    if (spec->data[k].expect.kind == CONTENT_FILE) return false;
  return true;
}

bool size_is_free(const Spec *spec, const Sizes *tuned, int size) {
  return has_other_sizes(spec) && !(spec->recipe.exact_sizes & SLOT_BIT(SLOT_SIZES + size)) && tuned->of[size] > 0 &&
         tuned->of[size] < INT64_MAX / 32;
}

Sizes allowed_near(const Spec *spec, const Sizes *tuned, const Config *config, const Sizes *target) {
  const Finder finder = {.spec = spec, .tuned = tuned, .config = config};
  if (space_allows(spec, target, config)) return *target;
  Sizes point = *tuned;
  for (int size = 0; size < spec->recipe.size_count; size++)
    if (target->of[size] != tuned->of[size]) move_towards(&finder, &point, size, target->of[size]);
  return point;
}

int awkward_sizes(const Spec *spec, const Sizes *tuned, const Config *config, const Geometry *geometry,
                  Sizes sizes[MAX_AWKWARD]) {
  // Unlike each other, so that a width that is taken for a height shows.
  static const int64_t small[MAX_SIZES] = {37, 29, 19, 13, 11, 7, 5, 3};
  Finder finder = {spec, tuned, config, sizes, 0};
  for (int kind = 0; kind < MAX_AWKWARD; kind++) {
    Sizes point = *tuned;
    for (int size = 0; size < spec->recipe.size_count; size++) {
      if (!size_is_free(spec, tuned, size)) continue;
      int64_t own = tuned->of[size];
      int64_t tile = tile_of(&finder, geometry, size);
      int64_t targets[MAX_AWKWARD] = {
          MIN(small[size], 2 * own + 1), tile + 1, tile - 1, (own - 2) | 1, (own + 1) | 1, 2 * tile};
      // Whole tiles can take a path of their own, which the tuned size may have tried already.
      if (kind < 5 || own % tile != 0) move_towards(&finder, &point, size, targets[kind]);
    }
    keep(&finder, &point);
  }
  return finder.count;
}
