#include "spec/document.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/file.h"
#include "base/memory.h"

enum { MAX_KEYS = 1000, MAX_ANCHORS = 1000 };

typedef struct {
  const char *name;
  const Node *node;
} Anchor;

typedef struct {
  Arena *arena;
  const char *path, *text;
  size_t size;
  int max_nodes;
  Error *error;
  yaml_parser_t parser;
  yaml_event_t event;
  Anchor *anchors;
  int anchor_count;
} Loader;

#define refuse(loader, node, format, ...) \
  fail((loader)->error, ERROR_INPUT, "%s:%d:%d: " format, (loader)->path, (node)->line, (node)->column, __VA_ARGS__)

static const char *line_at(const Loader *loader, size_t line) {
  const char *at = loader->text;
  const char *end = at + loader->size;
  for (const char *next = NULL; line > 0 && (next = memchr(at, '\n', (size_t)(end - at))); line--) at = next + 1;
  const char *stop = memchr(at, '\n', (size_t)(end - at));
  return keep_text(loader->arena, "%.*s", (int)((stop ? stop : end) - at), at);
}

static const char *advice_for(const char *line) {
  if (has_prefix(line, "```")) return "; remove the ``` lines around it";
  if (memchr(line, '\t', strspn(line, " \t"))) return "; indent with spaces, not tabs";
  if (strchr(line, '?')) return "; quote an expression that has ? and :, as in \"a ? b : c\"";
  if (strchr(line, '!')) return "; quote an expression that starts with !, as in \"!is_pow2(b)\"";
  if (strchr(line, '{')) return "; quote a value that has braces, commas or colons in it";
  return "";
}

// The line and column of a byte.
static Node place_of(const Loader *loader, size_t offset) {
  Node where = {.line = 1, .column = 1};
  for (size_t k = 0; k < MIN(offset, loader->size); k++) {
    where.column = loader->text[k] == '\n' ? 1 : where.column + 1;
    where.line += loader->text[k] == '\n';
  }
  return where;
}

static bool advance(Loader *loader) {
  yaml_parser_t *parser = &loader->parser;
  yaml_event_delete(&loader->event);
  if (yaml_parser_parse(parser, &loader->event)) return true;
  Node where = {.line = (int)parser->problem_mark.line + 1, .column = (int)parser->problem_mark.column + 1};
  if (parser->error != YAML_READER_ERROR)
    return refuse(loader, &where, "not valid YAML: %s%s", parser->problem ? parser->problem : "out of memory",
                  advice_for(line_at(loader, parser->problem_mark.line)));
  where = place_of(loader, parser->problem_offset);
  return refuse(loader, &where, "%s; save the file as UTF-8 text", parser->problem);
}

static bool check_tag(Loader *loader, const Node *node, const yaml_char_t *tag) {
  static const char *const harmless[] = {":str", ":int", ":float", ":bool", ":seq", ":map"};
  for (int k = 0; tag && k < COUNT_OF(harmless); k++)
    if (has_prefix((const char *)tag, "tag:yaml.org,") && has_suffix((const char *)tag, harmless[k])) return true;
  return !tag || refuse(loader, node, "%s", "YAML takes the ! for a tag; quote the expression, as in \"!is_pow2(b)\"");
}

static int open_parentheses(const Node *node) {
  int open = 0;
  for (const char *at = node->text; !node->quoted && *at; at++) open += (*at == '(') - (*at == ')');
  return open;
}

static bool load_node(Loader *loader, int depth, const Node **loaded);

// YAML splits [min(a, b), c] at every comma. This joins the pieces again.
static int rejoin_calls(Loader *loader, const Node **items, int count) {
  int kept = 0;
  for (int k = 0; k < count; kept++) {
    const Node *item = items[k++];
    for (int pieces = 0; pieces < 100 && open_parentheses(item) > 0 && k < count && items[k]->kind == NODE_SCALAR &&
                         strlen(item->text) + strlen(items[k]->text) < 4096;
         pieces++) {
      Node *joined = KEEP(loader->arena, Node, 1);
      *joined = *item;
      joined->text = keep_text(loader->arena, "%s, %s", item->text, items[k++]->text);
      item = joined;
    }
    items[kept] = item;
  }
  return kept;
}

static void add_entry(Node *map, const Node *key, const Node *value) {
  map->keys[map->count] = key;
  map->items[map->count++] = value;
}

