// The checksums by which an import tells what was edited by hand. They are over values, so a file may be reformatted.
// They guard against mistakes, not against malice: whatever passes them is still checked like any table.
#ifndef FORMATS_EXPORT_SEAL_H
#define FORMATS_EXPORT_SEAL_H

#include "record/tuning.h"

// Eight hexadecimal digits a part.
enum { SEAL_PART_CHARS = 8 };
typedef enum { SEAL_PARAMS, SEAL_CODE, SEAL_REST, SEAL_PART_COUNT } SealPart;

typedef struct {
  char text[SEAL_PART_COUNT * (SEAL_PART_CHARS + 1)];
} Seal;

// The role of a best that is also the best for an unchanged launch.
#define BEST_AND_PLAIN "best and plain"

Seal seal_recipe(const StoredRecipe *recipe);
// Ties a tuning's sizes to the recipe and the setup that they were measured with.
Seal seal_tuning(const Seal *recipe, Values sizes, const char *setup);
// Its parts cover an exported pick's parameters; its steps, with the values that reach the compiler; and all the rest.
Seal seal_pick(const StoredRecipe *recipe, Values sizes, const Seal *tuning, const char *role, const json_t *pick);
bool seal_holds(const Seal *seal, const char *written, SealPart part);

// The parameters and sizes that reach the compiler.
json_t *compiled_values(const StoredRecipe *recipe, Values sizes, const json_t *params);

#endif
