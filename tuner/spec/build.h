// What must be compiled for a configuration. Steps that differ only in their kernel share a unit, and
// configurations whose units have equal keys share the binary.
#ifndef SPEC_BUILD_H
#define SPEC_BUILD_H

#include "spec/spec.h"
#include "spec/unit.h"

// Sources that have been read, by path and include folders. Zeroed, it is empty.
typedef struct SourceEntry SourceEntry;
typedef struct {
  SourceEntry *entries;
} SourceCache;

void source_cache_free(SourceCache *cache);

// Indexes into Build.unit_of: the steps, then two for each argument.
enum { BUILD_SLOTS = MAX_STEPS + 2 * MAX_ARGS };
#define INIT_SLOT(arg) (MAX_STEPS + 2 * (arg))
#define EXPECT_SLOT(arg) (INIT_SLOT(arg) + 1)

typedef struct {
  int16_t unit_of[BUILD_SLOTS];    // -1: nothing to run
  int16_t kernel_of[BUILD_SLOTS];  // within the unit
} Slots;

typedef struct {
  Arena arena;
  Unit *units;
  int unit_count;
  Slots slots;
} Build;

typedef enum {
  BUILD_LAUNCH,
  BUILD_PROBLEM,  // the reference, or the launch if that stands in for it, and the generators
} BuildKind;

// The launch whose output is the right answer; NULL where every output has an `expect`.
const Launch *spec_oracle(const Spec *spec);
static inline bool spec_launch_is_oracle(const Spec *spec) { return spec_oracle(spec) == &spec->recipe.launch; }
bool build_plan(const Spec *spec, SourceCache *cache, BuildKind kind, const Env *env, Build *build, Error *error);
void build_free(Build *build);
// Equal for builds that run the same code in every step.
Hash build_hash(const Build *build);
// The text that `code` is compiled from. It belongs to the cache.
const Sources *build_sources(const Spec *spec, SourceCache *cache, const Code *code, const Env *env, Error *error);

#endif
