// Whether a source means the same in a namespace, beside the program's own copy of it outside. There a name hides
// others and does not overload them, and an argument of a global type leads a call to the program's copy.
#ifndef FORMATS_EXPORT_HEADER_LOOKUP_H
#define FORMATS_EXPORT_HEADER_LOOKUP_H

#include "base/json.h"
#include "starter/tokens.h"

// Code has its macros expanded, and all branches of each #if.
typedef struct {
  Span shared;        // what is read only once, and so stays outside
  Span own;           // what is read again
  json_t *changing;   // has a key for each macro that differs between the copies. These are not expanded
  Span macro_values;  // theirs, in the namespace
  bool has_foreign_includes;
} Inclusion;

// Why a name may mean something else there, and what to do; NULL if none does.
const char *lookup_obstacle(Arena *arena, const Inclusion *inclusion);

// As __device__ does, or constexpr, or a library's macro such as CUTE_DEVICE.
bool may_mark_device_code(Span code);

// export_header_toolkit.c. Names that the toolkit and the standard library declare for device code, whose headers are
// not read.
bool toolkit_has_function(const char *name);
// Only classes, as float4 is one and size_t is not.
bool toolkit_has_class(const char *name);

#endif
