// How the source itself instantiates and launches a kernel.
#ifndef STARTER_INSTANCE_H
#define STARTER_INSTANCE_H

#include "starter/shapes.h"

typedef struct {
  const char *name, *text;
  bool is_number, is_bool;  // so that it can be a parameter
  int64_t value;
  bool is_guess;
} TemplateArgument;

typedef struct {
  LIST_OF(TemplateArgument) arguments;
  Place place;       // with those bound
  int64_t block[3];  // of a launch in the source; zeros if none is known
} Instance;

// What the source does not say is guessed, as in name_guess. The kernel must have been reached.
Instance instance_choose(Outline *outline, const Definition *kernel, int guess_round);

#endif
