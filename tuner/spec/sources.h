// A source file and the project headers that it may include. NVRTC cannot list them, so they are found by
// reading the text. That errs on the safe side: an #include counts whatever #if it stands under.
#ifndef SPEC_SOURCES_H
#define SPEC_SOURCES_H

#include "base/hash.h"
#include "base/json.h"
#include "spec/lines.h"

enum { SOURCE_MAX_BYTES = 64 << 20, SOURCE_MAX_FILES = 5000 };

typedef struct {
  const char *path;
  Lines lines;
} SourceFile;

typedef struct {
  Arena arena;
  Bytes text;  // the source, then each header
  size_t source_bytes;
  SourceFile *files;  // in the same order
  int file_count;
  Hash hash;         // the same wherever the project lies
  json_t *steering;  // has a key for each macro that may choose a header; NULL if none does
  bool has_includes;
  bool has_foreign_includes;  // the toolkit's or the system's, which are not read
} Sources;

// `options` are the compiler's, with the spec's defines as -D. Paths that the spec has not resolved, as in
// -Xcompiler=-Iinclude, are seen from `spec_folder`.
bool sources_scan(const char *path, const char *spec_folder, const char *const *options, int option_count,
                  Sources *sources, Error *error);
// Whether an option other than -I, -D and --pre-include= may lead to headers.
bool sources_heed(const char *option);
bool sources_mention(const Sources *sources, const char *identifier);
// Whether it is of a kind that the toolkit's or the system's headers heed.
bool macro_configures_libraries(const char *macro);
void sources_free(Sources *sources);

#endif
