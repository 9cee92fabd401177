// C++ linkage names as their source spells them. What is not mangled comes back as it is.
#ifndef BASE_DEMANGLE_H
#define BASE_DEMANGLE_H

#include "core/arena.h"

// As `ns::sum<float, 4>`, without the result's type, the parameters and unnamed namespaces.
const char *demangle_kernel(Arena *arena, const char *linkage_name);
const char *demangle_variable(Arena *arena, const char *linkage_name);
// `ns::sum`, and `sum`, of such a name.
const char *name_without_template(Arena *arena, const char *name);
const char *name_unqualified(Arena *arena, const char *name);

#endif
