// Ways to change a setup so that a source compiles. Each is false where it has changed nothing.
#ifndef STARTER_MEND_H
#define STARTER_MEND_H

#include "starter/outline.h"

// mend_build.c
// The name that a compiler's message calls undefined, or NULL.
const char *undefined_name(Outline *outline, const char *message);
// Adds the constant, the header, the option or the compiler that the message shows to be lacking.
bool mend_build(Setup *setup, Outline *outline, const char *message);
bool mend_with_nvcc(Setup *setup);

// mend_macros.c
// Gives a value to each macro that the kernel's #if lines test and nothing defines.
bool mend_tested_macros(Setup *setup, const Outline *outline);
// Switches on the branch of an #if that defines this name; or, for NULL, one that avoids an #error.
bool mend_by_branch(Setup *setup, const Outline *outline, const char *name);
// Defines the name as a number or a type, if it is used as one.
bool mend_by_guess(Setup *setup, const Outline *outline, const char *name);
// Moves on to other values for all that was guessed.
bool mend_by_next_round(Setup *setup, const Outline *outline);

// mend_includer.c. A file that is written to be included lacks what its includer defines first. This takes the value
// of a number from there, and else makes that file the source, starting again from `first`. `name` may be NULL.
bool mend_by_includer(Setup *setup, const Setup *first, const char *kernel, const char *name);

#endif
