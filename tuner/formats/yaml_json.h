// JSON values as YAML, and back.
#ifndef FORMATS_YAML_JSON_H
#define FORMATS_YAML_JSON_H

#include <stdio.h>

#include "base/error.h"
#include "record/fields.h"
#include "spec/document.h"

// Writes a document piece by piece, so that it need not be in memory. Any YAML reader gets the same values back.
// Lists and maps of a few plain values go on one line, and so does each item of a list named `steps`.
typedef struct YamlWriter YamlWriter;

// The document is a map.
YamlWriter *yaml_start(FILE *out);
void yaml_put_members(YamlWriter *writer, json_t *object);
void yaml_start_list(YamlWriter *writer, const char *key);
void yaml_end_list(YamlWriter *writer);
// Both as items of a list.
void yaml_put_item(YamlWriter *writer, json_t *value);
void yaml_start_map(YamlWriter *writer);
void yaml_end_map(YamlWriter *writer);
// Frees the writer. False if any write failed.
bool yaml_finish(YamlWriter *writer);

enum { YAML_MAX_BYTES = 64 << 20 };

// A file that has been read, with what it takes to find a value's line again.
typedef struct {
  const char *path;
  Arena arena;
  const Node *root;
  json_t *value;
} YamlFile;

// Close it even after a failure.
bool yaml_open(const char *path, YamlFile *file, Error *error);
// Words a flaw in the file's value as FILE:LINE:COLUMN: TEXT.
void yaml_blame(const YamlFile *file, const Flaw *flaw, Error *error);
void yaml_close(YamlFile *file);

#endif
