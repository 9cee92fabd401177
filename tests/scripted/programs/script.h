// Reading the script, and the image of a scripted kernel. tests/scripted/scripted.h has the rules.
#ifndef SCRIPTED_PROGRAMS_SCRIPT_H
#define SCRIPTED_PROGRAMS_SCRIPT_H

#include "core/common.h"

enum { MAX_VARIABLES = 24 };

typedef struct {
  char names[MAX_VARIABLES][32];
  int64_t values[MAX_VARIABLES];
  int count;
} Variables;

// An image that is no ELF file: a variable for each parameter, named "*" for a pointer, and then the macros.
typedef Variables ScriptedImage;

void variables_add(Variables *variables, const char *name, size_t length, int64_t value);
#define VARIABLE(variables, name, value) variables_add(variables, name, sizeof(name) - 1, value)

// `fallback` if the script has no such rule. A mistake in it is written to the file `mistake`, and ends the process.
int64_t script_says(const char *rule, const Variables *variables, int64_t fallback);

#endif
