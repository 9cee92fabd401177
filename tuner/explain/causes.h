// Failures grouped by cause: the same status, and the same message but for its numbers and paths.
#ifndef EXPLAIN_CAUSES_H
#define EXPLAIN_CAUSES_H

#include "explain/phrases.h"

// The line of a message that tells most: a compiler's first error, else the first. Control characters become spaces.
Phrase cause_line(const char *message);
// That line with # for each number, and without paths.
Phrase cause_pattern(const char *message);

#define OTHER_CAUSES "other causes"

enum { MAX_CAUSES = 40 };

typedef struct {
  Measurement first;
  const char *pattern;
  int64_t count;
  Values common;  // the parameters that all of them have
} Cause;

// It starts zeroed.
typedef struct {
  Cause of[MAX_CAUSES + STATUS_COUNT];
  int count;
} Causes;

// Past MAX_CAUSES, the rest of each status go under OTHER_CAUSES.
void causes_add(Causes *causes, Arena *arena, const Measurement *failure);
// Takes a parameter out of what each has in common.
void causes_disregard(Causes *causes, const char *name);
// Puts the commonest first, once all are added.
void causes_rank(Causes *causes);

#endif
