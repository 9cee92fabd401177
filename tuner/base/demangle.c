#include "base/demangle.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/library.h"
#include "base/memory.h"

// Opened late, as linking it would slow the start of every worker and compiler.
static char *demangle(Arena *arena, const char *linkage_name) {
  static char *(*cxa_demangle)(const char *name, char *buffer, size_t *bytes, int *status);
  if (!cxa_demangle && has_prefix(linkage_name, "_Z"))
    library_bind(library_open((const char *const[]){"libstdc++.so.6", NULL}, &(Error){0}),
                 &(LibrarySymbol){"__cxa_demangle", (void *)&cxa_demangle}, 1, &(Error){0});
  char *spelled =
      cxa_demangle && has_prefix(linkage_name, "_Z") ? cxa_demangle(linkage_name, NULL, NULL, &(int){0}) : NULL;
  char *name = keep_text(arena, "%s", spelled ? spelled : linkage_name);
  free(spelled);
  // nvcc puts what a file keeps to itself in a namespace of the second kind.
  static const char *const unnamed[] = {"(anonymous namespace)::", "_INTERNAL_"};
  for (int k = 0; k < COUNT_OF(unnamed); k++)
    for (char *at = NULL; (at = strstr(name, unnamed[k])) && strstr(at, "::");)
      memmove(at, strstr(at, "::") + 2, strlen(strstr(at, "::") + 2) + 1);
  return name;
}

const char *demangle_variable(Arena *arena, const char *linkage_name) { return demangle(arena, linkage_name); }

const char *demangle_kernel(Arena *arena, const char *linkage_name) {
  char *name = demangle(arena, linkage_name);
  char *at = name + strlen(name);
  int depth = 0;
  if (has_suffix(name, ")")) {
    do at--, depth += (*at == ')') - (*at == '(');
    while (depth > 0 && at > name);
    *at = '\0';
  }
  // A template's name has the result's type, which may be spelled as an enable_if.
  for (depth = 0; at > name && (depth > 0 || at[-1] != ' '); at--)
    depth += (at[-1] == '>' || at[-1] == ')') - (at[-1] == '<' || at[-1] == '(');
  return at;
}

const char *name_without_template(Arena *arena, const char *name) {
  return keep_text(arena, "%.*s", (int)strcspn(name, "<"), name);
}

const char *name_unqualified(Arena *arena, const char *name) {
  name = name_without_template(arena, name);
  return strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
}
