// Managed variables, which are refused.
#ifndef SPEC_MANAGED_H
#define SPEC_MANAGED_H

#include "spec/sources.h"

#define MANAGED_REFUSAL \
  "'%s' is a __managed__ variable, which is not supported: moving its pages would be timed too; make it __device__"

// Whether a declaration of the name has __managed__, outside any #if but a file's guard.
bool sources_declare_managed(const Sources *sources, const char *name);

#endif
