// What `tuner init` reads from a source and writes from it. The source is scanned and not compiled, as a
// template has no signature until its arguments are chosen. So kernels that macros declare are not seen.
#ifndef CLI_INIT_H
#define CLI_INIT_H

#include "base/bytes.h"
#include "core/arena.h"
#include "spec/backends.h"

// A parameter of a kernel or of its template.
typedef struct {
  const char *name;
  const char *type;    // without qualifiers and stars; `typename` for a template's type
  const char *preset;  // what follows =, or NULL
  bool is_pointer, is_const, is_local;
} Declaration;

typedef struct {
  Declaration *of;
  int count;
} Declarations;

typedef struct {
  const char *name, *qualified_name;
  Declarations template_parameters, parameters;
  int line;
  bool uses_y, uses_dynamic_shared;
} FoundKernel;

typedef struct {
  FoundKernel *kernels;
  int kernel_count;
  Declarations aliases;  // by typedef or using
  const BackendTraits *traits;
  bool has_host_code;
} Outline;

// init_scan.c. All of the outline lives in the arena.
Outline outline_scan(Arena *arena, const char *text, const BackendTraits *traits);

// init_spec.c. `source` is the path as seen from the spec.
void starter_write(Arena *arena, const Outline *outline, const FoundKernel *kernel, const char *source, Bytes *spec);

#endif
