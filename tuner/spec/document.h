// A YAML document as a tree that knows its lines, with anchors and merge keys resolved. It refuses what
// YAML would silently read differently from how it was meant.
#ifndef SPEC_DOCUMENT_H
#define SPEC_DOCUMENT_H

#include "base/error.h"
#include "core/arena.h"

enum { DOCUMENT_MAX_BYTES = 1 << 20, DOCUMENT_MAX_DEPTH = 32, DOCUMENT_MAX_NODES = 100000 };

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
  NodeKind kind;
  int line, column;  // from 1
  const char *text;  // "" unless it is a scalar
  bool quoted;
  int count;
  const Node **items;  // a list's items, or a map's values
  const Node **keys;
  int weight;  // nodes in it, with aliases expanded
  int depth;
};

// `path` is for messages.
bool document_parse(Arena *arena, const char *path, const char *text, size_t size, const Node **root, Error *error);
// For files that may be larger than a spec.
bool document_parse_within(Arena *arena, const char *path, const char *text, size_t size, int max_nodes,
                           const Node **root, Error *error);
// Adds to a refusal where the text has a no-break space, as pasted from a web page: no editor shows it.
void document_blame_spaces(const char *text, size_t size, Error *error);
// NULL if `map` is NULL, is no map or lacks the key.
const Node *node_get(const Node *map, const char *key);
bool node_is_empty(const Node *node);

#endif