static bool merge_into(Loader *loader, Node *map, const Node *from) {
  for (int k = 0; from->kind == NODE_LIST && k < from->count; k++)
    if (!merge_into(loader, map, from->items[k])) return false;
  if (from->kind == NODE_SCALAR) return refuse(loader, from, "%s", "<< merges a map, or a list of maps");
  for (int k = 0; from->kind == NODE_MAP && k < from->count; k++) {
    if (node_get(map, from->keys[k]->text)) continue;
    if (map->count == MAX_KEYS) return refuse(loader, map, "the map is over the limit of %d keys", MAX_KEYS);
    add_entry(map, from->keys[k], from->items[k]);
  }
  return true;
}

static bool check_entry(Loader *loader, const Node *map, const Node *key, const Node *value, bool flow) {
  if (key->kind != NODE_SCALAR)
    return refuse(loader, key, "%s", "a key must be a word; quote a value that starts with {");
  if (flow && open_parentheses(value) > 0)
    return refuse(loader, value, "inside {...} YAML ends '%s' at the comma; quote the expression", value->text);
  if (!key->quoted && strchr(key->text, '?'))
    return refuse(loader, key, "%s", "YAML takes the : for a key's; quote the expression, as in \"a ? b : c\"");
  for (int k = 0; k < map->count; k++)
    if (strcmp(map->keys[k]->text, key->text) == 0)
      return refuse(loader, key, "duplicate key '%s'; line %d has it too", key->text, map->keys[k]->line);
  return true;
}

static bool is_merge_key(const Node *key) { return !key->quoted && strcmp(key->text, "<<") == 0; }

static bool make_map(Loader *loader, Node *map, const Node **pairs, int count, bool flow) {
  if (count > 2 * MAX_KEYS) return refuse(loader, map, "the map is over the limit of %d keys", MAX_KEYS);
  size_t room = (size_t)count / 2;
  for (int k = 0; k + 1 < count; k += 2)
    if (is_merge_key(pairs[k])) room = (size_t)MIN(map->weight, MAX_KEYS);
  map->keys = KEEP(loader->arena, const Node *, room);
  map->items = KEEP(loader->arena, const Node *, room);
  for (int k = 0; k + 1 < count; k += 2) {
    if (is_merge_key(pairs[k])) continue;
    if (!check_entry(loader, map, pairs[k], pairs[k + 1], flow)) return false;
    add_entry(map, pairs[k], pairs[k + 1]);
  }
  for (int k = 0; k + 1 < count; k += 2)
    if (is_merge_key(pairs[k]) && !merge_into(loader, map, pairs[k + 1])) return false;
  return true;
}

static bool load_children(Loader *loader, Node *node, int depth, bool flow) {
  const Node **children = NULL;
  int count = 0;
  bool ok = advance(loader);
  while (ok && loader->event.type != YAML_SEQUENCE_END_EVENT && loader->event.type != YAML_MAPPING_END_EVENT) {
    const Node *child = NULL;
    if (!(ok = load_node(loader, depth + 1, &child))) break;
    PUSH(children, count) = child;
    node->weight += child->weight;
    node->depth = MAX(node->depth, child->depth + 1);
    if (node->weight > loader->max_nodes)
      ok = refuse(loader, node, "with its aliases expanded, this is over the limit of %d values", loader->max_nodes);
    ok = ok && advance(loader);
  }
  if (ok && node->kind == NODE_MAP) ok = make_map(loader, node, children, count, flow);
  if (ok && node->kind == NODE_LIST) {
    node->count = flow ? rejoin_calls(loader, children, count) : count;
    node->items = KEEP(loader->arena, const Node *, count);
    for (int k = 0; k < count; k++) node->items[k] = children[k];
  }
  free(children);
  return ok;
}

static bool resolve_alias(Loader *loader, const Node *where, const Node **loaded) {
  const char *name = (const char *)loader->event.data.alias.anchor;
  for (int k = loader->anchor_count - 1; k >= 0; k--) {
    *loaded = loader->anchors[k].node;
    if (strcmp(loader->anchors[k].name, name) == 0) return true;
  }
  return refuse(loader, where, "no anchor &%s is complete before this alias", name);
}

