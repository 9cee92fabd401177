// Arguments that are laid over a buffer: views, textures and tensor maps.
#include "recipe/layout.h"
#include "spec/reader.h"

bool names_a_layout(const Node *node, ArgKind *kind) {
  for (*kind = ARG_VIEW; *kind < ARG_KIND_COUNT; ++*kind)
    if (node_get(node, arg_kind_names[*kind])) return true;
  return false;
}

static bool read_terms(Reader *reader, const Node *map, const char *key, int most, uint64_t allowed, Expr *terms) {
  const Node *list = as_list(reader, node_get(map, key));
  if (list->count > most)
    return most == 1 ? refuse(reader, list, "%s takes one expression", key)
                     : refuse(reader, list, "%s takes up to %d expressions", key, most);
  for (int k = 0; k < list->count; k++)
    if (!read_expr(reader, list->items[k], EXPR_INTEGER, allowed, &terms[k])) return false;
  return true;
}

static int length_of(Reader *reader, const Node *map, const char *key) {
  return as_list(reader, node_get(map, key))->count;
}

static bool read_shape(Reader *reader, const Node *node, int most, uint64_t allowed, Arg *arg) {
  const Node *shape = NULL;
  if (!read_required(reader, node, "shape", &shape) ||
      !read_terms(reader, node, "shape", most, allowed, &arg->values[TERM_SHAPE]))
    return false;
  int rank = length_of(reader, node, "shape");
  if (rank == 0) return refuse(reader, shape, "a shape needs at least one side");
  if (node_get(node, "strides") && length_of(reader, node, "strides") != rank - 1)
    return refuse(reader, node_get(node, "strides"),
                  "strides has a pitch for each side of the shape but the first, so %d here", rank - 1);
  return read_terms(reader, node, "strides", most - 1, allowed, &arg->values[TERM_STRIDES]);
}

static bool read_tensor_map(Reader *reader, const Node *node, int index, uint64_t allowed) {
  Arg *arg = &reader->spec->recipe.args[index];
  const Node *box = NULL;
  if (arg->owner != index || arg->is_symbol)
    return refuse(reader, node, "a tensor map must be an argument of its own, not a field or a symbol");
  if (arg->lanes != 1)
    return refuse(reader, node, "a tensor map counts single numbers; give it the type %s", type_names[arg->type]);
  if (!read_shape(reader, node, MAX_RANK, allowed, arg) || !read_required(reader, node, "box", &box)) return false;
  if (length_of(reader, node, "box") != length_of(reader, node, "shape"))
    return refuse(reader, box, "the box must have as many sides as the shape");
  return read_terms(reader, node, "box", MAX_RANK, allowed, &arg->values[TERM_BOX]) &&
         read_terms(reader, node, "swizzle", 1, allowed, &arg->values[TERM_SWIZZLE]) &&
         read_terms(reader, node, "l2_promotion", 1, allowed, &arg->values[TERM_L2_PROMOTION]);
}

static bool read_texture(Reader *reader, const Node *node, int index) {
  Arg *arg = &reader->spec->recipe.args[index];
  const Arg *buffer = &reader->spec->recipe.args[arg->buffer];
  if (arg_is_per_config(buffer))
    return refuse(reader, node,
                  "a texture is made once for a size, so the count of '%s' must not depend on the configuration",
                  buffer->name);
  bool is_whole_buffer =
      !node_get(node, "shape") && !node_get(node, "strides") && !node_get(node, "type") && !node_get(node, "offset");
  if (is_whole_buffer) arg->values[TERM_SHAPE] = buffer->count;
  return (is_whole_buffer || read_shape(reader, node, 3, USES_PROBLEM, arg)) && read_sampling(reader, node, index);
}

static bool read_layout_keys(Reader *reader, const Node *node, ArgKind kind) {
  static const char *const view[] = {"name", "view", "type", "offset", NULL};
  static const char *const texture[] = {"name",   "texture", "type",       "offset", "shape",  "strides",
                                        "filter", "address", "normalized", "read",   "memory", NULL};
  static const char *const map[] = {"name",    "tensor_map", "type",    "offset",       "shape",
                                    "strides", "box",        "swizzle", "l2_promotion", NULL};
  if (kind == ARG_VIEW) return read_keys(reader, node, "a view", view);
  if (!reader->traits->has_descriptors)
    return refuse(reader, node, "textures and tensor maps are CUDA's, and not supported in %s", reader->traits->title);
  return kind == ARG_TEXTURE ? read_keys(reader, node, "a texture", texture)
                             : read_keys(reader, node, "a tensor map", map);
}

bool read_layout(Reader *reader, const Node *node, int index) {
  Arg *arg = &reader->spec->recipe.args[index];
  const Node *named = node_get(node, arg_kind_names[arg->kind]);
  const Node *type = node_get(node, "type");
  if (!read_layout_keys(reader, node, arg->kind) || !read_buffer_name(reader, named, &arg->buffer)) return false;
  const Arg *buffer = &reader->spec->recipe.args[arg->buffer];
  if (buffer->is_symbol) return refuse(reader, named, "'%s' is a symbol, which has no address to pass", buffer->name);
  arg->type = buffer->type;
  arg->lanes = type ? 1 : buffer->lanes;
  if (type && !read_type(reader, type, arg)) return false;
  if (arg->lanes == 3 && reader->traits->pads_three_vectors) arg->lanes = 4;
  arg->values = KEEP(reader->arena, Expr, arg->value_count = TERM_COUNT);
  uint64_t allowed =
      arg->kind == ARG_TEXTURE ? USES_PROBLEM : USES_CONFIG | (arg->is_symbol ? 0 : SLOT_BIT(SLOT_REPEAT));
  if (!read_terms(reader, node, "offset", 1, allowed, &arg->values[TERM_START])) return false;
  if (arg->kind == ARG_TEXTURE) return read_texture(reader, node, index);
  return arg->kind == ARG_VIEW || read_tensor_map(reader, node, index, allowed);
}
