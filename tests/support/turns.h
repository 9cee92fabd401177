// A kernel whose time is planted, for tests of how far a sweep gets.
#ifndef SUPPORT_TURNS_H
#define SUPPORT_TURNS_H

#include "support/test.h"

// Writes turns.yaml and its source into a folder. `head` has the sizes, the parameter `knob`, and what else is wanted.
// Each unit of `delay`, an expression, costs milliseconds. A negative one gives a wrong result.
void write_turns(const char *folder, const char *head, const char *delay);
// Makes the database's results those of a release that stored no check's version.
void age_results(void);

#endif
