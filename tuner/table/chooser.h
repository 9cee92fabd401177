// The choice of a configuration for a size, from one kernel's entry in the table. libtuner and
// `tuner query` share it. Choosing reads only, so any number of threads may do it at once.
#ifndef TABLE_CHOOSER_H
#define TABLE_CHOOSER_H

#include "include/tuner.h"
#include "table/shortcut.h"

enum { NEAREST_MAX_RATIO = 8 };

typedef struct {
  const Shortcut *shortcut;  // or NULL
  int position;              // in the program's list of builds, or -1
  bool guarded;              // whether it can stand in for the default depends on the size
  bool follows_default;      // its parameters are those of a default that depends on the sizes
  Env env;                   // with the device's facts and the parameters
  LaunchPlan plan;
  StepLimits limits[MAX_STEPS];
  Residency residency[MAX_STEPS];
  Tree stored;  // its binaries are looked up only for a launch
} Variant;

// Which configurations the program can run. Zeroed: all.
typedef struct {
  bool plain;  // see recipe/plain.h
  bool default_only;
  bool takes_variants;     // of a program's own kernel, which only `tuner run` can launch
  const uint64_t *builds;  // if not NULL, only the variants compiled in these ways
  size_t build_count;
} Narrowing;

typedef struct {
  int64_t low, high;
} Range;

// As far as any winner answers.
static inline Range widest_range(int64_t size) {
  if (size <= 0) return (Range){size, size};
  return (Range){(size - 1) / NEAREST_MAX_RATIO + 1,
                 size > INT64_MAX / NEAREST_MAX_RATIO ? INT64_MAX : size * NEAREST_MAX_RATIO};
}

typedef struct {
  Geometry geometry;
  int variant;
  const Range *reach;  // for each size, where it may answer; NULL: for its own alone
  int64_t sizes[MAX_SIZES];
  double log_sizes[MAX_SIZES];
  int row_first, row_end;  // the points that have its value of the size `axis`
} Point;

// The values that one size was tuned at, in order, and for each the largest size that is nearest to it.
typedef struct {
  int64_t *values, *limits;
  int count;
  // The value nearest to a size is among the `span` that begin at start[octave_of(size)].
  int *start, span;
} Ladder;

enum { OCTAVES = 63 };

static inline int octave_of(int64_t size) { return 63 - __builtin_clzll((uint64_t)MAX(size, 1)); }

typedef struct {
  const char *name, *backend, *device;
  Recipe recipe;
  DeviceFacts facts;
  Variant *variants;
  int variant_count;
  int untuned;               // the default's variant, or -1. Where that depends on the sizes, one of them
  uint64_t compiled_params;  // slots, for such a default
  bool default_is_right, plain, default_only, among_builds;
  Point *points;  // in order of the size `axis`, then of the size `across`
  int point_count, axis, across;
  uint32_t *exact;  // an open-addressed index of the points, each plus one
  uint32_t exact_mask;
  Ladder ladders[MAX_SIZES];
} Chooser;

typedef struct {
  tuner_match match;
  int variant;
  const Point *point;  // NULL for the default
  Geometry geometry;   // of the first kernel launched
} Choice;

// False if the entry is malformed or memory runs out.
bool chooser_build_narrowed(Tree entry, Narrowing narrowing, Arena *arena, Chooser *chooser);

static inline bool chooser_build(Tree entry, bool plain, Arena *arena, Chooser *chooser) {
  return chooser_build_narrowed(entry, (Narrowing){.plain = plain, .takes_variants = true}, arena, chooser);
}

// `sizes` are MAX_SIZES values, in the recipe's order and then zeros.
Choice chooser_choose(const Chooser *chooser, const int64_t *sizes);
void chooser_explain(const Chooser *chooser, const int64_t *sizes, const Choice *choice, char *text, size_t size);

// As "m=64 n=4096".
void recipe_format_sizes(const Recipe *recipe, const int64_t *sizes, char *text, size_t size);

// Whether the variant can be launched at these sizes, found by a walk. Leaves `env` walked.
bool chooser_allows(const Chooser *chooser, int variant, const int64_t *sizes, Env *env, Geometry *geometry,
                    Refusal *refusal);

// The variant's environment at these sizes, not yet walked. False if it follows a default that has no value there.
static inline bool variant_env(const Variant *variant, const int64_t *sizes, Env *env) {
  const Recipe *recipe = variant->plan.recipe;
  *env = variant->env;
  for (int k = 0; k < recipe->size_count; k++) env->slot[SLOT_SIZES + k] = sizes[k];
  return !variant->follows_default || !env_set_default(env, recipe);
}

// Whether the sizes that reach the compiler are those that its binary was compiled for.
bool variant_is_built_for(const Variant *variant, const int64_t *sizes);

// The variant that is the default at these sizes, or -1.
int chooser_default(const Chooser *chooser, const int64_t *sizes);

static inline bool chooser_serves_default(const Chooser *chooser, int variant) {
  return chooser->default_is_right && variant >= 0 &&
         (!chooser->among_builds || chooser->variants[variant].position >= 0);
}

double size_log(int64_t size);

static inline uint32_t sizes_hash(const int64_t *sizes, int count) {
  uint64_t hash = 0;
  for (int k = 0; k < count; k++) hash = ((hash ^ hash >> 29) + (uint64_t)sizes[k]) * 0x9e3779b97f4a7c15U;
  return (uint32_t)(hash >> 32);
}

// The two halves of chooser_choose, for tuner_query, where copying a Choice would be much of the cost.
void chooser_choose_untuned(const Chooser *chooser, const int64_t *sizes, Choice *choice);

static inline const Point *chooser_find_exact(const Chooser *chooser, const int64_t *sizes) {
  int count = chooser->recipe.size_count;
  for (uint32_t slot = sizes_hash(sizes, count); chooser->exact[slot & chooser->exact_mask]; slot++) {
    const Point *point = &chooser->points[chooser->exact[slot & chooser->exact_mask] - 1];
    int k = 0;
    while (k < count && point->sizes[k] == sizes[k]) k++;
    if (k == count) return point;
  }
  return NULL;
}

#endif
