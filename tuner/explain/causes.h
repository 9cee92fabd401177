// Failures grouped by cause: the same status, and the same message but for its numbers and paths.
#ifndef EXPLAIN_CAUSES_H
#define EXPLAIN_CAUSES_H

#include "explain/phrases.h"

// The line of a message that tells most: a compiler's first error, else the first. Control characters become spaces.
Phrase cause_line(const char *message);
// That line with # for each number, and without paths.
Phrase cause_pattern(const char *message);

#define OTHER_CAUSES "other causes"

// `causes` is an object that starts empty. Past a few dozen causes, the rest of each status go under OTHER_CAUSES.
void causes_add(json_t *causes, const char *status, const char *message, json_t *params);
// The commonest first. Each has status, cause (the pattern), count, the first one's message and params, and `common`:
// the parameter values that all of them have.
json_t *causes_list(json_t *causes);

#endif
