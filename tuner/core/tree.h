// Reads the compact tree of maps, lists, integers and text that the table file holds
// (store/encode.h has the encoding). Any bytes are safe to read: what is absent or malformed reads as empty.
#ifndef CORE_TREE_H
#define CORE_TREE_H

#include "core/common.h"

typedef enum { TREE_NONE, TREE_INT, TREE_TEXT, TREE_LIST, TREE_MAP } TreeKind;

// Small enough to be passed in registers, which saves libtuner several kilobytes.
typedef struct {
  TreeKind kind;
  uint32_t bytes;  // of the content
  union {
    int64_t integer;
    const uint8_t *at;  // the content
  };
} Tree;

// Over 4 GiB it reads as empty.
Tree tree_root(const void *bytes, size_t size);
// Takes the next item off a list, or the next key or value off a map.
bool tree_next(Tree *rest, Tree *item);
Tree tree_get(Tree map, const char *key);
int tree_count(Tree list);
int64_t tree_int(Tree tree, int64_t absent);
// NULL unless it is text.
const char *tree_text(Tree tree);

#define TREE_FOREACH(item, list) for (Tree rest_##item = (list), item; tree_next(&rest_##item, &(item));)

#endif
