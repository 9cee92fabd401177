// Tests of the Python package are pytest's functions. Each is run and counted as a test of its own, in the usual
// folder.
#ifndef SUPPORT_PYTHON_H
#define SUPPORT_PYTHON_H

#include "support/test.h"

// Registers those in the files that match. `prepare` runs before each, and may be NULL.
void python_register(const char *pattern, void (*prepare)(void));
// The start of a command that runs Python with the package that was just built. It skips the test if there is none.
const char *python_command(void);

#endif
