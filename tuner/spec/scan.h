// What the two passes over a source share. Stored results hold the hash, so the first pass, in sources.c, must keep
// finding just what it does: the includes that are spelled plainly. The second adds only files that it has missed.
#ifndef SPEC_SCAN_H
#define SPEC_SCAN_H

#include <sys/types.h>

#include "spec/sources.h"

enum { SCAN_FOLDER_DEPTH = 2 };

typedef struct {
  Arena arena;
  const char *source_folder, *spec_folder;
  const char *const *options;
  int option_count;
  Sources *sources;
  Bytes trail;  // what is hashed
  ino_t *seen;
  int seen_count;
  bool has_computed_include, is_first_pass;
  Error *error;
} Scan;

// sources.c
bool scan_has_seen(const Scan *scan, const char *path);
bool scan_file(Scan *scan, const char *path);
// The files with this suffix; for NULL, with any that headers have.
bool scan_folder(Scan *scan, const char *folder, const char *suffix, int depth);

// scan_hidden.c: the second pass.
bool scan_hidden_includes(Scan *scan);

#endif
