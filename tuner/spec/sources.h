// A source file and the project headers that it may include. NVRTC cannot list them, so they are found by
// reading the text. That errs on the safe side: an #include counts whatever #if it stands under.
#ifndef SPEC_SOURCES_H
#define SPEC_SOURCES_H

#include "base/hash.h"

enum { SOURCE_MAX_BYTES = 64 << 20, SOURCE_MAX_FILES = 5000 };

typedef struct {
  Bytes text;  // the source, then each header
  size_t source_bytes;
  Hash hash;  // the same wherever the project lies
  bool has_includes;
  bool has_foreign_includes;  // the toolkit's or the system's, which are not read
} Sources;

// Of `options`, -I and --pre-include= count.
bool sources_scan(const char *path, const char *const *options, int option_count, Sources *sources, Error *error);
bool sources_mention(const Sources *sources, const char *identifier);
void sources_free(Sources *sources);

#endif
