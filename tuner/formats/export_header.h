// The winners as a C header (docs/client.md): for each kernel, its variants and its part of the table.
#ifndef FORMATS_EXPORT_HEADER_H
#define FORMATS_EXPORT_HEADER_H

#include "formats/exports.h"
#include "spec/sources.h"

// A kernel's names in generated code.
typedef struct {
  const char *lower, *upper;  // tuned_saxpy, TUNED_SAXPY
  const char *signature;      // as a string literal
} HeaderNames;

// export_header_variants.c. `entries` are the kernels of one name.
void header_write_variants(Kernels entries, const HeaderNames *names, FILE *out);

// export_header_checks.c. Defines TUNED_NAME_HAS_MACRO as whether the program gives the macro this value. `sources`
// may be NULL.
extern const char header_check_helpers[];
void header_write_check(const HeaderNames *names, const Sources *sources, const char *macro, const char *value,
                        FILE *out);

// export_header_text.c. A database may be someone else's, so its text never gets out of its place.
const char *c_string(Arena *arena, const char *text);
const char *c_comment(Arena *arena, const char *text);
const char *c_identifier(Arena *arena, const char *text, bool upper);
// Whether it can stand in a macro without reaching beyond it: no comment, quote, statement or open bracket.
bool c_is_contained(const char *text);

#endif
