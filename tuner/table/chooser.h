// The choice of a configuration for a size, from one kernel's entry in the table. libtuner and
// `tuner query` share it. Choosing reads only, so any number of threads may do it at once.
#ifndef TABLE_CHOOSER_H
#define TABLE_CHOOSER_H

#include "include/tuner.h"
#include "recipe/walk.h"

enum { NEAREST_MAX_RATIO = 8 };

// A step's binary, and how many of its blocks were resident with these threads and shared memory.
typedef struct {
  int64_t binary;
  const char *function;
  int64_t threads, shared_bytes, resident_blocks;
} StepBuild;

typedef struct {
  Env env;  // with the device's facts and the parameters
  Course course;
  StepLimits limits[MAX_STEPS];
  StepBuild builds[MAX_STEPS];
  const Launch *launch;
} Variant;

typedef struct {
  int64_t sizes[MAX_SIZES];
  double log_sizes[MAX_SIZES];
  int variant;
  bool any_size;  // verified at awkward sizes, so it may answer for its neighbours
  Geometry geometry;
} Point;

typedef struct {
  const char *name, *backend, *device;
  Recipe recipe;
  DeviceFacts facts;
  Variant *variants;
  int variant_count;
  int untuned;  // the default's variant, or -1
  bool serves_default, plain, guards_plain;
  Point *points;  // in order of the size `axis`
  int point_count, axis;
  uint32_t *exact;  // an open-addressed index of the points, each plus one
  uint32_t exact_mask;
} Chooser;

typedef struct {
  tuner_match match;
  int variant;
  const Point *point;  // NULL for the default
  Geometry geometry;   // of the first kernel launched
} Choice;

// False if the entry is malformed or memory runs out. With `plain`, see recipe/plain.h.
bool chooser_build(Tree entry, bool plain, Arena *arena, Chooser *chooser);
// `sizes` are in the recipe's order.
Choice chooser_choose(const Chooser *chooser, const int64_t *sizes);
void chooser_explain(const Chooser *chooser, const int64_t *sizes, const Choice *choice, char *text, size_t size);

// Whether the variant can be launched at these sizes. Leaves `env` walked.
bool chooser_allows(const Chooser *chooser, int variant, const int64_t *sizes, Env *env, Geometry *geometry,
                    Refusal *refusal);

double size_log(int64_t size);

static inline uint32_t sizes_hash(const int64_t *sizes, int count) {
  uint64_t hash = 0;
  for (int k = 0; k < count; k++) hash = ((hash ^ hash >> 29) + (uint64_t)sizes[k]) * 0x9e3779b97f4a7c15U;
  return (uint32_t)(hash >> 32);
}

#endif
