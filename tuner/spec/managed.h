// Managed variables, which a spec cannot set.
#ifndef SPEC_MANAGED_H
#define SPEC_MANAGED_H

#include "spec/sources.h"
#include "spec/unit.h"

// The declarations with __managed__, from that word on, outside any #if but a file's guard.
Texts sources_managed(Arena *arena, const Sources *sources);
bool sources_declare_managed(const Sources *sources, const char *name);

#endif