static bool load_node(Loader *loader, int depth, const Node **loaded) {
  const yaml_event_t *event = &loader->event;
  Node *node = KEEP(loader->arena, Node, 1);
  *node = (Node){
      .line = (int)event->start_mark.line + 1, .column = (int)event->start_mark.column + 1, .text = "", .weight = 1};
  *loaded = node;
  if (event->type == YAML_ALIAS_EVENT && !resolve_alias(loader, node, loaded)) return false;
  if (depth + (*loaded)->depth > DOCUMENT_MAX_DEPTH)
    return refuse(loader, node, "the nesting is over the limit of %d levels", DOCUMENT_MAX_DEPTH);
  if (event->type == YAML_ALIAS_EVENT) return true;
  // The three kinds of event begin with the same two members.
  const yaml_char_t *label = event->data.scalar.anchor;
  const char *anchor = label ? keep_text(loader->arena, "%s", (const char *)label) : NULL;
  if (!check_tag(loader, node, event->data.scalar.tag)) return false;
  if (event->type == YAML_SCALAR_EVENT) {
    node->text = keep_text(loader->arena, "%s", (const char *)event->data.scalar.value);
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    if (strlen(node->text) != event->data.scalar.length) return refuse(loader, node, "%s", "the text has a NUL in it");
  } else {
    node->kind = event->type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_MAP;
    bool flow = node->kind == NODE_LIST ? event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE
                                        : event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    if (!load_children(loader, node, depth, flow)) return false;
  }
  if (!anchor) return true;
  PUSH(loader->anchors, loader->anchor_count) = (Anchor){anchor, node};
  return loader->anchor_count <= MAX_ANCHORS ||
         refuse(loader, node, "the file is over the limit of %d anchors", MAX_ANCHORS);
}

static bool skip_events(Loader *loader, int count) {
  while (count > 0 && advance(loader)) count--;
  return count == 0;
}

static bool load_stream(Loader *loader, const Node **root) {
  if (!skip_events(loader, 2)) return false;
  if (loader->event.type == YAML_STREAM_END_EVENT)
    return fail(loader->error, ERROR_INPUT, "%s:1:1: the file is empty", loader->path);
  if (!advance(loader) || !load_node(loader, 0, root) || !skip_events(loader, 2)) return false;
  if (loader->event.type == YAML_STREAM_END_EVENT) return true;
  Node where = {.line = (int)loader->event.start_mark.line + 1, .column = 1};
  const Node *second = NULL;
  if (!advance(loader) || !load_node(loader, 0, &second) || !skip_events(loader, 2)) return false;
  return (node_is_empty(second) && loader->event.type == YAML_STREAM_END_EVENT) ||
         refuse(loader, &where, "%s", "a second document starts here; give each a file of its own");
}

bool document_parse(Arena *arena, const char *path, const char *text, size_t size, const Node **root, Error *error) {
  return document_parse_within(arena, path, text, size, DOCUMENT_MAX_NODES, root, error);
}

bool document_parse_within(Arena *arena, const char *path, const char *text, size_t size, int max_nodes,
                           const Node **root, Error *error) {
  Loader loader = {.arena = arena, .path = path, .text = text, .size = size, .max_nodes = max_nodes, .error = error};
  if (!yaml_parser_initialize(&loader.parser)) must(NULL);
  yaml_parser_set_input_string(&loader.parser, (const unsigned char *)text, size);
  bool ok = load_stream(&loader, root);
  yaml_event_delete(&loader.event);
  yaml_parser_delete(&loader.parser);
  free(loader.anchors);
  return ok;
}

void document_blame_spaces(const char *text, size_t size, Error *error) {
  const char *found = memmem(text, size, "\xc2\xa0", 2);
  if (!found) return;
  Node where = place_of(&(Loader){.text = text, .size = size}, (size_t)(found - text));
  error_set(error, error->kind, "%s (line %d has a no-break space at column %d, which YAML takes for a letter)",
            error->text, where.line, where.column);
}

const Node *node_get(const Node *map, const char *key) {
  for (int k = 0; map && map->kind == NODE_MAP && k < map->count; k++)
    if (strcmp(map->keys[k]->text, key) == 0) return map->items[k];
  return NULL;
}

bool node_is_empty(const Node *node) {
  return !node || (node->kind == NODE_SCALAR && !node->quoted && (!node->text[0] || strcmp(node->text, "~") == 0));
}
