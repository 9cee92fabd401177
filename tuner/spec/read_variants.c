// A recorded spec without a source or a launch gets its space from the capture, as keys that it could have had itself.
#include <inttypes.h>

#include "base/suggest.h"
#include "spec/reader.h"

// So that a message points into the spec.
static void move_to(const Node *node, const Node *place) {
  ((Node *)node)->line = place->line;
  ((Node *)node)->column = place->column;
  for (int k = 0; k < node->count; k++) {
    move_to(node->items[k], place);
    if (node->kind == NODE_MAP) move_to(node->keys[k], place);
  }
}

// Those of `second` that `first` lacks come after its own.
static const Node *joined(Reader *reader, const Node *first, const Node *second) {
  Node *node = KEEP(reader->arena, Node, 1);
  *node = (Node){.kind = first->kind, .line = first->line, .column = first->column, .text = ""};
  node->keys = KEEP(reader->arena, const Node *, first->count + second->count);
  node->items = KEEP(reader->arena, const Node *, first->count + second->count);
  for (const Node *const *from = (const Node *const[]){first, second, NULL}; *from; from++)
    for (int k = 0; k < (*from)->count; k++) {
      if (node->kind == NODE_MAP && node_get(node, (*from)->keys[k]->text)) continue;
      if (node->kind == NODE_MAP) node->keys[node->count] = (*from)->keys[k];
      node->items[node->count++] = (*from)->items[k];
    }
  return node;
}

static bool read_varying(Reader *reader, const Node *list, uint64_t *varying) {
  const char *names[MAX_ARGS];
  int count = reader->spec->recorded->capture.arg_count;
  for (int k = 0; k < count; k++) names[k] = keep_text(reader->arena, "arg%d", k);
  list = as_list(reader, list);
  for (int k = 0; k < list->count; k++) {
    int arg = 0;
    if (!read_choice(reader, list->items[k], names, count, &arg)) return false;
    *varying |= SLOT_BIT(arg);
  }
  return true;
}

// The spec's own values take the place of the usual ones, and its constraints come on top.
static bool narrow_space(Reader *reader, const Node *root, const Node *space) {
  const Node *usual = node_get(space, "params");
  const Node *own = node_get(root, "params");
  const char *names[VARIANT_PARAM_COUNT + 1] = {0};
  if (node_get(root, "default"))
    return refuse(reader, node_get(root, "default"),
                  "without a 'launch', the default is the program's own; leave it out");
  for (int k = 0; k < usual->count; k++) names[k] = usual->keys[k]->text;
  if (!node_is_empty(own) && !read_keys(reader, own, "params without a 'launch'", names)) return false;
  for (int k = 0; k < usual->count; k++)
    if (node_get(own, names[k])) usual->items[k] = node_get(own, names[k]);
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++)
    reader->spec->recorded->variants->param_of[p] = index_of_name(variant_param_names[p], names, usual->count);
  for (int k = 0; k < space->count; k++)
    if (strcmp(space->keys[k]->text, "constraints") == 0)
      space->items[k] = joined(reader, space->items[k], as_list(reader, node_get(root, "constraints")));
  return true;
}

bool read_variants(Reader *reader, const Node **root) {
  Spec *spec = reader->spec;
  const Node *place = node_get(*root, "recording");
  uint64_t varying = 0;
  if (!spec->recorded)
    return !node_get(*root, "varying") ||
           refuse(reader, node_get(*root, "varying"), "'varying' is for a spec with a 'recording'");
  if (!read_varying(reader, node_get(*root, "varying"), &varying)) return false;
  if (node_get(*root, "source") || node_get(*root, "launch")) return true;
  Variants *variants = spec->recorded->variants = KEEP(reader->arena, Variants, 1);
  const Capture *capture = &spec->recorded->capture;
  if (!variants_assess(capture, (int)spec->facts.of[FACT_COMPUTE_CAPABILITY], varying, reader->arena, variants,
                       reader->error))
    return refuse(reader, place, "%s", reader->error->text);
  if (variants->why_none)
    return node_is_empty(node_get(*root, "params")) ||
           refuse(reader, node_get(*root, "params"),
                  "these need a 'source' or a 'launch'; the kernel has no variants, as %s", variants->why_none);
  Bytes text = {0};
  const Node *space = NULL;
  variants_write_space(capture, variants, &text);
  bool ok = document_parse(reader->arena, spec->path, keep_text(reader->arena, "%s", text.data), text.size, &space,
                           reader->error);
  bytes_free(&text);
  if (ok) move_to(space, place);
  if (!ok || !narrow_space(reader, *root, space)) return false;
  *root = joined(reader, space, *root);
  spec->compiler = COMPILER_PTXAS;
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++)
    if (p != VARIANT_CARVEOUT && variants->param_of[p] >= 0)
      spec->code.source.uses |= SLOT_BIT(SLOT_PARAMS + variants->param_of[p]);
  return true;
}

bool check_variant_values(Reader *reader, const Node *params) {
  static const int limits[VARIANT_PARAM_COUNT][2] = {[VARIANT_BLOCK_X] = {1, PTX_MAX_THREADS},
                                                     [VARIANT_BLOCK_Y] = {1, PTX_MAX_THREADS},
                                                     [VARIANT_BLOCK_Z] = {1, PTX_MAX_THREADS},
                                                     [VARIANT_ITEMS] = {1, PTX_MAX_ITEMS},
                                                     [VARIANT_WIDE] = {0, 1},
                                                     [VARIANT_REGISTERS] = {0, PTX_MAX_REGISTERS},
                                                     [VARIANT_CARVEOUT] = {-1, 100},
                                                     [VARIANT_FOLD] = {0, 1}};
  const Variants *variants = spec_variants(reader->spec);
  for (VariantParam p = 0; variants && p < VARIANT_PARAM_COUNT; p++) {
    if (variants->param_of[p] < 0) continue;
    const ParamValues *own = &reader->spec->params[variants->param_of[p]];
    for (const int64_t *value = own->values; value < own->values + own->count; value++)
      if (*value < limits[p][0] || *value > limits[p][1])
        return refuse(reader, node_get(params, variant_param_names[p]),
                      "%s goes from %d to %d, so it cannot be %" PRId64, variant_param_names[p], limits[p][0],
                      limits[p][1], *value);
  }
  return true;
}
