// What an application's unchanged <<<>>> launch can run in the default's place. That the binary is the
// default's is for the caller to know.
#ifndef RECIPE_PLAIN_H
#define RECIPE_PLAIN_H

#include "recipe/walk.h"

// More than this needs an opt-in call, which an unchanged launch makes only if the default needs it.
enum { SHARED_WITHOUT_OPT_IN = 48 * 1024 };

// Whether the outcome of plain_allows can depend on the configuration at all.
bool plain_is_at_stake(const Recipe *recipe);
// Whether a configuration passes at every size, whatever the default does there.
bool plain_always_allows(const Recipe *recipe, const Env *tuned);
// Both environments have been walked. `untuned` is the default's at the same size, or NULL without one.
bool plain_allows(const Recipe *recipe, const Env *tuned, const Env *untuned);

#endif
