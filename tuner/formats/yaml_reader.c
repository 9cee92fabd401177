// YAML as JSON values.
#include <string.h>

#include "base/file.h"
#include "formats/yaml_json.h"

static bool is_one_of(const char *text, const char *a, const char *b, const char *c) {
  return strcasecmp(text, a) == 0 || strcasecmp(text, b) == 0 || strcasecmp(text, c) == 0;
}

// Numbers are those that every version of YAML agrees on. 010 and 1e3 stay text, which no number's key takes.
static json_t *scalar_value(const Node *node) {
  const char *text = node->text;
  if (node->quoted) return json_text(text);
  if (is_one_of(text, "", "~", "null")) return json_null();
  if (is_one_of(text, "true", "yes", "on")) return json_true();
  if (is_one_of(text, "false", "no", "off")) return json_false();
  json_t *number = strchr("-0123456789", text[0]) ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
  if (json_is_integer(number) || (json_is_real(number) && strchr(text, '.'))) return number;
  json_decref(number);
  return json_text(text);
}

// NULL once aliases have multiplied the text beyond `room`.
static json_t *node_value(const Node *node, int64_t *room) {
  if ((*room -= (int64_t)strlen(node->text)) < 0) return NULL;
  if (node->kind == NODE_SCALAR) return scalar_value(node);
  json_t *value = node->kind == NODE_LIST ? json_array() : json_object();
  for (int k = 0; k < node->count; k++) {
    if (node->kind == NODE_MAP) *room -= (int64_t)strlen(node->keys[k]->text);
    json_t *item = node_value(node->items[k], room);
    if (node->kind == NODE_LIST ? json_array_append_new(value, item)
                                : json_object_set_new(value, node->keys[k]->text, item)) {
      json_decref(value);
      return NULL;
    }
  }
  return value;
}

bool yaml_open(const char *path, YamlFile *file, Error *error) {
  Bytes text = {0};
  *file = (YamlFile){.path = path};
  // An export has about one value in ten bytes.
  bool ok = file_read(path, YAML_MAX_BYTES, &text, error) &&
            document_parse_within(&file->arena, path, bytes_text(&text), text.size,
                                  DOCUMENT_MAX_NODES + (int)(text.size / 5), &file->root, error);
  if (!ok) document_blame_spaces(bytes_text(&text), text.size, error);
  int64_t room = 4 * (int64_t)text.size + DOCUMENT_MAX_BYTES;
  bytes_free(&text);
  return ok && ((file->value = node_value(file->root, &room)) ||
                fail(error, ERROR_INPUT,
                     "%s:1:1: with its aliases expanded, this is over the limit of 4 times its size", path));
}

static bool find_node(const Node *node, const json_t *value, const json_t *wanted, const Node **found) {
  if (value == wanted) {
    *found = node;
    return true;
  }
  for (int k = 0; k < node->count; k++) {
    const json_t *item =
        node->kind == NODE_LIST ? json_array_get(value, (size_t)k) : json_object_get(value, node->keys[k]->text);
    if (find_node(node->items[k], item, wanted, found)) return true;
  }
  return false;
}

void yaml_blame(const YamlFile *file, const Flaw *flaw, Error *error) {
  const Node *owner = file->root;
  find_node(file->root, file->value, flaw->in, &owner);
  const Node *node = owner;
  for (int k = 0; owner->kind == NODE_MAP && flaw->key[0] && k < owner->count; k++)
    if (strcmp(owner->keys[k]->text, flaw->key) == 0) node = owner->keys[k];
  error_set(error, ERROR_INPUT, "%s:%d:%d: %s", file->path, node->line, node->column, flaw->text);
}

void yaml_close(YamlFile *file) {
  json_decref(file->value);
  arena_free(&file->arena);
}
