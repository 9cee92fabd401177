#include "core/tree.h"

#include <string.h>

static uint8_t take_byte(Tree *rest) {
  rest->bytes--;
  return *rest->at++;
}

static bool read_varint(Tree *rest, uint64_t *value) {
  *value = 0;
  for (int shift = 0; shift < 64 && rest->bytes > 0; shift += 7) {
    uint8_t byte = take_byte(rest);
    *value |= (uint64_t)(byte & 0x7f) << shift;
    if (byte < 0x80) return true;
  }
  return false;
}

bool tree_next(Tree *rest, Tree *item) {
  *item = (Tree){0};
  if (rest->kind < TREE_LIST || rest->bytes == 0) return false;
  uint8_t kind = take_byte(rest);
  uint64_t number = 0;
  if (kind > TREE_MAP || !read_varint(rest, &number)) return false;
  if (kind == TREE_INT) {
    item->integer = (int64_t)((number >> 1) ^ (0 - (number & 1)));
  } else {
    if (number > rest->bytes) return false;
    if (kind == TREE_TEXT && (number == 0 || rest->at[number - 1] != '\0')) return false;
    item->at = rest->at;
    item->bytes = (uint32_t)number;
    rest->at += number;
    rest->bytes -= item->bytes;
  }
  item->kind = (TreeKind)kind;
  return true;
}

Tree tree_root(const void *bytes, size_t size) {
  Tree rest = {.kind = TREE_LIST, .bytes = size > UINT32_MAX ? 0 : (uint32_t)size, .at = bytes};
  Tree root;
  tree_next(&rest, &root);
  return root;
}

Tree tree_get(Tree map, const char *key) {
  Tree name;
  Tree value;
  while (map.kind == TREE_MAP && tree_next(&map, &name) && tree_next(&map, &value))
    if (name.kind == TREE_TEXT && strcmp(tree_text(name), key) == 0) return value;
  return (Tree){0};
}

int tree_count(Tree list) {
  int count = 0;
  TREE_FOREACH (item, list) count++;
  return count;
}

int64_t tree_int(Tree tree, int64_t absent) { return tree.kind == TREE_INT ? tree.integer : absent; }

const char *tree_text(Tree tree) { return tree.kind == TREE_TEXT ? (const char *)tree.at : NULL; }
