// What a program gets when it includes a source once more, with other values for some macros. A compiler cannot
// tell, so the source is read for it, with every doubt counting against.
#ifndef FORMATS_EXPORT_HEADER_MACROS_H
#define FORMATS_EXPORT_HEADER_MACROS_H

#include "spec/sources.h"

// Why that may not give the code that was tuned, and what to do; NULL if it does. `changed` and `given` have a key for
// each macro that gets another value, and for each that the spec sets at all. `resets` gets one for each of the
// source's own that must be undefined first.
const char *macros_obstacle(Arena *arena, const Sources *sources, const char *kernel, json_t *changed, json_t *given,
                            json_t *resets);
// Whether the source, compiled without the macro, means something else than with this value.
bool macros_absence_shows(Arena *arena, const Sources *sources, const char *macro, const char *value);

#endif
