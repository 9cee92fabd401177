// What results depend on, as hashes. The spec's comments, the order of its keys and the project's place are in none;
// a source's comments count. They are stored, so what goes into them is frozen (docs/architecture.md).
#ifndef SWEEP_FINGERPRINT_H
#define SWEEP_FINGERPRINT_H

#include "record/tuning.h"
#include "spec/build.h"

typedef struct {
  Hash setup;   // every measurement: the code, the launch, the data, the compiler and the driver
  Hash oracle;  // the verdicts and the picks: the reference, the default, and which sizes are allowed
  Hash space;   // which configurations there are
} Fingerprint;

// `standard` is from space_standard.
bool fingerprint_take(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard,
                      const char *compiler, const char *driver, Fingerprint *fingerprint, Error *error);
// Of what can make a configuration right or wrong on given data, at any size: kernels.code in db/005_given.sql. For a
// size whose fingerprint has been taken.
Hash fingerprint_code(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard);
// With what an import needs to judge an edited configuration where there is no spec, and a hash of what all of a
// kernel's sizes share, whatever the compiler and the driver: that keeps an import from mixing results of two versions
// of the source. For a size whose fingerprint has been taken.
StoredRecipe fingerprinted_recipe(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard,
                                  Arena *arena);
// One measurement: its parameters, and the code that they select.
Hash measurement_key(const Spec *spec, const Config *config, const Build *build);

// Whether a stored tuning has today's right answer. Added constraints only allow less, so they do not count.
bool oracle_holds(const Spec *spec, SourceCache *cache, const Tuning *tuning, const Sizes *sizes,
                  const Fingerprint *fingerprint);
// NULL if a stored tuning, with its picks, still holds; otherwise what has changed.
const char *tuning_staleness(const Spec *spec, SourceCache *cache, const Tuning *tuning, const char *compiler,
                             const char *driver, Fingerprint *fingerprint);
// The same where the fingerprint has been taken, which hashes every data file.
bool tuning_holds(const Spec *spec, SourceCache *cache, const Tuning *tuning, const char *compiler, const char *driver,
                  const Sizes *sizes, const Fingerprint *fingerprint);

// Whether it has a pin, or is served as someone edited it.
static inline bool tuning_is_by_hand(const Tuning *tuning) {
  return tuning->pin || (tuning->current && tuning_origin(tuning) == ORIGIN_EDITED);
}

#endif
